BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/gomoku
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig
BASHCOMPDIR ?= $(DATADIR)/bash-completion/completions
ZSHCOMPDIR ?= $(DATADIR)/zsh/site-functions
INSTALL ?= install

$(eval $(call remember,$(BUILD)/localedir,LOCALEDIR))
$(BUILD)/src/text/locale.o: $(BUILD)/localedir
$(BUILD)/src/text/locale.o: OWN_CPPFLAGS += -DLOCALEDIR='"$(LOCALEDIR)"'

# Every installed file, once, for both install and uninstall: runs `$1 MODE SOURCE TARGET`.
define each_installed_file
for f in $(PROGRAMS); do $1 755 $$f "$(BINDIR)/$${f##*/}"; done; \
for f in $(STATIC_LIBRARY) $(SHARED_LIBRARY); do $1 644 $$f "$(LIBDIR)/$${f##*/}"; done; \
$1 link $(notdir $(SHARED_LIBRARY)) "$(LIBDIR)/$(SONAME)"; \
$1 link $(SONAME) "$(LIBDIR)/libgomoku.so"; \
$1 fill src/package/gomoku.pc.in "$(PKGCONFIGDIR)/gomoku.pc"; \
for f in include/gomoku/*.h; do $1 644 $$f "$(INCLUDEDIR)/$${f#include/}"; done; \
for f in $(wildcard man/*.[1-9] man/*/*.[1-9]); do \
	in=$${f%/*}; $1 644 $$f "$(MANDIR)$${in#man}/man$${f##*.}/$${f##*/}"; done; \
for l in $(basename $(notdir $(wildcard src/*/*.po))); do f=$$l/LC_MESSAGES/gomoku.mo; \
	$1 optional $(BUILD)/locale/$$f "$(LOCALEDIR)/$$f"; done; \
for f in $(wildcard README* COPYING docs/*.md); do $1 644 $$f "$(DOCDIR)/$$f"; done; \
$1 644 src/package/completion.bash "$(BASHCOMPDIR)/gomoku"; \
$1 644 src/package/completion.zsh "$(ZSHCOMPDIR)/_gomoku"
endef

.PHONY: install uninstall
install: all
	@set -e; umask 022; put() { to="$(DESTDIR)$$3"; mkdir -p "$${to%/*}"; case $$1 in \
		link) ln -sf "$$2" "$$to" ;; \
		fill) sed -e 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|' \
			-e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
			-e 's|dir=$(PREFIX)/|dir=$${prefix}/|' "$$2" >"$$to" ;; \
		optional) [ ! -e "$$2" ] || $(INSTALL) -m 644 "$$2" "$$to" ;; \
		*) $(INSTALL) -m "$$1" "$$2" "$$to" ;; \
	esac; }; $(call each_installed_file,put)
	@$(REFRESH_LOADER)
	@echo "Installed in $(DESTDIR)$(PREFIX)"

uninstall:
	@set -e; take() { rm -f "$(DESTDIR)$$3"; }; $(call each_installed_file,take)
	@for d in "$(INCLUDEDIR)/gomoku" "$(DOCDIR)/docs" "$(DOCDIR)"; do \
		rmdir "$(DESTDIR)$$d" 2>/dev/null || true; done
	@$(REFRESH_LOADER)

# The loader finds a library in /usr/local/lib only through its cache.
REFRESH_LOADER = case "$(DESTDIR):$$(id -u):$(LIBDIR)" in :0:/usr/*) ldconfig || true ;; esac
