/* Reading, writing and stepping a setting, by what its row says. */
#include "app/settings/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"
#include "coach/analysis.h"
#include "text/levels.h"
#include "text/wording.h"

#define SEPARATORS " \t,"

setting_id setting_named(const char *name, unsigned scopes)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if ((setting_get(id)->scope & scopes) && strcasecmp(setting_get(id)->name, name) == 0)
            return id;
    }
    return SETTING_COUNT;
}

bool setting_is_switch(setting_id id)
{
    return setting_get(id)->flag_help && !setting_get(id)->flag_value;
}

static int get(const setting *row, const settings *s)
{
    int value;
    memcpy(&value, (const char *)s + row->field, sizeof value);
    return value;
}

static bool put(const setting *row, settings *s, int value)
{
    memcpy((char *)s + row->field, &value, sizeof value);
    return true;
}

static int chosen_index(const setting *row, const settings *s)
{
    int index = row->high;
    while (index > 0 && row->choice(s, index).value != get(row, s))
        index--;
    return index;
}

static setting_choice chosen(const setting *row, const settings *s)
{
    return row->choice ? row->choice(s, chosen_index(row, s)) : (setting_choice){0};
}

static bool read_value(const setting *row, settings *s, const char *text)
{
    if (row->read)
        return row->read(s, text);
    for (int i = 0; row->choice && i <= row->high; i++) {
        const setting_choice each = row->choice(s, i);
        if (each.word && strcasecmp(each.word, text) == 0)
            return put(row, s, each.value);
    }
    int64_t number;
    return !row->choice && text_to_int(text, row->low, row->high, &number) &&
           put(row, s, (int)number);
}

bool setting_read(setting_id id, settings *s, const char *text)
{
    settings changed = *s;
    if (!read_value(setting_get(id), &changed, text))
        return false;
    *s = changed;
    s->given |= SETTING_BIT(id);
    return true;
}

void setting_write(setting_id id, const settings *s, buffer *out)
{
    const setting *row = setting_get(id);
    if (row->write)
        row->write(s, out);
    else if (row->choice)
        buffer_add_text(out, chosen(row, s).word);
    else
        buffer_printf(out, "%d", get(row, s));
}

bool setting_differs(setting_id id, const settings *one, const settings *other)
{
    buffer first = {0}, second = {0};
    setting_write(id, one, &first);
    setting_write(id, other, &second);
    const bool is_same = strcmp(buffer_text(&first), buffer_text(&second)) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return !is_same;
}

void setting_add_wanted(setting_id id, buffer *out)
{
    const setting *row = setting_get(id);
    buffer words = {0};
    for (int i = 0; row->choice && i < row->high; i++) {
        const char *word = row->choice(&default_settings, i).word;
        if (word)
            buffer_printf(&words, "%s%s", words.length ? ", " : "", word);
    }
    if (row->wanted)
        buffer_add_text(out, _(row->wanted));
    else if (row->choice)
        buffer_printf(out, _("%s or %s"), buffer_text(&words),
                      row->choice(&default_settings, row->high).word);
    else
        buffer_printf(out, _("a number from %d to %d"), row->low, row->high);
    buffer_free(&words);
}

bool setting_matters(setting_id id, const settings *s)
{
    return !setting_get(id)->matters || setting_get(id)->matters(s);
}

void setting_step(setting_id id, settings *s, int way)
{
    const setting *row = setting_get(id);
    s->given = 0; /* a form hides the settings that another overrules */
    if (row->step) {
        row->step(s, way);
    } else if (row->choice) {
        int index = chosen_index(row, s);
        do
            index = (index + way + row->high + 1) % (row->high + 1);
        while (!row->choice(s, index).word);
        put(row, s, row->choice(s, index).value);
    } else if (!row->read) {
        put(row, s, clamp_int(get(row, s) + way, row->low, row->high));
    }
}

void setting_show(setting_id id, const settings *s, buffer *out)
{
    const setting *row = setting_get(id);
    if (row->show)
        row->show(s, out);
    else if (row->choice)
        buffer_add_text(out, _(chosen(row, s).title));
    else
        setting_write(id, s, out);
}

const char *setting_help(setting_id id, const settings *s)
{
    if (id == SETTING_LEVEL)
        return level_manner(s->level);
    const char *own = chosen(setting_get(id), s).help, *help = own ? own : setting_get(id)->help;
    return help ? _(help) : "";
}

/* Takes one NAME=VALUE from `*words`. False if it has no '=', or a quote that is not closed. */
static bool take_word(const char **words, buffer *name, buffer *value)
{
    const char *at = *words;
    const size_t name_length = strcspn(at, SEPARATORS "=");
    buffer_add(name, at, name_length);
    at += name_length;
    *words = at + strcspn(at, SEPARATORS);
    if (*at++ != '=')
        return false;
    if (*at != '"') {
        buffer_add(value, at, (size_t)(*words - at));
        return true;
    }
    const char *closing = strchr(++at, '"');
    if (closing) {
        buffer_add(value, at, (size_t)(closing - at));
        *words = closing + 1;
    }
    return closing != NULL;
}

/* Says what the one setting takes or, for SETTING_COUNT, what each of the scope does. */
static void add_usage(buffer *out, setting_scope scope, setting_id only)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (only == SETTING_COUNT ? setting_get(id)->scope == scope : id == only) {
            buffer_printf(out, "\n  %s=", setting_get(id)->name);
            setting_add_wanted(id, out);
        }
    }
}

bool settings_read_words(settings *s, setting_scope scope, const char *words, buffer *error)
{
    settings wanted = *s;
    bool good = true;
    while (good && *(words += strspn(words, SEPARATORS))) {
        const char *word = words;
        buffer name = {0}, value = {0};
        const setting_id id = take_word(&words, &name, &value)
                                  ? setting_named(buffer_text(&name), scope)
                                  : SETTING_COUNT;
        good = id != SETTING_COUNT && setting_read(id, &wanted, buffer_text(&value));
        if (!good) {
            buffer_clear(&name);
            buffer_add(&name, word, (size_t)(words - word));
            buffer_printf(error, _("\"%s\" is not understood. These are:"), buffer_text(&name));
            add_usage(error, scope, id);
        }
        buffer_free(&name);
        buffer_free(&value);
    }
    if (good)
        *s = wanted;
    return good;
}

bool settings_read_excluded(hint_request *subject, const char *text, buffer *why)
{
    static const char separators[] = " ,;\t";
    while (*(text += strspn(text, separators))) {
        const size_t digits = strspn(text + 1, "0123456789");
        char name[16];
        snprintf(name, sizeof name, "%.*s", (int)(digits ? 1 + digits : strcspn(text, separators)),
                 text);
        text += strlen(name);
        gmk_point at;
        if (gmk_point_parse(name, subject->b.size, &at) != GMK_OK ||
            !board_is_free(&subject->b, at)) {
            buffer safe = {0};
            text_add_safe(&safe, name, TEXT_ONE_LINE);
            buffer_printf(why, _("\"%s\" is not a free point of the board."), buffer_text(&safe));
            buffer_free(&safe);
            return false;
        }
        analysis_exclude(subject, at);
    }
    return true;
}

settings settings_implied(const settings *s)
{
    settings implied = *s;
    opening_imply(s->opening, &implied.size, &implied.rule);
    implied.strict &= implied.rule == GMK_RENJU;
    return implied;
}

bool settings_agree(const settings *s, buffer *why_not)
{
    const settings implied = settings_implied(s);
    const opening_row *row = &opening_rows[s->opening];
    if (implied.size < row->least_size)
        buffer_printf(why_not, _("The %s opening needs a board of size %d or more."), _(row->title),
                      row->least_size);
    else if (((s->given & OPT(SIZE)) && s->size != implied.size) ||
             ((s->given & OPT(RULE)) && s->rule != implied.rule))
        buffer_printf(why_not, _("The %s opening is played only under %s on %dx%d."), _(row->title),
                      wording_rule(row->rule), row->size, row->size);
    else if (s->practice && !state_can_practise(s->opening))
        buffer_printf(why_not, _("The %s opening allows none of the named openings."),
                      _(row->title));
    else
        return true;
    return false;
}
