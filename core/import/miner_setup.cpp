#include "core/import/miner_setup.h"

#include "core/coins/secrets.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>
#include <QSet>
#include <QSysInfo>

namespace headframe {

QString MinerOption::key() const {
    qsizetype dashes = 0;
    while (dashes < name.size() && name[dashes] == u'-')
        ++dashes;
    const QString key = name.sliced(dashes).replace(u'_', u'-');
    return key.size() == 1 ? key : key.toLower();
}

MinerBrand minerOf(const MinerSetup& setup) {
    using enum MinerBrand;
    static const std::vector<std::pair<QString, MinerBrand>> programs{
        {"bzminer", BzMiner},     {"cgminer", Cgminer},   {"sgminer", Cgminer},     {"bfgminer", Cgminer},
        {"gminer", GMiner},       {"lolminer", LolMiner}, {"nanominer", Nanominer}, {"nbminer", NbMiner},
        {"phoenix", Phoenix},     {"rigel", Rigel},       {"srbminer", SrbMiner},   {"tbminer", TeamBlack},
        {"teamblack", TeamBlack}, {"t-rex", TRex},        {"xmrig", Xmrig}};
    // The folder may be another miner's.
    const QString file = QString(setup.program).replace(u'\\', u'/').section(u'/', -1);
    for (const auto& [name, miner] : programs) {
        if (file.contains(name))
            return miner;
    }
    static const std::vector<std::pair<QStringList, MinerBrand>> ownKeys{{{"algorithm-cpu"}, SrbMiner},
                                                                         {{"algorithm-gpu"}, SrbMiner},
                                                                         {{"algorithm", "pool", "wallet"}, SrbMiner},
                                                                         {{"hostname", "wallet"}, TeamBlack},
                                                                         {{"pool-hostname"}, TeamBlack},
                                                                         {{"pool-ip"}, TeamBlack},
                                                                         {{"failover-hostname"}, TeamBlack},
                                                                         {{"pool1", "wallet"}, Nanominer},
                                                                         {{"p1", "w1"}, BzMiner},
                                                                         {{"url1"}, NbMiner},
                                                                         {{"o1"}, NbMiner},
                                                                         {{"wal"}, Phoenix},
                                                                         {{"server"}, GMiner},
                                                                         {{"s", "n"}, GMiner}};
    QSet<QString> keys;
    for (const MinerOption& option : setup.options)
        keys += option.key();
    for (const auto& [own, miner] : ownKeys) {
        if (keys.contains(QSet(own.begin(), own.end())))
            return miner;
    }
    // GMiner's program is called just `miner`.
    return file.startsWith("miner") && keys.contains("s") && !keys.contains("o") ? GMiner : Other;
}

bool isOn(const QString& value) {
    static const QStringList off{"0", "off", "false", "no", "disabled", "hidden"};
    return !off.contains(value.trimmed(), Qt::CaseInsensitive);
}

QString quotable(const QString& text, qsizetype longest) {
    return holdsWalletSecret(text) ? "…" : printable(text, longest).replace(kUnknown, u'…');
}

QString withVariablesFilledIn(QString text) {
    // Scripts name the worker after the computer.
    static const QRegularExpression computer(
        R"(%(computer|host)name%|\$(env:)?(computer|host)name\b|\$\{hostname\}|\$\(hostname\)|`hostname`)",
        QRegularExpression::CaseInsensitiveOption);
    // Not a percent-encoded byte, an address in `A%10%B%20%C`, or a dollar sign in the middle of a password.
    static const QRegularExpression variable(
        R"(%(?![[:xdigit:]]{2}%)[A-Za-z_]\w{0,23}%|\$[{(][^})]*+[})]|(?<![\w$])\$(env:\w+|[A-Z_][A-Z_\d]*+\b))");
    if (!text.contains(u'%') && !text.contains(u'$') && !text.contains(u'`'))
        return text;
    return text.replace(computer, QSysInfo::machineHostName()).replace(variable, QString(kUnknown));
}

} // namespace headframe
