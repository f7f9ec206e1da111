#pragma once

#include "ui/page.h"
#include "ui/widgets/panel.h"

class QMenu;

namespace headframe {

/// The strip above every page: what the computer mines or why it does not, and the button that starts and stops it.
class StatusHeader : public Page {
    Q_OBJECT

public:
    StatusHeader(AppModel& model, QMenu* menu);
    /// Adds a button to the left of Start.
    void addButton(QWidget* button);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_title;
    Label* m_detail;
    Label* m_decision = new Label({}, Tone::Muted, TextSize::Small);
    Badge* m_practice;
    QPushButton* m_startStop;
    QHBoxLayout* m_row;
    Tone m_tone = Tone::Muted;
};

} // namespace headframe
