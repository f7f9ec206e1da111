#include "ui/pools/import_dialog.h"

#include "core/types/units.h"
#include "ui/look/flat_style.h"
#include "ui/pools/pool_faults.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QThread>

namespace headframe {

ImportDialog::ImportDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent), m_registry(registry), m_text(new QPlainTextEdit), m_problems(new Banner), m_preview(new Panel),
      m_algorithm(makeComboBox()), m_pools(Label::paragraph()), m_leftOut(Label::paragraph({}, Tone::Muted)) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import pools"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setObjectName("importText");
    m_text->setAccessibleName(tr("Command line or configuration to import"));
    m_text->setPlaceholderText(tr("Paste here"));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(5 * fontMetrics().height());
    m_problems->setObjectName("importProblems");
    m_pools->setObjectName("importedPools");
    m_leftOut->setObjectName("leftOut");
    for (const AlgorithmPtr& algorithm : registry.all())
        m_algorithm->addItem(algorithm->traits().title, algorithm->traits().name);
    m_take = makeButton(tr("Take these pools"), "takeImport", this, [this] {
        m_group.algorithm = m_algorithm->currentData().toString();
        emit imported(m_group);
        accept();
    });
    m_take->setEnabled(false);
    FlatStyle::setPrimary(m_take);

    auto* form = new Form;
    m_algorithmField = form->add(tr("Algorithm"), m_algorithm, "importAlgorithm");
    m_preview->column()->addWidget(form);
    m_preview->column()->addWidget(m_pools);
    m_preview->column()->addWidget(Label::paragraph(
        tr("Make sure that each wallet is yours: the scripts that come with miners hold their authors'."),
        Tone::Warning));
    m_preview->column()->addWidget(m_leftOut);

    QVBoxLayout* column = makeScrollingColumn(this);
    QHBoxLayout* top =
        makeRow({Label::paragraph(tr("Paste a miner's command line, or open a .bat or .sh file or the "
                                     "configuration of cgminer, sgminer, XMRig or lolMiner. Nothing in it is run.")),
                 makeButton(tr("Open a file…"), "openImport", this, [this] { askForFile(); })});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(m_text);
    column->addWidget(m_problems);
    column->addWidget(m_preview);
    column->addStretch(1);
    layout()->addWidget(
        makeFooter(makeRow({nullptr, makeButton(tr("Cancel"), "cancelImport", this, [this] { reject(); }), m_take})));
    m_preview->hide();
    m_text->setFocus();
    resize(720, 540);

    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_text->toPlainText();
        showResult(text.trimmed().isEmpty() ? fail({}) : importText(text, algorithmNames()));
    });
    connect(m_algorithm, &QComboBox::activated, this, [this] {
        m_algorithmField->setError({});
        m_take->setEnabled(true);
    });
}

QStringList ImportDialog::algorithmNames() const {
    QStringList names;
    for (const AlgorithmPtr& algorithm : m_registry.all())
        names.append(algorithm->traits().name);
    return names;
}

void ImportDialog::askForFile() {
    auto* dialog = new QFileDialog(this, tr("Import pools"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &ImportDialog::readFile);
    dialog->open();
}

void ImportDialog::readFile(const QString& path) {
    m_text->clear();
    showResult(fail({}));
    m_problems->showMessage(Tone::Accent, tr("Reading %1…").arg(printable(path)));
    // A file on a network can keep its reader waiting, so nothing joins the thread and it owns what it uses.
    const auto result = std::make_shared<Result<Import>>();
    QThread* reader = QThread::create([result, path, names = algorithmNames()] { *result = importFile(path, names); });
    connect(reader, &QThread::finished, reader, &QObject::deleteLater);
    connect(reader, &QThread::finished, this, [this, result, shown = m_resultsShown] {
        if (shown == m_resultsShown)
            showResult(*result);
    });
    reader->start();
}

void ImportDialog::showResult(const Result<Import>& result) {
    ++m_resultsShown;
    m_preview->setVisible(result.has_value());
    m_take->setEnabled(result && !result->group.algorithm.isEmpty());
    if (!result)
        return m_problems->showMessage(Tone::Bad, result.error().message);

    m_group = result->group;
    m_problems->showMessage(Tone::Warning, result->problems.join(u'\n'));
    m_algorithm->setCurrentIndex(m_algorithm->findData(m_group.algorithm));
    m_algorithm->setEnabled(m_group.algorithm.isEmpty());
    m_algorithmField->setError(m_group.algorithm.isEmpty() ? tr("The text does not say. Choose one.") : QString());
    QStringList pools;
    for (const PoolSettings& pool : m_group.pools) {
        const QString payee = printable(payeeLabel(pool));
        pools.append(payee.isEmpty() ? tr("%1, with no wallet yet").arg(poolLabel(pool))
                                     : tr("%1 pays %2").arg(poolLabel(pool), payee));
    }
    m_pools->setText(pools.join(u'\n'));
    m_leftOut->showText(result->leftOut.isEmpty() ? QString()
                                                  : tr("Left out:") + "\n• " + result->leftOut.join("\n• "));
}

} // namespace headframe
