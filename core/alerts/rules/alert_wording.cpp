#include "core/alerts/rules/alert_wording.h"

#include "core/alerts/rules/wallet_filter.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

/// For all details together, so that the remedy after them fits in every channel's message.
constexpr qsizetype kDetailRoom = 800;

QStringList subjectsOf(const std::vector<Sign>& signs) {
    QStringList subjects;
    for (const Sign& sign : signs)
        subjects << printable(withoutAddresses(sign.subject), 60);
    subjects.removeDuplicates();
    return subjects;
}

/// The room is counted in the language that is sent.
Text fitted(const Text& text, qsizetype room) {
    const Text line = oneLine(text, std::numeric_limits<qsizetype>::max());
    return line.translated().size() <= room ? line : Text::verbatim(printable(line.translated(), room));
}

/// A line for each different detail, after those that it concerns.
Texts detailsOf(const std::vector<Sign>& signs, const Settings& settings) {
    std::map<QString, std::vector<Sign>> byDetail;
    for (Sign sign : signs) {
        sign.detail = filtered(sign.detail, [&](const QString& words) { return withoutLogins(words, settings); });
        byDetail[sign.detail.english()].push_back(sign);
    }
    const qsizetype room = kDetailRoom / std::ssize(byDetail);
    Texts lines;
    for (const auto& [detail, alike] : byDetail) {
        const QString who = signs.size() > 1 ? printable(subjectsOf(alike).join(", "), room / 2) : "";
        lines.push_back(fitted(Text::join({Text::verbatim(who), alike.front().detail}, ": "), room));
    }
    std::ranges::sort(lines, {}, &Text::english);
    return lines;
}

} // namespace

AlertWording::Words AlertWording::wordsFor(const std::vector<Sign>& signs) {
    const QStringList subjects = subjectsOf(signs);
    const int n = static_cast<int>(subjects.size());
    // One is named, and several are counted. Some languages use their singular for 21 too, so it cannot hold the name.
    const auto choose = [&](const Text& one, const Text& several) {
        return n == 1 ? one.arg(subjects.first()) : several;
    };
    switch (signs.front().cause) {
    case AlertCause::GpuFailed:
        return {
            choose(Text::tr("%1 has failed"), Text::tr("%n GPUs have failed", "%n GPU has failed", n)),
            Text::tr(
                "Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, "
                "and run the doctor."),
            choose(Text::tr("%1 is mining again"), Text::tr("%n GPUs are mining again", "%n GPU is mining again", n))};
    case AlertCause::Heat:
        return {
            choose(Text::tr("%1 is paused to protect it from heat"),
                   Text::tr("%n GPUs are paused to protect them from heat", "%n GPU is paused to protect it from heat",
                            n)),
            Text::tr("Check the fans, dust and airflow, or lower the power limit."),
            choose(Text::tr("%1 has cooled down"), Text::tr("%n GPUs have cooled down", "%n GPU has cooled down", n))};
    case AlertCause::Hashrate:
        return {choose(Text::tr("The hashrate of %1 has dropped"),
                       Text::tr("The hashrate of %n GPUs has dropped", "The hashrate of %n GPU has dropped", n)),
                Text::tr("Check the cooling and the clocks, and whether another program uses the device."),
                choose(Text::tr("The hashrate of %1 is back"),
                       Text::tr("The hashrate of %n GPUs is back", "The hashrate of %n GPU is back", n))};
    case AlertCause::Rejections:
        return {
            choose(Text::tr("Shares of the profile \"%1\" are being rejected"),
                   Text::tr("Shares of %n profiles are being rejected", "Shares of %n profile are being rejected", n)),
            Text::tr("Check that the Pool URL and its port are meant for this coin, or try another pool."),
            choose(Text::tr("Shares of the profile \"%1\" are accepted again"),
                   Text::tr("Shares of %n profiles are accepted again", "Shares of %n profile are accepted again", n))};
    case AlertCause::NoPool:
        return {
            choose(Text::tr("The profile \"%1\" has no pool"),
                   Text::tr("%n profiles have no pool", "%n profile has no pool", n)),
            Text::tr("Nothing is earned until a pool works. Check the pool's settings and the network, or add a backup "
                     "pool."),
            choose(Text::tr("The profile \"%1\" has a pool again"),
                   Text::tr("%n profiles have a pool again", "%n profile has a pool again", n))};
    case AlertCause::PoolLost:
        return {choose(Text::tr("Lost the pool %1"), Text::tr("Lost %n pools", "Lost %n pool", n)),
                Text::tr("Mining goes on at another pool. If this lasts, check the pool's status page."),
                choose(Text::tr("The pool %1 is back"), Text::tr("%n pools are back", "%n pool is back", n))};
    case AlertCause::FewShares:
        return {
            choose(Text::tr("The profile \"%1\" has too few shares"),
                   Text::tr("%n profiles have too few shares", "%n profile has too few shares", n)),
            Text::tr(
                "Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool."),
            choose(Text::tr("The profile \"%1\" has enough shares again"),
                   Text::tr("%n profiles have enough shares again", "%n profile has enough shares again", n))};
    case AlertCause::NoGpu:
        return {Text::tr("There is no GPU to mine with"),
                Text::tr("Check the driver and the risers, and restart the computer."), Text::tr("Mining has begun")};
    default:
        return {Text::tr("A driver crashed, and Headframe has started again"),
                Text::tr("If this recurs, update the driver and undo any overclock."),
                Text::tr("The driver has not crashed again")};
    }
}

Alert AlertWording::trouble(const std::vector<Sign>& signs, bool isRelapse, const Settings& settings,
                            const QDateTime& time) {
    const Words words = wordsFor(signs);
    Texts lines = detailsOf(signs, settings);
    lines.push_back(words.remedy);
    if (isRelapse)
        lines.push_back(Text::tr(
            "This has happened before, so the next alert about it comes once it has stayed away for a while."));
    return makeAlert(AlertKind::Trouble, signs.front().cause, time, words.trouble, Text::join(lines, "\n"));
}

Alert AlertWording::recovery(const std::vector<Sign>& signs, const QDateTime& time) {
    const Text text = signs.size() == 1 ? Text::tr("This is back to normal, and there is nothing to do.")
                                        : Text::tr("These are back to normal, and there is nothing to do: %1.")
                                              .arg(printable(subjectsOf(signs).join(", "), kDetailRoom));
    return makeAlert(AlertKind::Recovery, signs.front().cause, time, wordsFor(signs).recovery, text);
}

Alert AlertWording::blocks(int count, const QStringList& profiles, const QDateTime& time) {
    return makeAlert(
        AlertKind::News, AlertCause::Block, time, Text::tr("You found %n blocks", "You found a block", count),
        Text::tr("It was accepted, for the profile \"%1\". There is nothing to do: a pool shares the reward out "
                 "as usual, and a node pays it once the block has matured.")
            .arg(printable(withoutAddresses(profiles.join(", ")), 100)));
}

} // namespace headframe
