#include "core/history/history1.h"
#include "core/status/exports.h"
#include "core/status/history_packing.h"

using namespace headframe;

// The samples that a rig sends, and the body of a history.dat.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (const auto history = unpackHistory(bytes))
        samplesCsv(*history, {1'800'000'000, 1'800'086'400}, {});
    if (const auto history = unpackHistory(bytes, Packing::History1))
        convertHistory1(*history).bookings.answer({});
    return 0;
}
