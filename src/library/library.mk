# store/ is built where pkg-config finds the three packages, and absent.c where it does not, or with
# LIBRARY=no. Only their headers are needed here: store/loader.c loads them when they are wanted.

LIBRARY_PACKAGES := sqlite3 expat zlib
LIBRARY_MISSING := $(strip $(foreach p,$(LIBRARY_PACKAGES), \
	$(if $(filter no,$(LIBRARY)),$p,$(shell $(PKG_CONFIG) --exists $p 2>/dev/null || echo $p))))
OBJECTS := $(filter-out $(BUILD)/src/library/$(if $(LIBRARY_MISSING),store/%,absent.o),$(OBJECTS))

$(eval $(call remember,$(BUILD)/library.missing,LIBRARY_MISSING))
$(BUILD)/src/library/absent.o: $(BUILD)/library.missing
$(BUILD)/src/library/absent.o: OWN_CPPFLAGS += -DMISSING_PACKAGES='"$(LIBRARY_MISSING)"'

ifeq ($(LIBRARY_MISSING),)
$(BUILD)/src/library/store/%.o: OWN_CPPFLAGS += $(shell $(PKG_CONFIG) --cflags $(LIBRARY_PACKAGES))
ifeq ($(filter -static,$(LDFLAGS)),)
$(BUILD)/gomoku: private override LDLIBS += -ldl
else
$(BUILD)/src/library/store/loader.o: OWN_CPPFLAGS += -DLOADER_LINKED
$(BUILD)/gomoku: private override LDLIBS += $(shell $(PKG_CONFIG) --static --libs $(LIBRARY_PACKAGES))
endif
endif

$(BUILD)/gen/library/book.inc: src/library/book.txt
$(BUILD)/gen/library/book.inc: GENERATOR_ARGUMENTS = src/library/book.txt

# Adds the positions that book.txt lacks; empty the file first to have them all searched again.
.PHONY: book
book: $(BUILD)/gomoku-book
	$< src/library/book.txt

$(BUILD)/gomoku-book: $(BUILD)/src/library/main_book.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
