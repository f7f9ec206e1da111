#pragma once

#include "core/settings/settings.h"
#include "core/storage/json_file.h"
#include "core/types/utilities/wire.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

namespace headframe {

/// Takes the fields of one struct out of an object, so that what is left over is unknown. Throws JsonFault.
struct StrictReader {
    /// Each text is searched for wallet secrets, which takes time.
    static constexpr qsizetype longestText = 10'000;
    static constexpr Range anyInt{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

    QJsonObject object;
    QString objectPath;
    QStringList knownKeys;

    template <class T>
    void operator()(const char* key, T& member, Range range = anyInt) {
        knownKeys.append(key);
        if (object.contains(key))
            read(object.take(key), memberPath(objectPath, key), member, range);
    }
    template <class T>
    void withDefault(const char* key, T& member, const T& fallback) {
        member = fallback;
        (*this)(key, member);
    }

    /// In `rule`, `%1` is the path and `%2` onwards are the `values`.
    static void require(bool holds, const QString& path, const Text& rule, const QStringList& values = {}) {
        if (holds)
            return;
        JsonFault fault{path, rule};
        std::ranges::transform(values, std::back_inserter(fault.values), Text::verbatim);
        throw JsonFault(std::move(fault));
    }

    /// "C:\new\temp" is valid JSON, for a text with a line break and a tab, which no file's name has.
    static void requireNoSwallowedBackslash(const QString& text, const QString& path) {
        static const QRegularExpression namesFile(R"((File|programs\[\d+\])$)");
        static const QRegularExpression escapedLetter(R"([\x08\t\n\f\r]\S)");
        if (path.contains(namesFile) && text.contains(escapedLetter))
            throw JsonFault{path, Text::tr("%1 has a single backslash, which JSON takes as part of a code. Write each "
                                           "backslash twice, as in \"C:\\\\Coins\", or use / in a path.")};
    }

    static double readNumber(const QJsonValue& json, const QString& path, Range range, bool whole) {
        require(json.isDouble(), path, Text::tr("%1 must be a number, without quotes."));
        const double number = json.toDouble();
        require(!whole || number == std::trunc(number), path, Text::tr("%1 must be a whole number."));
        require(number >= range.lowest && number <= range.highest, path, Text::tr("%1 must be from %2 to %3, not %4."),
                {QString::number(range.lowest), QString::number(range.highest), QString::number(number)});
        return number;
    }

    template <class T>
    static void read(const QJsonValue& json, const QString& path, T& value, Range range = anyInt) {
        if constexpr (std::is_same_v<T, bool>) {
            require(json.isBool(), path, Text::tr("%1 must be true or false, without quotes."));
            value = json.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            value = static_cast<T>(readNumber(json, path, range, std::is_integral_v<T>));
        } else if constexpr (std::is_same_v<T, QString>) {
            require(json.isString(), path, Text::tr("%1 must be text in double quotes."));
            require(json.toString().size() <= longestText, path, Text::tr("%1 must be at most %2 characters."),
                    {QString::number(longestText)});
            requireNoSwallowedBackslash(json.toString(), path);
            value = json.toString().trimmed();
        } else if constexpr (std::is_same_v<T, QTime>) {
            const QString text = json.toString().trimmed();
            value = text == "24:00" ? QTime(0, 0) : QTime::fromString(text, "H:mm");
            require(value.isValid(), path, Text::tr("%1 must be a time on the 24-hour clock, such as \"22:30\"."));
        } else if constexpr (std::is_enum_v<T>) {
            const auto known = namesOf(value);
            const QStringList names(known.begin(), known.end());
            const QString typed = json.toString().trimmed();
            const auto isTyped = [&](const QString& name) { return name.compare(typed, Qt::CaseInsensitive) == 0; };
            const qsizetype index = std::ranges::find_if(names, isTyped) - names.begin();
            require(index < names.size(), path, Text::tr("%1 must be one of %2."), {names.join(", ")});
            value = static_cast<T>(index);
        } else if constexpr (isA<T, std::optional>) {
            value.reset();
            if (!json.isNull())
                read(json, path, value.emplace(), range);
        } else if constexpr (isA<T, std::vector> || isA<T, QList>) {
            require(json.isArray(), path, Text::tr("%1 must be a list in [ ]."));
            const QJsonArray array = json.toArray();
            value = T(array.size());
            for (qsizetype index = 0; index < array.size(); ++index)
                read(array[index], elementPath(path, index), value[index], range);
        } else {
            require(json.isObject(), path, Text::tr("%1 must be an object in { }."));
            StrictReader fields{json.toObject(), path};
            if constexpr (isA<T, std::map>) {
                for (const QString& key : fields.object.keys())
                    read(fields.object.value(key), memberPath(path, key), value[key], range);
            } else {
                describe(value, fields);
                if (!fields.object.isEmpty())
                    throw JsonFault{memberPath(path, fields.object.constBegin().key()),
                                    Text::tr("%1 is not a setting. Remove it, or use one of %2."),
                                    {Text::verbatim(fields.knownKeys.join(", "))}};
            }
        }
    }
};

} // namespace headframe
