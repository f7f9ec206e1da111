#pragma once

#include "core/status/snapshot.h"

#include <QCoreApplication>

#include <map>

namespace headframe {

struct Alert {
    bool isTrouble = true;
    QString title;
    QString text;
};

/// It is too hot, or has failed.
bool needsAttention(const DeviceSnapshot& device);

/// Picks from the snapshots what is worth a notification, and tells each thing once.
class Alerts {
    Q_DECLARE_TR_FUNCTIONS(headframe::Alerts)

public:
    /// Pools drop connections now and then, and most are back within this time.
    static constexpr Seconds poolPatience{30};
    /// A trouble that returns sooner is the same trouble: a hot card pauses and resumes all afternoon.
    static constexpr Seconds forgetAfter{3600};

    /// What is new since the last snapshot.
    QList<Alert> review(const Snapshot& snapshot);

private:
    struct Trouble {
        QDateTime lastSeen;
        /// Unset while it is absent.
        std::optional<QDateTime> since;
        bool told = false;
    };

    std::map<QString, Trouble> m_troubles;
    std::map<QString, int> m_blocksByGroup;
};

} // namespace headframe
