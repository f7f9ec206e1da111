// libFuzzer cannot see into Qt's JSON parser, so most of its changes would only break the syntax. Half of the time this
// changes one value of the input, or of one of its lines, and leaves the JSON valid.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

#include <algorithm>

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t mostBytes);

namespace {

class Mutator {
public:
    explicit Mutator(quint32 seed) : m_random(seed) {}

    /// Empty for what holds no JSON.
    QByteArray mutate(const QByteArray& input) {
        QByteArrayList lines = QJsonDocument::fromJson(input).isNull() ? input.split('\n') : QByteArrayList{input};
        QByteArray& line = lines[below(lines.size())];
        const QJsonDocument document = QJsonDocument::fromJson(line);
        if (!document.isObject())
            return {};
        m_root = document.object();
        line = QJsonDocument(changeWithin(m_root).toObject()).toJson(QJsonDocument::Compact);
        return lines.join('\n');
    }

private:
    qsizetype below(qsizetype bound) { return m_random.bounded(bound); }

    QJsonValue changeWithin(const QJsonValue& value) {
        if (QJsonArray array = value.toArray(); !array.isEmpty()) {
            const qsizetype at = below(array.size());
            if (const qsizetype lot = below(12); lot == 0)
                array.removeAt(at);
            else if (lot == 1)
                array.append(array[at]);
            else
                array[at] = change(array[at]);
            return array;
        }
        QJsonObject object = value.toObject();
        if (object.isEmpty())
            return replacement();
        const QString key = object.keys().at(below(object.size()));
        if (below(12) == 0)
            object.remove(key);
        else
            object[key] = change(object[key]);
        return object;
    }

    QJsonValue change(const QJsonValue& value) {
        if (below(value.isArray() || value.isObject() ? 10 : 3) == 0)
            return replacement();
        if (value.isString()) {
            QByteArray bytes = value.toString().toUtf8();
            const qsizetype size = bytes.size();
            bytes.resize(size + 64);
            return QString::fromUtf8(bytes.first(LLVMFuzzerMutate(bytes.data(), size, bytes.size())));
        }
        if (value.isDouble())
            return below(2) == 0 ? value.toDouble() + 1 : value.toDouble() * (m_random.bounded(1100.0) - 100) / 100;
        return value.isBool() ? !value.toBool() : changeWithin(value);
    }

    QJsonValue replacement() {
        static const QJsonArray edges =
            QJsonDocument::fromJson(R"([null, true, false, [], {}, [[]], [{}], 0, 1, -1, 0.5,
            255, 65536, 2147483647, -2147483648, 4294967295, 4294967296, 9007199254740993, 9223372036854775807,
            -9223372036854775808, 1e19, 1e30, 1e308, -1e308, 1e-30, 5e-324, "", "0", "-1", "nan", "inf", "0x", "%1%1%n",
            "\u0000", "\u001b[2J\n", "\ud800", "<b>\u202e"])")
                .array();
        if (below(4) > 0)
            return edges[below(edges.size())];
        // Another part of the same document.
        QJsonValue part = m_root;
        while (below(4) > 0 && !(part.toArray().isEmpty() && part.toObject().isEmpty())) {
            const QJsonObject object = part.toObject();
            part = part.isArray() ? part[below(part.toArray().size())] : object[object.keys().at(below(object.size()))];
        }
        return part;
    }

    QRandomGenerator m_random;
    QJsonObject m_root;
};

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t mostBytes, unsigned seed) {
    const QByteArray changed =
        seed % 2 == 0 ? Mutator(seed).mutate(QByteArray(data, static_cast<qsizetype>(size))) : QByteArray();
    if (changed.isEmpty() || static_cast<size_t>(changed.size()) > mostBytes)
        return LLVMFuzzerMutate(data, size, mostBytes);
    std::ranges::copy(changed, data);
    return changed.size();
}
