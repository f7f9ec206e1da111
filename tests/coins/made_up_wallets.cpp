#include "tests/coins/made_up_wallets.h"

#include "core/types/utilities/digest.h"

#include <QUrl>

#include <algorithm>
#include <ranges>

namespace headframe::test {
namespace {

QString oneOf(QRandomGenerator& random, const QStringList& choices) {
    return choices[random.bounded(choices.size())];
}

QString madeUpKey(QRandomGenerator& random, bool inHex) {
    const QByteArray key = randomBytes(random, 32);
    if (inHex)
        return oneOf(random, {"", "0x"}) + oneOf(random, {toHex(key), toHex(key).toUpper()});
    const QByteArray version(1, static_cast<char>(random.bounded(32, 256)));
    // xprv, yprv, zprv, Ltpv and dgpv, from SLIP 132 and Dogecoin.
    const QString extended = oneOf(random, {"0488ade4", "049d7878", "04b2430c", "019d9cfe", "02fac398"});
    return oneOf(random, {base58Check(version + key), base58Check(version + key + '\1'),
                          base58Check('\x80' + key + '\1'), base58Check("\x01\x42\xe0" + randomBytes(random, 36)),
                          base58Check(*parseHex(extended) + randomBytes(random, 41) + '\0' + key)});
}

MadeUpSecret brokenKey(QRandomGenerator& random) {
    const bool inHex = random.bounded(4) == 0;
    QString key = madeUpKey(random, inHex);
    const QStringList pieces{key.mid(2, 10), key.mid(22, 10), key.right(10)};
    const QString gap = oneOf(random, {"", "", " ", "\n", "\r\n", "-", "\t", QChar(0xa0), QChar(0x200b)});
    const qsizetype step = random.bounded(4, 45);
    for (qsizetype place = step; place < key.size(); place += step + gap.size())
        key.insert(place, gap);
    return {key, pieces, inHex};
}

QString madeUpWord(QRandomGenerator& random, int script) {
    if (script == 0)
        return QChar(random.bounded(0x4e00, 0x9f00));
    if (script == 1)
        return randomText(random, u"あいかきさしたなはまやらがぎ", random.bounded(3, 7));
    const QStringView consonants = script == 2 ? u"бвгдклмнпрст" : u"bcdfghklmnprstvw";
    const QStringView vowels = script == 2 ? u"аеиоу" : script == 3 ? u"aeiouáéü" : u"aeiou";
    QString word;
    for (const int size = random.bounded(3, 9); word.size() < size;)
        word += randomText(random, word.size() % 2 == 0 ? consonants : vowels, 1);
    return word;
}

MadeUpSecret phrase(QRandomGenerator& random) {
    const int script = random.bounded(9);
    const int count = oneOf(random, {"12", "13", "15", "18", "24", "25", "26"}).toInt();
    const int letterCase = random.bounded(4);
    const QString number = oneOf(random, {"", "", "", "N. ", "N) ", "N.", "N ", "#N: ", "- "});
    const QString gap =
        oneOf(random, {" ", " ", "\n", "\r\n", ",", ", ", "-", "_", "+", "\t", "\", \"", QChar(0x3000)});
    QStringList words;
    QStringList entries;
    for (int index = 1; index <= count; ++index) {
        QString word = madeUpWord(random, script);
        word = letterCase == 0 ? word.toUpper() : letterCase == 1 ? word.left(1).toUpper() + word.mid(1) : word;
        words += random.bounded(2) == 0 ? word : word.normalized(QString::NormalizationForm_D);
        entries += QString(number).replace(u'N', QString::number(index)) + words.last();
    }
    // A short word may be English too.
    words.removeIf([&](const QString& word) { return script > 2 && word.size() < 7; });
    return {entries.join(gap), words};
}

} // namespace

QByteArray randomBytes(QRandomGenerator& random, qsizetype size) {
    QByteArray bytes(size, 0);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
    return bytes;
}

QString randomText(QRandomGenerator& random, QStringView alphabet, qsizetype size) {
    QString text(size, u' ');
    std::ranges::generate(text, [&] { return alphabet[random.bounded(alphabet.size())]; });
    return text;
}

QString base58Check(const QByteArray& bytes) {
    QByteArray number = bytes + toBytes(sha256d(bytes)).left(4);
    QString text;
    while (number.count('\0') < number.size()) {
        int remainder = 0;
        for (char& byte : number) {
            remainder = remainder * 256 + static_cast<quint8>(byte);
            byte = static_cast<char>(remainder / 58);
            remainder %= 58;
        }
        text.prepend(QChar("123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"[remainder]));
    }
    return QString(std::ranges::find_if(bytes, std::identity()) - bytes.begin(), u'1') + text;
}

bool MadeUpSecret::showsIn(const QByteArray& bytes) const {
    const QString shown = QUrl::fromPercentEncoding(bytes) + QString::fromUtf8(bytes);
    return std::ranges::any_of(pieces,
                               [&](const QString& piece) { return shown.contains(piece, Qt::CaseInsensitive); });
}

MadeUpSecret madeUpSecret(QRandomGenerator& random) {
    const bool isPhrase = random.bounded(3) == 0;
    MadeUpSecret secret = isPhrase ? phrase(random) : brokenKey(random);
    QStringList forms{"@",
                      "@",
                      "p2wpkh:@",
                      "Private key: @",
                      "solo:@.rig1",
                      "RVN:@.rig#ab12-cd34",
                      "\"@\"",
                      "account.@",
                      "@/rig/me@mail.example",
                      "seed=@,d=16",
                      "wpkh(@/0/*)",
                      "<@>",
                      "My backup, keep safe:\n@\n"};
    if (!isPhrase)
        forms += {"key@", "@rig1"};
    QString form = oneOf(random, forms);
    secret.text = form.replace(form.indexOf(u'@'), 1, secret.text);
    if (random.bounded(6) == 0)
        secret.text = QString::fromLatin1(QUrl::toPercentEncoding(secret.text, {}, "aeKL15"));
    return secret;
}

} // namespace headframe::test
