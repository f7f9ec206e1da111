#include "core/engine/tuning/tuning_store.h"

#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace headframe {
namespace {

QString tuningKey(const DeviceFacts& device, const Algorithm& algorithm) {
    return QStringList{device.id, device.platformName, device.driverVersion, algorithm.traits().name}.join(" | ");
}

Text describeWinner(const QJsonObject& winner) {
    const Text tuned =
        Text::tr("Tuned on %1: the fastest of %n variants, at %2 against %3 for the defaults.",
                 "Tuned on %1: the only variant, at %2 against %3 for the defaults.", winner["tried"].toInt())
            .arg(printable(winner["date"].toString(), 10), formatHashrate(winner["hashrate"].toDouble()),
                 formatHashrate(winner["defaultHashrate"].toDouble()));
    const int discarded = winner["discarded"].toInt();
    //: These are variants of a kernel.
    const Text failed = Text::tr("%n failed or computed wrongly.", "%n failed or computed wrongly.", discarded);
    return Text::sentences({tuned, discarded > 0 ? failed : Text()});
}

} // namespace

TuningStore::TuningStore(const QString& stateFolder) : m_path(stateFolder + "/tuning.json") {
    load();
}

void TuningStore::load() {
    const Result<JsonFile> file = QFileInfo(m_path).size() > 0 ? JsonFile::read(m_path) : JsonFile();
    m_damage =
        file
            ? Text()
            : Text::sentences({file.error().message, Text::tr("No result is saved there until you fix or delete it.")});
    if (file)
        m_results = file->object;
    for (const QString& key : m_unsaved.keys())
        m_results[key] = m_unsaved[key];
}

bool TuningStore::has(const DeviceFacts& device, const Algorithm& algorithm) const {
    return m_results.contains(tuningKey(device, algorithm));
}

Result<> TuningStore::remember(const DeviceFacts& device, const Algorithm& algorithm, const TuningResult& result) {
    QJsonObject values;
    for (const auto& [name, value] : result.values)
        values[name] = value;
    const QString key = tuningKey(device, algorithm);
    m_unsaved[key] = QJsonObject{
        {"values", values},      {"hashrate", result.hashrate},   {"defaultHashrate", result.defaultHashrate},
        {"tried", result.tried}, {"discarded", result.discarded}, {"date", QDate::currentDate().toString(Qt::ISODate)}};
    m_results[key] = m_unsaved[key];
    const Result<> written = whileLocked(m_path, [this]() -> Result<> {
        // Another Headframe may have tuned another GPU in the meantime.
        load();
        return m_damage.isEmpty() ? writeWholeFile(m_path, QJsonDocument(m_results).toJson()) : fail(m_damage);
    });
    if (!written)
        return fail(Text::sentences(
            {Text::tr("The tuning result holds only until Headframe quits."), written.error().message}));
    m_unsaved = {};
    return {};
}

KernelChoice TuningStore::choose(const DeviceFacts& device, const Algorithm& algorithm, const Tuning& overrides) const {
    KernelChoice choice;
    choice.space = algorithm.tuningSpace(device);
    const QJsonObject winner = m_results[tuningKey(device, algorithm)].toObject();
    const QJsonObject values = winner["values"].toObject();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (offers(choice.space, entry.key(), entry->toInt(-1)))
            choice.values[entry.key()] = entry->toInt();
    }
    Texts explanation{describeWinner(winner)};
    if (winner.isEmpty())
        explanation = {Text::tr("The defaults for this kind of device; not tuned yet."), m_damage};

    QStringList fixed;
    for (const auto& [name, value] : overrides) {
        const QString setting = QString("%1=%2").arg(printable(name, 40)).arg(value);
        if (offers(choice.space, name, value)) {
            choice.values[name] = value;
            fixed << setting;
        } else {
            explanation.push_back(Text::tr("Your %1 is ignored, because this device does not offer it.").arg(setting));
        }
    }
    if (!fixed.isEmpty())
        explanation.push_back(Text::tr("You chose %1.").arg(fixed.join(", ")));
    choice.explanation = Text::sentences(explanation);
    choice.values = withDefaults(choice.values, choice.space);
    return choice;
}

} // namespace headframe
