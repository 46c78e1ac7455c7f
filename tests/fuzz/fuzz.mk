# `make fuzz` builds every tests/FOLDER/fuzz_NAME.c with libFuzzer, ASan and UBSan, and runs each for
# FUZZ_SECONDS. FUZZ=sgf picks one. A target starts from the files in seeds/NAME beside it and uses
# NAME.dict, where those exist; its corpus, log and any failing input go to $(BUILD)/fuzz/NAME.

FUZZ_CC ?= clang
FUZZ_CFLAGS ?= -O1 -g
FUZZ_SECONDS ?= 600
FUZZ_SOURCES := $(wildcard tests/*/fuzz_*.c)
FUZZERS := $(FUZZ_SOURCES:%.c=$(BUILD)/%)
FUZZ ?= $(patsubst fuzz_%.c,%,$(notdir $(FUZZ_SOURCES)))
FUZZ_PICKED = $(filter $(addprefix %/fuzz_,$(FUZZ)),$(FUZZ_SOURCES:.c=))

.PHONY: fuzz fuzzers

fuzzers:
	@$(MAKE) --no-print-directory $(FUZZ_PICKED:%=$(BUILD)/fuzz/%) BUILD=$(BUILD)/fuzz \
		CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)' \
		SANITIZE='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

fuzz: fuzzers
	@sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_PICKED)

$(FUZZERS): %: %.o $(BUILD)/tests/fuzz/round_trip.o $(INTERNAL)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lm $(LDLIBS)
