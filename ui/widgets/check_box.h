#pragma once

#include <QCheckBox>

namespace headframe {

/// A check box whose text wraps, for one that holds a sentence.
class CheckBox : public QCheckBox {
    Q_OBJECT

public:
    explicit CheckBox(const QString& text = {});

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool hitButton(const QPoint& point) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where the text begins.
    int indent() const;
    QRect textRect(int width) const;
};

} // namespace headframe
