/* Reading a page out: what is new on it, and then what it waits for. */
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "plain/inside.h"
#include "text/wording.h"

enum { PERCENT = 100 };

/* Sections are indented or headed, so that no line of theirs can pass for a stone or a result. */
static const char INDENT[] = "  ";

void plain_print(const char *prefix, const char *text)
{
    buffer safe = {0};
    text_add_safe(&safe, text, TEXT_KEEP_LINES);
    for (const char *line = buffer_text(&safe); *line;) {
        const size_t length = strcspn(line, "\n");
        printf("%s%.*s\n", length > 0 ? prefix : "", (int)length, line);
        line += length + (line[length] != '\0');
    }
    buffer_free(&safe);
}

void plain_say(const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    plain_print("", buffer_text(&text));
    buffer_free(&text);
}

void plain_print_section(const page_section *s)
{
    if (s->audience == FOR_THE_EYE)
        return;
    buffer prefix = {0};
    if (s->heading.length)
        buffer_printf(&prefix, _("%s: %s"), s->heading.data, "");
    plain_print(prefix.length ? prefix.data : INDENT, buffer_text(&s->text));
    buffer_free(&prefix);
}

/* Notes the text as read, and returns whether it was not yet. `before` is how many were noted
 * before this page. */
static bool is_new(page_reader *r, int before, read_text text)
{
    bool was_read = false;
    for (int i = 0; i < before; i++) {
        const read_text *old = &r->read.items[i];
        was_read |= old->activity == text.activity && old->edition == text.edition &&
                    strcmp(old->text, text.text) == 0;
    }
    text.text = memory_copy(text.text);
    MEMORY_ADD(&r->read, text);
    return !was_read;
}

/* What the activities below have had read stays noted for the way back. They have lower serials. */
static void forget_earlier_page(page_reader *r, int before, uint64_t serial)
{
    int kept = 0;
    for (int i = 0; i < r->read.count; i++) {
        if (i < before && r->read.items[i].activity >= serial)
            free(r->read.items[i].text);
        else
            r->read.items[kept++] = r->read.items[i];
    }
    r->read.count = kept;
}

static void read_sections(page_reader *r, const page *p, uint64_t serial)
{
    const int before = r->read.count;
    if (p->caption.length && is_new(r, before, (read_text){serial, 0, p->caption.data}))
        plain_print("", p->caption.data);
    for (int i = 0; i < p->sections.count; i++) {
        const page_section *s = p->sections.items[i];
        if (s->audience != FOR_THE_EYE && s->text.length &&
            is_new(r, before, (read_text){serial, s->edition, s->text.data}))
            plain_print_section(s);
    }
    forget_earlier_page(r, before, serial);
}

static void read_status(page_reader *r, const page *p)
{
    const bool has_changed =
        p->moment != r->moment || strcmp(buffer_text(&p->status), buffer_text(&r->status)) != 0;
    r->moment = p->moment;
    buffer_clear(&r->status);
    buffer_add_text(&r->status, buffer_text(&p->status));
    if (!has_changed || p->status_is_narrated)
        return;
    buffer text = {0}, clocks[2] = {{0}, {0}};
    buffer_add_text(&text, buffer_text(&p->status));
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        wording_clock(&clocks[color], max_int64(p->players[color].clock_ms, 0));
    if (p->players[GMK_BLACK].clock_runs || p->players[GMK_WHITE].clock_runs)
        wording_add(&text, _("Clocks: Black %s, White %s."), buffer_text(&clocks[GMK_BLACK]),
                    buffer_text(&clocks[GMK_WHITE]));
    plain_print("", buffer_text(&text));
    buffer_free(&text);
    buffer_free(&clocks[GMK_BLACK]);
    buffer_free(&clocks[GMK_WHITE]);
}

static void show_progress(page_reader *r, const page *p)
{
    const bool wants_bar = p->working && p->percent >= 0;
    if (wants_bar && !r->has_bar)
        progress_begin(&r->bar, p->working, 0, PERCENT);
    if (wants_bar)
        progress_update(&r->bar, p->percent, NULL);
    else if (r->has_bar)
        progress_clear(&r->bar);
    r->has_bar = wants_bar;
}

void page_reader_follow(page_reader *r, const app *a)
{
    page p;
    app_describe(a, &p);
    show_progress(r, &p);
    if (!app_is_busy(a)) {
        read_sections(r, &p, a->top->serial);
        read_status(r, &p);
    }
    page_free(&p);
}

void page_reader_free(page_reader *r)
{
    if (r->has_bar)
        progress_clear(&r->bar);
    forget_earlier_page(r, r->read.count, 0);
    ARRAY_FREE(&r->read);
    buffer_free(&r->status);
}
