#pragma once

#include "ui/look/icons.h"

#include <QWidget>

class QListWidget;

namespace headframe {

/// The name of the product and the list of pages, with their shortcuts, and Help. The last page is Settings.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar();

    void insertPage(int row, const QString& title, Glyph glyph);
    void setCurrentRow(int row);
    /// A count beside the page's title. Zero shows nothing.
    void setCount(int row, int count);

signals:
    void currentRowChanged(int row);
    void helpWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addShortcuts();

    QListWidget* m_list;
};

} // namespace headframe
