# Other systems, outside `make test`. Included by the Makefile.
# Each is a build of its own under $(BUILD)/systems, which is told nothing of its target but CC.

ZIG ?= zig
RUN_SYSTEMS := musl aarch64
COMPILED_SYSTEMS := aarch64-macos x86_64-macos x86_64-freebsd
SYSTEM_CHECKS := $(addprefix system-,$(RUN_SYSTEMS) $(COMPILED_SYSTEMS))
.PHONY: systems $(SYSTEM_CHECKS) engine-tests all-objects

systems:
	@src/tools/packages.sh play systems
	@status=0; for check in $(SYSTEM_CHECKS); do \
	    printf '\n== %s\n' "$$check"; $(MAKE) $(parallel) -s $$check || status=1; \
	done; exit $$status

system_build = BUILD='$(BUILD)/systems/$(@:system-%=%)'

system-musl:
	@$(MAKE) $(parallel) -s $(system_build) CC=musl-gcc library engine-tests

system-aarch64:
	@tests/systems/unpack-libc.sh arm64 $(BUILD)/systems/arm64-root
	@$(MAKE) $(parallel) -s $(system_build) CC=aarch64-linux-gnu-gcc library engine-tests \
	    EMULATOR='qemu-aarch64 -L $(abspath $(BUILD))/systems/arm64-root'

# zig carries the headers of their C libraries. Those of the other libraries are this machine's.
BORROWED := $(addprefix /usr/include/,curses.h term.h unctrl.h ncurses_dll.h zlib.h zconf.h flite)

$(COMPILED_SYSTEMS:%=system-%):
	@command -v $(ZIG) >/dev/null || { echo 'This needs zig 0.15 or later; ZIG names it.' >&2; exit 1; }
	@mkdir -p $(BUILD)/systems/include
	@ln -sf $(BORROWED) $(BUILD)/systems/include
	@$(MAKE) $(parallel) -s $(system_build) CC='$(ZIG) cc -target $(@:system-%=%)' FLITE=yes \
	    CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' library all-objects \
	    CPPFLAGS='-idirafter tests/systems/include -idirafter $(BUILD)/systems/include'
	@echo 'Every source compiles, and the library links. Nothing was run.'

all-objects: $(call objects,obj,$(PROGRAM_SOURCES) $(SPEAK_SOURCES))

# The engine's tests, with no sanitizers and no library but the C library.

ENGINE_TESTS := $(call chosen,$(patsubst %.c,$(BUILD)/obj/%,$(wildcard tests/engine/test_*.c)))
PLAIN_SOURCES := $(wildcard $(patsubst %,src/%/*.c,base game formats session os store voice net \
	words tui/draw)) \
	$(patsubst %,tests/support/%.c,any_referee check process quiet_game random_game referee scratch)

$(BUILD)/obj/tests/engine/%.o $(BUILD)/obj/tests/support/%.o $(BUILD)/obj/tests/systems/%.o: \
	OWN_FLAGS := -Itests -Itests/systems -Wno-unused-parameter

$(BUILD)/obj/plain.a: $(call objects,obj,$(PLAIN_SOURCES) tests/systems/runner.c) $(ENGINE_OBJECTS)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(ENGINE_TESTS): %: %.o $(BUILD)/obj/plain.a
	$(call step,LINK)
	$(Q)$(link) $(BUILD)/obj/plain.a $(BASE_LIBS)

engine-tests: $(ENGINE_TESTS)
	@EMULATOR='$(EMULATOR)' tests/run.sh $(JOBS) $^
