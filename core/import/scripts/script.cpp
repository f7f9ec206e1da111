#include "core/import/scripts/script.h"

#include "core/import/formats/command_line.h"
#include "core/import/pool_drafts.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace headframe {
namespace {

/// In about the time that one variable takes to copy.
constexpr qsizetype kMostWork = 10'000'000;
constexpr qsizetype kWorkOfStep = 100;
constexpr qsizetype kWorkOfWord = 200;
/// Each unknown test can double the paths. Beyond this many at one step, they go on as one that knows less.
constexpr size_t kMostSeparatePaths = 16;
const QString kInBackground = "&";

bool endsByItself(const QStringList& words) {
    static const QRegularExpression mark(
        R"(^((sudo )?(start(?!.* /wait )|timeout|screen|tmux|setsid) )|(^| )--?(time-?limit|miningtime|background)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return words.join(u' ').contains(mark);
}

} // namespace

size_t Script::addPlaceholder() {
    add({});
    return size() - 1;
}

void Script::isolate(size_t placeholder, bool inBackground) {
    add([](ScriptPath& path) { path.leave(ScriptPath::Scope::Process); });
    m_steps[placeholder] = [end = size(), inBackground](ScriptPath& path) {
        path.enter(ScriptPath::Scope::Process, end);
        if (inBackground)
            path.variables[kInBackground] = {};
    };
}

Script::Label Script::newLabel() {
    m_labels.push_back(std::numeric_limits<size_t>::max());
    return static_cast<Label>(m_labels.size() - 1);
}

void Script::addJump(Label target) {
    add([this, target](ScriptPath& path) { path.next = stepAt(target); });
}

void Script::addBranch(bool when, Label target) {
    add([this, when, target](ScriptPath& path) {
        if (path.succeeded == when) {
            path.next = stepAt(target);
        } else if (!path.succeeded) {
            ScriptPath other = path;
            other.next = stepAt(target);
            other.succeeded = when;
            fork(std::move(other));
            path.succeeded = !when;
        }
    });
}

bool Script::launch(ScriptPath& path, const QStringList& words) {
    path.succeeded.reset();
    if (std::ranges::none_of(words, [](const QString& word) { return word.startsWith(u'-') || word.contains(" -"); }))
        return false;
    const auto [command, isNew] = m_commands.try_emplace(words);
    if (isNew) {
        spend(kWorkOfWord * words.size());
        const QString computer = QSysInfo::machineHostName();
        QStringList filledIn = words;
        filledIn.replaceInStrings(kComputerName, computer)
            .replaceInStrings(kShortComputerName, computer.section(u'.', 0, 0));
        if (MinerSetup setup = readCommand(filledIn); isMiner(setup))
            command->second = std::move(setup);
    }
    if (!command->second)
        return false;
    if (m_launches.emplace(path.next, path.turn, words).second) {
        spend(kWorkOfWord * words.size());
        MinerSetup& setup = m_setups.emplace(std::pair(path.turn, path.next), *command->second)->second;
        setup.command = path.next;
        setup.turn = path.turn;
    }
    const bool goesOn = path.variables.contains(kInBackground) || endsByItself(words);
    path.turn = std::max(path.turn, goesOn ? Turn::Alongside : Turn::Later);
    return true;
}

void Script::charge(const QString& text) {
    spend(text.size() > kLongestValue ? kMostWork : text.size() / 4);
}

void Script::spend(qsizetype work) {
    m_work += work;
    if (m_work >= kMostWork)
        throw TooComplex();
}

Result<MinerSetups> Script::followAllPaths(std::optional<qsizetype> faultyLine, const QString& shell) {
    try {
        fork({});
        while (!m_waiting.empty()) {
            ScriptPath path = std::move(m_waiting.back());
            m_waiting.pop_back();
            follow(std::move(path));
        }
    } catch (const TooComplex&) {
        return fail(Text::tr("The script is far longer, or has far more branches, than a miner's start script. Import "
                             "the miner's command alone."));
    }
    if (faultyLine && m_setups.empty())
        return fail(Text::tr("The statement at line %1 is incomplete or not valid for %2. Fix it there, or import the "
                             "miner's command alone.")
                        .arg(*faultyLine)
                        .arg(shell));
    MinerSetups setups;
    for (auto& [order, setup] : m_setups)
        setups.push_back(std::move(setup));
    return setups;
}

void Script::follow(ScriptPath path) {
    for (bool hasJumped = true; path.next < m_steps.size();) {
        if ((hasJumped || m_arrivals.contains(path.next)) && !arrive(path))
            return;
        const size_t step = path.next++;
        if (m_steps[step]) {
            spend(kWorkOfStep + path.variables.size() / 2);
            m_steps[step](path);
        }
        hasJumped = path.next != step + 1;
    }
}

bool Script::arrive(ScriptPath& path) {
    std::vector<size_t> callers;
    callers.reserve(path.scopes.size());
    for (const ScriptPath::Scope& scope : path.scopes)
        callers.push_back(scope.returnTo);
    auto& [separate, merged] = m_arrivals[path.next][callers];
    spend((1 + path.variables.size()) * (1 + std::ssize(path.scopes)));
    if (std::ranges::find(separate, path) != separate.end())
        return false;
    if (separate.size() < kMostSeparatePaths) {
        separate.push_back(path);
        return true;
    }
    if (merged) {
        const ScriptPath arriving = std::exchange(path, *merged);
        path.merge(arriving);
    }
    return std::exchange(merged, path) != path;
}

} // namespace headframe
