# shellcheck shell=bash disable=SC2034 # The scripts that source this use its values.
# What the scripts that make and check the Linux packages share. They run in the root of the checkout.

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/headframe
readonly packages=$PWD/build/packages
readonly arm64_cache=$cache/arm64
readonly arm64_sysroot=$arm64_cache/sysroot

die() {
    echo "$*" >&2
    exit 1
}

# Takes an architecture. Sets tree, sysroot (empty unless it is a cross build), multiarch, version and date.
choose_build() {
    architecture=$1
    tree=$PWD/build sysroot=
    [[ $architecture == "$(dpkg --print-architecture)" ]] || tree=$PWD/build-arm64 sysroot=$arm64_sysroot
    multiarch=$(dpkg-architecture -a "$architecture" -q DEB_HOST_MULTIARCH 2>/dev/null)
    read -r version date <"$tree/version-and-date"
    # Packages are read by everyone, whatever their maker's umask.
    umask 022
}

# apt with a state of its own for arm64, which needs no root and changes nothing on this computer.
arm64_apt() {
    mkdir -p "$arm64_cache"/apt/{lists,archives}/partial
    printf '#clear APT::Update;\n#clear DPkg;\n' >"$arm64_cache/apt/no-hooks.conf"
    apt-get -qq -c "$arm64_cache/apt/no-hooks.conf" -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Dir::State="$arm64_cache/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$arm64_cache/apt" \
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true --no-install-recommends "$@"
}
