#pragma once

#include "core/types/utilities/result.h"
#include "ui/widgets/label.h"

#include <QLineEdit>

class QComboBox;
class QFormLayout;

namespace headframe {

/// An input with a line beneath it, which holds a hint or says what is wrong. The line's object name is the input's
/// with `Note` added.
class Field : public QWidget {
    Q_OBJECT

public:
    Field(QWidget* input, const QString& hint);

    /// An empty text brings back the hint.
    void setNote(Tone tone, const QString& text);
    void setError(const QString& text) { setNote(Tone::Bad, text); }
    void setHint(const QString& hint);
    /// Puts a widget to the right of the input.
    void addBeside(QWidget* widget);

private:
    QWidget* m_input;
    Label* m_note;
    QString m_hint;
    bool m_showsHint = true;
};

/// Labelled fields, one under the other. All forms have the same label width, so that they line up, unless
/// one word needs more.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();
    /// Gives the input its object name and accessible name.
    Field* add(const QString& label, QWidget* input, const QString& name, const QString& hint = {});
    void setFieldVisible(Field* field, bool visible);
    void setFieldLabel(Field* field, const QString& label);
    void clear();

private:
    QFormLayout* m_layout;
};

/// A number that may be left empty. It takes a decimal point or comma, and explains at its field what it refuses.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    enum class Kind { Whole, Decimal };
    NumberEdit(Range range, Kind kind);

    /// Reads the text in place of the plain rules. The range still holds.
    using Reader = std::function<Result<double>(const QString&)>;
    void setReader(Reader reader) { m_reader = std::move(reader); }

    /// Leaves alone what the owner is typing, and what was refused.
    void showValue(std::optional<double> value);
    /// Also drops what the owner typed.
    void resetValue(std::optional<double> value);
    /// Keeps the text, and says at the field why it was not taken.
    void refuse(const QString& reason);

signals:
    /// At Enter, and when the owner leaves the field.
    void valueEntered(std::optional<double> value);
    /// At each key, for drafts. What would be refused counts as empty.
    void valueTyped(std::optional<double> value);

private:
    Result<std::optional<double>> parse() const;
    Result<double> readPlain(QString typed) const;
    void setError(const QString& text);

    Range m_range;
    Kind m_kind;
    Reader m_reader;
};

/// Texts with their data.
using Choices = QList<std::pair<QString, QVariant>>;
/// Sets a combo box's items and selection, and leaves alone what is already right, so that an open list stays open.
void showChoices(QComboBox* box, const Choices& choices, const QVariant& current);
/// A combo box that a long item does not widen.
QComboBox* makeComboBox();
QLineEdit* makeSearchBox(const QString& prompt, const char* name);

} // namespace headframe
