#include "ui/widgets/form.h"

#include "ui/look/flat_style.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QRegularExpression>

#include <cmath>

namespace headframe {

Field::Field(QWidget* input, const QString& hint)
    : m_input(input), m_note(Label::paragraph({}, Tone::Muted, TextSize::Small)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    QHBoxLayout* row = makeRow({});
    row->addWidget(input, 100);
    row->addStretch(input->maximumWidth() < QWIDGETSIZE_MAX ? 1 : 0);
    column->addLayout(row);
    column->addWidget(m_note);
    m_note->setObjectName(input->objectName() + "Note");
    setHint(hint);
}

void Field::setNote(Tone tone, const QString& text) {
    m_showsHint = text.isEmpty();
    m_note->setTone(m_showsHint ? Tone::Muted : tone);
    m_note->showText(m_showsHint ? m_hint : text);
    m_input->setAccessibleDescription(m_note->text());
    FlatStyle::setInvalid(m_input, !m_showsHint && tone == Tone::Bad);
}

void Field::setHint(const QString& hint) {
    m_hint = hint;
    if (m_showsHint && (m_note->text() != hint || hint.isEmpty()))
        setNote(Tone::Muted, {});
}

void Field::addBeside(QWidget* widget) {
    auto* row = static_cast<QHBoxLayout*>(layout()->itemAt(0)->layout());
    row->insertWidget(row->count() - 1, widget);
}

Form::Form() : m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(8);
    m_layout->setLabelAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

Field* Form::add(const QString& label, QWidget* input, const QString& name, const QString& hint) {
    input->setObjectName(name);
    input->setAccessibleName(label.isEmpty() ? input->accessibleName() : label);
    auto* field = new Field(input, hint);
    auto* caption = new Label;
    caption->setWordWrap(true);

    caption->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    if (!qobject_cast<QLabel*>(input))
        caption->setContentsMargins(0, std::clamp((input->sizeHint().height() - fontMetrics().height()) / 2, 0, 7), 0,
                                    0);
    m_layout->addRow(caption, field);
    setFieldLabel(field, label);
    return field;
}

void Form::setFieldVisible(Field* field, bool visible) {
    if (m_layout->isRowVisible(field) != visible)
        m_layout->setRowVisible(field, visible);
}

void Form::setFieldLabel(Field* field, const QString& label) {
    auto* caption = static_cast<QLabel*>(m_layout->labelForField(field));
    caption->setText(label);
    const int longestWord = fontMetrics().boundingRect(QRect(0, 0, 1, 0), Qt::TextWordWrap, label).width();
    caption->setFixedWidth(std::max(18 * fontMetrics().horizontalAdvance(u'x'), longestWord + 2));
}

void Form::clear() {
    while (m_layout->rowCount() > 0)
        m_layout->removeRow(0);
}

NumberEdit::NumberEdit(Range range, Kind kind) : m_range(range), m_kind(kind) {
    setMaximumWidth(22 * fontMetrics().horizontalAdvance(u'x'));
    connect(this, &QLineEdit::textEdited, this, [this] { emit valueTyped(parse().value_or(std::nullopt)); });
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        const auto value = parse();
        if (!value)
            return refuse(value.error().message.translated());
        resetValue(*value);
        emit valueEntered(*value);
    });
}

void NumberEdit::showValue(std::optional<double> value) {
    if (isModified())
        return;
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString shown = value ? plain.toString(*value, 'f', QLocale::FloatingPointShortest) : QString();
    if (shown != text())
        setText(shown);
}

void NumberEdit::resetValue(std::optional<double> value) {
    setModified(false);
    setError({});
    showValue(value);
}

void NumberEdit::refuse(const QString& reason) {
    setModified(true);
    setError(reason);
}

void NumberEdit::setError(const QString& text) {
    if (auto* field = qobject_cast<Field*>(parentWidget()))
        field->setError(text);
}

Result<std::optional<double>> NumberEdit::parse() const {
    const QString typed = text().trimmed();
    if (typed.isEmpty())
        return std::nullopt;
    const Result<double> number = m_reader ? m_reader(typed) : readPlain(typed);
    if (!number)
        return fail(number.error().message);
    if (std::isnan(*number) || *number < m_range.lowest || *number > m_range.highest)
        return fail(Text::tr("Type a number from %1 to %2.")
                        .arg(locale().toString(m_range.lowest, 'g', 15), locale().toString(m_range.highest, 'g', 15)));
    return *number;
}

Result<double> NumberEdit::readPlain(QString typed) const {
    static const QRegularExpression likeThousands(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    if (likeThousands.match(typed).hasMatch() && !typed.contains(locale().decimalPoint()))
        return fail(Text::tr("That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.")
                        .arg(locale().decimalPoint()));
    bool isNumber = false;
    const double number = typed.replace(u',', u'.').toDouble(&isNumber);
    if (m_kind == Kind::Whole && (!isNumber || number != std::trunc(number)))
        return fail(Text::tr("Type a whole number without its unit, or leave it empty."));
    if (!isNumber)
        return fail(Text::tr("Type a number without its unit, or leave it empty."));
    return number;
}

void showChoices(QComboBox* box, const Choices& choices, const QVariant& current) {
    Choices shown;
    for (int index = 0; index < box->count(); ++index)
        shown.append({box->itemText(index), box->itemData(index)});
    if (shown != choices) {
        box->clear();
        for (const auto& [text, data] : choices)
            box->addItem(text, data);
    }
    box->setCurrentIndex(box->findData(current));
}

QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    box->setMaximumWidth(50 * box->fontMetrics().horizontalAdvance(u'x'));
    return box;
}

QLineEdit* makeSearchBox(const QString& prompt, const char* name) {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(prompt);
    box->setPlaceholderText(prompt);
    box->setClearButtonEnabled(true);
    return box;
}

} // namespace headframe
