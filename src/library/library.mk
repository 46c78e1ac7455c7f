# store/ is built where pkg-config finds its packages, and absent.c where it does not, or with
# LIBRARY=no.

LIBRARY_PACKAGES := sqlite3 expat zlib liblz4
LIBRARY_MISSING := $(if $(filter no,$(LIBRARY)),$(LIBRARY_PACKAGES),$(call missing_packages,$(LIBRARY_PACKAGES)))
OBJECTS := $(filter-out $(BUILD)/src/library/$(if $(LIBRARY_MISSING),store/%,absent.o),$(OBJECTS))

$(eval $(call remember,$(BUILD)/library.missing,LIBRARY_MISSING))
$(BUILD)/src/library/absent.o: $(BUILD)/library.missing
$(BUILD)/src/library/absent.o: OWN_CPPFLAGS += -DMISSING_PACKAGES='"$(LIBRARY_MISSING)"'

ifeq ($(LIBRARY_MISSING),)
$(BUILD)/src/library/store/%.o: OWN_CPPFLAGS += $(call package_cflags,$(LIBRARY_PACKAGES))
OPTIONAL_LIBS += $(call package_libs,$(LIBRARY_PACKAGES))
endif

$(BUILD)/gen/library/book.inc: src/library/book.txt
$(BUILD)/gen/library/book.inc: GENERATOR_ARGUMENTS = src/library/book.txt

# Adds the positions that book.txt lacks; empty the file first to have them all searched again.
.PHONY: book
book: $(BUILD)/gomoku-book
	$< src/library/book.txt

$(BUILD)/gomoku-book: $(BUILD)/src/library/main_book.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
