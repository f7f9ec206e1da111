#include "core/pools/stratum/session.h"

namespace headframe::stratum {
namespace {

using namespace std::chrono_literals;

/// ethermine answers a greeting or login that it dislikes under this id, so no request is given it.
constexpr qint64 kStandInId = 999;
constexpr size_t kEarlyMessagesKept = 32;
constexpr auto kRateWindow = 10s;
constexpr auto kHashrateInterval = 60s;
const Request kExtranonceSubscription{"mining.extranonce.subscribe"};

QString inSeconds(std::chrono::milliseconds duration) {
    return QString::number(std::chrono::duration<double>(duration).count());
}

} // namespace

Session::Session(SessionSetup setup, QObject* parent)
    : QObject(parent), m_setup(std::move(setup)),
      m_codec(m_setup.dialect.createCodec(m_setup.algorithm, m_setup.login)),
      m_liveJobs(m_setup.algorithm.layout.hashOrder), m_retargeting(m_setup.algorithm.layout.hashOrder) {
    for (QTimer* timer : {&m_deadline, &m_silence, &m_shareExpiry})
        timer->setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &Session::onDeadline);
    connect(&m_shareExpiry, &QTimer::timeout, this, &Session::expireShares);
    connect(&m_keepAlive, &QTimer::timeout, this, &Session::keepAlive);
    connect(&m_silence, &QTimer::timeout, this, &Session::onSilence);
    connect(&m_poller, &WorkPoller::due, this, &Session::requestFreshWork);
}

void Session::begin() {
    sendExtra(Extra::VersionRolling, m_codec->configure());
    m_deadline.start(m_setup.hasAlternative || !m_extras.isEmpty() ? m_setup.timings.probe : m_setup.timings.login);
    if (const auto subscription = m_codec->subscribe())
        m_step = send(*subscription);
    else
        logIn();
}

void Session::receive(const QByteArray& line) {
    if (m_closed)
        return;
    m_heardAnything = true;
    m_questioned = false;
    m_silence.start(2 * m_setup.timings.silence / 3);
    const auto message = parseMessage(line);
    if (!message && line.startsWith("HTTP/")) {
        end({Text::tr(
            "The server speaks HTTP, not stratum. Use the pool's stratum port, or http:// if it is a node.")});
    } else if (!message) {
        countUnasked();
        takeFault(message.error().message);
    } else if (m_codec->isNotification(*message)) {
        countUnasked();
        takeNotification(*message);
    } else if (!takeReply(*message)) {
        countUnasked();
        if (message->error && !m_closed)
            emit logged(LogLevel::Detail, Text::tr("The pool reports an error: %1").arg(refusalText(*message)));
        if (message->error && m_phase == Phase::AwaitingJob)
            m_whyNoWork = refusalText(*message);
        takeDismissal(*message);
    }
}

void Session::connectionLost() {
    Text message =
        Text::tr("The pool closed the connection. If this goes on, check the network or choose another pool.");
    if (!m_fault.isEmpty() && !hasMined())
        message = Text::sentences({m_fault, Text::tr("Then the pool hung up."), wrongPoolRemedy()});
    else if (!m_whyNoWork.isEmpty() && !hasMined())
        message = noWorkText();
    else if (!m_heardAnything)
        message = Text::sentences({Text::tr("The pool hung up without a word."), wrongPortRemedy()});
    else if (m_phase == Phase::LoggingIn)
        message = Text::tr("The pool hung up at the login. Check the wallet address or user name, and the password.");
    end({message}, suspectExtra());
}

void Session::close() {
    m_closed = true;
    for (QTimer* timer : {&m_deadline, &m_silence, &m_shareExpiry, &m_keepAlive})
        timer->stop();
    m_poller.stop();
    for (const auto& [id, sent] : std::exchange(m_shares, {}))
        emit shareAnswered(sent.share, Verdict::Stale, Text::tr("the connection ended before the pool answered"));
}

void Session::submit(const Share& share) {
    const Result<> admitted = m_closed ? fail(Text::tr("its connection has ended")) : m_liveJobs.admit(share);
    const auto request = admitted ? m_codec->submit(share) : std::nullopt;
    if (!request) {
        emit shareAnswered(share, Verdict::Stale,
                           admitted ? Text::tr("the pool has changed its rules") : admitted.error().message);
        return;
    }
    // Recorded first, because sending can end the session.
    const qint64 id = nextId();
    m_shares[id] = {share, Clock::now()};
    m_retargeting.noteShareSent();
    if (!m_shareExpiry.isActive())
        m_shareExpiry.start(m_setup.timings.shareAnswer);
    emit lineReady(requestLine(id, *request));
}

void Session::reportHashrate(double hashesPerSecond) {
    const bool plausible = hashesPerSecond >= 1 && hashesPerSecond < 1e18;
    if (hasMined() && plausible && !m_extras.wasSentWithin(Extra::HashrateReports, kHashrateInterval))
        sendExtra(Extra::HashrateReports,
                  m_codec->reportHashrate(static_cast<quint64>(hashesPerSecond), m_setup.rigId));
}

bool Session::requestFreshWork() {
    const auto request = m_poller.isStopped() ? std::nullopt : m_codec->askForWork();
    if (request && m_phase >= Phase::AwaitingJob)
        m_poller.noteAsked(send(*request).id);
    return request.has_value();
}

bool Session::hasProvedItself() const {
    return m_acceptedAny || (hasMined() && Clock::now() - m_started > 2 * m_setup.timings.login);
}

qint64 Session::nextId() {
    m_lastId += m_lastId + 1 == kStandInId ? 2 : 1;
    return m_lastId;
}

Session::Sent Session::send(const Request& request) {
    const Sent sent{nextId(), Clock::now()};
    if (!m_closed)
        emit lineReady(requestLine(sent.id, request));
    return sent;
}

bool Session::sendExtra(Extra extra, const std::optional<Request>& request) {
    if (!request || m_setup.omitted.contains(extra) || m_extras.answerTo(extra) == false)
        return false;
    m_extras.noteSent(extra, send(*request).id);
    return true;
}

void Session::logIn() {
    m_phase = Phase::LoggingIn;
    m_step = send(m_codec->authorize());
}

bool Session::keepAlive() {
    return sendExtra(Extra::KeepAlives, m_codec->keepAlive());
}

// Pools ban for unknown methods, and stratum has no ping that all of them know. So the question is a request that this
// pool has not refused, and in the last resort the login again.
void Session::askForSignOfLife() {
    if (m_phase < Phase::AwaitingJob || requestFreshWork() || keepAlive())
        return;
    if (m_extras.answerTo(Extra::ExtranonceUpdates) == true)
        send(kExtranonceSubscription);
    else
        m_step = send(m_codec->authorize());
}

bool Session::takeReply(const Message& reply) {
    const qint64 id = reply.id.toInteger(reply.id.toString().toLongLong());
    if (auto share = m_shares.extract(id)) {
        takeVerdict(share.mapped(), reply);
        return true;
    }
    if (m_poller.isLastRequest(id)) {
        takeLackOfWork(reply);
        return true;
    }
    // An error without an id belongs to the oldest open request, and optional ones go first.
    if (const auto extra = m_extras.takeReply(id, reply)) {
        if (m_phase == Phase::Subscribing)
            m_deadline.start(m_setup.timings.login);
        if (extra == Extra::VersionRolling && reply.agrees())
            takeNotice(m_codec->configured(reply.result));
        takeDismissal(reply);
        return true;
    }
    const bool isOpening = m_phase <= Phase::LoggingIn;
    const bool standsIn = isOpening && (id == kStandInId || (id == 0 && reply.error));
    if (!m_step || (id != m_step->id && !standsIn))
        return false;
    measureLatency(std::exchange(m_step, std::nullopt)->at);
    if (!isOpening) {
        // A repeated login is only a question, but it can open a new session with a job of its own.
        takeNotice(reply.agrees() ? m_codec->authorized(reply.result).value_or(Notice{}) : Notice{});
        return true;
    }
    m_deadline.start(m_setup.timings.login);
    if (reply.saysUnknownMethod())
        m_knowsLogin = false;
    m_phase == Phase::Subscribing ? takeSubscription(reply) : takeLogin(reply);
    return true;
}

void Session::takeSubscription(const Message& reply) {
    if (!reply.agrees()) {
        end({Text::tr("The pool refused the greeting (%1). %2").arg(refusalText(reply), wrongPoolRemedy())},
            suspectExtra());
    } else if (const auto read = m_codec->subscribed(reply.result); !read) {
        end({Text::sentences({read.error().message, wrongPoolRemedy()})});
    } else {
        logIn();
        for (const Message& message : std::exchange(m_early, {}))
            takeNotification(message);
    }
}

void Session::takeLogin(const Message& reply) {
    if (!reply.agrees()) {
        m_dialectConfirmed = !reply.saysUnknownMethod() && !reply.errorMentions("subscri|unsupported|not supported");
        const Text cause = Text::tr("The pool refused the login (%1).").arg(refusalText(reply));
        if (reply.errorMentions("please wait|disconnected from"))
            end({Text::sentences({cause, Text::tr("It is not ready, and will be tried again.")})});
        else
            end({Text::sentences({cause, m_dialectConfirmed
                                             ? Text::tr("Check the wallet address or user name, and the password.")
                                             : wrongPoolRemedy()}),
                 true});
        return;
    }
    if (refuseForeignJob(reply))
        return;
    m_phase = Phase::AwaitingJob;
    m_knowsLogin = true;
    emit loggedIn();
    if (m_codec->subscribe())
        sendExtra(Extra::ExtranonceUpdates, kExtranonceSubscription);
    requestFreshWork();
    const JobPtr held = std::exchange(m_heldJob, nullptr);
    takeNotice(m_codec->authorized(reply.result));
    if (held && !hasMined())
        publish(held);
    if (m_codec->keepAlive() && !m_closed)
        m_keepAlive.start(m_setup.timings.keepAlive);
}

void Session::takeLackOfWork(const Message& reply) {
    if (reply.saysUnknownMethod())
        return m_poller.stop();
    m_poller.noteNoJob(!hasMined());
    // Zano's node answers so while it catches up with the chain, and drops the shares that it goes on taking.
    const bool isEmpty = reply.result.isArray();
    if (isEmpty || !reply.agrees())
        m_whyNoWork = isEmpty ? Text::tr("its node is not in sync") : refusalText(reply);
    if (isEmpty && hasMined())
        end({noWorkText()});
}

void Session::takeVerdict(const SentShare& sent, const Message& reply) {
    m_lastVerdict = Clock::now();
    measureLatency(sent.at);
    if (reply.agrees()) {
        m_acceptedAny = true;
        m_rejectedInARow = m_staleInARow = 0;
        emit shareAnswered(sent.share, Verdict::Accepted, {});
        return;
    }
    const bool stale = reply.saysStale();
    int& inARow = stale ? m_staleInARow : m_rejectedInARow;
    // Shares that were under way when the target hardened say nothing against the pool.
    if (stale || !m_retargeting.missesTarget(sent.share))
        ++inARow;
    else if (const JobPtr harder = m_retargeting.takeRejection(sent.share))
        takeJob({harder});
    emit shareAnswered(sent.share, stale ? Verdict::Stale : Verdict::Rejected, refusalText(reply));
    takeDismissal(reply, sent.share.job.get());
    if (inARow >= (stale ? limits::kStaleSharesInARow : limits::kRejectionsInARow))
        end({Text::sentences(
            {Text::tr("The pool refused %n shares in a row (%1).", "The pool refused a share (%1).", inARow)
                 .arg(refusalText(reply)),
             wrongPoolRemedy()})});
}

void Session::takeDismissal(const Message& reply, const Job* job) {
    if (reply.error && m_codec->isDismissal(*reply.error, job))
        end({Text::tr("The pool has ended the session (%1). If this goes on, choose another pool.")
                 .arg(refusalText(reply))});
}

void Session::takeNotification(const Message& message) {
    if (m_closed || takeCommand(message))
        return;
    if (m_phase == Phase::Subscribing) {
        // A job means nothing without the extranonce from the subscription.
        m_early.push_back(message);
        if (m_early.size() > kEarlyMessagesKept)
            end({Text::sentences(
                {Text::tr("The pool keeps sending messages but does not answer the greeting."), wrongPoolRemedy()})});
        return;
    }
    if (!refuseForeignJob(message))
        takeNotice(m_codec->notified(message));
}

bool Session::refuseForeignJob(const Message& message) {
    const auto shape = checkJobShape(message, m_setup.algorithm);
    if (shape)
        return false;
    // No other dialect would turn this into the right coin.
    m_dialectConfirmed = true;
    takeFault(shape.error().message, !hasMined());
    return true;
}

bool Session::takeCommand(const Message& message) {
    const QJsonValue params(message.params);
    if (message.method == "client.show_message") {
        emit logged(LogLevel::Info, Text::tr("The pool says: %1").arg(m_setup.login.quote(params[0].toString())));
    } else if (message.method == "client.get_version" || message.method == "mining.ping") {
        emit lineReady(resultLine(message.id, message.method == "mining.ping" ? "pong" : kUserAgent));
    } else if (message.method == "client.reconnect") {
        const auto number = [&](qsizetype at) { return params[at].toInteger(params[at].toString().toLongLong()); };
        if (number(1) < 0 || number(1) > std::numeric_limits<quint16>::max())
            takeFault(Text::tr("The pool sent a request to reconnect to an impossible port."));
        else
            emit redirected({m_setup.login.quote(params[0].toString()), static_cast<quint16>(number(1)),
                             std::chrono::seconds(number(2))});
    } else {
        return false;
    }
    return true;
}

void Session::takeNotice(const Result<Notice>& notice) {
    if (!notice)
        return takeFault(notice.error().message, m_setup.hasAlternative && !m_dialectConfirmed);
    if (notice->refusal) {
        m_dialectConfirmed = true;
        return end(*notice->refusal);
    }
    if (const JobPtr changed = notice->target ? m_retargeting.takeTarget(*notice->target) : nullptr)
        takeJob({changed});
    if (!notice->job)
        return;
    if (notice->job->target.isZero())
        return takeFault(Text::tr("The pool sent a job with a target of zero, which no share can meet."));
    m_fault = {};
    m_faults = 0;
    m_poller.noteJob(!notice->repeated);
    if (!notice->repeated)
        takeJob({m_retargeting.takeJob(notice->job), notice->clean});
}

void Session::takeJob(const Notice& notice) {
    m_liveJobs.add(notice);
    if (m_phase < Phase::AwaitingJob)
        m_heldJob = notice.job;
    else
        publish(notice.job);
}

void Session::publish(const JobPtr& job) {
    if (m_closed)
        return;
    m_phase = Phase::Mining;
    m_dialectConfirmed = true;
    m_deadline.stop();
    emit jobChanged(job);
}

void Session::takeFault(const Text& fault, bool fatal) {
    if (m_closed)
        return;
    m_fault = fault;
    if (++m_faults >= limits::kBadJobsInARow || fatal)
        end({Text::sentences({fault, wrongPoolRemedy()})});
    else
        emit logged(LogLevel::Warning, Text::sentences({fault, Text::tr("The message was passed over.")}));
}

void Session::countUnasked() {
    if (const auto now = Clock::now(); now - m_unaskedSince > kRateWindow) {
        m_unaskedSince = now;
        m_unasked = 0;
    }
    if (++m_unasked > limits::kUnaskedMessages)
        end({Text::tr("The pool sent more than %1 messages in %2 s. If this goes on, choose another pool.")
                 .arg(limits::kUnaskedMessages)
                 .arg(inSeconds(kRateWindow))});
}

void Session::onDeadline() {
    if (!m_fault.isEmpty())
        end({Text::sentences({m_fault, Text::tr("The pool sent no usable job."), wrongPoolRemedy()})});
    else if (!m_whyNoWork.isEmpty())
        end({noWorkText()});
    else if (m_phase == Phase::AwaitingJob)
        end({Text::sentences({Text::tr("The pool took the login but sent no job."), wrongPoolRemedy()})});
    else
        end({Text::sentences({Text::tr("The pool does not answer."), wrongPortRemedy()})}, suspectExtra());
}

void Session::onSilence() {
    if (std::exchange(m_questioned, true))
        return end({Text::tr("The pool has sent nothing for %1 s, not even when asked. If this goes on, check the "
                             "network or choose another pool.")
                        .arg(inSeconds(m_setup.timings.silence))});
    m_silence.start(m_setup.timings.silence / 3);
    askForSignOfLife();
}

// One lost answer costs its share alone; a pool that has answered none since is given up.
void Session::expireShares() {
    while (!m_shares.empty()) {
        const auto sentAt = m_shares.begin()->second.at;
        if (const auto left = sentAt + m_setup.timings.shareAnswer - Clock::now(); left > 0ms) {
            m_shareExpiry.start(std::chrono::ceil<std::chrono::milliseconds>(left));
            return;
        }
        if (m_lastVerdict < sentAt)
            end({Text::tr("The pool has not answered a share in %1 s. If this goes on, choose another pool.")
                     .arg(inSeconds(m_setup.timings.shareAnswer))});
        else
            emit shareAnswered(m_shares.extract(m_shares.begin()).mapped().share, Verdict::Stale,
                               Text::tr("the pool never answered"));
    }
}

void Session::end(const Failure& failure, std::optional<Extra> suspect) {
    if (m_closed)
        return;
    close();
    // After a login that was taken, only an unreadable job speaks for another dialect.
    const bool confirmed = m_dialectConfirmed || (m_knowsLogin == true && m_fault.isEmpty());
    emit ended({failure, suspect, confirmed, m_knowsLogin});
}

void Session::measureLatency(Clock::time_point sentAt) {
    emit latencyMeasured(std::chrono::round<std::chrono::milliseconds>(Clock::now() - sentAt));
}

Text Session::refusalText(const Message& reply) const {
    if (const QString text = m_setup.login.quote(reply.error.value_or("")); !text.isEmpty())
        return Text::verbatim(text);
    return reply.errorCode != 0 ? Text::tr("error %1").arg(reply.errorCode) : Text::tr("no reason given");
}

Text Session::noWorkText() const {
    return Text::tr("The pool has no work (%1). It will be tried again; if this goes on, choose another pool.")
        .arg(m_whyNoWork);
}

Text Session::wrongPortRemedy() const {
    return Text::tr("Check that this port is for %1, and whether it needs stratum+ssl://, or http:// as a node does.")
        .arg(m_setup.algorithm.name);
}

Text Session::wrongPoolRemedy() const {
    return Text::tr("Check that this Pool URL and port are for %1.").arg(m_setup.algorithm.name);
}

} // namespace headframe::stratum
