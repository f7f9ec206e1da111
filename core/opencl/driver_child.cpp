#include "core/opencl/driver_child.h"

#include "core/opencl/device_check.h"
#include "core/opencl/driver_library.h"
#include "core/supervision/child_process.h"
#include "core/system/driver_variables.h"
#include "core/types/utilities/units.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QProcess>

#include <cstdio>

namespace headframe {
namespace {

constexpr const char* probeOption = "--opencl-probe";
/// Drivers print what they please, so the answer is marked.
constexpr const char* answerMark = "headframe-answer:";

enum class Question : quint8 { ListDevices, TryDevice };

bool isOwnProbe = false;

// Parent and child are the same program, so the encoding need not be stable.
template <class... Values>
QByteArray pack(const Values&... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << values);
    return bytes;
}

template <class... Values>
void unpack(const QByteArray& bytes, Values&... values) {
    QDataStream stream(bytes);
    (stream >> ... >> values);
}

/// Each platform's properties, followed by those of its devices.
using PackedPlatforms = QList<QList<Properties>>;

QByteArray answerQuestion(const QByteArray& request) {
    Question question{};
    DeviceFacts device;
    unpack(request, question, device.driverLibrary, device.platformPosition, device.devicePosition, device.name,
           device.pciAddress);
    if (question == Question::TryDevice) {
        const std::optional<DeviceFault> fault = checkDevice(device);
        return fault ? pack(fault->kind, fault->code, fault->detail.toJson(), fault->buildLog) : QByteArray();
    }
    const DriverReport driver = askDriver({.library = device.driverLibrary});
    PackedPlatforms platforms;
    for (const PlatformReport& platform : driver.platforms)
        platforms << QList{platform.properties} + QList(platform.devices.begin(), platform.devices.end());
    return pack(driver.state, driver.detail.toJson(), platforms);
}

struct ChildOutcome {
    DriverState state = DriverState::Working;
    QByteArray answer;
    /// The last that a failed child printed.
    Text lastWords;
};

ChildOutcome ask(Question question, const DeviceFacts& device, std::chrono::milliseconds timeout) {
    const QByteArray request = pack(question, device.driverLibrary, device.platformPosition, device.devicePosition,
                                    device.name, device.pciAddress);
    auto child = std::make_unique<QProcess>();
    if (isOwnProbe)
        child->start(QCoreApplication::applicationFilePath(), {probeOption, QString::fromLatin1(request.toHex())});
    if (!isOwnProbe || !child->waitForStarted(-1))
        return {.answer = answerQuestion(request)};

    const bool finished = child->waitForFinished(int(timeout.count()));
    const QByteArray output = child->readAllStandardOutput();
    const QString lastLine = QString::fromUtf8(child->readAllStandardError()).trimmed().section('\n', -1);
    if (!finished) {
        child->kill();
        // A process that is stuck in the kernel cannot be killed, and QProcess's destructor would wait for it.
        if (!child->waitForFinished(1000))
            std::ignore = child.release();
    }
    const qsizetype mark = output.lastIndexOf(answerMark);
    const qsizetype end = mark < 0 ? -1 : output.indexOf('\n', mark);
    if (end < 0)
        return {.state = finished ? DriverState::Crashed : DriverState::Hung,
                .lastWords = Text::verbatim(printable(lastLine))};
    return {.answer = QByteArray::fromHex(output.first(end).sliced(mark + qsizetype(qstrlen(answerMark))))};
}

} // namespace

void prepareDrivers(int argc, char** argv) {
    if (argc == 3 && qstrcmp(argv[1], probeOption) == 0) {
        becomeDisposableChild();
        std::printf("%s%s\n", answerMark, answerQuestion(QByteArray::fromHex(argv[2])).toHex().constData());
        std::fflush(stdout);
        // Unloading a driver is slow, and one more chance for it to hang.
        std::_Exit(0);
    }
    applyDriverVariables(listPciGpus());
    isOwnProbe = true;
}

std::chrono::seconds driverTimeout() {
    const int seconds = qEnvironmentVariableIntValue("HEADFRAME_DRIVER_TIMEOUT");
    return std::chrono::seconds(seconds > 0 ? std::min(seconds, 3600) : 20);
}

DriverReport askDriverInChild(DriverReport driver) {
    const ChildOutcome outcome = ask(Question::ListDevices, {.driverLibrary = driver.library}, driverTimeout());
    driver.state = outcome.state;
    driver.detail = outcome.lastWords;
    if (outcome.state != DriverState::Working)
        return driver;
    PackedPlatforms platforms;
    QJsonValue detail;
    unpack(outcome.answer, driver.state, detail, platforms);
    driver.detail = Text::fromJson(detail);
    for (const QList<Properties>& platform : platforms)
        driver.platforms.push_back({platform.first(), {platform.begin() + 1, platform.end()}});
    return driver;
}

std::optional<DeviceFault> checkDeviceInChild(const DeviceFacts& device) {
    // A compiler's first run can be slow.
    const ChildOutcome outcome = ask(Question::TryDevice, device, 3 * driverTimeout());
    DeviceFault fault{.deviceId = device.id};
    if (outcome.state == DriverState::Working) {
        if (outcome.answer.isEmpty())
            return std::nullopt;
        QJsonValue detail;
        unpack(outcome.answer, fault.kind, fault.code, detail, fault.buildLog);
        fault.detail = Text::fromJson(detail);
        return fault;
    }
    const bool crashed = outcome.state == DriverState::Crashed;
    fault.kind = crashed ? FaultKind::Crash : FaultKind::Stall;
    fault.detail = Text::sentences({crashed ? Text::tr("The driver crashed on a small test kernel.")
                                            : Text::tr("The driver never finished a small test kernel."),
                                    outcome.lastWords});
    return fault;
}

} // namespace headframe
