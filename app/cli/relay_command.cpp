#include "app/cli/commands.h"
#include "core/service/remote/local_sockets.h"
#include "core/service/remote/protocol.h"
#include "core/types/utilities/mailbox.h"

#include <QEventLoop>
#include <QLocalSocket>
#include <QSemaphore>

#include <cstdio>
#include <thread>

namespace headframe::cli {
namespace {

constexpr int kPiece = 64 << 10;

/// Up to the end of a line. Empty at the end of the input.
QByteArray readInput() {
    std::vector<char> bytes(kPiece);
    return std::fgets(bytes.data(), kPiece, stdin) != nullptr ? QByteArray(bytes.data()) : QByteArray();
}

/// It waits for the reader, so that the miner notices a slow one and sends it less.
bool writeOutput(const QByteArray& bytes) {
    return std::cmp_equal(std::fwrite(bytes.constData(), 1, bytes.size(), stdout), bytes.size()) &&
           std::fflush(stdout) == 0;
}

int relay(const Invocation& invocation) {
    const QByteArray firstLine = readInput();
    const std::optional<ClientMessage> first = parseClientLine(firstLine);
    if (!first)
        throw CommandError(
            kBadUsage, Text::tr("relay is what Headframe runs through ssh. To reach a rig, use status --rig HOST."));
    // A login script may have left a line open.
    writeOutput("\n");
    QLocalSocket socket;
    const MinerAddress address{.processId = first->processId.value_or(0), .stateFolder = invocation.paths.stateFolder};
    if (const auto connected = connectToMiner(socket, address); !connected) {
        writeOutput(toLine(MinerMessage{.fault = connected.error()}));
        return kFailure;
    }
    socket.write(toLine(ClientMessage{.from = sshClient().value_or(QString())}) + firstLine);

    QEventLoop loop;
    // Input is read a piece at a time, each when the last has gone to the miner.
    const auto mayRead = std::make_shared<QSemaphore>();
    QObject::connect(&socket, &QLocalSocket::bytesWritten, &loop, [&] {
        if (socket.bytesToWrite() == 0 && mayRead->available() == 0)
            mayRead->release();
    });
    QObject::connect(&socket, &QLocalSocket::readyRead, &loop, [&] {
        if (!writeOutput(socket.readAll()))
            loop.exit(kFailure);
    });
    QObject::connect(&socket, &QLocalSocket::disconnected, &loop, [&] {
        const LinkState ended{LinkStatus::NoMiner, Text::tr("The miner has ended.")};
        writeOutput(socket.readAll() + '\n' + toLine(MinerMessage{.fault = ended}));
        loop.exit(kFailure);
    });
    const Mailbox mailbox;
    const auto pass = mailbox.sender().forward([&](const QByteArray& bytes) {
        if (bytes.isEmpty())
            loop.exit(kSuccess);
        socket.write(bytes);
    });
    std::thread([mayRead, pass] {
        QByteArray bytes;
        do {
            mayRead->acquire();
            bytes = readInput();
            pass(bytes);
        } while (!bytes.isEmpty());
    }).detach();
    return loop.exec();
}

} // namespace

Command relayCommand() {
    return {"relay",
            Text::tr("Join standard input and output to a running miner. This is what --rig runs there."),
            {},
            relay};
}

} // namespace headframe::cli
