#!/usr/bin/env bash
# shellcheck disable=SC2034 # HiveOS's agent sources this, and reads `khs` and `stats`.
# A miner that has stopped or does not answer has no hashrate, so that HiveOS's watchdog can act.

headframe_stats() (
    # shellcheck source=packaging/hiveos/h-manifest.conf
    source "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    readings=$(jq -c objects <<<"${gpu_stats:-$(cat "${GPU_STATS_JSON:-/dev/null}")}")
    echo "Authorization: Bearer $(<"$HEADFRAME_FOLDER/token")" |
        curl --disable --silent --fail --noproxy '*' --max-time 5 --header @- \
            "http://127.0.0.1:$HEADFRAME_PORT/status" |
        jq -c --argjson readings "${readings:-null}" --from-file "$HEADFRAME_FOLDER/stats.jq"
)

stats=$(headframe_stats 2>/dev/null) && [[ -n $stats ]] || stats=null
khs=$(jq '.total_khs // 0' <<<"$stats")
