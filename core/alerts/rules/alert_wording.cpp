#include "core/alerts/rules/alert_wording.h"

#include "core/alerts/rules/wallet_filter.h"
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

/// A line for each different detail, after those that it concerns.
QStringList detailsOf(const std::vector<Sign>& signs, const Settings& settings) {
    std::map<QString, std::vector<Sign>> byDetail;
    for (const Sign& sign : signs)
        byDetail[withoutLogins(sign.detail, settings)].push_back(sign);
    const qsizetype room = kDetailRoom / std::ssize(byDetail);
    QStringList lines;
    for (const auto& [detail, alike] : byDetail) {
        const QString who = signs.size() > 1 ? printable(subjectsOf(alike).join(", "), room / 2) + ": " : "";
        lines << printable(who + detail, room);
    }
    lines.sort();
    return lines;
}

} // namespace

AlertWording::Words AlertWording::wordsFor(const std::vector<Sign>& signs) {
    const QStringList subjects = subjectsOf(signs);
    const int n = static_cast<int>(subjects.size());
    const auto choose = [&](const QString& one, const QString& several) {
        return n == 1 ? one.arg(subjects.first()) : several;
    };
    switch (signs.front().cause) {
    case AlertCause::GpuFailed:
        return {choose(tr("%1 has failed"), tr("%n GPUs have failed", nullptr, n)),
                tr("Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, "
                   "and run the doctor."),
                choose(tr("%1 is mining again"), tr("%n GPUs are mining again", nullptr, n))};
    case AlertCause::Heat:
        return {choose(tr("%1 is paused to protect it from heat"),
                       tr("%n GPUs are paused to protect them from heat", nullptr, n)),
                tr("Check the fans, dust and airflow, or lower the power limit."),
                choose(tr("%1 has cooled down"), tr("%n GPUs have cooled down", nullptr, n))};
    case AlertCause::Hashrate:
        return {choose(tr("The hashrate of %1 has dropped"), tr("The hashrate of %n GPUs has dropped", nullptr, n)),
                tr("Check the cooling and the clocks, and whether another program uses the device."),
                choose(tr("The hashrate of %1 is back"), tr("The hashrate of %n GPUs is back", nullptr, n))};
    case AlertCause::Rejections:
        return {choose(tr("Shares of the profile \"%1\" are being rejected"),
                       tr("Shares of %n profiles are being rejected", nullptr, n)),
                tr("Check that the Pool URL and its port are meant for this coin, or try another pool."),
                choose(tr("Shares of the profile \"%1\" are accepted again"),
                       tr("Shares of %n profiles are accepted again", nullptr, n))};
    case AlertCause::NoPool:
        return {choose(tr("The profile \"%1\" has no pool"), tr("%n profiles have no pool", nullptr, n)),
                tr("Nothing is earned until a pool works. Check the pool's settings and the network, or add a backup "
                   "pool."),
                choose(tr("The profile \"%1\" has a pool again"), tr("%n profiles have a pool again", nullptr, n))};
    case AlertCause::PoolLost:
        return {choose(tr("Lost the pool %1"), tr("Lost %n pools", nullptr, n)),
                tr("Mining goes on at another pool. If this lasts, check the pool's status page."),
                choose(tr("The pool %1 is back"), tr("%n pools are back", nullptr, n))};
    case AlertCause::FewShares:
        return {choose(tr("The profile \"%1\" has too few shares"), tr("%n profiles have too few shares", nullptr, n)),
                tr("Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool."),
                choose(tr("The profile \"%1\" has enough shares again"),
                       tr("%n profiles have enough shares again", nullptr, n))};
    case AlertCause::NoGpu:
        return {tr("There is no GPU to mine with"), tr("Check the driver and the risers, and restart the computer."),
                tr("Mining has begun")};
    default:
        return {tr("A driver crashed, and Headframe has started again"),
                tr("If this recurs, update the driver and undo any overclock."),
                tr("The driver has not crashed again")};
    }
}

Alert AlertWording::trouble(const std::vector<Sign>& signs, bool isRelapse, const Settings& settings,
                            const QDateTime& time) {
    const Words words = wordsFor(signs);
    QStringList lines = detailsOf(signs, settings) << words.remedy;
    if (isRelapse)
        lines << tr("This has happened before, so the next alert about it comes once it has stayed away for a while.");
    lines.removeAll("");
    return makeAlert(AlertKind::Trouble, signs.front().cause, time, words.trouble, lines.join(u'\n'));
}

Alert AlertWording::recovery(const std::vector<Sign>& signs, const QDateTime& time) {
    const QString text = signs.size() == 1 ? tr("This is back to normal, and there is nothing to do.")
                                           : tr("These are back to normal, and there is nothing to do: %1.")
                                                 .arg(printable(subjectsOf(signs).join(", "), kDetailRoom));
    return makeAlert(AlertKind::Recovery, signs.front().cause, time, wordsFor(signs).recovery, text);
}

Alert AlertWording::blocks(int count, const QStringList& profiles, const QDateTime& time) {
    return makeAlert(AlertKind::News, AlertCause::Block, time,
                     count == 1 ? tr("You found a block") : tr("You found %n blocks", nullptr, count),
                     tr("It was accepted, for the profile \"%1\". There is nothing to do: a pool shares the reward out "
                        "as usual, and a node pays it once the block has matured.")
                         .arg(printable(withoutAddresses(profiles.join(", ")), 100)));
}

} // namespace headframe
