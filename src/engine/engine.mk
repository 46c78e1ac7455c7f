# The weights to build in.
NETWORK ?= src/engine/network.bin

$(eval $(call remember,$(BUILD)/network.name,NETWORK))
$(BUILD)/gen/engine/network.inc: $(NETWORK) $(BUILD)/network.name
$(BUILD)/gen/engine/network.inc: GENERATOR_ARGUMENTS = $(NETWORK)
