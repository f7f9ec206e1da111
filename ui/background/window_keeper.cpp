#include "ui/background/window_keeper.h"

#include "core/language/language.h"

#include <QApplication>

namespace headframe {

WindowKeeper::WindowKeeper(AppModel& model, QStringList loginCommand)
    : m_model(model), m_loginCommand(std::move(loginCommand)), m_language(model.settings().language) {
    build();
    // Queued, because the widget that made the change is among those that go.
    for (const auto signal : {&AppModel::settingsChanged, &AppModel::snapshotChanged})
        connect(&model, signal, this, &WindowKeeper::followLanguage, Qt::QueuedConnection);
}

void WindowKeeper::build() {
    m_window.emplace(m_model);
    m_background.emplace(*m_window, m_model, m_loginCommand);
    connect(&*m_background, &Background::quitWanted, this, &WindowKeeper::quitWanted);
    if (m_isDesktopDark)
        m_window->setDesktopDark(m_isDesktopDark);
    if (m_looksForNeighbours)
        m_window->fleet().lookForNeighbours();
}

void WindowKeeper::setDesktopDark(std::optional<bool> dark) {
    m_isDesktopDark = dark;
    m_window->setDesktopDark(dark);
}

void WindowKeeper::lookForNeighbours() {
    m_looksForNeighbours = true;
    m_window->fleet().lookForNeighbours();
}

SetupWizard* WindowKeeper::openWizard() const {
    const QList<SetupWizard*> wizards = m_window->findChildren<SetupWizard*>();
    const auto open = std::ranges::find_if(wizards, &QWidget::isVisible);
    return open == wizards.end() ? nullptr : *open;
}

bool WindowKeeper::wouldLoseInput() const {
    const auto holdsInput = [](const QDialog* dialog) {
        const auto* wizard = qobject_cast<const SetupWizard*>(dialog);
        return dialog->isVisible() && !(wizard && wizard->canBeReopened());
    };
    return m_window->hasUnappliedEdits() || QApplication::activePopupWidget() ||
           std::ranges::any_of(m_window->findChildren<QDialog*>(), holdsInput);
}

void WindowKeeper::followLanguage() {
    if (m_language == m_model.settings().language || wouldLoseInput())
        return;
    m_language = m_model.settings().language;
    const QByteArray geometry = m_window->saveGeometry();
    const QString page = m_window->pageName();
    const bool wasInTray = !m_window->isVisible();
    const std::optional<Settings> draft = openWizard() ? std::optional(*openWizard()->choices()) : std::nullopt;
    m_background.reset();
    m_window.reset();

    useLanguage(m_language);
    build();
    m_window->restoreGeometry(geometry);
    m_window->showPage(page);
    m_background->appear(wasInTray);
    const QWidget* front = draft ? static_cast<QWidget*>(m_window->resumeWizard(*draft)) : &*m_window;
    if (auto* choice = front->findChild<QWidget*>("language"))
        choice->setFocus();
}

} // namespace headframe
