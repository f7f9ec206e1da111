#!/usr/bin/env bash
# Turns the flight sheet into the arguments of `headframe-cli mine`. Nothing in the sheet is run or expanded.
# HiveOS sources this with the sheet's variables in scope, so all is done in a subshell, which leaves its own alone.

headframe_configure() (
    set +eu -f
    IFS=$' \t\n'
    # shellcheck source=packaging/hiveos/h-manifest.conf
    source "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    umask 077
    # HiveOS starts the miner whatever happens here, and the last sheet's wallet must not be mined to.
    rm -f "$CUSTOM_CONFIG_FILENAME" "$HEADFRAME_FOLDER/problem.txt"

    refuse() {
        echo "$*" | tee "$HEADFRAME_FOLDER/problem.txt" >&2
        exit 1
    }

    # Prints a field as one line, without the blanks around it.
    field() {
        local text=${1//%WORKER_NAME%/"$WORKER_NAME"}
        read -r text <<<"${text//[$'\r\n']/ }"
        printf '%s' "$text"
    }

    # Sets `words`. xargs follows quotation marks and backslashes as a shell does, and expands nothing.
    split_extra_options() {
        local lines text=${CUSTOM_USER_CONFIG//$'\r\n'/$'\n'}
        # Without a final line break, xargs would drop an empty last word.
        lines=$(xargs -r printf '%s\n' <<<"$(field "${text//\\$'\n'/ }")" 2>/dev/null && echo .) ||
            refuse "A quotation mark in the flight sheet's extra config arguments is not closed."
        mapfile -t words < <(printf '%s' "${lines%.}")
    }

    # has SHORT LONG WORD... says whether the words hold an option, in any of its spellings.
    has() { printf '%s\n' "${@:3}" | grep -qE -- "^(--$2(=|$)${1:+|-$1})"; }

    # Adds --algo and --coin. The import knows HiveOS's names, and what a coin, a pool's host or a wallet implies.
    add_algorithm() {
        local coin named=${CUSTOM_ALGO:-} answer
        if has a algo "${words[@]}" || has "" coin "${words[@]}"; then return; fi
        coin=$(jq -r '.custom.coin // empty' <<<"${META:-}" 2>/dev/null)
        answer=$(coin=$coin named=$named url=${urls[0]:-localhost:1} user=$user jq -n \
            '{items: [{coin: env.coin, miner_config: {algo: env.named, url: env.url, template: env.user}}]}' |
            "$HEADFRAME_FOLDER/bin/headframe-cli" import - --dry-run --json 2>"$HEADFRAME_FOLDER/problem.txt") ||
            refuse "Check the flight sheet's hash algorithm and pool URL. $(<"$HEADFRAME_FOLDER/problem.txt")"
        rm "$HEADFRAME_FOLDER/problem.txt"
        mapfile -t -O ${#arguments[@]} arguments < \
            <(jq -r '"--algo", .algorithm, (.coin | select(. != "") | "--coin", .)' <<<"$answer")
    }

    add_pools() {
        local url scheme=stratum+tcp
        [[ ${CUSTOM_TLS:-0} =~ ^(0|false)$ ]] || scheme=stratum+ssl
        [[ -z $user ]] || has u user "${shared[@]}" || arguments+=(--user "$user")
        [[ -z $password ]] || has p pass "${shared[@]}" || arguments+=(--pass "$password")
        for url in "${urls[@]}"; do
            [[ $url == *://* ]] || url=$scheme://$url
            arguments+=(--url "$url")
        done
    }

    split_extra_options
    if has "" http "${words[@]}" || has "" token-file "${words[@]}"; then
        refuse "Take --http and --token-file out of the extra config arguments: HiveOS reads its figures there." \
            "Other monitors can use --cgminer."
    fi
    # What stands before the first -o holds for every pool, and the rest adds backups behind the sheet's.
    for ((first_pool = 0; first_pool < ${#words[@]}; ++first_pool)); do
        ! has o url "${words[first_pool]}" || break
    done
    shared=("${words[@]:0:first_pool}") arguments=()
    user=$(field "$CUSTOM_TEMPLATE") password=$(field "$CUSTOM_PASS")
    # Commas part URLs too, but for those in a URL's login.
    urls=()
    for url in $(field "$CUSTOM_URL" | sed -E 's#[,;]([[:alnum:]+]+://| |$)# \1#g'); do
        [[ $url == *@* ]] || url=${url//[,;]/ }
        read -ra parts <<<"$url"
        urls+=("${parts[@]}")
    done

    if has "" practice "${words[@]}"; then
        urls=() user='' password=''
        [[ -z $CUSTOM_ALGO ]] || add_algorithm
    else
        ((${#urls[@]} > 0 || first_pool < ${#words[@]})) || refuse "The flight sheet has no pool URL."
        add_algorithm
    fi
    arguments+=("${shared[@]}")
    add_pools
    # A token of our own replaces any in a settings file, which h-stats.sh would not know.
    od -An -N16 -tx1 /dev/urandom | tr -d ' ' >"$HEADFRAME_FOLDER/token"
    printf '%s\n' "${arguments[@]}" "${words[@]:first_pool}" >"$CUSTOM_CONFIG_FILENAME"
)

headframe_configure
