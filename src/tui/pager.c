#include "tui/pager.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/section.h"

enum { PAGER_WIDTH = 72, SINGLE_WIDTH = 60, PAGER_TALLEST = 40, WHEEL_ROWS = 3 };

typedef struct {
    view view;
    const char *title;
    const help_page *pages; /* or else */
    document *document;
    int count, shown, skip;
    int visible, rows; /* as last drawn */
} pager;

int sheet_take_row(sheet *s)
{
    const int row = s->rows++ - s->skip;
    return row >= 0 && row < s->area.height ? s->area.y + row : -1;
}

void sheet_gap(sheet *s)
{
    s->rows += s->rows > 0;
}

static void add_lines(sheet *s, int indent, look kind, const char *text)
{
    const int width = max_int(s->area.width - indent, 1);
    for (const char *next; *text; text = next) {
        const size_t length = width_wrap(text, width, &next);
        draw_span(s->area.x + indent, sheet_take_row(s), width, theme_look(kind), text, length);
    }
}

void sheet_paragraph(sheet *s, look kind, const char *text)
{
    add_lines(s, 0, kind, text);
}

void sheet_heading(sheet *s, const char *text)
{
    sheet_gap(s);
    add_lines(s, 0, LOOK_STRONG, text);
}

void sheet_entry(sheet *s, int indent, const char *name, const char *text)
{
    draw_clipped(s->area.x, sheet_take_row(s), s->area.width, theme_look(LOOK_ACCENT), name);
    s->rows -= width_of(name) < indent && *text;
    add_lines(s, min_int(indent, s->area.width / 2), LOOK_TEXT, text);
}

/* A section draws all its rows, and those out of sight are cut off. */
static void write_section(sheet *s, const page_section *section)
{
    sheet_gap(s);
    const int rows = section_rows(section, s->area.width);
    draw_only_within(s->area);
    if (s->area.height)
        section_draw(section,
                     (rect){s->area.x, s->area.y + s->rows - s->skip, s->area.width, rows});
    draw_only_within(draw_screen());
    s->rows += rows;
}

static void write_page(const pager *p, int number, sheet *s, const tui *t)
{
    const page *described = p->document ? &p->document->pages[number] : NULL;
    if (!described)
        p->pages[number].write(s, t);
    for (int i = 0; described && i < described->sections.count; i++) {
        if (section_is_drawn(described->sections.items[i]))
            write_section(s, described->sections.items[i]);
    }
}

static const char *title_of_page(const pager *p, int number)
{
    return p->document ? buffer_text(&p->document->pages[number].title) : _(p->pages[number].title);
}

static int rows_of(const pager *p, int number, const tui *t, int width)
{
    sheet unseen = {.area.width = width};
    write_page(p, number, &unseen, t);
    return unseen.rows;
}

static void draw_tabs(const pager *p, rect row)
{
    for (int i = 0, x = row.x; i < p->count; i++)
        x += 1 + draw_button(x, row.y, title_of_page(p, i), i == p->shown,
                             (target){TARGET_ITEM, .value = i});
}

static void draw_foot(const pager *p, rect row)
{
    const char *close = _("Esc: close");
    const int width = width_of(close) + 2;
    const char *note = p->skip + p->visible < p->rows ? _("Down or Space shows more.")
                       : p->count > 1                 ? _("Left and Right turn the page.")
                                                      : "";
    draw_clipped(row.x, row.y, row.width - width - 1, theme_look(LOOK_DIM), note);
    draw_button(row.x + row.width - width, row.y, close, false,
                (target){TARGET_KEY, .value = UI_KEY_ESCAPE});
}

static void draw(view *self, tui *t)
{
    pager *p = (pager *)self;
    const int width = min_int(p->count > 1 ? PAGER_WIDTH : SINGLE_WIDTH, draw_screen().width - 4),
              tabs = p->count > 1 ? 2 : 0;
    int tallest = 0;
    for (int i = 0; i < p->count; i++)
        tallest = max_int(tallest, rows_of(p, i, t, width));
    rect room = draw_dialog(width, min_int(tallest + tabs + 2, PAGER_TALLEST), p->title);
    const bool has_trimmings = room.height > 6 || room.height >= tallest + tabs + 2;
    const rect head = rect_take_top(&room, has_trimmings ? tabs : 0);
    rect foot = rect_take_bottom(&room, has_trimmings ? 2 : 0);

    p->visible = room.height;
    p->rows = rows_of(p, p->shown, t, room.width);
    p->skip = clamp_int(p->skip, 0, max_int(p->rows - p->visible, 0));
    write_page(p, p->shown, &(sheet){room, p->skip, 0}, t);
    if (head.height)
        draw_tabs(p, head);
    if (foot.height)
        draw_foot(p, rect_take_bottom(&foot, 1));
}

static void turn_to(pager *p, int number)
{
    p->shown = (number + p->count) % p->count;
    p->skip = 0;
}

static bool handle(view *self, UNUSED tui *t, const input *in)
{
    pager *p = (pager *)self;
    const int screenful = max_int(p->visible - 1, 1);
    if (in->kind == INPUT_ITEM)
        turn_to(p, in->item);
    else if (in->kind == INPUT_WHEEL)
        p->skip += in->key == UI_KEY_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    else if (in->action == ACTION_UP || in->action == ACTION_DOWN)
        p->skip += in->action == ACTION_UP ? -1 : 1;
    else if (in->action == ACTION_LEFT || in->action == ACTION_RIGHT || in->key == UI_KEY_TAB)
        turn_to(p, p->shown + (in->action == ACTION_LEFT ? -1 : 1));
    else if (in->key == ' ' && p->skip + p->visible >= p->rows)
        turn_to(p, p->shown + 1);
    else if (in->key == ' ' || in->key == UI_KEY_PAGE_DOWN || in->key == UI_KEY_PAGE_UP)
        p->skip += in->key == UI_KEY_PAGE_UP ? -screenful : screenful;
    else if (in->key == UI_KEY_HOME || in->key == UI_KEY_END)
        p->skip = in->key == UI_KEY_HOME ? 0 : p->rows;
    else if (input_goes_back(in) || in->key == UI_KEY_ENTER || in->action == ACTION_HELP)
        self->closed = true;
    else
        return false;
    return true;
}

static void destroy(view *self)
{
    if (((pager *)self)->document)
        document_free(((pager *)self)->document);
    free(self);
}

static const view_ops ops = {.draw = draw, .handle = handle, .destroy = destroy};

void pager_open(tui *t, const char *title, const help_page *pages, int count, int shown)
{
    pager *p = tui_push(t, &ops, sizeof *p);
    p->title = title;
    p->pages = pages;
    p->count = count;
    p->shown = shown;
}

void tui_open_document(app *a, document *d)
{
    pager_open(tui_of(a), buffer_text(&d->title), NULL, d->count, 0);
    ((pager *)tui_of(a)->top)->document = d;
}
