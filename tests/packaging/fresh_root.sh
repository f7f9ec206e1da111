# shellcheck shell=bash disable=SC2154,SC2317 # check_fresh_root sets the rest, and functions are called by name.
# A throwaway Debian with the user `miner`, and a hand on its window. The display is outside, so the root needs nothing
# for it.

readonly root=$scratch/root pictures=$PWD/build/fresh-root
readonly window_log=$root/home/miner/.local/share/headframe/headframe.log
trap 'set +e; kill "${display_server:-}" 2>/dev/null; umount -lR "$root" 2>/dev/null
    rm -rf --one-file-system "$scratch"' EXIT

as_root() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"; }
install() { quietly as_root apt-get install -y --no-install-recommends "$@"; }

# Shows the output only of a command that fails.
quietly() { prints '' "$@"; }

eventually() {
    local deadline=$((SECONDS + 600))
    until "$@"; do
        ((SECONDS < deadline)) || return
        sleep 1
    done
}

start_display() {
    mkdir -p "$pictures"
    Xvfb -displayfd 3 -screen 0 1280x860x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    display_server=$!
    eventually test -s "$scratch/display"
    export DISPLAY=:$(($(<"$scratch/display")))
    # An array and not a function, so that a signal to a background job reaches the program itself.
    as_user=(chroot --userspec=miner:miner "$root" env -i -C /home/miner HOME=/home/miner LANG=C.UTF-8
        PATH=/usr/local/bin:/usr/bin:/bin DISPLAY="$DISPLAY")
}

enter_fresh_root() {
    local base=$cache/roots/$suite
    if [[ ! -d $base ]]; then
        mkdir -p "${base%/*}"
        rm -rf --one-file-system "$base.partial"
        mmdebstrap --quiet --variant=minbase --include=pocl-opencl-icd "$suite" "$base.partial"
        mv "$base.partial" "$base"
    fi
    mkdir -p "$root" "$scratch"/layer/{upper,work}
    mount -t overlay -o "lowerdir=$base,upperdir=$scratch/layer/upper,workdir=$scratch/layer/work" overlay "$root"
    mount -t proc proc "$root/proc"
    mount -t sysfs -o ro sysfs "$root/sys"
    mount --mkdir -t tmpfs tmpfs "$root/dev/shm"
    mount --mkdir --bind -o ro "$packages" "$root/packages"
    cp --remove-destination /etc/hosts /etc/resolv.conf "$root/etc"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
    as_root useradd --create-home miner
    quietly as_root apt-get update
}

leave_root() {
    umount -R "$root"
    rm -rf --one-file-system "$scratch/layer"
}

has_window() { xdotool search --onlyvisible --name "$1" >"$scratch/window"; }
press_in() { has_window "$1" && xdotool windowfocus --sync "$(head -n 1 "$scratch/window")" key "$2"; }
accepted_shares() { grep -cs 'Share accepted' "$window_log" || true; }
has_more_shares_than() { ((${1:-0} < $(accepted_shares) + 0)); }

# open_window PROGRAM [NAME=VALUE...]
open_window() {
    "${as_user[@]}" env "${@:2}" "$1" >"$scratch/window.out" 2>&1 &
    window_process=$!
    is_open_or_gone() { has_window 'Headframe$' || [[ ! -e /proc/$window_process ]]; }
    eventually is_open_or_gone
    has_window 'Headframe$' || die "FAILED: the window did not open: $(<"$scratch/window.out")"
}

quit_window() {
    is_gone() { [[ ! -e /proc/$window_process ]] || ! press_in 'Headframe$' ctrl+q 2>/dev/null; }
    eventually is_gone && wait "$window_process"
}

# Takes the picture's name, and the shares that the log had before.
shows_new_shares() {
    eventually has_more_shares_than "$(($2 + 1))"
    local outcome=$?
    import -window root "$pictures/$suite-$1.png"
    return $outcome
}

mines_after_f5() {
    local before
    before=$(accepted_shares)
    is_started() { has_window ' Headframe$' || { press_in '^Headframe$' F5; false; }; }
    ! has_window '^Set up' && eventually is_started && shows_new_shares "$1" "$before"
}

# The guided set-up's defaults practise on the only device there is.
check_first_start() {
    open_window "$@"
    check "the window opens with the guided set-up" eventually has_window '^Set up'
    is_through() { ! press_in '^Set up' Return 2>/dev/null; }
    check "its defaults lead to the end" eventually is_through
    check "the window's practice shares are accepted" shows_new_shares "$scenario" 0
    check "it quits cleanly" quit_window
}
