#include "core/service/settings_in_force.h"

#include "core/service/remote/snapshot_wire.h"
#include "core/settings/settings_json.h"
#include "core/supervision/supervision.h"

#include <QJsonDocument>

namespace headframe {

void describe(OwnerWish& wish, auto& field) {
    field("started", wish.started);
    field("pause", wish.pause);
    field("pausedAtWindow", wish.pausedAtWindow);
}

void keepForRestart(const SettingsInForce& inForce) {
    const QJsonObject kept{{"settings", toJson(inForce.settings)},
                           {"reloadRefused", inForce.reloadRefused},
                           {"wish", toWire(inForce.wish)}};
    supervision::keep(QJsonDocument(kept).toJson(QJsonDocument::Compact));
}

std::optional<SettingsInForce> keptForRestart() {
    const QJsonObject kept = QJsonDocument::fromJson(supervision::kept()).object();
    const auto settings = settingsFromJson(kept["settings"].toObject());
    if (kept.isEmpty() || !settings)
        return std::nullopt;
    return SettingsInForce{*settings, kept["reloadRefused"].toBool(), fromWire<std::optional<OwnerWish>>(kept["wish"])};
}

} // namespace headframe
