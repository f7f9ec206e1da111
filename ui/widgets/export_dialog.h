#pragma once

#include <QWidget>

#include <functional>

namespace headframe {

/// Asks where to save a file like `name`, which ends in `.csv` or `.png`.
void askForExportFile(QWidget* parent, const QString& name, std::function<void(const QString& path)> chosen);

} // namespace headframe
