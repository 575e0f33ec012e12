#!/bin/sh
# Photographs the game in real terminals, on an X server of its own: a match in xterm, which draws
# it in cells, and a win in kitty, which draws it in pixels.
# usage: src/tools/screenshots.sh PROGRAM FOLDER
set -eu

[ $# -eq 2 ] && [ -x "$1" ] && [ -d "$2" ] || { echo "usage: $0 PROGRAM FOLDER" >&2; exit 2; }
program=$(realpath "$1") folder=$2
columns=100 rows=30 font='DejaVu Sans Mono' points=11

work=$(mktemp -d)
server= terminal=
# shellcheck disable=SC2086
trap 'kill $terminal $server 2>/dev/null; wait; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# usage: wait_for WHAT COMMAND...
wait_for() {
    what=$1 deadline=$(($(date +%s) + 60))
    shift
    until "$@"; do
        [ "$(date +%s)" -lt $deadline ] || { echo "$0: gave up waiting for $what" >&2; exit 1; }
        sleep 0.1
    done
}

Xvfb -displayfd 3 -screen 0 1600x1000x24 -dpi 96 -nolisten tcp 3>"$work/display" 2>/dev/null &
server=$!
wait_for Xvfb test -s "$work/display"
DISPLAY=:$(cat "$work/display")
export DISPLAY LC_ALL=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 SHELL=/bin/sh program
unset NO_COLOR COLORTERM TMUX STY WAYLAND_DISPLAY SSH_CONNECTION

in_xterm() {
    exec xterm -fa "$font" -fs $points -geometry ${columns}x$rows+0+0 -tn xterm-256color -b 0 \
        -bg black -fg white -e "$@"
}

in_kitty() {
    exec kitty --config NONE -o "font_family=$font" -o font_size=$points \
        -o remember_window_size=no -o initial_window_width=${columns}c \
        -o initial_window_height=${rows}c -o cursor_blink_interval=0 "$@"
}

# usage: start TERMINAL MOVES. script(1) keeps a copy of the output, to wait on. It outlives a
# killed terminal, so the game must quit: by its key, or after a failure by idling.
start() {
    home=$work/$1
    mkdir "$home"
    export HOME="$home" XDG_CONFIG_HOME="$home" XDG_STATE_HOME="$home" XDG_CACHE_HOME="$home" \
        FOURINAROW_LOBBY="$home"
    options="--bot hard --classic --seed 1 --audio-command true --idle 90 --moves $2"
    "in_$1" script -qfc "\"\$program\" $options" "$home/output" 2>/dev/null &
    terminal=$!
    wait_for "the first screen in $1" grep -qs Quit "$home/output"
    window=$(timeout 60 xdotool search --sync --onlyvisible --class "$1" | head -n 1)
    xdotool windowfocus --sync "$window" mousemove 1599 999
}

has_saved() {
    grep -qrs "moves $1" "$home/fourinarow"
}

# Prints a checksum of the window's pixels.
capture() {
    import -window "$window" "$work/picture.png"
    identify -format '%#' "$work/picture.png"
}

# Nothing says when a terminal has finished painting, so the picture must hold for a second.
is_still() {
    before=$(capture)
    sleep 1
    [ "$before" = "$(capture)" ] && [ "$(identify -format %k "$work/picture.png")" -gt 2 ]
}

photograph() {
    wait_for 'a still screen' is_still
    convert "$work/picture.png" +repage -strip +dither -colors 255 -quality 95 "PNG8:$folder/$1"
    echo "$folder/$1: $(wc -c <"$folder/$1") bytes"
    xdotool key q
    wait $terminal 2>/dev/null || true
    terminal=
}

start xterm 44533556
xdotool key 4
wait_for "the bot's reply" has_saved '445335564[1-7]'
xdotool key Left
photograph play.png

start kitty 454454465633553236
xdotool key 6
wait_for 'the win' has_saved 4544544656335532366
photograph win.png
