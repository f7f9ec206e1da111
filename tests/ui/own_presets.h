#pragma once

#include "core/settings/paths.h"
#include "core/settings/pool_presets.h"
#include "core/storage/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace headframe::test {

/// Writes an owner's file that hides every built-in preset, so that none can be reached, and gives `coin` the pool
/// "Loopback" with a fee of 2% and a "Region N" for each URL.
inline Result<> replacePresets(const Paths& paths, const QString& coin, const QStringList& urls) {
    QJsonArray servers;
    for (const QString& url : urls)
        servers.append(QJsonObject{{"region", QString("Region %1").arg(servers.size())}, {"url", url}});
    QJsonArray pools;
    pools.append(QJsonObject{{"coin", coin}, {"name", "Loopback"}, {"feePercent", 2}, {"servers", servers}});
    const PoolPresets builtIn;
    for (const PoolPreset& preset : builtIn.all())
        pools.append(QJsonObject{{"coin", preset.coin}, {"name", preset.name}, {"hidden", true}});
    return writeWholeFile(OwnPresets::fileBeside(paths.settingsFile),
                          QJsonDocument(QJsonObject{{"pools", pools}}).toJson());
}

} // namespace headframe::test
