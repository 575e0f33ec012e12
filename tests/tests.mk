# Tests and static checks. Included by the Makefile.

.PHONY: test check test-long test-programs fuzz lint lint-checks format

# Tests: every tests/SUBJECT/test_NAME.c is one cmocka program.

TEST_SOURCES := $(wildcard tests/*/test_*.c)
ARCHIVED_SOURCES := $(filter-out src/main.c,$(PROGRAM_SOURCES)) $(ENGINE_SOURCES)
FUZZ_SOURCES := $(filter tests/fuzz/%,$(TEST_SOURCES))
THREAD_TEST_SOURCES := $(foreach file,$(TEST_SOURCES), \
	$(if $(findstring threads,$(notdir $(file))),$(file)))
TESTS := $(call chosen,$(TEST_SOURCES:%.c=$(BUILD)/asan/%) \
	$(THREAD_TEST_SOURCES:%.c=$(BUILD)/tsan/%))

# cmocka hands every test a parameter that few need.
TEST_WARNINGS := $(WARNINGS) -Wno-unused-parameter
# -Og compiles in half the time, and only the engine runs long enough to repay more.
TEST_FLAGS = -Itests $(if $(filter src/engine/%,$<),-O1,-Og) -g1 -fno-omit-frame-pointer
asan_FLAGS := -fsanitize=address,undefined -fno-sanitize-recover=all
tsan_FLAGS := -fsanitize=thread
# With gcc's two shared runtimes, UBSan ignores log_path.
asan_LDFLAGS = $(if $(findstring clang,$(shell $(CC) --version)),,-static-libasan -static-libubsan)

# $(call sanitized,VARIANT): the program, its helper and the tests, under $(BUILD)/VARIANT.
# Tests link against archives, so each pulls in only what it uses.
define sanitized
$(1)_LINK = $$(CC) $$($(1)_FLAGS) $$($(1)_LDFLAGS) -o $$@ $$(filter %.o,$$^) $$(filter %.a,$$^)

$(BUILD)/$(1)/flags: FORCE
	$$(call remember,$$(CC) $(VERSION) $(TEST_FLAGS) $$($(1)_FLAGS))

$(BUILD)/$(1)/%.o: %.c $(BUILD)/$(1)/flags
	$$(call step,CC)
	$(Q)$$(CC) $$(BASE_FLAGS) $(TEST_WARNINGS) $$(TEST_FLAGS) $$($(1)_FLAGS) -MMD -MP -c $$< -o $$@

$(BUILD)/$(1)/program.a: $(call objects,$(1),$(ARCHIVED_SOURCES))
$(BUILD)/$(1)/support.a: $(call objects,$(1),$(wildcard tests/support/*.c))
$(BUILD)/$(1)/program.a $(BUILD)/$(1)/support.a:
	$(Q)mkdir -p $$(@D) && rm -f $$@ && $$(AR) qcs $$@ $$^

$(BUILD)/$(1)/fourinarow: $(BUILD)/$(1)/src/main.o $(BUILD)/$(1)/program.a
	$$(call step,LINK)
	$(Q)$$($(1)_LINK) $$(SCREEN_LIBS) $(BASE_LIBS)

$(BUILD)/$(1)/fourinarow-speak: $(call objects,$(1),$(SPEAK_SOURCES))
	$$(call step,LINK)
	$(Q)$$($(1)_LINK) $(FLITE_LIBS) $(BASE_LIBS)

$(TEST_SOURCES:%.c=$(BUILD)/$(1)/%): %: %.o $(BUILD)/$(1)/support.a $(BUILD)/$(1)/program.a
	$$(call step,LINK)
	$(Q)$$($(1)_LINK) -lcmocka -lvterm $$(SCREEN_LIBS) $(BASE_LIBS)

$(FUZZ_SOURCES:%.c=$(BUILD)/$(1)/%): $(BUILD)/$(1)/tests/fuzz/seeded.o

test-programs: $(if $(filter $(BUILD)/$(1)/%,$(TESTS)), \
	$(BUILD)/$(1)/fourinarow $(BUILD)/$(1)/fourinarow-speak)
endef
$(eval $(call sanitized,asan))
$(eval $(call sanitized,tsan))

# Large runs of the solver, and limits on memory, need the program without sanitizers.
test-programs: $(TESTS) $(if $(filter %/test_solving %/test_review %/test_completion %/test_library,$(TESTS)),$(BUILD)/fourinarow)
test-programs: $(call catalogues,$(BUILD)/asan)
test-programs: $(if $(filter %/test_book_tools,$(TESTS)),$(filter $(BUILD)/book_%,$(TOOLS)))
test-programs: $(if $(filter %/session/test_course,$(TESTS)),$(BUILD)/repertoire)
test-programs: $(if $(filter %/test_first_release,$(TESTS)),$(BUILD)/first-release/built)

# test_fit has its catalogues beside it, with a pseudo-language that no other program sees.
FIT_FOLDER := $(BUILD)/asan/tests/tui
PSEUDO_CATALOGUE := $(FIT_FOLDER)/locale/qps/LC_MESSAGES/fourinarow.mo
$(eval $(call catalogue_rule,$(FIT_FOLDER)))
test-programs: $(if $(filter %/test_fit,$(TESTS)),$(call catalogues,$(FIT_FOLDER)) $(PSEUDO_CATALOGUE))

$(PSEUDO_CATALOGUE): tests/tui/pseudo.awk $(BUILD)/fourinarow.pot
	$(call step,MSGFMT)
	$(Q)LC_ALL=C awk -f $^ >$@.po && msgfmt --check-format -o $@ $@.po

# The commit that wrote version 1 of every format. Without the history, its tests are skipped.
FIRST_RELEASE := add9451

$(BUILD)/first-release/built:
	$(call step,MAKE)
	$(Q)git cat-file -e $(FIRST_RELEASE) 2>/dev/null || exit 0; \
	    git archive $(FIRST_RELEASE) | tar -x -C $(@D) && \
	    $(MAKE) -s -C $(@D) BUILD=build CFLAGS=-O1 build/fourinarow >/dev/null && touch $@

test:
	@BUILD='$(BUILD)' src/tools/packages.sh play test sshd pulseaudio
	@$(MAKE) $(parallel) -s test-programs
	@tests/run.sh $(JOBS) $(TESTS)

check: test

test-long:
	@FOURINAROW_TEST_LONG=1 $(MAKE) --no-print-directory test

# Fuzzing: the targets in tests/fuzz again, under libFuzzer. See tests/fuzz/fuzz.h.
# Each keeps its corpus, and any input that fails, beside its program.

FUZZ_SECONDS ?= 60
FUZZERS := $(call chosen,$(FUZZ_SOURCES:%.c=$(BUILD)/guided/%))

$(BUILD)/guided/%.o: %.c
	$(call step,CC)
	$(Q)clang $(BASE_FLAGS) $(TEST_WARNINGS) $(TEST_FLAGS) $(asan_FLAGS) -fsanitize=fuzzer-no-link \
	    -MMD -MP -c $< -o $@

$(BUILD)/guided/program.a: $(call objects,guided,$(ARCHIVED_SOURCES))
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(FUZZERS): %: %.o $(BUILD)/guided/tests/fuzz/guided.o $(BUILD)/guided/program.a
	$(call step,LINK)
	$(Q)clang $(asan_FLAGS) -fsanitize=fuzzer -o $@ $^ $(SCREEN_LIBS) $(BASE_LIBS)

fuzz:
	@[ -n "$(strip $(FUZZERS))" ] || { echo 'No fuzz target matches.' >&2; exit 2; }
	@[ "$(FUZZ_SECONDS)" -gt 0 ] || { echo 'FUZZ_SECONDS must be 1 or more.' >&2; exit 2; }
	@src/tools/packages.sh play fuzz
	@$(MAKE) $(parallel) -s $(FUZZERS)
	@status=0; for fuzzer in $(FUZZERS); do \
	    mkdir -p $$fuzzer.corpus; \
	    if FUZZ_CORPUS=$$fuzzer.corpus $$fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
	        -artifact_prefix=$$fuzzer. $$fuzzer.corpus >$$fuzzer.log 2>&1; \
	    then printf 'ok   %-16s %s\n' "$${fuzzer##*/}" "$$(tail -n 1 $$fuzzer.log)"; \
	    else status=1; echo "FAIL $$fuzzer"; grep -av '^#[0-9]' $$fuzzer.log; fi; \
	done; exit $$status

# Lint: a stamp for each file, so that only what changed is checked again.

C_FILES := $(filter-out tests/released/%.h, \
	$(wildcard src/*.[ch] src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch]))
STRICT := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror
LINT_CONFIG := .clang-format .clang-tidy $(wildcard tests/.clang-tidy)
format_check = clang-format --dry-run --Werror $<
# How far the analyser follows each function. Its own default, 225000, takes four times as long.
LINT_DEPTH ?= 20000
tidy_check = clang-tidy --quiet $< -- $(BASE_FLAGS) -Itests -fno-caret-diagnostics \
	-Xclang -analyzer-config -Xclang max-nodes=$(LINT_DEPTH)
note_headers = -MMD -MP -MT $@ -MF $(@:.ok=.d)

$(BUILD)/lint/src/%.c.ok: src/%.c $(LINT_CONFIG)
	$(call step,LINT)
	$(Q)$(format_check)
	$(Q)gcc $(BASE_FLAGS) $(STRICT) -O2 $(note_headers) -S $< -o /dev/null
	$(Q)clang $(BASE_FLAGS) $(STRICT) -fsyntax-only $<
	$(Q)$(tidy_check)
	@touch $@

$(BUILD)/lint/tests/%.c.ok: tests/%.c $(LINT_CONFIG)
	$(call step,LINT)
	$(Q)$(format_check)
	$(Q)gcc $(BASE_FLAGS) -Itests $(TEST_WARNINGS) -Werror $(note_headers) -fsyntax-only $<
	$(Q)$(tidy_check)
	@touch $@

$(BUILD)/lint/%.h.ok: %.h .clang-format
	$(call step,LINT)
	$(Q)$(format_check)
	@touch $@

# From inside man/, where mandoc finds the pages that refer to one another.
$(BUILD)/lint/man/%.ok: man/%
	$(call step,LINT)
	$(Q)cd man && mandoc -Tlint $*
	@touch $@

$(BUILD)/lint/layers.ok $(BUILD)/lint/sentences.ok: $(BUILD)/lint/%.ok: tests/check-%.sh \
		$(filter src/%,$(C_FILES))
	$(call step,LINT)
	$(Q)$^
	@touch $@

$(BUILD)/lint/marks.ok: tests/check-marks.sh $(BUILD)/fourinarow.pot $(filter src/words/%,$(C_FILES))
	$(call step,LINT)
	$(Q)$^
	@touch $@

$(BUILD)/lint/exports.ok: $(BUILD)/$(SONAME) $(BUILD)/libfourinarow.a
	$(call step,LINT)
	$(Q)nm -AD --defined-only $(word 1,$^) >$@.symbols
	$(Q)nm -Ag --defined-only $(word 2,$^) >>$@.symbols
	$(Q)awk '$$NF !~ /^fir_/ { print "exported without the fir_ prefix:", $$0; bad = 1 } \
	    END { exit bad }' $@.symbols
	@touch $@

lint-checks: $(patsubst %,$(BUILD)/lint/%.ok,$(C_FILES) $(MANUALS) layers sentences marks exports)

lint:
	@src/tools/packages.sh play test lint
	@$(MAKE) $(parallel) -s --keep-going --output-sync lint-checks
	@echo 'lint: clean'

format:
	$(Q)clang-format -i $(C_FILES)
