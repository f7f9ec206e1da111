#include "core/types/utilities/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <QTest>
#include <QTranslator>

using namespace headframe;

namespace {

class Translator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override {
        if (QByteArrayView(source) == "%1 cannot reach %2.")
            return "%2 ist für %1 unerreichbar.";
        if (QByteArrayView(source) == "%n shares")
            return count == 1 ? "%n Anteil" : "%n Anteile";
        if (QByteArrayView(source) == "the pool")
            return "der Pool";
        return QByteArrayView(source) == "Stop." ? "停止。" : QString();
    }
};

Text unreachable(const QString& who) {
    return Text::tr("%1 cannot reach %2.").arg(who, Text::tr("the pool"));
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { QCoreApplication::installTranslator(&m_translator); }

    void oneTextReadsInBothLanguages() {
        QCOMPARE(unreachable("shed").english(), "shed cannot reach the pool.");
        QCOMPARE(unreachable("shed").translated(), "der Pool ist für shed unerreichbar.");
    }

    void outsideWordsAreNeitherTranslatedNorReadForPlaceholders() {
        QCOMPARE(unreachable("the pool").translated(), "der Pool ist für the pool unerreichbar.");
        QCOMPARE(Text::tr("%1 and %2: 50%, %3%").arg("%2 %n").arg("b").arg(7).english(), "%2 %n and b: 50%, 7%");
        QCOMPARE(Text::verbatim("%1").arg("a").english(), "%1");
    }

    void figuresTakeTheRegionsMarksOnlyWhenTranslated() {
        QLocale::setDefault(QLocale("de_DE"));
        const Text text =
            Text::tr("%1, %2, %3, %4").arg(Text::figure("6,214 MiB"), Text::figure("66.20 MH/s"), "10.0.0.1", "1.5");
        const QString translated = Text::fromJson(text.toJson()).translated();
        const QString english = text.english();
        QLocale::setDefault(QLocale::system());
        QCOMPARE(translated, "6.214 MiB, 66,20 MH/s, 10.0.0.1, 1.5");
        QCOMPARE(english, "6,214 MiB, 66.20 MH/s, 10.0.0.1, 1.5");
    }

    void countsChooseTheirForm() {
        QCOMPARE(Text::tr("%n shares", "one share", 1).english(), "one share");
        QCOMPARE(Text::tr("%n shares", "one share", 0).english(), "0 shares");
        QCOMPARE(Text::tr("%n shares", "one share", 1).translated(), "1 Anteil");
        QCOMPARE(Text::tr("%n shares", "one share", 2).translated(), "2 Anteile");
        QCOMPARE(Text::tr("%n blocks", "one block", 1).translated(), "one block");
    }

    void sentencesAreSpacedAsTheirLanguageDoes() {
        const Text text = Text::sentences({Text(), Text::tr("Stop."), Text(), Text::tr("Stop.")});
        QCOMPARE(text.english(), "Stop. Stop.");
        QCOMPARE(text.translated(), "停止。停止。");
        QVERIFY(Text::sentences({Text(), Text::verbatim("")}).isEmpty());
    }

    void itIsTranslatedAfterCrossingASocket() {
        const Text sent = Text::join({unreachable("shed"), Text::tr("%n shares", "one share", 1)}, " | ");
        const Text received = Text::fromJson(sent.toJson());
        QCOMPARE(received.english(), "shed cannot reach the pool. | one share");
        QCOMPARE(received.translated(), "der Pool ist für shed unerreichbar. | 1 Anteil");
    }

    void onlyVerbatimPartsAreMapped() {
        const auto upper = [](const QString& words) { return words.toUpper(); };
        QCOMPARE(unreachable("shed").mapVerbatim(upper).english(), "SHED cannot reach the pool.");
    }

    void repeatedPlaceholdersCannotMultiplyItWithoutEnd() {
        for (const char* leaf : {"x", ""}) {
            QJsonValue json = leaf;
            for (int level = 0; level < 12; ++level)
                json = QJsonObject{{"text", QString("%1").repeated(100)}, {"parts", QJsonArray{json}}};
            QVERIFY(Text::fromJson(json).english().size() <= 1 << 18);
        }
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
