#pragma once

#include "core/status/ledger.h"
#include "tests/soak/service_aspect.h"

namespace headframe::soak {

class Visitors;

/// A `LocalMiner` with its standard parts and its files, between the rig and its engine.
class SoakedService {
public:
    /// Once the rig has chosen its devices.
    explicit SoakedService(SoakRig& rig);

    /// These five are as in `ServiceAspect`, for all of them.
    void probe();
    QString disturb();
    void calmDown();
    void audit();
    void tidy();

    /// What the plots' samples take. They grow for a month, up to bounds of their own.
    double samplesMebibytes() const;
    /// Ends the miner, audits the files that it leaves, and gives the counts for the report.
    QJsonObject finish();

private:
    void auditLedger(const std::function<Result<std::vector<LedgerRow>>(const LedgerQuery&)>& read,
                     const QString& where);

    SoakRig& m_rig;
    std::unique_ptr<LocalMiner> m_miner;
    std::vector<std::unique_ptr<ServiceAspect>> m_aspects;
    Visitors* m_visitors = nullptr;
    quint64 m_booked = 0;
};

} // namespace headframe::soak
