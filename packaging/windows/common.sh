# shellcheck shell=bash disable=SC2034 # The scripts that source this use its values.
# What the scripts of this folder share. They run in the root of the checkout.

readonly mingw=x86_64-w64-mingw32
readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/headframe/windows
readonly prefix=$cache/prefix
readonly tree=build-windows
# The toolchain file is a copy, so that all checkouts share the cache. moc and rcc are the host's.
readonly cross_options=(-DCMAKE_TOOLCHAIN_FILE="$cache/toolchain.cmake" -DQT_HOST_PATH=/usr
    -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" --no-warn-unused-cli)
# Where the DLLs of the libraries and of the compiler are.
readonly library_folders=("$prefix/bin" "$(dirname "$("$mingw-g++-posix" -print-libgcc-file-name)")" "/usr/$mingw/lib")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

die() {
    echo "$*" >&2
    exit 1
}

built_version() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$tree/CMakeCache.txt"
}
