#pragma once

#include "core/service/request.h"
#include "core/settings/settings_fields.h"

namespace headframe {

struct TestedConnection {
    /// The Pool URLs that gave a job, the quickest to answer first. Never empty.
    QStringList urls;
    /// What the first of them showed, in whole sentences.
    Text text;
};

void describe(TestedConnection& tested, auto& field) {
    field("urls", tested.urls);
    field("text", tested.text);
}

namespace request {

/// Logs in from the computer that mines, waits for a job and hangs up. Nothing is mined. It ends any earlier test.
struct TestConnection {
    static constexpr auto name = "testConnection";
    static constexpr Effect effect = Effect::Changes;
    using Reply = TestedConnection;
    static Text logText(const Text& who) { return Text::tr("%1 tested the connection to a pool.").arg(who); }

    PoolSettings pool;
    QString coin;
    QString algorithm;
    /// Also tries the other regions of the pool's preset, if it has one.
    bool findsNearest = false;
};

void describe(TestConnection& test, auto& field) {
    field("pool", test.pool);
    field("coin", test.coin);
    field("algorithm", test.algorithm);
    field("findsNearest", test.findsNearest);
}

} // namespace request

} // namespace headframe
