#include "core/import/pool_checks.h"

#include "core/coins/login.h"
#include "core/coins/near_addresses.h"
#include "core/coins/secrets.h"
#include "core/pools/endpoint.h"

#include <QRegularExpression>

namespace headframe {
namespace {

using enum OptionRole;

/// Why a value cannot be taken, as a sentence that follows one which names it. Empty if it can.
Text faultOf(const QString& value, bool mayBeHex = false) {
    if (value.contains(kSecret) || (mayBeHex ? holdsUnmistakableWalletSecret(value) : holdsWalletSecret(value)))
        return Text::tr("It holds a private key or recovery phrase, and whoever sees it can spend your coins.");
    if (value.contains(QChar::ReplacementCharacter))
        return Text::tr("It has bytes that are not UTF-8. Save the file as UTF-8 and import it again.");
    if (value.contains(kUnknown))
        return Text::tr(
            "It comes from a variable or placeholder whose value cannot be known without running the script.");
    if (value.contains(kConflicting))
        return Text::tr("It is not certain, because the text has more than one.");
    return {};
}

/// Sample files name more things than a login's check can refuse, since there the owner has typed it.
bool isSamplePlaceholder(const QString& user) {
    static const QRegularExpression sample(
        R"(^[!$%`<{\[]|^[^./]*?(\b|_)(wallet|address|addr|username)([-_ ]?(address|addr|here|id))*+(?![^./])|)"
        R"(^(\w++:)?(0x)?(your[-_ ][^./]*+|user|login|account|changethis|(\w)\g-1{3,}|\w{1,3}(\w)\g-1{15,})(?![^./]))",
        QRegularExpression::CaseInsensitiveOption);
    const auto login = checkLogin(user, {});
    const bool hasChecksum =
        login && login->kind != LoginKind::Account && coinOfLogin(user, {}) && !user.startsWith("0x");
    return !hasChecksum && (user.contains(sample) || isPlaceholder(user, true));
}

/// A fault behind the wallet costs only the worker's name.
void checkPayee(QString& payee, CheckedPool& checked) {
    static const QRegularExpression faultyWorker(R"([./+][^./+]*?[$`\x{fdd0}\x{fdd1}\x{fffd}].*)");
    payee = payee.trimmed();
    const QString wallet = holdsWalletSecret(payee) ? payee : QString(payee).remove(faultyWorker);
    const bool isSample = isSamplePlaceholder(wallet);
    if (const Text fault = faultOf(wallet); isSample || !fault.isEmpty()) {
        const Text cause = isSample ? Text::tr("It has a placeholder where the wallet belongs.")
                                    : Text::sentences({Text::tr("Its wallet was not taken."), fault});
        checked.problems.push_back(Text::sentences({cause, Text::tr("Enter your own address.")}));
        checked.droppedWallet = true;
        payee.clear();
    } else if (wallet != payee) {
        checked.problems.push_back(
            Text::sentences({Text::tr("Its worker name was not taken."),
                             faultOf(payee.sliced(wallet.size()).replace(u'$', kUnknown).replace(u'`', kUnknown))}));
        payee = wallet;
    }
}

/// XMRig takes a bare port for a proxy on the same computer.
QString proxyFrom(const QString& written) {
    return written.toUShort() != 0 ? "127.0.0.1:" + written : written;
}

} // namespace

Result<CheckedPool> checkPool(PoolDraft draft) {
    if (const Text fault = faultOf(draft[Url]); !fault.isEmpty())
        return fail(Text::sentences({Text::tr("The Pool URL was not taken."), fault}));
    CheckedPool checked{.pool = {.url = draft[Url], .enabled = !draft.contains(Enabled) || isOn(draft[Enabled])}};
    PoolSettings& pool = checked.pool;
    const bool isOwnNode = isNode(pool);
    const auto take = [&](OptionRole role, const Text& notTaken, bool mayBeHex = false) {
        const Text fault = faultOf(draft[role], mayBeHex);
        if (!fault.isEmpty())
            checked.problems.push_back(Text::sentences({notTaken, fault}));
        return fault.isEmpty() ? draft[role] : QString();
    };
    checkPayee(draft[isOwnNode ? PayoutAddress : User], checked);
    pool.user = take(User, Text::tr("Its user name was not taken."));
    pool.coinbaseAddress = take(PayoutAddress, Text::tr("Its payout address was not taken.")).trimmed();
    pool.password = take(Password, Text::tr("Its password was not taken."), isOwnNode);
    draft[Worker].replace(u'$', kUnknown).replace(u'`', kUnknown);
    pool.worker = take(Worker, Text::tr("Its worker name was not taken.")).trimmed();
    pool.tlsFingerprint = take(Fingerprint, Text::tr("Its TLS fingerprint was not taken."), true).trimmed();
    pool.proxy = proxyFrom(take(Proxy, Text::tr("Its proxy was not taken.")).trimmed());
    if (pool.proxy.isEmpty() && !draft[Proxy].trimmed().isEmpty()) {
        pool.enabled = false;
        checked.problems.push_back(Text::tr("It is disabled, so that nothing connects to it without the proxy."));
    }
    if (draft.contains(Nicehash) && isOn(draft[Nicehash]))
        pool.dialect = "monero-nicehash";

    const auto endpoint = parseEndpoint(pool);
    if (!endpoint)
        return tl::unexpected(endpoint.error());
    pool.user = endpoint->user;
    if (endpoint->host.startsWith("your_") || endpoint->host == "yourpool")
        checked.problems.push_back(Text::tr("Its URL has a placeholder where the host belongs. Enter the real one."));
    return checked;
}

} // namespace headframe
