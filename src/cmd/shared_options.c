#include "cmd/shared_options.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"
#include "core/names.h"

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
        o->level = o->search ? SEARCH_LEVEL : ENGINE_LAST_TABLE_LEVEL;
    return o->search || strcasecmp(text, "table") == 0;
}

static bool read_level(options *o, const char *text)
{
    return read_int(text, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &o->level);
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

static bool read_size(options *o, const char *text)
{
    return read_int(text, GMK_MIN_SIZE, GMK_MAX_SIZE, &o->size);
}

static bool read_rule(options *o, const char *text)
{
    return rule_from_name(text, &o->rule);
}

static bool read_opening(options *o, const char *text)
{
    return opening_from_name(text, &o->opening);
}

static bool read_clock(options *o, const char *text)
{
    return state_read_clock(text, &o->clock_ms, &o->increment_ms);
}

static bool read_game(options *o, const char *text)
{
    return read_int(text, 1, INT_MAX, &o->game);
}

static bool read_engine(options *o, const char *text)
{
    return *(o->engine = text) != '\0';
}

static bool read_theme(options *o, const char *text)
{
    static const char *const themes[] = {"wood", "dark", "light", "contrast"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        if (strcasecmp(text, themes[i]) == 0)
            o->theme = themes[i];
    }
    return o->theme && strcasecmp(text, o->theme) == 0;
}

static bool read_name(options *o, const char *text)
{
    return *(o->name = text) != '\0';
}

static bool read_music(options *o, const char *text)
{
    return *(o->music = text) != '\0';
}

// clang-format off
const shared_option shared_options[] = {
    {OPT_AI_FIRST, {"ai-first", NULL, N_("The computer moves first")}, NULL, NULL},
    {OPT_TWO_PLAYER, {"two-player", NULL, N_("Two people at one keyboard")}, NULL, NULL},
    {OPT_WATCH, {"watch", NULL, N_("The computer plays itself")}, NULL, NULL},
    {OPT_AI, {"ai", "KIND", N_("table (level 3) or alphabeta (level 6)")},
        read_ai, N_("table or alphabeta")},
    {OPT_LEVEL, {"level", "N", N_("1 to 3 use the weight table, 4 to 10 the search")},
        read_level, N_("a number from 1 to 10")},
    {OPT_ENGINE, {"engine", "COMMAND", N_("Play against a Gomocup engine")},
        read_engine, N_("a command")},
    {OPT_TIME, {"time", "SECONDS", N_("The longest a search may take")},
        read_time, N_("seconds, from 0.001 to 86400")},
    {OPT_DEPTH, {"depth", "N", N_("The deepest a search may go")},
        read_depth, N_("a number from 1 to 99")},
    {OPT_THREADS, {"threads", "N", N_("Threads for a search at full strength")},
        read_threads, N_("a number from 1 to 64")},
    {OPT_SEED, {"seed", "N", N_("Make the computer's play repeatable")},
        read_seed, N_("a whole number that is not negative")},
    {OPT_SIZE, {"size", "N", N_("Board size, 5 to 22 (15)")},
        read_size, N_("a number from 5 to 22")},
    {OPT_RULE, {"rule", "RULE", N_("freestyle, standard, renju or caro")},
        read_rule, N_("freestyle, standard, renju or caro")},
    {OPT_OPENING, {"opening", "RULE", N_("free, pro, swap or swap2")},
        read_opening, N_("free, pro, swap or swap2")},
    {OPT_CLOCK, {"clock", "MIN+SEC", N_("Minutes each, and seconds added after a move")},
        read_clock, N_("minutes and added seconds, such as 5+3")},
    {OPT_RESUME, {"resume", NULL, N_("Go on with the latest unfinished game")}, NULL, NULL},
    {OPT_GAME, {"game", "N", N_("Which game of a file that holds several (1)")},
        read_game, N_("a number from 1 up")},
    {OPT_NAME, {"name", "NAME", N_("Your name, for opponents and records")},
        read_name, N_("a name")},
    {OPT_PLAIN, {"plain", NULL, N_("A dialogue of lines, for screen readers and scripts")},
        NULL, NULL},
    {OPT_ASCII, {"ascii", NULL, N_("Draw with ASCII characters only")}, NULL, NULL},
    {OPT_NO_COLOR, {"no-color", NULL, N_("Use no colour")}, NULL, NULL},
    {OPT_THEME, {"theme", "NAME", N_("wood, dark, light or contrast")},
        read_theme, N_("wood, dark, light or contrast")},
    {OPT_SOUND, {"sound", NULL, N_("Play sound effects")}, NULL, NULL},
    {OPT_MUSIC, {"music", "FILE", N_("Play this file as background music")},
        read_music, N_("a file")},
    {OPT_KIOSK, {"kiosk", NULL, N_("For a public account: no files, commands or ports")},
        NULL, NULL},
    {OPT_JSON, {"json", NULL, N_("Print one JSON object")}, NULL, NULL},
    {0},
};
// clang-format on
