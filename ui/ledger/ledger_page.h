#pragma once

#include "core/service/parts/book_keeper_requests.h"
#include "ui/page.h"
#include "ui/widgets/panel.h"

#include <QDeadlineTimer>

class QComboBox;
class QTreeView;

namespace headframe {

class LedgerTable;

/// The ledger by day, month or year, for each profile or GPU, and its exports.
class LedgerPage : public Page {
    Q_OBJECT

public:
    enum class Export { Table, TaxReturn };

    explicit LedgerPage(AppModel& model);

    /// All of the chosen year, however much of it is shown.
    void exportTo(const QString& path, Export kind);

protected:
    void refresh() override;

private:
    LedgerQuery query() const;
    void startAfresh();
    /// Replaces the rows from `from` to `to`, either of which may be open.
    void load(QDate from, QDate to);
    void listYears();
    void fitColumns();

    QComboBox* m_period;
    QComboBox* m_detail;
    QComboBox* m_year;
    LedgerTable* m_table;
    QTreeView* m_view;
    Label* m_empty;
    Banner* m_failure;
    Banner* m_exportFailure;
    QPushButton* m_showEarlier;
    QDate m_earlier;
    /// The context of the questions under way. A new choice drops their answers.
    std::unique_ptr<QObject> m_asking;
    QDeadlineTimer m_nextLook;
};

} // namespace headframe
