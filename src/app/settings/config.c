#include "app/settings/settings.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/xdg.h"

#define FILE_NAME "config"
#define LAST_NAME "last"
#define KEY_PREFIX "key."
#define BLANKS " \t\r"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { FILE_LIMIT = 1 << 20, MOST_WARNINGS = 20 };

static void read_keys(keymap *map, const char *name, char *value, buffer *fault)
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
    keymap_bind(map, id, keys, count);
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

static void read_line(settings *s, keymap *keys, char *line, buffer *fault)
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
        read_keys(keys, name + strlen(KEY_PREFIX), value, fault);
        return;
    }
    const setting_id id = setting_named(name, OF_GAME | OF_USER);
    if (id == SETTING_COUNT) {
        buffer_printf(fault, _("no setting is called '%.40s'"), name);
    } else if (!setting_read(id, s, value)) {
        buffer_printf(fault, _("%s must be "), setting_get(id)->name);
        setting_add_wanted(id, fault);
    }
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

/* A line ends at LF, or at a CR that no LF follows. */
static size_t line_length(const buffer *text, size_t start)
{
    const char *line = text->data + start;
    size_t length = 0;
    while (start + length < text->length && line[length] != '\n' &&
           (line[length] != '\r' || line[length + 1] == '\n'))
        length++;
    return length;
}

static void read_lines(settings *s, keymap *keys, const char *path, buffer *text, buffer *warnings)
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
            read_line(s, keys, line, &fault);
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
        else if (status != GMK_ERR_IO)
            warn(warnings, path.data, 0, gmk_status_text(status));
        else if (errno != ENOENT && errno != ENOTDIR)
            warn(warnings, path.data, 0, strerror(errno));
    }
    buffer_free(&path);
    buffer_free(&text);
    s->given = 0; /* the file's size and rule give way to an opening that implies its own */
}

void settings_load(settings *s, keymap *keys, buffer *warnings)
{
    load(XDG_CONFIG, FILE_NAME, s, keys, warnings);
}

void settings_load_last(settings *s)
{
    keymap keys = {0};
    buffer unsaid = {0};
    load(XDG_STATE, LAST_NAME, s, &keys, &unsaid);
    buffer_free(&unsaid);
}

void settings_store_last(const settings *s)
{
    static const setting_id kept[] = {SETTING_LEVEL, SETTING_RULE, SETTING_SIZE, SETTING_SIDE};
    buffer path = {0}, text = {0}, before = {0};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        buffer_printf(&text, "%s = ", setting_get(kept[i])->name);
        setting_write(kept[i], s, &text);
        buffer_add_char(&text, '\n');
    }
    if (xdg_make_path(XDG_STATE, LAST_NAME, &path) == GMK_OK && !text.failed) {
        file_read(path.data, FILE_LIMIT, &before);
        if (strcmp(buffer_text(&before), text.data) != 0)
            file_replace(path.data, text.data, text.length);
    }
    buffer_free(&path);
    buffer_free(&text);
    buffer_free(&before);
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
            const bool is_quoted = text->data[from + strspn(text->data + from, " \t")] == '"';
            for (size_t i = to; is_quoted && i < from + line_length(text, from); i++)
                to = text->data[i] == '"' ? i + 1 : to;
        }
    }
    const char *quote = strpbrk(value, "#\"") ? "\"" : "";
    if (from) {
        buffer_add(out, text->data, from);
        buffer_printf(out, " %s%s%s", quote, value, quote);
        buffer_add(out, text->data + to, text->length - to);
    } else {
        buffer_add(out, buffer_text(text), text->length);
        if (text->length && text->data[text->length - 1] != '\n')
            buffer_add_char(out, '\n');
        buffer_printf(out, "%s = %s%s%s\n", name, quote, value, quote);
    }
}

gmk_status settings_store(setting_id id, const settings *s)
{
    buffer path = {0}, text = {0}, changed = {0}, value = {0};
    setting_write(id, s, &value);
    gmk_status status = xdg_make_path(XDG_CONFIG, FILE_NAME, &path);
    if (status == GMK_OK) {
        status = file_read(path.data, FILE_LIMIT, &text);
        if (status == GMK_ERR_IO && errno == ENOENT)
            status = GMK_OK;
    }
    if (status == GMK_OK) {
        add_changed(&changed, &text, setting_get(id)->name, buffer_text(&value));
        status =
            changed.failed ? GMK_ERR_MEMORY : file_replace(path.data, changed.data, changed.length);
    }
    const int cause = errno;
    buffer_free(&path);
    buffer_free(&text);
    buffer_free(&changed);
    buffer_free(&value);
    errno = cause;
    return status;
}
