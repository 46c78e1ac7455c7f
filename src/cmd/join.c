/* gomoku join: takes up a game offered over TCP. */
#include "base/i18n.h"
#include "cmd/friend.h"

static int run(const options *o)
{
    return launch_friend(o, MEET_JOIN);
}

static const extra_option extras[] = {
    {"code", "WORD", N_("The join code that the host shows")},
    {"watch", NULL, N_("Watch, even if the seat is free")},
    {0},
};

const command command_join = {.name = "join",
                              .operands = "HOST[:PORT]",
                              .summary = N_("Join a game that a friend hosts"),
                              .min_operands = 1,
                              .max_operands = 1,
                              .takes = OPTS_FRONT_END,
                              .extras = extras,
                              .run = run};
