#include "ui/doctor/doctor_page.h"

#include "ui/doctor/finding_list.h"

namespace headframe {

DoctorPage::DoctorPage(AppModel& model)
    : Page(model), m_verdict(new Label({}, Tone::Plain, TextSize::Heading)), m_findings(new FindingList) {
    m_verdict->setObjectName("verdict");
    auto* summary = new Panel;
    m_copyReport = makeButton(tr("Copy report"), "copyReport", this, [this, &model] {
        model.miner().ask(request::BugReport(), this, [this](const Result<QString>& report) {
            copyToClipboard(report ? *report : report.error().message.translated(), m_copyReport);
        });
    });
    m_copyReport->setToolTip(tr("For a bug report. It holds no wallet, password or user name."));
    QHBoxLayout* heading =
        makeRow({m_verdict->filling(), makeButton(tr("Check again"), "checkAgain", this, [&model] { model.rescan(); }),
                 m_copyReport});
    heading->setStretch(0, 1);
    summary->column()->addLayout(heading);
    summary->column()->addWidget(Label::paragraph(
        tr("The doctor reads drivers, devices and system settings at every start. It changes nothing on this computer: "
           "commands are for you to copy and run."),
        Tone::Muted));

    QVBoxLayout* column = makeScrollingColumn(this);
    column->addWidget(summary);
    column->addWidget(m_findings);
    column->addStretch(1);
}

void DoctorPage::refresh() {
    const Snapshot& snapshot = model().snapshot();
    const auto count = [&](Severity severity) {
        return std::ranges::count(snapshot.findings, severity, &Finding::severity);
    };
    const auto problems = count(Severity::Problem);
    const auto warnings = count(Severity::Warning);
    m_verdict->setText(model().isLookingForDevices() ? tr("Looking for devices…")
                       : problems + warnings == 0    ? tr("Nothing needs your attention")
                                                     : tr("Problems: %1 · Warnings: %2").arg(problems).arg(warnings));
    m_verdict->setTone(!model().isLookingForDevices() && problems + warnings == 0 ? Tone::Good : Tone::Plain);
    m_copyReport->setEnabled(snapshot.devicesKnown);
    m_findings->refresh(snapshot);
}

} // namespace headframe
