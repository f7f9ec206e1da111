#include "core/import/miner_setup.h"
#include "core/types/units.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

/// Miners allow comments and trailing commas, and chat programs add code fences. Blanks take their place, so that
/// errors name the right line.
QString strictJson(QString text) {
    static const QString string = R"("(?:[^"\\]++|\\.)*+"?(*SKIP)(*FAIL)|)";
    static const QRegularExpression comment(string + R"((?://|#|```)[^\n]*|/\*(?s:.*?)(?:\*/|\z))");
    static const QRegularExpression trailingComma(string + R"(,(?=\s*+[}\]]))");
    for (const QRegularExpression* extension : {&comment, &trailingComma}) {
        for (const QRegularExpressionMatch& match : extension->globalMatch(QString(text))) {
            const auto start = text.begin() + match.capturedStart();
            std::replace_if(start, start + match.capturedLength(), [](QChar c) { return c != u'\n'; }, u' ');
        }
    }
    return text;
}

QString poolListKey(const QJsonObject& object) {
    const QStringList keys = object.keys();
    const auto key = std::ranges::find_if(
        keys, [&](const QString& name) { return name.toLower() == "pools" && object[name].isArray(); });
    return key == keys.end() ? QString() : *key;
}

MinerOptions readOptions(const QJsonObject& object) {
    const QString poolList = poolListKey(object);
    MinerOptions options;
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        // Miners write out every key, so one that is unset or off says nothing. The exception disables a pool.
        const bool isUnset = value.isNull() || value == "" || (value == false && key != "enabled");
        if (isUnset || key == poolList || key.startsWith(u'_'))
            continue;
        // A section is not the option of the same name: XMRig's `tls` section is for its own API.
        options.push_back({value.isObject() ? key + ".*" : key, value.toVariant().toString()});
    }
    return options;
}

void readProfile(const QJsonObject& profile, MinerSetup& setup) {
    std::ranges::copy(readOptions(profile), std::back_inserter(setup.options));
    for (const auto pool : profile[poolListKey(profile)].toArray())
        setup.pools.push_back(readOptions(pool.toObject()));
}

} // namespace

bool isJsonConfig(const QString& text) {
    return strictJson(text).trimmed().startsWith(u'{');
}

Result<MinerSetup> readJsonConfig(const QString& text) {
    const QByteArray json = strictJson(text).toUtf8();
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(QString("The configuration is not valid JSON near line %1 (%2). Mend it there, or copy the whole "
                            "file again.")
                        .arg(json.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));

    // lolMiner keeps any number of named profiles, and DEFAULTS for all of them.
    QStringList profiles = root.keys();
    profiles.removeIf([&](const QString& key) { return poolListKey(root[key].toObject()).isEmpty(); });
    MinerSetup setup{.program = root.contains("randomx") || root.contains("donate-over-proxy") ? "xmrig" : ""};
    if (profiles.isEmpty() || !poolListKey(root).isEmpty()) {
        readProfile(root, setup);
        return setup;
    }
    const QString first =
        std::ranges::min(profiles, {}, [&](const QString& key) { return text.indexOf(u'"' + key + u'"'); });
    readProfile(root[first].toObject(), setup);
    readProfile(root["DEFAULTS"].toObject(), setup);
    profiles.removeOne(first);
    if (!profiles.isEmpty())
        setup.leftOut += QString("Only the first profile, %1, was read, and not %2.")
                             .arg(printable(first), printable(profiles.join(", ")));
    return setup;
}

} // namespace headframe
