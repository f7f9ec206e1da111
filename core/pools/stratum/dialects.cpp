#include "core/pools/stratum/dialects.h"

#include "core/pools/dialects/families.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe::stratum {
namespace {

bool isNamed(const Dialect& dialect, const QString& name) {
    return dialect.name.compare(name, Qt::CaseInsensitive) == 0 ||
           dialect.title.compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

const std::vector<Dialect>& allDialects() {
    static const std::vector<Dialect> dialects = [] {
        std::vector<Dialect> all;
        for (const auto family : {stratumV1Dialects, kawpowDialects, ethashStratumDialects, ethproxyDialects,
                                  ergoDialects, confluxDialects, moneroDialects, quantusDialects})
            std::ranges::copy(family(), std::back_inserter(all));
        return all;
    }();
    return dialects;
}

std::vector<Dialect> dialectsOf(const AlgorithmTraits& algorithm) {
    std::vector<Dialect> named;
    for (const QString& name : algorithm.dialects) {
        const auto dialect = std::ranges::find(allDialects(), name, &Dialect::name);
        if (dialect == allDialects().end())
            qFatal("%s names the dialect %s, which does not exist.", qPrintable(algorithm.name), qPrintable(name));
        named.push_back(*dialect);
    }
    return named;
}

Result<std::vector<Dialect>> dialectsToTry(const AlgorithmTraits& algorithm, const QString& forced,
                                           const QString& hint) {
    const QString wanted = forced.trimmed();
    const bool isForced = !wanted.isEmpty() && wanted.compare("auto", Qt::CaseInsensitive) != 0;
    std::vector<Dialect> chosen;
    for (const Dialect& dialect : dialectsOf(algorithm)) {
        if (isForced ? isNamed(dialect, wanted) : dialect.triedUnasked || dialect.name == hint)
            chosen.insert(dialect.name == hint ? chosen.begin() : chosen.end(), dialect);
    }
    if (chosen.empty())
        return fail(Text::tr("\"%1\" is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.")
                        .arg(printable(wanted, 40), algorithm.name, algorithm.dialects.join(", ")));
    return chosen;
}

Dialect practiceDialect(const AlgorithmTraits& algorithm) {
    const std::vector<Dialect> dialects = dialectsOf(algorithm);
    const auto withHeight = std::ranges::find_if(dialects, &Dialect::jobsHaveHeight);
    return withHeight == dialects.end() ? dialects.at(0) : *withHeight;
}

Result<> checkJobShape(const Message& message, const AlgorithmTraits& algorithm) {
    const auto isOwn = [&](const Dialect& each) {
        return algorithm.dialects.contains(each.name) && each.isJob(message);
    };
    if (std::ranges::any_of(allDialects(), isOwn))
        return {};
    const auto other = std::ranges::find_if(allDialects(), [&](const Dialect& each) { return each.isJob(message); });
    if (other == allDialects().end())
        return {};
    return fail(Text::tr("The pool sent a job for %1, not for %2.").arg(other->algorithms, algorithm.name));
}

} // namespace headframe::stratum
