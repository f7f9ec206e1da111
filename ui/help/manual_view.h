#pragma once

#include "ui/help/manual.h"

#include <QTextBrowser>

namespace headframe {

/// One page of the manual, and the way back through those before it. A click on a web link opens the browser.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(const Manual& manual);

    void open(const QUrl& url);
    const QUrl& url() const { return m_url; }
    bool canGoBack() const { return !m_trail.isEmpty(); }
    void backward() override;
    /// Marks each place of the page that has one of them.
    void markWords(const QString& words);
    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void pageChanged();

private:
    struct Place {
        QUrl url;
        int scroll = 0;
    };

    void follow(const QUrl& link);
    void load(const QUrl& url);

    const Manual& m_manual;
    QUrl m_url;
    QList<Place> m_trail;
};

} // namespace headframe
