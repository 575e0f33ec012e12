#!/bin/sh
# Runs cmocka programs side by side, each in a private home, and adds up their results.
# usage: tests/run.sh JOBS BUILD/VARIANT/tests/KIND/test_NAME...
# EMULATOR may hold a command that runs them.
set -eu

# With CI=true, a test may skip only after printing one of these reasons. No package cures them.
allowed_skips='The public test sets are not in
Only root can make the temporary accounts
On this machine sshd needs root
This processor runs only the portable kernel'

# Names each test in a log that was skipped for another reason, or for none.
unexpected_skips() {
    allowed=$allowed_skips awk '
        BEGIN { split(ENVIRON["allowed"], reasons, "\n") }
        /^\[ RUN      \] / { running = 1; excused = 0 }
        { for (i in reasons) if (index($0, reasons[i]) == 1) excused = 1 }
        /^\[  SKIPPED \] / && running && !excused { print "CI may not skip " $4 "." }
        /^\[ *(OK|FAILED|SKIPPED) *\] / { running = 0 }' "$1"
}

# Runs one program, prints its line, and leaves "PASSED FAILED SKIPPED" in PROGRAM.result.
run_one() {
    program=$(realpath "$1")
    variant=${program%/tests/*}
    log=$program.log
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' INT TERM
    mkdir "$scratch/home" "$scratch/tmp" "$scratch/reports"
    # A report from any process, the game on its pty included, lands in a file and fails the test.
    options=log_path=$scratch/reports/report
    limit=300
    [ -z "${FOURINAROW_TEST_LONG-}" ] || limit=0
    started=$(date +%s)
    status=0
    # shellcheck disable=SC2046,SC2086
    env -i $(env | grep '^FOURINAROW_[A-Z_]*=[[:alnum:]_./-]*$') \
        PATH="${variant%/*}/servers/bin:$PATH" \
        LANG=C.UTF-8 HOME="$scratch/home" TMPDIR="$scratch/tmp" \
        XDG_CONFIG_HOME="$scratch/home/.config" XDG_STATE_HOME="$scratch/home/.local/state" \
        FOURINAROW_PROGRAM="$variant/fourinarow" FOURINAROW_OPTIMISED="${variant%/*}/fourinarow" \
        ASAN_OPTIONS="$options" TSAN_OPTIONS="$options" \
        UBSAN_OPTIONS="$options:print_stacktrace=1" \
        timeout --foreground --verbose "$limit" ${EMULATOR-} "$program" </dev/null >"$log" 2>&1 ||
        status=$?
    for report in "$scratch"/reports/*; do
        [ -e "$report" ] || continue
        # This line alone means that a teardown killed the process during its check for leaks.
        grep -qv 'Unable to get registers from thread' "$report" || continue
        cat "$report" >>"$log"
        status=1
    done

    passed=$(grep -c '\[       OK \] ' "$log" || true)
    skipped=$(awk '/^\[  SKIPPED \] [0-9]+ test/ { n += $4 } END { print n + 0 }' "$log")
    if [ "${CI-}" = true ]; then
        unexpected_skips "$log" >"$scratch/skips"
        skipped=$((skipped - $(wc -l <"$scratch/skips")))
        cat "$scratch/skips" >>"$log"
    fi
    failed=$(($(grep -c '\[ RUN      \] ' "$log" || true) - passed - skipped))
    if [ "$failed" -eq 0 ] && { [ "$status" -ne 0 ] || [ $((passed + skipped)) -eq 0 ]; }; then
        failed=1
    fi
    echo "$passed $failed $skipped" >"$program.result"

    verdict=ok
    [ "$failed" -eq 0 ] || verdict=FAIL
    note=
    [ "$skipped" -eq 0 ] || note=", $skipped skipped"
    printf '%-4s %-4s %-32s %3ds  %d passed%s\n' "$verdict" "${variant##*/}" "${program##*/tests/}" \
        $(($(date +%s) - started)) "$passed" "$note"
}

if [ "$1" = --one ]; then
    run_one "$2"
    exit
fi

jobs=$1
shift
if [ $# -eq 0 ]; then
    echo 'No test program matches.' >&2
    exit 2
fi
for program; do
    echo '0 1 0' >"$program.result" # stands if the run is cut short
done
# Tests on a terminal mostly wait, so two fit on a core.
printf '%s\n' "$@" | xargs -n 1 -P $((2 * jobs)) "$0" --one || true

all_passed=0 all_failed=0 all_skipped=0
for program; do
    read -r passed failed skipped <"$program.result"
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
    all_skipped=$((all_skipped + skipped))
    if [ "$failed" -ne 0 ]; then
        printf '\n%s:\n' "$program.log"
        grep -av '^\[       OK \]' "$program.log" || true
    fi
done
echo "$all_passed passed, $all_failed failed, $all_skipped skipped"
[ "$all_failed" -eq 0 ]
