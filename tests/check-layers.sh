#!/bin/sh
# Rejects includes that break the layers: main -> tui | line | cli -> host -> core -> engine.
# usage: tests/check-layers.sh src/FILE...
exec awk '
function reject(why) {
    printf "%s:%d: %s: %s\n", FILENAME, FNR, why, $0
    bad = 1
}
BEGIN {
    rank["engine"] = 1; rank["core"] = 2; rank["host"] = 3
    rank["tui"] = rank["line"] = rank["cli"] = 4; rank["main.c"] = 5
    rank["tools"] = 2; rank["speak"] = 4
}
FNR == 1 {
    split(FILENAME, path, "/")
    layer = path[2]
    if (!(layer in rank))
        reject("not in a known layer")
}
/^[ \t]*#[ \t]*include/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    split(header, path, "/")
    if (header ~ /(^|\/)(n?curses|term)\.h$/ && layer != "tui")
        reject("only tui may use curses")
    else if (header ~ /^flite/ && layer != "speak")
        reject("only speak may use flite")
    else if ($0 ~ /include[ \t]*"/ && (!(path[1] in rank) || header ~ /\.\./))
        reject("write the include from src/")
    else if ((path[1] in rank) && path[1] != layer &&
             (rank[path[1]] >= rank[layer] || path[1] == "tools" || path[1] == "speak"))
        reject("this include does not point downwards")
}
END { exit bad }
' "$@"
