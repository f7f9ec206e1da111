#include "core/system/vendor_libraries.h"

namespace headframe {

QStringList nvmlLibraries() {
    return {"libnvidia-ml.so.1"};
}

QString adlLibrary() {
    return {};
}

} // namespace headframe
