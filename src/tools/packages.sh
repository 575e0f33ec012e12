#!/bin/sh
# Installs the Debian packages that are missing for a purpose. Elsewhere it names them.
# Installing a server would enable it, so sshd and pulseaudio are only unpacked, and
# $BUILD/servers/bin gets a command for each.
# usage: src/tools/packages.sh play|test|lint|bench|fuzz|systems|deb|screenshots|sshd|pulseaudio...
set -eu

wanted= servers=
for purpose; do
    case $purpose in
    play) wanted="$wanted gcc libc6-dev pkg-config libncurses-dev zlib1g-dev flite1-dev gettext" ;;
    test) wanted="$wanted libcmocka-dev libvterm-dev ncurses-term tmux openssh-client git mandoc
                  strace pulseaudio-utils dpkg-dev bash-completion zsh python3" ;;
    lint) wanted="$wanted clang clang-format clang-tidy mandoc" ;;
    bench) wanted="$wanted libvterm-dev" ;;
    fuzz) wanted="$wanted clang libclang-rt-dev" ;;
    systems) wanted="$wanted musl-tools gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user llvm" ;;
    deb) wanted="$wanted dpkg-dev" ;;
    screenshots) wanted="$wanted xvfb xterm kitty libgl1-mesa-dri xdotool imagemagick bsdutils
                         fonts-dejavu-core" ;;
    sshd) wanted="$wanted openssh-client libwrap0" servers="$servers openssh-server" ;;
    pulseaudio) wanted="$wanted libpulse0 libltdl7 liborc-0.4-0 libsoxr0 libspeexdsp1 libtdb1"
        servers="$servers pulseaudio" ;;
    *)
        echo "usage: $0 play|test|lint|bench|fuzz|systems|deb|screenshots|sshd|pulseaudio..." >&2
        exit 2
        ;;
    esac
done

folder=${BUILD:-build}/servers
case $folder in /*) ;; *) folder=$PWD/$folder ;; esac

# usage: add_command NAME SCRIPT. In the script, $root is the folder of the unpacked files.
add_command() {
    mkdir -p "$folder/bin"
    printf '#!/bin/sh\nroot=$(realpath "${0%%/*}/..")\n%s "$@"\n' "$2" >"$folder/bin/$1"
    chmod +x "$folder/bin/$1"
}

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    # shellcheck disable=SC2086
    case "$(uname) $*" in
    'Darwin play') echo 'The build needs, from Homebrew or MacPorts: ncurses gettext' ;;
    'FreeBSD play') echo 'The build needs these packages: gmake gettext, and flite for a voice' ;;
    *) echo "The build needs what Debian calls:" $wanted $servers ;;
    esac
    [ -z "$servers" ] || add_command sshd 'exec /usr/sbin/sshd'
    exit 0
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

# One unreachable source should not stop what the others can serve.
update_lists() {
    $as_root apt-get -qq update || true
}

missing=
for package in $wanted; do
    case "$missing " in *" $package "*) continue ;; esac
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' installed$' ||
        missing="$missing $package"
done

give_up() {
    echo "$1 As root, run: apt-get update${missing:+ && apt-get install$missing}" >&2
    exit 1
}

if [ -n "$missing" ]; then
    echo "Missing packages:$missing"
    [ -z "$as_root" ] || command -v sudo >/dev/null ||
        give_up 'There is no sudo to install them with.'
    echo "Installing them with ${as_root:+sudo }apt-get."
    update_lists
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 install \
        --no-install-recommends $missing || give_up 'They could not be installed.'
    missing=
fi

unpack() (
    echo "Unpacking $1 into $folder. It is not installed."
    mkdir -p "$folder"
    download=$(mktemp -d)
    trap 'rm -rf "$download"' EXIT
    [ -n "$as_root" ] || chown _apt "$download" # root's apt-get downloads as this user
    cd "$download"
    apt-get -qq download "$1" 2>/dev/null || { update_lists && apt-get -qq download "$1"; } ||
        give_up 'It could not be downloaded.'
    dpkg-deb -x ./*.deb "$folder"
    touch "$folder/$1.unpacked"
)

for package in $servers; do
    [ -e "$folder/$package.unpacked" ] || unpack "$package"
    case $package in
    openssh-server)
        add_command sshd 'exec "$root/usr/sbin/sshd"'
        if [ -z "$as_root" ] && ! getent passwd sshd >/dev/null; then
            echo "Adding the locked account sshd, without which root's sshd does not start."
            /usr/sbin/useradd --system --gid nogroup --no-create-home --home-dir /run/sshd \
                --shell /usr/sbin/nologin sshd
        fi
        ;;
    pulseaudio)
        add_command pulseaudio 'modules=$(echo "$root"/usr/lib/pulse-*/modules)
export LD_LIBRARY_PATH="$(echo "$root"/usr/lib/*/pulseaudio):$modules"
exec "$root/usr/bin/pulseaudio" --dl-search-path="$modules"'
        ;;
    esac
done
