#pragma once

#include "core/earnings/currency.h"
#include "ui/app_model.h"
#include "ui/widgets/form.h"

#include <QComboBox>

namespace headframe {

/// Calls `store` with a price that was entered: at once, or if it is implausible, with what the owner then answers.
void queryAndStorePrice(QWidget* parent, std::optional<double> price, const Currency& currency, const Market& market,
                        const std::function<void(std::optional<double>)>& store);

/// The inputs for the currency, the electricity price and the watts of the rest of the computer. Their owner lays them
/// out, each in a `Field`.
class CostFields : public QObject {
    Q_OBJECT

public:
    /// They edit `draft`, or without one the miner's settings.
    CostFields(AppModel& model, Settings* draft, QWidget* parent);

    QComboBox* currency() const { return m_currency; }
    NumberEdit* price() const { return m_price; }
    NumberEdit* otherWatts() const { return m_otherWatts; }

    void refresh();
    /// Asks what is to become of stored prices, unless this only says what their symbol stands for.
    void chooseCurrency(const QString& code);

signals:
    void edited();

private:
    const Settings& settings() const { return m_draft ? *m_draft : m_model.settings(); }
    Market market() const;
    void edit(const std::function<void(Settings&)>& change);
    void storePrice(std::optional<double> price);
    void showCurrencies(const Currency& currency);

    AppModel& m_model;
    Settings* m_draft;
    QComboBox* m_currency;
    NumberEdit* m_price;
    NumberEdit* m_otherWatts;
    std::optional<Currency> m_listedFor;
    std::optional<double> m_queriedPrice;
    /// The price before the typing that is under way.
    std::optional<double> m_enteredPrice;
};

} // namespace headframe
