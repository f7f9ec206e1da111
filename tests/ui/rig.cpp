#include "tests/ui/rig.h"

#include "core/language/language.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/standard_parts.h"
#include "core/service/settings_file_store.h"
#include "core/settings/settings_fields.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTest>
#include <QTranslator>
#include <QTreeWidget>

namespace headframe::test {
namespace {

/// English with the length of German.
class Lengthener : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*hint*/, int /*count*/) const override {
        const QString english = QString::fromUtf8(source);
        QString longer;
        for (qsizetype index = 0; index < english.size(); ++index) {
            const bool isPlaceholder = english.left(index).right(2).contains(u'%');
            longer += QString(index % 5 % 3 == 1 && english[index].isLower() && !isPlaceholder ? 2 : 1, english[index]);
        }
        return longer;
    }
};

QTreeWidgetItem* findCoinRow(const Rig& rig, const QString& id) {
    if (!QTest::qWaitFor([&] { return rig.miner.topic<WhatPays>().isReady; }, 60'000))
        throw std::logic_error("The miner does not say what pays");
    const auto* list = rig.find<QTreeWidget>("profitList");
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        if (list->topLevelItem(row)->data(0, Qt::UserRole) == id)
            return list->topLevelItem(row);
    }
    return nullptr;
}

} // namespace

Paths Home::paths() const {
    return {folder.filePath("settings.json"), Paths::standard().cacheFolder, folder.filePath("state")};
}

void addLanguageRows() {
    QTest::addColumn<int>("language");
    for (int language = 1; language < std::ssize(namesOf(Language())); ++language)
        QTest::newRow(namesOf(Language()).at(language)) << language;
    QTest::newRow("longer") << static_cast<int>(Language::System);
}

RowLanguage::RowLanguage() {
    QFETCH(const int, language);
    if (static_cast<Language>(language) == Language::System)
        QCoreApplication::installTranslator(new Lengthener(QCoreApplication::instance()));
    else
        useLanguage(static_cast<Language>(language));
    if (static_cast<Language>(language) > Language::English)
        QLocale::setDefault(QLocale(QTest::currentDataTag()));
}

RowLanguage::~RowLanguage() {
    QLocale::setDefault(m_locale);
    useLanguage(Language::English);
}

void savePicture(QWidget& window, const QString& name) {
    if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty())
        QVERIFY(window.grab().save(QString("%1/%2-%3.png").arg(folder, name, QTest::currentDataTag())));
}

bool fitsALaptop(QWidget& window, const QString& name) {
    const QSize room(1366, 768 - 32 - 48);
    window.resize(qobject_cast<QDialog*>(&window) ? QSize(SetupWizard::usualSize).boundedTo(room) : room);
    // A page settles one level of layouts at a time.
    for (int pass = 0; pass < 8; ++pass)
        QCoreApplication::processEvents();
    savePicture(window, "laptop-" + name);
    return window.height() <= room.height() &&
           std::ranges::none_of(window.findChildren<QScrollArea*>(), [&](const QScrollArea* area) {
               return area->isVisible() && area->window() == &window &&
                      area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() > 0;
           });
}

Rig::Rig(const Paths& paths, Kind kind)
    : miner(Face::Window, paths, Registry::standard(paths.cacheFolder),
            std::make_unique<SettingsFileStore>(paths.settingsFile)),
      model(miner, miner.registry()), window(model) {
    addStandardParts(miner);
    if (kind == Kind::RealEngine) {
        engine = std::make_unique<Engine>(EngineOptions{.registry = model.registry(),
                                                        .cacheFolder = paths.cacheFolder,
                                                        .stateFolder = paths.stateFolder,
                                                        .tuningTime = Seconds(2)});
        miner.connectTo(*engine);
    }
    window.resize(1280, 860);
    window.show();
}

QString Rig::text(const QString& name, const QWidget* parent) const {
    const QWidget* widget = find(name, parent);
    const auto* banner = qobject_cast<const Banner*>(widget);
    return !widget->isVisible() ? QString() : banner ? banner->text() : widget->property("text").toString();
}

bool Rig::shows(const QString& name) const {
    QCoreApplication::processEvents();
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

void Rig::walkToSummary() const {
    for (int step = 0; step < 10 && !shows("summaryCoin"); ++step)
        click("next");
}

void Rig::click(const QString& name, const QWidget* parent) const {
    QCoreApplication::processEvents();
    QWidget* button = find<QAbstractButton>(name, parent);
    QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name + " cannot be clicked"));
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Rig::type(const QString& name, const QString& text) const {
    auto* edit = find<QLineEdit>(name);
    QVERIFY2(edit->isVisible(), qPrintable(name + " is hidden"));
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
    emit edit->editingFinished();
}

void Rig::choose(const QString& name, const QString& text) const {
    QCoreApplication::processEvents();
    auto* box = find<QComboBox>(name);
    const int index = box->findText(text, Qt::MatchContains);
    QVERIFY2(box->isVisible() && index >= 0, qPrintable(name + " does not offer " + text));
    box->setCurrentIndex(index);
    emit box->activated(index);
}

QString Rig::coinRow(const QString& id) const {
    const QTreeWidgetItem* row = findCoinRow(*this, id);
    QStringList cells;
    for (int column = 0; row && column < row->columnCount(); ++column)
        cells.append(row->text(column));
    return cells.join(u' ');
}

void Rig::chooseCoin(const QString& id) const {
    QTreeWidgetItem* row = findCoinRow(*this, id);
    QVERIFY2(row && row->treeWidget()->isVisible(), qPrintable(id + " is not offered"));
    row->treeWidget()->setCurrentItem(row);
}

void Rig::showTab(const QString& tabs, const QString& title) const {
    auto* widget = find<QTabWidget>(tabs);
    for (int index = 0; index < widget->count(); ++index) {
        if (widget->tabText(index) == title)
            return widget->setCurrentIndex(index);
    }
    QFAIL(qPrintable(tabs + " has no tab " + title));
}

void Rig::pasteImport(const QString& text) const {
    find<QPlainTextEdit>("importText")->setPlainText(text);
    QTRY_VERIFY_WITH_TIMEOUT(shows("importedPools"), 60000);
}

void Rig::chooseFile(const QString& path) const {
    QVERIFY(shows("fileNameEdit"));
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    qobject_cast<QDialog*>(name->window())->accept();
    QVERIFY(!shows("fileNameEdit"));
}

} // namespace headframe::test
