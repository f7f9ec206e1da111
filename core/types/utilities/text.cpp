#include "core/types/utilities/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <optional>

namespace headframe {
namespace {

constexpr const char* kContext = "headframe::Text";
/// A text can come from another computer, and placeholders that repeat would multiply its length at every level.
constexpr qsizetype kLongest = 1 << 18;
constexpr int kDeepest = 16;

/// Chinese full stops bring their own space.
bool endsWithWidePunctuation(const QString& words) {
    return !words.isEmpty() && QStringView(u"。！？）：").contains(words.back());
}

QString withRegionalMarks(const QString& figure) {
    const QLocale locale;
    const bool groups = !locale.numberOptions().testFlag(QLocale::OmitGroupSeparator);
    QString marked;
    for (qsizetype i = 0; i < figure.size(); ++i) {
        const bool amongDigits = i > 0 && i + 1 < figure.size() && figure[i - 1].isDigit() && figure[i + 1].isDigit();
        if (amongDigits && figure[i] == u'.')
            marked += locale.decimalPoint();
        else if (!amongDigits || figure[i] != u',')
            marked += figure[i];
        else if (groups)
            marked += locale.groupSeparator();
    }
    return marked;
}

} // namespace

struct Text::Node {
    enum class Kind { Verbatim, Figure, Message, Joined };

    Kind kind = Kind::Verbatim;
    /// The words, the message's source, or the separator.
    QString words;
    Texts parts;
    QString singular;
    std::optional<qint64> count;
};

class Text::Writer {
public:
    static QString write(const Text& text, bool translates) {
        Writer writer(translates);
        writer.add(text);
        return writer.m_out;
    }

private:
    explicit Writer(bool translates) : m_translates(translates) {}

    void add(QStringView words) {
        m_out += words.left(std::max<qsizetype>(m_room, 0));
        m_room -= words.size();
    }

    void add(const Text& text) {
        if (--m_room < 0 || text.isEmpty())
            return;
        const Node& node = *text.m_node;
        switch (node.kind) {
        case Node::Kind::Verbatim:
            return add(QStringView(node.words));
        case Node::Kind::Figure:
            return add(QStringView(m_translates ? withRegionalMarks(node.words) : node.words));
        case Node::Kind::Message:
            return addMessage(node);
        case Node::Kind::Joined:
            for (const Text& part : node.parts) {
                if (&part != &node.parts.front() && !(node.words == u" " && endsWithWidePunctuation(m_out)))
                    add(QStringView(node.words));
                add(part);
            }
        }
    }

    QString patternOf(const Node& node) const {
        const QString& english = node.count == 1 ? node.singular : node.words;
        if (!m_translates)
            return english;
        const int count = node.count ? static_cast<int>(std::clamp<qint64>(*node.count, 0, INT_MAX)) : -1;
        const QString found = QCoreApplication::translate(kContext, node.words.toUtf8().constData(),
                                                          node.singular.toUtf8().constData(), count);
        // Without a translation Qt gives the plural, whatever the count.
        return node.count == 1 && found == QString(node.words).replace("%n", "1") ? english : found;
    }

    void addMessage(const Node& node) {
        const QString pattern = patternOf(node);
        QStringView rest = pattern;
        for (qsizetype at = 0; m_room > 0 && (at = rest.indexOf(u'%')) >= 0 && at + 1 < rest.size();) {
            const int number = rest[at + 1].digitValue();
            const bool isArgument = number >= 1 && number <= std::ssize(node.parts);
            const bool isCount = node.count && rest[at + 1] == u'n';
            add(rest.first(isArgument || isCount ? at : at + 1));
            if (isArgument)
                add(node.parts[number - 1]);
            else if (isCount)
                add(QStringView(QString::number(*node.count)));
            rest = rest.sliced(isArgument || isCount ? at + 2 : at + 1);
        }
        add(rest);
    }

    bool m_translates;
    qsizetype m_room = kLongest;
    QString m_out;
};

Text::Text(Node node) : m_node(std::make_shared<const Node>(std::move(node))) {}

Text Text::tr(const char* source) {
    return Text(Node{.kind = Node::Kind::Message, .words = QString::fromUtf8(source)});
}

Text Text::tr(const char* plural, const char* singular, qint64 count) {
    return Text(Node{.kind = Node::Kind::Message,
                     .words = QString::fromUtf8(plural),
                     .singular = QString::fromUtf8(singular),
                     .count = count});
}

Text Text::verbatim(QString words) {
    return words.isEmpty() ? Text() : Text(Node{.words = std::move(words)});
}

Text Text::figure(QString words) {
    return words.isEmpty() ? Text() : Text(Node{.kind = Node::Kind::Figure, .words = std::move(words)});
}

Text Text::join(const Texts& parts, const QString& separator) {
    Texts present = parts;
    std::erase_if(present, [](const Text& part) { return part.isEmpty(); });
    if (present.size() < 2)
        return present.empty() ? Text() : present.front();
    return Text(Node{.kind = Node::Kind::Joined, .words = separator, .parts = std::move(present)});
}

Text Text::sentences(const Texts& parts) {
    return join(parts, " ");
}

Text Text::withArguments(const Texts& arguments) const {
    if (isEmpty() || m_node->kind != Node::Kind::Message)
        return *this;
    Node node = *m_node;
    node.parts.insert(node.parts.end(), arguments.begin(), arguments.end());
    return Text(std::move(node));
}

QString Text::english() const {
    return Writer::write(*this, false);
}

QString Text::translated() const {
    return Writer::write(*this, true);
}

Text Text::mapVerbatim(const std::function<QString(const QString&)>& change) const {
    if (isEmpty())
        return {};
    if (m_node->kind == Node::Kind::Verbatim)
        return verbatim(change(m_node->words));
    if (m_node->kind == Node::Kind::Figure)
        return figure(change(m_node->words));
    Node node = *m_node;
    for (Text& part : node.parts)
        part = part.mapVerbatim(change);
    return Text(std::move(node));
}

QJsonValue Text::toJson() const {
    if (isEmpty() || m_node->kind == Node::Kind::Verbatim)
        return isEmpty() ? QString() : m_node->words;
    if (m_node->kind == Node::Kind::Figure)
        return QJsonObject{{"figure", m_node->words}};
    QJsonObject json{{m_node->kind == Node::Kind::Message ? "text" : "separator", m_node->words}};
    QJsonArray parts;
    for (const Text& part : m_node->parts)
        parts << part.toJson();
    if (!parts.isEmpty())
        json.insert("parts", parts);
    if (m_node->count) {
        json.insert("singular", m_node->singular);
        json.insert("count", *m_node->count);
    }
    return json;
}

Text Text::fromJson(const QJsonValue& json) {
    return fromJson(json, 0);
}

Text Text::fromJson(const QJsonValue& json, int depth) {
    if (!json.isObject() || depth == kDeepest)
        return verbatim(json.toString());
    const QJsonObject object = json.toObject();
    if (object.contains("figure"))
        return figure(object["figure"].toString());
    Texts parts;
    for (const QJsonValue part : object["parts"].toArray())
        parts.push_back(fromJson(part, depth + 1));
    const QString source = object["text"].toString();
    if (source.isEmpty())
        return join(parts, object["separator"].toString());
    return Text(Node{.kind = Node::Kind::Message,
                     .words = source,
                     .parts = std::move(parts),
                     .singular = object["singular"].toString(source),
                     .count = object.contains("count") ? std::optional(object["count"].toInteger()) : std::nullopt});
}

QStringList english(std::span<const Text> texts) {
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), &Text::english);
    return all;
}

QStringList translated(std::span<const Text> texts) {
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), &Text::translated);
    return all;
}

} // namespace headframe
