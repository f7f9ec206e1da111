#pragma once

#include <QStringList>

#include <functional>

namespace headframe {

/// Gives the words back with some characters replaced, and none added or removed.
using Censor = std::function<QStringList(QStringList)>;

/// The words that the program was started with, its name first. From then on the process list, `argv` and Qt have only
/// what `censor` leaves of them. Call it first in `main()`.
QStringList takeCommandLine(int argc, char** argv, const Censor& censor);

#ifdef Q_OS_WIN
/// As it was before `takeCommandLine`, for starting the program again.
const QString& originalCommandLine();
#endif

} // namespace headframe
