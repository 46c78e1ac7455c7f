.PHONY: trainer
trainer: $(BUILD)/gomoku-train

$(BUILD)/gomoku-train: $(BUILD)/src/train/main_train.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

# Fitting is several times faster with `make trainer TRAIN_CFLAGS=-march=native`.
$(foreach f,pass rows,$(BUILD)/src/train/$f.o): OWN_CFLAGS += -ffast-math -Wno-psabi $(TRAIN_CFLAGS)

# The tuner's engine keeps its constants in variables, so it is built apart.
.PHONY: tuner
tuner:
	$(MAKE) BUILD=$(BUILD)/tune CPPFLAGS='$(CPPFLAGS) -DTUNING' $(BUILD)/tune/gomoku-tune

$(BUILD)/gomoku-tune: $(BUILD)/src/train/main_tune.o $(LIB_OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
