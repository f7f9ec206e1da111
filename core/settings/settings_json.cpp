#include "core/settings/settings_json.h"

#include "core/settings/settings_fields.h"
#include "core/settings/strict_reader.h"

#include <QJsonArray>
#include <QSet>

namespace headframe {
namespace {

/// Collects the fields of one struct.
struct Writer {
    QJsonObject object;

    template <class T>
    void operator()(const char* key, T& member, Range = {}) {
        object.insert(key, write(member));
    }
    template <class T>
    void withDefault(const char* key, T& member, const T&) {
        (*this)(key, member);
    }

    template <class T>
    static QJsonValue write(T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            return value;
        } else if constexpr (std::is_same_v<T, QTime>) {
            return value.toString("HH:mm");
        } else if constexpr (std::is_enum_v<T>) {
            return namesOf(value).at(static_cast<size_t>(value));
        } else if constexpr (isA<T, std::optional>) {
            return value ? write(*value) : QJsonValue();
        } else if constexpr (isA<T, std::vector> || isA<T, QList>) {
            QJsonArray array;
            for (auto& element : value)
                array.append(write(element));
            return array;
        } else {
            Writer fields;
            if constexpr (isA<T, std::map>) {
                for (auto& [key, element] : value)
                    fields.object.insert(key, write(element));
            } else {
                describe(value, fields);
            }
            return fields.object;
        }
    }
};

void requireConsistency(const Settings& settings) {
    StrictReader::require(!settings.profiles.empty(), "groups", Text::tr("%1 must be a list of at least one profile."));
    QSet<QString> names;
    for (const ProfileSettings& profile : settings.profiles) {
        StrictReader::require(!profile.name.isEmpty() && !names.contains(profile.name),
                              memberPath(elementPath("groups", names.size()), "name"),
                              Text::tr("%1 must be a name that no other profile has."));
        names.insert(profile.name);
    }
    for (const auto& [id, device] : settings.devices) {
        const QString path = memberPath("devices", id);
        StrictReader::require(device.profile.isEmpty() || names.contains(device.profile), memberPath(path, "group"),
                              Text::tr("%1 must be the name of a profile, or empty for the first."));
        StrictReader::require(!device.targetCelsius || !device.cutoffCelsius ||
                                  device.targetCelsius < device.cutoffCelsius,
                              memberPath(path, "targetCelsius"), Text::tr("%1 must be below cutoffCelsius."));
        for (const auto& [algorithm, power] : device.power)
            StrictReader::require(!power.watts || !power.percent,
                                  memberPath(memberPath(memberPath(path, "power"), algorithm), "limitPercent"),
                                  Text::tr("%1 must be left out where limitWatts is set."));
    }
}

} // namespace

QJsonObject toJson(Settings settings) {
    QJsonObject document = Writer::write(settings).toObject();
    document.insert("version", settingsVersion);
    return document;
}

tl::expected<Settings, JsonFault> settingsFromJson(QJsonObject document) {
    try {
        if (document.contains("version") &&
            StrictReader::readNumber(document.take("version"), "version", {1, 1000}, true) > settingsVersion)
            throw JsonFault{"version", Text::tr("%1 shows that a newer Headframe wrote this file. Update Headframe.")};
        Settings settings;
        StrictReader::read(document, {}, settings);
        requireConsistency(settings);
        return settings;
    } catch (const JsonFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace headframe
