#include "app/friend/friend_words.h"

#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"

static bool read_term(typed_request *r, const char *typed, const char *name, const char *value,
                      buffer *error)
{
    buffer word = {0};
    buffer_printf(&word, "%s%s%s", name, *value ? "=" : "", value);
    r->term = typed;
    const bool understood =
        settings_read_words(&r->request.terms, OF_GAME, buffer_text(&word), error);
    buffer_free(&word);
    return understood;
}

/* `*word` starts with two dashes. Steps over its value, if that is the next word. */
static bool read_option(typed_request *r, const char *const **word, buffer *error)
{
    friend_request *q = &r->request;
    const char *typed = **word, *value = typed + 2;
    char name[32];
    words_next(&value, "=", name, sizeof name);
    const bool watch = strcmp(name, "watch") == 0, afresh = strcmp(name, "new") == 0;
    q->watch |= watch;
    q->afresh |= afresh;
    if (watch || afresh)
        return true;
    if (strcmp(name, "white") == 0)
        return read_term(r, typed, "side", "white", error);
    const setting_id id = setting_named(name, OF_GAME);
    if (!*value && id != SETTING_COUNT && setting_is_switch(id))
        return read_term(r, typed, name, "on", error);
    value = *value ? value + 1 : (*word)[1] ? *++*word : "";
    int64_t port;
    if (strcmp(name, "code") == 0)
        q->code = value;
    else if (strcmp(name, "listen") == 0)
        q->listen = value;
    else if (strcmp(name, "port") != 0)
        return read_term(r, typed, name, value, error);
    else if (text_to_int(value, 0, UINT16_MAX, &port))
        q->port = (int)port;
    else
        buffer_printf(error, _("\"%s\" is not a number that can be used here."), value);
    return error->length == 0;
}

/* Something that was given, and that this way of meeting has no use for; or NULL. */
static const char *idle_option(const typed_request *r, action_id id)
{
    const friend_request *q = &r->request;
    const bool joins = id == ACTION_JOIN && !r->names_room;
    return id != ACTION_HOST && q->listen                      ? "--listen"
           : id != ACTION_HOST && q->port != FRIEND_USUAL_PORT ? "--port"
           : id == ACTION_HOST && q->watch                     ? "--watch"
           : r->names_room && q->code                          ? "--code"
           : joins && q->afresh                                ? "--new"
           : joins                                             ? r->term
                                                               : NULL;
}

bool friend_read_request(const action_call *call, action_id id, typed_request *r)
{
    *r = (typed_request){{.port = FRIEND_USUAL_PORT, .terms = call->app->setup},
                         .names_room = id == ACTION_ROOM};
    friend_request *q = &r->request;
    if (strlen(call->argument) >= FRIEND_LINE_BYTES ||
        !words_split(call->argument, r->text, r->words))
        return app_say(call->app, SAY_BAD, "%s",
                       _("That line is too long, or a quote in it is not closed."));
    const char *const *word = r->words;
    if (id == ACTION_JOIN && word[0] && word[1] && strcmp(word[0], "gomoku") == 0) {
        r->names_room = strcmp(word[1], "room") == 0;
        word += r->names_room || strcmp(word[1], "join") == 0 ? 2 : 0;
    }
    buffer error = {0};
    bool understood = true;
    /* A host with two addresses shows two lines, and both may be pasted. */
    for (; understood && *word && !(q->code && strcmp(*word, "gomoku") == 0); word++) {
        if (strncmp(*word, "--", 2) == 0)
            understood = read_option(r, &word, &error);
        else if (id != ACTION_HOST && !q->where && !strchr(*word, '='))
            q->where = *word;
        else if (id != ACTION_JOIN)
            understood = read_term(r, *word, *word, "", &error);
        else if ((understood = !q->code))
            q->code = *word;
        else
            buffer_add_text(&error, _("That is not a line such as: gomoku join HOST --code WORD"));
    }
    const char *idle = idle_option(r, id);
    if (understood && idle)
        buffer_printf(&error, _("%s has no effect here."), idle);
    return app_report(call->app, understood && !idle, &error);
}
