#!/bin/sh
# Turns a tree that `make install` staged into a Debian package. `make deb` runs it.
# usage: src/package/deb.sh TREE VERSION FOLDER
set -eu
umask 022

if [ $# -ne 3 ] || [ ! -x "$1/usr/bin/fourinarow" ]; then
    echo "usage: $0 TREE VERSION FOLDER, where TREE holds usr/bin/fourinarow" >&2
    exit 2
fi
here=$(dirname "$(realpath "$0")")
project=$here/../..
version=$2
architecture=$(dpkg-architecture -qDEB_HOST_ARCH)
package=$3/fourinarow_${version}_$architecture.deb
output=$(realpath "$package")
maintainer='The fourinarow authors <maintainers@fourinarow.invalid>'

# The same sources give the same bytes.
if [ -z "${SOURCE_DATE_EPOCH-}" ]; then
    SOURCE_DATE_EPOCH=$(git --git-dir="$project/.git" log -1 --format=%ct 2>/dev/null ||
        stat -c %Y "$project/Makefile")
fi
export SOURCE_DATE_EPOCH

cd "$1"
library=$(echo usr/lib/*/libfourinarow.so."$version")
set -- usr/bin/fourinarow usr/libexec/fourinarow/fourinarow-speak "$library"
strip --strip-unneeded --remove-section=.comment --remove-section=.note "$@"
strip --strip-debug --remove-section=.comment --enable-deterministic-archives \
    usr/lib/*/libfourinarow.a

doc=usr/share/doc/fourinarow
install -Dm644 "$project/README" $doc/README
install -Dm644 "$project/COPYING" $doc/copyright
install -Dm644 "$here/lintian-overrides" usr/share/lintian/overrides/fourinarow
printf 'fourinarow (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -uR -d "@$SOURCE_DATE_EPOCH")" >$doc/changelog
gzip -9n usr/share/man/man*/* $doc/changelog

mkdir DEBIAN
echo 'activate-noawait ldconfig' >DEBIAN/triggers
soversion=$(objdump -p "$library" | sed -n 's/^ *SONAME .*\.so\.//p')
echo "libfourinarow $soversion fourinarow (>= $version)" >DEBIAN/shlibs
find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums

# dpkg-shlibdeps insists on the control file of a source package.
mkdir debian
printf 'Source: fourinarow\n\nPackage: fourinarow\nArchitecture: any\n' >debian/control
depends=$(dpkg-shlibdeps -O -xfourinarow -S"$PWD" "$PWD/$1" "$PWD/$2" "$PWD/$3")
rm -r debian

# As dpkg counts: each file rounded up to a KiB, and one for anything else.
size=$(find usr -printf '%y %s\n' |
    awk '{ sum += $1 == "f" ? int(($2 + 1023) / 1024) : 1 } END { print sum }')
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@SIZE@/$size/" \
    -e "s/@MAINTAINER@/$maintainer/" -e "s/@DEPENDS@/${depends#*=}/" \
    "$here/control.in" >DEBIAN/control

chmod -R u=rwX,go=rX,a-s .
dpkg-deb --root-owner-group --build . "$output" >/dev/null
echo "Built $package"
