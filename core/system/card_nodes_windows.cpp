#include "core/system/card_nodes.h"

namespace headframe {

QStringList listCardNodes(const QString& /*root*/) {
    return {};
}

} // namespace headframe
