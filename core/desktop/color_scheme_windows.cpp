#include "core/desktop/color_scheme.h"

#include <QSettings>
#include <QTimer>

namespace headframe {

void watchColorScheme(QObject* context, std::function<void(std::optional<bool>)> changed) {
    auto* timer = new QTimer(context);
    timer->callOnTimeout(context, [timer, report = std::move(changed), last = QVariant()]() mutable {
        timer->setInterval(std::chrono::seconds(5));
        const QSettings personalize(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                                    QSettings::NativeFormat);
        const QVariant light = personalize.value("AppsUseLightTheme");
        if (std::exchange(last, light) != light)
            report(light.isValid() ? std::optional(light.toInt() == 0) : std::nullopt);
    });
    timer->start(0);
}

} // namespace headframe
