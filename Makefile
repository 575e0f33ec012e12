# Builds fourinarow. `make run` plays, `make test` tests, `make help` lists the rest.

VERSION := 1.1.0
ABI := 1

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions
# Fixed, because the program looks for its helper relative to itself.
bindir = $(PREFIX)/bin
helperdir = $(PREFIX)/libexec/fourinarow

include src/package/system.mk
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig

# Expanded late: pkg-config may be among the packages that `make run` has yet to install.
# The -D flags of ncursesw are left out, since they would redefine _XOPEN_SOURCE.
CURSES_CFLAGS = $(shell $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncursesw)
SCREEN_LIBS = $(CURSES_LIBS) -lz $(SYSTEM_LIBS)
FLITE_LIBS := -lflite_cmu_us_slt $(VOICE_LIBS) -lflite
BASE_LIBS := -pthread -lm
BASE_FLAGS = -std=c11 -Isrc $(SYSTEM_FLAGS) -DFOURINAROW_VERSION='"$(VERSION)"' -pthread \
	$(CURSES_CFLAGS)
WARNINGS := -Wall -Wextra

ENGINE_SOURCES := $(wildcard src/engine/*/*.c)
SPEAK_SOURCES := $(wildcard src/voice/helper/*.c)
PROGRAM_SOURCES := $(filter-out $(ENGINE_SOURCES) $(SPEAK_SOURCES) src/tools/%, \
	$(wildcard src/*.c src/*/*.c src/*/*/*.c))
TOOL_SOURCES := $(wildcard src/tools/*.c)
BENCH_SOURCES := $(wildcard tests/bench/*.c)
MANUALS := $(wildcard man/*.[1-9])

# $(call objects,FOLDER,SOURCES)
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))
ENGINE_OBJECTS := $(call objects,obj,$(ENGINE_SOURCES))
TOOLS := $(TOOL_SOURCES:src/tools/%.c=$(BUILD)/%)
BENCHES := $(BENCH_SOURCES:tests/bench/%.c=$(BUILD)/%)

# One line a step; V=1 shows the commands instead.
ifeq ($(V),1)
step = @mkdir -p $(@D)
else
step = @mkdir -p $(@D); printf '  %-6s %s\n' $(1) $(patsubst $(BUILD)/%,%,$@)
Q := @
endif
parallel = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all library run tools bench screenshots install install-library uninstall uninstall-library
.PHONY: deb dist clean help FORCE

all: $(BUILD)/fourinarow $(BUILD)/fourinarow-speak library

library: $(BUILD)/$(SONAME) $(BUILD)/libfourinarow.a

help:
	@printf '%-22s %s\n' \
	    'make' 'build into $(BUILD)/; CC=... for another system, FLITE=no for no voice' \
	    'make run [ARGS=...]' 'install missing packages, build and play' \
	    'make test [ONLY=name]' 'install missing packages and run the tests, or those named' \
	    'make test-long' 'the tests at their full counts' \
	    'make systems' 'test the engine on musl and aarch64; compile for macOS and FreeBSD' \
	    'make fuzz [ONLY=name]' 'fuzz each parser for FUZZ_SECONDS ($(FUZZ_SECONDS)); needs clang' \
	    'make lint, format' 'check the sources; lay them out' \
	    'make pot' 'renew the template for translators, $(TEMPLATE)' \
	    'make bench [ONLY=name]' 'run the benchmarks: $(notdir $(BENCHES))' \
	    'make bench PEER=cmd' 'time another solver too; PEER2=cmd for its two threads' \
	    'make screenshots' 'take the pictures in man/ again, in xterm and kitty under Xvfb' \
	    'make install' 'install under PREFIX ($(PREFIX)); make uninstall removes it' \
	    'make install-library' 'only libfourinarow, which needs nothing but a compiler' \
	    'make deb' 'build a Debian package into $(BUILD)/' \
	    'make dist' 'pack the sources into $(BUILD)/' \
	    'make clean' 'remove $(BUILD)/'

run:
	@src/tools/packages.sh play
	@$(MAKE) $(parallel) -s all
	@$(BUILD)/fourinarow $(ARGS)

# Compiling

# $(call remember,TEXT) touches the target only when TEXT differs from the last time.
remember = @mkdir -p $(@D); text='$(subst ','\'',$(1))'; \
	[ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" >$@

$(BUILD)/obj/flags: FORCE
	$(call remember,$(CC) $(VERSION) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

# No LTO in the library: objcopy must find real symbols to hide in the archive.
$(ENGINE_OBJECTS): OWN_FLAGS := -fPIC -fvisibility=hidden -fno-lto

$(BUILD)/obj/%.o: %.c $(BUILD)/obj/flags
	$(call step,CC)
	$(Q)$(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(OWN_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/flite: FORCE
	$(call remember,$(FLITE))

has_flite = $(filter yes,$(shell cat $(BUILD)/obj/flite))
$(BUILD)/obj/src/voice/helper/flite.o: OWN_FLAGS = $(if $(has_flite),,-DWITHOUT_FLITE)
$(BUILD)/obj/src/voice/helper/flite.o: $(BUILD)/obj/flite

$(foreach variant,obj asan tsan guided,$(BUILD)/$(variant)/src/engine/solver/book.o): src/engine/solver/book.bin

# Linking

link = $(CC) $(CFLAGS) $(SYSTEM_LDFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^)

$(BUILD)/$(SONAME): $(ENGINE_OBJECTS)
	$(call step,LINK)
	$(Q)$(link) $(SHARED_FLAGS) $(BASE_LIBS)
	$(Q)ln -sf $(SONAME) $(BUILD)/$(LIBRARY_LINK)

# Merged into one object, so that names shared between the engine's files can be made local.
# Apple's linker does that as it merges. Others cannot merge Mach-O, and leave the names hidden.
$(BUILD)/libfourinarow.a: $(ENGINE_OBJECTS)
	$(call step,AR)
ifeq ($(SYSTEM)$(findstring darwin,$(TARGET)),macos)
	$(Q)rm -f $@ && $(AR) qcs $@ $^
else
	$(Q)$(CC) -r -nostdlib -o $(BUILD)/obj/fourinarow.o $^
	$(Q)$(if $(filter macos,$(SYSTEM)),,$(OBJCOPY) --localize-hidden $(BUILD)/obj/fourinarow.o)
	$(Q)rm -f $@ && $(AR) rcs $@ $(BUILD)/obj/fourinarow.o
endif

# Set it empty where the loader searches LIBDIR anyway.
RUNPATH = $(ORIGIN):$(ORIGIN)/$(shell src/package/relative.sh '$(bindir)' '$(LIBDIR)')
runpath_flag = -Wl,-rpath,'$(subst :,' -Wl$(comma)-rpath$(comma)',$(RUNPATH))'
comma := ,

$(BUILD)/obj/runpath: FORCE
	$(call remember,$(RUNPATH))

$(BUILD)/fourinarow: $(call objects,obj,$(PROGRAM_SOURCES)) $(BUILD)/$(SONAME) $(BUILD)/obj/runpath
	$(call step,LINK)
	$(Q)$(link) $(BUILD)/$(SONAME) $(if $(RUNPATH),$(runpath_flag)) $(SCREEN_LIBS) $(BASE_LIBS)

$(BUILD)/fourinarow-speak: $(call objects,obj,$(SPEAK_SOURCES))
	$(call step,LINK)
	$(Q)$(link) $(if $(has_flite),$(FLITE_LIBS)) $(BASE_LIBS)
	$(if $(has_flite),,@echo 'Built without flite, so the game has no voice.')

# Tools and benchmarks: one file each, with the engine's internals in reach. Not installed.

$(TOOLS): $(BUILD)/%: $(BUILD)/obj/src/tools/%.o $(ENGINE_OBJECTS)
	$(call step,LINK)
	$(Q)$(link) $(BASE_LIBS)

$(BENCHES): $(BUILD)/%: $(BUILD)/obj/tests/bench/%.o $(ENGINE_OBJECTS)
	$(call step,LINK)
	$(Q)$(link) $(BASE_LIBS)

$(BUILD)/guests: BASE_LIBS += -lvterm
$(BUILD)/rival: $(call objects,obj,$(addprefix src/,game/rival.c game/rating.c game/board.c base/span.c))

tools: $(TOOLS) $(BENCHES)

# $(call chosen,PROGRAMS): all of them, or those whose path holds a word of ONLY.
chosen = $(if $(ONLY),$(foreach program,$(1),$(if $(strip $(foreach word,$(ONLY), \
	$(findstring $(word),$(program:$(BUILD)/%=%)))),$(program))),$(1))

# Shell commands that run another solver, on one thread and on two: see tests/bench/speed.c.
export PEER PEER2

bench:
	@BUILD='$(BUILD)' src/tools/packages.sh play bench sshd
	@$(MAKE) $(parallel) -s all tools
	@status=0; for bench in $(call chosen,$(BENCHES)); do \
	    printf '\n== %s\n' "$${bench##*/}"; \
	    PATH='$(abspath $(BUILD))/servers/bin':"$$PATH" \
	    FOURINAROW_PROGRAM='$(abspath $(BUILD))/fourinarow' $$bench || status=1; \
	done; exit $$status

screenshots:
	@src/tools/packages.sh play screenshots
	@$(MAKE) $(parallel) -s all
	@src/tools/screenshots.sh $(BUILD)/fourinarow man

# Installing

manual_path = "$(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $(1)))/$(notdir $(1))"
# Release 1.0 installed this page, which `man fourinarow` would open before the players'.
old_manual = $(call manual_path,fourinarow.5)

# $(call put,MODE,FILE,PLACE). Only GNU's install makes the folders on the way.
put = (umask 022 && mkdir -p "$$(dirname $(3))") && install -m $(1) $(2) $(3)
installed_library = "$(DESTDIR)$(LIBDIR)/$(1)"
LIBRARY_MANUALS := $(filter %.3,$(MANUALS))
GAME_MANUALS := $(filter-out %.3,$(MANUALS))
put_manuals = $(foreach page,$(1),$(call put,644,$(page),$(call manual_path,$(page))) &&) true

install-library: library
	$(call put,644,$(BUILD)/$(SONAME),$(call installed_library,$(LIBRARY_FILE)))
	ln -sf $(LIBRARY_FILE) $(call installed_library,$(SONAME))
	ln -sf $(SONAME) $(call installed_library,$(LIBRARY_LINK))
	$(call put,644,$(BUILD)/libfourinarow.a,$(call installed_library,libfourinarow.a))
	$(call put,644,src/engine/fourinarow.h,"$(DESTDIR)$(INCLUDEDIR)/fourinarow.h")
	rm -f $(BUILD)/fourinarow.pc
	sed -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@VERSION@|$(VERSION)|' \
	    -e '/dir=/s/ /\\ /g' $(if $(CONSUMER_FLAGS),-e '/^Libs:/s|$$| $(CONSUMER_FLAGS)|') \
	    src/engine/fourinarow.pc.in >$(BUILD)/fourinarow.pc
	$(call put,644,$(BUILD)/fourinarow.pc,"$(DESTDIR)$(PKGCONFIGDIR)/fourinarow.pc")
	$(call put_manuals,$(LIBRARY_MANUALS))
	@# FreeBSD's ldconfig would forget every other folder.
	@if [ "$(DESTDIR)$(PREFIX) $$(uname)" = '/usr/local Linux' ]; then ldconfig 2>/dev/null || true; fi

install: all install-library
	$(call put,755,$(BUILD)/fourinarow,"$(DESTDIR)$(bindir)/fourinarow")
	$(call put,755,$(BUILD)/fourinarow-speak,"$(DESTDIR)$(helperdir)/fourinarow-speak")
	rm -f $(old_manual)
	$(call put_manuals,$(GAME_MANUALS))
	$(call put,644,src/package/completions/fourinarow.bash,"$(DESTDIR)$(BASHDIR)/fourinarow")
	$(call put,644,src/package/completions/_fourinarow,"$(DESTDIR)$(ZSHDIR)/_fourinarow")

uninstall-library:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/fourinarow.h" "$(DESTDIR)$(PKGCONFIGDIR)/fourinarow.pc" \
	    $(foreach file,libfourinarow.a $(LIBRARY_LINK) $(SONAME) $(LIBRARY_FILE), \
	    $(call installed_library,$(file))) $(foreach page,$(LIBRARY_MANUALS),$(call manual_path,$(page)))

uninstall: uninstall-library
	rm -f "$(DESTDIR)$(bindir)/fourinarow" "$(DESTDIR)$(helperdir)/fourinarow-speak" \
	    "$(DESTDIR)$(BASHDIR)/fourinarow" "$(DESTDIR)$(ZSHDIR)/_fourinarow" $(old_manual) \
	    $(foreach page,$(GAME_MANUALS),$(call manual_path,$(page)))
	[ ! -d "$(DESTDIR)$(helperdir)" ] || rmdir "$(DESTDIR)$(helperdir)"

# A build of its own, with Debian's flags and folders.
debian_flags = $(1)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1))"

deb:
	@src/tools/packages.sh play deb
	@command -v dpkg-buildflags >/dev/null || { echo 'make deb needs dpkg-dev.' >&2; exit 1; }
	@rm -rf $(BUILD)/deb/tree
	@$(MAKE) $(parallel) -s install BUILD=$(BUILD)/deb DESTDIR=$(BUILD)/deb/tree RUNPATH= \
	    PREFIX=/usr LIBDIR="/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)" \
	    INCLUDEDIR=/usr/include MANDIR=/usr/share/man \
	    BASHDIR=/usr/share/bash-completion/completions ZSHDIR=/usr/share/zsh/vendor-completions \
	    $(foreach flags,CPPFLAGS CFLAGS LDFLAGS,$(call debian_flags,$(flags)))
	@src/package/deb.sh $(BUILD)/deb/tree $(VERSION) $(BUILD)

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/fourinarow-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude-backups --exclude='*.swp' --transform='s|^|fourinarow-$(VERSION)/|S' \
	    $(wildcard Makefile README COPYING man src tests .ci .clang-format .clang-tidy .gitignore)

clean:
	rm -rf $(BUILD)

include src/po/po.mk
include tests/tests.mk
include tests/systems/systems.mk

-include $(wildcard $(BUILD)/*/src/*.d $(BUILD)/*/src/*/*.d $(BUILD)/*/src/*/*/*.d \
	$(BUILD)/*/tests/*/*.d)
