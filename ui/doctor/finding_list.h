#pragma once

#include "core/status/snapshot.h"

#include <QWidget>

namespace headframe {

/// The doctor's findings, each with its evidence, cost, remedy and a command to copy.
class FindingList : public QWidget {
    Q_OBJECT

public:
    /// A brief one has the evidence and the cost in a tool tip.
    enum class Extent { Brief, Whole };

    explicit FindingList(Extent extent = Extent::Whole);
    void refresh(const Snapshot& snapshot);

private:
    QWidget* makeCard(const Finding& finding, const QString& device) const;

    Extent m_extent;
    std::vector<Finding> m_findings;
};

} // namespace headframe
