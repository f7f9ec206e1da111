#include "core/pools/stratum/stratum_source.h"

#include <QRandomGenerator>

#include <algorithm>

namespace headframe::stratum {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds kLongestRedirectWait = 30s;

} // namespace

StratumSource::StratumSource(SourceSetup setup, QObject* parent)
    : WorkSource(parent), m_setup(std::move(setup)), m_possible(m_setup.dialects) {
    std::ranges::generate(m_rigId, [] { return static_cast<quint8>(QRandomGenerator::global()->generate()); });
    m_reopen.setSingleShot(true);
    connect(&m_reopen, &QTimer::timeout, this, &StratumSource::open);
    m_renewal.setSingleShot(true);
    connect(&m_renewal, &QTimer::timeout, this, &StratumSource::renew);
}

void StratumSource::start() {
    stop();
    m_endpoint = m_setup.endpoint;
    m_untried = m_possible;
    m_skipped = m_setup.dialects;
    std::erase_if(m_skipped, [this](const Dialect& each) {
        return std::ranges::count(m_possible, each.name, &Dialect::name) > 0;
    });
    m_firstFailure.reset();
    m_omitted = m_omittedForGood;
    open();
}

void StratumSource::Connection::close() const {
    socket->close();
    session->close();
}

void StratumSource::stop() {
    retireConnection();
    for (const Connection& connection : std::exchange(m_retired, {}))
        connection.close();
}

void StratumSource::submit(const Share& share) {
    if (m_connection.session)
        m_connection.session->submit(share);
    else
        emit shareAnswered(share, Verdict::Stale, Text::tr("its connection has ended"));
}

void StratumSource::reportHashrate(double hashesPerSecond) {
    if (m_connection.session)
        m_connection.session->reportHashrate(hashesPerSecond);
}

// A rig runs through a 4-byte prefix's nonces in seconds, and the only way to ask for another is to connect again.
void StratumSource::requestFreshWork() {
    if (!m_job || m_connection.session->requestFreshWork() || m_renewal.isActive())
        return;
    const bool renewedInVain =
        m_exhausted && m_exhausted->nonces == m_job->nonces && m_exhausted->input(0) == m_job->input(0);
    const auto tooSoonBy = std::chrono::ceil<std::chrono::milliseconds>(m_nextRenewal.remainingTimeAsDuration());
    if (!renewedInVain)
        m_renewal.start(std::max(m_setup.timings.beforeRenewal, tooSoonBy));
}

void StratumSource::renew() {
    m_exhausted = m_job;
    m_nextRenewal.setRemainingTime(m_setup.timings.betweenRenewals);
    emit logged(LogLevel::Detail,
                Text::tr("Every nonce that the pool allotted has been tried. Connecting again for more."));
    reopenAfter(0ms);
}

void StratumSource::open() {
    m_connection.socket.reset(new LineSocket(m_endpoint, this));
    m_connection.session.reset(new Session({.dialect = m_untried.front(),
                                            .algorithm = m_setup.algorithm,
                                            .login = {m_setup.endpoint.user, m_setup.endpoint.password, m_setup.worker},
                                            .timings = m_setup.timings,
                                            .omitted = m_omitted,
                                            .hasAlternative = m_untried.size() > 1,
                                            .rigId = m_rigId},
                                           this));
    LineSocket* socket = m_connection.socket.get();
    Session* session = m_connection.session.get();
    connect(socket, &LineSocket::connected, session, &Session::begin);
    connect(socket, &LineSocket::lineReceived, session, &Session::receive);
    connect(socket, &LineSocket::hungUp, session, &Session::connectionLost);
    connect(socket, &LineSocket::failed, this, &StratumSource::giveUp);
    connect(session, &Session::lineReady, socket, &LineSocket::send);
    connect(session, &Session::jobChanged, this, &StratumSource::onJob);
    connect(session, &Session::ended, this, &StratumSource::onEnded);
    connect(session, &Session::redirected, this, &StratumSource::onRedirected);
    connect(session, &Session::shareAnswered, this, &WorkSource::shareAnswered);
    connect(session, &Session::loggedIn, this, &WorkSource::loggedIn);
    connect(session, &Session::latencyMeasured, this, &WorkSource::latencyMeasured);
    connect(session, &Session::logged, this, &WorkSource::logged);
}

void StratumSource::retireConnection() {
    m_reopen.stop();
    m_renewal.stop();
    m_job = nullptr;
    if (!m_connection.session)
        return;
    const Connection& retired = m_retired.emplace_back(std::move(m_connection));
    Session* session = retired.session.get();
    if (session->hasProvedItself())
        m_omittedForGood = m_omitted;
    for (const Extra unknown : session->unknownExtras()) {
        m_omitted.insert(unknown);
        m_omittedForGood.insert(unknown);
    }
    retired.socket->disconnect(this);
    session->disconnect(this);
    connect(session, &Session::shareAnswered, this, &WorkSource::shareAnswered);
    connect(session, &Session::shareAnswered, this, &StratumSource::closeAnswered, Qt::QueuedConnection);
}

void StratumSource::closeAnswered() {
    std::erase_if(m_retired, [](const Connection& connection) {
        if (connection.session->awaitsVerdicts())
            return false;
        connection.close();
        return true;
    });
}

void StratumSource::reopenAfter(std::chrono::milliseconds wait) {
    const bool hadJob = m_job != nullptr;
    retireConnection();
    closeAnswered();
    m_reopen.start(wait);
    if (hadJob)
        emit jobChanged(nullptr);
}

void StratumSource::onJob(const JobPtr& job) {
    m_renewal.stop();
    if (!std::exchange(m_job, job)) {
        noteLogin(true);
        // The dialect that works goes first from now on.
        const Dialect& working = m_untried.front();
        std::ranges::partition(m_possible, [&](const Dialect& each) { return each.name == working.name; });
        m_firstFailure.reset();
        const bool moved = m_endpoint.label() != m_setup.endpoint.label();
        emit described(working.title, moved ? Text::tr("Redirected to %1.").arg(m_endpoint.label()) : Text());
    }
    emit jobChanged(job);
}

// Pools ban for unknown methods, so what a pool has shown of the login rules dialects out for good. All are possible
// again once it has denied them all.
void StratumSource::noteLogin(bool isKnown) {
    const auto loginOf = [this](const Dialect& dialect) {
        return dialect.createCodec(m_setup.algorithm, {})->authorize().method;
    };
    const auto isRuledOut = [&, present = loginOf(m_untried.front())](const Dialect& dialect) {
        return (loginOf(dialect) == present) != isKnown;
    };
    m_untried.erase(std::remove_if(m_untried.begin() + 1, m_untried.end(), isRuledOut), m_untried.end());
    std::erase_if(m_possible, isRuledOut);
    if (!m_possible.empty())
        return;
    m_possible = m_setup.dialects;
    std::ranges::remove_copy_if(std::exchange(m_skipped, {}), std::back_inserter(m_untried), isRuledOut);
}

void StratumSource::onEnded(const Ending& ending) {
    if (ending.knowsLogin)
        noteLogin(*ending.knowsLogin);
    if (ending.dialectConfirmed || ending.knowsLogin == true)
        m_firstFailure.reset();
    if (ending.suspect) {
        emit logged(LogLevel::Detail, retryNotice(*ending.suspect));
        reopenAfter(0ms);
        m_omitted.insert(*ending.suspect);
    } else if (!ending.dialectConfirmed && m_untried.size() > 1) {
        m_firstFailure = m_firstFailure.value_or(ending.failure);
        m_untried.erase(m_untried.begin());
        emit logged(LogLevel::Detail, Text::tr("Trying %1.").arg(m_untried.front().title));
        reopenAfter(0ms);
    } else {
        giveUp(m_firstFailure.value_or(ending.failure));
    }
}

void StratumSource::onRedirected(const Redirect& redirect) {
    const auto destination = permittedDestination(redirect);
    if (!destination) {
        emit logged(LogLevel::Warning, Text::tr("The pool asked to move to %1, which is not one of your pools, and was "
                                                "ignored. Add that host as a pool if you trust it.")
                                           .arg(redirect.host));
        return;
    }
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_redirects, [now](auto then) { return now - then > 1min; });
    if (std::ssize(m_redirects) >= limits::kRedirectsInAMinute) {
        giveUp({Text::tr("The pool keeps asking to reconnect. If this goes on, choose another pool.")});
        return;
    }
    m_redirects.push_back(now);
    m_endpoint = *destination;
    emit logged(LogLevel::Info, Text::tr("The pool asked to reconnect to %1.").arg(m_endpoint.label()));
    reopenAfter(std::clamp(redirect.wait, 0s, kLongestRedirectWait));
}

// The login stays this pool's. TLS and a proxy can be gained from the owner's entry for the new host, but never lost.
std::optional<Endpoint> StratumSource::permittedDestination(const Redirect& redirect) const {
    Endpoint destination = m_endpoint;
    if (!redirect.host.isEmpty())
        destination.host = redirect.host.toLower().remove(u'[').remove(u']');
    if (redirect.port != 0)
        destination.port = redirect.port;

    auto entry = std::ranges::find(m_listed, destination.label(), &Endpoint::label);
    if (destination.label() == m_endpoint.label() || (entry == m_listed.end() && destination.host == m_endpoint.host))
        return destination;
    if (entry == m_listed.end())
        entry = std::ranges::find(m_listed, destination.host, &Endpoint::host);
    if (entry == m_listed.end())
        return std::nullopt;
    if (entry->tls) {
        destination.tls = true;
        destination.fingerprint = entry->fingerprint;
    }
    if (!entry->proxy.isEmpty())
        destination.proxy = entry->proxy;
    return destination;
}

void StratumSource::giveUp(const Failure& failure) {
    stop();
    emit failed(failure);
}

} // namespace headframe::stratum
