# Installs tools on demand. The other scripts source this file.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/olympiad-solutions

# install_environment NAME ARGUMENT...: installs conda-forge packages under $cache/NAME, once.
install_environment() {
    local prefix=$cache/$1
    [ "$(cat "$prefix/installed" 2> /dev/null)" = "$*" ] && return
    command -v micromamba > /dev/null || { echo "$0: install micromamba first" >&2; exit 1; }
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:2}"
    echo "$*" > "$prefix/installed"
}

# install_packages PACKAGE...: installs the Debian packages, unless all are there.
install_packages() {
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" = installed ] && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" > /dev/null
}

# conda-forge has the standard libraries of these targets only up to Rust 1.96.
windows_target=x86_64-pc-windows-msvc
macos_target=aarch64-apple-darwin
install_cross_rust() {
    install_environment 1.96 rust=1.96 "rust-std-$windows_target" "rust-std-$macos_target"
}
