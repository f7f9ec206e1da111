#include "app/cli/secret_arguments.h"

#include "app/cli/command.h"
#include "core/coins/secrets.h"

namespace headframe::cli {
namespace {

bool holdsSecret(const QCommandLineOption& option, const QString& value) {
    if (option.valueName() == "FILE")
        return pathHoldsWalletSecret(value);
    // Hashes are hex. Whether a password may be depends on its pool, which is checked as a whole.
    const bool mayBeHex = QStringList{"HEX", "PASS", "URL"}.contains(option.valueName());
    return mayBeHex ? holdsUnmistakableWalletSecret(value) : holdsWalletSecret(value);
}

void refuseIf(bool holds, const Text& where) {
    if (holds)
        throw CommandError(kBadUsage, walletSecretRefusal(where).value().message);
}

} // namespace

void refuseWalletSecrets(const QCommandLineParser& parser, const QList<QCommandLineOption>& options,
                         const QStringList& words) {
    // Behind a single hyphen each character is an option, and the parser's error would spell them out.
    for (const QString& word : parser.unknownOptionNames().isEmpty() ? QStringList() : words)
        refuseIf(word.startsWith(u'-') && holdsWalletSecret(word.section(u'=', 0, 0)),
                 Text::tr("The command line holds a private key or recovery phrase."));
    const QStringList strays = parser.positionalArguments();
    refuseIf(std::ranges::any_of(strays, pathHoldsWalletSecret),
             Text::tr("The command line holds a private key or recovery phrase."));
    for (const QCommandLineOption& option : options) {
        for (const QString& value : parser.values(option)) {
            refuseIf(holdsSecret(option, value),
                     Text::tr("--%1 holds a private key or recovery phrase.").arg(option.names().last()));
            // Without quotes, an option gets only the first word of a phrase.
            refuseIf(!strays.isEmpty() && holdsUnmistakableWalletSecret(value + u' ' + strays.join(u' ')),
                     Text::tr("The command line holds a private key or recovery phrase."));
        }
    }
}

} // namespace headframe::cli
