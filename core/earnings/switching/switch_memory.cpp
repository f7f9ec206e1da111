#include "core/earnings/switching/switch_memory.h"

#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/wire.h"

#include <QJsonDocument>

namespace headframe {

SwitchMemories loadSwitchMemories(const QString& path) {
    return fromWire<SwitchMemories>(JsonFile::read(path).value_or(JsonFile()).object);
}

Result<> saveSwitchMemories(const QString& path, const SwitchMemories& memories) {
    return whileLocked(path, [&] {
        SwitchMemories all = memories;
        all.merge(loadSwitchMemories(path));
        return writeWholeFile(path, QJsonDocument(toWire(all).toObject()).toJson());
    });
}

} // namespace headframe
