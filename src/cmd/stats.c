/* gomoku stats: the player's rating, and their record against each level. */
#include <stdio.h>

#include "app/learn/progress.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"

static void add_json(buffer *out, const rating *r)
{
    json_object(out, NULL);
    json_array(out, "levels");
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = r->record.levels[level].games;
        json_object(out, NULL);
        json_int(out, "level", level);
        json_int(out, "won", games[STATS_WIN]);
        json_int(out, "lost", games[STATS_LOSS]);
        json_int(out, "drawn", games[STATS_DRAW]);
        json_end_object(out);
    }
    json_end_array(out);
    if (r->games > 0)
        json_int(out, "rating", r->rating);
    else
        json_text(out, "rating", NULL);
    json_int(out, "highest_beaten", r->highest_beaten);
    json_int(out, "streak", r->wins_in_a_row);
    json_end_object(out);
}

static int run(const options *o)
{
    rating r;
    buffer out = {0};
    const bool is_read =
        options_has(o, OPT(JSON)) ? progress_load(&r, &out) : progress_report(&out);
    if (is_read && options_has(o, OPT(JSON))) {
        buffer_clear(&out);
        add_json(&out, &r);
    }
    if (is_read)
        puts(buffer_text(&out));
    else
        command_warn("%s", buffer_text(&out));
    buffer_free(&out);
    return is_read ? EXIT_DONE : EXIT_FAILED;
}

const command command_stats = {.name = "stats",
                               .summary = N_("Show your rating, and your wins and losses"),
                               .takes = OPT(JSON),
                               .run = run};
