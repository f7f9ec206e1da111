#pragma once

#include "core/status/snapshot.h"

#include <QWidget>

namespace headframe {

/// The doctor's findings, each with its evidence, cost, remedy and a command to copy.
class FindingList : public QWidget {
    Q_OBJECT

public:
    FindingList();
    void refresh(const Snapshot& snapshot);

private:
    static QWidget* makeCard(const Finding& finding, const QString& device);

    std::vector<Finding> m_findings;
};

} // namespace headframe
