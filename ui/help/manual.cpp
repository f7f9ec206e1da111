#include "ui/help/manual.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <map>

namespace headframe {
namespace {

constexpr qint64 kLongestPage = 1 << 20;
constexpr qsizetype kMostHits = 50;

QString readText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.read(kLongestPage)) : QString();
}

/// The sources of the build tree that holds the folder, if it is in one.
QString sourcesOf(QDir folder) {
    static const QRegularExpression home("\nCMAKE_HOME_DIRECTORY:INTERNAL=(.+)");
    for (int level = 0; level < 2 && !folder.exists("CMakeCache.txt"); ++level)
        folder.cdUp();
    return home.match(readText(folder.filePath("CMakeCache.txt"))).captured(1);
}

void addAnchors(QTextDocument& document) {
    static const QRegularExpression punctuation(R"([^\p{L}\p{N}_ -])");
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString name = block.text().toLower().remove(punctuation).replace(u' ', u'-');
        const int earlier = uses[name]++;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({earlier == 0 ? name : name + u'-' + QString::number(earlier)});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

QString excerptOf(const QString& text, const QString& word) {
    const qsizetype early = text.indexOf(word, 0, Qt::CaseInsensitive) - 20;
    const qsizetype start = early > 0 ? text.lastIndexOf(u' ', early) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start, 120).simplified();
}

} // namespace

Manual::Manual(const QString& programFolder) {
    const auto take = [this](const QString& folder) {
        if (!folder.isEmpty() && QFileInfo::exists(folder + "/docs/getting-started.md"))
            m_folder = QFileInfo(folder).canonicalFilePath();
        return isInstalled();
    };
    if (!take(programFolder) && !take(programFolder + "/../share/doc/headframe-cli"))
        take(sourcesOf(programFolder));
}

QUrl Manual::contents() const {
    return QUrl::fromLocalFile(m_folder + "/README.md");
}

QUrl Manual::page(const QString& name) const {
    return QUrl::fromLocalFile(m_folder + "/docs/" + name + ".md");
}

bool Manual::holds(const QUrl& url) const {
    const QString path = QDir::cleanPath(url.toLocalFile());
    return isInstalled() && path.startsWith(m_folder + u'/') && QFileInfo(path).isFile();
}

bool Manual::read(const QUrl& url, QTextDocument& document) const {
    if (!holds(url))
        return false;
    const QString text = readText(url.toLocalFile());
    if (!url.path().endsWith(".md")) {
        document.setPlainText(text);
        return true;
    }
    document.setMarkdown(text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    addAnchors(document);
    return true;
}

void Manual::readSections() {
    QList<QUrl> pages{contents()};
    for (const QFileInfo& file : QDir(m_folder + "/docs").entryInfoList({"*.md"}, QDir::Files, QDir::Name))
        pages << QUrl::fromLocalFile(file.filePath());
    for (QUrl& url : pages) {
        QTextDocument document;
        if (!read(url, document))
            continue;
        const QString title = document.begin().text();
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0 && block != document.begin()) {
                m_sections.last().text += block.text() + u' ';
                continue;
            }
            url.setFragment(QTextCursor(block).charFormat().anchorNames().value(0));
            m_sections.append({url, title, block.text(), {}});
        }
    }
}

QList<Manual::Hit> Manual::search(const QString& words) {
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty())
        return {};
    if (m_sections.isEmpty())
        readSections();
    std::multimap<qsizetype, Hit, std::greater<>> ranked;
    for (const Section& section : std::as_const(m_sections)) {
        const auto weightOf = [&](const QString& word) {
            return 10 * section.heading.count(word, Qt::CaseInsensitive) +
                   section.text.count(word, Qt::CaseInsensitive);
        };
        QList<qsizetype> weights;
        std::ranges::transform(wanted, std::back_inserter(weights), weightOf);
        const QString heading =
            section.heading == section.pageTitle ? section.heading : section.pageTitle + " › " + section.heading;
        if (const qsizetype weight = std::ranges::min(weights); weight > 0)
            ranked.emplace(weight, Hit{section.url, heading, excerptOf(section.text, wanted.first())});
    }
    QList<Hit> hits;
    for (const auto& [weight, hit] : ranked)
        hits << hit;
    return hits.mid(0, kMostHits);
}

} // namespace headframe
