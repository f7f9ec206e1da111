#pragma once

#include "core/earnings/profit.h"
#include "core/status/recorder.h"
#include "ui/app_model.h"
#include "ui/widgets/panel.h"

namespace headframe {

/// One profile's headline figures: speed, luck, shares, pool, power and money.
class SummaryTiles : public CardGrid {
    Q_OBJECT

public:
    explicit SummaryTiles(AppModel& model);
    void refresh(const ProfileSettings& settings);

private:
    struct Tile {
        Panel* panel = nullptr;
        Label* figure = nullptr;
        Label* firstLine = nullptr;
        Label* secondLine = nullptr;

        void show(const QString& value, const QString& first, const QString& second = {}) const;
    };

    static Tile makeTile(const QString& caption, const QString& name);
    void showSpeed(const ProfileSettings& settings, const ProfileSnapshot& profile, const ProfileTotals& totals);
    void showPool(const ProfileSettings& settings, const ProfileSnapshot& profile);
    void showPower(const ProfileSettings& settings, const ProfileTotals& totals);
    void showEarnings(const ProfileSettings& settings, const ProfileSnapshot& profile, const ProfileTotals& totals);
    /// False if the coins a day are not known.
    bool showProfit(const Coin& coin, const ProfileSettings& settings, const ProfileSnapshot& profile,
                    const ProfileTotals& totals);

    AppModel& m_model;
    Tile m_speed;
    Tile m_shares;
    Tile m_pool;
    Tile m_power;
    Tile m_earnings;
    /// Unset while the miner has a newer one.
    std::optional<ProfitBasis> m_basis;
};

} // namespace headframe
