#pragma once

#include "core/pools/stratum/message.h"
#include "core/types/work/job.h"

namespace headframe::stratum {

constexpr int kNonceDigits = 16;

/// What a message is.
enum class Subject { Greeting, LoginAnswer, Job, Difficulty, Update, Share };

/// Reads the values of one message by position, and remembers the first that is wrong. A wrong one reads as empty, so
/// a codec reads them all and then asks `verdict` once. A `name` is the protocol's term, and is quoted in every
/// language.
class Fields {
public:
    Fields(QJsonArray values, Subject subject) : m_values(std::move(values)), m_subject(subject) {}

    QString jobId(qsizetype at);
    QByteArray bytes(qsizetype at, const char* name, qsizetype longest);
    Hash256 hash(qsizetype at, const char* name);
    /// Up to 8 hex digits.
    quint32 word(qsizetype at, const char* name);
    /// A JSON number, or text in decimal or with `0x`.
    quint64 count(qsizetype at, const char* name, quint64 largest);
    double difficulty(qsizetype at);
    Target hexTarget(qsizetype at);
    /// Hex digits that fix the top of a 64-bit nonce, in lower case. There can be none, or an odd number.
    QString noncePrefix(qsizetype at);
    bool flag(qsizetype at) const;

    /// `fault` is a sentence about one value.
    void require(bool condition, const Text& fault);
    Result<> verdict() const;

private:
    QJsonValue value(qsizetype at) const { return at < m_values.size() ? m_values[at] : QJsonValue(); }

    QJsonArray m_values;
    Subject m_subject;
    Text m_fault;
};

QString idText(const QJsonValue& id);
/// For a job whose origin is its id as the pool wrote it.
QJsonValue wireId(const Job& job);
/// Nonce, header hash and mix, each with `0x`.
QJsonArray ethashSolution(const Share& share);

} // namespace headframe::stratum
