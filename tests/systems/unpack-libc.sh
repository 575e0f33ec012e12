#!/bin/sh
# Unpacks Debian's C library for another processor, and leaves the system's package lists alone.
# The cross compiler's own copy lacks the modules of iconv, without which no UTF-16 is read.
# usage: tests/systems/unpack-libc.sh ARCHITECTURE FOLDER
set -eu

[ ! -e "$2/unpacked" ] || exit 0
echo "Unpacking libc6:$1 into $2. It is not installed."
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT
mkdir -p "$2" "$download/lists/partial"
[ "$(id -u)" -ne 0 ] || chown _apt "$download" # root's apt-get downloads as this user
(
    cd "$download"
    set -- -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" \
        -o "Dir::State::Lists=$download/lists" -o Dir::State::Status=/dev/null \
        -o "Dir::Cache=$download"
    apt-get "$@" update || true # one unreachable source should not stop the others
    apt-get "$@" download libc6
)
dpkg-deb -x "$download"/libc6_*.deb "$2"
[ -e "$2/lib" ] || ln -s usr/lib "$2/lib"
touch "$2/unpacked"
