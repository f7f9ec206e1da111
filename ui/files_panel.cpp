#include "ui/files_panel.h"

#include "ui/widgets/switch.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace headframe {

FilesPanel::FilesPanel(AppModel& model)
    : Panel(tr("Control and files")), m_model(model), m_form(new Form), m_allow(new Switch) {
    column()->addWidget(m_form);
    m_allowField = m_form->add(tr("Other computers"), m_allow, "allowOtherComputers");
    m_allow->setEnabled(!model.isRemote());
    connect(m_allow, &Switch::clicked, this,
            [&model](bool on) { model.edit([on](Settings& settings) { settings.allowOtherComputers = on; }); });
    m_settingsField = addPath(tr("Settings in force"), &Paths::settingsFile, {});
    //: The folder of stored data.
    addPath(tr("Records"), &Paths::stateFolder, tr("History, tuning results and found blocks."));
    addPath(tr("Cache"), &Paths::cacheFolder, tr("Safe to delete. The next start is slower."));
    connect(&model.miner(), &Miner::stateChanged, this, &FilesPanel::refresh);
    connect(&model, &AppModel::settingsChanged, this, &FilesPanel::refresh);
    refresh();
}

Field* FilesPanel::addPath(const QString& label, QString Paths::* path, const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setReadOnly(true);
    edit->setPlaceholderText(tr("Not set"));
    m_paths.emplace_back(edit, path);
    Field* field = m_form->add(label, edit, "path", hint);
    if (!m_model.isRemote()) {
        field->addBeside(makeButton(tr("Open folder"), "openFolder", this, [this, path] {
            const QString shown = m_model.state().paths.*path;
            QDesktopServices::openUrl(
                QUrl::fromLocalFile(path == &Paths::settingsFile ? QFileInfo(shown).path() : shown));
        }));
    }
    return field;
}

void FilesPanel::refresh() {
    const MinerState& state = m_model.state();
    const bool hasWindow = state.face == Face::Window;
    m_allow->setChecked(!hasWindow || m_model.settings().allowOtherComputers);
    m_allowField->setHint(!m_model.isRemote() ? tr("Whoever logs in here as you over SSH may start, stop and edit "
                                                   "mining. Each change is shown. They can always look.")
                          : hasWindow         ? tr("Whether it takes changes over SSH is decided at its own window.")
                                              : tr("A miner without a window always takes changes over SSH."));
    m_settingsField->setHint(
        state.paths.settingsFile.isEmpty() ? tr("Changes last only until that miner ends.")
        : m_model.isRemote()
            ? tr("On %1.").arg(state.hostName)
            : tr("Shared with the command line. It holds your pool passwords, so only you can read it."));
    for (const auto& [edit, path] : std::as_const(m_paths)) {
        // A rig's paths are not in this computer's notation.
        const QString text = m_model.isRemote() ? state.paths.*path : QDir::toNativeSeparators(state.paths.*path);
        if (edit->text() != text)
            edit->setText(text);
    }
}

} // namespace headframe
