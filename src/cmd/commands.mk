# Lists the subcommands that src/cmd defines.
COMMAND_NAMES := $(sort $(shell sed -n 's/^const command command_\([a-z_]*\) =.*/\1/p' $(wildcard src/cmd/*.c) </dev/null))
COMMAND_LIST := $(foreach c,$(COMMAND_NAMES),COMMAND($c))

$(eval $(call remember,$(BUILD)/gen/cmd/commands.inc,COMMAND_LIST))
$(BUILD)/src/cmd/commands.o lint: $(BUILD)/gen/cmd/commands.inc
