#include "app/front_end.h"

#include <limits.h>
#include <string.h>

#include "app/app.h"
#include "base/i18n.h"
#include "base/text.h"

listing_row *listing_add(listing *l, const char *label, action_id id, const char *argument,
                         const char *note)
{
    MEMORY_ADD(&l->rows, (listing_row){memory_copy(label), memory_copy(argument), memory_copy(note),
                                       id, .group = l->next_group});
    l->next_group = NULL;
    return ARRAY_LAST(&l->rows);
}

void listing_start_group(listing *l, const char *title)
{
    l->next_group = title;
}

void listing_offer(listing *l, const app *a, action_id id, const char *argument, const char *label,
                   const char *note)
{
    l->is_menu = true;
    if ((action_get(id)->place & a->front->place) && app_can(a, id))
        listing_add(l, label ? label : app_label(a, id), id, argument,
                    note ? note : app_help(a, id));
}

void listing_free(listing *l)
{
    for (int i = 0; i < l->rows.count; i++) {
        free(l->rows.items[i].label);
        free(l->rows.items[i].argument);
        free(l->rows.items[i].note);
    }
    ARRAY_FREE(&l->rows);
    buffer_free(&l->read_as);
}

document *document_new(const char *title)
{
    document *d = memory_zeroed(sizeof *d);
    buffer_add_text(&d->title, title);
    return d;
}

page *document_add_page(document *d, const char *title)
{
    page *added = &d->pages[d->count++];
    buffer_add_text(&added->title, title);
    return added;
}

void document_free(document *d)
{
    for (int i = 0; i < d->count; i++)
        page_free(&d->pages[i]);
    buffer_free(&d->title);
    free(d);
}

void app_tell(app *a, say_kind kind, buffer *text)
{
    app_catch_up(a);
    if (text->length > 0 && kind != SAY_NARRATION) {
        buffer_clear(&a->last_said);
        buffer_add_text(&a->last_said, text->data);
    }
    if (text->length > 0 && a->view)
        a->front->say(a, kind, text->data);
    else if (text->length > 0)
        MEMORY_ADD(&a->unsaid, (unsaid_message){kind, memory_copy(text->data)});
    buffer_free(text);
}

bool app_say(app *a, say_kind kind, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    app_tell(a, kind, &text);
    return kind != SAY_BAD;
}

bool app_report(app *a, bool done, buffer *text)
{
    app_tell(a, done ? SAY_NOTE : SAY_BAD, text);
    return done;
}

void app_warn(app *a, const char *lines)
{
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        app_say(a, SAY_WARNING, "%.*s", (int)length, lines);
        lines += length + (lines[length] != '\0');
    }
}

bool app_ask(app *a, question q)
{
    app_catch_up(a);
    a->front->ask(a, &q);
    return true;
}

bool app_list(app *a, listing *l)
{
    app_catch_up(a);
    a->front->list(a, l);
    return true;
}

bool app_show(app *a, document *d)
{
    app_catch_up(a);
    a->front->show(a, d);
    return true;
}

bool app_show_text(app *a, const char *title, const char *text)
{
    document *d = document_new(title);
    page_add_text(document_add_page(d, ""), NULL, FOR_ALL, RANK_MAIN, text);
    return app_show(a, d);
}

bool app_form(app *a, form_request request)
{
    a->front->form(a, &request);
    return true;
}

bool app_copy(app *a, const char *label, const char *text)
{
    app_catch_up(a);
    a->front->copy(a, label, text);
    return true;
}

bool app_read_number(const action_call *call, int low, int *number)
{
    int64_t value;
    buffer digits = {0};
    key_add_narrowed(&digits, call->argument);
    const bool is_number = text_to_int(buffer_text(&digits), low, INT_MAX, &value);
    buffer_free(&digits);
    if (is_number) {
        *number = (int)value;
        return true;
    }
    return app_say(call->app, SAY_BAD, _("\"%s\" is not a number that can be used here."),
                   call->argument);
}

bool app_read_point(app *a, const char *text, gmk_point *at)
{
    *at = activity_cursor(a->top);
    if (!*text && a->front->has_cursor)
        return !point_is_pass(*at) ||
               app_say(a, SAY_BAD, "%s", _("Move the cursor with the arrows, or click a point."));
    const int size = gmk_game_size(play_game(a->top->play));
    buffer narrow = {0};
    key_add_narrowed(&narrow, text);
    const gmk_status status = gmk_point_parse(buffer_text(&narrow), size, at);
    buffer_free(&narrow);
    if (status == GMK_ERR_OFF_BOARD)
        app_say(a, SAY_BAD, _("%s is off the board, which runs from a1 to %s."), text,
                POINT_NAME(((gmk_point){size - 1, size - 1})));
    else if (status != GMK_OK && strchr(text, ' '))
        app_say(a, SAY_BAD, "%s", _("Type one point on a line."));
    else if (status != GMK_OK)
        app_say(a, SAY_BAD, _("\"%s\" is not a point. Type a letter and a number, such as c3."),
                text);
    return status == GMK_OK;
}

void app_expand_path(const char *typed, buffer *path)
{
    const char *home = getenv("HOME");
    if (home && strncmp(typed, "~/", 2) == 0) {
        buffer_add_text(path, home);
        typed++;
    }
    buffer_add_text(path, typed);
}
