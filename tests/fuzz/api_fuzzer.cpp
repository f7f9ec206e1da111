#include "core/api/cgminer_api.h"
#include "core/api/http_api.h"

#include <QJsonDocument>

using namespace headframe;
using namespace headframe::api;

// The input is a request to each endpoint, and also the name of the one device.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QByteArray request(data, static_cast<qsizetype>(size));
    const QByteArray token = "a-token-for-the-fuzzer";
    Report report;
    report.update({.devices = {{.facts = {.name = QString::fromUtf8(request)}, .enabled = true, .profile = "main"}},
                   .profiles = {{.name = "main", .pools = {{{"pool.invalid:1"}}}}}});

    for (const bool isAll : {false, true}) {
        const auto open = answerHttp(request, isAll, {}, &report);
        const auto guarded = answerHttp(request, isAll, token, &report);
        const auto cgminer = answerCgminer(request, isAll, report);
        if (isAll && !(open && guarded && cgminer))
            qFatal("A whole request got no answer.");
        if (guarded && !guarded->startsWith("HTTP/1.1 40") && !request.contains(token))
            qFatal("A request without the token was let in.");
        if (cgminer && cgminer->indexOf('\0') != cgminer->size() - 1)
            qFatal("An answer does not end at its first zero byte.");
        if (cgminer && cgminer->startsWith('{') && !QJsonDocument::fromJson(cgminer->chopped(1)).isObject())
            qFatal("An answer is not JSON.");
    }
    return 0;
}
