#include "core/import/formats/configurations.h"
#include "core/import/pool_drafts.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

constexpr auto kByLine = QRegularExpression::MultilineOption;

struct Section {
    QString name;
    MinerOptions options;
};

/// The first has no name, and holds what stands before any other.
std::vector<Section> readSections(const QString& text) {
    static const QRegularExpression line(R"(^[ \t]*+(?:\[[ \t]*+([\w +-]++)\]|(?:export +)?([\w-]++)[ \t]*+=(.*)))",
                                         kByLine);
    static const QRegularExpression value(
        R"re(^[ \t]*+(?|"([^"]*+)"|'([^']*+)'|(.*?))(?:(?:^|[ \t])[ \t]*+[;#].*|[ \t]*+)$)re");
    std::vector<Section> sections(1);
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        if (match.capturedLength(1) > 0)
            sections.push_back({match.captured(1).trimmed()});
        else if (const QString written = value.match(match.captured(3).left(kLongestOption + 100)).captured(1);
                 !written.isEmpty())
            sections.back().options.push_back({match.captured(2), withVariablesFilledIn(written)});
    }
    return sections;
}

bool has(const MinerOptions& options, const QString& key) {
    return std::ranges::count(options, key, &MinerOption::key) > 0;
}

/// A section's own value wins over the one before the sections.
MinerSetup nanominerSetup(const Section& section, const MinerOptions& common) {
    MinerSetup setup{.program = "nanominer", .options = section.options};
    if (!section.name.isEmpty())
        setup.options.push_back({"algorithm", section.name});
    QStringList own;
    std::ranges::transform(section.options, std::back_inserter(own), &MinerOption::key);
    std::ranges::copy_if(common, std::back_inserter(setup.options),
                         [&](const MinerOption& option) { return !own.contains(option.key()); });
    return setup;
}

} // namespace

bool isIniConfig(const QString& text) {
    static const QRegularExpression assignment(R"(^[ \t]*+(export +)?[\w-]++[ \t]*+=)", kByLine);
    static const QRegularExpression section(R"(^[ \t]*+\[\w++\][ \t]*+$)", kByLine);
    // To sh, `key = value` is no assignment, so no command can follow it.
    static const QRegularExpression command(R"(^[ \t]*+(?![#;]|[\w-]++ ++=)(.*?[ \t"'(])??--?[A-Za-z])", kByLine);
    static const QRegularExpression logic(
        R"(^[ \t]*+(#!|(if|case|for|while|source|\.|:|\[\[?|test|read) )|^[^#;\n]*(\$\{\w+:?[-=]|\{[ \t]*$))", kByLine);
    return text.contains(assignment) && !text.contains(logic) && (text.contains(section) || !text.contains(command));
}

MinerSetups readIniConfig(const QString& text) {
    const std::vector<Section> sections = readSections(text);
    // GMiner has a `[server]` for each pool, and a `[common]`.
    MinerSetup whole;
    for (const Section& section : sections) {
        if (section.name.compare("server", Qt::CaseInsensitive) == 0)
            whole.pools.push_back(section.options);
        else
            whole.options.insert(whole.options.end(), section.options.begin(), section.options.end());
    }
    const bool namesPool = std::ranges::any_of(QStringList{"pool", "url", "server", "host"},
                                               [&](const QString& key) { return has(whole.options, key); });
    if (!whole.pools.empty())
        whole.program = "gminer";
    if (!whole.pools.empty() || namesPool || !has(whole.options, "wallet") || minerOf(whole) == MinerBrand::TeamBlack ||
        !isWithinLimits(whole))
        return {whole};

    // nanominer has a section for each coin, named after its algorithm.
    const MinerOptions& common = sections.front().options;
    MinerSetups setups;
    // What stands before the sections is a coin of its own if they all have another wallet.
    const bool isCoin = has(common, "wallet") && (sections.size() == 1 || has(sections[1].options, "wallet"));
    if (isCoin)
        setups.push_back(nanominerSetup(sections.front(), {}));
    for (qsizetype i = 1; i < std::min<qsizetype>(std::ssize(sections), kMostParts); ++i)
        setups.push_back(nanominerSetup(sections[i], isCoin ? MinerOptions() : common));
    return setups;
}

std::vector<MinerOptions> readPoolList(const QString& text) {
    static const QRegularExpression line(R"(^[ \t]*+POOL:.*,.*)", kByLine | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression nextField(R"(,(?=[ \t]*+[A-Za-z]++:))");
    std::vector<MinerOptions> pools;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        MinerOptions& pool = pools.emplace_back();
        for (const QString& field : match.captured().split(nextField))
            pool.push_back(
                {field.section(u':', 0, 0).trimmed(), withVariablesFilledIn(field.section(u':', 1).trimmed())});
    }
    return pools;
}

} // namespace headframe
