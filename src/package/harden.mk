# A packager's flags come later on the command line, so they win. `make HARDEN_CFLAGS=
# HARDEN_LDFLAGS=` builds without these.

# Fortifying needs the optimiser, hides faults from ASan, and may be set already.
OPTIMISED := $(filter-out -O0,$(lastword $(filter -O%,$(CFLAGS))))
FORTIFY := $(if $(SANITIZE)$(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),, \
	$(if $(OPTIMISED),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDEN_CFLAGS ?= -fstack-protector-strong $(FORTIFY)
ELF_HARDENING := -Wl,-z,relro,-z,now,-z,noexecstack
HARDEN_LDFLAGS ?= $(if $(MACOS),,$(ELF_HARDENING))

OWN_CFLAGS += $(HARDEN_CFLAGS)
OWN_LDFLAGS += $(HARDEN_LDFLAGS)
$(PROGRAMS): private OWN_LDFLAGS += $(if $(MACOS)$(filter -static,$(LDFLAGS)),,-pie)
