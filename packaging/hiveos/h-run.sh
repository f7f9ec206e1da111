#!/usr/bin/env bash
# Mines with the arguments that h-config.sh wrote. HiveOS runs this again a few seconds after it ends.
# shellcheck source=packaging/hiveos/h-manifest.conf
source "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"

mkdir -p "${CUSTOM_LOG_BASENAME%/*}"
# tee ends with the miner's last line, not with its signal. It appends, since HiveOS empties a long log in place.
exec > >(trap '' HUP INT TERM && exec tee --append "$CUSTOM_LOG_BASENAME.log") 2>&1

if [[ ! -s $CUSTOM_CONFIG_FILENAME ]]; then
    cat "$HEADFRAME_FOLDER/problem.txt" 2>/dev/null || echo "There is no flight sheet for Headframe yet."
    exit 1
fi
mapfile -t arguments <"$CUSTOM_CONFIG_FILENAME"
# History and tuning results are kept in the home folder, because an upgrade deletes this one. At boot none is set.
export HOME=${HOME:-$(getent passwd "$EUID" | cut -d: -f6)}
"$HEADFRAME_FOLDER/bin/headframe-cli" mine --http "$HEADFRAME_PORT" --token-file "$HEADFRAME_FOLDER/token" \
    "${arguments[@]}" &
miner=$!

stop() {
    kill "$miner" 2>/dev/null
    wait "$miner"
}
trap 'stop; exit $?' HUP TERM
# HiveOS stops a miner with Ctrl+C, and its loop would start it again unless this script ends by that signal.
trap 'stop; trap - INT; kill -INT $$' INT
wait "$miner"
