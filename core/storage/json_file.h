#pragma once

#include "core/types/utilities/result.h"

#include <QJsonObject>

#include <vector>

namespace headframe {

constexpr qint64 kLargestJsonFile = 1 << 20;

/// What is wrong with one value of a JSON document.
struct JsonFault {
    /// Such as `groups[0].pools[1].url`, or empty for the whole document.
    QString path;
    /// A sentence in which `%1` is the path, and `%2` onwards are the `values`.
    Text complaint;
    Texts values;

    Text sentence() const;
};

/// A file that holds one JSON object, and that its owner may have edited.
struct JsonFile {
    /// Where a value stands. Whole paths would take memory by the square of the file's size.
    struct Place {
        /// Of the list or object around it, among `places`.
        size_t parent = 0;
        /// What its path adds to the parent's.
        QString step;
        int line = 1;
    };

    QString path;
    QJsonObject object;
    /// In the file's order, the whole object first. QJsonDocument does not keep lines.
    std::vector<Place> places;

    /// Reads UTF-8, or UTF-16 with a byte-order mark. Refuses what Qt's parser would take and silently change, such as
    /// a single backslash or a repeated key. An error names the file and the line.
    static Result<JsonFile> read(const QString& path);

    /// The fault, with the file's name and the line.
    Error describe(const JsonFault& fault) const;
};

QString memberPath(const QString& object, const QString& key);
QString elementPath(const QString& array, qsizetype index);

} // namespace headframe
