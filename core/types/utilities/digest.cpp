#include "core/types/utilities/digest.h"

#include <QCryptographicHash>

namespace headframe {

Hash256 sha256d(QByteArrayView bytes) {
    constexpr auto sha256 = QCryptographicHash::Sha256;
    return toHash(QCryptographicHash::hash(QCryptographicHash::hash(bytes, sha256), sha256));
}

} // namespace headframe
