# Completion of fourinarow for bash. Needs bash-completion, which loads it.

# Prints the command on the line, if there is one. It may follow options.
_fourinarow_command() {
    local i
    for ((i = 1; i < cword; i++)); do
        case ${words[i]} in
        engine | arena | \
            analy[sz]e | puzzle | course | host | join | watch | show | move | solve | review | stats | games)
            echo "${words[i]}"
            return
            ;;
        esac
        _fourinarow_takes_value "${words[i]}" && ((i++))
    done
}

_fourinarow_takes_value() {
    case $1 in
    --engine | \
        --audio-command | --board | --bot | --clock | --connect | --depth | --graphics | --idle | \
        --list | --memory | --moves | --name | --player | --round | --seed | --theme | --threads | \
        --games | --language | --movetime | --topic | --via) ;;
    *) return 1 ;;
    esac
}

_fourinarow_options() {
    local screen='--help --version --seed --name --kiosk --player --idle --voice --no-voice
        --narrate --sounds --mute --audio-command --line --no-line --one-tap --theme --graphics
        --no-mouse --no-animation --color --no-color --ascii'
    local board='--board --connect --popout'
    echo --language
    case $1 in
    '') echo "$screen $board --bot --engine --movetime --pass --no-pass-screen --quick --classic --clock --fair --second --moves --zero-based --resume" ;;
    analy[sz]e) echo "$screen $board --bot --zero-based" ;;
    puzzle) echo "$screen --daily --topic --depth --list" ;;
    course) echo "$screen --list" ;;
    host) echo "$screen $board --quick --classic --clock --fair --private --new" ;;
    join) echo "$screen $board --quick --classic --clock --fair --any --via" ;;
    watch) echo "$screen --via" ;;
    show) echo "$board" --help --zero-based ;;
    move) echo "$board" --help --zero-based --bot --seed ;;
    engine) echo "$board" --help --bot --seed ;;
    arena) echo "$board" --help --seed --games --movetime --empty --json ;;
    solve) echo "$board" --help --zero-based --all --weak --check --no-book \
        --threads --memory --fresh --stats --json ;;
    review) echo "$board" --help --zero-based --json --round ;;
    games) echo --help --json --name --player ;;
    stats) echo --help --json --player ;;
    esac
}

_fourinarow_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_fourinarow_value() {
    case $1 in
    --bot)
        local levels='easy normal strong hard master perfect'
        [[ $2 == move || $2 == engine ]] || levels+=' rival'
        _fourinarow_offer "$levels"
        ;;
    --board) _fourinarow_offer '6x5 7x6 8x7 9x6' ;;
    --clock) _fourinarow_offer 'off 30s 1+1 3+2 5+3 10+5' ;;
    --connect) _fourinarow_offer '3 4 5 6' ;;
    --theme) _fourinarow_offer 'classic contrast colorblind light auto' ;;
    --graphics) _fourinarow_offer 'auto cells sixel kitty' ;;
    --language) _fourinarow_offer 'auto en de es ja' ;;
    --topic) _fourinarow_offer 'double stacked zugzwang save' ;;
    --depth) _fourinarow_offer '0 2 3 4 5 6 7 8' ;;
    --moves) _filedir ;;
    --via) _known_hosts_real -a -- "$cur" ;;
    --audio-command | --engine)
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -c -- "$cur")
        ;;
    esac
}

_fourinarow_codes() {
    # With --via the games are on another machine, and a Tab should not log in there.
    [[ " ${words[*]}" != *' --via'* ]] || return
    local program=${words[0]} line
    __expand_tilde_by_ref program
    while IFS= read -r line; do
        [[ $line =~ ^([[:upper:][:digit:]]{4})\ \  && $line == "${cur^^}"* ]] &&
            COMPREPLY+=("${BASH_REMATCH[1]}")
    done < <("$program" "$1" 2>/dev/null </dev/null)
}

_fourinarow() {
    # shellcheck disable=SC2034
    local cur prev words cword split command
    _init_completion -s || return
    command=$(_fourinarow_command)
    if $split || { _fourinarow_takes_value "$prev" && [[ $command$prev != course--list ]]; }; then
        _fourinarow_value "$prev" "$command"
    elif [[ $cur == -* ]]; then
        _fourinarow_offer "$(_fourinarow_options "$command")"
    else
        case $command in
        '') _fourinarow_offer 'analyse puzzle course host join watch show move engine arena solve review stats games' ;;
        analy[sz]e | review) _filedir ;;
        arena)
            _fourinarow_offer 'easy normal strong hard master perfect'
            _filedir
            ;;
        join | watch) _fourinarow_codes "$command" ;;
        esac
    fi
    return 0
}

complete -F _fourinarow fourinarow
