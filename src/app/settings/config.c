/* The config file, and the file of the settings last played with. Both are lines of name = value.
 */
#include <errno.h>
#include <string.h>
#include <strings.h>

#include "app/settings/settings.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/xdg.h"

#define CONFIG_NAME "config"
#define LAST_NAME "last"
#define KEY_PREFIX "key."
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { FILE_LIMIT = 1 << 20, MOST_WARNINGS = 20 };

/* One line of a file's text. The name and the value are without the blanks around them. */
typedef struct {
    const char *start, *end;
    const char *name, *name_end;
    const char *equals;            /* NULL if there is none */
    const char *value, *value_end; /* with its quotes, and without the comment after it */
    bool quoted;
} config_line;

/* The bytes of the blank at `at`, or 0. Text pasted from a web page has no-break spaces, and a
 * Chinese input method types wide ones. */
static size_t blank_length(const char *at)
{
    static const char *const blanks[] = {" ", "\t", "\xc2\xa0", "\xe3\x80\x80"};
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        if (strncmp(at, blanks[i], strlen(blanks[i])) == 0)
            return strlen(blanks[i]);
    }
    return 0;
}

static const char *skip_blanks(const char *at)
{
    while (blank_length(at))
        at += blank_length(at);
    return at;
}

/* The end of the text from `start` to `end` without its last blanks. With `has_comments` it ends
 * before a '#' that follows a blank; any other '#' can be a key, or part of a name. */
static const char *trimmed_end(const char *start, const char *end, bool has_comments)
{
    const char *last = start;
    for (const char *at = start; at < end; at = skip_blanks(last)) {
        if (has_comments && *at == '#' && last < at)
            break;
        last = at + 1;
    }
    return last;
}

static bool is_binding(const config_line *line)
{
    return strncasecmp(line->name, KEY_PREFIX, strlen(KEY_PREFIX)) == 0;
}

/* The quote that closes the one at `opening`, or NULL. Only a comment may follow it. Of several
 * such it is the first that leaves the quotes within in pairs, as in "Bo "B" #1". */
static const char *closing_quote(const char *opening, const char *end)
{
    const char *unpaired = NULL;
    int within = 0;
    for (const char *at = opening + 1; at < end; at++) {
        if (*at != '"')
            continue;
        const char *next = skip_blanks(at + 1);
        const bool may_close = next == end || *next == '#';
        if (may_close && within % 2 == 0)
            return at;
        if (may_close && !unpaired)
            unpaired = at;
        within++;
    }
    return unpaired;
}

/* A '#' or a '"' that stands alone is a key in a binding, but elsewhere opens a comment or a quote.
 */
static void find_value(config_line *line)
{
    const char *value = skip_blanks(line->equals + 1);
    line->value = value;
    line->value_end = trimmed_end(value, line->end, true);
    const bool stands_alone =
        value < line->end && (value + 1 == line->end || blank_length(value + 1));
    if (stands_alone && is_binding(line))
        return;
    if (stands_alone && *value == '#')
        line->value = line->value_end = line->equals + 1;
    const char *closing = *value == '"' ? closing_quote(value, line->end) : NULL;
    line->quoted = closing != NULL;
    if (closing)
        line->value_end = closing + 1;
}

/* Steps `line`, which starts as zeros, through the text. A line ends at LF, CR or both. */
static bool next_line(const buffer *text, config_line *line)
{
    const char *first = buffer_text(text), *limit = first + text->length, *at = line->end;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (!at)
        at = first + (strncmp(first, BYTE_ORDER_MARK, mark) == 0 ? mark : 0);
    else if (at < limit)
        at += strncmp(at, "\r\n", 2) == 0 ? 2 : 1;
    if (at == limit)
        return false;
    *line = (config_line){.start = at, .end = at, .name = skip_blanks(at)};
    while (line->end < limit && *line->end != '\n' && *line->end != '\r')
        line->end++;
    line->name_end = line->name;
    if (*line->name != '#')
        line->equals = memchr(line->name, '=', (size_t)(line->end - line->name));
    if (line->equals) {
        line->name_end = trimmed_end(line->name, line->equals, false);
        find_value(line);
    }
    return true;
}

/* Within quotes, two quotes together stand for one. */
static void add_value(buffer *out, const config_line *line)
{
    const char *end = line->value_end - line->quoted;
    buffer_add_text(out, ""); /* so that an empty value is a string too */
    for (const char *at = line->value + line->quoted; at < end; at++) {
        buffer_add_char(out, *at);
        if (line->quoted && at[0] == '"' && at[1] == '"')
            at++;
    }
}

static void read_keys(keymap *map, const char *name, char *value, buffer *fault)
{
    const action_id id = action_named(name);
    if (id == ACTION_NONE || !(action_get(id)->place & ON_SCREEN)) {
        buffer_printf(fault, _("no action on the screen is called '%.40s'"), name);
        return;
    }
    int keys[ACTION_MAX_KEYS], count = 0;
    char *rest;
    for (char *word = strtok_r(value, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
        if (count == ACTION_MAX_KEYS) {
            buffer_printf(fault, _("an action takes at most %d keys"), ACTION_MAX_KEYS);
            return;
        }
        keys[count] = key_from_name(word);
        if (!keys[count++]) {
            buffer_printf(fault, _("no key is called '%.40s'"), word);
            return;
        }
    }
    keymap_bind(map, id, keys, count);
}

static void read_setting(settings *s, const char *name, const char *value, buffer *fault)
{
    const setting_id id = setting_named(name, OF_GAME | OF_USER);
    if (id == SETTING_COUNT) {
        buffer_printf(fault, _("no setting is called '%.40s'"), name);
    } else if (!setting_read(id, s, value)) {
        buffer_printf(fault, _("%s must be "), setting_get(id)->name);
        setting_add_wanted(id, fault);
    }
}

static void read_line(settings *s, keymap *keys, const config_line *line, buffer *fault)
{
    if (line->name == line->end || *line->name == '#')
        return;
    const size_t length = (size_t)((line->equals ? line->value_end : line->end) - line->start);
    if (memchr(line->start, '\0', length) || !text_is_utf8(line->start, length)) {
        buffer_add_text(fault, _("this line is not UTF-8 text"));
        return;
    }
    if (!line->equals) {
        buffer_add_text(fault, _("a setting is written as name = value"));
        return;
    }
    buffer name = {0}, value = {0};
    buffer_add(&name, line->name, (size_t)(line->name_end - line->name));
    add_value(&value, line);
    if (name.failed || value.failed)
        buffer_add_text(fault, gmk_status_text(GMK_ERR_MEMORY));
    else if (is_binding(line))
        read_keys(keys, name.data + strlen(KEY_PREFIX), value.data, fault);
    else if (*line->value == '"' && !line->quoted)
        buffer_add_text(fault, _("a value that starts with a quote must end with one"));
    else
        read_setting(s, name.data, value.data, fault);
    buffer_free(&name);
    buffer_free(&value);
}

/* `line` is 0 for the whole file. */
static void warn(buffer *warnings, const char *path, int line, const char *cause)
{
    text_add_safe(warnings, path, TEXT_ONE_LINE);
    if (line)
        buffer_printf(warnings, ":%d", line);
    buffer_add_text(warnings, ": ");
    text_add_safe(warnings, cause, TEXT_ONE_LINE);
    buffer_add_char(warnings, '\n');
}

static void read_lines(settings *s, keymap *keys, const char *path, const buffer *text,
                       buffer *warnings)
{
    buffer fault = {0};
    int number = 1, faults = 0;
    for (config_line line = {0}; next_line(text, &line); number++) {
        buffer_clear(&fault);
        read_line(s, keys, &line, &fault);
        if (fault.length && ++faults <= MOST_WARNINGS)
            warn(warnings, path, number, fault.data);
    }
    if (faults > MOST_WARNINGS)
        warn(warnings, path, 0, _("further bad lines are not listed"));
    buffer_free(&fault);
}

static void load(xdg_kind kind, const char *name, settings *s, keymap *keys, buffer *warnings)
{
    buffer path = {0}, text = {0};
    if (xdg_path(kind, name, &path) == GMK_OK) {
        const gmk_status status = file_read(path.data, FILE_LIMIT, &text);
        if (status == GMK_OK)
            read_lines(s, keys, path.data, &text, warnings);
        else if (status != GMK_ERR_IO || (errno != ENOENT && errno != ENOTDIR))
            warn(warnings, path.data, 0, file_cause(status));
    }
    buffer_free(&path);
    buffer_free(&text);
    s->is_sound_from_file = s->sound != SOUND_OFF;
    s->given = 0; /* the file's size and rule give way to an opening that implies its own */
}

void settings_load(settings *s, keymap *keys, buffer *warnings)
{
    load(XDG_CONFIG, CONFIG_NAME, s, keys, warnings);
}

/* Adds a setting's value, in quotes if it would not be read back without them. */
static void write_value(buffer *out, setting_id id, const settings *s)
{
    buffer value = {0};
    setting_write(id, s, &value);
    const char *text = buffer_text(&value);
    const char *end = text + value.length;
    const bool quoted =
        strpbrk(text, "#\"") || blank_length(text) || trimmed_end(text, end, false) < end;
    buffer_add_text(out, quoted ? "\"" : "");
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *text);
    }
    buffer_add_text(out, quoted ? "\"" : "");
    out->failed |= value.failed;
    buffer_free(&value);
}

/* Of several lines that set one name the last counts, so that is the one changed. */
static void change_line(buffer *text, setting_id id, const settings *s)
{
    const char *name = setting_get(id)->name, *old = buffer_text(text), *end = old + text->length;
    config_line found = {0};
    for (config_line line = {0}; next_line(text, &line);) {
        if (line.name_end == line.name + strlen(name) &&
            strncasecmp(line.name, name, strlen(name)) == 0)
            found = line;
    }
    buffer changed = {.failed = text->failed};
    if (found.equals) {
        buffer_add(&changed, old, (size_t)(found.equals - old));
        buffer_add_text(&changed, "= ");
        write_value(&changed, id, s);
        buffer_add_text(&changed, *found.value_end == '#' ? " " : "");
        buffer_add(&changed, found.value_end, (size_t)(end - found.value_end));
    } else {
        buffer_add(&changed, old, text->length);
        buffer_printf(&changed, "%s%s = ", old < end && end[-1] != '\n' ? "\n" : "", name);
        write_value(&changed, id, s);
        buffer_add_char(&changed, '\n');
    }
    buffer_free(text);
    *text = changed;
}

static gmk_status change_file(const char *path, setting_set which, const settings *s)
{
    buffer text = {0};
    gmk_status status = file_read(path, FILE_LIMIT, &text);
    if (status == GMK_ERR_IO && errno == ENOENT)
        status = GMK_OK;
    if (status == GMK_OK && strlen(buffer_text(&text)) < text.length) {
        errno = EILSEQ; /* it is not UTF-8, and a line of UTF-8 would spoil it */
        status = GMK_ERR_IO;
    }
    for (setting_id id = 0; status == GMK_OK && id < SETTING_COUNT; id++) {
        if (which & SETTING_BIT(id))
            change_line(&text, id, s);
    }
    if (status == GMK_OK)
        status = text.failed ? GMK_ERR_MEMORY : file_replace(path, text.data, text.length);
    const int cause = errno;
    buffer_free(&text);
    errno = cause;
    return status;
}

/* The file is read again under its lock, so that what other running copies have stored is kept. */
static gmk_status store(xdg_kind kind, const char *name, setting_set which, const settings *s)
{
    buffer path = {0};
    gmk_status status = xdg_make_path(kind, name, &path);
    if (status == GMK_OK) {
        const int lock = file_lock(path.data);
        status = lock < 0 ? GMK_ERR_IO : change_file(path.data, which, s);
        file_unlock(lock);
    }
    const int cause = errno;
    buffer_free(&path);
    errno = cause;
    return status;
}

gmk_status settings_store(setting_id id, const settings *s)
{
    return store(XDG_CONFIG, CONFIG_NAME, SETTING_BIT(id), s);
}

/* What this process last read from that file or wrote to it; the level is 0 until it has. Only what
 * differs from this is stored, so that a second window does not undo the first one's choices. */
static settings last_seen;

void settings_load_last(settings *s)
{
    keymap keys = {0};
    buffer unsaid = {0};
    load(XDG_STATE, LAST_NAME, s, &keys, &unsaid);
    buffer_free(&unsaid);
    last_seen = *s;
}

void settings_store_last(const settings *s)
{
    static const setting_id kept[] = {SETTING_LEVEL, SETTING_RULE, SETTING_SIZE, SETTING_SIDE,
                                      SETTING_MODE};
    setting_set which = 0;
    for (int i = 0; i < COUNT_OF(kept); i++) {
        if (!last_seen.level || setting_differs(kept[i], &last_seen, s))
            which |= SETTING_BIT(kept[i]);
    }
    if (which && store(XDG_STATE, LAST_NAME, which, s) == GMK_OK)
        last_seen = *s;
}
