#include "core/service/settings_in_force.h"

#include "core/settings/settings_json.h"
#include "core/supervision/supervision.h"

#include <QJsonDocument>

namespace headframe {

void keepForRestart(const SettingsInForce& inForce) {
    const QJsonObject kept{{"settings", toJson(inForce.settings)}, {"reloadRefused", inForce.reloadRefused}};
    supervision::keep(QJsonDocument(kept).toJson(QJsonDocument::Compact));
}

std::optional<SettingsInForce> keptForRestart() {
    const QJsonObject kept = QJsonDocument::fromJson(supervision::kept()).object();
    const auto settings = settingsFromJson(kept["settings"].toObject());
    if (kept.isEmpty() || !settings)
        return std::nullopt;
    return SettingsInForce{*settings, kept["reloadRefused"].toBool()};
}

} // namespace headframe
