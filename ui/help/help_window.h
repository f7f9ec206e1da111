#pragma once

#include "ui/help/manual.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace headframe {

class ManualView;

/// The manual with a search, since many computers have nothing that opens Markdown.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    explicit HelpWindow(Manual manual = Manual());

    /// Comes to the front with a page of `docs/`, such as `pools`.
    void showPage(const QString& name);

private:
    void search();

    Manual m_manual;
    ManualView* m_view;
    QLineEdit* m_search;
    QListWidget* m_hits;
};

} // namespace headframe
