#include "core/settings/preset_facts.h"

#include "core/coins/coin.h"
#include "core/types/utilities/units.h"

#include <QHash>

namespace headframe {
namespace {

Text noteOf(const PoolPreset& preset) {
    static const QHash<QString, Text> notes{
        {"small", Text::tr("A small pool, so its pay is uneven.")},
        {"nicehash", Text::tr("NiceHash buys your hashrate. Its account needs an identity check; enter the mining "
                              "address that the account shows.")},
        {"may-need-account", Text::tr("It may need an account.")},
        {"other-hosts", Text::tr("Another source names other hosts.")},
        {"nanopool-12433", Text::tr("Nanopool's own miner uses port %1.").arg(12433)},
        {"may-lack-algorithm", Text::tr("It may no longer take this algorithm.")},
        {"opening-fee", Text::tr("Its fee of 0% is probably an opening offer.")},
        {"login-guessed", Text::tr("The form of the login is a guess.")},
        {"may-have-closed", Text::tr("It may have closed.")},
        {"nanopool-11433", Text::tr("Nanopool's own miner uses port %1.").arg(11433)},
        {"p2pool",
         Text::tr("Start P2Pool first. It pays the --wallet that it was started with, whatever is entered here.")},
    };
    return notes.value(preset.note, Text::verbatim(preset.note));
}

} // namespace

Text PresetFacts::title(const PoolPreset& preset) {
    Texts marks;
    if (const Coin* paid = findCoin(preset.payoutCoin))
        marks.push_back(Text::tr("pays in %1").arg(paid->name));
    if (preset.needsAccount)
        marks.push_back(Text::tr("needs an account"));
    if (preset.isDoubtful())
        marks.push_back(Text::tr("weak evidence"));
    return marks.empty() ? Text::verbatim(preset.name) : Text::tr("%1 (%2)").arg(preset.name, Text::join(marks, ", "));
}

Texts PresetFacts::terms(const PoolPreset& preset, const QString& payoutCoin) {
    const Coin* paid = findCoin(preset.payoutCoin.isEmpty() ? preset.coin : preset.payoutCoin);
    const bool minimumHolds = paid && preset.minimumPayout && (payoutCoin.isEmpty() || findCoin(payoutCoin) == paid);
    const Text minimum = formatNumber(preset.minimumPayout.value_or(0));
    return {preset.feePercent ? Text::tr("Fee %1%").arg(formatNumber(*preset.feePercent)) : Text::tr("Fee not known"),
            preset.scheme.isEmpty() ? Text::tr("scheme not known") : Text::verbatim(preset.scheme),
            minimumHolds ? Text::tr("minimum payout %1 %2").arg(minimum, paid->ticker)
                         : Text::tr("minimum payout not known"),
            preset.asOf.isEmpty() ? Text::tr("date not known") : Text::tr("as of %1").arg(preset.asOf)};
}

Text PresetFacts::cautions(const PoolPreset& preset) {
    Texts sentences;
    if (preset.evidence == Evidence::Weak)
        sentences.push_back(Text::tr("Only one source names this server, so test the connection."));
    if (preset.evidence == Evidence::Conflict)
        sentences.push_back(Text::tr("The sources disagree about this server, so test the connection."));
    if (preset.idleDays)
        sentences.push_back(Text::tr("It deletes a balance after %n days without mining.",
                                     "It deletes a balance after a day without mining.", *preset.idleDays));
    sentences.push_back(noteOf(preset));
    return Text::sentences(sentences);
}

Text PresetFacts::region(const PoolServer& server) {
    static const QHash<QString, Text> regions{
        {"Asia", Text::tr("Asia")},
        {"Australia", Text::tr("Australia")},
        {"Brazil", Text::tr("Brazil")},
        {"Canada", Text::tr("Canada")},
        {"Canada (East)", Text::tr("Canada (East)")},
        {"China", Text::tr("China")},
        {"Europe", Text::tr("Europe")},
        {"Finland", Text::tr("Finland")},
        {"France", Text::tr("France")},
        {"Germany", Text::tr("Germany")},
        {"Hong Kong", Text::tr("Hong Kong")},
        {"India", Text::tr("India")},
        {"Japan", Text::tr("Japan")},
        {"Korea", Text::tr("Korea")},
        {"Russia", Text::tr("Russia")},
        {"Singapore", Text::tr("Singapore")},
        {"Spain", Text::tr("Spain")},
        {"Thailand", Text::tr("Thailand")},
        {"Turkey", Text::tr("Turkey")},
        {"US East", Text::tr("US East")},
        {"US West", Text::tr("US West")},
        {"USA", Text::tr("USA")},
        {"USA (Central)", Text::tr("USA (Central)")},
        {"USA (East)", Text::tr("USA (East)")},
        {"USA (South)", Text::tr("USA (South)")},
        {"USA (West)", Text::tr("USA (West)")},
        {"on this computer", Text::tr("on this computer")},
    };
    return regions.value(server.region, Text::verbatim(server.region));
}

} // namespace headframe
