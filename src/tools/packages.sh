#!/bin/sh
# Installs the Debian packages that are missing for a purpose. Elsewhere it names them.
# usage: src/tools/packages.sh play|test|lint|fuzz|deb...
set -eu

wanted=
for purpose; do
    case $purpose in
    play) wanted="$wanted gcc libc6-dev pkg-config libncurses-dev flite1-dev" ;;
    test) wanted="$wanted libcmocka-dev libvterm-dev ncurses-term tmux openssh-server
                  openssh-client git mandoc strace pulseaudio pulseaudio-utils
                  dpkg-dev bash-completion zsh" ;;
    lint) wanted="$wanted clang clang-format clang-tidy mandoc" ;;
    bench) wanted="$wanted libvterm-dev openssh-server openssh-client" ;;
    fuzz) wanted="$wanted clang libclang-rt-dev" ;;
    deb) wanted="$wanted dpkg-dev" ;;
    *)
        echo "usage: $0 play|test|lint|fuzz|deb..." >&2
        exit 2
        ;;
    esac
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    # shellcheck disable=SC2086
    echo "The build needs what Debian calls:" $wanted
    exit 0
fi

missing=
for package in $wanted; do
    case "$missing " in *" $package "*) continue ;; esac
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' installed$' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0
echo "Missing packages:$missing"

give_up() {
    echo "$1 As root, run: apt-get update && apt-get install$missing" >&2
    exit 1
}

as_root=
if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || give_up 'There is no sudo to install them with.'
    as_root=sudo
fi
echo "Installing them with ${as_root:+sudo }apt-get."
# One unreachable source should not stop an install that the others can serve.
$as_root apt-get -qq update || true
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 install \
    --no-install-recommends $missing || give_up 'They could not be installed.'
