#pragma once

#include "core/types/utilities/bytes.h"

#include <algorithm>

namespace headframe {

/// A proof-of-work hash or a target's digits: 32 bytes, or up to 64.
class Hash {
public:
    static constexpr size_t kMostBytes = 64;

    Hash() = default;
    Hash(const Hash256& bytes) { std::ranges::copy(bytes, m_bytes.begin()); }
    /// Bytes beyond `kMostBytes` are left out.
    static Hash fromBytes(QByteArrayView bytes) {
        Hash hash;
        hash.m_size = std::min<size_t>(bytes.size(), kMostBytes);
        std::copy_n(bytes.begin(), hash.m_size, hash.m_bytes.begin());
        return hash;
    }

    size_t size() const { return m_size; }
    quint8* data() { return m_bytes.data(); }
    const quint8* data() const { return m_bytes.data(); }
    quint8* begin() { return data(); }
    const quint8* begin() const { return data(); }
    quint8* end() { return data() + m_size; }
    const quint8* end() const { return data() + m_size; }
    quint8& operator[](size_t index) { return m_bytes[index]; }
    quint8 operator[](size_t index) const { return m_bytes[index]; }

    QByteArray toByteArray() const { return QByteArrayView(data(), std::ssize(*this)).toByteArray(); }
    Hash reversed() const {
        Hash hash = *this;
        std::ranges::reverse(hash);
        return hash;
    }

    auto operator<=>(const Hash&) const = default;

private:
    /// Zero beyond the size.
    std::array<quint8, kMostBytes> m_bytes{};
    size_t m_size = sizeof(Hash256);
};

} // namespace headframe
