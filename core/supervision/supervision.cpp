#include "core/supervision/supervision.h"

#include "core/console/output_queue.h"
#include "core/supervision/crash_ledger.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace headframe::supervision {
namespace {

using namespace std::chrono_literals;
using Clock = CrashLedger::Clock;

constexpr auto quickCrash = 60s;
constexpr size_t mostQuickCrashes = 20;

constexpr int unknownThread = -1;
/// It calls no driver, so its crashes are no GPU's fault.
constexpr int mainThread = -2;

// A crash handler has no other way to reach them.
CrashLedger* sharedLedger = nullptr;
thread_local int slotOfThisThread = unknownThread;

CrashLedger::Chars toChars(const QString& string) {
    CrashLedger::Chars text{};
    qstrncpy(text.data(), string.toUtf8().constData(), text.size());
    return text;
}

/// Not trusting the terminator: the child may have scribbled on it as it crashed.
QString fromChars(const CrashLedger::Chars& text) {
    return QString::fromUtf8(text.data(), qsizetype(qstrnlen(text.data(), text.size())));
}

} // namespace

bool CrashLedger::restartAfter(const QString& cause) {
    bool driverInUse = false;
    QStringList suspects;
    const int crashed = crashedSlot.exchange(unknownThread);
    for (int slot = 0; slot < int(scopes.size()); ++slot) {
        if (!scopes[slot].taken.exchange(false))
            continue;
        driverInUse = true;
        if (const QString id = fromChars(scopes[slot].deviceId);
            !id.isEmpty() && (crashed == unknownThread || crashed == slot))
            suspects << id;
    }
    suspects.removeDuplicates();
    suspects.sort();

    const Clock::time_point now = Clock::now();
    const bool quick = now - std::exchange(lastStart, now) < quickCrash;
    quickCrashesInARow = quick ? quickCrashesInARow + 1 : 0;
    if (quitting)
        return false;
    if (!driverInUse || quickCrashesInARow > mostQuickCrashes) {
        sayLastWords(
            Text::tr("Headframe crashed (%1). Please report it, with the output of \"headframe-cli doctor --report\".")
                .arg(cause));
        return false;
    }

    // A lone crash of unknown origin costs no GPU its work. Each further one holds back the next suspect in place of
    // the last, until the crashes stop.
    const bool certain = suspects.size() == 1;
    QString blamed = certain ? suspects.first() : QString();
    if (suspects.size() > 1 && crashCount > 0) {
        const Entry& last = crashes[(crashCount - 1) % crashes.size()];
        const auto next = std::ranges::upper_bound(suspects, fromChars(last.deviceId));
        if (!last.certain && now - last.time < 1h)
            blamed = next == suspects.end() ? suspects.first() : *next;
    }
    crashes[crashCount++ % crashes.size()] = {toChars(blamed), toChars(cause), certain, now};
    return true;
}

void sayLastWords(const Text& sentence) {
    queueOutput(Stream::Error, sentence.translated().toUtf8() + '\n');
    awaitOutput(lastOutputWait);
}

int runAsChild(CrashLedger& ledger, const std::function<int()>& program) {
    sharedLedger = &ledger;
    slotOfThisThread = mainThread;
    // Some drivers' compilers call exit() on a fatal error, which is a crash by another name.
    std::atexit([] {
        if (slotOfThisThread >= 0)
            std::abort();
    });
    const int code = program();
    ledger.exitCode = code;
    noteQuit();
    return code;
}

std::function<void()> shareScope() {
    return [slot = slotOfThisThread] { slotOfThisThread = slot; };
}

void blameThisThread() {
    if (sharedLedger)
        sharedLedger->crashedSlot = slotOfThisThread;
}

qint64 programId() {
    return sharedLedger ? sharedLedger->parentId : QCoreApplication::applicationPid();
}

std::optional<Restart> lastRestart() {
    if (!sharedLedger || sharedLedger->crashCount == 0)
        return std::nullopt;
    const CrashLedger& ledger = *sharedLedger;
    const Clock::time_point now = Clock::now();
    Restart restart{.wasHidden = ledger.hidden,
                    .sinceFirstStart = std::chrono::floor<std::chrono::milliseconds>(now - ledger.firstStart)};
    for (size_t i = ledger.crashCount - std::min(ledger.crashCount, ledger.crashes.size()); i < ledger.crashCount;
         ++i) {
        const CrashLedger::Entry& entry = ledger.crashes[i % ledger.crashes.size()];
        // A later crash clears a device that was held back on suspicion.
        const bool cleared = !entry.certain && i + 1 < ledger.crashCount;
        restart.crashes.push_back({cleared ? QString() : fromChars(entry.deviceId), entry.certain,
                                   fromChars(entry.cause), std::chrono::floor<std::chrono::seconds>(now - entry.time)});
    }
    return restart;
}

void keep(QByteArrayView bytes) {
    if (!sharedLedger)
        return;
    const int turn = sharedLedger->wholeKeepsake == 0 ? 1 : 0;
    CrashLedger::Keepsake& keepsake = sharedLedger->keepsakes[turn];
    keepsake.size = std::cmp_greater(bytes.size(), keepsake.bytes.size()) ? 0 : bytes.size();
    std::copy_n(bytes.data(), keepsake.size, keepsake.bytes.data());
    sharedLedger->wholeKeepsake = turn;
}

QByteArray kept() {
    const int turn = sharedLedger ? sharedLedger->wholeKeepsake.load() : -1;
    if (turn != 0 && turn != 1)
        return {};
    const CrashLedger::Keepsake& keepsake = sharedLedger->keepsakes[turn];
    return {keepsake.bytes.data(), qsizetype(std::min(keepsake.size, keepsake.bytes.size()))};
}

bool takeReloadRequest() {
    return sharedLedger && sharedLedger->reloadWanted.exchange(false);
}

void noteHidden(bool hidden) {
    if (sharedLedger)
        sharedLedger->hidden = hidden;
}

void noteQuit() {
    if (sharedLedger && !sharedLedger->quitting.exchange(true))
        tellParentOfQuit();
}

DriverScope::DriverScope(const QString& deviceId) : m_outerSlot(slotOfThisThread) {
    for (int slot = 0; sharedLedger && slot < int(sharedLedger->scopes.size()); ++slot) {
        if (!sharedLedger->scopes[slot].taken.exchange(true)) {
            sharedLedger->scopes[slot].deviceId = toChars(deviceId);
            slotOfThisThread = m_slot = slot;
            return;
        }
    }
}

DriverScope::~DriverScope() {
    slotOfThisThread = m_outerSlot;
    if (m_slot >= 0)
        sharedLedger->scopes[m_slot].taken = false;
}

} // namespace headframe::supervision
