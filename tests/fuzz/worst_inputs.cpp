// Gives each parser the worst shapes that fit within its size limit, and one that does not. It prints the processor
// time and the memory of the slowest shape, or with --all of each. An argument picks the inputs whose names begin with
// it.

#include "core/alerts/channels/delivery.h"
#include "core/earnings/balances/balance_query.h"
#include "core/earnings/feeds/feed.h"
#include "core/import/import.h"
#include "core/pools/pool_limits.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/service/remote/protocol.h"
#include "core/service/settings_changes.h"
#include "core/settings/pool_presets.h"
#include "core/status/history_packing.h"
#include "core/storage/json_file.h"
#include "tests/fuzz/hostile_pool.h"

#include <QBuffer>
#include <QTemporaryFile>

#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace headframe;

namespace {

constexpr rlim_t kMostSeconds = 5;
constexpr rlim_t kMostBytes = 2ULL << 30;

/// `head`, as many of `unit` as fit, and `tail`. A # in the unit stands for a number that counts down.
struct Shape {
    const char* name;
    QByteArray head;
    QByteArray unit;
    QByteArray tail;

    QByteArray make(qsizetype size) const {
        const qsizetype room = size - head.size() - tail.size();
        if (!unit.contains('#'))
            return head + unit.repeated(room / unit.size()) + tail;
        QByteArray bytes = head;
        for (int number = 9'999'999; bytes.size() + unit.size() + 6 * unit.count('#') + tail.size() <= size; --number)
            bytes += QByteArray(unit).replace('#', QByteArray::number(number));
        return bytes + tail;
    }
};

QByteArray nested(const QByteArray& open, const QByteArray& core, const QByteArray& close, qsizetype depth) {
    return open.repeated(depth) + core + close.repeated(depth);
}

/// The spaced ones fill a line of the control socket with just under `kMostValues`.
std::vector<Shape> jsonShapes() {
    const QByteArray multiplying = nested(R"({"text":"%1%1%1%1%1%1%1%1","parts":[)", R"("x")", "]}", 8);
    const QByteArray deep = R"({"a":)";
    return {{"brackets", "", "[", ""},
            {"nests", "[", nested("[", "", "]", 1000) + ',', "0]"},
            {"numbers", "[", "0,", "0]"},
            {"objects", "[", "{},", "{}]"},
            {"numbers, spaced", "[", "0," + QByteArray(15, ' '), "0]"},
            {"objects, spaced", "[", "{}," + QByteArray(31, ' '), "{}]"},
            {"nests, spaced", "[", nested("[", "", "]", 1000) + QByteArray(15'000, ' ') + ',', "0]"},
            {"keys", "{", R"("#":0,)", R"("a":0})"},
            {"keys in a nest", deep.repeated(1000) + '{', R"("#":0,)", R"("a":0})" + QByteArray(1000, '}')},
            {"list under a long key", "{\"" + QByteArray(100'000, 'k') + "\":[", "0,", "0]}"},
            {"escapes", "\"", R"(\u001b)", "\""},
            {"digits", "", "9", ""},
            {"named objects", "[", R"({"name":"#","host":"#"},)", "{}]"},
            {"multiplying texts", "[", R"({"text":)" + multiplying + "},", "{}]"}};
}

std::vector<Shape> scriptShapes() {
    const QByteArray miner = "miner -a kawpow -o stratum+tcp://pool.example:1 -u wallet";
    return {{"options", miner, " -o p#.example:1", ""},
            {"commands", "", miner + "#\n", ""},
            {"substitutions", "#!/bin/sh\n", "$(", ""},
            {"quotes", miner, " \"'", ""},
            {"doubling", "#!/bin/sh\na=xx\n", "a=$a$a\n", miner + "$a"},
            {"branches", "#!/bin/sh\n", "if [ $1 ]; then a=#; else b=$a; fi\n", miner + "$a$b"},
            {"loops", "#!/bin/sh\n", "for a in 1 2 3 4; do\n", miner},
            {"patterns", "#!/bin/sh\na=" + QByteArray(8000, 'a') + '\n', "b=${a%%*a*a*a*a*b}\n", miner},
            {"batch doubling", "@echo off\r\nset a=xx\r\n", "set a=%a%%a%\r\n", miner + "%a%"},
            {"batch jumps", "@echo off\r\n", ":l#\r\nif %1==# goto l#\r\n", miner},
            {"batch brackets", "@echo off\r\n", "if a==a (", miner},
            {"sections", "", "[kawpow]\nwallet=#\npool1=pool.example:1\n", ""}};
}

struct Input {
    QString name;
    qsizetype limit;
    /// The shape goes between these.
    QByteArray before;
    QByteArray after;
    std::function<void(const QByteArray&)> read;
    std::vector<Shape> shapes = jsonShapes();
};

/// As a socket would deliver it.
std::optional<QByteArray> lineOf(QByteArray bytes) {
    bytes.back() = '\n';
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return LineReader().next(buffer);
}

void readAsWindow(const QByteArray& bytes) {
    const auto message = parseMinerLine(lineOf(bytes).value_or(QByteArray()));
    if (!message)
        return;
    for (const LogEntry& entry : message->log.value_or(std::vector<LogEntry>()))
        entry.text.translated();
    fromWire<LedgerPart>(message->reply);
}

void readAsMiner(const QByteArray& bytes) {
    const auto message = parseClientLine(lineOf(bytes).value_or(QByteArray()));
    if (message && message->with) {
        const QJsonObject& edit = *message->with;
        if (const auto merged = mergeSettings(edit["base"].toObject(), edit["wanted"].toObject(), {}))
            namesOfChanges({}, *merged);
    }
}

void readAsFeeds(const QByteArray& bytes) {
    const Result<QJsonObject> page = parseFeedPage(bytes);
    for (const Feed& feed : page ? allFeeds() : std::vector<Feed>()) {
        FeedPages pages;
        for (const QString& path : feed.firstPaths + feed.laterPaths({}))
            pages[path] = *page;
        std::ignore = feed.read(pages);
    }
}

void readAsPresets(const QByteArray& bytes) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) < 0 || !file.flush())
        qFatal("There is no room for a file.");
    OwnPresets::read(file.fileName());
}

std::vector<Input> inputs() {
    const auto pool = [](const QByteArray& bytes) { test::playHostilePool(stratum::allDialects().front(), bytes); };
    const auto balance = [](const QByteArray& bytes) { std::ignore = readBalance({{}, "a"}, 200, bytes, 1); };
    const auto alert = [](const QByteArray& bytes) {
        const AlertSettings settings{.ntfy = {"http://127.0.0.1:1", "topic", "tk_madeup"}};
        ChannelProtocol::read(Destination::of(Channel::Ntfy, settings).value(), HttpReply{400, bytes});
    };
    const auto import = [](const QByteArray& bytes) { std::ignore = importText(QString::fromUtf8(bytes), {"kawpow"}); };
    const auto samples = [](const QByteArray& bytes) { unpackHistory(bytes); };
    const QByteArray most(4, '\xff');
    const QByteArray none(4, '\0');
    const std::vector<Shape> packings{{"marks", none + most, QByteArray(16, '\0'), ""},
                                      {"long name", QByteArray::fromHex("000000017ffffffe"), "a", ""},
                                      {"samples", QByteArray::fromHex("00000001") + none.repeated(4) + most, none, ""}};
    const QByteArray edit = R"({"ask":"editSettings","with":{"base":{},"wanted":)";
    return {{"pool", limits::kLineBytes, R"({"method":"mining.notify","params":)", "}\n", pool},
            {"feed", kLargestFeedPage, R"({"id":1,"tag":"BTC","exchange_rate":8e4,"coins":)", "}", readAsFeeds},
            {"balance", kLargestBalanceAnswer, R"({"a":)", "}", balance},
            {"alert reply", 256 << 10, R"({"error":)", "}", alert},
            {"presets", kLargestJsonFile, R"({"pools":)", "}", readAsPresets},
            {"import JSON", kLargestImport, R"({"pools":)", "}", import},
            {"import script", kLargestImport, "", "", import, scriptShapes()},
            {"history", kLongestLine, "", "", samples, packings},
            {"control edit", kLongestLine, edit, "}} ", readAsMiner},
            {"control edit of profiles", kLongestLine, edit + R"({"groups":)", "}}} ", readAsMiner},
            {"control log", kLongestLine, R"({"log":)", "} ", readAsWindow},
            {"control settings", kLongestLine, R"({"settings":{"groups":)", "}} ", readAsWindow},
            {"control reply", kLongestLine, R"({"reply":{"rows":)", "}} ", readAsWindow}};
}

struct Cost {
    QString shape;
    double seconds = 0;
    long mebibytes = 0;
    bool hasEnded = false;
};

/// In a process of its own, under the caps.
Cost measure(const Input& input, const Shape& shape, qsizetype size) {
    const QByteArray bytes = input.before + shape.make(size - input.before.size() - input.after.size()) + input.after;
    const pid_t child = fork();
    if (child == 0) {
        for (const auto& [resource, most] : {std::pair(RLIMIT_CPU, kMostSeconds), {RLIMIT_AS, kMostBytes}}) {
            const rlimit cap{most, most};
            setrlimit(resource, &cap);
        }
        input.read(bytes);
        _exit(0);
    }
    int status = -1;
    rusage used{};
    wait4(child, &status, 0, &used);
    const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6; };
    return {shape.name, seconds(used.ru_utime) + seconds(used.ru_stime), used.ru_maxrss >> 10, status == 0};
}

void print(const Input& input, const Cost& cost) {
    std::printf("%-26s %-24s %6.0f ms %5ld MiB%s\n", qPrintable(input.name), qPrintable(cost.shape),
                cost.seconds * 1000, cost.mebibytes, cost.hasEnded ? "" : "  DID NOT END WITHIN THE CAPS");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const bool printsAll = arguments.removeAll("--all") > 0;
    bool allEnded = true;
    for (const Input& input : inputs()) {
        if (!input.name.startsWith(arguments.value(1)))
            continue;
        std::vector<Cost> costs;
        costs.reserve(input.shapes.size());
        for (const Shape& shape : input.shapes)
            costs.push_back(measure(input, shape, input.limit));
        std::ranges::sort(costs, std::greater(), &Cost::seconds);
        costs.push_back(measure(input, {"past the limit", "[", "0,", "0]"}, input.limit + 4));
        for (const Cost& cost : costs) {
            if (printsAll || &cost == &costs.front() || &cost == &costs.back() || !cost.hasEnded)
                print(input, cost);
            allEnded = allEnded && cost.hasEnded;
        }
    }
    return allEnded ? 0 : 1;
}
