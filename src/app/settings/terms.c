#include "app/settings/terms.h"

#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "core/names.h"
#include "text/levels.h"
#include "text/wording.h"

enum { MINUTE_MS = 60000, WORD_SIZE = 32 };

const settings default_settings = {
    .level = ENGINE_LAST_TABLE_LEVEL, .size = BOARD_DEFAULT_SIZE, .pause = true};

static term_choice opponent_choice(const settings *s, int index)
{
    const term_choice choices[] = {
        {VERSUS_COMPUTER, "computer", N_("The computer"), NULL},
        {VERSUS_PERSON, "person", N_("Another person"), NULL},
        {VERSUS_ENGINE, s->engine ? "engine" : NULL, N_("Your engine"), NULL},
        {VERSUS_WATCH, "watch", N_("None: watch the computer"), NULL}};
    return choices[index];
}

static term_choice side_choice(const settings *s, int index)
{
    static const char *const titles[2][2] = {{N_("Black, first"), N_("White, second")},
                                             {N_("You open"), N_("You choose a colour")}};
    const bool swaps = opening_swaps(opening_rows[s->opening].steps);
    return (term_choice){index, color_name((gmk_color)index), titles[swaps][index], NULL};
}

static term_choice rule_choice(UNUSED const settings *s, int index)
{
    static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU, GMK_CARO,
                                     GMK_CARO_OVERLINE};
    const gmk_rule rule = rules[index];
    return (term_choice){rule, rule_name(rule), wording_rule(rule), wording_rule_help(rule)};
}

static term_choice opening_choice_at(UNUSED const settings *s, int index)
{
    const opening_row *row = &opening_rows[index];
    return (term_choice){index, row->name, row->title, row->help};
}

const named_opening *terms_practice(const settings *s)
{
    return s->practice ? &named_openings[s->practice - 1] : NULL;
}

static term_choice practice_choice(UNUSED const settings *s, int index)
{
    const named_opening *o = terms_practice(&(settings){.practice = index});
    return o ? (term_choice){index, o->code, o->name, o->idea}
             : (term_choice){0, "none", N_("No: an empty board"), NULL};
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
        buffer_printf(out, "%s ", terms_practice(s)->code);
    buffer_add_text(out, _(practice_choice(s, s->practice).title));
}

static term_choice strict_choice(UNUSED const settings *s, int index)
{
    return index ? (term_choice){1, "on", N_("Yes: a foul loses"), NULL}
                 : (term_choice){0, "off", N_("No: fouls are marked"), NULL};
}

static term_choice theme_choice(UNUSED const settings *s, int index)
{
    static const term_choice choices[] = {{THEME_WOOD, "wood", N_("Wood"), NULL},
                                          {THEME_DARK, "dark", N_("Dark"), NULL},
                                          {THEME_LIGHT, "light", N_("Light"), NULL},
                                          {THEME_CONTRAST, "contrast", N_("High contrast"), NULL}};
    return choices[index];
}

static term_choice sound_choice(UNUSED const settings *s, int index)
{
    static const term_choice choices[] = {{SOUND_OFF, "off", N_("Off"), NULL},
                                          {SOUND_EFFECTS, "on", N_("Effects"), NULL},
                                          {SOUND_MUSIC, "music", N_("Effects and music"), NULL}};
    return choices[index];
}

static term_choice pause_choice(UNUSED const settings *s, int index)
{
    static const term_choice choices[] = {{false, "off", N_("At once"), NULL},
                                          {true, "on", N_("After a moment"), NULL}};
    return choices[index];
}

static term_choice warnings_choice(UNUSED const settings *s, int index)
{
    static const term_choice choices[] = {{WARNINGS_AUTO, "auto", N_("At levels 1 to 3"), NULL},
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

static bool has_own_board(const settings *s)
{
    return !opening_rows[s->opening].size;
}

static bool has_fouls(const settings *s)
{
    return terms_implied(s).rule == GMK_RENJU;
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
    return true;
}

static void write_name(const settings *s, buffer *out)
{
    buffer_add_text(out, s->name);
}

#define FIELD(member) .field = offsetof(settings, member)

// clang-format off
static const term terms[TERM_COUNT] = {
    [TERM_OPPONENT] = {"opponent", N_("Opponent"),
        N_("Up and Down choose a line, and Left and Right change it."),
        OF_GAME, FIELD(opponent), .high = VERSUS_WATCH, .choice = opponent_choice},
    [TERM_LEVEL] = {"level", N_("Level"), NULL,
        OF_GAME, FIELD(level), GMK_MIN_LEVEL, GMK_MAX_LEVEL, .show = show_level, .matters = has_level,
        .flag = OPT_LEVEL, "N", N_("1 to 3 use the weight table, 4 to 10 the search")},
    [TERM_SIDE] = {"side", N_("Your side"),
        N_("Whoever places the first stone has the advantage, unless the opening makes up for it."),
        OF_GAME, FIELD(side), .high = GMK_WHITE, .choice = side_choice, .matters = has_side},
    [TERM_SIZE] = {"size", N_("Size"), N_("From 5 to 22. Clubs play on 15; 11 makes a quick game."),
        OF_GAME, FIELD(size), GMK_MIN_SIZE, GMK_MAX_SIZE, .show = show_size, .matters = has_own_board,
       
        .flag = OPT_SIZE, "N", N_("Board size, 5 to 22 (15)")},
    [TERM_RULE] = {"rule", N_("Rule"), NULL,
        OF_GAME, FIELD(rule), .high = 4, .choice = rule_choice, .matters = has_own_board,
        .flag = OPT_RULE, "RULE"},
    [TERM_OPENING] = {"opening", N_("Opening"), NULL,
        OF_GAME, FIELD(opening), .high = OPENING_COUNT - 1, .choice = opening_choice_at,
        .flag = OPT_OPENING, "RULE"},
    [TERM_CLOCK] = {"clock", N_("Clock"),
        N_("Each side has this much time, and gains the seconds with every move. Whoever runs out "
           "loses."),
        OF_GAME, .read = read_clock, N_("minutes and added seconds, such as 5+3"), step_clock,
        show_clock, .flag = OPT_CLOCK, "MIN+SEC", N_("Minutes each, and seconds added after a move")},
    [TERM_STRICT] = {"strict", N_("Strict"),
        N_("In a strict game, as at a tournament, forbidden points are not shown, and Black loses "
           "by playing one."),
        OF_GAME, FIELD(strict), .high = 1, .choice = strict_choice, .matters = has_fouls,
        .flag = OPT_STRICT, NULL, N_("Renju: hide forbidden points; a foul loses")},
    [TERM_PRACTICE] = {"practice", N_("Practice"),
        N_("Start from the three stones of one of the 26 named openings."),
        OF_GAME, FIELD(practice), .high = NAMED_OPENINGS, .choice = practice_choice,
        .read = read_practice, N_("D1 to D13, I1 to I13, a name such as kagetsu, or none"),
        .show = show_practice, .flag = OPT_PRACTICE, "NAME",
        N_("Start from a named opening, such as D4 or kagetsu")},

    [TERM_THEME] = {"theme", N_("Theme"), N_("The colours. Wood keeps your terminal's own background."),
        OF_USER, FIELD(theme), .high = THEME_COUNT - 1, .choice = theme_choice,
        .flag = OPT_THEME, "NAME"},
    [TERM_SOUND] = {"sound", N_("Sound"), N_("A click for each stone, and a tune at the end."),
        OF_USER, FIELD(sound), .high = SOUND_MUSIC, .choice = sound_choice},
    [TERM_PAUSE] = {"pause", N_("Replies"),
        N_("The computer can wait half a second, so that you see your own stone land."),
        OF_USER, FIELD(pause), .high = 1, .choice = pause_choice},
    [TERM_WARNINGS] = {"warnings", N_("Warnings"),
        N_("You are told when your opponent has made an open three or a four."),
        OF_USER, FIELD(warnings), .high = WARNINGS_OFF, .choice = warnings_choice},
    [TERM_NAME] = {"name", N_("Name"), N_("For opponents and records. Enter changes it."),
        OF_USER, .read = read_name, N_("a name"), .show = write_name, write_name,
        .flag = OPT_NAME, "NAME", N_("Your name, for opponents and records")},
};
// clang-format on

const term *term_get(term_id id)
{
    return &terms[id];
}

term_id term_named(const char *name)
{
    const int found = WORDS_FIND(name, terms);
    return found < 0 ? TERM_COUNT : (term_id)found;
}

static int get(const term *t, const settings *s)
{
    int value;
    memcpy(&value, (const char *)s + t->field, sizeof value);
    return value;
}

static bool put(const term *t, settings *s, int value)
{
    memcpy((char *)s + t->field, &value, sizeof value);
    return true;
}

static int chosen_index(const term *t, const settings *s)
{
    int index = t->high;
    while (index > 0 && t->choice(s, index).value != get(t, s))
        index--;
    return index;
}

static term_choice chosen(const term *t, const settings *s)
{
    return t->choice ? t->choice(s, chosen_index(t, s)) : (term_choice){0};
}

static bool read_value(const term *t, settings *s, const char *text)
{
    if (t->read)
        return t->read(s, text);
    for (int i = 0; t->choice && i <= t->high; i++) {
        const term_choice each = t->choice(s, i);
        if (each.word && strcasecmp(each.word, text) == 0)
            return put(t, s, each.value);
    }
    int64_t number;
    return !t->choice && text_to_int(text, t->low, t->high, &number) && put(t, s, (int)number);
}

bool term_read(term_id id, settings *s, const char *text)
{
    const bool is_value = read_value(&terms[id], s, text);
    s->given |= is_value ? terms[id].flag : 0;
    return is_value;
}

void term_write(term_id id, const settings *s, buffer *out)
{
    const term *t = &terms[id];
    if (t->write)
        t->write(s, out);
    else if (t->choice)
        buffer_add_text(out, chosen(t, s).word);
    else
        buffer_printf(out, "%d", get(t, s));
}

void term_add_wanted(term_id id, buffer *out)
{
    const term *t = &terms[id];
    buffer words = {0};
    for (int i = 0; t->choice && i < t->high; i++) {
        const char *word = t->choice(&default_settings, i).word;
        if (word)
            buffer_printf(&words, "%s%s", words.length ? ", " : "", word);
    }
    if (t->wanted)
        buffer_add_text(out, _(t->wanted));
    else if (t->choice)
        buffer_printf(out, _("%s or %s"), buffer_text(&words),
                      t->choice(&default_settings, t->high).word);
    else
        buffer_printf(out, _("a number from %d to %d"), t->low, t->high);
    buffer_free(&words);
}

bool term_matters(term_id id, const settings *s)
{
    return !terms[id].matters || terms[id].matters(s);
}

void term_step(term_id id, settings *s, int way)
{
    const term *t = &terms[id];
    s->given = 0; /* a form hides the terms that another overrules */
    if (t->step) {
        t->step(s, way);
    } else if (t->choice) {
        int index = chosen_index(t, s);
        do
            index = (index + way + t->high + 1) % (t->high + 1);
        while (!t->choice(s, index).word);
        put(t, s, t->choice(s, index).value);
    } else if (!t->read) {
        put(t, s, clamp_int(get(t, s) + way, t->low, t->high));
    }
}

void term_show(term_id id, const settings *s, buffer *out)
{
    const term *t = &terms[id];
    if (t->show)
        t->show(s, out);
    else if (t->choice)
        buffer_add_text(out, _(chosen(t, s).title));
    else
        term_write(id, s, out);
}

const char *term_help(term_id id, const settings *s)
{
    if (id == TERM_LEVEL)
        return level_manner(s->level);
    const char *own = chosen(&terms[id], s).help, *help = own ? own : terms[id].help;
    return help ? _(help) : "";
}

bool terms_read_words(settings *s, term_scope scope, const char *words, buffer *error)
{
    settings wanted = *s;
    for (char word[WORD_SIZE]; words_next(&words, " \t,", word, sizeof word);) {
        char name[WORD_SIZE];
        const char *value = word;
        words_next(&value, "=", name, sizeof name);
        const term_id id = term_named(name);
        const bool known = id != TERM_COUNT && terms[id].scope == scope && *value;
        if (known && term_read(id, &wanted, value + 1))
            continue;
        buffer_printf(error, _("\"%s\" is not understood. These are:"), word);
        for (term_id each = 0; each < TERM_COUNT; each++) {
            if (known ? each == id : terms[each].scope == scope) {
                buffer_printf(error, "\n  %s=", terms[each].name);
                term_add_wanted(each, error);
            }
        }
        return false;
    }
    *s = wanted;
    return true;
}

settings terms_implied(const settings *s)
{
    settings implied = *s;
    opening_imply(s->opening, &implied.size, &implied.rule);
    implied.strict &= implied.rule == GMK_RENJU;
    return implied;
}

bool terms_agree(const settings *s, buffer *why_not)
{
    const settings implied = terms_implied(s);
    const opening_row *row = &opening_rows[s->opening];
    if (implied.size < row->least_size)
        buffer_printf(why_not, _("The %s opening needs a board of size %d or more."), _(row->title),
                      row->least_size);
    else if (((s->given & OPT_SIZE) && s->size != implied.size) ||
             ((s->given & OPT_RULE) && s->rule != implied.rule))
        buffer_printf(why_not, _("The %s opening is played only under %s on %dx%d."), _(row->title),
                      wording_rule(row->rule), row->size, row->size);
    else if (s->practice && !state_can_practise(s->opening))
        buffer_printf(why_not, _("The %s opening allows none of the named openings."),
                      _(row->title));
    else
        return true;
    return false;
}
