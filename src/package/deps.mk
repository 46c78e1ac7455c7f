# Packages are installed while the Makefile is read, so the other goals of the same run find them
# whatever -j does. The tests' libraries come with `make deps` alone or with a goal that needs them;
# an SSH server comes only with deps-ci, because Debian starts it on the machine.

.PHONY: deps deps-ci
deps deps-ci:
	@:

DEPS_GOALS := $(filter-out deps,$(MAKECMDGOALS))
DEPS_GROUPS := build $(if $(DEPS_GOALS),,test) \
	$(if $(filter benchmarks,$(DEPS_GOALS)),test) \
	$(if $(filter deb debcheck deps-ci,$(DEPS_GOALS)),deb) \
	$(if $(filter debcheck deps-ci,$(DEPS_GOALS)),debcheck) \
	$(if $(filter check test test-% distcheck deps-ci,$(DEPS_GOALS)),test tools) \
	$(if $(filter lint format fuzz fuzzers test-clang test-aarch64 test-musl deps-ci,$(DEPS_GOALS)),test ci) \
	$(if $(filter gomocup deps-ci,$(DEPS_GOALS)),windows) \
	$(if $(filter deps-ci,$(DEPS_GOALS)),ssh)
DRY_RUN := $(findstring n,$(MAKE_LETTERS))

ifneq ($(if $(DRY_RUN),,$(filter deps deps-ci,$(MAKECMDGOALS))),)
ifneq ($(shell CC='$(CC)' CPPFLAGS='$(CPPFLAGS) $(SYSTEM_CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' \
	sh src/package/deps.sh $(DEPS_GROUPS) >&2 || echo failed),)
$(error some packages are still missing)
endif
endif
