#pragma once

#include "core/earnings/profit_table.h"

#include <QTreeWidget>

namespace headframe {

/// The table of what pays. Its current row is a choice of coin, which the arrow keys move too.
class ProfitList : public QTreeWidget {
    Q_OBJECT

public:
    /// A row without figures, after the coins.
    struct OtherChoice {
        QString id;
        QString text;
    };

    ProfitList();

    /// Those of `others` that have a row with figures are left out.
    void showRows(const std::vector<ProfitRow>& rows, const Currency& currency, const QDateTime& now,
                  const std::vector<OtherChoice>& others);
    /// `Coin::id` or `OtherChoice::id`. It lasts while rows come, go and change places.
    const QString& choice() const { return m_choice; }
    void setChoice(const QString& id);

signals:
    /// By the owner.
    void chosen(const QString& id);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTreeWidgetItem* itemAtRow(int row, const QString& id);
    void showFigures(QTreeWidgetItem* item, const ProfitRow& row, const Currency& currency, const QDateTime& now);
    std::vector<int> widthsUnder(const QStringList& headings) const;
    void fitColumns();

    QString m_choice;
    bool m_isShowing = false;
};

} // namespace headframe
