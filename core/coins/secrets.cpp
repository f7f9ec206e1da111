#include "core/coins/secrets.h"

#include "core/coins/address_encodings.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace headframe {
namespace {

constexpr int kShortestPhrase = 12;

bool isPrivateKey(const std::optional<QByteArray>& decoded) {
    const QByteArray bytes = decoded.value_or(QByteArray());
    // A version, 32 bytes, and a 1 if the public key is compressed.
    const bool isImportFormat = bytes.size() == 33 || (bytes.size() == 34 && bytes.back() == 1);
    // BIP 32, under any version. A public key has a 2 or 3 in place of the 0.
    const bool isExtended = bytes.size() == 78 && bytes[45] == 0;
    const bool isBip38 = bytes.size() == 39 && (bytes.startsWith("\x01\x42") || bytes.startsWith("\x01\x43"));
    return isImportFormat || isExtended || isBip38;
}

/// A key with a wrong or missing character fails its checksum, and still gives the coins away.
bool isMistypedKey(const QString& word) {
    // How the import format begins under the versions of the listed coins: 128, 176, 112 and 210.
    static const QRegularExpression shape(
        R"(^(?:(?:5[HJK]|K[w-z]|L[1-5]|6[uvw]|T[3-9AB]|4[kmn]|H[Za-i]|8[345]|Y[4-9A-D])\w{48,51})"
        R"(|(?:.prv|Ltpv|Mtpv)\w{90,110}|6P[RYfgno]\w{53,56})$)");
    static const QRegularExpression notBase58("[0OIl]");
    return word.contains(shape) && word.count(notBase58) <= 1;
}

bool isMiniKey(const QString& word) {
    return word.startsWith(u'S') && (word.size() == 22 || word.size() == 30) &&
           QCryptographicHash::hash(word.toLatin1() + '?', QCryptographicHash::Sha256).front() == 0;
}

bool holdsBase58Key(const QString& text) {
    static const QRegularExpression separators("[^0-9A-Za-z]+");
    constexpr std::array keyLengths{51, 52, 58, 111};
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    const auto isKey = [](const QString& word) {
        return isMiniKey(word) || isMistypedKey(word) || (word.size() > 48 && isPrivateKey(decodeBase58Check(word)));
    };
    // A key may be broken over lines, and may touch its label.
    const QString joined = words.join(QString());
    const auto holdsKeyOf = [&](int length) {
        return std::ranges::any_of(findBase58Check(joined, length), isPrivateKey);
    };
    const bool hasBothCases = !joined.isLower() && !joined.isUpper();
    return hasBothCases && (std::ranges::any_of(words, isKey) || std::ranges::any_of(keyLengths, holdsKeyOf));
}

bool holdsHexKey(QString text) {
    // Aptos's and Sui's addresses have 64 digits, and a hyphen may join any address to a worker's name in hex.
    static const QRegularExpression address("^(?:APT|SUI):0x[[:xdigit:]]{64}\\b|0x[[:xdigit:]]{40}-");
    static const QRegularExpression key(R"((?:[[:xdigit:]][\s-]*+){62}|(?:[[:xdigit:]]{2}:){31})");
    return text.remove(address).contains(key);
}

/// No word list is needed, so this holds for every wallet and language: twelve words in a row, with blanks or one
/// kind of mark between them, and perhaps numbers. Sentences have shorter words, and URLs and options mixed marks.
bool holdsSeparatedWords(const QString& text) {
    // Words on Monero's Lojban list hold apostrophes.
    static const QRegularExpression gapAndLetters(R"(([^\p{L}\p{M}]*+)([\p{L}\p{M}]++(?:'[aeiou][a-z]*+)*))");
    static const QRegularExpression listWord(R"(^(?:.{3,16}|[\p{Han}\p{Hiragana}\p{Hangul}]{1,2})$)");
    static const QRegularExpression blank(R"(\s)");
    static const QRegularExpression digits(R"(\d)");
    static const QRegularExpression longNumber(R"(\d{3})");
    int words = 0;
    int wordsSinceMark = 0;
    QString mark;
    for (const QRegularExpressionMatch& match : gapAndLetters.globalMatch(text)) {
        const QString gap = match.captured(1);
        const QString marks = QString(gap).remove(digits);
        const bool isOrdinal = gap.toInt() == words || gap.toInt() == words + 1;
        if (gap.contains(longNumber) || (marks.isEmpty() && !isOrdinal)) {
            words = wordsSinceMark = 0;
        } else if (!gap.contains(blank)) {
            words = std::exchange(mark, marks) == marks ? words : wordsSinceMark;
            wordsSinceMark = 0;
        }
        const bool isWord = match.captured(2).contains(listWord);
        words = isWord ? words + 1 : 0;
        wordsSinceMark = isWord ? wordsSinceMark + 1 : 0;
        if (words == kShortestPhrase)
            return true;
    }
    return false;
}

/// A field for one line may have swallowed the line breaks between the words.
bool holdsJoinedWords(const QString& text) {
    static const QRegularExpression capitalised(QString("(?:[A-Z][a-z]{2,11}+){%1}").arg(kShortestPhrase));
    static const QRegularExpression manyLetters("[a-z]{52,}|[A-Z]{52,}");
    static const QRegularExpression vowel("[aeiouy]", QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : manyLetters.globalMatch(text)) {
        // Words have about 40% of vowels, and random letters 23%.
        if (const qsizetype percent = 100 * match.captured().count(vowel) / match.capturedLength();
            percent >= 32 && percent <= 60)
            return true;
    }
    return text.contains(capitalised);
}

bool holdsPhrase(QString text) {
    // Pools that switch coins take a list of them in the password.
    static const QRegularExpression coinList(R"(\bmc=[A-Z\d/-]+)");
    text.remove(coinList);
    return holdsSeparatedWords(text) || holdsJoinedWords(text);
}

/// The letters of JSON's `\n`, of HTML's tags and entities, of `1st` and of `0x` before a byte are in no key or word.
QString withoutMarkup(QString text) {
    static const QRegularExpression markup(
        R"(\\[nrt]|</?[a-z]{1,4}\d?(?: ?/| \w+="[^"]*+")?>|&[a-z]{2,6};|(?<=\d)(?:st|nd|rd|th)\b)"
        R"(|(?:,\s*+|\b)0x(?=[[:xdigit:]]{2}\b))");
    return text.replace(markup, " ");
}

/// The text in plain characters, with and without markup, and so again with each layer of percent-encoding undone.
QStringList readingsOf(QStringView text) {
    constexpr int mostLayers = 3;
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression escape("%[[:xdigit:]]{2}");
    QStringList readings;
    // By way of UTF-8, since a regular expression matches nothing in a text with half a surrogate pair.
    QString reading = QString::fromUtf8(text.toUtf8());
    for (int layer = 0; layer < mostLayers; ++layer) {
        const QString plain = reading.normalized(QString::NormalizationForm_KC).remove(invisible);
        readings << plain << withoutMarkup(plain);
        if (!reading.contains(escape))
            break;
        reading = QUrl::fromPercentEncoding(reading.toUtf8());
    }
    readings.removeDuplicates();
    return readings;
}

} // namespace

bool holdsWalletSecret(QStringView text) {
    return std::ranges::any_of(readingsOf(text), holdsHexKey) || holdsUnmistakableWalletSecret(text);
}

bool holdsUnmistakableWalletSecret(QStringView text) {
    return std::ranges::any_of(readingsOf(text),
                               [](const QString& reading) { return holdsPhrase(reading) || holdsBase58Key(reading); });
}

bool pathHoldsWalletSecret(QStringView path) {
    static const QRegularExpression slash(R"([/\\])");
    const QStringList names = path.toString().split(slash);
    return names.size() == 1 ? holdsWalletSecret(path) : std::ranges::any_of(names, holdsUnmistakableWalletSecret);
}

tl::unexpected<Error> walletSecretRefusal(const Text& where) {
    return fail(Text::sentences(
        {where,
         Text::tr(
             "Whoever sees it can spend your coins. Remove it: mining needs only your wallet's receiving address.")}));
}

} // namespace headframe
