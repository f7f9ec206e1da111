#pragma once

#include "core/service/remote/remote_miner.h"
#include "tests/cli/cli_process.h"
#include "tests/support/file_tree.h"

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatience)

namespace headframe::test {

/// Gives the programs that are started from now on folders of their own, and no SSH session around them.
inline void useFolders(const FileTree& files) {
    qputenv("XDG_DATA_HOME", files.path("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", files.path("config").toUtf8());
    qputenv("HEADFRAME_SERVICE_FOLDER", files.path("run").toUtf8());
    qunsetenv("SSH_CONNECTION");
    qunsetenv("SSH_CLIENT");
}

/// The exit code, a space, and all that it printed.
inline QString outcomeOf(const QString& line, const QString& variable = {}) {
    Cli cli(line, variable);
    const int code = cli.exitCode();
    return QString("%1 %2").arg(code).arg(QString::fromUtf8(cli.output() + cli.errors()).trimmed());
}

/// Why it was refused or not saved, or empty once it is saved.
inline QString editAndSave(RemoteMiner& miner, const std::function<void(Settings&)>& change) {
    std::optional<QString> outcome;
    const QObject context;
    for (const auto signal : {&Miner::refused, &Miner::settingsSaved})
        QObject::connect(&miner, signal, &context, [&](const Text& problem) { outcome = problem.english(); });
    if (QTest::qWaitFor([&] { return miner.isCurrent(); }, kPatience))
        miner.edit(change);
    return QTest::qWaitFor([&] { return outcome.has_value(); }, kPatience) ? *outcome : "No answer.";
}

} // namespace headframe::test
