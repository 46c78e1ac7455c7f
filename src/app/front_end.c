#include "app/front_end.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/i18n.h"
#include "base/text.h"

void listing_add(listing *l, const char *label, action_id id, const char *argument,
                 const char *note)
{
    const listing_row row = {strdup(label), strdup(argument), strdup(note), id};
    if (row.label && row.argument && row.note)
        buffer_add(&l->rows, &row, sizeof row);
    if (l->rows.length > (size_t)l->count * sizeof row) {
        l->count++;
    } else {
        free(row.label);
        free(row.argument);
        free(row.note);
    }
}

const listing_row *listing_get(const listing *l, int index)
{
    return (const listing_row *)(const void *)l->rows.data + index;
}

void listing_free(listing *l)
{
    while (l->count > 0) {
        const listing_row *row = listing_get(l, --l->count);
        free(row->label);
        free(row->argument);
        free(row->note);
    }
    buffer_free(&l->rows);
}

bool app_say(app *a, say_kind kind, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (text.length > 0)
        a->front->say(a->front, kind, text.data);
    buffer_free(&text);
    return kind != SAY_BAD;
}

bool app_report(app *a, bool done, buffer *text)
{
    app_say(a, done ? SAY_NOTE : SAY_BAD, "%s", buffer_text(text));
    buffer_free(text);
    return done;
}

bool app_ask(app *a, question q)
{
    a->front->ask(a->front, &q);
    return true;
}

bool app_list(app *a, listing *l)
{
    a->front->list(a->front, l);
    return true;
}

bool app_page(app *a, const char *title, const char *text)
{
    a->front->page(a->front, title, text);
    return true;
}

bool app_restate(app *a, restatement what)
{
    if (a->front->restate)
        a->front->restate(a->front, what);
    return true;
}

bool app_read_number(const action_call *call, int low, int *number)
{
    int64_t value;
    if (text_to_int(call->argument, low, INT_MAX, &value)) {
        *number = (int)value;
        return true;
    }
    if (call->app->plain)
        return app_say(call->app, SAY_BAD, _("Type a number after %s."),
                       action_get(call->id)->name);
    return app_say(call->app, SAY_BAD, _("\"%s\" is not a number that can be used here."),
                   call->argument);
}
