#include "ui/widgets/export_dialog.h"

#include "core/types/utilities/text.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace headframe {

void askForExportFile(QWidget* parent, const QString& name, std::function<void(const QString& path)> chosen) {
    const QString suffix = QFileInfo(name).suffix();
    const QString filter =
        suffix == "png" ? Text::tr("PNG pictures (*.png)").translated() : Text::tr("CSV tables (*.csv)").translated();
    auto* dialog = new QFileDialog(parent, Text::tr("Export").translated(), QDir::home().filePath(name), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace headframe
