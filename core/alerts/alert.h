#pragma once

#include "core/types/utilities/text.h"

#include <QDateTime>

namespace headframe {

enum class AlertKind { Trouble, Recovery, News };
enum class AlertCause { GpuFailed, Heat, Hashrate, Rejections, NoPool, PoolLost, FewShares, NoGpu, Crash, Block, Test };

constexpr AlertKind lastOf(AlertKind) {
    return AlertKind::News;
}

constexpr AlertCause lastOf(AlertCause) {
    return AlertCause::Test;
}

/// One message to the owner, in plain text and without a wallet. A channel adds the rig's name.
struct Alert {
    AlertKind kind = AlertKind::News;
    Text title;
    /// The cause, then what to do.
    Text text;
    AlertCause cause = AlertCause::Test;
    QDateTime time;
    /// Stays the same when it is sent again.
    QString id;
};

void describe(Alert& alert, auto& field) {
    field("kind", alert.kind);
    field("title", alert.title);
    field("text", alert.text);
    field("cause", alert.cause);
    field("time", alert.time);
    field("id", alert.id);
}

/// Gives it an id.
Alert makeAlert(AlertKind kind, AlertCause cause, const QDateTime& time, const Text& title, const Text& text);

/// Untranslated, for programs.
QString toString(AlertKind kind);
QString toString(AlertCause cause);

} // namespace headframe
