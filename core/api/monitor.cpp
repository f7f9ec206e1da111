#include "core/api/monitor.h"

#include "core/api/cgminer_api.h"
#include "core/api/http_api.h"
#include "core/api/request_server.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace headframe::api {
namespace {

/// A server, and where it ought to listen.
struct Listener {
    RequestServer server;
    std::optional<ListenAddress> wanted;
    Text problem;

    /// Gives the plan, or one that is switched off.
    template <class Plan>
    Plan follow(const Result<Plan>& result) {
        const Plan plan = result.value_or(Plan());
        if (std::exchange(wanted, plan.address) != plan.address)
            server.close();
        problem = result ? Text() : result.error().message;
        return plan;
    }

    ListenerState open() {
        if (wanted && !server.address()) {
            const Result<> opened = server.listen(*wanted);
            problem = opened ? Text() : opened.error().message;
        }
        return {server.address() ? server.address()->toString() : QString(), problem};
    }
};

} // namespace

class Monitor::Endpoints {
public:
    Endpoints(const MonitorTimings& timings, std::function<void(const MonitorState&)> tell)
        : m_timings(timings), m_tell(std::move(tell)) {
        m_retry.callOnTimeout([this] { open(); });
    }

    void apply(const MonitoringSettings& settings) {
        m_httpPlan = m_http.follow(planHttp(settings));
        m_cgminerPlan = m_cgminer.follow(planCgminer(settings));
        open();
    }

    void publish(Snapshot snapshot) {
        m_waiting = std::move(snapshot);
        m_fresh.setRemainingTime(m_timings.freshFor);
        if (m_httpPlan.address || m_cgminerPlan.address)
            catchUp();
    }

    void noteReload(bool refused) { m_report.reloadRefused = refused; }

private:
    void open() {
        catchUp();
        const MonitorState state{m_http.open(), m_cgminer.open()};
        m_tell(state);
        state.http.problem.isEmpty() && state.cgminer.problem.isEmpty() ? m_retry.stop()
                                                                        : m_retry.start(m_timings.retry);
    }

    void catchUp() {
        if (m_waiting)
            m_report.update(*std::exchange(m_waiting, std::nullopt));
    }

    const Report* report() const {
        return m_fresh.hasExpired() || !m_report.snapshot().devicesKnown ? nullptr : &m_report;
    }

    const MonitorTimings m_timings;
    const std::function<void(const MonitorState&)> m_tell;
    /// Left as it came while both endpoints are off.
    std::optional<Snapshot> m_waiting;
    Report m_report;
    QDeadlineTimer m_fresh;
    HttpPlan m_httpPlan;
    CgminerPlan m_cgminerPlan;
    QTimer m_retry;
    Listener m_http{{[this](const QByteArray& request, bool isAll) {
                         return answerHttp(request, isAll, m_httpPlan.token, report());
                     },
                     [](const QHostAddress&) { return true; }, m_timings.patience}};
    Listener m_cgminer{{[this](const QByteArray& request, bool isAll) {
                            return report() ? answerCgminer(request, isAll, m_report) : QByteArray();
                        },
                        [this](const QHostAddress& client) { return m_cgminerPlan.admits(client); },
                        m_timings.patience}};
};

Monitor::Monitor(MonitorTimings timings, QObject* parent) : QObject(parent) {
    m_thread.setObjectName("monitoring");
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
    post([this, timings] {
        m_endpoints = std::make_unique<Endpoints>(timings, [this](const MonitorState& state) {
            QMetaObject::invokeMethod(this, [this, state] { setState(state); });
        });
    });
}

Monitor::~Monitor() {
    post([this] {
        m_endpoints.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Monitor::apply(const MonitoringSettings& settings) {
    post([this, settings] { m_endpoints->apply(settings); });
}

void Monitor::publish(const Snapshot& snapshot) {
    post([this, copy = snapshot]() mutable { m_endpoints->publish(std::move(copy)); });
}

void Monitor::noteReload(bool refused) {
    post([this, refused] { m_endpoints->noteReload(refused); });
}

void Monitor::post(std::function<void()> call) {
    QMetaObject::invokeMethod(&m_inbox, std::move(call));
}

void Monitor::setState(const MonitorState& state) {
    if (m_state == state)
        return;
    const MonitorState before = std::exchange(m_state, state).value_or(MonitorState());
    const auto tell = [this](const QString& source, const ListenerState& was, const ListenerState& now) {
        if (now == was)
            return;
        const Text text = now.address.isEmpty() ? Text::tr("Closed.") : Text::tr("Listening on %1.").arg(now.address);
        emit logged({QDateTime::currentDateTime(), now.problem.isEmpty() ? LogLevel::Info : LogLevel::Warning, source,
                     now.problem.isEmpty() ? text : now.problem});
    };
    tell(kHttpSource, before.http, state.http);
    tell(kCgminerSource, before.cgminer, state.cgminer);
    emit stateChanged();
}

} // namespace headframe::api
