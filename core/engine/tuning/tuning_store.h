#pragma once

#include "core/engine/tuning/tuner.h"
#include "core/status/snapshot.h"

#include <QJsonObject>

namespace headframe {

/// The tuner's winners by device, driver and algorithm, in one JSON file. A damaged file is left as it is.
class TuningStore {
public:
    explicit TuningStore(const QString& stateFolder);

    bool has(const DeviceFacts& device, const Algorithm& algorithm) const;
    Result<> remember(const DeviceFacts& device, const Algorithm& algorithm, const TuningResult& result);

    /// The defaults, then the winner, then the owner's `overrides`. Values outside the tuning space are left out.
    KernelChoice choose(const DeviceFacts& device, const Algorithm& algorithm, const Tuning& overrides) const;

private:
    void load();

    QString m_path;
    /// Why the file could not be read, or empty.
    Text m_damage;
    QJsonObject m_results;
    /// Those of them that the file lacks.
    QJsonObject m_unsaved;
};

} // namespace headframe
