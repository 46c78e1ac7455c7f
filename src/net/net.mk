# tls.c is built where pkg-config finds OpenSSL, and tls_absent.c where it does not, or with TLS=no.

TLS_MISSING := $(if $(filter no,$(TLS)),openssl,$(call missing_packages,openssl))
OBJECTS := $(filter-out $(BUILD)/src/net/$(if $(TLS_MISSING),tls.o,tls_absent.o),$(OBJECTS))

ifeq ($(TLS_MISSING),)
$(BUILD)/src/net/tls.o: OWN_CPPFLAGS += $(call package_cflags,openssl)
OPTIONAL_LIBS += $(call package_libs,openssl)
endif
