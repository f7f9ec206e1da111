#include "core/types/utilities/outside_text.h"

#include "core/types/utilities/units.h"

#include <QJsonArray>
#include <QJsonObject>

namespace headframe {
namespace {

QJsonValue withPrintableStrings(const QJsonValue& json) {
    if (json.isString()) {
        // The brackets keep the blanks at its ends, which may part it from its neighbours.
        const QString enclosed = u'[' + json.toString() + u']';
        return printable(enclosed, enclosed.size()).sliced(1).chopped(1);
    }
    if (json.isArray()) {
        QJsonArray array;
        for (const QJsonValue element : json.toArray())
            array.append(withPrintableStrings(element));
        return array;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        entry.value() = withPrintableStrings(entry.value());
    return object;
}

} // namespace

Text oneLine(const Text& text, qsizetype longest) {
    const Text cleaned = Text::fromJson(withPrintableStrings(text.toJson()));
    const QString english = cleaned.english();
    return english.size() > longest || cleaned.toJson().isString() ? Text::verbatim(printable(english, longest))
                                                                   : cleaned;
}

Text filtered(const Text& text, const std::function<QString(const QString&)>& filter) {
    const Text byParts = text.mapVerbatim(filter);
    const QString whole = filter(text.english());
    return byParts.english() == whole ? byParts : Text::verbatim(whole);
}

} // namespace headframe
