#pragma once

#include "core/pools/stratum/message.h"
#include "core/types/work/job.h"

#include <QMap>
#include <QSet>

namespace headframe::test {

/// An unforgiving Stratum V1 pool for SHA-256d, with no socket. It builds headers its own way, from the wire's text.
/// Each method gives the line to send, with its ending.
class StrictPool {
public:
    /// One share in four hashes.
    static constexpr double kEasy = 0x1p-30;

    QByteArray setDifficulty(double difficulty);
    QByteArray setExtranonce(const QString& extranonce1, int extranonce2Bytes);
    QByteArray setVersionMask(quint32 mask);
    /// Jobs with the same `content` are the same work.
    QByteArray notify(const QString& id, int content, bool clean);
    QByteArray answer(const stratum::Message& request);

    int accepted = 0;
    /// Why each other share was refused.
    QStringList refusals;

private:
    struct Issued {
        QJsonArray params;
        QString extranonce1;
        int extranonce2Bytes = 0;
        double difficulty = 1;
    };

    QString faultOf(const QJsonArray& share);

    QString m_extranonce1 = "c0ffee01";
    int m_extranonce2Bytes = 4;
    double m_difficulty = 1;
    quint32 m_mask = 0;
    QMap<QString, Issued> m_jobs;
    QSet<QByteArray> m_headers;
};

/// The first SHA-256d share for the job from `nonce` on, with `versionBits` flipped where the job allows it.
Share mineSha256d(const JobPtr& job, quint32 nonce = 0, quint64 roll = 0, quint32 versionBits = 0);

} // namespace headframe::test
