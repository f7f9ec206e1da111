#pragma once

class QWidget;

namespace headframe {

/// Lays the window's colour thinly over a widget, which still takes input. Qt for Windows is built without effects.
void setFaded(QWidget* widget, bool faded);

} // namespace headframe
