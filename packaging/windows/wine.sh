# shellcheck shell=bash disable=SC2034,SC2154 # `check` uses these values, and common.sh sets the rest.
# A throwaway Windows for `check`: a Wine prefix on a virtual screen, and ways to wait for it.

readonly work=$PWD/$tree/check
readonly patience=${HEADFRAME_CHECK_SECONDS:-600}
started=()

stop_wine() {
    # Ends the programs of this prefix only.
    wineserver -k 2>/dev/null || true
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
}

start_wine() {
    local font
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    # Wine passes OpenCL on to this computer's.
    export OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=$work/pocl
    mkdir -p "$work"
    trap stop_wine EXIT
    rm -f "$work/display"
    Xvfb -displayfd 3 -screen 0 1280x860x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    started+=($!)
    await "the virtual screen" test -s "$work/display"
    export DISPLAY
    DISPLAY=:$(<"$work/display")

    mkdir -p "$WINEPREFIX"
    wineserver -p
    if [[ ! -f $work/booted ]]; then
        wineboot -i >"$work/boot.log" 2>&1
        wine winecfg -v win10
        # In place of Windows' own font.
        for font in Tahoma "Segoe UI"; do
            wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /f /v "$font" /d "DejaVu Sans" >/dev/null
        done
        touch "$work/booted"
    fi
    # Wine's own services would otherwise keep open the first pipe that a program is given.
    wine cmd /c exit >/dev/null 2>&1
    local_data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local
}

# await WHAT COMMAND... waits until the command succeeds.
await() {
    local deadline=$((SECONDS + patience))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || die "FAILED: waited in vain for $1. See $work."
        sleep 1
    done
}

# expect WHAT COMMAND...
expect() {
    ("${@:2}") >/dev/null 2>&1 || die "FAILED: $1. See $work."
    echo "ok: $1"
}

not() { ! "$@"; }

has_window() { xdotool search --onlyvisible --name "$1"; }

# press WINDOW KEY... With no window manager, keys go to the window under the pointer.
press() {
    local window key
    await "a window named $1" has_window "$1"
    window=$(has_window "$1" | tail -n 1)
    xdotool mousemove --window "$window" 6 6 windowfocus "$window" click 1
    for key in "${@:2}"; do xdotool key "$key" sleep 2; done
}

# press_until WINDOW KEY COMMAND... for a button that may not be ready yet.
press_until() {
    await "${*:3}" pressed_and "$@"
}

pressed_and() {
    "${@:3}" || { has_window "$1" && press "$1" "$2" && false; }
}

screenshot() { sleep 2 && import -window root "$work/$1.png"; }
