# `make gomocup`: the entry for Gomocup, a ZIP that holds pbrain as a static Windows program.
# CC, CFLAGS and the like are for the system that builds it, so this has variables of its own.
MINGW_CC ?= x86_64-w64-mingw32-gcc
MINGW_CFLAGS ?= -O2
# The notices that MinGW's runtime and threads ask to have shipped with a program; this is Debian's.
MINGW_NOTICES ?= $(wildcard /usr/share/doc/mingw-w64-common/copyright)

ENTRY := $(BUILD)/gomocup
ENTRY_ZIP := $(BUILD)/pbrain-gomoku-$(VERSION).zip
ENTRY_MOST_BYTES := 8000000
ENTRY_SOURCES := src/cmd/main_pbrain.c \
	$(patsubst %,src/base/%.c,buffer channel clock lines rng status system text words) \
	$(patsubst %,src/core/%.c,board game judge names node opening opening_rules turn) \
	$(filter-out $(GENERATORS) src/engine/solver/%,$(filter src/engine/%,$(SOURCES))) \
	$(wildcard src/gomocup/brain*.c) $(patsubst %,src/gomocup/%.c,budget protocol serve yixin)
ENTRY_OBJECTS := $(ENTRY_SOURCES:%.c=$(ENTRY)/%.o)

.PHONY: gomocup
gomocup: $(ENTRY_ZIP)

# GCC for Windows may keep AVX registers on a stack that it has not aligned for them. The assembler's
# option makes that harmless.
$(ENTRY)/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	$(call brief,CC,$<)$(MINGW_CC) -D_GNU_SOURCE -Iinclude -Isrc -I$(BUILD)/gen -std=c11 -pthread \
		$(filter-out -Wno-enum-float-conversion,$(WARNINGS)) $(WERROR) \
		-Wa,-muse-unaligned-vector-move $(MINGW_CFLAGS) -MMD -MP -c -o $@ $<

# Every thread gets the stack that base/thread.h gives it elsewhere.
$(ENTRY)/pbrain-gomoku.exe: $(ENTRY_OBJECTS)
	$(call brief,LINK,$@)$(MINGW_CC) $(MINGW_CFLAGS) -static -pthread -s \
		-Wl,--stack,8388608,--no-insert-timestamp -o $@ $^

$(ENTRY_ZIP): $(ENTRY)/pbrain-gomoku.exe COPYING $(MINGW_NOTICES)
	@rm -f $@
	@$(if $(MINGW_NOTICES),cp $(MINGW_NOTICES) $(ENTRY)/COPYING.MinGW)
	$(call brief,ZIP,$@)zip -q -j -X -9 $@ $< COPYING $(if $(MINGW_NOTICES),$(ENTRY)/COPYING.MinGW)
	@test $$(wc -c <$@) -le $(ENTRY_MOST_BYTES) || { echo '$@ is over the 8 MB that Gomocup takes' >&2; exit 1; }

-include $(wildcard $(ENTRY_OBJECTS:.o=.d))
