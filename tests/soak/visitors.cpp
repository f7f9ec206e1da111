#include "tests/soak/visitors.h"

#include "core/service/parts/control_requests.h"
#include "core/service/remote/local_sockets.h"
#include "core/settings/settings_json.h"

#include <QLocalSocket>

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;

constexpr size_t kMostGuests = 4;
constexpr std::array kWatches{Watch::Summary, Watch::Status, Watch::Everything};
/// A link that is lost leaves an edit's outcome unknown, so none may be, however busy the computer is.
const LinkTimes kTimes{.slow = 10min, .lost = 20min};

} // namespace

Visitors::Visitors(SoakRig& rig, LocalMiner& miner)
    : ServiceAspect(rig, miner),
      m_address{.processId = miner.state().processId, .stateFolder = rig.options.stateFolder},
      m_resident(m_address, Watch::Everything, kTimes) {
    rig.await([this] { return m_resident.isCurrent(); }, "The control socket cannot be reached.");
    connect(&m_resident, &RemoteMiner::linkChanged, this,
            [this] { m_rig.require(m_resident.link().isUp(), "A window lost its link to the miner."); });
}

void Visitors::probe() {
    tidy();
    m_rig.await([this] { return m_resident.settings().rigs.empty(); }, "A mirror missed a change of the settings.");
    edit(m_resident);
    edit(m_resident);
    m_rig.await([this] { return m_answered.size() == 2; }, "An edit got no answer.");
    m_rig.require(std::ranges::count(m_answered | std::views::values, true) == 1,
                  "Of two edits that conflict, both or none were granted.");
}

QString Visitors::disturb() {
    Dice& dice = m_rig.dice;
    const size_t lot = dice.below(10);
    if (lot < 3) {
        if (m_guests.size() == kMostGuests)
            m_guests.erase(m_guests.begin() + static_cast<std::ptrdiff_t>(dice.below(kMostGuests)));
        m_guests.push_back(std::make_unique<RemoteMiner>(m_address, dice.among(kWatches), kTimes));
        connect(m_guests.back().get(), &RemoteMiner::caughtUp, this,
                [this, guest = m_guests.back().get()] { edit(*guest); });
        return "visitor_comes";
    }
    if (lot < 7) {
        // At once, so that they race.
        edit(m_resident);
        for (const auto& guest : m_guests)
            edit(*guest);
        return "visitors_edit";
    }
    if (lot == 7 && !m_guests.empty()) {
        edit(*m_guests.back());
        m_guests.pop_back();
        return "visitor_leaves_unanswered";
    }
    if (lot == 8 && !m_rig.isHauling) {
        interrupt();
        return "remote_stop_or_pause";
    }
    misbehave();
    return "visitor_misbehaves";
}

void Visitors::edit(RemoteMiner& visitor) {
    if (!visitor.isCurrent())
        return;
    // Only the window's Rigs page would contact them.
    const QString name = QString::number(++m_counts["edits"]);
    Settings wanted = visitor.settings();
    wanted.rigs.push_back({"127.0.0.1:" + QString::number(1 + m_counts["edits"] % 65'535), name});
    visitor.ask(request::EditSettings{toJson(visitor.settings()), toJson(wanted)}, this,
                [this, name](const Result<Done>& done) {
                    m_answered[name] = done.has_value();
                    ++m_counts[done ? "edits_granted" : "edits_refused"];
                });
}

void Visitors::interrupt() {
    const auto command = [this](const auto& request) {
        ++m_commandsUnderWay;
        m_resident.ask(request, this, [this](const Result<Done>& done) {
            --m_commandsUnderWay;
            m_rig.require(done.has_value(), "The miner refused a command.");
        });
    };
    if (m_rig.dice.oneIn(2))
        command(request::Stop());
    else
        command(request::Pause());
    command(request::Start());
}

void Visitors::misbehave() {
    const std::array<QByteArray, 4> words{"no JSON\n", R"({"watch":2,"ask":"sto)",
                                          QByteArray("{\"watch\":2}\n").repeated(50),
                                          QByteArray("{\"id\":1,\"ask\":\"readLedger\"}\n").repeated(50)};
    // It reads nothing, and goes without a word.
    auto* socket = new QLocalSocket(this);
    socket->setReadBufferSize(1);
    if (m_rig.require(connectToMiner(*socket, m_address).has_value(), "The control socket cannot be reached."))
        socket->write(m_rig.dice.among(words));
    QTimer::singleShot(static_cast<int>(m_rig.dice.below(300)), socket, &QObject::deleteLater);
}

void Visitors::calmDown() {
    m_rig.await([this] { return m_commandsUnderWay == 0; }, "A command got no answer.");
}

void Visitors::audit() {
    std::vector<RemoteMiner*> mirrors{&m_resident};
    for (const auto& guest : m_guests)
        mirrors.push_back(guest.get());
    const auto agrees = [this](const RemoteMiner* mirror) {
        return mirror->isCurrent() && toJson(mirror->settings()) == toJson(m_miner.settings()) &&
               mirror->summary().activity == RigActivity::Stopped &&
               mirror->summary().shares.accepted == m_miner.snapshot().shares().accepted;
    };
    m_rig.await([&] { return std::ranges::all_of(mirrors, agrees); }, "A mirror shows something else than the miner.");
    tidy();
}

void Visitors::tidy() {
    m_guests.clear();
    qDeleteAll(findChildren<QLocalSocket*>());
    // The answer to an empty edit follows those to all the others.
    bool isAnswered = false;
    QObject context;
    m_resident.ask(request::EditSettings(), &context, [&](const auto&) { isAnswered = true; });
    m_rig.await([&] { return isAnswered; }, "A request got no answer.");
    for (const auto& [name, granted] : std::exchange(m_answered, {})) {
        m_rig.require(std::ranges::count(m_miner.settings().rigs, name, &RigSettings::name) == (granted ? 1 : 0),
                      granted ? "An edit that was granted is lost." : "An edit that was refused took effect.");
    }
    m_miner.edit([](Settings& settings) { settings.rigs.clear(); });
}

} // namespace headframe::soak
