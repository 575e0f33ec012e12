# Makes a long pseudo-language from the template: "Play" becomes "Пжлжяжыж". It has no Latin letter,
# so that English stands out. Each word is twice as long, and a sentence wears marks at both ends,
# so that a cut shows.
BEGIN {
    latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    split("я б ц д э ф г ч и й к л м н ю п щ р с т у в ш х ы з " \
          "Я Б Ц Д Э Ф Г Ч И Й К Л М Н Ю П Щ Р С Т У В Ш Х Ы З", cyrillic, " ")
    print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\""
    print "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\""
}

function lengthened(text,    out, letters, place, step) {
    for (; text != ""; text = substr(text, step + 1)) {
        step = match(text, /^(%[-+ 0-9.*$]*[hlzj]*[a-zA-Z%]|\\.)/) ? RLENGTH : 1
        place = step == 1 ? index(latin, substr(text, 1, 1)) : 0
        out = out (place ? cyrillic[place] "ж" : substr(text, 1, step))
        letters += place > 0
    }
    # The marks would outweigh a label.
    return letters < 12 || out ~ /^\\n|\\n$/ ? out : "«" out "»"
}

/^(msg|")/ {
    if (/^msg/) {
        field = $1
        said[field] = ""
    }
    piece = substr($0, index($0, "\"") + 1)
    said[field] = said[field] substr(piece, 1, length(piece) - 1)
}

/^msgstr(\[0\])? / && said["msgid"] != "" {
    print "\n#, c-format"
    if (said["msgctxt"] != "")
        print "msgctxt \"" said["msgctxt"] "\""
    print "msgid \"" said["msgid"] "\""
    if ($1 != "msgstr")
        print "msgid_plural \"" said["msgid_plural"] "\"\nmsgstr[0] \"" \
              lengthened(said["msgid"]) "\"\nmsgstr[1] \"" lengthened(said["msgid_plural"]) "\""
    else
        print "msgstr \"" lengthened(said["msgid"]) "\""
    said["msgctxt"] = ""
}
