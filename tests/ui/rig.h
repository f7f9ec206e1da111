#pragma once

#include "core/engine/engine.h"
#include "core/service/local_miner.h"
#include "ui/main_window.h"

#include <QLocale>
#include <QTemporaryDir>

class QComboBox;

namespace headframe::test {

/// A throwaway folder for the window's files.
struct Home {
    QTemporaryDir folder;
    Paths paths() const;
};

/// If HEADFRAME_SCREENSHOTS names a folder for it.
void savePicture(QWidget& window, const QString& name);

/// Sizes the window for a screen of 1366 by 768 with a title bar and a task bar, saves its picture, and tells whether
/// nothing has to scroll.
bool fitsALaptop(QWidget& window, const QString& name);

/// Gives a test the column `language`, with a row for each that is shipped, and one in which all texts are longer.
void addLanguageRows();

/// The language of the test's present row, and its region's numbers, hold while this lasts.
class RowLanguage {
public:
    RowLanguage();
    ~RowLanguage();
    Q_DISABLE_COPY_MOVE(RowLanguage)

private:
    QLocale m_locale;
};

/// The real window on a home's files, shown. It has the real engine, or else shows the snapshots that it is given.
struct Rig {
    enum class Kind { MadeUp, RealEngine };
    explicit Rig(const Paths& paths, Kind kind = Kind::MadeUp);

    /// The one that shows, if there is one. Throws when there is none at all.
    template <class T = QWidget>
    T* find(const QString& name, const QWidget* parent = nullptr) const {
        const QList<T*> found = (parent ? parent : &window)->findChildren<T*>(name);
        if (found.isEmpty())
            throw std::logic_error("No widget is named " + name.toStdString());
        const auto shown = std::ranges::find_if(found, &QWidget::isVisible);
        return shown == found.end() ? found.first() : *shown;
    }
    /// Of a label, line edit, button or banner. Empty while it is hidden.
    QString text(const QString& name, const QWidget* parent = nullptr) const;
    bool shows(const QString& name) const;
    /// Presses Next in the guided set-up until its last step.
    void walkToSummary() const;
    void click(const QString& name, const QWidget* parent = nullptr) const;
    /// Replaces the text by typing, and leaves the field.
    void type(const QString& name, const QString& text) const;
    /// Picks the first item that contains `text`.
    void choose(const QString& name, const QString& text) const;
    /// Of the coin step's table, once the miner has filled it: the row's cells joined, or empty if it has no such row.
    QString coinRow(const QString& id) const;
    void chooseCoin(const QString& id) const;
    void showTab(const QString& tabs, const QString& title) const;
    /// Pastes into the import dialog, and waits until it shows the pools.
    void pasteImport(const QString& text) const;
    /// Enters the path in the file dialog that is open, and confirms.
    void chooseFile(const QString& path) const;

    std::unique_ptr<Engine> engine;
    LocalMiner miner;
    AppModel model;
    MainWindow window;
};

} // namespace headframe::test
