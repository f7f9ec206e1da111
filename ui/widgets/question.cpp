#include "ui/widgets/question.h"

#include <QLabel>
#include <QPushButton>

namespace headframe {

void askOwner(QWidget* parent, const char* name, const QString& headline, const QString& detail,
              const std::vector<QuestionButton>& answers) {
    if (std::ranges::any_of(parent->findChildren<QMessageBox*>(name), &QWidget::isVisible))
        return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Headframe", headline, QMessageBox::NoButton, parent);
    box->setObjectName(name);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(detail);
    // The detail can quote the settings, and has a label of its own that `setTextFormat` misses in older Qt.
    for (QLabel* label : box->findChildren<QLabel*>())
        label->setTextFormat(Qt::PlainText);
    QPushButton* button = nullptr;
    for (const QuestionButton& answer : answers) {
        button = box->addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        QObject::connect(button, &QPushButton::clicked, parent, answer.act);
    }
    box->setDefaultButton(button);
    box->setEscapeButton(button);
    box->open();
}

} // namespace headframe
