#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/work/work_layout.h"

#include <QDate>

#include <optional>

namespace headframe {

/// A main net's height on one day, and its mean time between blocks.
struct ChainPace {
    quint64 height = 0;
    QDate day;
    double blockSeconds = 0;
};

/// What miners call the large data that an algorithm reads. The code says "DAG" for all three, and messages do not.
enum class DagKind {
    Dag,
    /// Ergo's.
    Table,
    /// RandomX's.
    Dataset,
};

/// What pools, settings and the window know about an algorithm.
struct AlgorithmTraits {
    /// As typed on the command line and stored in settings.
    QString name;
    QString title;
    WorkLayout layout = layouts::kBitcoinHeader;
    /// The names of the pool dialects that can carry its work, in the order to try them.
    QStringList dialects;
    /// The target that pools call difficulty 1.
    Target difficultyOne;
    /// A recent main-net height, for benchmarks and practice.
    quint64 typicalHeight = 0;
    /// To foresee the growth of a DAG. Unset where there is none, or no one main net.
    std::optional<ChainPace> pace;
    /// Whether devices can search several header versions at once (BIP 310).
    bool rollsVersions = false;
    Runtime runtime = Runtime::OpenCl;
    DagKind dagKind = DagKind::Dag;

    bool runsOn(const DeviceFacts& device) const { return device.runtime == runtime; }
};

/// One message in its three wordings, each a whole sentence.
struct ByDagKind {
    Text dag;
    Text table;
    Text dataset;

    Text of(DagKind kind) const { return kind == DagKind::Dag ? dag : (kind == DagKind::Table ? table : dataset); }
};

/// Such as `RandomX runs on the processor itself.`
Text whereItRuns(const AlgorithmTraits& algorithm);

} // namespace headframe
