# Every .c file under src/ and tests/ is found by name; a folder that needs more than compiling
# keeps its own rules in a .mk file beside its code.

VERSION := $(shell sed -n 's/^.define GMK_VERSION "\(.*\)"/\1/p' include/gomoku/gomoku.h)
SOVERSION := 1
BUILD ?= build
CFLAGS ?= -O2 -g
# Compiles the programs that run during the build; differs from CC when cross-compiling.
HOSTCC ?= $(CC)
PKG_CONFIG ?= pkg-config

# make's one-letter options, such as n and s.
MAKE_LETTERS := $(filter-out -%,$(firstword x$(MAKEFLAGS)))

# Use every core, unless -j was given or several goals must be made in order, as in `make clean all`.
ifeq ($(filter -j% --jobs%,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS")),)
ifeq ($(word 2,$(filter-out deps,$(MAKECMDGOALS))),)
MAKEFLAGS += -j$(or $(shell nproc 2>/dev/null || sysctl -n hw.ncpu 2>/dev/null),1)
endif
endif

# A command that starts with $(call brief,WORD,FILE) prints those two in place of itself, unless V=1.
brief = $(if $(filter 1,$V)$(findstring s,$(MAKE_LETTERS)),,@printf '%-5s %s\n' $1 $2; )

# No warning is an error unless WERROR=-Werror is given, as CI does: a newer compiler has new ones.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla
OWN_CPPFLAGS = -D_GNU_SOURCE -Iinclude -Isrc -I$(BUILD)/gen
OWN_CFLAGS = -std=c11 -pthread -fPIC $(WARNINGS) $(WERROR) $(SANITIZE)
OWN_LDFLAGS = -pthread $(SANITIZE)
COMPILE = $(call brief,CC,$<)$(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) -MMD -MP
LINK = $(call brief,LINK,$@)$(CC) $(OWN_LDFLAGS) $(CFLAGS) $(LDFLAGS)
include src/package/system.make
# Asked for only when used, so that `make deps` may install them in the same run.
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo $(SYSTEM_CURSES))

# A folder that can do without a library asks for it by its pkg-config name, in its own .mk file:
#     ifeq ($(call missing_packages,zlib),)
#     $(BUILD)/src/FOLDER/%.o: OWN_CPPFLAGS += $(call package_cflags,zlib)
#     OPTIONAL_LIBS += $(call package_libs,zlib)
#     endif
# The game, the tests, the benchmarks and the fuzzers link these; pbrain-gomoku and libgomoku do not.
OPTIONAL_LIBS :=
missing_packages = $(strip $(foreach p,$1,$(shell $(PKG_CONFIG) --exists $p 2>/dev/null || echo $p)))
package_cflags = $(shell $(PKG_CONFIG) --cflags $1)
package_libs = $(shell $(PKG_CONFIG) $(if $(filter -static,$(LDFLAGS)),--static) --libs $1)

# main_NAME.c is a program; gen_NAME.c is a program that prints NAME.inc for its folder.
in_source = $(wildcard src/*/$1 src/*/*/$1)
SOURCES := $(call in_source,*.c)
MAINS := $(call in_source,main_*.c)
GENERATORS := $(call in_source,gen_*.c)
GENERATED := $(subst /gen_,/,$(GENERATORS:src/%.c=%.inc))
GENERATED := $(GENERATED:%=$(BUILD)/gen/%)
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(MAINS) $(GENERATORS),$(SOURCES)))
LIB_OBJECTS := $(filter $(foreach d,base core record engine,$(BUILD)/src/$d/%),$(OBJECTS))
# Everything, private names included: programs and tests take from it what they use.
INTERNAL := $(BUILD)/internal.a
PROGRAMS := $(if $(wildcard src/cmd/main_gomoku.c),$(BUILD)/gomoku) \
	$(if $(wildcard src/cmd/main_pbrain.c),$(BUILD)/pbrain-gomoku)

# $(call remember,FILE,VARIABLE): FILE holds the variable's value, and is written only when that
# changes. What depends on FILE is then rebuilt, even though no source is newer.
define remember
ifneq ($$($2),$$(file <$1))
.PHONY: $1
endif
$1:
	@mkdir -p $$(@D)
	@printf '%s\n' '$$($2)' >$$@
endef

.PHONY: all run clean mostlyclean distclean maintainer-clean
.DELETE_ON_ERROR:
.SECONDARY:
all: $(PROGRAMS)

run: all
	@$(BUILD)/gomoku $(ARGS)

clean mostlyclean:
	rm -rf $(BUILD)

distclean maintainer-clean: clean
	rm -f gomoku-*.tar.gz gomoku_*.deb

$(BUILD)/gomoku: $(BUILD)/src/cmd/main_gomoku.o $(INTERNAL)
	$(LINK) -o $@ $^ $(CURSES_LIBS) -lm $(LDLIBS)

$(BUILD)/pbrain-gomoku: $(BUILD)/src/cmd/main_pbrain.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

$(BUILD)/src/tui/%.o: OWN_CPPFLAGS += $(CURSES_CFLAGS)
$(BUILD)/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

define generator_rule
$(BUILD)/gen/$(subst /gen_,/,$(1:src/%.c=%.inc)): $1
	@mkdir -p $$(@D)
	$$(call brief,CC,$$<)$$(HOSTCC) -std=c11 -O2 -Iinclude -Isrc -MMD -MP -MT $$@ -MF $$@.d \
		-o $$@.run $$<
	$$(call brief,GEN,$$@)$$@.run $$(GENERATOR_ARGUMENTS) > $$@
endef
$(foreach g,$(GENERATORS),$(eval $(call generator_rule,$g)))

# The packages come first, so that a folder's rules may ask for them, and take from OBJECTS.
include src/package/deps.mk $(filter-out src/package/deps.mk,$(wildcard src/*/*.mk))
include tests/tests.mk $(wildcard tests/*/*.mk)

$(BUILD)/gomoku $(TEST_PROGRAMS) $(BENCHMARKS) $(FUZZERS): private override LDLIBS += $(OPTIONAL_LIBS)

$(eval $(call remember,$(BUILD)/objects.list,OBJECTS))
$(INTERNAL): $(OBJECTS) $(BUILD)/objects.list
	@rm -f $@
	@$(AR) qcs $@ $(OBJECTS)

-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/gen/*/*/*.d)
