# The weights to build in.
NETWORK ?= src/engine/network/network.bin

$(eval $(call remember,$(BUILD)/network.name,NETWORK))
$(BUILD)/gen/engine/network/network.inc: $(NETWORK) $(BUILD)/network.name
$(BUILD)/gen/engine/network/network.inc: GENERATOR_ARGUMENTS = $(NETWORK)
