#!/bin/sh
# Rejects an include that does not point down the rows of src/README.
# usage: tests/check-layers.sh src/FILE...
exec awk '
function reject(why) {
    printf "%s:%d: %s: %s\n", FILENAME, FNR, why, $0
    bad = 1
}
BEGIN {
    count = split("engine,base tools,game,formats,session,os,store voice,net,words,app," \
                  "tui line cli,main.c", rows, ",")
    for (row = 1; row <= count; row++)
        for (i = split(rows[row], folders, " "); i > 0; i--)
            rank[folders[i]] = row
    depth["rules"] = 1
    depth["solver"] = 2
    depth["bots"] = depth["coach"] = 3
}
FNR == 1 {
    split(FILENAME, path, "/")
    layer = path[2]
    part = path[3]
    if (!(layer in rank))
        reject("not in a known folder")
}
/^[ \t]*#[ \t]*include/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    split(header, path, "/")
    if (header ~ /(^|\/)(n?curses|term)\.h$/ && FILENAME !~ /^src\/tui\/term\//)
        reject("only tui/term may use curses")
    else if (header ~ /^flite/ && FILENAME !~ /^src\/voice\/helper\//)
        reject("only the speech helper may use flite")
    else if ($0 !~ /include[ \t]*"/ && !(path[1] in rank))
        next
    else if (!(path[1] in rank) || header ~ /\.\./)
        reject("write the include from src/")
    else if (layer == "engine" && path[1] == layer && path[2] != part &&
             depth[path[2]] >= depth[part])
        reject("in the engine, bots and coach use solver, which uses rules")
    else if (path[1] == layer)
        next
    else if (rank[path[1]] >= rank[layer] || path[1] == "tools")
        reject("this include does not point downwards")
    else if ((layer == "os" || layer == "base") && path[1] != "base")
        reject("base and os know nothing of the game")
    else if (header == "session/state.h" || header == "app/state.h" ||
             (path[1] == "engine" && layer != "tools" && header != "engine/fourinarow.h"))
        reject("that header is private to its folder")
}
END { exit bad }
' "$@"
