#include "core/types/utilities/units.h"
#include "core/types/work/target.h"
#include "core/types/work/work_layout.h"

#include <QTest>

using namespace headframe;

class TypesTest : public QObject {
    Q_OBJECT

    const Target m_bitcoinOne = *Target::fromCompact(0x1d00ffff);

private slots:
    void hexIsStrict() {
        QCOMPARE(parseHex(u"0xAb00"), QByteArray("\xab\x00", 2));
        for (const auto* bad : {u"abc", u"ab cd", u"zz", u"0x0x00", u"１２"})
            QVERIFY(!parseHex(bad));
        QCOMPARE(parseHexNumber(u"ffffffffffffffff"), ~0ULL);
        for (const auto* bad : {u"", u"0x", u"-1", u"10000000000000000"})
            QVERIFY(!parseHexNumber(bad));
    }

    void targetsParse() {
        QCOMPARE(m_bitcoinOne.toHex(), "00000000ffff" + QString(52, u'0'));
        QCOMPARE(Target::fromHex(QString("0xffff" + QString(52, u'0'))), m_bitcoinOne);
        QCOMPARE(Target::fromDecimal(m_bitcoinOne.toDecimal()), m_bitcoinOne);
        QCOMPARE(Target::fromDecimal(u"010"), Target::fromHex(u"a"));
        QCOMPARE(Target::fromCompact(0x01123456), Target::fromHex(u"12"));
        QVERIFY(!Target::fromCompact(0x1d80ffff));
        QVERIFY(!Target::fromCompact(0x22010000));
        QVERIFY(!Target::fromDecimal(QString(78, u'9')));
        QVERIFY(!Target::fromHex(QString(65, u'1')));
    }

    void difficultyScalesExactly() {
        QCOMPARE(m_bitcoinOne.dividedBy(8192).toHex(), "000000000007fff8" + QString(48, u'0'));
        QCOMPARE(m_bitcoinOne.dividedBy(1.0 / 65536).toHex(), "0000ffff" + QString(56, u'0'));
        QCOMPARE(m_bitcoinOne.dividedBy(3).toHex(), "000000005555" + QString(52, u'0'));
        QCOMPARE(m_bitcoinOne.dividedBy(1e-300), Target::easiest());
        QVERIFY(m_bitcoinOne.dividedBy(1e300).isZero());
        QCOMPARE(Target::fromExpectedHashes(1e9).expectedHashes(), 1e9);
    }

    void theBoundIsInclusive() {
        const Hash bound = m_bitcoinOne.bigEndian();
        QVERIFY(m_bitcoinOne.isMetBy(bound, ByteOrder::BigEndian));
        QVERIFY(m_bitcoinOne.isMetBy(bound.reversed(), ByteOrder::LittleEndian));
        QVERIFY(!m_bitcoinOne.previous().isMetBy(bound, ByteOrder::BigEndian));
    }

    void aTargetIsAsWideAsItsHash() {
        const Target wide = Target::fromExpectedHashes(18'253'611'008, 64);
        QCOMPARE(wide.toHex(), "00000000" + QString("3c").repeated(60));
        QCOMPARE(Target::fromHex(wide.toHex(), 64), wide);
        QCOMPARE(wide.expectedHashes(), 18'253'611'008.0);
        QVERIFY(wide.isMetBy(wide.bigEndian(), ByteOrder::BigEndian));
        QVERIFY(!wide.previous().isMetBy(wide.bigEndian(), ByteOrder::BigEndian));
    }

    void aLayoutPlacesItsNonce() {
        const QByteArray header = layouts::kBitcoinHeader.withNonce(QByteArray(80, 'x'), 0x01020304);
        QCOMPARE(header.last(5).toHex(), "7804030201");
        QCOMPARE(layouts::kBitcoinHeader.countIn(header), 0x01020304U);
        QCOMPARE(layouts::kBitcoinHeader.lastNonce(), 0xffffffffU);
        QCOMPARE(layouts::kMoneroBlob.withNonce("short", 7), "short");
        QCOMPARE(layouts::kHeaderHash.lastNonce(), ~0ULL);
    }

    void aWideNonceTakesStepsWithoutWrapping() {
        constexpr static std::array step{-3, 5};
        const WorkLayout layout{.inputBytes = 14, .nonce = {2, 12, ByteOrder::BigEndian, step}};
        const QByteArray input = layout.inputFrom("ab\x07");
        QCOMPARE(layout.nonceIn(input)->toHex(), "07000000ffffffff00000000");
        QCOMPARE(layout.nonceIn(layout.withNonce(input, 2))->toHex(), "07000000f9ffffff0a000000");
        QCOMPARE(layout.withNonce(input, layout.lastNonce()).last(4).toHex(), "ffffffff");
    }

    void unitsReadWell() {
        QCOMPARE(formatHashrate(172.44e6).english(), "172.4 MH/s");
        QCOMPARE(formatHashrate(999'999).english(), "1.00 MH/s");
        QCOMPARE(formatWithPrefix(2'131'000).english(), "2.13 M");
        QCOMPARE(formatWithPrefix(512).english(), "512");
        QCOMPARE(formatWithPrefix(2.5e-9).english(), "2.5e-09");
        QCOMPARE(formatNumber(12'345.05).english(), "12,345.05");
        QCOMPARE(formatBytes(6'341'784'704).english(), "5.91 GiB");
    }

    void outsideTextLosesItsControls() {
        QCOMPARE(printable(u"a\x1b[2J\nb\u202ec"), "a [2J b c");
        QCOMPARE(printable(u"abcdef", 3), "abc…");
    }
};

QTEST_GUILESS_MAIN(TypesTest)
#include "types_test.moc"
