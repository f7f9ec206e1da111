#include "core/pools/nodes/block_courier.h"

#include "core/types/units.h"

#include <QTimer>

namespace headframe {
namespace {

using namespace std::chrono_literals;

// Every second of delay lets a rival block spread, so the waits stay short.
constexpr std::chrono::milliseconds kFirstRetry = 100ms;
constexpr std::chrono::milliseconds kLongestRetry = 5s;

} // namespace

BlockCourier::BlockCourier(const NodeProtocol& protocol, const Endpoint& endpoint, const QString& cookieFile,
                           const QString& stateFolder)
    : m_protocol(protocol), m_link(endpoint, cookieFile, protocol.login()),
      m_journal(stateFolder, protocol.name() + u' ' + endpoint.label() + endpoint.path) {
    connect(&m_journal, &BlockJournal::problemFound, this,
            [this](const QString& text) { emit logged(LogLevel::Error, text); });
    // Once the owner has had the chance to connect to `logged`.
    QTimer::singleShot(0, this, &BlockCourier::resume);
}

void BlockCourier::deliver(const FoundBlock& block, const Done& done) {
    attempt(block, done);
    m_journal.add(block);
}

void BlockCourier::resume() {
    for (FoundBlock& block : m_journal.load()) {
        block.title = printable(block.title);
        emit logged(LogLevel::Info, QString("Sending %1 again, which was found in an earlier run.").arg(block.title));
        attempt(block, [](const BlockVerdict&) {});
    }
}

void BlockCourier::attempt(const FoundBlock& block, const Done& done, std::chrono::milliseconds waited) {
    m_link.send(block.request, [this, block, done, waited](const HttpOutcome& reply) {
        const auto verdict = reply ? m_protocol.readVerdict(*reply) : tl::unexpected(reply.error());
        if (verdict) {
            m_journal.remove(block);
            announce(block, *verdict);
            done(*verdict);
            return;
        }
        if (waited == 0ms)
            emit logged(LogLevel::Warning, QString("The found %1 is kept, and sent again until the node decides. %2")
                                               .arg(block.title, verdict.error().message));
        const auto wait = std::clamp(2 * waited, kFirstRetry, kLongestRetry);
        QTimer::singleShot(wait, this, [this, block, done, wait] { attempt(block, done, wait); });
    });
}

void BlockCourier::announce(const FoundBlock& block, const BlockVerdict& verdict) {
    if (verdict.verdict == Verdict::Accepted)
        emit logged(LogLevel::Info, QString("The node accepted %1.").arg(block.title));
    else if (verdict.verdict == Verdict::Stale)
        emit logged(LogLevel::Warning, QString("The found %1 came too late: %2").arg(block.title, verdict.reason));
    else
        emit logged(LogLevel::Error, QString("The node rejected %1: %2").arg(block.title, verdict.reason));
}

} // namespace headframe
