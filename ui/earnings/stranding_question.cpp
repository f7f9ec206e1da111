#include "ui/earnings/stranding_question.h"

#include "core/service/stranding.h"
#include "ui/widgets/question.h"

namespace headframe {

void unlessStranding(QWidget* parent, const AppModel& model, const std::function<void(Settings&)>& change,
                     const std::function<void()>& proceed) {
    Settings wanted = model.settings();
    change(wanted);
    const QStringList warnings =
        translated(strandingWarnings(model.miner(), model.registry(), model.settings(), wanted));
    if (warnings.isEmpty())
        return proceed();
    askOwner(
        parent, "strandingQuestion", QCoreApplication::translate("Balances", "This change leaves a balance behind."),
        warnings.join("\n\n"),
        {{QCoreApplication::translate("Balances", "&Switch anyway"), "switchAnyway", QMessageBox::AcceptRole, proceed},
         {QCoreApplication::translate("Balances", "Cancel"), "keepPool", QMessageBox::RejectRole}});
}

} // namespace headframe
