#include "cmd/shared_options.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"

enum { SEARCH_LEVEL = 6, MAX_DEPTH = 99 };

static bool read_int(const char *text, int low, int high, int *value)
{
    int64_t number;
    if (!text_to_int(text, low, high, &number))
        return false;
    *value = (int)number;
    return true;
}

static bool read_ai(options *o, const char *text)
{
    o->search = strcasecmp(text, "alphabeta") == 0;
    if (!options_has(o, OPT_LEVEL))
        o->terms.level = o->search ? SEARCH_LEVEL : ENGINE_LAST_TABLE_LEVEL;
    return o->search || strcasecmp(text, "table") == 0;
}

static bool read_time(options *o, const char *text)
{
    const char *end = state_read_duration(text, 1000, &o->time_ms);
    return end && !*end && o->time_ms > 0;
}

static bool read_depth(options *o, const char *text)
{
    return read_int(text, 1, MAX_DEPTH, &o->depth);
}

static bool read_threads(options *o, const char *text)
{
    return read_int(text, 1, ENGINE_MAX_THREADS, &o->threads);
}

static bool read_seed(options *o, const char *text)
{
    errno = 0;
    o->seed = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

static bool read_game(options *o, const char *text)
{
    return read_int(text, 1, INT_MAX, &o->game);
}

static bool read_engine(options *o, const char *text)
{
    return *(o->terms.engine = text) != '\0';
}

static bool read_charset(options *o, const char *text)
{
    return *(o->charset = text) != '\0';
}

static bool read_analyst(options *o, const char *text)
{
    return *(o->analyst = text) != '\0';
}

static bool read_music(options *o, const char *text)
{
    return *(o->music = text) != '\0';
}

// clang-format off
static const shared_option own_options[] = {
    {OPT_AI_FIRST, {"ai-first", NULL, N_("The computer moves first")}, NULL, NULL, TERM_COUNT},
    {OPT_TWO_PLAYER, {"two-player", NULL, N_("Two people at one keyboard")}, NULL, NULL, TERM_COUNT},
    {OPT_WATCH, {"watch", NULL, N_("The computer plays itself")}, NULL, NULL, TERM_COUNT},
    {OPT_AI, {"ai", "KIND", N_("table (level 3) or alphabeta (level 6)")},
        read_ai, N_("table or alphabeta"), TERM_COUNT},
    {OPT_ENGINE, {"engine", "COMMAND", N_("Play against a Gomocup engine")},
        read_engine, N_("a command"), TERM_COUNT},
    {OPT_ANALYST, {"analyst", "COMMAND", N_("Analyse with this outside engine")},
        read_analyst, N_("a command"), TERM_COUNT},
    {OPT_TIME, {"time", "SECONDS", N_("The longest a search may take")},
        read_time, N_("seconds, from 0.001 to 86400"), TERM_COUNT},
    {OPT_DEPTH, {"depth", "N", N_("The deepest a search may go")},
        read_depth, N_("a number from 1 to 99"), TERM_COUNT},
    {OPT_THREADS, {"threads", "N", N_("Threads for a search at full strength")},
        read_threads, N_("a number from 1 to 64"), TERM_COUNT},
    {OPT_SEED, {"seed", "N", N_("Make the computer's play repeatable")},
        read_seed, N_("a whole number that is not negative"), TERM_COUNT},
    {OPT_RESUME, {"resume", NULL, N_("Go on with the latest unfinished game")}, NULL, NULL, TERM_COUNT},
    {OPT_GAME, {"game", "N", N_("Which game of a file that holds several (1)")},
        read_game, N_("a number from 1 up"), TERM_COUNT},
    {OPT_CHARSET, {"charset", "NAME", N_("The charset of the file's text, such as latin1")},
        read_charset, N_("a name"), TERM_COUNT},
    {OPT_PLAIN, {"plain", NULL, N_("A dialogue of lines, for screen readers and scripts")},
        NULL, NULL, TERM_COUNT},
    {OPT_ASCII, {"ascii", NULL, N_("Draw with ASCII characters only")}, NULL, NULL, TERM_COUNT},
    {OPT_NO_COLOR, {"no-color", NULL, N_("Use no colour")}, NULL, NULL, TERM_COUNT},
    {OPT_SOUND, {"sound", NULL, N_("Play sound effects")}, NULL, NULL, TERM_COUNT},
    {OPT_MUSIC, {"music", "FILE", N_("Play this file as background music")},
        read_music, N_("a file"), TERM_COUNT},
    {OPT_KIOSK, {"kiosk", NULL, N_("For a public account: no files, commands or ports")},
        NULL, NULL, TERM_COUNT},
    {OPT_JSON, {"json", NULL, N_("Print one JSON object")}, NULL, NULL, TERM_COUNT},
};
// clang-format on

const shared_option *shared_options(void)
{
    static shared_option all[TERM_COUNT + COUNT_OF(own_options) + 1];
    int count = 0;
    for (term_id id = 0; id < TERM_COUNT; id++) {
        const term *t = term_get(id);
        if (t->flag)
            all[count++] =
                (shared_option){t->flag, {t->name, t->flag_value, t->flag_help}, .term = id};
    }
    memcpy(all + count, own_options, sizeof own_options);
    return all;
}
