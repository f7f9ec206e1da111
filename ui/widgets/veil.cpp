#include "ui/widgets/veil.h"

#include <QEvent>
#include <QPainter>
#include <QWidget>

namespace headframe {
namespace {

constexpr auto kName = "veil";

class Veil : public QWidget {
public:
    explicit Veil(QWidget* parent) : QWidget(parent) {
        setObjectName(kName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(parent->size());
        parent->installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            resize(parentWidget()->size());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QColor colour = palette().color(QPalette::Window);
        colour.setAlphaF(0.4F);
        QPainter(this).fillRect(rect(), colour);
    }
};

} // namespace

void setFaded(QWidget* widget, bool faded) {
    auto* veil = widget->findChild<QWidget*>(kName, Qt::FindDirectChildrenOnly);
    if (!faded)
        delete veil;
    else
        (veil ? veil : new Veil(widget))->raise();
}

} // namespace headframe
