# How each system compiles, links and names a library. Included by the Makefile.
# The compiler says which system it builds for, so a cross build needs only CC.

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
SYSTEM := $(if $(findstring darwin,$(TARGET))$(findstring macos,$(TARGET)),macos,$(if \
	$(findstring freebsd,$(TARGET)),freebsd,linux))

# $(call companion,TOOL): the one that reads what CC writes. LLVM's read every target's objects.
companion = $(firstword $(if $(findstring clang,$(shell $(CC) --version)),$(shell \
	command -v llvm-$(1))) $(shell $(CC) -print-prog-name=$(1) 2>/dev/null) $(1))
OBJCOPY ?= $(call companion,objcopy)
ifeq ($(origin AR),default)
AR = $(call companion,ar)
endif

ifeq ($(SYSTEM),macos)

SONAME := libfourinarow.$(ABI).dylib
LIBRARY_FILE := libfourinarow.$(VERSION).dylib
LIBRARY_LINK := libfourinarow.dylib
SHARED_FLAGS := -dynamiclib -Wl,-install_name,@rpath/$(SONAME)
ORIGIN := @loader_path
# The loader has no list of folders, so the library's users must name this one.
CONSUMER_FLAGS := -Wl,-rpath,$${libdir}
# Apple's own ncurses is too old.
BREW := $(shell brew --prefix 2>/dev/null)
PORTS := $(if $(BREW),$(BREW)/opt/ncurses $(BREW)) $(wildcard /opt/local)
SYSTEM_FLAGS := -D_DARWIN_C_SOURCE -DNCURSES_WIDECHAR=1
SYSTEM_LIBS := -lintl -liconv
VOICE_LIBS := -lflite_usenglish -lflite_cmulex

else

SONAME := libfourinarow.so.$(ABI)
LIBRARY_FILE := libfourinarow.so.$(VERSION)
LIBRARY_LINK := libfourinarow.so
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME)
ORIGIN := $$ORIGIN

ifeq ($(SYSTEM),freebsd)
# Asking for POSIX would hide all else here. Its own iconv is in libc, and the port's is not.
SYSTEM_FLAGS := -DNCURSES_WIDECHAR=1 -DLIBICONV_PLUG
PORTS := $(if $(filter FreeBSD,$(shell uname)),/usr/local)
SYSTEM_LIBS := -lintl
VOICE_LIBS := -lflite_usenglish -lflite_cmulex
PKGCONFIGDIR ?= $(PREFIX)/libdata/pkgconfig
else
SYSTEM_FLAGS := -D_XOPEN_SOURCE=700
endif

endif

SYSTEM_FLAGS += $(PORTS:%=-isystem %/include)
SYSTEM_LDFLAGS := $(PORTS:%=-L%/lib)

# Unless FLITE is given, it is yes if a program links with flite.
FLITE ?= $(shell mkdir -p $(BUILD); echo 'int main(void) { return flite_init(); }' | \
	$(CC) $(SYSTEM_FLAGS) $(CPPFLAGS) -include flite/flite.h -x c - $(SYSTEM_LDFLAGS) $(LDFLAGS) \
	$(FLITE_LIBS) -lm -o $(BUILD)/flite-probe >/dev/null 2>&1 && echo yes || echo no)
