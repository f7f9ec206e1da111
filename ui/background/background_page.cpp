#include "ui/background/background_page.h"

#include <QDialog>

namespace headframe {

BackgroundPage::BackgroundPage(AppModel& model, std::shared_ptr<LoginItem> login)
    : Page(model), m_login(std::move(login)), m_form(new BackgroundForm(BackgroundForm::Extent::Everything)) {
    QVBoxLayout* column = makeScrollingColumn(this);
    column->addWidget(m_form);
    column->addStretch(1);
    connect(m_form, &BackgroundForm::edited, this, [&model](const BackgroundSettings& background) {
        model.edit([&](Settings& settings) { settings.background = background; });
    });
    connect(m_form, &BackgroundForm::loginClicked, m_login.get(), &LoginItem::setOn);
    connect(m_login.get(), &LoginItem::changed, this, &BackgroundPage::refresh);
}

void BackgroundPage::refresh() {
    m_form->showSettings(model().settings().background, model().snapshot());
    m_form->showLogin(m_login->isOn(), m_login->problem());
}

void BackgroundPage::showEvent(QShowEvent* event) {
    m_login->reload();
    Page::showEvent(event);
}

BackgroundStep::BackgroundStep(AppModel& model, Settings& draft, std::shared_ptr<LoginItem> login)
    : WizardStep(model, draft, tr("Background"), tr("How may it run in the background?"),
                 tr("Closing the window while mining leaves an icon in the tray. The Background page also has a weekly "
                    "schedule and a list of programs.")),
      m_login(std::move(login)), m_form(new BackgroundForm(BackgroundForm::Extent::Essentials)) {
    column()->addWidget(m_form);
    connect(m_form, &BackgroundForm::edited, this, [this, &draft](const BackgroundSettings& background) {
        draft.background = background;
        refresh();
    });
    connect(m_form, &BackgroundForm::loginClicked, this, [this](bool on) {
        m_loginChoice = on;
        refresh();
    });
}

void BackgroundStep::enter() {
    connect(qobject_cast<QDialog*>(window()), &QDialog::accepted, this, &BackgroundStep::applyLogin,
            Qt::UniqueConnection);
}

void BackgroundStep::refresh() {
    m_form->showSettings(draft().background, model().snapshot());
    m_form->showLogin(m_loginChoice.value_or(m_login->isOn()), {});
}

void BackgroundStep::applyLogin() {
    if (m_loginChoice)
        m_login->setOn(*m_loginChoice);
}

} // namespace headframe
