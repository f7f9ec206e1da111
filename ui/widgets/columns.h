#pragma once

#include <QList>

class QWidget;

namespace headframe {

/// Two columns of panels, side by side where each gets `narrowest` average characters, and else one under the other.
QWidget* makeColumns(const QList<QWidget*>& first, const QList<QWidget*>& second, int narrowest);

} // namespace headframe
