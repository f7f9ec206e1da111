#include "ui/wizard/coin_step.h"

#include "ui/earnings/what_pays_view.h"
#include "ui/widgets/form.h"
#include "ui/wizard/device_fit.h"
#include "ui/wizard/former_profile.h"
#include "ui/wording.h"

#include <QMessageBox>

namespace headframe {
namespace {

/// The choices that are no coin's identifier.
const QString kPractice = "practice";
const QString kCustomCoin = "custom";

QString coinKey(const ProfileSettings& profile) {
    const Coin* coin = findCoin(profile.coin);
    return coin ? coin->id : kCustomCoin;
}

} // namespace

CoinStep::CoinStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Coin"), tr("What would you like to mine?"), {}),
      m_view(new WhatPaysView(model, &draft)), m_tooSmall(new Label({}, Tone::Muted, TextSize::Small)) {
    m_tooSmall->setObjectName("tooSmall");
    column()->addWidget(m_view, 1);
    column()->addWidget(m_tooSmall->filling());
    fillHeight();
    connect(m_view, &WhatPaysView::tableChanged, this, &CoinStep::followTheBest);
    connect(m_view->list(), &ProfitList::chosen, this, [this] { m_ownerChose = true; });
}

QWidget* CoinStep::firstField() const {
    return m_view->list();
}

void CoinStep::enter() {
    const ProfileSettings& profile = draft().profiles.front();
    m_ownerChose = m_ownerChose || !profile.pools.empty();
    if (!profile.pools.empty())
        m_profileByCoin[coinKey(profile)] = profile;
    if (const QString drafted = profile.practice ? kPractice : coinKey(profile);
        std::exchange(m_drafted, drafted) != drafted)
        m_view->list()->setChoice(drafted);
    showOffers();
}

void CoinStep::refresh() {
    // The drivers may answer only after the owner has come this far.
    if (std::exchange(m_scans, model().state().scans) != model().state().scans)
        showOffers();
}

// The table has the coins that fit the devices which are on. The processor's coins, and the present one, come below.
void CoinStep::showOffers() {
    std::vector<ProfitList::OtherChoice> others;
    QStringList tooSmall;
    QStringList amounts;
    for (const Coin& coin : knownCoins()) {
        const Result<AlgorithmPtr> algorithm = model().registry().find(coin.algorithm);
        if (!algorithm)
            continue;
        const DeviceFit fit = DeviceFit::find(model(), draft(), coin.algorithm, &coin);
        if ((!fit.fitting.empty() && !coin.minedByAsics) || m_profileByCoin.contains(coin.id) ||
            m_view->list()->choice() == coin.id)
            others.push_back({coin.id, tr("%1: no estimate").arg(coin.name)});
        if (fit.fitting.empty() && !fit.tooSmall.empty()) {
            tooSmall.append(coin.name);
            amounts.append(coin.name + " · " + fit.shortage);
        }
    }
    if (m_profileByCoin.contains(kCustomCoin)) {
        const QString title = Wording::algorithmTitle(model().registry(), m_profileByCoin[kCustomCoin].algorithm);
        others.push_back({kCustomCoin, tr("Custom coin, on %1: no estimate").arg(title)});
    }
    others.push_back({kPractice, Wording::practice()});
    m_view->setOtherChoices(std::move(others));
    m_tooSmall->showText(tooSmall.isEmpty()
                             ? QString()
                             : tr("Too little VRAM for %1.").arg(Wording::spoken().createSeparatedList(tooSmall)));
    m_tooSmall->setToolTip(plainToolTip(amounts.join(u'\n')));
}

void CoinStep::followTheBest() {
    const ProfitRow* best = bestOf(m_view->table().rows);
    if (!m_ownerChose)
        m_view->list()->setChoice(best && best->isRecommended ? best->coin : kPractice);
}

bool CoinStep::confirm() {
    // Enter in the field of the electricity price may have raised a question, or a refusal.
    if (std::ranges::any_of(window()->findChildren<QMessageBox*>(), &QWidget::isVisible) ||
        std::ranges::any_of(findChildren<NumberEdit*>(), &QLineEdit::isModified))
        return false;
    // A figure that was just typed can change the best coin, so the table is seen once more.
    if (std::ranges::any_of(findChildren<NumberEdit*>(), &QWidget::hasFocus)) {
        m_view->list()->setFocus();
        return false;
    }
    m_drafted = m_view->list()->choice();
    choose(m_drafted);
    return true;
}

void CoinStep::choose(const QString& id) {
    ProfileSettings& profile = draft().profiles.front();
    const QString name = profile.name;
    ProfileSettings former = formerProfile(model().settings(), draft());
    former.name = name;
    if (id == kPractice) {
        // Pools that are kept for later stay with their coin and algorithm.
        if (!paysSomeone(profile))
            profile = former.pools.empty() ? ProfileSettings{.name = name, .algorithm = practiceAlgorithm()} : former;
        profile.practice = true;
        return;
    }
    if (coinKey(profile) != id) {
        // The owner's wallet and pools for this coin may be in any profile.
        std::vector<ProfileSettings> known = draft().profiles;
        known.front() = former;
        std::erase_if(known, [&](const ProfileSettings& each) { return coinKey(each) != id || !paysSomeone(each); });
        profile = m_profileByCoin.value(id, known.empty() ? ProfileSettings{.coin = id} : known.front());
        profile.name = name;
    }
    if (const Coin* coin = findCoin(id))
        profile.algorithm = coin->algorithm;
    profile.practice = false;
}

QString CoinStep::practiceAlgorithm() const {
    // The first that has devices and suits them all. A DAG takes a CPU runtime many minutes, some GPUs cannot
    // hold one, and a device that the owner switched on comes before a stand-in.
    const QString usual = ProfileSettings().algorithm;
    QStringList candidates{usual};
    for (const AlgorithmPtr& algorithm : model().registry().all())
        candidates.append(algorithm->traits().name);
    for (const QString& name : std::as_const(candidates)) {
        const DeviceFit fit = DeviceFit::find(model(), draft(), name, nullptr);
        const bool poorStandIn =
            std::ranges::any_of(fit.fitting, &DeviceFacts::isCpuRuntime) && (name == usual || !fit.idle.isEmpty());
        if (!fit.fitting.empty() && fit.tooSmall.empty() && !poorStandIn)
            return name;
    }
    return usual;
}

} // namespace headframe
