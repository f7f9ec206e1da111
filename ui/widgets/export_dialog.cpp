#include "ui/widgets/export_dialog.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace headframe {

void askForExportFile(QWidget* parent, const QString& name, std::function<void(const QString& path)> chosen) {
    const QString suffix = QFileInfo(name).suffix();
    const QString filter = suffix == "png" ? QCoreApplication::translate("Export", "PNG pictures (*.png)")
                                           : QCoreApplication::translate("Export", "CSV tables (*.csv)");
    auto* dialog =
        new QFileDialog(parent, QCoreApplication::translate("Export", "Export"), QDir::home().filePath(name), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace headframe
