#include "core/import/formats/configurations.h"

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

QString textOf(const QJsonValue& value) {
    return withVariablesFilledIn(value.toVariant().toString());
}

/// A single value is a list of one.
QJsonArray listOf(const QJsonValue& value) {
    return value.isArray() ? value.toArray() : value.isUndefined() || value.isNull() ? QJsonArray() : QJsonArray{value};
}

QString poolListKey(const QJsonObject& object) {
    const QStringList keys = object.keys();
    const auto key = std::ranges::find_if(
        keys, [&](const QString& name) { return name.toLower() == "pools" && object[name].isArray(); });
    return key == keys.end() ? QString() : *key;
}

void append(MinerOptions& options, const MinerOptions& more) {
    options.insert(options.end(), more.begin(), more.end());
}

/// sgminer's pools name a profile, which has their algorithm.
QJsonObject withAlgorithmOfProfile(QJsonObject pool, const QJsonObject& root) {
    const QJsonValue name = pool.contains("profile") ? pool.take("profile") : root["default-profile"];
    const QJsonArray profiles = root["profiles"].toArray();
    for (qsizetype i = 0; i < std::min(profiles.size(), kMostParts) && !pool.contains("algorithm"); ++i) {
        if (profiles[i]["name"] == name && profiles[i]["algorithm"].isString())
            pool["algorithm"] = profiles[i]["algorithm"];
    }
    return pool;
}

MinerSetup readProfile(QJsonObject profile) {
    MinerSetup setup;
    for (const auto pool : profile.take(poolListKey(profile)).toArray())
        setup.pools.push_back(readJsonOptions(withAlgorithmOfProfile(pool.toObject(), profile)));
    setup.options = readJsonOptions(profile);
    return setup;
}

/// The `pool_configs` that the GPUs mine, by their own `pool` or else the file's. The rest may be anybody's samples.
QList<int> bzMinerPoolsInUse(const QJsonObject& root) {
    static const QRegularExpression number(R"(\d+)");
    QJsonArray choices;
    for (const auto device : root["device_overrides"].toArray())
        choices += (device.toObject().contains("pool") ? device.toObject() : root).value("pool");
    if (choices.isEmpty())
        choices += root["pool"];
    QList<int> indices;
    // It is a number, a list, a list of lists, or one of these as text.
    for (const QRegularExpressionMatch& match :
         number.globalMatch(QString::fromUtf8(QJsonDocument(choices).toJson(QJsonDocument::Compact)))) {
        if (const int index = match.captured().toInt(); index < kMostParts && !indices.contains(index))
            indices += index;
    }
    return indices.isEmpty() ? QList{0} : indices;
}

MinerSetups readBzMiner(QJsonObject root) {
    const QList<int> inUse = bzMinerPoolsInUse(root);
    const QJsonArray configs = root.take("pool_configs").toArray();
    QMap<QString, QJsonArray> overrides;
    for (const auto& [key, name] : {std::pair("algorithm", "algo"),
                                    {"url", "url"},
                                    {"wallet", "wallet"},
                                    {"username", "workername"},
                                    {"password", "password"}})
        overrides[key] = listOf(root.take(name + QString("_override")));
    const QString forced = root.take("force_algo").toString();
    root.remove("pool");
    MinerSetups setups;
    for (const int index : inUse) {
        QJsonObject config = configs.at(index).toObject();
        for (const auto& [key, values] : std::as_const(overrides).asKeyValueRange()) {
            if (index < values.size() && values[index] != "")
                config[key] = values[index];
        }
        if (!forced.isEmpty() && setups.empty())
            config["algorithm"] = forced;
        setups.push_back({.program = "bzminer", .options = readJsonOptions(root), .pools = {readJsonOptions(config)}});
        if (configs.size() > inUse.size())
            setups.back().leftOut.push_back(Text::tr("The entries of pool_configs that no GPU mines."));
    }
    return setups;
}

/// lolMiner keeps any number of named profiles, and DEFAULTS for all of them.
MinerSetups readProfiles(const QJsonObject& root, QStringList names, const QString& text) {
    names.resize(std::min(names.size(), kMostParts));
    std::ranges::sort(names, {}, [&](const QString& name) { return text.indexOf(u'"' + name + u'"'); });
    MinerSetups setups;
    for (const QString& name : std::as_const(names)) {
        setups.push_back(readProfile(root[name].toObject()));
        setups.back().program = "lolminer";
        append(setups.back().options, readJsonOptions(root["DEFAULTS"].toObject()));
        if (names.size() > 1)
            setups.back().leftOut.push_back(
                Text::tr("Only one profile of the file, %1, was read.").arg(quotable(name)));
    }
    return setups;
}

} // namespace

MinerOptions readJsonOptions(const QJsonObject& object) {
    MinerOptions options;
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        const QJsonArray values = listOf(value);
        // Miners write out every key, so one that is unset or off says nothing. The exception disables a pool.
        if (values.isEmpty() || value == "" || (value == false && key != "enabled") || key.startsWith(u'_'))
            continue;
        // A section is not the option of the same name: XMRig's `tls` section is for its own API.
        MinerOption option{values.first().isObject() ? key + ".*" : key, textOf(values.first())};
        for (qsizetype i = 1; i < values.size(); ++i)
            option.moreValues += textOf(values[i]);
        options.push_back(std::move(option));
    }
    return options;
}

bool isJsonConfig(const QString& text) {
    static const QRegularExpression object(R"(^\s*+\{\s*+(["'}\x{201c}]|\w++:))");
    return strictJson(text).contains(object);
}

Result<MinerSetups> readJsonConfig(const QString& text) {
    const QByteArray json = strictJson(text).toUtf8();
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(
            Text::tr(
                "The configuration is not valid JSON near line %1 (%2). Fix it there, or copy the whole file again.")
                .arg(json.left(error.offset).count('\n') + 1)
                .arg(error.errorString()));
    if (isFlightSheet(root))
        return readFlightSheet(root);
    if (root.contains("pool_configs") || root.contains("url_override"))
        return readBzMiner(root);
    QStringList profiles = root.keys();
    profiles.removeIf([&](const QString& key) { return poolListKey(root[key].toObject()).isEmpty(); });
    if (!profiles.isEmpty() && poolListKey(root).isEmpty())
        return readProfiles(root, profiles, text);
    MinerSetup setup = readProfile(root);
    if (root.contains("randomx") || root.contains("donate-over-proxy"))
        setup.program = "xmrig";
    return MinerSetups{setup};
}

} // namespace headframe
