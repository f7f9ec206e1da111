#pragma once

#include "core/earnings/feeds/feed_state.h"
#include "core/earnings/profit_table.h"

namespace headframe {

/// The table of what pays in words, the same for the window and the command line.
class ProfitWording {
public:
    enum Column { Name, Hashrate, Power, Income, Electricity, Result, BreakEven, Payout, Price, Remark };
    enum class Outlook { Unknown, Gain, Loss };
    struct Verdict {
        Outlook outlook = Outlook::Unknown;
        Text text;
    };

    /// What the owner is told before agreeing.
    static Text consent(const EarningsSettings& settings);

    /// Both by `Column`. What is not known is a dash.
    static Texts headings();
    static Texts cells(const ProfitRow& row, const Currency& currency, const QDateTime& now);
    /// Sentences on where a row's figures come from, and on its doubts.
    static Texts details(const ProfitRow& row, const Currency& currency);
    /// Which coin pays best, or that all lose money, or what is missing to tell.
    static Verdict verdict(const std::vector<ProfitRow>& rows, const ProfitTable& table);
    /// A sentence for each device whose best coin is not the whole computer's.
    static Texts differences(const ProfitTable& table);
    /// A sentence for each feed with a problem.
    static Texts problems(const std::vector<FeedState>& feeds, const QDateTime& now);

    /// Two significant digits, since the feeds differ by a tenth.
    static Text estimate(std::optional<double> amount, const Currency& currency);
    static Text price(const Quote& quote, const Currency& currency);
    static Text title(Doubt doubt);

private:
    static Text explanation(Doubt doubt);
    static Text source(const Quote& quote, const QDateTime& now);
    static Text remark(const ProfitRow& row);
    static Text duration(std::chrono::milliseconds time);
};

} // namespace headframe
