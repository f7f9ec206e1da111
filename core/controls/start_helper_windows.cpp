#include "core/controls/installation.h"
#include "core/controls/protocol.h"
#include "core/controls/start_helper.h"
#include "core/system/windows_api.h"

#include <QFileInfo>
#include <QLocalServer>
#include <QLocalSocket>
#include <QTimer>

#include <future>
#include <thread>

#include <objbase.h>
#include <shellapi.h>

namespace headframe {
namespace {

/// Waits through UAC's prompt and the helper's whole life. Gives the sentence for a helper that has not called back.
Text runElevated() {
    const QString program = powerHelperPath();
    const QString folder = win::systemFolder();
    const QString miner = QString::number(GetCurrentProcessId());
    SHELLEXECUTEINFOW launch{};
    launch.cbSize = sizeof(launch);
    launch.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    launch.lpVerb = L"runas";
    launch.lpFile = win::wide(program);
    launch.lpParameters = win::wide(miner);
    launch.lpDirectory = win::wide(folder);
    launch.nShow = SW_HIDE;
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const DWORD error = ShellExecuteExW(&launch) ? ERROR_SUCCESS : GetLastError();
    CoUninitialize();
    if (error != ERROR_SUCCESS)
        return Text::tr("Windows did not start the power helper. %1").arg(win::describeError(error));
    WaitForSingleObject(win::own(launch.hProcess).get(), INFINITE);
    return Text::tr("The power helper ended before it answered. Install it again.");
}

} // namespace

void startPowerHelper(QObject* parent, const HelperStarted& started) {
    if (const Result<> installed = checkPowerHelperInstalled(); !installed)
        return started(tl::unexpected(installed.error()));
    auto* server = new QLocalServer(parent);
    if (!server->listen(powerPipeName(GetCurrentProcessId())))
        return started(fail(Text::tr("Cannot wait for the power helper: %1.").arg(server->errorString())));

    std::packaged_task<Text()> run(runElevated);
    auto* watch = new QTimer(server);
    const auto finish = [=](const Result<QLocalSocket*>& outcome) {
        watch->stop();
        server->close();
        started(outcome);
    };
    watch->callOnTimeout(server, [finish, ended = run.get_future().share()] {
        if (ended.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            finish(fail(ended.get()));
    });
    QObject::connect(server, &QLocalServer::newConnection, server, [=] { finish(server->nextPendingConnection()); });
    watch->start(200);
    std::thread(std::move(run)).detach();
}

} // namespace headframe
