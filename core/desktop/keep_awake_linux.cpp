#include "core/desktop/bus_call.h"
#include "core/desktop/keep_awake.h"

namespace headframe {
namespace {

constexpr BusObject logind{"org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager"};
constexpr BusObject gnome{"org.gnome.SessionManager", "/org/gnome/SessionManager", "org.gnome.SessionManager"};
constexpr BusObject powerManager{"org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
                                 "org.freedesktop.PowerManagement.Inhibit"};
constexpr uint gnomeSuspendFlag = 4;

/// The desktop decides when an idle session sleeps, so it is asked first. logind is for where there is none.
class Inhibition {
public:
    Inhibition() {
        const QString who = "Headframe";
        const QString why = Text::tr("Headframe is mining").translated();
        const QDBusConnection session = QDBusConnection::sessionBus();
        m_gnomeCookie = gnome.call(session, "Inhibit", {"headframe", 0U, why, gnomeSuspendFlag});
        if (!holds())
            m_powerManagerCookie = powerManager.call(session, "Inhibit", {who, why});
        if (!holds())
            m_logindDescriptor = logind.call(QDBusConnection::systemBus(), "Inhibit", {"sleep", who, why, "block"});
    }
    ~Inhibition() {
        if (m_gnomeCookie)
            gnome.call(QDBusConnection::sessionBus(), "Uninhibit", {*m_gnomeCookie});
        if (m_powerManagerCookie)
            powerManager.call(QDBusConnection::sessionBus(), "UnInhibit", {*m_powerManagerCookie});
    }
    Q_DISABLE_COPY_MOVE(Inhibition)

    bool holds() const { return m_gnomeCookie || m_powerManagerCookie || m_logindDescriptor; }

private:
    std::optional<QVariant> m_gnomeCookie;
    std::optional<QVariant> m_powerManagerCookie;
    /// Closing it ends the inhibition.
    std::optional<QVariant> m_logindDescriptor;
};

} // namespace

Result<std::shared_ptr<void>> keepAwake() {
    if (auto inhibition = std::make_shared<Inhibition>(); inhibition->holds())
        return inhibition;
    return fail(
        Text::tr("The system did not agree to stay awake; switch off automatic suspend in its power settings."));
}

} // namespace headframe
