#pragma once

#include <QCoreApplication>
#include <QUrl>

class QTextDocument;

namespace headframe {

/// The installed manual: a README, and Markdown pages in `docs/` beside it.
class Manual {
public:
    struct Hit {
        /// The page, with the section's anchor.
        QUrl url;
        QString heading;
        QString excerpt;
    };

    /// Beside the program, under the prefix that it is installed in, or in the sources that it was built from.
    explicit Manual(const QString& programFolder = QCoreApplication::applicationDirPath());

    bool isInstalled() const { return !m_folder.isEmpty(); }
    QUrl contents() const;
    /// Of a page in `docs/`, such as `pools`.
    QUrl page(const QString& name) const;
    /// Whether it is a file of the manual. Nothing else is ever read.
    bool holds(const QUrl& url) const;
    /// Gives each heading the anchor that it has on GitHub. False if there is no such page.
    bool read(const QUrl& url, QTextDocument& document) const;
    /// The sections that have all the words, the likeliest first.
    QList<Hit> search(const QString& words);

private:
    struct Section {
        QUrl url;
        QString pageTitle;
        QString heading;
        QString text;
    };

    void readSections();

    QString m_folder;
    QList<Section> m_sections;
};

} // namespace headframe
