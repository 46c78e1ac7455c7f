# The weights to build in. Give each file a BUILD folder of its own.
NETWORK ?= src/engine/network.bin

$(BUILD)/gen/engine/network.inc: $(NETWORK)
$(BUILD)/gen/engine/network.inc: GENERATOR_ARGUMENTS = $(NETWORK)
