#include "ui/ledger/ledger_page.h"

#include "core/status/exports.h"
#include "core/storage/whole_file.h"
#include "ui/ledger/ledger_table.h"
#include "ui/widgets/export_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QTreeView>

namespace headframe {
namespace {

constexpr std::chrono::seconds lookInterval{5};

QComboBox* makeChoice(const char* name, const QString& title, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(title);
    choice->addItems(items);
    return choice;
}

} // namespace

LedgerPage::LedgerPage(AppModel& model)
    : Page(model), m_period(makeChoice("ledgerPeriod", tr("Period"), {tr("By day"), tr("By month"), tr("By year")})),
      m_detail(makeChoice("ledgerDetail", tr("Detail"), {tr("Each profile"), tr("Each GPU")})),
      m_year(makeChoice("ledgerYear", tr("Year"), {tr("All years")})), m_table(new LedgerTable(this)),
      m_view(new QTreeView), m_empty(new Label(tr("Nothing has been mined yet."), Tone::Muted)), m_failure(new Banner),
      m_exportFailure(new Banner),
      m_showEarlier(makeButton(tr("Show earlier"), "ledgerEarlier", this, [this] { load(query().from, m_earlier); })),
      m_asking(std::make_unique<QObject>()) {
    m_view->setObjectName("ledger");
    m_view->setAccessibleName(tr("Ledger"));
    m_view->setModel(m_table);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setResizeContentsPrecision(50);
    m_failure->setObjectName("ledgerFailure");
    m_empty->setObjectName("ledgerEmpty");

    auto* exports = new QMenu(this);
    const auto addExport = [&](const QString& title, const QString& file, Export kind) {
        exports->addAction(title, this, [this, file, kind] {
            askForExportFile(this, file, [this, kind](const QString& path) { exportTo(path, kind); });
        });
    };
    addExport(tr("This table as CSV…"), "headframe-ledger.csv", Export::Table);
    addExport(tr("For a tax return, as CSV…"), "headframe-tax.csv", Export::TaxReturn);
    auto* exportButton = new QPushButton(tr("Export…"));
    connect(exportButton, &QPushButton::clicked, this,
            [=] { exports->popup(exportButton->mapToGlobal(exportButton->rect().bottomLeft())); });

    auto* panel = new Panel;
    panel->column()->addLayout(makeRow({m_period, m_detail, m_year, nullptr, m_showEarlier, exportButton}));
    panel->column()->addWidget(m_failure);
    panel->column()->addWidget(m_exportFailure);
    panel->column()->addWidget(m_empty);
    panel->column()->addWidget(m_view, 1);
    panel->column()->addWidget(Label::paragraph(
        tr("Energy is what the GPUs reported while they worked, and for a profile also the rest of the computer as "
           "entered under Earnings. Estimates are valued at each day's price."),
        Tone::Muted, TextSize::Small));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    column->addWidget(panel);
    m_showEarlier->hide();
    m_empty->hide();

    for (QComboBox* choice : {m_period, m_detail, m_year})
        connect(choice, &QComboBox::currentIndexChanged, this, &LedgerPage::startAfresh);
    connect(&model.disk(), &DiskThread::writeFailed, this, [this](const Text& message) {
        if (isVisible())
            m_exportFailure->showMessage(Tone::Bad, message.translated());
    });
}

LedgerQuery LedgerPage::query() const {
    const int year = m_year->currentData().toInt();
    return {static_cast<Period>(m_period->currentIndex()), m_detail->currentIndex() == 1, QDate(year, 1, 1),
            QDate(year, 12, 31)};
}

void LedgerPage::startAfresh() {
    m_asking = std::make_unique<QObject>();
    m_table->setRows({}, query());
    m_showEarlier->hide();
    m_nextLook = {};
    refresh();
}

void LedgerPage::refresh() {
    if (!m_nextLook.hasExpired())
        return;
    m_nextLook.setRemainingTime(lookInterval);
    // Only the latest period still changes.
    load(m_table->rows().empty() ? query().from : m_table->rows().back().start, query().to);
}

void LedgerPage::load(QDate from, QDate to) {
    const request::ReadLedger asked{{query().by, query().byGpu, from, to}};
    model().miner().ask(asked, m_asking.get(), [this, asked](const Result<LedgerPart>& part) {
        m_failure->showMessage(Tone::Bad, part ? QString() : part.error().message.translated());
        if (!part)
            return;
        std::vector<LedgerRow> rows = m_table->rows();
        if (asked.from == query().from || part->earlier.isValid()) {
            m_earlier = part->earlier;
            m_showEarlier->setVisible(m_earlier.isValid());
        }
        // With more to come, what was shown before it would leave a gap.
        std::erase_if(rows, [&](const LedgerRow& row) {
            return (!asked.from.isValid() || row.start >= asked.from || part->earlier.isValid()) &&
                   (!asked.to.isValid() || row.start <= asked.to);
        });
        const bool goesFirst = !rows.empty() && asked.to.isValid() && rows.front().start > asked.to;
        rows.insert(goesFirst ? rows.begin() : rows.end(), part->rows.begin(), part->rows.end());
        m_empty->setVisible(rows.empty());
        const int place = m_view->verticalScrollBar()->value();
        m_table->setRows(std::move(rows), asked);
        fitColumns();
        m_view->verticalScrollBar()->setValue(place);
        if (m_year->count() == 1 && !m_table->rows().empty())
            listYears();
    });
}

void LedgerPage::listYears() {
    model().miner().ask(request::ReadLedger{{Period::Year}}, this, [this](const Result<LedgerPart>& part) {
        for (const LedgerRow& row : part.value_or(LedgerPart()).rows) {
            if (const int year = row.start.year(); m_year->findData(year) < 0)
                m_year->insertItem(1, QString::number(year), year);
        }
    });
}

void LedgerPage::fitColumns() {
    QHeaderView* header = m_view->header();
    header->resizeSections(QHeaderView::ResizeToContents);
    const int spare = m_view->width() - m_view->verticalScrollBar()->sizeHint().width() - header->length();
    for (int column = 0; spare > 0 && column < header->count(); ++column)
        header->resizeSection(column, header->sectionSize(column) + spare / header->count());
}

void LedgerPage::exportTo(const QString& path, Export kind) {
    const LedgerQuery asked = kind == Export::Table ? query() : LedgerQuery{.from = query().from, .to = query().to};
    m_exportFailure->showMessage(Tone::Bad, {});
    readWholeLedger(model().miner(), asked, this, [=, this](const Result<std::vector<LedgerRow>>& rows) {
        if (!rows)
            return m_exportFailure->showMessage(Tone::Bad, rows.error().message.translated());
        model().disk().write([=, csv = CsvWriter(QLocale())] {
            return writeWholeFile(path, kind == Export::Table ? ledgerCsv(*rows, asked, csv) : taxCsv(*rows, csv));
        });
    });
}

} // namespace headframe
