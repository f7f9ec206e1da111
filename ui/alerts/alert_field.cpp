#include "ui/alerts/alert_field.h"

#include "core/coins/secrets.h"
#include "core/settings/settings_secrets.h"

namespace headframe {

AlertField::AlertField(AppModel& model, Form* form, const QString& label, const QString& name, const QString& hint,
                       Member member)
    : m_model(model), m_member(std::move(member)), m_field(form->add(label, this, name, hint)) {
    // Over the channels' own limits, so that those explain themselves, and within the settings file's.
    setMaxLength(8000);
    connect(this, &QLineEdit::editingFinished, this, &AlertField::commit);
}

bool AlertField::commit() {
    if (!isModified())
        return true;
    const QString typed = text().trimmed();
    Settings draft;
    m_member(draft.alerts) = typed;
    if (!removeWalletSecrets(draft).empty()) {
        m_field->setError(
            walletSecretRefusal(Text::tr("This holds a private key or recovery phrase.")).value().message.translated());
        return false;
    }
    m_field->setError({});
    setModified(false);
    m_model.edit([&](Settings& settings) { m_member(settings.alerts) = typed; });
    return true;
}

void AlertField::refresh() {
    AlertSettings settings = m_model.settings().alerts;
    if (!isModified() && text() != m_member(settings))
        setText(m_member(settings));
}

} // namespace headframe
