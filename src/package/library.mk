# libgomoku. Both forms show only the gmk_ names, so a program may have its own board_init.

STATIC_LIBRARY := $(BUILD)/libgomoku.a
ifeq ($(MACOS),)
LINK_NAME := libgomoku.so
SONAME := libgomoku.so.$(SOVERSION)
SHARED_LIBRARY := $(BUILD)/$(SONAME).$(VERSION)
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,--version-script=src/package/exports.map
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
HIDE_NAMES = $(OBJCOPY) --wildcard --keep-global-symbol='gmk_*' $(@:.a=.o)
else
LINK_NAME := libgomoku.dylib
SONAME := libgomoku.$(SOVERSION).dylib
SHARED_LIBRARY := $(BUILD)/libgomoku.$(SOVERSION).$(VERSION).dylib
# Apple's linker hides names itself, and a library there knows where it is installed.
HIDE_NAMES := true
EXPORT_FLAGS ?= -Wl,-exported_symbol,'_gmk_*'
SHARED_FLAGS = -dynamiclib -Wl,-install_name,$(libdir)/$(SONAME) $(EXPORT_FLAGS)
$(eval $(call remember,$(BUILD)/libdir,libdir))
$(SHARED_LIBRARY): $(BUILD)/libdir
endif
# Names can be hidden only in machine code, which gcc must be asked for under -flto.
FINISH_LTO = $(if $(filter -flto%,$(CFLAGS)),$(filter -flto% -O% -g%,$(CFLAGS)) \
	$(if $(CLANG),,-flinker-output=nolto-rel))

all: $(STATIC_LIBRARY) $(SHARED_LIBRARY)

$(STATIC_LIBRARY) $(SHARED_LIBRARY): $(BUILD)/objects.list

$(STATIC_LIBRARY): $(LIB_OBJECTS)
	@rm -f $@
	$(call brief,AR,$@)$(CC) $(filter -m% --target=%,$(CFLAGS)) $(FINISH_LTO) -r -nostdlib \
		$(EXPORT_FLAGS) -o $(@:.a=.o) $(LIB_OBJECTS) && $(HIDE_NAMES) && $(AR) qcs $@ $(@:.a=.o)

$(SHARED_LIBRARY): $(LIB_OBJECTS) src/package/exports.map
	$(filter-out -static -pie,$(LINK)) $(SHARED_FLAGS) -o $@ $(LIB_OBJECTS) -lm $(LDLIBS)
	@ln -sf $(@F) $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $(BUILD)/$(LINK_NAME)
