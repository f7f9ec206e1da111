#pragma once

#include <QString>

namespace headframe {

/// Where prices come from, and what mining costs beyond the GPUs' own watts.
struct EarningsSettings {
    /// The owner's consent. Without it no feed is contacted.
    bool lookUpPrices = false;
    /// Each feed's paths are appended to its URL. An empty one is not asked.
    QString whatToMineUrl = "https://whattomine.com";
    QString kryptexUrl = "https://pool.kryptex.com";
    /// For both feeds: `socks5://…` or `http://…`, or empty.
    QString proxy;
    /// What the rest of the computer draws while it mines.
    int otherWatts = 0;

    bool operator==(const EarningsSettings&) const = default;
};

} // namespace headframe
