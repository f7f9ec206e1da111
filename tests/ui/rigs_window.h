#pragma once

#include "tests/ui/rig.h"
#include "ui/rigs/rig_table.h"

#include <QTest>

#define EVENTUALLY(condition) QVERIFY2(QTest::qWaitFor([&] { return condition; }, 240'000), #condition)

namespace headframe::test {

/// The real window, on its Rigs page.
struct RigsWindow : Rig {
    explicit RigsWindow(const Paths& paths) : Rig(paths) {
        window.resize(1366, 768);
        window.showPage("rigs");
    }

    void add(const QString& host, const QString& name = {}) const {
        type("rigHost", host);
        type("rigName", name);
        click("addRig");
    }
    QTreeWidgetItem* row(const QString& name) const {
        auto* table = find<RigTable>("rigList");
        table->refresh();
        return table->findItems(name, Qt::MatchExactly).value(0);
    }
    QString cell(const QString& name, RigTable::Column column) const {
        return row(name) ? row(name)->text(column) : QString();
    }
    void select(const QStringList& names) {
        window.showPage("rigs");
        find<RigTable>("rigList")->clearSelection();
        for (const QString& name : names)
            row(name)->setSelected(true);
    }
    void turnTo(const QString& name) {
        select({name});
        click("showRig");
    }
    QString mark() const { return shows("rigMark") ? find("rigMark")->accessibleName() : QString(); }

    /// With HEADFRAME_SCREENSHOTS naming a folder, it saves a picture there in each theme.
    void picture(const QString& name, QWidget* subject = nullptr) {
        const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        for (const bool dark : {true, false}) {
            window.setDesktopDark(dark);
            QTest::qWait(1200);
            QVERIFY((subject ? subject : &window)
                        ->grab()
                        .save(QString("%1/rigs-%2-%3.png").arg(folder, name, dark ? "dark" : "light")));
        }
    }
};

} // namespace headframe::test
