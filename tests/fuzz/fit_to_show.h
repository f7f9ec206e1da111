#pragma once

#include "core/types/utilities/text.h"

#include <algorithm>

namespace headframe::test {

/// One short line, which cannot steer a terminal.
inline bool isFitToShow(const Text& text, qsizetype longest = 1000) {
    const QString words = text.english();
    return words.size() <= longest &&
           std::ranges::none_of(words, [](QChar c) { return c.category() == QChar::Other_Control; });
}

inline void requireFitToShow(const Text& text, qsizetype longest = 1000) {
    if (text.isEmpty() || !isFitToShow(text, longest))
        qFatal("A sentence is not fit to show: %s", qPrintable(text.english().left(300)));
}

} // namespace headframe::test
