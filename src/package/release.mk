# Release files, and the checks that they and other compilers work.

DIST := gomoku-$(VERSION)
DIST_FILES = $(wildcard README*) COPYING Makefile .ci .clang-format .clang-tidy \
	$(wildcard docs) include man src tests
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)
DEB_MAINTAINER ?= The gomoku authors
LIBRARY_TESTS := base core record engine

.PHONY: dist distcheck deb debcheck test-clang test-aarch64

dist:
	tar -c -f $(DIST).tar.gz -I 'gzip -9n' --transform 's|^|$(DIST)/|' --sort=name \
		--owner=0 --group=0 --numeric-owner --mode=go=rX --mtime=@$(SOURCE_DATE_EPOCH) \
		--exclude='*~' --exclude='*.orig' --exclude='*.rej' --exclude='.*.sw?' $(DIST_FILES)

# Builds, tests and installs from the archive alone, away from any repository.
distcheck: dist
	+@set -e; work=$$(mktemp -d); trap 'rm -rf "$$work"' EXIT; \
		tar -x -f $(DIST).tar.gz -C "$$work"; \
		$(MAKE) -C "$$work/$(DIST)" test install BUILD=build DESTDIR="$$work/root"

deb: all
	+@MAKE='$(MAKE)' SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) \
		sh src/package/deb.sh $(abspath $(BUILD))/deb $(VERSION) $(SOVERSION) '$(DEB_MAINTAINER)'

debcheck: deb
	@sh tests/package/debcheck.sh gomoku_$(VERSION)_$$(dpkg --print-architecture).deb

test-clang:
	$(MAKE) test BUILD=$(BUILD)/clang CC=clang

# The library and its tests alone, so nothing but cmocka is needed for the other processor.
AARCH64 := $(BUILD)/aarch64
AARCH64_CMOCKA ?= $(AARCH64)/cmocka/usr/lib/aarch64-linux-gnu
AARCH64_TESTS = $(patsubst %.c,$(AARCH64)/%,$(wildcard $(LIBRARY_TESTS:%=tests/%/test_*.c)))
AARCH64_SUPPORT = $(shell grep -LE '<(vterm|.*curses)\.h>' $(SUPPORT_SOURCES))

$(AARCH64)/cmocka/usr/lib/aarch64-linux-gnu/libcmocka.so:
	sh src/package/foreign.sh arm64 $(abspath $(AARCH64))/cmocka libcmocka0 libcmocka-dev

test-aarch64: $(AARCH64_CMOCKA)/libcmocka.so
	$(MAKE) $(AARCH64_TESTS) BUILD=$(AARCH64) CC=aarch64-linux-gnu-gcc HOSTCC='$(HOSTCC)' \
		AR=aarch64-linux-gnu-ar OBJECTS='$(LIB_OBJECTS:$(BUILD)/%=$(AARCH64)/%)' \
		SUPPORT_SOURCES='$(AARCH64_SUPPORT)' TEST_LIBS='-L$(AARCH64_CMOCKA) -lcmocka -lm'
	@QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_SET_ENV=LD_LIBRARY_PATH=$(abspath $(AARCH64_CMOCKA)) \
		TEST_RUNNER=qemu-aarch64 sh tests/run.sh $(AARCH64_TESTS)
