#include "ui/earnings/cost_fields.h"

#include "core/service/parts/earnings_requests.h"
#include "ui/widgets/question.h"

namespace headframe {

void queryAndStorePrice(QWidget* parent, std::optional<double> price, const Currency& currency, const Market& market,
                        const std::function<void(std::optional<double>)>& store) {
    const std::optional<PriceQuery> query = price ? queryElectricityPrice(*price, currency, market) : std::nullopt;
    if (!query)
        return store(price);
    std::vector<QuestionButton> answers;
    if (const std::optional<double> meant = query->likelyMeant)
        answers.push_back(
            {CostFields::tr("&Use %L1").arg(*meant), "useLikelyPrice", QMessageBox::AcceptRole, [=] { store(meant); }});
    answers.push_back(
        {CostFields::tr("&Keep %L1").arg(*price), "keepPrice", QMessageBox::AcceptRole, [=] { store(price); }});
    answers.push_back({CostFields::tr("Cancel"), "cancelPrice"});
    askOwner(parent, "priceQuestion", CostFields::tr("Is that the price of one kWh?"), query->question.translated(),
             answers);
}

CostFields::CostFields(AppModel& model, Settings* draft, QWidget* parent)
    : QObject(parent), m_model(model), m_draft(draft), m_currency(makeComboBox()),
      m_price(new NumberEdit(limits::price, NumberEdit::Kind::Decimal)),
      m_otherWatts(new NumberEdit(limits::otherWatts, NumberEdit::Kind::Whole)) {
    m_currency->setObjectName("currency");
    m_price->setObjectName("electricityPrice");
    m_otherWatts->setObjectName("otherWatts");
    m_otherWatts->setPlaceholderText("0");
    connect(m_currency, &QComboBox::activated, this, [this] { chooseCurrency(m_currency->currentData().toString()); });
    connect(m_price, &NumberEdit::valueEntered, this, [this](std::optional<double> price) {
        if (price != settings().pricePerKilowattHour)
            queryAndStorePrice(m_price, price, currencyOf(settings()), market(),
                               [this](std::optional<double> answer) { storePrice(answer); });
        refresh();
    });
    const auto storeWatts = [this](std::optional<double> watts) {
        edit([&](Settings& changed) { changed.earnings.otherWatts = static_cast<int>(watts.value_or(0)); });
    };
    connect(m_otherWatts, draft ? &NumberEdit::valueTyped : &NumberEdit::valueEntered, this, storeWatts);
    if (!draft)
        return;
    // The table follows each key, but an implausible price counts only once it has been queried.
    connect(m_price, &NumberEdit::valueTyped, this, [this](std::optional<double> price) {
        storePrice(price && queryElectricityPrice(*price, currencyOf(settings()), market()) ? m_enteredPrice : price);
    });
}

Market CostFields::market() const {
    return m_model.miner().topic<WhatPays>().basis.market;
}

void CostFields::edit(const std::function<void(Settings&)>& change) {
    const auto changeAndPin = [&](Settings& changed) {
        const Settings before = changed;
        change(changed);
        pinCurrency(before, changed);
    };
    m_draft ? changeAndPin(*m_draft) : m_model.edit(changeAndPin);
    refresh();
    emit edited();
}

void CostFields::storePrice(std::optional<double> price) {
    edit([&](Settings& changed) { changed.pricePerKilowattHour = price; });
}

void CostFields::chooseCurrency(const QString& code) {
    if (code.isEmpty())
        return;
    const auto change = [this, code](double rate) {
        edit([&](Settings& changed) { changeCurrency(changed, code, rate); });
    };
    // What has only been typed into a draft was typed for the currency that is being chosen.
    if (keepsStoredPrices(settings(), code) || !hasStoredPrices(m_model.settings()))
        return change(1);

    const Currency stored = currencyOf(settings());
    const std::optional<double> rate = exchangeRate(market(), stored.code, code);
    std::vector<QuestionButton> answers;
    if (rate)
        answers.push_back({tr("&Convert them"), "convertPrices", QMessageBox::AcceptRole, [=] { change(*rate); }});
    answers.push_back({tr("&Keep the numbers"), "keepPrices", QMessageBox::AcceptRole, [=] { change(1); }});
    answers.push_back({tr("Cancel"), "cancelCurrency"});
    refresh();
    askOwner(
        m_currency, "currencyQuestion",
        tr("Your prices are stored in %1").arg(stored.isKnown() ? stored.code : stored.symbol),
        rate ? tr("1 %1 is %L2 %3. Keep the numbers only if they were meant in %3 all along.")
                   .arg(stored.code)
                   .arg(*rate, 0, 'g', 4)
                   .arg(code)
             : tr("No exchange rate is known. If you keep the numbers, they count as %1: correct those that are not.")
                   .arg(code),
        answers);
}

void CostFields::showCurrencies(const Currency& currency) {
    Choices choices;
    QStringList codes = currencyCodes();
    if (!currency.isKnown()) {
        choices.append({tr("%1: choose which").arg(currency.symbol), QString()});
        codes = currenciesMeantBy(currency.symbol) + codes;
    }
    codes.append(currency.code);
    codes.removeAll(QString());
    codes.removeDuplicates();
    for (const QString& code : std::as_const(codes))
        choices.append({currencyTitle(code), code});
    showChoices(m_currency, choices, currency.code);
}

void CostFields::refresh() {
    const Currency currency = currencyOf(settings());
    const std::optional<double> price = settings().pricePerKilowattHour;
    const bool isOtherCurrency = std::exchange(m_listedFor, currency) != currency;
    if (isOtherCurrency)
        showCurrencies(currency);
    m_currency->setCurrentIndex(m_currency->findData(currency.code));
    m_price->showValue(price);
    if (!m_price->isModified())
        m_enteredPrice = price;
    const int watts = settings().earnings.otherWatts;
    m_otherWatts->showValue(watts > 0 ? std::optional<double>(watts) : std::nullopt);

    // For a price from an older file, or one whose currency has changed.
    auto* field = qobject_cast<Field*>(m_price->parentWidget());
    if ((std::exchange(m_queriedPrice, price) != price || isOtherCurrency) && field) {
        const std::optional<PriceQuery> query =
            price ? queryElectricityPrice(*price, currency, market()) : std::nullopt;
        field->setNote(Tone::Warning, query ? query->question.translated() : QString());
    }
}

} // namespace headframe
