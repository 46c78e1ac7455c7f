# Lists the subcommands that src/cmd defines. The file changes only when the list does.
COMMAND_NAMES := $(sort $(shell sed -n 's/^const command command_\([a-z_]*\) =.*/\1/p' $(wildcard src/cmd/*.c) </dev/null))
COMMAND_LIST := $(foreach c,$(COMMAND_NAMES),COMMAND($c))

ifneq ($(COMMAND_LIST),$(shell cat $(BUILD)/gen/cmd/commands.inc 2>/dev/null))
.PHONY: $(BUILD)/gen/cmd/commands.inc
endif
$(BUILD)/gen/cmd/commands.inc:
	@mkdir -p $(@D)
	@echo '$(COMMAND_LIST)' >$@

$(BUILD)/src/cmd/commands.o lint: $(BUILD)/gen/cmd/commands.inc
