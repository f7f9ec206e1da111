# shellcheck shell=bash
# What the checks of this folder share. They run in the root of the checkout.
# shellcheck source=packaging/linux/common.sh
source packaging/linux/common.sh

# check DESCRIPTION COMMAND... ends the script if the command fails.
check() {
    "${@:2}" || die "FAILED: $1"
    echo "ok: $1"
}

fails() { ! "$@"; }

# prints PATTERN COMMAND... wants success, and the extended regular expression in the output.
prints() {
    local output
    output=$("${@:2}" 2>&1) && grep -qE -- "$1" <<<"$output" && return
    echo "$output" >&2
    return 1
}

# silent COMMAND... wants success and no output.
silent() {
    local output
    output=$("$@" 2>&1) && [[ -z $output ]] && return
    echo "$output" >&2
    return 1
}

# practises COMMAND... takes a `mine --practice` command line, and ends it at its first accepted share.
practises() {
    local log=$scratch/practice.log miner
    : >"$log"
    "$@" >"$log" 2>&1 &
    miner=$!
    until grep -q 'Share accepted' "$log" || [[ ! -e /proc/$miner ]]; do sleep 0.5; done
    kill "$miner" 2>/dev/null
    wait "$miner" && grep -q 'Share accepted' "$log" && return
    cat "$log" >&2
    return 1
}

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
