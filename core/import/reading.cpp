#include "core/import/reading.h"

#include "core/coins/secrets.h"
#include "core/import/formats/command_line.h"
#include "core/import/formats/configurations.h"
#include "core/import/formats/several_coins.h"
#include "core/import/import.h"
#include "core/import/pool_drafts.h"
#include "core/import/scripts/script.h"

#include <QRegularExpression>

namespace headframe {
namespace {

constexpr auto kByLine = QRegularExpression::MultilineOption;
constexpr size_t kMostSetups = 300;

/// Undoes what web pages and word processors do to a command. Inside a word, dashes and quotation marks are its own.
QString asTyped(QString text) {
    static const QRegularExpression space(R"(\p{Zs})");
    static const QRegularExpression doubleQuoted(
        R"((?<![^\s=])[\x{201c}-\x{201e}]([^\n\x{201c}-\x{201e}]*+)[\x{201c}-\x{201e}])");
    static const QRegularExpression singleQuoted(
        R"((?<![^\s=])[\x{2018}\x{2019}]([^\n\x{2018}\x{2019}]*+)[\x{2018}\x{2019}])");
    static const QRegularExpression dash(
        R"([\x{2010}\x{2011}\x{2212}]|(?<![^\s\x{2012}-\x{2015}-])[\x{2012}-\x{2015}])");
    static const QRegularExpression codeFence(R"(^ *+```\w*+ *+$)", kByLine);
    return text.replace(space, " ")
        .replace(doubleQuoted, "\"\\1\"")
        .replace(singleQuoted, "'\\1'")
        .replace(dash, "-")
        .remove(codeFence);
}

qsizetype countOf(const QRegularExpression& pattern, const QString& text) {
    qsizetype count = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext(); matches.next())
        ++count;
    return count;
}

Result<MinerSetups> readLines(const QString& text, const QString& suffix) {
    static const QRegularExpression batchStatement(
        R"(^[ \t]*+(@\w|set[ \t]++(/[ap]|"?[\w-]++ *=)|setlocal|goto[ \t:]|call[ \t]++:|:\w|for[ \t].{0,80}%%|if[ \t]++(/i|not |defined|exist|errorlevel|["\[]?[%!]\S)))",
        kByLine | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression shellStatement(
        R"((^|;|&&)[ \t]*+([A-Za-z_]\w*+\+?=(?![ \t=])|(export|readonly|declare|source|case|for|while|until|function) .*[$=;]|(then|do|fi|done|esac)(?![^\s;])|(\[\[?|test) |\w+ *\(\)))",
        kByLine);
    static const QRegularExpression shebang(R"(\A\s*+#! ?/)");
    if (auto pools = readPoolList(text); !pools.empty() && !text.contains(shebang) && !text.contains(batchStatement))
        return MinerSetups{{.program = "phoenixminer", .pools = std::move(pools)}};
    const qsizetype batchStatements = countOf(batchStatement, text);
    if (batchStatements == 0 && isIniConfig(text))
        return readIniConfig(text);
    const qsizetype shellStatements = countOf(shellStatement, text);
    const bool isBatchFile = suffix == "bat" || suffix == "cmd";
    const bool isShellScript = suffix == "sh" || suffix == "bash" || text.contains(shebang);
    const bool hasStatements = batchStatements + shellStatements > 0;
    if (!hasStatements && (!(isBatchFile || isShellScript) || isBrokenBeforeValue(text)))
        return readPastedCommands(text);
    if (isBatchFile && (batchStatements > 0 || shellStatements == 0 || !text.contains(shebang)))
        return readBatchScript(text);
    if (isShellScript && (shellStatements > 0 || batchStatements == 0))
        return readShellScript(text);
    return batchStatements >= shellStatements ? readBatchScript(text) : readShellScript(text);
}

/// Whether a secret starts in `value` and ends in the words that follow it.
bool startsWalletSecret(const QString& value, const QString& rest) {
    static const QRegularExpression word(R"(\S+)");
    if (value.size() + rest.size() < 45 || !holdsWalletSecret(value + rest) || holdsWalletSecret(value))
        return false;
    for (const QRegularExpressionMatch& last : word.globalMatch(rest)) {
        if (const QString following = rest.left(last.capturedEnd()); holdsWalletSecret(value + following))
            return !holdsWalletSecret(following);
    }
    return false;
}

/// A phrase without quotation marks, or over several lines, is cut off after a word that would pass for a name.
/// Values that hold a whole secret are found where they are taken.
void markCutSecrets(MinerSetups& setups, const QString& text) {
    static const QRegularExpression valueAndWords(
        R"((?:(?<!\S)--?\w[\w-]*+\s++|(?<=\w) *+= *+)(\S{1,300}+)((?:\s{1,9}+(?!rem\b|echo\b)[\p{L}\d.,)]{1,120}+){1,26}+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quotationMark("[\"']");
    QStringList cut;
    for (auto matches = valueAndWords.globalMatch(text); matches.hasNext() && cut.size() < 20;) {
        if (const auto match = matches.next(); startsWalletSecret(match.captured(1), match.captured(2)))
            cut += match.captured(1).remove(quotationMark);
    }
    const auto mark = [&](MinerOptions& options) {
        for (MinerOption& option : options) {
            if (cut.contains(option.value.section(u' ', 0, 0).remove(quotationMark)))
                option.value = kSecret;
        }
    };
    for (MinerSetup& setup : setups) {
        mark(setup.options);
        std::ranges::for_each(setup.pools, mark);
    }
}

} // namespace

tl::unexpected<Error> tooLargeToImport() {
    return fail(
        Text::tr("That is far more than a miner's configuration holds (the limits are %1 KiB, %2 options of %3 "
                 "characters, %4 pools and %5 commands). Choose the miner's configuration file or start script.")
            .arg(kLargestImport / 1024)
            .arg(kMostOptions)
            .arg(kLongestOption)
            .arg(kMostPools)
            .arg(kMostSetups));
}

Result<MinerSetups> readSetups(QString text, const QString& suffix) {
    static const QRegularExpression lineEnd(R"(\R)");
    // Joiners belong to some scripts' letters, and to emoji.
    static const QRegularExpression invisible(
        R"((?!(?<=[^\x00-\x7f])[\x{200c}\x{200d}][^\x00-\x7f])[\p{Cf}\x1a\x{fdd0}-\x{fdef}])");
    if (text.size() > kLargestImport)
        return tooLargeToImport();
    // The way through UTF-8 replaces half surrogate pairs, with which no pattern would match.
    text = QString::fromUtf8(text.toUtf8()).replace(lineEnd, "\n").remove(invisible);
    const auto read = isJsonConfig(text) ? readJsonConfig(text) : readLines(asTyped(text), suffix.toLower());
    if (!read)
        return read;

    MinerSetups setups;
    size_t options = 0;
    for (size_t i = 0; i < read->size(); ++i) {
        MinerSetup setup = (*read)[i];
        options += setup.options.size();
        if (!isWithinLimits(setup) || setups.size() > kMostSetups || options > 10 * kMostOptions)
            return tooLargeToImport();
        // Only commands are numbered, so these are the coins or profiles of one file.
        if (setup.command == 0)
            setup.part = i;
        if (isMiner(setup))
            std::ranges::copy_if(splitByCoin(setup), std::back_inserter(setups), isMiner);
    }
    markCutSecrets(setups, text);
    return setups;
}

} // namespace headframe
