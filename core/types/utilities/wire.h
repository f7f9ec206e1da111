#pragma once

// Values as JSON, for the control socket and for files that only Headframe writes. A struct takes part through
// `void describe(T& value, auto& field)`, which calls `field("key", value.member)` for each member. Reading is lenient:
// what is missing or of another type keeps its default, so that versions which differ by a field understand each other.

#include "core/types/utilities/text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace headframe {

template <class T, template <class...> class Template>
constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

/// Specialise it, with `write` and `read` as below, for a type that is no plain struct.
template <class T>
struct Wire;

template <>
struct Wire<Text> {
    static QJsonValue write(const Text& text) { return text.toJson(); }
    static void read(const QJsonValue& json, Text& text) { text = Text::fromJson(json); }
};

template <class T>
QJsonValue toWire(const T& value) {
    return Wire<T>::write(value);
}

template <class T>
T fromWire(const QJsonValue& json) {
    T value{};
    Wire<T>::read(json, value);
    return value;
}

template <class T>
struct Wire {
    static QJsonValue write(const T& value) {
        if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T> || std::is_same_v<T, QString> ||
                      std::is_same_v<T, QJsonObject>) {
            return value;
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_same_v<T, QDateTime>) {
            return value.isValid() ? QJsonValue(value.toMSecsSinceEpoch()) : QJsonValue();
        } else if constexpr (std::is_same_v<T, QDate>) {
            return value.toString(Qt::ISODate);
        } else if constexpr (isA<T, std::chrono::duration>) {
            return toWire(value.count());
        } else if constexpr (isA<T, std::optional>) {
            return value ? toWire(*value) : QJsonValue();
        } else if constexpr (isA<T, std::vector> || isA<T, QList>) {
            QJsonArray array;
            for (const auto& element : value)
                array.append(toWire(element));
            return array;
        } else {
            QJsonObject object;
            if constexpr (isA<T, std::map>) {
                for (const auto& [key, element] : value)
                    object.insert(key, toWire(element));
            } else if constexpr (!std::is_empty_v<T>) {
                const auto field = [&](const char* key, const auto& member) {
                    if (const QJsonValue json = toWire(member); !json.isNull())
                        object.insert(QLatin1String(key), json);
                };
                // One description serves both directions, and nothing is changed through it here.
                describe(const_cast<T&>(value), field); // NOLINT(cppcoreguidelines-pro-type-const-cast)
            }
            return object;
        }
    }

    static void read(const QJsonValue& json, T& value) {
        if (json.isUndefined() || json.isNull())
            return;
        if constexpr (std::is_same_v<T, bool>) {
            value = json.toBool(value);
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<T>(json.toDouble(value));
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(json.toInteger(static_cast<qint64>(value)));
        } else if constexpr (std::is_enum_v<T>) {
            // Enums index tables, so each says how far it goes: `constexpr T lastOf(T)`.
            if (const int number = json.toInt(-1); number >= 0 && number <= static_cast<int>(lastOf(value)))
                value = static_cast<T>(number);
        } else if constexpr (std::is_same_v<T, QString>) {
            value = json.toString(value);
        } else if constexpr (std::is_same_v<T, QJsonObject>) {
            value = json.toObject();
        } else if constexpr (std::is_same_v<T, QDateTime>) {
            value = QDateTime::fromMSecsSinceEpoch(json.toInteger());
        } else if constexpr (std::is_same_v<T, QDate>) {
            value = QDate::fromString(json.toString(), Qt::ISODate);
        } else if constexpr (isA<T, std::chrono::duration>) {
            value = T(fromWire<typename T::rep>(json));
        } else if constexpr (isA<T, std::optional>) {
            value = fromWire<typename T::value_type>(json);
        } else if constexpr (isA<T, std::vector> || isA<T, QList>) {
            value.clear();
            for (const QJsonValue element : json.toArray())
                value.push_back(fromWire<typename T::value_type>(element));
        } else if constexpr (isA<T, std::map>) {
            const QJsonObject object = json.toObject();
            value.clear();
            for (auto entry = object.begin(); entry != object.end(); ++entry)
                value.emplace(entry.key(), fromWire<typename T::mapped_type>(entry.value()));
        } else if constexpr (!std::is_empty_v<T>) {
            const QJsonObject object = json.toObject();
            const auto field = [&]<class Member>(const char* key, Member& member) {
                Wire<Member>::read(object[QLatin1String(key)], member);
            };
            describe(value, field);
        }
    }
};

} // namespace headframe
