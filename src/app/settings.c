#include "app/settings.h"

#include <gomoku/engine.h>

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/xdg.h"
#include "core/board.h"
#include "core/names.h"

#define FILE_NAME "config"
#define KEY_PREFIX "key."
#define BLANKS " \t\r"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { FILE_LIMIT = 1 << 20, MOST_WARNINGS = 20 };

static const char *const sound_names[] = {"off", "on", "music"};
static const char *const theme_names[] = {"wood", "dark", "light", "contrast"};

static int find_word(const char *const *words, int count, const char *word)
{
    while (--count >= 0 && strcasecmp(words[count], word) != 0)
        continue;
    return count;
}

static bool read_number(const char *value, int low, int high, int *number)
{
    int64_t read;
    if (!text_to_int(value, low, high, &read))
        return false;
    *number = (int)read;
    return true;
}

static bool read_level(settings *s, const char *value)
{
    return read_number(value, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &s->level);
}

static bool read_size(settings *s, const char *value)
{
    return read_number(value, GMK_MIN_SIZE, GMK_MAX_SIZE, &s->size);
}

static bool read_rule(settings *s, const char *value)
{
    return rule_from_name(value, &s->rule);
}

static bool read_sound(settings *s, const char *value)
{
    const int mode = find_word(sound_names, COUNT_OF(sound_names), value);
    if (mode >= 0)
        s->sound = (sound_mode)mode;
    return mode >= 0;
}

static bool read_theme(settings *s, const char *value)
{
    const int theme = find_word(theme_names, COUNT_OF(theme_names), value);
    if (theme >= 0)
        memcpy(s->theme, theme_names[theme], strlen(theme_names[theme]) + 1);
    return theme >= 0;
}

static bool read_name(settings *s, const char *value)
{
    buffer safe = {0};
    text_add_safe(&safe, value, TEXT_ONE_LINE);
    const bool fits = safe.length < sizeof s->name;
    if (fits)
        memcpy(s->name, buffer_text(&safe), safe.length + 1);
    buffer_free(&safe);
    return fits;
}

static const struct {
    const char *name;
    bool (*read)(settings *s, const char *value);
    const char *wanted;
} fields[] = {
    {"level", read_level, N_("the level must be a number from 1 to 10")},
    {"size", read_size, N_("the size must be a number from 5 to 22")},
    {"rule", read_rule, N_("the rule must be freestyle, standard, renju or caro")},
    {"theme", read_theme, N_("the theme must be wood, dark, light or contrast")},
    {"sound", read_sound, N_("sound must be off, on or music")},
    {"name", read_name, N_("the name is too long")},
};

static void read_keys(settings *s, const char *name, char *value, buffer *fault)
{
    const action_id id = action_named(name);
    if (id == ACTION_NONE || !(action_get(id)->place & ON_SCREEN)) {
        buffer_printf(fault, _("no action on the screen is called '%.40s'"), name);
        return;
    }
    int keys[ACTION_MAX_KEYS], count = 0;
    char *rest;
    for (char *word = strtok_r(value, BLANKS, &rest); word; word = strtok_r(NULL, BLANKS, &rest)) {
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
    keymap_bind(&s->keys, id, keys, count);
}

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length && strchr(BLANKS, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

/* A '#' starts a comment where it starts the line, or follows a blank within a value: so it can
 * still be a key, or part of a name. */
static size_t length_before_comment(const char *value, size_t length)
{
    size_t end = 0;
    for (size_t i = 0; i < length; i++) {
        if (value[i] == '#' && end && end < i)
            break;
        if (!strchr(BLANKS, value[i]))
            end = i + 1;
    }
    return end;
}

static char *bare_value(char *value)
{
    value = trim(value);
    char *closing = value[0] == '"' ? strrchr(value + 1, '"') : NULL;
    if (closing) {
        *closing = '\0';
        return value + 1;
    }
    value[length_before_comment(value, strlen(value))] = '\0';
    return value;
}

static void read_line(settings *s, char *line, buffer *fault)
{
    line = trim(line);
    if (!line[0] || line[0] == '#')
        return;
    char *equals = strchr(line, '=');
    if (!equals) {
        buffer_add_text(fault, _("a setting is written as name = value"));
        return;
    }
    *equals = '\0';
    const char *name = trim(line);
    char *value = bare_value(equals + 1);
    if (strncasecmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) == 0) {
        read_keys(s, name + strlen(KEY_PREFIX), value, fault);
        return;
    }
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (strcasecmp(name, fields[i].name) != 0)
            continue;
        if (!fields[i].read(s, value))
            buffer_add_text(fault, _(fields[i].wanted));
        return;
    }
    buffer_printf(fault, _("no setting is called '%.40s'"), name);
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

static size_t first_line_start(const buffer *text)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    return strncmp(buffer_text(text), BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}

static size_t line_length(const buffer *text, size_t start)
{
    const char *end = memchr(text->data + start, '\n', text->length - start);
    return (end ? (size_t)(end - text->data) : text->length) - start;
}

static void read_lines(settings *s, const char *path, buffer *text, buffer *warnings)
{
    buffer fault = {0};
    int number = 1, faults = 0;
    for (size_t at = first_line_start(text); at < text->length; number++) {
        char *line = text->data + at;
        const size_t length = line_length(text, at);
        at += length + 1;
        line[length] = '\0';
        buffer_clear(&fault);
        if (strlen(line) < length)
            buffer_add_text(&fault, _("this line is not UTF-8 text"));
        else
            read_line(s, line, &fault);
        if (fault.length && ++faults <= MOST_WARNINGS)
            warn(warnings, path, number, fault.data);
    }
    if (faults > MOST_WARNINGS)
        warn(warnings, path, 0, _("further bad lines are not listed"));
    buffer_free(&fault);
}

void settings_load(settings *s, buffer *warnings)
{
    *s = (settings){.size = BOARD_DEFAULT_SIZE, .rule = GMK_FREESTYLE, .sound = SOUND_OFF};
    keymap_init(&s->keys);
    buffer path = {0}, text = {0};
    if (xdg_path(XDG_CONFIG, FILE_NAME, &path) == GMK_OK) {
        const gmk_status status = file_read(path.data, FILE_LIMIT, &text);
        if (status == GMK_OK)
            read_lines(s, path.data, &text, warnings);
        else if (status != GMK_ERR_IO)
            warn(warnings, path.data, 0, gmk_status_text(status));
        else if (errno != ENOENT && errno != ENOTDIR)
            warn(warnings, path.data, 0, strerror(errno));
    }
    buffer_free(&path);
    buffer_free(&text);
}

/* If the line sets `name`, the offset just past its '='; otherwise 0. */
static size_t value_offset(const char *line, const char *name)
{
    size_t at = strspn(line, BLANKS);
    if (strncasecmp(line + at, name, strlen(name)) != 0)
        return 0;
    at += strlen(name);
    at += strspn(line + at, BLANKS);
    return line[at] == '=' ? at + 1 : 0;
}

/* Of several lines that set a name the last one counts, so that is the one changed. */
static void add_changed(buffer *out, const buffer *text, const char *name, const char *value)
{
    size_t from = 0, to = 0;
    for (size_t at = first_line_start(text); at < text->length; at += line_length(text, at) + 1) {
        const size_t offset = value_offset(text->data + at, name);
        if (offset) {
            from = at + offset;
            to = from + length_before_comment(text->data + from, line_length(text, from));
        }
    }
    if (from) {
        buffer_add(out, text->data, from);
        buffer_printf(out, " %s", value);
        buffer_add(out, text->data + to, text->length - to);
    } else {
        buffer_add(out, buffer_text(text), text->length);
        if (text->length && text->data[text->length - 1] != '\n')
            buffer_add_char(out, '\n');
        buffer_printf(out, "%s = %s\n", name, value);
    }
}

gmk_status settings_store(const char *name, const char *value)
{
    buffer path = {0}, text = {0}, changed = {0};
    gmk_status status = xdg_make_path(XDG_CONFIG, FILE_NAME, &path);
    if (status == GMK_OK) {
        status = file_read(path.data, FILE_LIMIT, &text);
        if (status == GMK_ERR_IO && errno == ENOENT)
            status = GMK_OK;
    }
    if (status == GMK_OK) {
        add_changed(&changed, &text, name, value);
        status =
            changed.failed ? GMK_ERR_MEMORY : file_replace(path.data, changed.data, changed.length);
    }
    const int cause = errno;
    buffer_free(&path);
    buffer_free(&text);
    buffer_free(&changed);
    errno = cause;
    return status;
}

gmk_status settings_store_sound(sound_mode mode)
{
    return settings_store("sound", sound_names[mode]);
}
