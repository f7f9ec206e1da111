#include "ui/help/help_window.h"

#include "ui/help/manual_view.h"
#include "ui/look/icons.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

#include <QListWidget>
#include <QScreen>
#include <QShortcut>

namespace headframe {

HelpWindow::HelpWindow(Manual manual)
    : m_manual(std::move(manual)), m_view(new ManualView(m_manual)),
      m_search(makeSearchBox(tr("Search the manual, which is in English"), "manualSearch")), m_hits(new QListWidget) {
    setObjectName("helpWindow");
    setWindowTitle(tr("Headframe's manual"));
    setWindowIcon(applicationIcon());
    m_search->setMaxLength(200);
    m_hits->setObjectName("manualHits");
    m_hits->setAccessibleName(tr("Search results"));
    m_hits->setFrameShape(QFrame::NoFrame);
    m_hits->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hits->setFixedWidth(36 * fontMetrics().horizontalAdvance(u'x'));
    QPushButton* back = makeButton(tr("&Back"), "manualBack", this, [this] { m_view->backward(); });
    //: The manual's table of contents.
    QPushButton* contents =
        makeButton(tr("Contents"), "manualContents", this, [this] { m_view->open(m_manual.contents()); });

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeRow({back, contents, m_search}));
    column->addLayout(makeRow({m_hits, m_view}), 1);
    m_hits->hide();
    resize(QSize(1000, 760).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(m_view, &ManualView::pageChanged, this, [this, back] {
        back->setEnabled(m_view->canGoBack());
        m_view->markWords(m_search->text());
    });
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_hits->setCurrentRow(0);
        m_hits->setFocus();
    });
    connect(m_hits, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* hit = m_hits->selectedItems().value(0))
            m_view->open(hit->data(Qt::UserRole).toUrl());
    });
    new QShortcut(QKeySequence::Back, this, [this] { m_view->backward(); });
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
}

void HelpWindow::showPage(const QString& name) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_view->open(m_manual.page(name));
    m_view->setFocus();
}

void HelpWindow::search() {
    const QString words = m_search->text().trimmed();
    const QSignalBlocker quiet(m_hits);
    m_hits->clear();
    m_hits->setVisible(!words.isEmpty());
    for (const Manual::Hit& hit : m_manual.search(words)) {
        auto* item = new QListWidgetItem(hit.heading + u'\n' + hit.excerpt, m_hits);
        item->setData(Qt::UserRole, hit.url);
        item->setToolTip(plainToolTip(item->text()));
    }
    if (m_hits->count() == 0)
        (new QListWidgetItem(tr("Nothing was found."), m_hits))->setFlags(Qt::NoItemFlags);
    m_view->markWords(words);
}

} // namespace headframe
