#!/bin/sh
# Rejects a string that reads like English outside src/words/. A token of a file, the protocol or a
# command passes, since it has no capitalised word, no three words in a row and no stop after two.
# The tokens of UGI do read like English, so the one file that writes them is left out.
# usage: tests/check-sentences.sh src/FILE...
exec awk '
FILENAME ~ /^src\/(words|tools|engine)\// || FILENAME == "src/formats/ugi.c" { next }
{
    rest = (in_comment ? "/*" : "") $0
    in_comment = 0
    while (match(rest, /\/\*|\047(\\.|[^\047\\])*\047|"(\\.|[^"\\])*"/)) {
        token = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        if (token == "/*") {
            in_comment = !match(rest, /\*\//)
            rest = in_comment ? "" : substr(rest, RSTART + RLENGTH)
        }
        text = token
        gsub(/\\033.[0-9;?]*[A-Za-z]?|\\[a-z]|%[-0-9.*]*[hlz]*[a-z]/, "\t", text)
        if (text ~ /^"/ && text ~ /["\t ][A-Z][a-z]+["\t ,.:!?]|[a-z\t] [a-z]+ [a-z]|[ \t][a-z]+[.!?]["\t ]|[a-z][.!?] /) {
            printf "%s:%d: this belongs in src/words/: %s\n", FILENAME, FNR, token
            bad = 1
        }
    }
}
END { exit bad }
' "$@"
