#include "ui/pools/preset_chooser.h"

#include "core/coins/login.h"
#include "core/settings/preset_facts.h"

#include <QComboBox>
#include <QUrl>

namespace headframe {

PresetChooser::PresetChooser(Form* form)
    : QObject(form), m_form(form), m_pools(makeComboBox()), m_regions(makeComboBox()), m_facts(makeLinkLabel()),
      m_poolsField(form->add(tr("Pool"), m_pools, "preset")) {
    m_regions->setObjectName("region");
    m_regions->setAccessibleName(tr("Region"));
    m_regions->setMinimumContentsLength(10);
    m_poolsField->addBeside(m_regions);
    m_facts->setAccessibleName(tr("About the pool"));
    m_factsField = form->add({}, m_facts, "presetFacts");
    connect(m_pools, &QComboBox::activated, this, [this] { emit poolChosen(m_pools->currentData().toString()); });
    connect(m_regions, &QComboBox::activated, this, [this] { emit regionChosen(m_regions->currentData().toString()); });
}

void PresetChooser::show(const PoolPresets& presets, const ProfileSettings& profile, const PoolSettings& pool) {
    const PoolPreset* chosen = presets.find(profile.coin, pool);
    const auto firstUrl = [](const PoolPreset* preset) { return preset->urlOf(preset->servers.front()); };
    Choices pools;
    for (const PoolPreset* preset : presets.ofCoin(profile.coin))
        pools.append({PresetFacts::title(*preset).translated(), firstUrl(preset)});
    m_form->setFieldVisible(m_poolsField, !pools.isEmpty());
    pools.prepend({pool.url.isEmpty() ? tr("Choose one, or type a Pool URL") : tr("Another pool or node"), QString()});
    showChoices(m_pools, pools, chosen ? firstUrl(chosen) : QString());
    m_form->setFieldVisible(m_factsField, chosen != nullptr);
    m_regions->setVisible(chosen && chosen->servers.size() > 1);
    if (!chosen)
        return;

    Choices regions;
    for (const PoolServer& server : chosen->servers)
        regions.append({server.region.isEmpty() ? tr("Any region") : PresetFacts::region(server).translated(),
                        chosen->urlOf(server)});
    showChoices(m_regions, regions, chosen->urlOf(*serverOf(*chosen, pool.url)));
    showFacts(*chosen, profile, pool);
}

void PresetChooser::showFacts(const PoolPreset& preset, const ProfileSettings& profile, const PoolSettings& pool) {
    QStringList facts{translated(PresetFacts::terms(preset, pool.payoutCoin)).join(" · ").toHtmlEscaped()};
    if (!preset.website.isEmpty())
        facts.append(linkMarkup(preset.needsAccount ? tr("register an account") : tr("website"), preset.website));
    if (const auto login = checkLogin(pool.user, profile.coinPaidBy(pool)); login && !preset.balanceUrl.isEmpty()) {
        const QString wallet = QString::fromLatin1(QUrl::toPercentEncoding(login->wallet));
        facts.append(linkMarkup(tr("your balance"), QString(preset.balanceUrl).replace("{wallet}", wallet)));
    }
    const QString cautions = PresetFacts::cautions(preset).translated();
    m_facts->setText(facts.join(" · ") + (cautions.isEmpty() ? "" : "<br>" + cautions.toHtmlEscaped()));
    m_facts->setToolTip(preset.source.isEmpty() ? QString() : plainToolTip(tr("Sources: %1").arg(preset.source)));
}

} // namespace headframe
