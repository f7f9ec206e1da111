#include "core/pools/stratum/fields.h"

#include "core/pools/pool_limits.h"

#include <QVariant>

#include <cmath>

namespace headframe::stratum {
namespace {

Text complaintAbout(Subject subject) {
    switch (subject) {
    case Subject::Greeting:
        return Text::tr("The pool sent an invalid greeting.");
    case Subject::LoginAnswer:
        return Text::tr("The pool sent an invalid answer to the login.");
    case Subject::Job:
        return Text::tr("The pool sent an invalid job.");
    case Subject::Difficulty:
        return Text::tr("The pool sent an invalid difficulty.");
    case Subject::Update:
        return Text::tr("The pool sent an invalid update.");
    case Subject::Share:
        return Text::tr("The share is invalid.");
    }
    return {};
}

} // namespace

QString Fields::jobId(qsizetype at) {
    const QString id = idText(value(at));
    require(!id.isEmpty() && id.size() <= limits::kJobIdLength,
            Text::tr("The id is missing or over %1 characters.").arg(limits::kJobIdLength));
    return id;
}

QByteArray Fields::bytes(qsizetype at, const char* name, qsizetype longest) {
    const auto bytes = value(at).isString() ? parseHex(value(at).toString()) : std::nullopt;
    require(bytes.has_value(), Text::tr("The field \"%1\" is not hex.").arg(name));
    require(!bytes || bytes->size() <= longest, Text::tr("The field \"%1\" is over %2 bytes.").arg(name).arg(longest));
    return bytes.value_or(QByteArray());
}

Hash256 Fields::hash(qsizetype at, const char* name) {
    const auto hash = parseHash(value(at).toString());
    require(hash.has_value(), Text::tr("The field \"%1\" is not 64 hex digits.").arg(name));
    return hash.value_or(Hash256{});
}

quint32 Fields::word(qsizetype at, const char* name) {
    const auto number = parseHexNumber(value(at).toString());
    require(number && *number <= std::numeric_limits<quint32>::max(),
            Text::tr("The field \"%1\" is not 8 hex digits.").arg(name));
    return static_cast<quint32>(number.value_or(0));
}

quint64 Fields::count(qsizetype at, const char* name, quint64 largest) {
    const QString text = value(at).isDouble() ? QString::number(value(at).toInteger(-1)) : value(at).toString();
    bool isNumber = false;
    const quint64 number = text.toULongLong(&isNumber, text.startsWith("0x") ? 16 : 10);
    const bool valid = isNumber && number <= largest;
    require(valid, Text::tr("The field \"%1\" is not a whole number up to %2.").arg(name).arg(largest));
    return valid ? number : 0;
}

double Fields::difficulty(qsizetype at) {
    const double number = value(at).toDouble(value(at).toString().toDouble());
    const bool valid = std::isfinite(number) && number > 0;
    require(valid, Text::tr("The value is not a number above zero."));
    return valid ? number : 1;
}

Target Fields::hexTarget(qsizetype at) {
    const auto target = Target::fromHex(value(at).toString());
    require(target.has_value(), Text::tr("The target is not a hex number of up to 64 digits."));
    return target.value_or(Target());
}

QString Fields::noncePrefix(qsizetype at) {
    QString digits = value(at).toString().toLower();
    if (digits.startsWith("0x"))
        digits.remove(0, 2);
    require(digits.size() <= limits::kNoncePrefixDigits,
            Text::tr("The nonce prefix is over %1 bytes.").arg(limits::kNoncePrefixDigits / 2));
    require(value(at).isString() && parseHexNumber("0x0" + digits), Text::tr("The nonce prefix is not hex."));
    return digits;
}

bool Fields::flag(qsizetype at) const {
    return value(at).toBool() || value(at).toInt() != 0 || value(at).toString() == "true";
}

void Fields::require(bool condition, const Text& fault) {
    if (!condition && m_fault.isEmpty())
        m_fault = fault;
}

Result<> Fields::verdict() const {
    return m_fault.isEmpty() ? Result<>() : fail(Text::sentences({complaintAbout(m_subject), m_fault}));
}

QString idText(const QJsonValue& id) {
    return id.isDouble() ? id.toVariant().toString() : id.toString();
}

QJsonValue wireId(const Job& job) {
    return std::any_cast<QJsonValue>(job.origin);
}

QJsonArray ethashSolution(const Share& share) {
    return {"0x" + toHexNumber(share.nonce, kNonceDigits), "0x" + toHex(share.input),
            "0x" + toHex(share.digest.mix.value_or(Hash256{}))};
}

} // namespace headframe::stratum
