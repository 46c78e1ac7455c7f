# What differs between the systems that CC may compile for. The Makefile reads this first, since the
# .mk files name their targets by it.

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
MACOS := $(findstring darwin,$(TARGET))$(findstring macos,$(TARGET))
CLANG := $(findstring clang,$(shell $(CC) --version 2>/dev/null))
SYSTEM_CURSES := -lncursesw
OWN_CFLAGS += $(if $(MACOS),,-fno-semantic-interposition)
# Constants are written as enums here, and newer clangs object to one beside a double.
WARNINGS += $(if $(CLANG),-Wno-enum-float-conversion)

# Outside glibc, gettext is a package of its own, which the compiler may not look for.
ifneq ($(MACOS),)
PACKAGES ?= $(shell brew --prefix 2>/dev/null)
SYSTEM_LIBS := -lintl -liconv
SYSTEM_CURSES := -lncurses
else ifneq ($(findstring freebsd,$(TARGET)),)
PACKAGES ?= /usr/local
SYSTEM_LIBS := -lintl
# The iconv.h that comes with gettext then leaves the work to the C library.
OWN_CPPFLAGS += -DLIBICONV_PLUG
else ifneq ($(findstring alpine,$(TARGET)),)
SYSTEM_LIBS := -lintl
endif

SYSTEM_CPPFLAGS := $(PACKAGES:%=-isystem %/include)
SYSTEM_LIBS := $(strip $(PACKAGES:%=-L%/lib) $(SYSTEM_LIBS))
OWN_CPPFLAGS += $(SYSTEM_CPPFLAGS)
override LDLIBS += $(SYSTEM_LIBS)
