/* The table of settings, and what is particular to each row. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/settings/settings.h"
#include "base/i18n.h"
#include "base/text.h"
#include "core/names.h"
#include "text/levels.h"
#include "text/wording.h"

enum { MINUTE_MS = 60000, SEARCH_LEVEL = 6, MOST_DEPTH = 99, LEAST_MIB = 8, MOST_MIB = 65536 };

_Static_assert(SETTING_COUNT <= 64, "a setting_set has a bit for each setting");

const settings default_settings = {.level = ENGINE_LAST_TABLE_LEVEL,
                                   .size = BOARD_DEFAULT_SIZE,
                                   .pause = true,
                                   .search = {.lines = 3, .threads = 1},
                                   .game = 1};

static setting_choice opponent_choice(const settings *s, int index)
{
    const setting_choice choices[] = {
        {VERSUS_COMPUTER, "computer", N_("The computer"), NULL},
        {VERSUS_PERSON, "person", N_("Another person"), NULL},
        {VERSUS_ENGINE, s->engine ? "engine" : NULL, N_("Your engine"), NULL},
        {VERSUS_WATCH, "watch", N_("None: watch the computer"), NULL}};
    return choices[index];
}

static setting_choice side_choice(const settings *s, int index)
{
    static const char *const titles[2][2] = {{N_("Black, first"), N_("White, second")},
                                             {N_("You open"), N_("You choose a colour")}};
    const bool swaps = opening_swaps(opening_rows[s->opening].steps);
    return (setting_choice){index, color_name((gmk_color)index), titles[swaps][index], NULL};
}

static setting_choice mode_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {
        {MODE_RATED, "rated", N_("Rated"),
         N_("The result changes your rating. A win counts only without hints, undo or the study "
            "board.")},
        {MODE_CASUAL, "casual", N_("Casual"),
         N_("Nothing goes on your record, and all help is free.")},
        {MODE_COACHED, "coach", N_("With the coach"),
         N_("The coach stops you before a move that loses quickly, and lets you look again. Never "
            "rated.")}};
    return choices[index];
}

static setting_choice rule_choice(UNUSED const settings *s, int index)
{
    static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU, GMK_CARO,
                                     GMK_CARO_OVERLINE};
    const gmk_rule rule = rules[index];
    return (setting_choice){rule, rule_name(rule), wording_rule(rule), wording_rule_help(rule)};
}

static setting_choice opening_choice_at(UNUSED const settings *s, int index)
{
    const opening_row *row = &opening_rows[index];
    return (setting_choice){index, row->name, row->title, row->help};
}

const named_opening *settings_practice(const settings *s)
{
    return s->practice ? &named_openings[s->practice - 1] : NULL;
}

static setting_choice practice_choice(UNUSED const settings *s, int index)
{
    const named_opening *o = settings_practice(&(settings){.practice = index});
    return o ? (setting_choice){index, o->code, o->name, o->idea}
             : (setting_choice){0, "none", N_("No: an empty board"), NULL};
}

static bool read_practice(settings *s, const char *text)
{
    const named_opening *o = named_opening_find(text);
    const bool known = o || strcasecmp(text, "none") == 0;
    if (known)
        s->practice = o ? 1 + (int)(o - named_openings) : 0;
    return known;
}

static void show_practice(const settings *s, buffer *out)
{
    if (s->practice)
        buffer_printf(out, "%s ", settings_practice(s)->code);
    buffer_add_text(out, _(practice_choice(s, s->practice).title));
}

static setting_choice strict_choice(UNUSED const settings *s, int index)
{
    return index ? (setting_choice){1, "on", N_("Yes: a foul loses"), NULL}
                 : (setting_choice){0, "off", N_("No: fouls are marked"), NULL};
}

static setting_choice theme_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {
        {THEME_WOOD, "wood", N_("Wood"), NULL},
        {THEME_DARK, "dark", N_("Dark"), NULL},
        {THEME_LIGHT, "light", N_("Light"), NULL},
        {THEME_CONTRAST, "contrast", N_("High contrast"), NULL}};
    return choices[index];
}

static setting_choice stones_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {
        {STONES_AUTO, "auto", N_("Automatic"), N_("The best that your terminal says it can draw.")},
        {STONES_KITTY, "kitty", N_("Pictures (kitty)"),
         N_("For kitty, and other terminals that have its graphics protocol.")},
        {STONES_SIXEL, "sixel", N_("Pictures (sixel)"),
         N_("For terminals that show sixel graphics.")},
        {STONES_LARGE, "large", N_("Large characters"),
         N_("For GNOME Terminal and its kin. Others may cut the stones in half.")},
        {STONES_PLAIN, "plain", N_("Plain characters"),
         N_("Small stones that any terminal can draw.")}};
    return choices[index];
}

static setting_choice sound_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {{SOUND_OFF, "off", N_("Off"), NULL},
                                             {SOUND_EFFECTS, "on", N_("Effects"), NULL},
                                             {SOUND_MUSIC, "music", N_("Effects and music"), NULL}};
    return choices[index];
}

static setting_choice pause_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {{false, "off", N_("At once"), NULL},
                                             {true, "on", N_("After a moment"), NULL}};
    return choices[index];
}

static setting_choice warnings_choice(UNUSED const settings *s, int index)
{
    static const setting_choice choices[] = {{WARNINGS_AUTO, "auto", N_("At levels 1 to 3"), NULL},
                                             {WARNINGS_ON, "on", N_("Always"), NULL},
                                             {WARNINGS_OFF, "off", N_("Never"), NULL}};
    return choices[index];
}

static void show_level(const settings *s, buffer *out)
{
    buffer_printf(out, "%d  %s", s->level, level_name(s->level));
}

static bool has_level(const settings *s)
{
    return s->opponent == VERSUS_COMPUTER || s->opponent == VERSUS_WATCH;
}

static bool has_side(const settings *s)
{
    return s->opponent == VERSUS_COMPUTER || s->opponent == VERSUS_ENGINE;
}

static bool has_mode(const settings *s)
{
    return s->opponent == VERSUS_COMPUTER;
}

static bool has_own_board(const settings *s)
{
    return !opening_rows[s->opening].size;
}

static bool has_fouls(const settings *s)
{
    return settings_implied(s).rule == GMK_RENJU;
}

static void show_size(const settings *s, buffer *out)
{
    buffer_printf(out, "%dx%d", s->size, s->size);
}

static bool read_clock(settings *s, const char *text)
{
    return state_read_clock(text, &s->clock_ms, &s->increment_ms);
}

static void step_clock(settings *s, int way)
{
    static const struct {
        int64_t minutes, seconds;
    } clocks[] = {{0, 0}, {1, 1}, {3, 2}, {5, 3}, {10, 5}, {15, 10}, {30, 30}, {60, 30}, {120, 30}};
    int at = 0;
    while (at + 1 < COUNT_OF(clocks) && clocks[at + 1].minutes * MINUTE_MS <= s->clock_ms)
        at++;
    at = (at + way + COUNT_OF(clocks)) % COUNT_OF(clocks);
    s->clock_ms = clocks[at].minutes * MINUTE_MS;
    s->increment_ms = clocks[at].seconds * 1000;
}

static void show_clock(const settings *s, buffer *out)
{
    if (s->clock_ms)
        buffer_printf(out, _("%g min + %g s a move"), (double)s->clock_ms / MINUTE_MS,
                      (double)s->increment_ms / 1000);
    else
        buffer_add_text(out, _("No clock"));
}

static bool read_name(settings *s, const char *text)
{
    state_copy_text(s->name, sizeof s->name, text);
    return strlen(text) < sizeof s->name;
}

static void write_name(const settings *s, buffer *out)
{
    buffer_add_text(out, s->name);
}

/* Reads a number from 1 to `most`, or `word` as 0. */
static bool read_limit(const char *text, const char *word, int64_t most, int64_t *number)
{
    *number = 0;
    return strcasecmp(text, word) == 0 || text_to_int(text, 1, most, number);
}

static void write_limit(buffer *out, const char *word, uint64_t number)
{
    if (number)
        buffer_printf(out, "%llu", (unsigned long long)number);
    else
        buffer_add_text(out, word);
}

static bool read_lines(settings *s, const char *text)
{
    int64_t lines;
    const bool good = read_limit(text, "all", INT64_MAX, &lines);
    s->search.lines = lines > 0 && lines < ENGINE_ALL_LINES ? (int)lines : ENGINE_ALL_LINES;
    return good;
}

static void write_lines(const settings *s, buffer *out)
{
    write_limit(out, "all", s->search.lines % ENGINE_ALL_LINES);
}

static bool read_time(settings *s, const char *text)
{
    s->search.time_ms = 0;
    if (strcasecmp(text, "none") == 0)
        return true;
    const char *end = state_read_duration(text, 1000, &s->search.time_ms);
    if (s->search.time_ms == 0)
        s->search.time_ms = 1; /* a time too short to count is still a limit */
    return end && !*end && strpbrk(text, "123456789");
}

static void write_time(const settings *s, buffer *out)
{
    if (s->search.time_ms)
        buffer_printf(out, "%g", (double)s->search.time_ms / 1000);
    else
        buffer_add_text(out, "none");
}

static bool read_nodes(settings *s, const char *text)
{
    int64_t nodes;
    const bool good = read_limit(text, "none", INT64_MAX / 2, &nodes);
    s->search.nodes = (uint64_t)nodes;
    return good;
}

static void write_nodes(const settings *s, buffer *out)
{
    write_limit(out, "none", s->search.nodes);
}

static bool read_depth(settings *s, const char *text)
{
    int64_t depth;
    const bool good = read_limit(text, "none", MOST_DEPTH, &depth);
    s->search.depth = (int)depth;
    return good;
}

static void write_depth(const settings *s, buffer *out)
{
    write_limit(out, "none", s->search.depth);
}

static bool read_memory(settings *s, const char *text)
{
    int64_t mib = 0;
    const bool good = text_to_int(text, LEAST_MIB, MOST_MIB, &mib);
    s->search.memory = (size_t)mib << 20;
    return good && (uint64_t)mib <= SIZE_MAX >> 21; /* at most half of a 32-bit address space */
}

static void write_memory(const settings *s, buffer *out)
{
    buffer_printf(out, "%zu", s->search.memory >> 20);
}

static bool read_ai_first(settings *s, UNUSED const char *text)
{
    s->side = GMK_WHITE;
    return true;
}

/* --ai names a family of levels, from which --level may pick. */
static bool read_ai(settings *s, const char *text)
{
    const bool searches = strcasecmp(text, "alphabeta") == 0;
    if (!(s->given & OPT(LEVEL)))
        s->level = searches ? SEARCH_LEVEL : ENGINE_LAST_TABLE_LEVEL;
    s->given |= OPT(LEVEL);
    return searches || strcasecmp(text, "table") == 0;
}

static bool read_engine(settings *s, const char *text)
{
    s->engine = text;
    s->opponent = VERSUS_ENGINE;
    return true;
}

static bool read_two_player(settings *s, UNUSED const char *text)
{
    s->opponent = VERSUS_PERSON;
    return true;
}

static bool read_watch(settings *s, UNUSED const char *text)
{
    s->opponent = VERSUS_WATCH;
    return true;
}

static bool read_analyst(settings *s, const char *text)
{
    s->analyst = text;
    return true;
}

static bool read_seed(settings *s, const char *text)
{
    errno = 0;
    s->seed = strtoull(text, NULL, 10);
    return !text[strspn(text, "0123456789")] && errno == 0;
}

static bool read_charset(settings *s, const char *text)
{
    s->charset = text;
    return true;
}

static bool read_music(settings *s, const char *text)
{
    s->music = text;
    s->sound = SOUND_MUSIC;
    return true;
}

/* For a switch whose only effect is its bit in `given`. */
static bool read_nothing(UNUSED settings *s, UNUSED const char *text)
{
    return true;
}

#define FIELD(member) .field = offsetof(settings, member)
#define FLAG(value) .scope = OF_RUN, .flag_value = (value)

// clang-format off
static const setting table[SETTING_COUNT] = {
    [SETTING_OPPONENT] = {"opponent", N_("Opponent"),
        N_("Up and Down choose a line, and Left and Right change it."),
        OF_GAME, FIELD(opponent), .high = VERSUS_WATCH, .choice = opponent_choice},
    [SETTING_LEVEL] = {"level", N_("Level"), NULL,
        OF_GAME, FIELD(level), GMK_MIN_LEVEL, GMK_MAX_LEVEL, .show = show_level, .matters = has_level,
        .flag_value = "N", N_("How well the computer plays, from 1 to 10 (3)")},
    [SETTING_MODE] = {"mode", N_("Game"), NULL,
        OF_GAME, FIELD(mode), .high = MODE_COACHED, .choice = mode_choice, .matters = has_mode,
        .flag_value = "MODE"},
    [SETTING_SIDE] = {"side", N_("Your side"),
        N_("Whoever places the first stone has the advantage, unless the opening makes up for it."),
        OF_GAME, FIELD(side), .high = GMK_WHITE, .choice = side_choice, .matters = has_side},
    [SETTING_SIZE] = {"size", N_("Size"), N_("From 5 to 22. Clubs play on 15; 11 makes a quick game."),
        OF_GAME, FIELD(size), GMK_MIN_SIZE, GMK_MAX_SIZE, .show = show_size, .matters = has_own_board,
        .flag_value = "N", N_("Board size, 5 to 22 (15)")},
    [SETTING_RULE] = {"rule", N_("Rule"), NULL,
        OF_GAME, FIELD(rule), .high = 4, .choice = rule_choice, .matters = has_own_board,
        .flag_value = "RULE"},
    [SETTING_OPENING] = {"opening", N_("Opening"), NULL,
        OF_GAME, FIELD(opening), .high = OPENING_COUNT - 1, .choice = opening_choice_at,
        .flag_value = "RULE"},
    [SETTING_CLOCK] = {"clock", N_("Clock"),
        N_("Each side has this much time, and gains the seconds with every move. Whoever runs out "
           "loses."),
        OF_GAME, .read = read_clock, N_("minutes and added seconds, such as 5+3"), step_clock,
        show_clock, .flag_value = "MIN+SEC", N_("Minutes each, and seconds added after a move")},
    [SETTING_STRICT] = {"strict", N_("Strict"),
        N_("In a strict game, as at a tournament, forbidden points are not shown, and Black loses "
           "by playing one."),
        OF_GAME, FIELD(strict), .high = 1, .choice = strict_choice, .matters = has_fouls,
        .flag_help = N_("Renju: hide forbidden points; a foul loses")},
    [SETTING_PRACTICE] = {"practice", N_("Practice"),
        N_("Start from the three stones of one of the 26 named openings."),
        OF_GAME, FIELD(practice), .high = NAMED_OPENINGS, .choice = practice_choice,
        .read = read_practice, N_("D1 to D13, I1 to I13, a name such as kagetsu, or none"),
        .show = show_practice, .flag_value = "NAME",
        N_("Start from a named opening, such as D4 or kagetsu")},

    [SETTING_THEME] = {"theme", N_("Theme"), N_("The colours. Wood keeps your terminal's own background."),
        OF_USER, FIELD(theme), .high = THEME_COUNT - 1, .choice = theme_choice,
        .flag_value = "NAME"},
    [SETTING_STONES] = {"stones", N_("Stones"), NULL,
        OF_USER, FIELD(stones), .high = STONES_PLAIN, .choice = stones_choice},
    [SETTING_SOUND] = {"sound", N_("Sound"), N_("A click for each stone, and a tune at the end."),
        OF_USER, FIELD(sound), .high = SOUND_MUSIC, .choice = sound_choice,
        .flag_help = N_("Play sound effects")},
    [SETTING_PAUSE] = {"pause", N_("Replies"),
        N_("The computer can wait half a second, so that you see your own stone land."),
        OF_USER, FIELD(pause), .high = 1, .choice = pause_choice},
    [SETTING_WARNINGS] = {"warnings", N_("Warnings"),
        N_("You are told when your opponent has made an open three or a four."),
        OF_USER, FIELD(warnings), .high = WARNINGS_OFF, .choice = warnings_choice},
    [SETTING_NAME] = {"name", N_("Name"), N_("For opponents and records. Enter changes it."),
        OF_USER, .read = read_name, N_("a name of up to 63 bytes"), .show = write_name, write_name,
        .flag_value = "NAME", N_("Your name, for opponents and records")},

    [SETTING_LINES] = {"lines", N_("Lines"), NULL, OF_SEARCH,
        .flag_value = "N", N_("How many of the best moves, or all (3)"),
        read_lines, N_("a number from 1 up, or all"), .write = write_lines},
    [SETTING_TIME] = {"time", N_("Time limit (s)"), NULL, OF_SEARCH,
        .flag_value = "SECONDS", N_("The longest a search may take"),
        read_time, N_("seconds, from 0.001 to 86400, or none"), .write = write_time},
    [SETTING_NODES] = {"nodes", N_("Node limit"), NULL, OF_SEARCH,
        .flag_value = "N", N_("Search this many nodes, which gives the same answer every time"),
        read_nodes, N_("a number from 1 up, or none"), .write = write_nodes},
    [SETTING_DEPTH] = {"depth", N_("Depth limit"), NULL, OF_SEARCH,
        .flag_value = "N", N_("The deepest a search may go"),
        read_depth, N_("a number from 1 to 99, or none"), .write = write_depth},
    [SETTING_THREADS] = {"threads", N_("Threads"), NULL, OF_SEARCH,
        FIELD(search.threads), 1, ENGINE_MAX_THREADS,
        .flag_value = "N", N_("Threads for a search at full strength")},
    [SETTING_MEMORY] = {"memory", N_("Memory (MiB)"), NULL, OF_SEARCH,
        .flag_value = "MIB", N_("Memory for the search (128)"),
        read_memory, N_("a number of MiB from 8 to 65536"), .write = write_memory},

    [SETTING_AI_FIRST] = {"ai-first", FLAG(NULL), N_("The computer moves first"), read_ai_first},
    [SETTING_AI] = {"ai", FLAG("KIND"), N_("table (level 3) or alphabeta (level 6)"),
        read_ai, N_("table or alphabeta")},
    [SETTING_ENGINE] = {"engine", FLAG("COMMAND"), N_("Play against a Gomocup engine"),
        read_engine, N_("a command")},
    [SETTING_TWO_PLAYER] = {"two-player", FLAG(NULL), N_("Two people at one keyboard"),
        read_two_player},
    [SETTING_WATCH] = {"watch", FLAG(NULL), N_("The computer plays itself"), read_watch},
    [SETTING_ANALYST] = {"analyst", FLAG("COMMAND"), N_("Analyse with this outside engine"),
        read_analyst, N_("a command")},
    [SETTING_SEED] = {"seed", FLAG("N"), N_("Make the computer's play repeatable"),
        read_seed, N_("a whole number that is not negative")},
    [SETTING_RESUME] = {"resume", FLAG(NULL), N_("Go on with the latest unfinished game"),
        read_nothing},
    [SETTING_GAME] = {"game", FLAG("N"), N_("Which game of a file that holds several (1)"),
        .wanted = N_("a number from 1 up"), FIELD(game), 1, INT_MAX},
    [SETTING_CHARSET] = {"charset", FLAG("NAME"), N_("The charset of the file's text, such as latin1"),
        read_charset, N_("a name")},
    [SETTING_PLAIN] = {"plain", FLAG(NULL), N_("A dialogue of lines, for screen readers and scripts"),
        read_nothing},
    [SETTING_ASCII] = {"ascii", FLAG(NULL), N_("Draw with ASCII characters only"), read_nothing},
    [SETTING_NO_COLOR] = {"no-color", FLAG(NULL), N_("Use no colour"), read_nothing},
    [SETTING_MUSIC] = {"music", FLAG("FILE"), N_("Play this file as background music"),
        read_music, N_("a file")},
    [SETTING_KIOSK] = {"kiosk", FLAG(NULL), N_("For a public account: no files, commands or ports"),
        read_nothing},
    [SETTING_JSON] = {"json", FLAG(NULL), N_("Print one JSON object"), read_nothing},
};
// clang-format on

const setting *setting_get(setting_id id)
{
    return &table[id];
}
