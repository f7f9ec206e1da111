#include "core/alerts/alert_file.h"

#include "core/alerts/channels/destination.h"
#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/wire.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace headframe {
namespace {

constexpr int kMostMiners = 16;
constexpr qint64 kKeptSeconds = 24LL * 3600;

/// Too short to give a secret away.
QString recipientsOf(const AlertSettings& settings) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Channel channel : kAllChannels) {
        if (const auto destination = Destination::of(channel, settings); destination && channel != Channel::Heartbeat)
            hash.addData(destination->url.toEncoded() + ' ' + destination->recipient.toUtf8());
    }
    return QString::fromLatin1(hash.result().left(3).toHex());
}

} // namespace

QString AlertFile::claimPath() {
    for (int number = 1; m_path.isEmpty() && number <= kMostMiners && QDir().mkpath(m_folder); ++number) {
        const QString name = m_folder + (number == 1 ? "/alerts" : QString("/alerts-%1").arg(number));
        m_lock.emplace(name + ".lock").setStaleLockTime(0);
        if (m_lock->tryLock(0))
            m_path = name + ".json";
    }
    return m_path;
}

AlertFile::Contents AlertFile::load(const AlertSettings& settings) {
    const Result<JsonFile> file = JsonFile::read(claimPath());
    if (!file)
        return {};
    const QJsonObject& json = file->object;
    const auto contents = fromWire<Contents>(json);
    if (json["recipients"] != recipientsOf(settings) ||
        fromWire<QDateTime>(json["saved"]).secsTo(QDateTime::currentDateTime()) > kKeptSeconds)
        return {.rules = {.expectedGpus = contents.rules.expectedGpus}};
    return contents;
}

void AlertFile::save(const Contents& contents, const AlertSettings& settings) {
    QJsonObject json = toWire(contents).toObject();
    json["recipients"] = recipientsOf(settings);
    const QDateTime now = QDateTime::currentDateTime();
    if (std::exchange(m_saved, json) == json && m_savedAt.secsTo(now) < kKeptSeconds / 24)
        return;
    m_savedAt = now;
    json["saved"] = toWire(now);
    m_disk.write([this, json] {
        const QString path = claimPath();
        return path.isEmpty() ? Result<>() : writeWholeFile(path, {QJsonDocument(json).toJson()}, Readers::OwnerOnly);
    });
}

} // namespace headframe
