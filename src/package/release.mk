# Release files, and the checks that they and other compilers work.

DIST := gomoku-$(VERSION)
DIST_FILES = $(wildcard README*) COPYING Makefile .ci .clang-format .clang-tidy \
	$(wildcard docs) include man src tests
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)
# A package must name an address. This one is reserved, and reaches nobody.
DEB_MAINTAINER ?= The gomoku authors <$(or $(DEBEMAIL),gomoku@example.org)>
LIBRARY_TESTS := base core record engine

.PHONY: dist distcheck deb debcheck test-clang test-aarch64 test-musl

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
	@lintian --fail-on error gomoku_$(VERSION)_$$(dpkg --print-architecture).deb

test-clang:
	$(MAKE) test BUILD=$(BUILD)/clang CC=clang

# $(call library_tests,FOLDER): the library's tests, built in FOLDER. Without the front ends, they
# need nothing but cmocka from the other system. A test that starts the game is left out.
library_tests = $(patsubst %.c,$1/%,$(shell grep -LE 'screen_open|run_gomoku|ARGV."gomoku"' \
	$(LIBRARY_TESTS:%=tests/%/test_*.c)))
build_library_tests = $(call library_tests,$1) $(call without_front_ends,$1)
without_front_ends = BUILD=$1 HOSTCC='$(HOSTCC)' OPTIONAL_LIBS= \
	OBJECTS='$(TESTED_OBJECTS:$(BUILD)/%=$1/%)' SUPPORT_SOURCES='$(LIBRARY_SUPPORT)'
TESTED_OBJECTS := $(LIB_OBJECTS) $(filter $(foreach d,coach play text,$(BUILD)/src/$d/%),$(OBJECTS))
LIBRARY_SUPPORT = $(shell grep -LE '<(vterm|.*curses)\.h>' \
	$(filter $(foreach d,support fuzz $(LIBRARY_TESTS),tests/$d/%),$(SUPPORT_SOURCES)))

AARCH64 := $(BUILD)/aarch64
AARCH64_CMOCKA ?= $(AARCH64)/cmocka/usr/lib/aarch64-linux-gnu
AARCH64_GCONV ?= $(AARCH64)/libc/root/usr/lib/aarch64-linux-gnu/gconv

$(AARCH64)/cmocka/usr/lib/aarch64-linux-gnu/libcmocka.so:
	sh src/package/foreign.sh arm64 $(abspath $(AARCH64))/cmocka libcmocka0 libcmocka-dev

# iconv's charsets, which the cross-compiler's C library comes without.
$(AARCH64)/libc/root/usr/lib/aarch64-linux-gnu/gconv:
	sh src/package/foreign.sh arm64 $(abspath $(AARCH64))/libc/root libc6

test-aarch64: $(AARCH64_CMOCKA)/libcmocka.so | $(AARCH64_GCONV)
	$(MAKE) $(call build_library_tests,$(AARCH64)) CC=aarch64-linux-gnu-gcc \
		AR=aarch64-linux-gnu-ar TEST_LIBS='-L$(AARCH64_CMOCKA) -lcmocka -lm'
	@QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_SET_ENV=LD_LIBRARY_PATH=$(abspath $(AARCH64_CMOCKA)) \
		GCONV_PATH=$(abspath $(AARCH64_GCONV)) \
		TEST_RUNNER=qemu-aarch64 sh tests/run.sh $(call library_tests,$(AARCH64))

# Debian has no cmocka for musl. The system's runs there, given the few calls that only glibc has,
# and under the name of glibc's loader, which it also asks for.
MUSL := $(BUILD)/musl
MUSL_CMOCKA := $(abspath $(MUSL))/cmocka
CMOCKA = $(shell $(CC) -print-file-name=libcmocka.so)
CMOCKA_HEADER = $(filter %/cmocka.h,$(shell $(CC) -M -include cmocka.h -x c /dev/null))
GLIBC_LOADER = $(shell readelf -d $(CMOCKA) | sed -n 's/.*\[\(ld-.*\)\]/\1/p')

$(MUSL_CMOCKA)/libcmocka.so.0: tests/package/musl/glibc_calls.c
	@mkdir -p $(@D)
	musl-gcc -shared -fPIC -o $(@D)/$(GLIBC_LOADER) $<
	cp $(CMOCKA_HEADER) $(@D)
	cp $(CMOCKA) $@

test-musl: $(MUSL_CMOCKA)/libcmocka.so.0
	$(MAKE) $(call build_library_tests,$(MUSL)) CC=musl-gcc CPPFLAGS='-isystem $(MUSL_CMOCKA)' \
		TEST_LIBS='$< -Wl,--allow-shlib-undefined,-rpath-link,$(MUSL_CMOCKA) -lm'
	@LD_LIBRARY_PATH=$(MUSL_CMOCKA) sh tests/run.sh $(call library_tests,$(MUSL))
