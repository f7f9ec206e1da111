#include "ui/wizard/wizard_step.h"

namespace headframe {

WizardStep::WizardStep(AppModel& model, Settings& draft, QString name, const QString& title,
                       const QString& introduction)
    : Page(model), m_draft(draft), m_name(std::move(name)) {
    setAccessibleName(title);
    QVBoxLayout* outer = makeScrollingColumn(this, pageMargin);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(3);
    heading->addWidget((new Label(title, Tone::Plain, TextSize::Title))->filling());
    if (!introduction.isEmpty())
        heading->addWidget(Label::paragraph(introduction, Tone::Muted));
    m_column = new QVBoxLayout;
    outer->addLayout(heading);
    outer->addLayout(m_column);
    outer->addStretch(1);
}

void WizardStep::fillHeight() {
    auto* outer = static_cast<QVBoxLayout*>(m_column->parent());
    delete outer->takeAt(outer->count() - 1);
    outer->setStretchFactor(m_column, 1);
}

} // namespace headframe
