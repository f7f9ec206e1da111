#include "ui/doctor/finding_list.h"

#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"
#include "ui/wording.h"

#include <QFontDatabase>

namespace headframe {

FindingList::FindingList(Extent extent) : m_extent(extent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
}

void FindingList::refresh(const Snapshot& snapshot) {
    if (m_findings == snapshot.findings)
        return;
    m_findings = snapshot.findings;
    clearLayout(layout());
    for (const Finding& finding : m_findings) {
        const auto device = std::ranges::find(snapshot.devices, finding.deviceId, [](auto& d) { return d.facts.id; });
        layout()->addWidget(
            makeCard(finding, device == snapshot.devices.end() ? "" : Wording::deviceName(device->facts)));
    }
}

QWidget* FindingList::makeCard(const Finding& finding, const QString& device) const {
    auto* card = new Panel;
    card->setObjectName(finding.rule);
    card->setAccessibleName(finding.title.translated());
    const QStringList severities{tr("Note"), tr("Warning"), tr("Problem")};
    QHBoxLayout* heading =
        makeRow({new Badge(severities.at(static_cast<int>(finding.severity)), Wording::tone(finding.severity))});
    heading->addWidget(Label::paragraph(finding.title.translated(), Tone::Plain, TextSize::Heading), 1);
    card->column()->addLayout(heading);

    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 11 * card->fontMetrics().horizontalAdvance(u'x'));
    const bool isBrief = m_extent == Extent::Brief;
    if (isBrief) {
        card->column()->setContentsMargins(12, 8, 12, 8);
        card->column()->setSpacing(4);
        card->setToolTip(plainToolTip(Text::sentences({finding.evidence, finding.cost}).translated()));
    }
    const std::array<std::pair<QString, QString>, 4> rows{
        {{tr("Device"), device},
         {tr("Evidence"), isBrief ? QString() : finding.evidence.translated()},
         //: What the owner loses through a fault.
         {tr("What it costs"), isBrief ? QString() : finding.cost.translated()},
         //: A noun: what to do about a fault.
         {tr("Fix"), finding.remedy.translated()}}};
    int row = 0;
    for (const auto& [caption, text] : rows) {
        if (text.isEmpty())
            continue;
        grid->addWidget(new Label(caption, Tone::Muted), row, 0, Qt::AlignTop);
        grid->addWidget(Label::paragraph(text), row++, 1);
    }
    if (!finding.command.isEmpty()) {
        auto* command = new QLineEdit(finding.command);
        command->setAccessibleName(tr("Command"));
        command->setReadOnly(true);
        command->setCursorPosition(0);
        QFont fixed = command->font();
        fixed.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        command->setFont(fixed);
        grid->addLayout(
            makeRow({command, makeCopyButton(tr("Copy"), "copyCommand", [text = finding.command] { return text; })}),
            row, 1);
    }
    card->column()->addLayout(grid);
    return card;
}

} // namespace headframe
