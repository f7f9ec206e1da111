#pragma once

#include "app/cli/command.h"
#include "core/settings/settings.h"

namespace headframe::cli {

QList<Option> poolOptions();

/// The pools of `-o`, each with the options that follow it, as in XMRig. Options before the first `-o` hold for all.
/// Throws a `CommandError` where it is unclear which pool an option is for.
std::vector<PoolSettings> poolsOf(const QCommandLineParser& arguments);

} // namespace headframe::cli
