#include "ui/pools/import_dialog.h"

#include "core/coins/coin.h"
#include "core/controls/power_ranges.h"
#include "core/service/pool_faults.h"
#include "core/types/utilities/units.h"
#include "ui/look/flat_style.h"
#include "ui/widgets/check_box.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QThread>

namespace headframe {

QString applyGpuSettings(Settings& settings, const Import& import, const Snapshot& snapshot) {
    std::vector<DeviceFacts> devices;
    std::ranges::transform(snapshot.devices, std::back_inserter(devices), &DeviceSnapshot::facts);
    return applyGpuSettings(settings, import, devices).translated();
}

ImportDialog::ImportDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent), m_registry(registry), m_text(new QPlainTextEdit), m_problems(new Banner), m_preview(new Panel),
      m_algorithm(makeComboBox()), m_pools(Label::paragraph()), m_power(new CheckBox),
      m_leftOut(Label::paragraph({}, Tone::Muted)) {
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
    m_power->setObjectName("takePower");
    m_leftOut->setObjectName("leftOut");
    m_take = makeButton(tr("Take these pools"), "takeImport", this, [this] {
        if (m_power->isChecked())
            m_import.gpus.power = m_import.proposedPower;
        emit imported(m_import);
        accept();
    });
    m_take->setEnabled(false);
    FlatStyle::setPrimary(m_take);

    auto* form = new Form;
    m_algorithmField = form->add(tr("Algorithm"), m_algorithm, "importAlgorithm");
    m_preview->column()->addWidget(form);
    m_preview->column()->addWidget(m_pools);
    m_preview->column()->addWidget(m_power);
    m_preview->column()->addWidget(Label::paragraph(
        tr("Make sure that each wallet is yours: the scripts that come with miners hold their authors'."),
        Tone::Warning));
    m_preview->column()->addWidget(m_leftOut);

    QVBoxLayout* column = makeScrollingColumn(this);
    QHBoxLayout* top =
        makeRow({Label::paragraph(tr("Paste a miner's command line, or open its .bat, .sh or configuration file, or a "
                                     "HiveOS flight sheet. Nothing in it is run.")),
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
        m_path.clear();
        read({});
    });
    connect(m_algorithm, &QComboBox::activated, this, [this] { read(m_algorithm->currentData().toString()); });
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
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_text->clear();
        m_path = path;
        read({});
    });
    dialog->open();
}

void ImportDialog::read(const QString& chosenAlgorithm) {
    const bool ownerChose = !chosenAlgorithm.isEmpty();
    const QString text = m_text->toPlainText();
    const bool isText = !text.trimmed().isEmpty();
    const int request = ++m_lastRequest;
    m_take->setEnabled(false);
    m_waitingChoice.reset();
    if (!isText) {
        showResult(fail({}), ownerChose);
        if (m_path.isEmpty())
            return;
        m_problems->showMessage(Tone::Accent, tr("Reading %1…").arg(printable(m_path)));
    } else if (std::exchange(m_readsText, true)) {
        m_waitingChoice = chosenAlgorithm;
        return;
    }
    // A tangled script or a file on a network takes long, so nothing joins the thread and it owns what it uses.
    const auto result = std::make_shared<Result<Import>>();
    QThread* reader = QThread::create([=, path = m_path, names = algorithmNames()] {
        *result = isText ? importText(text, names, chosenAlgorithm) : importFile(path, names, chosenAlgorithm);
    });
    connect(reader, &QThread::finished, reader, &QObject::deleteLater);
    connect(reader, &QThread::finished, this, [=, this] {
        m_readsText = m_readsText && !isText;
        if (request == m_lastRequest)
            showResult(*result, ownerChose);
        else if (isText && m_waitingChoice)
            read(QString(*m_waitingChoice));
    });
    reader->start();
}

void ImportDialog::offerAlgorithms(const Import& import) {
    const QString& stated = import.profile.algorithm;
    m_algorithm->clear();
    for (const AlgorithmPtr& algorithm : m_registry.all()) {
        const QString& name = algorithm->traits().name;
        if (stated.isEmpty() || stated == name || import.otherAlgorithms.contains(name))
            m_algorithm->addItem(algorithm->traits().title, name);
    }
    m_algorithm->setCurrentIndex(m_algorithm->findData(stated));
    m_algorithm->setEnabled(stated.isEmpty() || m_algorithm->count() > 1);
}

void ImportDialog::showResult(const Result<Import>& result, bool ownerChose) {
    m_power->setChecked(false);
    m_power->setVisible(result && !result->proposedPower.isEmpty());
    // The choice stays in view, so that it can be taken back.
    m_preview->setVisible(result || ownerChose);
    m_take->setEnabled(result && !result->profile.algorithm.isEmpty());
    if (!result) {
        m_pools->setText({});
        m_leftOut->showText({});
        return m_problems->showMessage(Tone::Bad, result.error().message.translated());
    }
    m_import = *result;
    m_problems->showMessage(Tone::Warning, translated(m_import.problems).join(u'\n'));
    if (!ownerChose)
        offerAlgorithms(m_import);
    m_algorithmField->setError(m_import.profile.algorithm.isEmpty() ? tr("The text does not say. Choose one.")
                                                                    : QString());
    QStringList lines;
    for (const PoolSettings& pool : m_import.profile.pools) {
        const QString payee = printable(payeeLabel(pool).translated());
        const Coin* paid = findCoin(pool.payoutCoin);
        lines.append(payee.isEmpty() ? tr("%1, with no wallet yet").arg(poolLabel(pool))
                     : paid          ? tr("%1 pays %2, in %3").arg(poolLabel(pool), payee, paid->name)
                                     : tr("%1 pays %2").arg(poolLabel(pool), payee));
    }
    if (const QString gpus = describe(m_import.gpus).translated(); !gpus.isEmpty())
        lines.append(tr("GPU settings: %1").arg(gpus));
    m_power->setText(tr("Also give each GPU: %1").arg(describe(m_import.proposedPower).translated()));
    m_pools->setText(lines.join(u'\n'));
    m_leftOut->showText(
        m_import.leftOut.empty() ? QString() : tr("Left out:") + "\n• " + translated(m_import.leftOut).join("\n• "));
}

} // namespace headframe
