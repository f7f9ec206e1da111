#include "ui/help/manual_view.h"

#include "ui/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace headframe {
namespace {

constexpr int kMargin = 18;

/// Qt's Markdown is cramped, and its code does not wrap.
void giveRoom(QTextDocument& document, const QPalette& palette) {
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : kMargin);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setNonBreakableLines(false);
            format.setBackground(palette.window());
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette.mid());
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    document.setDocumentMargin(kMargin);
    whole.endEditBlock();
}

} // namespace

ManualView::ManualView(const Manual& manual) : m_manual(manual) {
    setObjectName("manual");
    setAccessibleName(tr("Manual"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

void ManualView::follow(const QUrl& link) {
    if (link.scheme() == "https")
        QDesktopServices::openUrl(link);
    else if (const QUrl target = m_url.resolved(link); m_manual.holds(target))
        open(target);
}

void ManualView::open(const QUrl& url) {
    if (!m_url.isEmpty() && url != m_url)
        m_trail.append({m_url, verticalScrollBar()->value()});
    load(url);
    scrollToAnchor(url.fragment());
}

void ManualView::backward() {
    if (!canGoBack())
        return;
    const Place place = m_trail.takeLast();
    load(place.url);
    verticalScrollBar()->setValue(place.scroll);
}

void ManualView::load(const QUrl& url) {
    m_url = url;
    setExtraSelections({});
    clear();
    if (!m_manual.read(url, *document()))
        setPlainText(tr("This page of the manual is not installed. Install Headframe again to get it."));
    giveRoom(*document(), palette());
    moveCursor(QTextCursor::Start);
    // Qt lays out a long page bit by bit, and could not scroll to its end yet.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    emit pageChanged();
}

void ManualView::markWords(const QString& words) {
    QTextCharFormat mark;
    mark.setBackground(blend(palette().base().color(), toneColor(Tone::Warning, palette()), 0.3F));
    QList<ExtraSelection> marks;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            marks.append({found, mark});
    }
    setExtraSelections(marks);
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name) {
    const QUrl file = m_url.resolved(name);
    QImage picture = m_manual.holds(file) ? QImage(file.toLocalFile()) : QImage();
    // Without an answer, Qt would look for the file itself, even on another computer.
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    const int room = std::max(width() - 2 * kMargin - verticalScrollBar()->sizeHint().width(), 200);
    return picture.width() > room ? picture.scaledToWidth(room, Qt::SmoothTransformation) : picture;
}

} // namespace headframe
