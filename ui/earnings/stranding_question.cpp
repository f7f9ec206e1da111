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
    askOwner(parent, "strandingQuestion", Text::tr("This change leaves a balance behind.").translated(),
             warnings.join("\n\n"),
             {{Text::tr("&Switch anyway").translated(), "switchAnyway", QMessageBox::AcceptRole, proceed},
              {Text::tr("Cancel").translated(), "keepPool", QMessageBox::RejectRole}});
}

} // namespace headframe
