#include "core/settings/settings_file.h"
#include "tests/cli/cli_process.h"
#include "tests/nodes/mock_node.h"

#include <QTemporaryDir>

using namespace headframe;
using namespace headframe::test;

/// What the command line makes of a node for a coin without solo mining.
class UnusableNodeTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRefusal = "cannot solo-mine Neoxa";
    MockNode m_listener;
    const QString m_node = m_listener.url();
    const QString m_pool = m_listener.url().replace("http", "stratum+tcp");

private slots:
    void aloneItIsRefused() {
        for (const QString command : {"mine --seconds 1", "settings --check"}) {
            Cli cli(command + " --algo kawpow --coin neoxa -o " + m_node);
            QCOMPARE(cli.exitCode(), 2);
            QVERIFY(cli.errors().contains(kRefusal));
        }
    }

    void besideAPoolItIsOnlyNamed() {
        Cli cli(QString("settings --check --algo kawpow --coin neoxa -o %1 -o %2 -u account").arg(m_node, m_pool));
        QCOMPARE(cli.exitCode(), 0);
        QVERIFY(cli.errors().contains(kRefusal));
    }

    void aStoredFileWorksWhileAnyPoolCan() {
        const ProfileSettings alone{.algorithm = "kawpow", .coin = "neoxa", .practice = false, .pools = {{m_node}}};
        ProfileSettings backedUp = alone;
        backedUp.pools.push_back({m_pool, "account"});
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.json");
        for (const auto& [profiles, exitCode] :
             {std::pair(std::vector{alone}, 1), {{backedUp}, 0}, {{alone, ProfileSettings{.name = "other"}}, 0}}) {
            QVERIFY(saveSettings({.profiles = profiles}, file));
            Cli cli("settings --check --config " + file);
            QCOMPARE(cli.exitCode(), exitCode);
            QVERIFY(cli.errors().contains(QByteArray("pool 1: Headframe ") + kRefusal));
        }
    }
};

QTEST_GUILESS_MAIN(UnusableNodeTest)
#include "unusable_node_test.moc"
