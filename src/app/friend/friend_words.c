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
    const bool understood = settings_read_words(&r->terms, OF_GAME, buffer_text(&word), error);
    buffer_free(&word);
    return understood;
}

/* `*word` starts with two dashes. Steps over its value, if that is the next word. */
static bool read_option(typed_request *r, const char *const **word, buffer *error)
{
    meeting_request *q = &r->request;
    const char *typed = **word, *value = typed + 2;
    char name[32];
    words_next(&value, "=", name, sizeof name);
    bool *flag = strcmp(name, "watch") == 0     ? &q->watch
                 : strcmp(name, "new") == 0     ? &q->afresh
                 : strcmp(name, "private") == 0 ? &q->is_private
                                                : NULL;
    if (flag) {
        *flag = true;
        return true;
    }
    if (strcmp(name, "anyone") == 0 && q->way == MEET_ROOM) {
        q->way = MEET_ANYONE;
        return true;
    }
    if (strcmp(name, "white") == 0)
        return read_term(r, typed, "side", "white", error);
    const setting_id id = setting_named(name, OF_GAME);
    if (!*value && id != SETTING_COUNT && setting_is_switch(id))
        return read_term(r, typed, name, "on", error);
    value = *value ? value + 1 : (*word)[1] ? *++*word : "";
    int64_t port;
    if (strcmp(name, "code") == 0 || strcmp(name, "key") == 0) {
        r->secret_option = *name == 'c' ? "--code" : "--key";
        q->code = value;
        return true;
    }
    if (strcmp(name, "listen") == 0)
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
static const char *idle_option(const typed_request *r)
{
    const meeting_request *q = &r->request;
    const bool hosts = q->way == MEET_HOST, joins = q->way == MEET_JOIN;
    const bool names_room = q->way == MEET_ROOM, seeks = q->way == MEET_ANYONE;
    const bool is_key = r->secret_option && strcmp(r->secret_option, "--key") == 0;
    const struct {
        bool is_idle;
        const char *word;
    } options[] = {{!hosts && q->listen, "--listen"},
                   {!hosts && q->port != MEETING_USUAL_PORT, "--port"},
                   {(hosts || seeks) && q->watch, "--watch"},
                   {!names_room && q->is_private, "--private"},
                   {seeks || is_key != names_room, r->secret_option},
                   {(joins || seeks) && q->afresh, "--new"},
                   {seeks, q->where},
                   {joins, r->term}};
    for (int i = 0; i < COUNT_OF(options); i++) {
        if (options[i].is_idle && options[i].word)
            return options[i].word;
    }
    return NULL;
}

bool friend_read_request(const action_call *call, meeting_way way, typed_request *r)
{
    *r = (typed_request){{.way = way, .port = MEETING_USUAL_PORT}, .terms = call->app->setup};
    meeting_request *q = &r->request;
    if (strlen(call->argument) >= FRIEND_LINE_BYTES ||
        !words_split(call->argument, r->text, r->words))
        return app_say(call->app, SAY_BAD, "%s",
                       _("That line is too long, or a quote in it is not closed."));
    const char *const *word = r->words;
    const bool takes_line = way == MEET_JOIN || way == MEET_ROOM;
    if (takes_line && word[0] && word[1] && strcmp(word[0], "gomoku") == 0 &&
        (strcmp(word[1], "room") == 0 || strcmp(word[1], "join") == 0)) {
        q->way = strcmp(word[1], "room") == 0 ? MEET_ROOM : MEET_JOIN;
        word += 2;
    }
    buffer error = {0};
    bool understood = true;
    /* A host with two addresses shows two lines, and both may be pasted. */
    for (; understood && *word && !(q->code && strcmp(*word, "gomoku") == 0); word++) {
        if (strncmp(*word, "--", 2) == 0)
            understood = read_option(r, &word, &error);
        else if (takes_line && !q->where && !strchr(*word, '='))
            q->where = *word;
        else if (way != MEET_JOIN)
            understood = read_term(r, *word, *word, "", &error);
        else if ((understood = !q->code))
            q->code = *word;
        else
            buffer_add_text(&error, _("That is not a line such as: gomoku join HOST --code WORD"));
    }
    const char *idle = idle_option(r);
    if (understood && idle)
        buffer_printf(&error, _("%s has no effect here."), idle);
    return app_report(call->app, understood && !idle, &error);
}
