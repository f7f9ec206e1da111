#include "core/service/settings_changes.h"

#include "core/settings/settings_json.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

namespace headframe {
namespace {

QStringList keysOfEither(const QJsonValue& one, const QJsonValue& other) {
    QStringList keys = one.toObject().keys() + other.toObject().keys();
    keys.removeDuplicates();
    return keys;
}

void collectChanges(const QJsonValue& before, const QJsonValue& after, const QString& path, QStringList& changes) {
    if (before == after)
        return;
    if (before.isObject() && after.isObject()) {
        for (const QString& key : keysOfEither(before, after))
            collectChanges(before[key], after[key], memberPath(path, key), changes);
    } else if (before[0].isObject() && before.toArray().size() == after.toArray().size()) {
        for (qsizetype index = 0; index < before.toArray().size(); ++index)
            collectChanges(before[index], after[index], elementPath(path, index), changes);
    } else {
        changes << path;
    }
}

QString listOf(const QStringList& paths) {
    constexpr qsizetype most = 8;
    return printable(paths.mid(0, most).join(", "), 600) + (paths.size() > most ? ", …" : "");
}

QJsonArray namesIn(const QJsonValue& profiles) {
    QJsonArray names;
    for (const QJsonValue profile : profiles.toArray())
        names.append(profile["name"]);
    return names;
}

/// Reading settings trims their texts, so one side can hold a space that the other has lost.
QJsonValue trimmed(const QJsonValue& json) {
    if (json.isArray()) {
        QJsonArray array;
        for (const QJsonValue element : json.toArray())
            array.append(trimmed(element));
        return array;
    }
    if (!json.isObject())
        return json.isString() ? json.toString().trimmed() : json;
    QJsonObject object;
    for (const QString& key : json.toObject().keys())
        object.insert(key, trimmed(json[key]));
    return object;
}

QJsonValue merged(const QJsonValue& base, const QJsonValue& wanted, const QJsonValue& current, const QString& path,
                  QStringList& conflicts) {
    if (wanted == base || wanted == current)
        return current;
    if (path == "groups" && namesIn(base) == namesIn(wanted) && namesIn(base) == namesIn(current)) {
        QJsonArray profiles;
        for (qsizetype index = 0; index < current.toArray().size(); ++index)
            profiles.append(merged(base[index], wanted[index], current[index], elementPath(path, index), conflicts));
        return profiles;
    }
    if (!base.isObject() || !wanted.isObject() || !current.isObject()) {
        if (current != base)
            conflicts << path;
        return wanted;
    }
    // Key by key, since another version's document can lack some.
    QJsonObject object = current.toObject();
    for (const QString& key : keysOfEither(base, wanted)) {
        if (path.startsWith("groups[") && current[key] != base[key] && current[key] != wanted[key] &&
            !base[key].isUndefined() && !current[key].isUndefined())
            conflicts << path;
        object.insert(key, merged(base[key], wanted[key], current[key], memberPath(path, key), conflicts));
    }
    return object;
}

/// Each setting that names a file, with where its contents go.
void collectFiles(const QJsonValue& json, const QString& path, std::map<QStringList, QString>& files) {
    const QJsonArray elements = json.toArray();
    for (qsizetype index = 0; index < elements.size(); ++index)
        collectFiles(elements[index], elementPath(path, index), files);
    for (const QString& key : json.toObject().keys()) {
        if (key.endsWith("File") && !json[key].toString().isEmpty())
            files.try_emplace({key, json[key].toString(), json["url"].toString(), json["proxy"].toString()},
                              memberPath(path, key));
        collectFiles(json[key], memberPath(path, key), files);
    }
}

} // namespace

QString namesOfChanges(const Settings& before, const Settings& after) {
    QStringList changes;
    collectChanges(trimmed(toJson(before)), trimmed(toJson(after)), {}, changes);
    return listOf(changes);
}

Result<Settings> mergeSettings(const QJsonObject& base, const QJsonObject& wanted, const Settings& current) {
    QStringList conflicts;
    const QJsonValue outcome = merged(trimmed(base), trimmed(wanted), trimmed(toJson(current)), {}, conflicts);
    conflicts.removeDuplicates();
    if (!conflicts.isEmpty())
        return fail(Text::tr("These settings were changed from another place meanwhile: %1. "
                             "Look at them, and make your change again.")
                        .arg(listOf(conflicts)));
    return settingsFromJson(outcome.toObject()).map_error([](const JsonFault& fault) {
        return Error{fault.sentence()};
    });
}

Result<> checkNoNewFiles(const Settings& before, const Settings& after) {
    std::map<QStringList, QString> known;
    std::map<QStringList, QString> wanted;
    collectFiles(toJson(before), {}, known);
    collectFiles(toJson(after), {}, wanted);
    for (const auto& [use, path] : wanted) {
        if (!known.contains(use))
            return fail(Text::tr("Only the service's own settings file can say which files "
                                 "it reads and where it sends them, as %1 does.")
                            .arg(printable(path)));
    }
    return {};
}

} // namespace headframe
