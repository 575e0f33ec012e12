/* A program written against libfourinarow.so.1 keeps working. fourinarow-1.h is that release's
 * header, and never changes. */
#include "support/game.h"

/* Runs in the scratch folder, where old/ and new/ each hold a fourinarow.h. */
static void shell(const char *script)
{
    process_must(
        WORDS("sh", "-euc",
              scratch_format("project=$PWD build=${FOURINAROW_OPTIMISED%%/*}; cd\n"
                             "mkdir old new\n"
                             "cp \"$project/tests/released/fourinarow-1.h\" old/fourinarow.h\n"
                             "cp \"$project/src/engine/fourinarow.h\" new\n"
                             "cc -E -P old/fourinarow.h | sed -n '/FIR_COLUMNS =/,$p' |\n"
                             "  grep -v '^#' | tr '\\n' ' ' >declared\n%s",
                             script)));
}

static int lines_in(const char *name)
{
    int count = 0;
    for (const char *at = scratch_read(name, NULL); *at; at++)
        count += *at == '\n';
    return count;
}

/* A declaration may be repeated only with the same type, and an address needs its symbol. */
static void every_function_keeps_its_type_and_its_symbol(void **state)
{
    shell("tr ';' '\\n' <declared | grep 'fir_[a-z_]*(' | sed 's/$/;/' >functions\n"
          "{ echo '#include <fourinarow.h>'; cat functions; echo 'void *all[] = {'\n"
          "  grep -o 'fir_[a-z_]*(' functions | tr '(' ,; echo '};'\n"
          "  echo 'int main(void) { return 0; }'; } >uses.c\n"
          "cc -Werror -Inew uses.c \"$build/libfourinarow.so.1\" -o uses\n"
          "readelf -d uses | grep -qF '[libfourinarow.so.1]'");
    assert_int_equal(lines_in("functions"), 31);
}

static void every_enum_value_and_struct_stays_as_it_was(void **state)
{
    shell("{ echo '#include <fourinarow.h>'; echo '#include <stdio.h>'\n"
          "  echo '#define SHOW(x) printf(\"%s %ld\\\\n\", #x, (long)(x));'\n"
          "  echo '#define FIELD(t, f) SHOW(offsetof(t, f)) SHOW(sizeof((t *)0)->f)'\n"
          "  echo 'int main(void) {'\n"
          "  grep -o 'FIR_[A-Z_]*' declared | sort -u | sed 's/.*/SHOW(&)/'\n"
          "  grep -o '} fir_[a-z_]*' declared | sed 's/} \\(.*\\)/SHOW(sizeof(\\1))/'\n"
          "  grep -o 'struct {[^}]*} fir_[a-z_]*' declared | while read -r type; do\n"
          "    echo \"$type\" | grep -oE '[a-z]+[[;,]' | tr -d '[;,' |\n"
          "      sed \"s/.*/FIELD(${type##* }, &)/\"\n"
          "  done; echo '}'; } >describe.c\n"
          "for header in old new; do cc -I$header describe.c -o describe; ./describe >$header.txt; "
          "done");
    assert_holds(scratch_read("old.txt", NULL), "FIR_REASON_ONLY_MOVE 20\n");
    assert_holds(scratch_read("old.txt", NULL), "offsetof(fir_hint, reason) 32\n");
    assert_string_equal(scratch_read("new.txt", NULL), scratch_read("old.txt", NULL));
}

static void a_program_built_on_the_old_header_gets_the_same_answers(void **state)
{
    scratch_write("old.c",
                  "#include <fourinarow.h>\n"
                  "#include <stdio.h>\n"
                  "int main(void) {\n"
                  "    fir_moves moves; fir_board board; fir_hint hint; int column;\n"
                  "    fir_solver *solver = fir_solver_new(1, 8, 0);\n"
                  "    if (fir_moves_parse(\"226744515337\", 12, 0, &moves, NULL) ||\n"
                  "        fir_moves_play(&moves, &board) ||\n"
                  "        fir_hint_find(solver, board, NULL, &hint) ||\n"
                  "        fir_bot_move(solver, FIR_PERFECT, board, 1, NULL, &column))\n"
                  "        return 1;\n"
                  "    for (int i = 0; i < FIR_COLUMNS; i++) printf(\"%d \", hint.scores[i]);\n"
                  "    printf(\"%d %d %d\", hint.column, column, !!(board.discs[0] >> 8 & 1));\n"
                  "}\n");
    shell("cc -Iold old.c \"$build/libfourinarow.so.1\" -o program\n"
          "LD_LIBRARY_PATH=$build ./program >answers");
    assert_string_equal(scratch_read("answers", NULL), "-1 0 -1 7 6 -2 0 3 3 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_function_keeps_its_type_and_its_symbol),
        SCRATCH_TEST(every_enum_value_and_struct_stays_as_it_was),
        SCRATCH_TEST(a_program_built_on_the_old_header_gets_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
