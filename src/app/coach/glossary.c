/* Looking a term up: those on the page and in the latest message come first. */
#include "text/glossary.h"

#include "app/app.h"
#include "base/i18n.h"
#include "text/wording.h"

static void add_what_was_read(app *a, buffer *out)
{
    page now;
    app_describe(a, &now);
    for (int i = 0; i < now.sections.count; i++)
        buffer_printf(out, "%s\n", buffer_text(&now.sections.items[i]->text));
    buffer_printf(out, "%s\n%s", buffer_text(&now.status), buffer_text(&a->last_said));
    page_free(&now);
}

/* The other terms are explained to the eye, and only named to the ear. */
static void add_glossary(const char *read, page *out)
{
    const glossary_term *terms[GLOSSARY_TERMS];
    const int used = glossary_terms_in(read, terms);
    for (int i = 0; i < used; i++)
        glossary_add(&page_add(out, NULL, FOR_ALL, RANK_MAIN)->text, terms[i]);
    buffer *names = &page_add(out, NULL, FOR_THE_EAR, RANK_MAIN)->text;
    buffer_printf(names, _("Type %s and one of these:"), action_get(ACTION_GLOSSARY)->name);
    for (int i = 0, listed = 0; i < GLOSSARY_TERMS; i++) {
        bool is_told = false;
        for (int j = 0; j < used; j++)
            is_told |= terms[j] == &glossary_terms[i];
        if (is_told)
            continue;
        const char *heading = used && !listed ? _("Other terms:") : NULL;
        glossary_add(&page_add(out, heading, FOR_THE_EYE, RANK_MAIN)->text, &glossary_terms[i]);
        buffer_printf(names, "%s%s", listed++ ? _(", ") : " ", _(glossary_terms[i].name));
    }
}

bool do_glossary(const action_call *call)
{
    app *a = call->app;
    const glossary_term *named = glossary_find(call->argument);
    document *d = document_new(_("Glossary"));
    page *only = document_add_page(d, "");
    buffer read = {0};
    if (!*call->argument)
        add_what_was_read(a, &read);
    else if (!named)
        page_add_text(only, NULL, FOR_ALL, RANK_MAIN, _("The glossary has no such term."));
    if (named)
        glossary_add(&page_add(only, NULL, FOR_ALL, RANK_MAIN)->text, named);
    else
        add_glossary(buffer_text(&read), only);
    buffer_free(&read);
    return app_show(a, d);
}
