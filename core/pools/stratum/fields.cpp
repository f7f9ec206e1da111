#include "core/pools/stratum/fields.h"

#include "core/pools/pool_limits.h"

#include <QVariant>

#include <bit>
#include <cmath>

namespace headframe::stratum {
namespace {

constexpr int kNonceDigits = 16;

QString idText(const QJsonValue& id) {
    return id.isDouble() ? id.toVariant().toString() : id.toString();
}

std::optional<WorkFormat> formatByShape(const Message& message) {
    if (message.method == "job" && message.named.contains("blob"))
        return WorkFormat::Monero;
    if (message.method != "mining.notify")
        return std::nullopt;
    const QJsonArray& params = message.params;
    const QJsonValue values(params);
    const auto isHash = [&](qsizetype at) { return parseHash(values[at].toString()).has_value(); };
    if (values[4].isArray() && isHash(1))
        return WorkFormat::BitcoinHeader;
    if (values[1].isDouble() && isHash(2))
        return WorkFormat::Autolykos;
    if (isHash(1) && isHash(2) && params.size() > 6 && values[5].isDouble())
        return WorkFormat::Kawpow;
    if (isHash(1) && isHash(2) && params.size() <= 5)
        return WorkFormat::Ethash;
    return std::nullopt;
}

} // namespace

QString Fields::jobId(qsizetype at) {
    const QString id = idText(value(at));
    require(!id.isEmpty() && id.size() <= limits::kJobIdLength,
            QString("id is missing or over %1 characters").arg(limits::kJobIdLength));
    return id;
}

QByteArray Fields::bytes(qsizetype at, const char* name, qsizetype longest) {
    const auto bytes = value(at).isString() ? parseHex(value(at).toString()) : std::nullopt;
    require(bytes.has_value(), QString("%1 is not hex").arg(name));
    require(!bytes || bytes->size() <= longest, QString("%1 is over %2 bytes").arg(name).arg(longest));
    return bytes.value_or(QByteArray());
}

Hash256 Fields::hash(qsizetype at, const char* name) {
    const auto hash = parseHash(value(at).toString());
    require(hash.has_value(), QString("%1 is not 64 hex digits").arg(name));
    return hash.value_or(Hash256{});
}

quint32 Fields::word(qsizetype at, const char* name) {
    const auto number = parseHexNumber(value(at).toString());
    require(number && *number <= std::numeric_limits<quint32>::max(), QString("%1 is not 8 hex digits").arg(name));
    return static_cast<quint32>(number.value_or(0));
}

quint64 Fields::count(qsizetype at, const char* name, quint64 largest) {
    const QString text = value(at).isDouble() ? QString::number(value(at).toInteger(-1)) : value(at).toString();
    bool isNumber = false;
    const quint64 number = text.toULongLong(&isNumber, text.startsWith("0x") ? 16 : 10);
    const bool valid = isNumber && number <= largest;
    require(valid, QString("%1 is not a whole number up to %2").arg(name).arg(largest));
    return valid ? number : 0;
}

double Fields::difficulty(qsizetype at) {
    const double number = value(at).toDouble(value(at).toString().toDouble());
    const bool valid = std::isfinite(number) && number > 0;
    require(valid, "value is not a number above zero");
    return valid ? number : 1;
}

Target Fields::hexTarget(qsizetype at) {
    const auto target = Target::fromHex(value(at).toString());
    require(target.has_value(), "target is not a hex number of up to 64 digits");
    return target.value_or(Target());
}

QString Fields::noncePrefix(qsizetype at) {
    QString digits = value(at).toString().toLower();
    if (digits.startsWith("0x"))
        digits.remove(0, 2);
    require(digits.size() <= limits::kNoncePrefixDigits,
            QString("nonce prefix is over %1 bytes").arg(limits::kNoncePrefixDigits / 2));
    require(value(at).isString() && parseHexNumber("0x0" + digits), "nonce prefix is not hex");
    return digits;
}

bool Fields::flag(qsizetype at) const {
    return value(at).toBool() || value(at).toInt() != 0 || value(at).toString() == "true";
}

void Fields::require(bool condition, const QString& fault) {
    if (!condition && m_fault.isEmpty())
        m_fault = fault;
}

Result<> Fields::verdict() const {
    return m_fault.isEmpty() ? Result<>() : fail(m_subject + " whose " + m_fault);
}

Result<> checkJobShape(const Message& message, const AlgorithmTraits& algorithm) {
    static const std::map<WorkFormat, QString> families{{WorkFormat::BitcoinHeader, "a SHA-256d or scrypt"},
                                                        {WorkFormat::Kawpow, "a KawPow"},
                                                        {WorkFormat::Ethash, "an Ethash or Etchash"},
                                                        {WorkFormat::Autolykos, "an Autolykos"},
                                                        {WorkFormat::Monero, "a RandomX or CryptoNight"}};
    const auto format = formatByShape(message);
    if (format && format != algorithm.format)
        return fail(QString("a job for %1 coin, not for %2").arg(families.at(*format), algorithm.name));
    return {};
}

Job prefixedJob(const QJsonValue& id, const Hash256& input, const QString& noncePrefix) {
    return {.id = idText(id),
            .nonces = {parseHexNumber(noncePrefix.leftJustified(kNonceDigits, u'0')).value_or(0),
                       parseHexNumber(noncePrefix.leftJustified(kNonceDigits, u'f')).value_or(0)},
            .input = [bytes = toBytes(input)](quint64 /*roll*/) { return bytes; },
            .origin = id};
}

QJsonValue wireId(const Job& job) {
    return std::any_cast<QJsonValue>(job.origin);
}

QString nonceAfterPrefix(const Share& share) {
    const int freeBits = std::popcount(share.job->nonces.last - share.job->nonces.first);
    return toHexNumber(share.nonce, kNonceDigits).right(freeBits / 4);
}

QJsonArray ethashSolution(const Share& share) {
    return {"0x" + toHexNumber(share.nonce, kNonceDigits), "0x" + toHex(share.input),
            "0x" + toHex(share.digest.mix.value_or(Hash256{}))};
}

} // namespace headframe::stratum
