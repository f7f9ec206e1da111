#include "core/pools/nodes/block_submitter.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

// Every second of delay lets a rival block spread, so the waits stay short.
constexpr std::chrono::milliseconds kFirstRetry = 100ms;
constexpr std::chrono::milliseconds kLongestRetry = 5s;
/// After this many failures, the chain is looked at before each attempt. Asking for work costs time, and can make a
/// Ravencoin node forget the header that was solved.
constexpr int kBlindAttempts = 5;

BlockVerdict overtaken() {
    return {Verdict::Stale, Text::tr("the chain has moved on, and the node has not said whether it counted")};
}

} // namespace

BlockSubmitter::BlockSubmitter(const NodeProtocol& protocol, const Endpoint& endpoint, const QString& cookieFile,
                               const QString& stateFolder)
    : m_protocol(protocol), m_node(endpoint.label()), m_nodeTags(nodeTags(protocol.name(), endpoint)),
      m_link(endpoint, cookieFile, protocol.login()), m_journal(BlockJournal::of(stateFolder)) {
    m_journal->claim(m_nodeTags);
    connect(m_journal.get(), &BlockJournal::logged, this,
            [this](const QString& nodeTag, LogLevel level, const Text& text) {
                if (m_nodeTags.contains(nodeTag))
                    emit logged(level, text);
            });
    // Once the owner has had the chance to connect to `logged`.
    QTimer::singleShot(0, this, &BlockSubmitter::resume);
}

BlockSubmitter::~BlockSubmitter() {
    m_journal->release(m_nodeTags);
    m_journal->flush();
}

void BlockSubmitter::submit(const Job& job, const HttpRequest& solution, const Done& done) {
    const FoundBlock block{
        .title = blockTitle(job), .request = solution, .nodeTag = m_nodeTags.front(), .node = m_node};
    send({block, done});
    m_journal->add(block);
}

void BlockSubmitter::resume() {
    for (const FoundBlock& block : m_journal->load(m_nodeTags)) {
        emit logged(LogLevel::Info,
                    Text::tr("Sending block %1 again, which was found in an earlier run.").arg(block.number()));
        sendAgain({block, [](const BlockVerdict&) {}});
    }
}

void BlockSubmitter::send(const Submission& submission) {
    m_link.send(submission.block.request, [this, submission = submission](const HttpOutcome& reply) mutable {
        const auto verdict = reply ? m_protocol.readVerdict(*reply) : tl::unexpected(reply.error());
        if (verdict || submission.isLate)
            return finish(submission, verdict.value_or(overtaken()));
        if (submission.failures == 0)
            emit logged(LogLevel::Warning,
                        Text::tr("The found block %1 is kept, and sent again while it can still count. %2")
                            .arg(submission.block.number(), verdict.error().message));
        const auto wait = std::min(kFirstRetry * (1 << std::min(submission.failures++, 10)), kLongestRetry);
        QTimer::singleShot(wait, this, [this, submission] { sendAgain(submission); });
    });
}

void BlockSubmitter::sendAgain(const Submission& submission) {
    if (m_protocol.takesLateBlocks() && submission.failures < kBlindAttempts)
        return send(submission);
    m_link.send(m_protocol.workRequest(), [this, submission = submission](const HttpOutcome& reply) mutable {
        const auto work = reply ? m_protocol.readWork(*reply) : tl::unexpected(reply.error());
        submission.isLate = work && submission.block.isBehind(work->job);
        if (submission.isLate && !m_protocol.takesLateBlocks())
            finish(submission, overtaken());
        else
            send(submission);
    });
}

void BlockSubmitter::finish(const Submission& submission, const BlockVerdict& verdict) {
    const QString number = submission.block.number();
    m_journal->remove(submission.block);
    if (verdict.verdict == Verdict::Accepted)
        emit logged(LogLevel::Info, Text::tr("The node accepted block %1.").arg(number));
    else if (verdict.verdict == Verdict::Stale)
        emit logged(LogLevel::Warning, Text::tr("The found block %1 came too late: %2").arg(number, verdict.reason));
    else
        emit logged(LogLevel::Error, Text::tr("The node rejected block %1: %2").arg(number, verdict.reason));
    submission.done(verdict);
}

} // namespace headframe
