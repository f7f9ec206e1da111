#include "ui/pools/profile_form.h"

#include "core/coins/coin.h"
#include "core/earnings/explorer_number.h"
#include "ui/widgets/check_box.h"
#include "ui/wording.h"

#include <QComboBox>

namespace headframe {

ProfileForm::ProfileForm(const Registry& registry)
    : m_registry(registry), m_name(new QLineEdit), m_coin(makeComboBox()), m_algorithm(makeComboBox()),
      m_practice(new CheckBox(tr("Use the built-in practice pool, which earns nothing"))) {
    m_name->setMaximumWidth(m_coin->maximumWidth());
    m_name->setMaxLength(60);
    m_nameField = add(tr("Profile name"), m_name, "profileName");
    m_coinField = add(tr("Coin"), m_coin, "coin");
    m_algorithmField = add(tr("Algorithm"), m_algorithm, "algorithm");
    const auto readPasted = [this](const QString& text) {
        const Coin* coin = findCoin(m_profile->coin);
        return parseExplorerNumber(text, coin ? coin->ticker : QString(), locale());
    };
    addFigure(&ProfileSettings::coinPrice, limits::price, tr("Price of one coin"), "coinPrice");
    addFigure(&ProfileSettings::networkDifficulty, limits::difficulty, tr("Network difficulty"), "networkDifficulty",
              tr("Such as 12.5 T. Used if the pool sends none."))
        ->setReader(readPasted);
    addFigure(&ProfileSettings::blockReward, limits::blockReward, tr("Block reward"), "blockReward",
              tr("The miner's part, in coins. Used if the pool's jobs do not tell."))
        ->setReader(readPasted);
    add(tr("Practice"), m_practice, "practice");

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_profile->name = name.trimmed();
        setNameError({});
        emit edited();
    });
    connect(m_coin, &QComboBox::activated, this, [this] {
        const QString id = m_coin->currentData().toString();
        if (std::exchange(m_profile->coin, id) != id) {
            for (const Figure& figure : m_figures)
                (m_profile->*figure.value).reset();
        }
        if (const Coin* coin = findCoin(id))
            m_profile->algorithm = coin->algorithm;
        changed();
    });
    connect(m_algorithm, &QComboBox::activated, this, [this] {
        m_profile->algorithm = m_algorithm->currentData().toString();
        changed();
    });
    connect(m_practice, &QCheckBox::clicked, this, [this](bool on) {
        m_profile->practice = on;
        changed();
    });
}

NumberEdit* ProfileForm::addFigure(std::optional<double> ProfileSettings::* value, Range range, const QString& label,
                                   const QString& name, const QString& hint) {
    auto* edit = new NumberEdit(range, NumberEdit::Kind::Decimal);
    edit->setPlaceholderText(tr("Optional"));
    m_figures.push_back({value, edit, add(label, edit, name, hint)});
    connect(edit, &NumberEdit::valueTyped, this, [this, value](std::optional<double> typed) {
        m_profile->*value = typed;
        emit edited();
    });
    return edit;
}

void ProfileForm::load(ProfileSettings* profile, bool showsName) {
    m_profile = profile;
    m_name->setText(profile->name);
    setNameError({});
    setFieldVisible(m_nameField, showsName);
    showCoin();
}

void ProfileForm::changed() {
    showCoin();
    emit edited();
}

void ProfileForm::showCoin() {
    const Coin* chosen = findCoin(m_profile->coin);
    Choices coins;
    for (const Coin& coin : knownCoins()) {
        if (m_registry.find(coin.algorithm) || &coin == chosen)
            coins.append(
                {tr("%1 (%2), %3").arg(coin.name, coin.ticker, Wording::algorithmTitle(m_registry, coin.algorithm)),
                 coin.id});
    }
    coins.append({tr("Custom coin"), QString()});
    showChoices(m_coin, coins, chosen ? chosen->id : QString());
    m_coinField->setNote(Tone::Warning, chosen && chosen->minedByAsics
                                            ? tr("ASICs mine this coin, so a GPU earns next to nothing.")
                                            : QString());
    m_coinField->setHint(chosen || m_profile->practice ? QString() : tr("Its wallet addresses go unchecked."));

    Choices algorithms;
    for (const AlgorithmPtr& algorithm : m_registry.all())
        algorithms.append({algorithm->traits().title, algorithm->traits().name});
    const Result<AlgorithmPtr> algorithm = m_registry.find(m_profile->algorithm);
    showChoices(m_algorithm, algorithms, algorithm ? (*algorithm)->traits().name : QString());
    m_algorithmField->setError(algorithm ? QString() : algorithm.error().message.translated());
    setFieldVisible(m_algorithmField, !chosen || chosen->algorithm != m_profile->algorithm);

    for (const Figure& figure : m_figures) {
        figure.edit->resetValue(m_profile->*figure.value);
        setFieldVisible(figure.field, chosen && !m_profile->practice);
    }
    m_practice->setChecked(m_profile->practice);
}

} // namespace headframe
