#include "ui/language_choice.h"

#include "core/language/language.h"
#include "core/settings/settings_fields.h"

namespace headframe {

LanguageChoice::LanguageChoice(AppModel& model) {
    setObjectName("language");
    setAccessibleName(tr("Language"));
    addItem(tr("Follow the system"));
    for (size_t index = 1; index < namesOf(Language()).size(); ++index)
        addItem(nativeName(static_cast<Language>(index)));
    AppModel& home = model.home();
    const auto follow = [this, &home] { setCurrentIndex(static_cast<int>(home.settings().language)); };
    follow();
    connect(&home, &AppModel::settingsChanged, this, follow);
    connect(this, &QComboBox::activated, this, [&home](int index) {
        home.edit([index](Settings& settings) { settings.language = static_cast<Language>(index); });
    });
}

QString LanguageChoice::note() {
    return tr("Languages other than English are machine-translated.");
}

} // namespace headframe
