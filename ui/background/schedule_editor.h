#pragma once

#include "core/settings/background_settings.h"

#include <QWidget>

class QCheckBox;
class QTimeEdit;
class QVBoxLayout;

namespace headframe {

/// The hours of the week in which to mine, one row for each set of days.
class ScheduleEditor : public QWidget {
    Q_OBJECT

public:
    /// `makeExtra` gives the row of that number another input.
    explicit ScheduleEditor(std::function<QWidget*(size_t)> makeExtra = {});
    void showSchedule(const std::vector<MiningHours>& schedule);

signals:
    /// `edited` follows.
    void removed(size_t index);
    void edited(const std::vector<headframe::MiningHours>& schedule);

private:
    struct Row {
        QWidget* widget = nullptr;
        QList<QCheckBox*> days;
        QTimeEdit* from = nullptr;
        QTimeEdit* until = nullptr;
    };

    void addRow();
    void edit(const std::function<void(std::vector<MiningHours>&)>& change);
    void readRow(size_t index);

    std::function<QWidget*(size_t)> m_makeExtra;
    std::vector<MiningHours> m_schedule;
    std::vector<Row> m_rows;
    QVBoxLayout* m_column;
};

} // namespace headframe
