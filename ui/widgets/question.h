#pragma once

#include <QMessageBox>

#include <functional>

namespace headframe {

struct QuestionButton {
    QString text;
    const char* name = nullptr;
    QMessageBox::ButtonRole role = QMessageBox::RejectRole;
    std::function<void()> act = [] {};
};

/// Opens a box over `parent` and returns at once, unless one of that name is open. The last answer must change
/// nothing: it has the focus, and Escape gives it.
void askOwner(QWidget* parent, const char* name, const QString& headline, const QString& detail,
              const std::vector<QuestionButton>& answers);

} // namespace headframe
