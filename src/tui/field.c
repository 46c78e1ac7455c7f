#include "tui/field.h"

#include <glob.h>
#include <string.h>

#include "base/text.h"
#include "base/width.h"

#define CTRL_KEY(letter) ((letter) - '@')

void field_set(field *f, const char *text)
{
    buffer_clear(&f->text);
    buffer_add_text(&f->text, text);
    f->caret = f->text.length;
}

void field_free(field *f)
{
    buffer_free(&f->text);
}

const char *field_trimmed(field *f)
{
    while (f->text.length > 0 && strchr(" \n", f->text.data[f->text.length - 1]))
        f->text.data[--f->text.length] = '\0';
    f->caret = f->text.length;
    return buffer_text(&f->text) + strspn(buffer_text(&f->text), " \n");
}

static size_t step_back(const field *f, size_t at)
{
    while (at > 0 && (f->text.data[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t step_on(const field *f, size_t at)
{
    while (at < f->text.length && (f->text.data[++at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t start_of_word(const field *f)
{
    size_t at = f->caret;
    while (at > 0 && strchr(" /\n", f->text.data[at - 1]))
        at--;
    while (at > 0 && !strchr(" /\n", f->text.data[at - 1]))
        at--;
    return at;
}

static void cut(field *f, size_t from, size_t to)
{
    if (from == to)
        return;
    memmove(f->text.data + from, f->text.data + to, f->text.length - to + 1);
    f->text.length -= to - from;
    f->caret = from;
}

static void insert(field *f, uint32_t code)
{
    buffer letter = {0};
    text_encode(&letter, code);
    const size_t before = f->text.length;
    if (!letter.failed && before + letter.length <= f->limit)
        buffer_add(&f->text, letter.data, letter.length);
    if (f->text.length > before) {
        char *at = f->text.data + f->caret;
        memmove(at + letter.length, at, before - f->caret);
        memcpy(at, letter.data, letter.length);
        f->caret += letter.length;
    }
    buffer_free(&letter);
}

/* Goes as far as all the names that start this way agree. */
static void complete_file_name(field *f)
{
    buffer pattern = {0};
    for (const char *c = buffer_text(&f->text); *c; c++)
        buffer_printf(&pattern, strchr("*?[\\", *c) ? "\\%c" : "%c", *c);
    buffer_add_char(&pattern, '*');
    glob_t found = {0};
    if (glob(buffer_text(&pattern), GLOB_MARK | GLOB_TILDE, NULL, &found) == 0) {
        char *common = found.gl_pathv[0];
        for (size_t i = 1; i < found.gl_pathc; i++) {
            size_t same = 0;
            while (common[same] && common[same] == found.gl_pathv[i][same])
                same++;
            while (same > 0 && (common[same] & 0xc0) == 0x80)
                same--;
            common[same] = '\0';
        }
        field_set(f, common);
    }
    globfree(&found);
    buffer_free(&pattern);
}

typedef struct {
    int row;
    size_t start, length;
} wrapped_line;

/* The wrapped line that holds the byte `at`, or line `last_row` if that comes first. */
static wrapped_line find_line(const field *f, size_t at, int last_row)
{
    const char *text = buffer_text(&f->text), *next;
    for (wrapped_line line = {0};; line.row++) {
        line.length = width_wrap(text + line.start, max_int(f->width, 1), &next);
        const size_t end = (size_t)(next - text);
        const bool is_last = !*next && (end == line.start || next[-1] != '\n');
        if (at < end || is_last || line.row == last_row)
            return line;
        line.start = end;
    }
}

static void change_line(field *f, int way)
{
    const char *text = buffer_text(&f->text);
    const wrapped_line from = find_line(f, f->caret, -1);
    const wrapped_line to = find_line(f, SIZE_MAX, max_int(from.row + way, 0));
    const int column = width_of_span(text + from.start, f->caret - from.start);
    f->caret = to.start;
    while (f->caret < to.start + to.length &&
           width_of_span(text + to.start, f->caret - to.start) < column)
        f->caret = step_on(f, f->caret);
}

static bool edit(field *f, int key)
{
    if (key == UI_KEY_LEFT)
        f->caret = step_back(f, f->caret);
    else if (key == UI_KEY_RIGHT)
        f->caret = step_on(f, f->caret);
    else if (key == UI_KEY_HOME || key == CTRL_KEY('A'))
        f->caret = 0;
    else if (key == UI_KEY_END || key == CTRL_KEY('E'))
        f->caret = f->text.length;
    else if (key == UI_KEY_BACKSPACE)
        cut(f, step_back(f, f->caret), f->caret);
    else if (key == UI_KEY_DELETE || key == CTRL_KEY('D'))
        cut(f, f->caret, step_on(f, f->caret));
    else if (key == CTRL_KEY('W'))
        cut(f, start_of_word(f), f->caret);
    else if (key == CTRL_KEY('U'))
        cut(f, 0, f->caret);
    else if (key == CTRL_KEY('K'))
        cut(f, f->caret, f->text.length);
    else if (key == UI_KEY_TAB && f->is_file_name)
        complete_file_name(f);
    else if (key == FIELD_KEY_NEW_LINE && f->has_lines)
        insert(f, '\n');
    else if ((key == UI_KEY_UP || key == UI_KEY_DOWN) && f->has_lines)
        change_line(f, key == UI_KEY_UP ? -1 : 1);
    else
        return false;
    return true;
}

bool field_handle(field *f, const input *in)
{
    if (in->kind != INPUT_KEY)
        return false;
    const int key = in->key;
    if (key >= ' ' && key < UI_KEY_UP && (key < 0x7f || key >= 0xa0))
        insert(f, (uint32_t)key);
    else if (in->pasted && (key == UI_KEY_ENTER || key == UI_KEY_TAB))
        insert(f, key == UI_KEY_ENTER && f->has_lines ? '\n' : ' ');
    else
        return in->pasted || edit(f, key);
    return true;
}

void field_draw(field *f, rect area, const char *placeholder)
{
    const char *text = buffer_text(&f->text);
    const style ink = theme_look(LOOK_TEXT);
    if (area.width < 1 || area.height < 1)
        return;
    if (!*text && placeholder)
        draw_clipped(area.x, area.y, area.width, theme_look(LOOK_DIM), placeholder);
    if (f->has_lines) {
        f->width = area.width - 1;
        const wrapped_line line = find_line(f, f->caret, -1);
        const int skip = max_int(line.row - area.height + 1, 0);
        const int column = width_of_span(text + line.start, f->caret - line.start);
        draw_wrapped((rect){area.x, area.y, f->width, area.height}, ink, text, skip);
        draw_caret(area.x + min_int(column, f->width), area.y + line.row - skip, true);
        return;
    }
    size_t first = f->caret;
    while (first > 0 && width_of_span(text + first, f->caret - first) < area.width - 2)
        first = step_back(f, first);
    draw_text(area.x, area.y, area.width, ink, text + first);
    draw_caret(area.x + width_of_span(text + first, f->caret - first), area.y, true);
}
