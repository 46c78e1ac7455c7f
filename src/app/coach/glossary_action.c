/* Looking a term up: those in what the coach or the mode last said come first. */
#include "app/app.h"
#include "app/coach/coaching.h"
#include "base/i18n.h"
#include "text/glossary.h"
#include "text/wording.h"

/* A screen has room for the rest of the glossary; plain mode only names it. */
static void add_glossary(const app *a, const char *read, buffer *page)
{
    const glossary_term *terms[GLOSSARY_TERMS];
    const int used = glossary_terms_in(read, terms);
    for (int i = 0; i < used; i++) {
        glossary_add(page, terms[i]);
        buffer_add_text(page, a->plain ? "\n" : "\n\n");
    }
    if (a->plain)
        wording_add(page, _("Type %s and one of these:"), APP_KEY(a, ACTION_GLOSSARY));
    else if (used)
        buffer_printf(page, "%s\n\n", _("Other terms:"));
    for (int i = 0, listed = 0; i < GLOSSARY_TERMS; i++) {
        bool is_told = false;
        for (int j = 0; j < used; j++)
            is_told |= terms[j] == &glossary_terms[i];
        if (is_told)
            continue;
        if (a->plain) {
            buffer_printf(page, "%s%s", listed++ ? _(", ") : " ", _(glossary_terms[i].name));
        } else {
            buffer_add_text(page, listed++ ? "\n\n" : "");
            glossary_add(page, &glossary_terms[i]);
        }
    }
}

bool do_glossary(const action_call *call)
{
    app *a = call->app;
    const glossary_term *named = glossary_find(call->argument);
    buffer page = {0}, read = {0}, title = {0};
    if (a->mode && a->mode->ops->describe)
        a->mode->ops->describe(a->mode, a, &title, &read);
    if (a->coaching)
        wording_add(&read, "%s", buffer_text(&a->coaching->said));
    if (*call->argument && !named)
        wording_add(&page, "%s", _("The glossary has no such term."));
    if (named)
        glossary_add(&page, named);
    else
        add_glossary(a, *call->argument ? "" : buffer_text(&read), &page);
    app_page(a, _("Glossary"), buffer_text(&page));
    buffer_free(&page);
    buffer_free(&read);
    buffer_free(&title);
    return true;
}
