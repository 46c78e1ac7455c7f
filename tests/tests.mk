# tests/FOLDER/test_NAME.c is a cmocka program and bench_NAME.c a benchmark; any other .c file
# there, but for fuzz targets, is shared by them. ONLY=core or ONLY=core/test_game picks tests.

TEST_SOURCES := $(wildcard tests/*/test_*.c)
BENCH_SOURCES := $(wildcard tests/*/bench_*.c)
SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES) $(BENCH_SOURCES) $(wildcard tests/*/fuzz_*.c), \
	$(wildcard tests/*/*.c))
SUPPORT := $(BUILD)/tests/support.a
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
TESTS := $(patsubst %.c,$(BUILD)/%,$(filter $(if $(ONLY),$(ONLY:%=tests/%%),%),$(TEST_SOURCES)))
THREAD_TESTS := $(patsubst %.c,$(BUILD)/tsan/%,$(wildcard tests/*/test_*threads.c))
BENCHMARKS := $(BENCH_SOURCES:%.c=$(BUILD)/%)
AS_NEEDED := -Wl,--as-needed
TEST_LIBS = $(if $(MACOS),,$(AS_NEEDED)) -lcmocka -lvterm -lutil $(CURSES_LIBS) -lm
C_FILES = $(wildcard include/*/*.h tests/*/*.[ch]) $(call in_source,*.[ch])
TIDY_FILES = $(filter %.c,$(C_FILES))

# The scripts of release 1.0.0 are older than the rule that shellcheck must pass.
OLD_SCRIPTS := .ci/run $(addprefix src/package/,completion.bash deb.sh deps.sh foreign.sh) \
	$(addprefix src/train/,generation.sh shard.sh) $(addprefix tests/,fuzz/run.sh layers.sh run.sh \
	gomocup/mock_engine.sh package/debcheck.sh train/mock_make.sh)
SCRIPTS = $(filter-out $(OLD_SCRIPTS),$(shell LC_ALL=C find .ci src tests -type f -exec awk \
	'FILENAME ~ /\.(ba)?sh$$/ || /^.!.*[ \/](ba|da)?sh( |$$)/ { print FILENAME } { nextfile }' {} +))

.PHONY: check lint-scripts test test-sanitize test-threads benchmarks format lint

# Tests run from the project's root, and find the programs under test in $GOMOKU_BUILD.
test: all $(TESTS)
	@WERROR='$(WERROR)' sh tests/layers.sh
	@GOMOKU_BUILD=$(abspath $(BUILD)) sh tests/run.sh $(TESTS)

check: test

# A sanitizer's report needs only the line numbers, which -g1 gives and is quicker to compile.
test-sanitize:
	$(MAKE) test BUILD=$(BUILD)/asan CFLAGS='-O1 -g1' \
		SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all'

# The kernels go without these checks, which would nearly double the time of each search. The address
# sanitizer still finds a load that is out of bounds, but not one that is misaligned.
KERNEL_OBJECTS := $(filter $(BUILD)/src/engine/network/kernel%,$(OBJECTS))
$(KERNEL_OBJECTS): OWN_CFLAGS += $(if $(findstring undefined,$(SANITIZE)), \
	-fno-sanitize=pointer-overflow -fno-sanitize=null -fno-sanitize=alignment \
	-fno-sanitize=object-size -fno-sanitize-address-use-after-scope)

test-threads:
	$(MAKE) $(THREAD_TESTS) $(call without_front_ends,$(BUILD)/tsan) CFLAGS='-O1 -g1' \
		SANITIZE=-fsanitize=thread
	@sh tests/run.sh $(THREAD_TESTS)

benchmarks: all $(BENCHMARKS)

$(BUILD)/tests/%.o: OWN_CPPFLAGS += -Itests
$(eval $(call remember,$(BUILD)/tests/support.list,SUPPORT_SOURCES))
$(SUPPORT): $(SUPPORT_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/tests/support.list
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

$(TEST_PROGRAMS) $(BENCHMARKS): %: %.o $(SUPPORT) $(INTERNAL)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(LDLIBS)

format:
	clang-format -i $(C_FILES)

lint-scripts:
	printf '%s\n' $(SCRIPTS) | xargs -r shellcheck

lint: lint-scripts $(GENERATED)
	clang-format --dry-run --Werror $(C_FILES)
	mandoc -Tlint -Wwarning $(wildcard man/*.[1-9] man/*/*.[1-9])
	printf '%s\n' $(TIDY_FILES) | xargs -P 2 -I {} clang-tidy --quiet {} -- \
		-std=c11 -fno-caret-diagnostics $(OWN_CPPFLAGS) -Itests $(CURSES_CFLAGS)
