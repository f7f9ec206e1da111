#include "core/service/remote/protocol.h"
#include "core/service/settings_changes.h"
#include "core/status/recorder.h"

using namespace headframe;

// The input is a line from each end of the control socket, and also the name of a rig.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QByteArray line(data, static_cast<qsizetype>(size));
    if (const auto message = parseMinerLine(line); message && message->snapshot) {
        History history;
        record(history, {}, *message->snapshot);
        if (message->snapshot->problem.contains(u'\x1b'))
            qFatal("An escape character got through.");
    }
    if (const auto message = parseClientLine(line); message && message->with) {
        const QJsonObject& edit = *message->with;
        if (const auto merged = mergeSettings(edit["base"].toObject(), edit["wanted"].toObject(), {}))
            namesOfChanges({}, *merged);
    }
    if (const auto arguments = sshArguments(QString::fromUtf8(line))) {
        const QString host = arguments->at(arguments->size() - 2);
        if (host.isEmpty() || host.startsWith(u'-') || host.contains(u' ') || host.contains(u'$'))
            qFatal("A host could be taken for an option or for shell text.");
    }
    return 0;
}
