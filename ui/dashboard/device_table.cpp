#include "ui/dashboard/device_table.h"

#include "ui/dashboard/device_readings.h"
#include "ui/wording.h"

#include <QEvent>
#include <QHeaderView>
#include <QTreeWidget>

namespace headframe {
namespace {

enum Column { Name, Hashrate, FirstReading, State = FirstReading + int{DeviceReadings::Count} };

/// Beyond this many, the table scrolls and the plot stays in view.
constexpr int mostRows = 13;

} // namespace

DeviceTable::DeviceTable(AppModel& model) : m_model(model), m_table(new QTreeWidget) {
    m_table->setObjectName("deviceTable");
    m_table->setAccessibleName(tr("Devices"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setUniformRowHeights(true);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setIconSize({10, 10});
    m_table->setHeaderLabels(QStringList{tr("Device"), tr("Hashrate")} + DeviceReadings::captions() << tr("State"));
    // Fixed widths, so that a changing figure never moves its neighbours.
    const std::array characters{27, 12, 11, 9, 12, 7, 8, 12, 9};
    for (int column = 0; column < std::ssize(characters); ++column)
        m_table->setColumnWidth(column, std::max(characters.at(column) * fontMetrics().horizontalAdvance(u'x'),
                                                 m_table->header()->sectionSizeHint(column)));
    column()->setContentsMargins(8, 4, 8, 6);
    column()->addWidget(m_table);
    connect(m_table, &QTreeWidget::itemChanged, this, [&model](const QTreeWidgetItem* item) {
        model.editDevice(item->data(Name, Qt::UserRole).toString(),
                         [on = item->checkState(Name) == Qt::Checked](DeviceSettings& device) { device.enabled = on; });
    });
}

void DeviceTable::refresh() {
    const std::vector<DeviceSnapshot>& devices = m_model.snapshot().devices;
    const int count = static_cast<int>(devices.size());
    const QSignalBlocker quiet(m_table);
    while (m_table->topLevelItemCount() > count)
        delete m_table->topLevelItem(count);
    while (m_table->topLevelItemCount() < count)
        m_table->addTopLevelItem(new QTreeWidgetItem);
    for (int row = 0; row < count; ++row)
        showRow(row, devices[row]);
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + std::min(count, mostRows) * rowHeight());
}

void DeviceTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible())
        refresh();
}

void DeviceTable::showRow(int row, const DeviceSnapshot& device) {
    const DeviceFacts& facts = device.facts;
    QTreeWidgetItem* item = m_table->topLevelItem(row);
    const auto show = [&](int column, const DeviceReadings::Reading& reading) {
        item->setText(column, reading.text);
        item->setForeground(column, toneColor(reading.tone, palette()));
        item->setToolTip(column, reading.toolTip);
        item->setSizeHint(column, {0, rowHeight()});
    };
    show(Name, {QString::number(facts.index) + ": " + Wording::shortName(facts), Tone::Plain,
                plainToolTip(Wording::deviceName(facts))});
    item->setData(Name, Qt::UserRole, facts.id);
    // The plots' legend.
    item->setData(Name, Qt::DecorationRole, seriesColor(facts.index, palette()));
    item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, facts.unusableBecause.isEmpty()));
    const Settings& settings = m_model.settings();
    item->setCheckState(Name, settings.device(facts.id).enabled.value_or(device.enabled) ? Qt::Checked : Qt::Unchecked);
    show(Hashrate, {Wording::hashrate(device.hashrate), device.hashrate ? Tone::Plain : Tone::Muted});
    for (int column = FirstReading; const DeviceReadings::Reading& reading : DeviceReadings::of(device))
        show(column++, reading);

    const Status status = Wording::status(device);
    QStringList words{status.title};
    if (const auto profile = std::ranges::find(settings.profiles, device.profile, &ProfileSettings::name);
        settings.profiles.size() > 1 && profile != settings.profiles.end())
        words.append(Wording::whatIsMined(m_model.registry(), *profile));
    if (device.state != DeviceState::Mining && device.progress && device.progress->fraction)
        words.append(Wording::percent(*device.progress->fraction * 100));
    words.append(device.state == DeviceState::Mining ? device.reason.translated() : status.detail);
    words.removeAll({});
    show(State, {words.join(" · "), status.tone, plainToolTip(words.join(" · "))});
}

} // namespace headframe
