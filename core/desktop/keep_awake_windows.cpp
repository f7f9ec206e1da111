#include "core/desktop/keep_awake.h"
#include "core/system/windows_api.h"

namespace headframe {

// A power request belongs to no thread, ends when its handle is closed, and shows its reason in `powercfg /requests`.
Result<std::shared_ptr<void>> keepAwake() {
    std::wstring why = Text::tr("Headframe is mining").translated().toStdWString();
    REASON_CONTEXT reason{.Version = POWER_REQUEST_CONTEXT_VERSION, .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
    reason.Reason.SimpleReasonString = why.data();
    win::Handle request = win::own(PowerCreateRequest(&reason));
    if (!request || !PowerSetRequest(request.get(), PowerRequestSystemRequired))
        return fail(Text::tr("Windows did not agree to stay awake; switch off sleep in its power settings."));
    // Under Modern Standby, programs are otherwise suspended when the screen goes off.
    PowerSetRequest(request.get(), PowerRequestExecutionRequired);
    return std::shared_ptr<void>(std::move(request));
}

} // namespace headframe
