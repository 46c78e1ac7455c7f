.PHONY: trainer
trainer: $(BUILD)/gomoku-train

$(BUILD)/gomoku-train: $(BUILD)/src/train/main_train.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
