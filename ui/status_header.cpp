#include "ui/status_header.h"

#include "core/service/parts/switcher_requests.h"
#include "core/types/utilities/units.h"
#include "ui/look/flat_style.h"
#include "ui/look/icons.h"
#include "ui/wording.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace headframe {

StatusHeader::StatusHeader(AppModel& model, QMenu* menu)
    : Page(model), m_title(new Label({}, Tone::Plain, TextSize::Title)), m_detail(new Label({}, Tone::Muted)),
      m_practice(new Badge(Wording::practice(), Tone::Warning)), m_row(new QHBoxLayout(this)) {
    m_title->setObjectName("status");
    m_detail->setObjectName("statusDetail");
    m_decision->setObjectName("statusDecision");
    m_practice->setObjectName("practiceBadge");
    m_startStop =
        makeButton({}, "startStop", this, [&model] { model.snapshot().running ? model.stop() : model.start(); });
    m_startStop->setFont(Label({}, Tone::Plain, TextSize::Heading).font());
    int width = 15 * fontMetrics().horizontalAdvance(u'x');
    for (const QString& action : {tr("Start"), tr("Stop")})
        width = std::max(width, m_startStop->fontMetrics().horizontalAdvance(action) + 32);
    m_startStop->setFixedSize(width, fontMetrics().height() + 20);

    auto* menuButton = new QToolButton;
    menuButton->setAccessibleName(tr("Menu"));
    menuButton->setToolTip(tr("Menu (F10)"));
    menuButton->setShortcut(Qt::Key_F10);
    menuButton->setIcon(icon(Glyph::Menu));
    menuButton->setIconSize({20, 20});
    menuButton->setAutoRaise(true);
    connect(menuButton, &QToolButton::clicked, this, [menu, menuButton] {
        menu->popup(menuButton->mapToGlobal(menuButton->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
    });

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title->filling());
    words->addWidget(m_detail->filling());
    words->addWidget(m_decision->filling());
    m_row->setContentsMargins(pageMargin + 46, 10, pageMargin - 4, 10);
    m_row->setSpacing(10);
    m_row->addLayout(words, 1);
    m_row->addWidget(m_practice);
    m_row->addWidget(m_startStop);
    m_row->addWidget(menuButton);
}

void StatusHeader::addButton(QWidget* button) {
    m_row->insertWidget(m_row->indexOf(m_startStop), button);
}

void StatusHeader::refresh() {
    const Snapshot& snapshot = model().snapshot();
    const Status status = Wording::status(snapshot);
    if (std::exchange(m_tone, status.tone) != status.tone)
        update();

    QStringList mined;
    QStringList practising;
    for (const ProfileSettings& profile : model().settings().profiles) {
        const auto minesIt = [&](const DeviceSnapshot& device) {
            return device.enabled && device.profile == profile.name;
        };
        if (model().settings().profiles.size() > 1 && std::ranges::none_of(snapshot.devices, minesIt))
            continue;
        if (profile.practice)
            practising.append(profile.name);
        mined.append(profile.practice ? Wording::algorithmTitle(model().registry(), profile.algorithm)
                                      : Wording::whatIsMined(model().registry(), profile));
    }
    const bool onlyPractice = model().state().isMeasuring || practising.size() == mined.size();
    // A measurement runs on settings of its own.
    if (model().state().isMeasuring && !snapshot.profiles.empty())
        mined = {Wording::algorithmTitle(model().registry(), snapshot.profiles.front().algorithm)};
    mined.removeDuplicates();
    const bool namesCoins =
        snapshot.running && std::ranges::count(snapshot.devices, DeviceState::Mining, &DeviceSnapshot::state) > 0;
    m_title->setText(namesCoins && !mined.isEmpty() ? tr("Mining %1").arg(Wording::spoken().createSeparatedList(mined))
                                                    : status.title);
    m_detail->setText(status.detail);
    m_decision->showText(printable(model().miner().topic<Decisions>().headline.translated(), 1000));
    m_practice->setText(onlyPractice ? Wording::practice()
                                     : tr("Practice, earning nothing: %1").arg(practising.join(", ")));
    m_practice->setVisible(!practising.isEmpty() || model().state().isMeasuring);

    m_startStop->setText(snapshot.running ? tr("Stop") : tr("Start"));
    FlatStyle::setPrimary(m_startStop, !snapshot.running);
}

void StatusHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    const QRectF disc(pageMargin, height() / 2.0 - 18, 36, 36);
    const QColor wash = washColor(m_tone, palette());
    paintBox(painter, disc, wash, wash, 18);
    const Glyph glyph = m_tone == Tone::Muted ? Glyph::Stop : m_tone == Tone::Good ? Glyph::Doctor : glyphFor(m_tone);
    paintGlyph(painter, glyph, disc.adjusted(8, 8, -8, -8), toneColor(m_tone, palette()));
}

} // namespace headframe
