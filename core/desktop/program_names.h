#pragma once

// Internal to core/desktop.

#include <QString>

namespace headframe {

/// Of a path with either kind of slash: programs under Wine have Windows paths.
inline QString fileNameOf(const QString& path) {
    return path.mid(std::max(path.lastIndexOf(u'/'), path.lastIndexOf(u'\\')) + 1);
}

/// The same for all ways to write one program: case, quotes, folders and `.exe` make no difference.
inline QString comparable(const QString& program) {
    const QString name = fileNameOf(QString(program).remove(u'"').trimmed()).toCaseFolded();
    return (name.endsWith(".exe") ? name.chopped(4) : name).normalized(QString::NormalizationForm_C);
}

} // namespace headframe
