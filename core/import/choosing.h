#pragma once

#include "core/import/pool_drafts.h"

namespace headframe {

struct ChosenSetup {
    QString program;
    Drafts drafts;
    /// Empty if the options do not say.
    QString algorithm;
    /// The options that named it.
    PoolDraft naming;
    Texts leftOut;
    /// Those of the other set-ups that Headframe mines.
    QStringList otherAlgorithms;
};

/// The set-up that would run first, among those for the chosen algorithm, or else for one of `algorithms`. Where a
/// script could as well run it with other values, or run another that pays someone else, those values are marked.
Result<ChosenSetup> chooseSetup(const MinerSetups& setups, const QStringList& algorithms,
                                const QString& chosenAlgorithm);

/// What a pool's own options say that it is for, or empty.
QString statedAlgorithm(const PoolDraft& draft);

} // namespace headframe
