#include "core/settings/preset_facts.h"

#include "core/coins/coin.h"

#include <QLocale>

namespace headframe {

QString PresetFacts::title(const PoolPreset& preset) {
    QStringList marks;
    if (const Coin* paid = findCoin(preset.payoutCoin))
        marks.append(tr("pays in %1").arg(paid->name));
    if (preset.needsAccount)
        marks.append(tr("needs an account"));
    if (preset.isDoubtful())
        marks.append(tr("weak evidence"));
    return marks.isEmpty() ? preset.name : tr("%1 (%2)").arg(preset.name, marks.join(", "));
}

QStringList PresetFacts::terms(const PoolPreset& preset, const QString& payoutCoin) {
    const Coin* paid = findCoin(preset.payoutCoin.isEmpty() ? preset.coin : preset.payoutCoin);
    const bool minimumHolds = paid && preset.minimumPayout && (payoutCoin.isEmpty() || findCoin(payoutCoin) == paid);
    const QString minimum = QLocale().toString(preset.minimumPayout.value_or(0), 'f', QLocale::FloatingPointShortest);
    return {preset.feePercent ? tr("Fee %L1%").arg(*preset.feePercent) : tr("Fee not known"),
            preset.scheme.isEmpty() ? tr("scheme not known") : preset.scheme,
            minimumHolds ? tr("minimum payout %1 %2").arg(minimum, paid->ticker) : tr("minimum payout not known"),
            preset.asOf.isEmpty() ? tr("date not known") : tr("as of %1").arg(preset.asOf)};
}

QString PresetFacts::cautions(const PoolPreset& preset) {
    QStringList sentences;
    if (preset.evidence == Evidence::Weak)
        sentences.append(tr("Only one source names this server, so test the connection."));
    if (preset.evidence == Evidence::Conflict)
        sentences.append(tr("The sources disagree about this server, so test the connection."));
    if (preset.idleDays)
        sentences.append(tr("It deletes a balance after %1 days without mining.").arg(*preset.idleDays));
    sentences.append(preset.note);
    return sentences.join(u' ').trimmed();
}

} // namespace headframe
