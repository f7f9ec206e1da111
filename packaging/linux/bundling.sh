# shellcheck shell=bash disable=SC2154 # The scripts that source this set root, libraries, licences and library_folders.
# Puts beside the programs in $root the libraries that they need.
#
# OpenCL drivers are loaded into the miner's process, and have to meet the libraries that they were built for. So the
# programs look first in `own`, for what must be exactly ours and no driver uses, then in the system's folders, and
# last in `fallback`. The order is written into each file: no variable is set that a driver or a child could inherit.
# shellcheck source=packaging/linux/common.sh
source packaging/linux/common.sh

readonly never_bundled='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so.*)$'
readonly always_ours='^lib(Qt6|[Qq][Cc]ustom[Pp]lot|crypto\+\+|randomx|double-conversion|pcre2-16)'
originals=()

# Copies a library from the first of $library_folders that has it, and all that it needs.
bundle() {
    local name=$1 target=$libraries/fallback/$1 folder
    [[ $name =~ $always_ours ]] && target=$libraries/own/$name
    [[ $name =~ $never_bundled || -e $target ]] && return
    for folder in "${library_folders[@]}"; do
        [[ -e $folder/$name ]] || continue
        copy "$folder/$name" "$target"
        return
    done
    die "The library $name is not installed."
}

copy() {
    install -D -m 644 "$1" "$2"
    originals+=("$(realpath "$1")")
    bundle_needs_of "$2"
}

bundle_needs_of() {
    local name
    for name in $(patchelf --print-needed "$1"); do bundle "$name"; done
}

binaries_in() { find "$1/bin" "$1/lib/headframe" -type f ! -name qt.conf; }

set_search_order() {
    local binary up
    while read -r binary; do
        up=\$ORIGIN/$(realpath --relative-to="${binary%/*}" "$libraries")
        patchelf --set-rpath "$up/own:/usr/lib/$multiarch:/lib/$multiarch:/usr/lib64:/usr/lib:$up/fallback" "$binary"
    done < <(binaries_in "$root")
}

# add_debian_licences SYSROOT FILE... takes an empty SYSROOT for files of this computer.
add_debian_licences() {
    local query=(dpkg-query --admindir="$1/var/lib/dpkg") paths owners package
    mapfile -t paths < <(realpath --relative-to="$1/" "${@:2}" | sed 's,^usr/,,')
    # dpkg knows each file under /lib or under /usr/lib.
    mapfile -t owners < <("${query[@]}" -S "${paths[@]/#//}" "${paths[@]/#//usr/}" 2>/dev/null | sed 's/: .*//')
    ((${#owners[@]} == ${#paths[@]})) || die "A library comes from no Debian package, so its licence is unknown."
    mapfile -t owners < <(printf '%s\n' "${owners[@]}" | sort -u)
    for package in "${owners[@]%:*}"; do
        install -D -m 644 "$1/usr/share/doc/$package/copyright" "$licences/$package.txt"
    done
    {
        echo "These libraries are Debian's, changed only in their search path. Each one's licence is in the file of its"
        echo "package's name. 'apt-get source SOURCE=VERSION' on Debian fetches its source."
        echo
        # shellcheck disable=SC2016 # dpkg-query fills these in.
        "${query[@]}" -W -f '${Package;-30} ${source:Package}=${source:Version}\n' "${owners[@]}"
        echo
    } >>"$licences/README.txt"
}
