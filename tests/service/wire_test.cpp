// What crosses the control socket, and how edits from two places are joined.

#include "core/service/remote/protocol.h"
#include "core/service/remote/state_wire.h"
#include "core/service/settings_changes.h"
#include "core/settings/settings_json.h"

#include <QBuffer>
#include <QTest>

#include <set>

using namespace headframe;

namespace {

struct Anything {
    template <class T>
    operator T() const { // NOLINT(google-explicit-constructor)
        std::abort();
    }
};

template <class T, class... Members>
constexpr int memberCount() {
    if constexpr (requires { T{Members()..., Anything()}; })
        return memberCount<T, Members..., Anything>();
    else
        return sizeof...(Members);
}

/// Lists every value within a struct. With `fills`, it first gives each one that is not its default.
struct Walk {
    bool fills = false;
    QStringList values;
    QStringList incomplete;

    template <class T>
    void operator()(const char* key, T& value) {
        if constexpr (isA<T, std::optional> || isA<T, tl::expected>) {
            if (fills)
                value = typename T::value_type();
            if (value)
                (*this)(key, *value);
        } else if constexpr (isA<T, std::vector> || isA<T, QList>) {
            if (fills)
                value.resize(2);
            for (auto& element : value)
                (*this)(key, element);
        } else if constexpr (isA<T, std::map>) {
            if (fills)
                value["key"];
            for (auto& [name, element] : value)
                (*this)(qPrintable(name), element);
        } else if constexpr (std::is_same_v<T, PowerLimits>) {
            auto& [watts, percent, coreMegahertz] = value;
            for (auto* number : {&watts, &percent, &coreMegahertz})
                (*this)(key, *number);
        } else if constexpr (std::is_aggregate_v<T>) {
            std::set<const void*> described;
            const auto field = [&](const char* name, auto& member) {
                described.insert(&member);
                (*this)(name, member);
            };
            describe(value, field);
            // A snapshot's `computer` stays in its process.
            if (std::ssize(described) + (std::is_same_v<T, Snapshot> ? 1 : 0) != memberCount<T>())
                incomplete << key;
        } else {
            values << QString("%1=%2").arg(key, leaf(value));
        }
    }

    template <class T>
    QString leaf(T& value) const {
        const qint64 number = 1000 + values.size();
        if constexpr (std::is_same_v<T, QString>) {
            return value = fills ? QString("text %1 °\"").arg(number) : value;
        } else if constexpr (std::is_same_v<T, Text>) {
            value = fills ? Text::tr("%n texts of %1", "One text of %1", number).arg("°\"") : value;
            return value.english();
        } else if constexpr (std::is_same_v<T, QDateTime>) {
            value = fills ? QDateTime::fromMSecsSinceEpoch(1'800'000'000'000 + number) : value;
            return value.toString(Qt::ISODateWithMs);
        } else if constexpr (std::is_enum_v<T>) {
            value = fills ? lastOf(value) : value;
            return QString::number(static_cast<int>(value));
        } else if constexpr (isA<T, std::chrono::duration>) {
            value = fills ? T(number) : value;
            return QString::number(value.count());
        } else {
            if constexpr (std::is_same_v<T, bool>)
                value = value != fills;
            else if constexpr (std::is_same_v<T, quint64>)
                value = fills ? (1ULL << 63) + number : value;
            else if (fills)
                value = static_cast<T>(static_cast<double>(number) / 3);
            return QVariant(value).toString();
        }
    }
};

Settings twoProfiles() {
    return {.profiles = {{.name = "one", .practice = false, .pools = {{.url = "a.invalid:1", .user = "anna"}}},
                         {.name = "two"}}};
}

Result<Settings> joined(const std::function<void(Settings&)>& first, const std::function<void(Settings&)>& second) {
    Settings current = twoProfiles();
    Settings wanted = twoProfiles();
    first(current);
    second(wanted);
    return mergeSettings(toJson(twoProfiles()), toJson(wanted), current);
}

} // namespace

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldCrossesTheSocket() {
        MinerMessage sent;
        const auto walk = [](MinerMessage& message, bool fills) {
            Walk all{fills};
            all("snapshot", message.snapshot);
            all("state", message.state);
            all("summary", message.summary);
            all("log", message.log);
            return all;
        };
        const Walk filled = walk(sent, true);
        QVERIFY2(filled.incomplete.isEmpty(),
                 qPrintable("describe() lacks a member of " + filled.incomplete.join(", ")));
        QVERIFY(filled.values.size() > 400);
        MinerMessage received = parseMinerLine(toLine(sent)).value();
        QCOMPARE(walk(received, false).values, filled.values);

        const Circumstances unknown{.fullScreenProgram = fail(Text::tr("No desktop."))};
        QCOMPARE(fromWire<Circumstances>(toWire(unknown)).fullScreenProgram.error().message.english(), "No desktop.");
    }

    void whatARigSendsStaysText() {
        MinerMessage sent{.snapshot = Snapshot{.problem = Text::verbatim("a\x1b[2Jb" + QString(QChar(0x202E)) +
                                                                         QString(50'000, u'c'))},
                          .log = {{{.text = Text::verbatim("one\n12:00:00  two")}}}};
        sent.snapshot->devices.resize(300);
        const MinerMessage received = parseMinerLine(toLine(sent)).value();
        QVERIFY(received.snapshot->problem.english().startsWith("a [2Jb c") &&
                received.snapshot->problem.english().size() == 10'000);
        QCOMPARE(received.snapshot->devices.size(), 256U);
        QCOMPARE(received.log->front().text.english(), "one 12:00:00  two");
        QVERIFY(parseMinerLine(R"({"snapshot":{"devices":[{"state":99}]}})")->snapshot->devices[0].state ==
                DeviceState::Off);
        QVERIFY(!parseMinerLine("Welcome!") && !parseMinerLine(QByteArray(100'000, '[')));
    }

    void aRigsSourcesAreOutsideTextToo() {
        const auto logged = [](const Text& text) {
            return parseMinerLine(toLine(MinerMessage{.log = {{{.text = text}}}}))->log->front().text;
        };
        const Text inner = Text::fromJson(QJsonObject{{"text", "b\x1b[2J%n"}, {"singular", "one\nline"}, {"count", 1}});
        const Text line = logged(Text::join({Text::tr("a\n%1").arg(inner), Text::verbatim("c")}, "\r\n"));
        QCOMPARE(line.english(), "a one line  c");
        QVERIFY(line.toJson().isObject() && !toLine(MinerMessage{.error = line}).contains("001b"));
        QCOMPARE(logged(Text::tr("%1 %2").arg(QString(1500, u'a'), QString(1500, u'b'))).english().size(), 2001);
    }

    void aRigsTextCannotGrowPastTheLimits() {
        const auto shown = [](const Text& text) {
            return parseMinerLine(toLine(MinerMessage{.snapshot = Snapshot{.problem = text}}))
                ->snapshot->problem.english();
        };
        QCOMPARE(shown(Text::tr("%1, again %1").arg("twice")), "twice, again twice");
        QCOMPARE(shown(Text::join(Texts(9, Text::verbatim(QString(9'000, u'a'))), " ")).size(), 10'000);
        QCOMPARE(shown(Text::join(Texts(200, Text::verbatim("a")), QString(9'000, u'b'))), "");
        Text repeating = Text::verbatim("a");
        for (int level = 0; level < 8; ++level)
            repeating = Text::tr("%1%1%1%1").arg(repeating);
        QCOMPARE(shown(repeating), "%1%1%1%1");
    }

    void aLineHasALimit() {
        QByteArray bytes = "{}\n" + QByteArray(kLongestLine, 'x') + "\n{}\n";
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        LineReader lines;
        QCOMPARE(lines.next(buffer).value(), "{}\n");
        QVERIFY(!lines.next(buffer) && lines.hasOverflowed() && !lines.next(buffer));
    }

    void aLineHoldsOnlySoManyValues() {
        const auto lineWith = [](const QByteArray& value) {
            return QByteArray("{'a':'\\'\\\\','b':" + value + "}").replace("'", "\"");
        };
        const auto list = [](qsizetype commas) { return '[' + QByteArray("0,").repeated(commas) + "0]"; };
        QVERIFY(parseClientLine(lineWith(list(kMostValues - 3))));
        QVERIFY(!parseClientLine(lineWith(list(kMostValues - 2))));
        QVERIFY(!parseMinerLine(lineWith(list(kMostValues - 2))));
        QVERIFY(parseMinerLine(lineWith("'" + list(kMostValues) + "'")));
    }

    void aHostStaysAnArgument() {
        const auto tail = [](const QString& host) {
            const QStringList arguments = sshArguments(host).value();
            return arguments.mid(arguments.lastIndexOf("-o") + 2).join(u'|');
        };
        QCOMPARE(tail(" rig-1.lan "), "--|rig-1.lan|headframe-cli relay");
        QCOMPARE(tail("anna@rig:2222"), "-l|anna|-p|2222|--|rig|headframe-cli relay");
        QCOMPARE(tail("ssh://a@b.c@[fe80::1%eth0]:22/"), "-l|a@b.c|-p|22|--|fe80::1%eth0|headframe-cli relay");
        QCOMPARE(tail("2001:db8::7"), "--|2001:db8::7|headframe-cli relay");
        for (const char* host :
             {"", "-oProxyCommand=true", "-v", "a@-v", "-l@rig", "rig true", "rig;true", "$(true)", "`true`",
              "rig\ntrue", "a'b@rig", "%h", "rig:0", "rig:70000", "http://rig", "anna:hunter2@rig"}) {
            QVERIFY2(!sshArguments(host), host);
            QVERIFY(!checkHost(host).error().message.english().contains("hunter2"));
        }
    }

    void editsOfDifferentSettingsBothHold() {
        const Settings both =
            joined([](Settings& s) { s.profiles[0].pools[0].user = "ben", s.devices["a"].targetCelsius = 60; },
                   [](Settings& s) { s.profiles[1].algorithm = "scrypt", s.devices["b"].enabled = false; })
                .value();
        QCOMPARE(namesOfChanges(twoProfiles(), both),
                 "devices.a, devices.b, groups[0].pools[0].user, groups[1].algorithm");
        const auto same = [](Settings& s) { s.profiles[0].pools[0].user = "ben"; };
        QVERIFY(joined(same, same));
    }

    void editsOfOneSettingConflict() {
        const auto wallet = [](Settings& s) { s.profiles[0].pools[0].user = "ben"; };
        QVERIFY(!joined(wallet, [](Settings& s) { s.profiles[0].pools[0].user = "carl"; }));
        QVERIFY(!joined(wallet, [](Settings& s) { s.profiles[0].algorithm = "scrypt"; }));
        QVERIFY(!joined(wallet, [](Settings& s) { s.profiles.erase(s.profiles.begin()); }));
        QVERIFY(
            !joined([](Settings& s) { s.profiles.pop_back(); }, [](Settings& s) { s.devices["a"].profile = "two"; }));
    }

    void anotherVersionsSettingsAreLeftAlone() {
        Settings current = twoProfiles();
        current.currency = "€";
        QJsonObject base = toJson(twoProfiles());
        base.remove("currency");
        base.insert("fromTheFuture", 1);
        QJsonObject wanted = base;
        wanted.insert("theme", "dark");
        QCOMPARE(namesOfChanges(current, mergeSettings(base, wanted, current).value()), "theme");
        wanted.insert("fromTheFuture", 2);
        QVERIFY(!mergeSettings(base, wanted, current));
    }

    void noNewFileIsReadOrSentElsewhere() {
        Settings before = twoProfiles();
        before.profiles[0].pools[0].cookieFile = "/var/lib/node/.cookie";
        const auto allows = [&](const std::function<void(Settings&)>& change) {
            Settings after = before;
            change(after);
            return checkNoNewFiles(before, after).has_value();
        };
        QVERIFY(allows([](Settings& s) { std::swap(s.profiles[0], s.profiles[1]); }));
        QVERIFY(allows([](Settings& s) { s.profiles[0].pools.clear(); }));
        QVERIFY(!allows([](Settings& s) { s.profiles[0].pools[0].cookieFile = "/other"; }));
        QVERIFY(!allows([](Settings& s) { s.profiles[0].pools[0].url = "b.invalid:1"; }));
        QVERIFY(!allows([](Settings& s) { s.profiles[0].pools[0].proxy = "http://b.invalid:1"; }));
        QVERIFY(!allows([](Settings& s) { s.monitoring.tokenFile = "/var/lib/node/.cookie"; }));
    }
};

QTEST_GUILESS_MAIN(WireTest)
#include "wire_test.moc"
