#!/bin/sh
# Rejects a sentence in src/words/ that translators would never see, and two forms of one that they
# would see apart. A command for the shell passes, as does the game's name and a name for files.
# usage: tests/check-marks.sh TEMPLATE src/words/FILE...
template=$1
shift

strings_in() {
    sed -e 's/^msg[a-z_]* //' -e '/^"/!d' -e 's/\\n"$/"/' "$@"
}

scratch=$(mktemp -d) || exit
trap 'rm -r "$scratch"' EXIT
strings_in "$template" >"$scratch/known" || exit
xgettext --extract-all --from-code=UTF-8 --no-wrap -o "$scratch/all" "$@" 2>"$scratch/log" ||
    { cat "$scratch/log"; exit 1; }
unmarked=$(sed '1,/^$/d' "$scratch/all" | strings_in | grep -vxFf "$scratch/known" |
    grep -E '[A-Z][a-z]|[a-z]{2} +[a-z%]' |
    grep -vE '^"(fourinarow |ssh | --|(in a row|Friend|Guest)")')
parted=$(for file; do
    tr -d ' \n' <"$file" | grep -qE 'say_count\([^,]*,[^,]*,[NC]_\(' && echo "$file"
done)

[ -z "$unmarked" ] || printf 'These need N_(), or to be the format of say():\n%s\n' "$unmarked"
[ -z "$parted" ] || printf 'N_() within say_count() hides the plural, in:\n%s\n' "$parted"
[ -z "$unmarked$parted" ]
