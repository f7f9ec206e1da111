#pragma once

#include "core/algorithms/registry.h"
#include "core/import/import.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

#include <QDialog>

class QPlainTextEdit;

namespace headframe {

/// Takes the pools from another miner's configuration or command line, and shows who would be paid before it does.
/// It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Registry& registry, QWidget* parent);

signals:
    /// It has an algorithm and at least one pool.
    void imported(const headframe::GroupSettings& group);

private:
    void askForFile();
    void readFile(const QString& path);
    void showResult(const Result<Import>& result);
    QStringList algorithmNames() const;

    const Registry& m_registry;
    GroupSettings m_group;
    /// Lets a file that was slow to read yield to whatever was pasted or opened after it.
    int m_resultsShown = 0;
    QPlainTextEdit* m_text;
    Banner* m_problems;
    Panel* m_preview;
    QComboBox* m_algorithm;
    Field* m_algorithmField;
    Label* m_pools;
    Label* m_leftOut;
    QPushButton* m_take;
};

} // namespace headframe
