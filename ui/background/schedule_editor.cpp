#include "ui/background/schedule_editor.h"

#include "ui/widgets/panel.h"
#include "ui/wording.h"

#include <QCheckBox>
#include <QTimeEdit>

namespace headframe {

ScheduleEditor::ScheduleEditor(std::function<QWidget*(size_t)> makeExtra)
    : m_makeExtra(std::move(makeExtra)), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    QPushButton* add = makeButton(tr("Add hours"), "addHours", this, [this] {
        edit([](std::vector<MiningHours>& schedule) { schedule.push_back({.from = {22, 0}, .until = {7, 0}}); });
    });
    m_column->addLayout(makeRow({add, nullptr}));
}

void ScheduleEditor::addRow() {
    const size_t index = m_rows.size();
    Row& row = m_rows.emplace_back(Row{new QWidget});
    QHBoxLayout* days = makeRow({});
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day) {
        auto* box = new QCheckBox(Wording::spoken().dayName(day, QLocale::ShortFormat));
        box->setObjectName(QString("day%1").arg(day));
        box->setAccessibleName(Wording::spoken().dayName(day));
        connect(box, &QCheckBox::clicked, this, [this, index] { readRow(index); });
        row.days << box;
        days->addWidget(box);
    }
    days->addStretch(1);
    const auto makeTime = [&](const char* name, const QString& spoken) {
        auto* time = new QTimeEdit;
        time->setObjectName(name);
        time->setAccessibleName(spoken);
        time->setDisplayFormat("HH:mm");
        time->setWrapping(true);
        // Or a half-typed time would pause the GPUs, and cost them their DAGs.
        time->setKeyboardTracking(false);
        connect(time, &QTimeEdit::timeChanged, this, [this, index] { readRow(index); });
        return time;
    };
    row.from = makeTime("from", tr("From"));
    row.until = makeTime("until", tr("Until"));
    QPushButton* remove = makeButton(tr("Remove"), "removeHours", this, [this, index] {
        edit([this, index](std::vector<MiningHours>& schedule) {
            schedule.erase(schedule.begin() + qsizetype(index));
            emit removed(index);
        });
    });

    auto* lines = new QVBoxLayout(row.widget);
    lines->setContentsMargins(0, 0, 0, 6);
    //: Between two times of day.
    QHBoxLayout* times = makeRow({row.from, new Label(tr("until")), row.until, remove, nullptr});
    if (m_makeExtra)
        times->insertWidget(times->indexOf(remove), m_makeExtra(index));
    lines->addLayout(times);
    lines->addLayout(days);
    m_column->insertWidget(static_cast<int>(index), row.widget);
}

void ScheduleEditor::showSchedule(const std::vector<MiningHours>& schedule) {
    if (schedule == m_schedule)
        return;
    m_schedule = schedule;
    while (m_rows.size() < schedule.size())
        addRow();
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.widget->setVisible(index < schedule.size());
        if (index >= schedule.size())
            continue;
        const MiningHours& hours = schedule[index];
        for (int day = 0; day < row.days.size(); ++day)
            row.days[day]->setChecked(std::ranges::count(hours.days, static_cast<Weekday>(day)) > 0);
        for (const auto& [field, time] : {std::pair{row.from, hours.from}, {row.until, hours.until}}) {
            const QSignalBlocker quiet(field);
            field->setTime(time);
        }
    }
}

void ScheduleEditor::readRow(size_t index) {
    if (index >= m_schedule.size())
        return;
    const Row& row = m_rows[index];
    MiningHours hours{{}, row.from->time(), row.until->time()};
    for (int day = 0; day < row.days.size(); ++day) {
        if (row.days[day]->isChecked())
            hours.days.push_back(static_cast<Weekday>(day));
    }
    m_schedule[index] = hours;
    emit edited(m_schedule);
}

void ScheduleEditor::edit(const std::function<void(std::vector<MiningHours>&)>& change) {
    std::vector<MiningHours> schedule = m_schedule;
    change(schedule);
    showSchedule(schedule);
    emit edited(schedule);
}

} // namespace headframe
