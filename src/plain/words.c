/* From a typed line to an action, and the mid-end's questions and lists as lines. */
#include <string.h>

#include "base/i18n.h"
#include "base/words.h"
#include "plain/inside.h"

enum { WORD_SIZE = 16, ECHO_SIZE = 40, MOST_ROWS = 20 };

static const char BLANKS[] = " \t";

action_id plain_parse(const char *line, const char **argument)
{
    static const struct {
        const char *word;
        action_id id;
    } synonyms[] = {{"yes", ACTION_ACCEPT}, {"y", ACTION_ACCEPT},      {"no", ACTION_DECLINE},
                    {"n", ACTION_DECLINE},  {"chat", ACTION_CHAT},     {"exit", ACTION_QUIT},
                    {"q", ACTION_QUIT},     {"?", ACTION_HELP},        {"u", ACTION_UNDO},
                    {"r", ACTION_REDO},     {"progress", ACTION_STATS}};
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0)
        line += 3;
    line += strspn(line, BLANKS);
    const size_t length = strcspn(line, BLANKS);
    char word[WORD_SIZE] = {0};
    memcpy(word, line, length < WORD_SIZE ? length : 0);
    action_id id = action_named(word);
    if (!(action_get(id)->place & IN_PLAIN))
        id = ACTION_NONE;
    const int synonym = WORDS_FIND(word, synonyms);
    if (synonym >= 0)
        id = synonyms[synonym].id;
    gmk_point at;
    if (argument)
        *argument = id == ACTION_NONE ? line : line + length + strspn(line + length, BLANKS);
    if (id == ACTION_NONE && gmk_point_parse(word, GMK_MAX_SIZE, &at) != GMK_ERR_FORMAT)
        id = ACTION_PLACE;
    return id;
}

static void say(UNUSED front_end *self, UNUSED say_kind kind, const char *text)
{
    plain_say("%s", text);
}

static void ask(front_end *self, const question *q)
{
    plain *talk = (plain *)self;
    if (q->kind == ASK_IF_MEANT) {
        q->then(&(action_call){talk->app, ACTION_NONE, q->fallback ? q->fallback : ""});
    } else if (q->kind == ASK_YES_OR_NO) {
        talk->on_yes = q->then;
        talk->on_no = q->in_words;
        buffer_clear(&talk->subject);
        buffer_add_text(&talk->subject, q->fallback ? q->fallback : "");
        buffer text = {0};
        buffer_add_text(&text, q->text);
        wording_add(&text, "%s", _("Type yes or no."));
        plain_print("", &text);
    } else if (q->in_words) {
        plain_say("%s", q->in_words);
    }
}

static void list(UNUSED front_end *self, listing *l)
{
    for (int i = 0; i < l->count && (l->is_menu || i < MOST_ROWS); i++) {
        const listing_row *row = listing_get(l, i);
        if (l->is_menu)
            plain_say("  %s%s%s: %s%s%s", action_get(row->action)->name, *row->argument ? " " : "",
                      row->argument, row->label, *row->note ? " - " : "", row->note);
        else
            plain_say("%2d  %s%s%s", i + 1, row->label, *row->note ? "  " : "", row->note);
    }
    const char *end = l->count == 0 && l->if_empty ? l->if_empty : l->in_words;
    plain_say("%s", end ? end : "");
    listing_free(l);
}

/* Indented, so that no line reads as a stone or a result. */
static void page(UNUSED front_end *self, const char *title, const char *text)
{
    buffer lines = {0};
    buffer_printf(&lines, "%s\n%s", title, text);
    plain_print("  ", &lines);
}

void plain_attach(plain *talk, app *a)
{
#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    [ACTION_##id] = plain_##handler,
#define PLAIN SHOW
#define DO(...)
#define SCREEN(...)
    static action_handler *const handlers[ACTION_COUNT] = {
#include "app/actions.def"
    };
    *talk = (plain){{handlers, say, ask, list, page, .restate = plain_restate}, .app = a};
    a->front = &talk->front;
}

void plain_obey(plain *talk, const char *line)
{
    const char *rest;
    const action_id id = plain_parse(line, &rest);
    size_t length = strlen(rest);
    while (length > 0 && strchr(BLANKS, rest[length - 1]))
        length--;
    if (id == ACTION_NONE && length == 0) {
        if (app_on_enter(talk->app) != ACTION_PLACE)
            app_run(talk->app, app_on_enter(talk->app), "");
        return;
    }
    action_handler *on_yes = talk->on_yes;
    talk->on_yes = NULL;
    if (on_yes) {
        if (id == ACTION_ACCEPT)
            on_yes(&(action_call){talk->app, ACTION_NONE, buffer_text(&talk->subject)});
        else if (talk->on_no)
            plain_say("%s", talk->on_no);
        if (id == ACTION_ACCEPT || id == ACTION_DECLINE)
            return;
    }
    buffer argument = {0};
    buffer_add(&argument, rest, length);
    if (id == ACTION_NONE) {
        char echo[ECHO_SIZE];
        state_copy_text(echo, sizeof echo, buffer_text(&argument));
        plain_say(_("\"%s\" is neither a point nor a word of the game. Type help for the list."),
                  echo);
    } else if (length > 0 && !action_get(id)->argument) {
        plain_say(_("Type %s on a line by itself."), action_get(id)->name);
    } else {
        app_run(talk->app, id, buffer_text(&argument));
    }
    buffer_free(&argument);
}
