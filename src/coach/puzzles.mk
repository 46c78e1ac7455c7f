$(BUILD)/gen/coach/puzzles.inc: src/coach/puzzles.txt
$(BUILD)/gen/coach/puzzles.inc: GENERATOR_ARGUMENTS = src/coach/puzzles.txt
