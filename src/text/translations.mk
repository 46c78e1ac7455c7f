# Each src/text/LANGUAGE.po is compiled into the build folder, where the uninstalled program finds it.
# `make update-po` adds the sources' new strings to them, and drops those that are gone.

MSGFMT ?= msgfmt
TRANSLATIONS := $(wildcard src/text/*.po)
CATALOGUES := $(TRANSLATIONS:src/text/%.po=$(BUILD)/locale/%/LC_MESSAGES/gomoku.mo)
TEMPLATE := $(BUILD)/locale/gomoku.pot

.PHONY: update-po
all: $(CATALOGUES)
test: $(TEMPLATE)

# gettext is looked for only now, since `make deps` may have installed it in the same run.
$(BUILD)/locale/%/LC_MESSAGES/gomoku.mo: src/text/%.po
	@mkdir -p $(@D)
	@if command -v $(MSGFMT) >/dev/null; then $(MSGFMT) --check -o $@ $<; \
	else echo "$(MSGFMT) is missing, so the $* translation is left out (make deps installs it)"; fi

$(TEMPLATE): $(sort $(call in_source,*.[ch]) $(call in_source,*.def))
	@mkdir -p $(@D)
	@! command -v xgettext >/dev/null || xgettext --language=C --from-code=UTF-8 --add-location=file \
		--keyword=_ --keyword=N_ --keyword=P_:1,2 --omit-header -o $@ $^

update-po: $(TEMPLATE)
	for po in $(TRANSLATIONS); do \
		msgmerge --quiet --no-fuzzy-matching --add-location=file $$po $< | \
			msgattrib --no-obsolete --no-wrap -o $<.new && mv $<.new $$po || exit; done
