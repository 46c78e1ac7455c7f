/* gomoku host: offers a game over TCP. */
#include "base/i18n.h"
#include "cmd/friend.h"

static int run(const options *o)
{
    return launch_friend(o, MEET_HOST);
}

static const extra_option extras[] = {
    {"listen", "ADDRESS", N_("Listen on this address only")},
    {"port", "N", N_("Listen on this port (7505); 0 picks a free one")},
    {"code", "WORD", N_("The join code, instead of a random one")},
    {"white", NULL, N_("Let the other player start")},
    {"new", NULL, N_("Start a new game, even if one is unfinished")},
    {0},
};

const command command_host = {.name = "host",
                              .summary = N_("Offer an encrypted game over the network"),
                              .takes = OPTS_GAME | OPTS_FRONT_END,
                              .extras = extras,
                              .run = run};
