test: $(BUILD)/gomoku-train
