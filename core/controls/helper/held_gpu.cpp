#include "core/controls/helper/held_gpu.h"

#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"

#include <QFile>
#include <QJsonDocument>

namespace headframe {

HeldGpu::HeldGpu(GpuControls gpu, QString recordPath)
    : m_gpu(std::move(gpu)), m_recordPath(std::move(recordPath)), m_lock(m_recordPath + ".lock") {
    // It is stale only when its holder is dead, however long that has been mining.
    m_lock.setStaleLockTime(0);
}

QString HeldGpu::recordPath(const QString& recordFolder, const QString& pciAddress) {
    return recordFolder + u'/' + QString(pciAddress).replace(u':', u'-') + ".json";
}

Result<std::unique_ptr<HeldGpu>> HeldGpu::take(const GpuControls& gpu, const QString& recordFolder,
                                               std::chrono::milliseconds patience) {
    std::unique_ptr<HeldGpu> held(new HeldGpu(gpu, recordPath(recordFolder, gpu.pciAddress)));
    if (!held->m_lock.tryLock(patience)) {
        if (held->m_lock.error() == QLockFile::LockFailedError)
            return nullptr;
        return fail(Text::tr("Cannot write in %1, so the old limits could not be recorded.").arg(recordFolder));
    }
    return held->readRecord().map([&] { return std::move(held); });
}

Result<> HeldGpu::readRecord() {
    if (!QFile::exists(m_recordPath))
        return {};
    const Result<JsonFile> record = JsonFile::read(m_recordPath);
    if (!record)
        return fail(Text::sentences({Text::tr("The record of the old limits is damaged."), record.error().message}));
    if (record->object["identity"] != m_gpu.identity)
        return writeRecord({});
    m_old = record->object["old"].toObject();
    return {};
}

Result<> HeldGpu::writeRecord(const QJsonObject& old) {
    if (!old.isEmpty()) {
        const QJsonDocument record(QJsonObject{{"identity", m_gpu.identity}, {"old", old}});
        if (const Result<> written = writeWholeFile(m_recordPath, record.toJson()); !written)
            return written;
    } else if (!QFile::remove(m_recordPath)) {
        return fail(Text::tr("Cannot remove %1.").arg(m_recordPath));
    }
    m_old = old;
    return {};
}

Result<> HeldGpu::apply(const PowerLimits& limits) {
    const Result<> changed = changeAll(limits);
    if (changed || limits.isEmpty())
        m_inForce = limits;
    else if (!changeAll(m_inForce))
        m_inForce = {};
    return changed;
}

Result<> HeldGpu::changeAll(const PowerLimits& limits) {
    // Both are tried, so that one which cannot be restored does not keep the other.
    const Result<> power =
        change("power", m_gpu.power, m_gpu.powerInPercent ? limits.percent : m_gpu.ranges().wattsOf(limits));
    const Result<> core = change("core", m_gpu.core, limits.coreMegahertz);
    return power ? core : power;
}

Result<> HeldGpu::change(const QString& name, const Result<Control>& control, std::optional<int> value) {
    if (!value && !m_old.contains(name))
        return {};
    if (!control)
        return tl::unexpected(control.error());
    QJsonObject old = m_old;
    if (!value)
        return control->restore(old.take(name).toString()).and_then([&] { return writeRecord(old); });
    if (m_old.contains(name))
        return control->set(*value);
    return control->save()
        .and_then([&](const QString& present) {
            old[name] = present;
            return writeRecord(old);
        })
        .and_then([&] { return control->set(*value); });
}

} // namespace headframe
