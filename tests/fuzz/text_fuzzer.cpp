#include "core/types/utilities/text.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace headframe;

// A message as another computer sends it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const Text text = Text::fromJson(QJsonDocument::fromJson(QByteArray(data, static_cast<qsizetype>(size))).object());
    const QString english = text.english();
    if (std::max(english.size(), text.translated().size()) > 1 << 18)
        qFatal("A text grew beyond its bound.");
    if (Text::fromJson(text.toJson()).english() != english)
        qFatal("A text reads differently after it was passed on.");
    if (text.mapVerbatim([](const QString& words) { return words; }).english() != english)
        qFatal("A text reads differently after a change of nothing.");
    return 0;
}
