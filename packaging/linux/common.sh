# shellcheck shell=bash disable=SC2034 # The scripts that source this use its values.
# What the scripts that make and check the Linux packages share. They run in the root of the checkout.

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/headframe
readonly packages=$PWD/build/packages
readonly arm64_cache=$cache/arm64
readonly arm64_sysroot=$arm64_cache/sysroot
# What the amd64 archive's command line is linked against.
readonly old_cache=$cache/glibc-2.31
readonly old_sysroot=$old_cache/sysroot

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

# private_apt FOLDER ARCHITECTURE ARGUMENT... is apt with a state of its own, which needs no root and changes nothing
# on this computer. A sources.list in the folder replaces the system's sources.
private_apt() {
    local folder=$1/apt sources=()
    mkdir -p "$folder"/{lists,archives}/partial
    printf '#clear APT::Update;\n#clear DPkg;\n' >"$folder/no-hooks.conf"
    [[ ! -e $1/sources.list ]] || sources=(-o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=/dev/null)
    apt-get -qq -c "$folder/no-hooks.conf" -o APT::Architecture="$2" -o APT::Architectures="$2" "${sources[@]}" \
        -o Dir::State="$folder" -o Dir::State::status=/dev/null -o Dir::Cache="$folder" \
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true --no-install-recommends "${@:3}"
}

# unpack_deb FILE ROOT runs none of the package's scripts, and records what dpkg-query and dpkg-shlibdeps will ask for.
unpack_deb() {
    local control=$2.control table
    rm -rf "$control"
    dpkg-deb --control "$1" "$control"
    dpkg-deb --vextract "$1" "$2" | sed 's,^\./$,/.,; s,^\.,,; s,/$,,' \
        >"$2/var/lib/dpkg/info/$(sed -n 's/^Package: //p' "$control/control").list"
    printf '%s\nStatus: install ok installed\n\n' "$(<"$control/control")" >>"$2/var/lib/dpkg/status"
    for table in shlibs symbols; do
        [[ ! -e $control/$table ]] || cat "$control/$table" >>"$2/DEBIAN/$table"
    done
}

# make_sysroot FOLDER ARCHITECTURE PACKAGE... unpacks Debian's packages, and what they depend on, in FOLDER/sysroot.
make_sysroot() {
    local target=$1/sysroot file
    echo "Fetching Debian's $2 libraries into $target."
    rm -rf "$target" "$1/apt/archives"
    private_apt "$1" "$2" update
    private_apt "$1" "$2" install --download-only -y "${@:3}"
    mkdir -p "$target"/{DEBIAN,var/lib/dpkg/info}
    for file in "$1"/apt/archives/*.deb; do unpack_deb "$file" "$target"; done
    # An absolute link would lead to this computer's own files.
    find "$target" -type l -lname '/*' -print0 | while read -rd '' file; do
        ln -sfnr "$target$(readlink "$file")" "$file"
    done
    rm -rf "$1/apt/archives"
}

# newest_symbol FAMILY FILE... prints the highest version of GLIBC, GLIBCXX or another family that the files need.
newest_symbol() { "$multiarch-objdump" -p "${@:2}" | grep -oP "\b$1_\K[0-9.]+$" | sort -V | tail -n 1; }

# pack_folder FOLDER NAME makes an archive in build/packages.
pack_folder() {
    tar -C "${1%/*}" --sort=name --owner=0 --group=0 --numeric-owner --mtime="$date 00:00Z" "${1##*/}" \
        -czf "$packages/$2"
}
