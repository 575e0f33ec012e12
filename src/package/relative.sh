#!/bin/sh
# Prints the way from one folder to another, by their names alone: neither need exist.
# usage: src/package/relative.sh FROM TO
exec awk '
function steps_of(path, steps,    names, total, count, i) {
    total = split(path ~ /^\// ? path : ENVIRON["PWD"] "/" path, names, "/")
    for (i = 1; i <= total; i++)
        if (names[i] == "..")
            count -= (count > 0)
        else if (names[i] != "" && names[i] != ".")
            steps[++count] = names[i]
    return count
}
BEGIN {
    up = steps_of(ARGV[1], from)
    down = steps_of(ARGV[2], to)
    while (shared < up && shared < down && from[shared + 1] "" == to[shared + 1] "")
        shared++
    for (i = shared + 1; i <= up; i++)
        way = way "/.."
    for (i = shared + 1; i <= down; i++)
        way = way "/" to[i]
    print (way == "" ? "." : substr(way, 2))
}' "$1" "$2"
