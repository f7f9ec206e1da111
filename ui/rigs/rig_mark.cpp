#include "ui/rigs/rig_mark.h"

#include "ui/look/icons.h"
#include "ui/rigs/rig_wording.h"
#include "ui/widgets/panel.h"
#include "ui/wording.h"

#include <QPainter>

namespace headframe {

RigMark::RigMark() : m_back(makeButton(tr("Back to this computer"), "backHome", this, [this] { emit backWanted(); })) {
    setObjectName("rigMark");
    QHBoxLayout* row = makeRow({nullptr, m_back});
    row->setContentsMargins(pageMargin, 4, pageMargin - 4, 4);
    setLayout(row);
    hide();
}

void RigMark::showMember(const FleetMember& member, bool isOwnPage) {
    setVisible(member.remote() != nullptr);
    if (!member.remote())
        return;
    m_name = member.name().translated();
    m_whereabouts = isOwnPage ? tr("The page below is this computer's.") : RigWording::whereabouts(member);
    m_isStale = !member.isLive() || !member.remote()->isCurrent();
    const QDateTime heardAt = member.heardAt().toLocalTime();
    const QString since =
        heardAt.date() == QDate::currentDate() ? heardAt.toString("HH:mm:ss") : Wording::moment(heardAt);
    //: The figures are up to date.
    m_freshness = !m_isStale          ? tr("Live")
                  : member.isLive()   ? tr("Loading")
                  : heardAt.isValid() ? tr("Out of date: figures from %1").arg(since)
                                      : tr("Not connected");
    const QString spoken = QStringList{m_name, m_whereabouts, m_freshness}.join(", ");
    if (spoken != accessibleName()) {
        setAccessibleName(spoken);
        update();
    }
}

void RigMark::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), toneColor(m_isStale ? Tone::Warning : Tone::Accent, palette()));
    const QColor ink = palette().base().color();
    paintGlyph(painter, m_isStale ? Glyph::Warning : Glyph::Rigs, QRectF(pageMargin + 8, height() / 2.0 - 10, 20, 20),
               ink);
    painter.setPen(ink);
    QRect room(QPoint(pageMargin + 46, 0), QPoint(m_back->x() - panelGap, height() - 1));
    const auto write = [&](const QString& text, QFont::Weight weight, Qt::AlignmentFlag side) {
        QFont weighted = font();
        weighted.setWeight(weight);
        painter.setFont(weighted);
        QRect taken;
        painter.drawText(room, static_cast<int>(Qt::AlignVCenter | side),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()), &taken);
        side == Qt::AlignLeft ? room.setLeft(taken.right() + panelGap) : room.setRight(taken.left() - panelGap);
    };
    write(m_name, QFont::Bold, Qt::AlignLeft);
    write(m_freshness, QFont::Bold, Qt::AlignRight);
    write(m_whereabouts, QFont::Normal, Qt::AlignLeft);
}

} // namespace headframe
