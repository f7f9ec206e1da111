#pragma once

#include "core/algorithms/registry.h"
#include "core/import/import.h"
#include "core/status/snapshot.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;

namespace headframe {

/// `applyGpuSettings` for the devices that the window shows.
QString applyGpuSettings(Settings& settings, const Import& import, const Snapshot& snapshot);

/// Takes the pools from another miner's configuration or command line, and shows who would be paid before it does.
/// It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Registry& registry, QWidget* parent);

signals:
    /// It has an algorithm and at least one pool.
    void imported(const headframe::Import& import);

private:
    void askForFile();
    /// The open file, or else the pasted text.
    void read(const QString& chosenAlgorithm);
    void showResult(const Result<Import>& result, bool ownerChose = false);
    void offerAlgorithms(const Import& import);
    QStringList algorithmNames() const;

    const Registry& m_registry;
    Import m_import;
    QString m_path;
    /// Lets what was slow to read yield to whatever was pasted or opened after it.
    int m_lastRequest = 0;
    /// Text is read by one thread at a time, however fast it is typed.
    bool m_readsText = false;
    /// The chosen algorithm of the request that waits for that thread.
    std::optional<QString> m_waitingChoice;
    QPlainTextEdit* m_text;
    Banner* m_problems;
    Panel* m_preview;
    QComboBox* m_algorithm;
    Field* m_algorithmField;
    Label* m_pools;
    QCheckBox* m_power;
    Label* m_leftOut;
    QPushButton* m_take;
};

} // namespace headframe
