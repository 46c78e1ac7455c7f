#include <stdio.h>

#include "app/stats.h"
#include "base/i18n.h"
#include "cmd/commands.h"

static void add_json(buffer *out, const stats *record)
{
    buffer_add_text(out, "{\"levels\": [");
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = record->levels[level].games;
        buffer_printf(out, "%s{\"level\": %d, \"won\": %d, \"lost\": %d, \"drawn\": %d}",
                      level > GMK_MIN_LEVEL ? ", " : "", level, games[STATS_WIN], games[STATS_LOSS],
                      games[STATS_DRAW]);
    }
    buffer_add_text(out, "]}");
}

static int cmd_stats(const options *o)
{
    stats record;
    buffer out = {0};
    const gmk_status status = stats_load(&record);
    if (status != GMK_OK) {
        stats_describe_failure(status, &out);
        command_warn("%s", buffer_text(&out));
    } else {
        if (options_has(o, OPT_JSON))
            add_json(&out, &record);
        else
            stats_report_all(&out);
        puts(buffer_text(&out));
    }
    buffer_free(&out);
    return status == GMK_OK ? EXIT_DONE : EXIT_FAILED;
}

const command command_stats = {.name = "stats",
                               .summary = N_("Show your wins and losses against each level"),
                               .takes = OPT_JSON,
                               .run = cmd_stats};
