#pragma once

#include "core/earnings/feeds/feed_state.h"
#include "core/earnings/profit_table.h"

#include <QCoreApplication>

namespace headframe {

/// The table of what pays in words, the same for the window and the command line.
class ProfitWording {
    Q_DECLARE_TR_FUNCTIONS(headframe::ProfitWording)

public:
    enum Column { Name, Hashrate, Power, Income, Electricity, Result, BreakEven, Payout, Price, Remark };
    enum class Outlook { Unknown, Gain, Loss };
    struct Verdict {
        Outlook outlook = Outlook::Unknown;
        QString text;
    };

    /// What the owner is told before agreeing.
    static QString consent(const EarningsSettings& settings);

    /// Both by `Column`. What is not known is a dash.
    static QStringList headings();
    static QStringList cells(const ProfitRow& row, const Currency& currency, const QDateTime& now);
    /// Sentences on where a row's figures come from, and on its doubts.
    static QStringList details(const ProfitRow& row, const Currency& currency);
    /// Which coin pays best, or that all lose money, or what is missing to tell.
    static Verdict verdict(const std::vector<ProfitRow>& rows, const ProfitTable& table);
    /// A sentence for each device whose best coin is not the whole computer's.
    static QStringList differences(const ProfitTable& table);
    /// A sentence for each feed with a problem.
    static QStringList problems(const std::vector<FeedState>& feeds, const QDateTime& now);

    /// Two significant digits, since the feeds differ by a tenth.
    static QString estimate(std::optional<double> amount, const Currency& currency);
    static QString price(const Quote& quote, const Currency& currency);
    static QString title(Doubt doubt);

private:
    static QString explanation(Doubt doubt);
    static QString source(const Quote& quote, const QDateTime& now);
    static QString remark(const ProfitRow& row);
    static QString duration(std::chrono::milliseconds time);
};

} // namespace headframe
