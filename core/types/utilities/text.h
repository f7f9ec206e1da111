#pragma once

#include <QJsonValue>
#include <QString>

#include <concepts>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace headframe {

class Text;
using Texts = std::vector<Text>;

/// Words for a person that have no language yet. The core hands these around, and whoever shows one picks the
/// language. So a finding is German in the window and English in the JSON of the same process, and a rig's messages
/// appear in the language of the window that watches it. Cheap to copy, and safe to share between threads.
class Text {
public:
    Text() = default;

    /// A whole sentence or label in English, as a literal, for Qt's tools to collect. `%1` to `%9` are its arguments.
    static Text tr(const char* source);
    /// The same with a count, written `%n`. English uses `singular` for one; other languages have Qt's plural forms.
    static Text tr(const char* plural, const char* singular, qint64 count);
    /// What no language changes: names, paths, and words from a pool, a driver or the system.
    static Text verbatim(QString words);
    /// Numbers as English writes them, with any unit. Translated, they take the region's marks: a German would read
    /// `6,214 MiB` as about six.
    static Text figure(QString words);
    /// Both leave out parts that are empty.
    static Text join(const Texts& parts, const QString& separator);
    static Text sentences(const Texts& parts);

    /// Gives the next placeholders their values. Unlike `QString::arg`, it never reads a value for placeholders.
    template <class... Values>
    [[nodiscard]] Text arg(const Values&... values) const {
        return withArguments({toText(values)...});
    }
    [[nodiscard]] Text arg(std::integral auto number) const { return arg(QString::number(number)); }

    /// For JSON, metrics, files and reports for bug trackers.
    QString english() const;
    /// In the language of this process.
    QString translated() const;
    bool isEmpty() const { return !m_node; }
    /// With `change` applied to each verbatim part and figure, such as to blank a secret.
    [[nodiscard]] Text mapVerbatim(const std::function<QString(const QString&)>& change) const;

    /// A string if it is verbatim, and else an object with its English words and its arguments.
    QJsonValue toJson() const;
    static Text fromJson(const QJsonValue& json);

    /// Texts are equal if they read the same.
    bool operator==(const Text& other) const { return m_node == other.m_node || english() == other.english(); }

private:
    struct Node;
    class Writer;

    explicit Text(Node node);
    static Text toText(const Text& text) { return text; }
    static Text toText(const QString& words) { return verbatim(words); }
    static Text toText(const char* words) { return verbatim(QString::fromUtf8(words)); }
    static Text fromJson(const QJsonValue& json, int depth);
    Text withArguments(const Texts& arguments) const;

    std::shared_ptr<const Node> m_node;
};

QStringList english(std::span<const Text> texts);
QStringList translated(std::span<const Text> texts);

} // namespace headframe
