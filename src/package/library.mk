# libgomoku. Both forms show only the gmk_ names, so a program may have its own board_init.

SONAME := libgomoku.so.$(SOVERSION)
STATIC_LIBRARY := $(BUILD)/libgomoku.a
SHARED_LIBRARY := $(BUILD)/libgomoku.so.$(VERSION)
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
# Names can be hidden only in machine code, which gcc must be asked for under -flto.
FINISH_LTO = $(if $(filter -flto%,$(CFLAGS)),$(filter -flto% -O% -g%,$(CFLAGS)) \
	$(if $(findstring clang,$(shell $(CC) --version)),,-flinker-output=nolto-rel))

all: $(STATIC_LIBRARY) $(SHARED_LIBRARY)

$(STATIC_LIBRARY) $(SHARED_LIBRARY): $(BUILD)/objects.list

$(STATIC_LIBRARY): $(LIB_OBJECTS)
	$(CC) $(filter -m% --target=%,$(CFLAGS)) $(FINISH_LTO) -r -nostdlib -o $(@:.a=.o) $(LIB_OBJECTS)
	$(OBJCOPY) --wildcard --keep-global-symbol='gmk_*' $(@:.a=.o)
	@rm -f $@
	$(AR) qcs $@ $(@:.a=.o)

$(SHARED_LIBRARY): $(LIB_OBJECTS) src/package/exports.map
	$(filter-out -static -pie,$(LINK)) -shared -Wl,-soname,$(SONAME) \
		-Wl,--version-script=src/package/exports.map -o $@ $(LIB_OBJECTS) -lm $(LDLIBS)
	@ln -sf $(@F) $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $(BUILD)/libgomoku.so
