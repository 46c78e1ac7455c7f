.PHONY: miner
miner: $(BUILD)/gomoku-mine

$(BUILD)/gomoku-mine: $(BUILD)/src/train/main_mine.o $(INTERNAL)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
