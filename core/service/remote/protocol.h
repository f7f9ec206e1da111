#pragma once

// What is said on the control socket: one JSON object a line, each way. A miner greets, and then sends what is watched
// whenever it changes, and `{}` when it has had nothing to say for two seconds. Unknown keys are ignored.

#include "core/service/remote/remote_miner.h"

class QIODevice;

namespace headframe {

/// Raised only when leniency is not enough for two versions to understand each other.
constexpr int kProtocol = 1;
/// Either way. Two settings files of the largest size fit.
constexpr qsizetype kLongestLine = 8 << 20;
/// In one line. A value of two bytes can take hundreds once it is read.
constexpr qsizetype kMostValues = 500'000;
constexpr std::chrono::seconds kHeartbeat{2};
/// Of the request for the plots' samples, whose reply is decoded where it is parsed.
constexpr qint64 kSamplesId = -1;

struct ClientMessage {
    /// In the first line, for the relay.
    std::optional<qint64> processId;
    /// The caller is at this other computer. It cannot be taken back.
    std::optional<QString> from;
    std::optional<Watch> watch;
    /// A request, with its name and its contents.
    std::optional<qint64> id;
    std::optional<QString> ask;
    std::optional<QJsonObject> with;
};

struct MinerMessage {
    /// The greeting.
    std::optional<int> protocol;
    /// In place of it, when there is no miner to talk to.
    std::optional<LinkState> fault;
    std::optional<MinerState> state;
    std::optional<QJsonObject> settings;
    /// The outcome of a save or a load.
    std::optional<Text> settingsSaved;
    std::optional<RigSummary> summary;
    std::optional<Snapshot> snapshot;
    std::optional<QJsonObject> topics;
    std::optional<std::vector<LogEntry>> log;
    /// This message holds all of that level, and not only what has changed.
    std::optional<Watch> whole;
    /// The answer to a request.
    std::optional<qint64> id;
    std::optional<Text> error;
    QJsonValue reply;

    /// These two are not sent, but decoded from `settings` and `reply`. Settings of a newer version may not be.
    std::optional<Settings> readableSettings;
    std::optional<History> samples;
};

QByteArray toLine(const ClientMessage& message);
QByteArray toLine(const MinerMessage& message);
/// Unset for what is no JSON object, or has more than `kMostValues`.
std::optional<ClientMessage> parseClientLine(const QByteArray& line);
/// The same. Texts lose their control characters, and texts and lists are cut to what a window can show.
std::optional<MinerMessage> parseMinerLine(const QByteArray& line);

/// Cuts what a device delivers into lines, and never holds much more than one.
class LineReader {
public:
    /// Unset until a whole line has come.
    std::optional<QByteArray> next(QIODevice& device);
    /// A line was longer than `kLongestLine`. Nothing more is read.
    bool hasOverflowed() const { return m_line.size() > kLongestLine; }

private:
    QByteArray m_line;
};

/// The address from which the SSH session around this process came, if there is one.
std::optional<QString> sshClient();

} // namespace headframe
