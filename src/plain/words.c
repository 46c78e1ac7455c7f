/* From a typed line to an action, and the mid-end's questions and lists as lines. */
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "plain/inside.h"
#include "plain/plain.h"
#include "text/wording.h"

enum { WORD_SIZE = 16, ECHO_SIZE = 40, MOST_ROWS = 20, HELP_COLUMN = 22, ANALYSIS_MS = 2000 };

static const char BLANKS[] = " \t", WIDE_BLANK[] = "　", INDENT[] = "  ";

/* The bytes of the blanks that start the text. An input method's blank is one too. */
static size_t count_blanks(const char *text)
{
    const char *at = text + strspn(text, BLANKS);
    while (strncmp(at, WIDE_BLANK, strlen(WIDE_BLANK)) == 0)
        at += strlen(WIDE_BLANK) + strspn(at + strlen(WIDE_BLANK), BLANKS);
    return (size_t)(at - text);
}

/* Gives the first word in its narrow form, or "" if it is too long, and returns its bytes. */
static size_t read_word(const char *line, char word[WORD_SIZE])
{
    size_t length = 0;
    while (line[length] && !count_blanks(line + length))
        length++;
    buffer typed = {0}, narrow = {0};
    buffer_add(&typed, line, length);
    key_add_narrowed(&narrow, buffer_text(&typed));
    snprintf(word, WORD_SIZE, "%s", narrow.length < WORD_SIZE ? buffer_text(&narrow) : "");
    buffer_free(&typed);
    buffer_free(&narrow);
    return length;
}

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
    line += count_blanks(line);
    char word[WORD_SIZE];
    const size_t length = read_word(line, word);
    action_id id = action_named(word);
    if (!(action_get(id)->place & IN_PLAIN))
        id = ACTION_NONE;
    const int synonym = WORDS_FIND(word, synonyms);
    if (synonym >= 0)
        id = synonyms[synonym].id;
    gmk_point at;
    if (argument)
        *argument = id == ACTION_NONE ? line : line + length + count_blanks(line + length);
    if (id == ACTION_NONE && gmk_point_parse(word, GMK_MAX_SIZE, &at) != GMK_ERR_FORMAT)
        id = ACTION_PLACE;
    return id;
}

static void say(app *a, say_kind kind, const char *text)
{
    plain *talk = a->view;
    talk->has_spoken = true;
    if (talk->reader.has_bar)
        progress_clear(&talk->reader.bar);
    if (kind != SAY_WARNING) {
        plain_print("", text);
        return;
    }
    buffer safe = {0};
    text_add_safe(&safe, text, TEXT_KEEP_LINES);
    fflush(stdout);
    fprintf(stderr, "gomoku: %s\n", buffer_text(&safe));
    buffer_free(&safe);
}

static void ask(app *a, const question *q)
{
    plain *talk = a->view;
    if (q->kind == ASK_IF_MEANT || (q->kind == ASK_IF_WORTH_IT && !talk->has_person)) {
        q->then(&(action_call){talk->app, ACTION_NONE, q->fallback ? q->fallback : ""});
    } else if (q->kind == ASK_YES_OR_NO || q->kind == ASK_IF_WORTH_IT) {
        talk->on_yes = q->then;
        talk->asker = a->top->serial;
        buffer_clear(&talk->on_no);
        buffer_add_text(&talk->on_no, q->in_words ? q->in_words : "");
        buffer_clear(&talk->subject);
        buffer_add_text(&talk->subject, q->fallback ? q->fallback : "");
        buffer text = {0};
        buffer_add_text(&text, q->text);
        wording_add(&text, "%s", _("Type yes or no."));
        plain_print("", buffer_text(&text));
        buffer_free(&text);
    } else if (q->in_words) {
        plain_say("%s", q->in_words);
    }
}

static void list(UNUSED app *a, listing *l)
{
    if (l->read_as.length) {
        plain_print(INDENT, l->title);
        plain_print(INDENT, l->read_as.data);
    }
    for (int i = 0;
         !l->read_as.length && i < l->rows.count && (l->is_menu || l->is_numbered || i < MOST_ROWS);
         i++) {
        const listing_row *row = &l->rows.items[i];
        const char *star = row->is_done ? " *" : "";
        if (row->group && *row->group)
            plain_say(_("%s: %s"), row->group, "");
        if (l->is_menu)
            plain_say("  %s%s%s: %s%s%s%s", action_get(row->action)->name,
                      *row->argument ? " " : "", row->argument, row->label, star,
                      *row->note ? " - " : "", row->note);
        else
            plain_say("%2d  %s%s%s%s", i + 1, row->label, star, *row->note ? "  " : "", row->note);
    }
    const char *end = l->rows.count == 0 && l->if_empty ? l->if_empty : l->in_words;
    plain_say("%s", end ? end : "");
    listing_free(l);
}

static void show(UNUSED app *a, document *d)
{
    plain_print(INDENT, buffer_text(&d->title));
    for (int i = 0; i < d->count; i++) {
        for (int k = 0; k < d->pages[i].sections.count; k++)
            plain_print_section(d->pages[i].sections.items[k]);
    }
    document_free(d);
}

static void form(app *a, const form_request *request)
{
    request->in_words(&(action_call){a, ACTION_NONE, request->argument ? request->argument : ""});
}

static void copy(UNUSED app *a, const char *label, const char *text)
{
    plain_print(label, text);
}

static const char *name_action(UNUSED const app *a, action_id id, UNUSED char text[KEY_NAME_SIZE])
{
    return id == ACTION_ACCEPT ? "yes" : id == ACTION_DECLINE ? "no" : action_get(id)->name;
}

static void add_prompt(buffer *out, const char *word)
{
    buffer_printf(out, _("Type %s"), word);
}

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    [ACTION_##id] = plain_##handler,
#define PLAIN SHOW
#define DO(...)
#define KEYED(...)
#define SCREEN(...)
static action_handler *const handlers[ACTION_COUNT] = {
#include "app/actions.def"
};

const front_end plain_front_end = {.place = IN_PLAIN,
                                   .handlers = handlers,
                                   .name_action = name_action,
                                   .add_prompt = add_prompt,
                                   .analysis_ms = ANALYSIS_MS,
                                   .list_rows = MOST_ROWS,
                                   .say = say,
                                   .ask = ask,
                                   .list = list,
                                   .show = show,
                                   .form = form,
                                   .copy = copy};

void plain_obey(plain *talk, const char *line)
{
    const char *rest;
    const action_id id = plain_parse(line, &rest);
    size_t length = strlen(rest);
    while (length > 0 && strchr(BLANKS, rest[length - 1]))
        length--;
    if (id == ACTION_NONE && length == 0) {
        if (app_can_by_word(talk->app, ACTION_CONTINUE))
            app_run_word(talk->app, ACTION_CONTINUE, "");
        return;
    }
    action_handler *on_yes = talk->asker == talk->app->top->serial ? talk->on_yes : NULL;
    talk->on_yes = NULL;
    if (on_yes) {
        if (id == ACTION_ACCEPT)
            on_yes(&(action_call){talk->app, ACTION_NONE, buffer_text(&talk->subject)});
        else
            plain_print("", buffer_text(&talk->on_no));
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
        app_run_word(talk->app, id, buffer_text(&argument));
    }
    buffer_free(&argument);
}

static void show_word(const action *each)
{
    const int width = printf("  %s %s", each->name, each->argument ? each->argument : "");
    printf("%*s%s\n", max_int(1, HELP_COLUMN + 2 - width), "", _(each->help));
}

bool plain_help(const action_call *call)
{
    const play *p = app_board(call->app);
    const opening_rule opening = play_get_state(p).opening;
    plain_say("%s", _("Take turns to place stones. Type a point as its column letter and row "
                      "number, such as h8; a1 is the bottom left."));
    plain_say("%s", wording_rule_help(gmk_game_rule(play_game(p))));
    if (opening != OPENING_FREE)
        plain_say("%s", wording_opening_help(opening));
    static const action_id first[] = {ACTION_BOARD, ACTION_STONES, ACTION_LINE,
                                      ACTION_UNDO,  ACTION_HINT,   ACTION_NEW,
                                      ACTION_MENU,  ACTION_RETURN, ACTION_QUIT};
    if (!*call->argument) {
        for (int i = 0; i < COUNT_OF(first); i++)
            show_word(action_get(first[i]));
        plain_say("%s", _("Type help all for every word."));
        return true;
    }
    for (action_group group = 0; group < GROUP_COUNT; group++) {
        printf("%s\n", action_group_title(group));
        for (action_id id = ACTION_NONE; id < ACTION_COUNT; id++) {
            if ((action_get(id)->place & IN_PLAIN) && action_get(id)->group == group)
                show_word(action_get(id));
        }
    }
    return true;
}
