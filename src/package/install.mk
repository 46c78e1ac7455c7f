# The folders have GNU's names. Each takes its value from the same name in capitals, which works in
# the environment too.
PREFIX ?= /usr/local
BINDIR ?= $(exec_prefix)/bin
LIBDIR ?= $(exec_prefix)/lib
INCLUDEDIR ?= $(prefix)/include
DATADIR ?= $(prefix)/share
MANDIR ?= $(datarootdir)/man
DOCDIR ?= $(datarootdir)/doc/gomoku
LOCALEDIR ?= $(if $(filter command line,$(origin datarootdir)),$(datarootdir),$(prefix)/share)/locale
PKGCONFIGDIR ?= $(libdir)/pkgconfig
BASHCOMPDIR ?= $(datadir)/bash-completion/completions
ZSHCOMPDIR ?= $(datadir)/zsh/site-functions

prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(BINDIR)
libdir = $(LIBDIR)
includedir = $(INCLUDEDIR)
datarootdir = $(DATADIR)
datadir = $(datarootdir)
mandir = $(MANDIR)
docdir = $(DOCDIR)
localedir = $(LOCALEDIR)
pkgconfigdir = $(PKGCONFIGDIR)
bashcompdir = $(BASHCOMPDIR)
zshcompdir = $(ZSHCOMPDIR)

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL)
INSTALL_DATA ?= $(INSTALL) -m 644
STRIP ?= strip

# Installing under another prefix compiles nothing, since the game looks in ../share/locale first.
FOUND_BESIDE := $(filter $(abspath $(bindir)/../share/locale),$(abspath $(localedir)))
ONLY_INSTALLS := $(if $(filter-out install install-strip deps,$(or $(MAKECMDGOALS),all)),,yes)
BUILT_LOCALEDIR := $(or $(and $(FOUND_BESIDE),$(ONLY_INSTALLS),$(file <$(BUILD)/localedir)),$(localedir))
$(eval $(call remember,$(BUILD)/localedir,BUILT_LOCALEDIR))
$(BUILD)/src/text/locale.o: $(BUILD)/localedir
$(BUILD)/src/text/locale.o: OWN_CPPFLAGS += -DLOCALEDIR='"$(BUILT_LOCALEDIR)"'

# Every installed file, once, for both install and uninstall: runs `$1 KIND SOURCE TARGET`.
define each_installed_file
for f in $(PROGRAMS); do $1 program $$f "$(bindir)/$${f##*/}"; done; \
for f in $(STATIC_LIBRARY) $(SHARED_LIBRARY); do $1 data $$f "$(libdir)/$${f##*/}"; done; \
$1 link $(notdir $(SHARED_LIBRARY)) "$(libdir)/$(SONAME)"; \
$1 link $(SONAME) "$(libdir)/$(LINK_NAME)"; \
$1 fill src/package/gomoku.pc.in "$(pkgconfigdir)/gomoku.pc"; \
for f in include/gomoku/*.h; do $1 data $$f "$(includedir)/$${f#include/}"; done; \
for f in $(wildcard man/*.[1-9] man/*/*.[1-9]); do \
	in=$${f%/*}; $1 data $$f "$(mandir)$${in#man}/man$${f##*.}/$${f##*/}"; done; \
for l in $(basename $(notdir $(wildcard src/*/*.po))); do f=$$l/LC_MESSAGES/gomoku.mo; \
	$1 optional $(BUILD)/locale/$$f "$(localedir)/$$f"; done; \
for f in $(wildcard README* COPYING docs/*.md docs/*.png); do $1 data $$f "$(docdir)/$$f"; done; \
$1 data src/package/completion.bash "$(bashcompdir)/gomoku"; \
$1 data src/package/completion.zsh "$(zshcompdir)/_gomoku"
endef

.PHONY: install install-strip installdirs installcheck uninstall
install: all
	@set -e; umask 022; put() { to="$(DESTDIR)$$3"; mkdir -p "$${to%/*}"; case $$1 in \
		link) ln -sf "$$2" "$$to" ;; \
		fill) sed -e 's|@PREFIX@|$(prefix)|; s|@VERSION@|$(VERSION)|; s|@LIBS@|$(SYSTEM_LIBS)|' \
			-e 's|@LIBDIR@|$(libdir)|; s|@INCLUDEDIR@|$(includedir)|' \
			-e 's|dir=$(prefix)/|dir=$${prefix}/|' "$$2" >"$$to" ;; \
		optional) [ ! -e "$$2" ] || $(INSTALL_DATA) "$$2" "$$to" ;; \
		program) $(INSTALL_PROGRAM) "$$2" "$$to" ;; \
		data) $(INSTALL_DATA) "$$2" "$$to" ;; \
	esac; }; $(call each_installed_file,put)
	@$(REFRESH_LOADER)
	@echo "Installed in $(DESTDIR)$(prefix)"

# Strips the installed copies, and leaves the build folder as it is.
install-strip: install
	@$(STRIP) $(foreach p,$(notdir $(PROGRAMS)),"$(DESTDIR)$(bindir)/$p")
	@$(STRIP) $(if $(MACOS),-x) "$(DESTDIR)$(libdir)/$(notdir $(SHARED_LIBRARY))"
	@$(STRIP) -S "$(DESTDIR)$(libdir)/$(notdir $(STATIC_LIBRARY))"

installdirs:
	@set -e; umask 022; folder() { mkdir -p "$(DESTDIR)$${3%/*}"; }; $(call each_installed_file,folder)

installcheck:
	"$(DESTDIR)$(bindir)/gomoku" solve h8a1i8a3j8a5 >/dev/null

uninstall:
	@set -e; take() { rm -f "$(DESTDIR)$$3"; }; $(call each_installed_file,take)
	@for d in "$(includedir)/gomoku" "$(docdir)/docs" "$(docdir)"; do \
		rmdir "$(DESTDIR)$$d" 2>/dev/null || true; done
	@$(REFRESH_LOADER)

# The loader finds a library in /usr/local/lib only through its cache.
REFRESH_LOADER = case "$(DESTDIR):$$(id -u):$(libdir)" in :0:/usr/*) ldconfig || true ;; esac
