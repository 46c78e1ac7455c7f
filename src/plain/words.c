/* What plain mode's words do. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/advice.h"
#include "base/i18n.h"
#include "base/text.h"
#include "plain/inside.h"
#include "play/browse.h"

enum { WORD_SIZE = 16, ECHO_SIZE = 40 };

static const char BLANKS[] = " \t";

action_id plain_parse(const char *line, const char **argument)
{
    static const struct {
        const char *word;
        action_id id;
    } synonyms[] = {{"yes", ACTION_ACCEPT}, {"y", ACTION_ACCEPT},  {"no", ACTION_DECLINE},
                    {"n", ACTION_DECLINE},  {"chat", ACTION_CHAT}, {"exit", ACTION_QUIT},
                    {"q", ACTION_QUIT},     {"?", ACTION_HELP},    {"u", ACTION_UNDO},
                    {"r", ACTION_REDO}};
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0)
        line += 3;
    line += strspn(line, BLANKS);
    const size_t length = strcspn(line, BLANKS);
    char word[WORD_SIZE] = {0};
    memcpy(word, line, length < WORD_SIZE ? length : 0);
    action_id id = action_named(word);
    if (!(action_get(id)->place & IN_PLAIN))
        id = ACTION_NONE;
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcasecmp(word, synonyms[i].word) == 0)
            id = synonyms[i].id;
    }
    gmk_point at;
    if (id == ACTION_NONE && gmk_point_parse(word, GMK_MAX_SIZE, &at) != GMK_ERR_FORMAT)
        id = ACTION_PLACE;
    if (argument)
        *argument = id == ACTION_NONE || id == ACTION_PLACE
                        ? line
                        : line + length + strspn(line + length, BLANKS);
    return id;
}

static void place(const plain *talk, const char *text)
{
    play *p = talk->app->play;
    gmk_point at = POINT_PASS;
    const gmk_status status = gmk_point_parse(text, gmk_game_size(play_game(p)), &at);
    if (status == GMK_ERR_FORMAT)
        plain_say("%s", _("Type one point on a line."));
    else if (status != GMK_OK)
        plain_say(_("%s is off the board, which runs from a1 to %s."), text,
                  POINT_NAME(((gmk_point){gmk_game_size(play_game(p)) - 1,
                                          gmk_game_size(play_game(p)) - 1})));
    else
        plain_refuse(talk, play_move(p, at), at);
}

static bool read_number(action_id id, const char *text, int low, int *number)
{
    int64_t value;
    if (text_to_int(text, low, INT_MAX, &value)) {
        *number = (int)value;
        return true;
    }
    plain_say(_("Type a number after %s."), action_get(id)->name);
    return false;
}

static void step(const plain *talk, action_id id, const char *argument)
{
    play *p = talk->app->play;
    int number = 1;
    if ((*argument || id == ACTION_GO_TO) &&
        !read_number(id, argument, id != ACTION_GO_TO, &number))
        return;
    const refusal why = id == ACTION_GO_TO ? play_go_to_move(p, number)
                                           : play_step(p, id == ACTION_BACK ? -number : number);
    plain_refuse(talk, why, POINT_PASS);
    if (why == PLAY_DONE)
        plain_show_node(talk);
}

static void comment(const plain *talk, const char *text, buffer *message)
{
    play *p = talk->app->play;
    const bool removes = strcmp(text, "-") == 0;
    text_add_safe(message, removes ? "" : text, TEXT_ONE_LINE);
    if (*text)
        plain_refuse(talk, play_set_comment(p, buffer_text(message)), POINT_PASS);
    buffer_clear(message);
    const char *now = node_comment(game_current(play_game(p)));
    text_add_safe(message, now ? now : "", TEXT_KEEP_LINES);
    plain_print(_("Comment: "), message);
    if (!now)
        plain_say("%s", _("There is no comment here."));
}

static void pick_game(const plain *talk, const char *argument, buffer *message)
{
    app *a = talk->app;
    int number;
    if (!a->path || a->game_count < 2)
        plain_say("%s", _("No file with several games is open."));
    else if (read_number(ACTION_PICK_GAME, argument, 1, &number))
        app_open(a, a->path, number, message);
}

/* The actions that both front ends do alike. Stepping has no events, so it is described here. */
static void act(const plain *talk, action_id id, buffer *message)
{
    app *a = talk->app;
    const bool steps = (action_get(id)->group == GROUP_VIEW) ||
                       ((id == ACTION_UNDO || id == ACTION_REDO) &&
                        (play_is_browsing(a->play) || play_get_mode(a->play) == PLAY_VIEWING));
    app_do(a, id, message);
    if (message->length > 0)
        return;
    if (id == ACTION_PLAY_ON)
        plain_show_start(talk);
    if (id == ACTION_PLAY_ON || id == ACTION_PAUSE)
        wording_status(message, a);
    else if (steps)
        plain_show_node(talk);
}

/* The coach's words are set off from stones and results: "Black wins by continuous fours" is
 * neither. */
static void ask_coach(app *a, action_id id, const char *argument, buffer *text)
{
    static const struct {
        void (*advise)(app *, buffer *);
        const char *prefix;
    } answers[ACTION_COUNT] = {[ACTION_HINT] = {advice_hint, N_("Hint: ")},
                               [ACTION_THREATS] = {advice_threats, NULL},
                               [ACTION_ANALYSIS] = {advice_analysis, NULL},
                               [ACTION_SOLVE] = {advice_solve, NULL},
                               [ACTION_REVIEW] = {advice_review, NULL}};
    int number = 0;
    if (*argument && !read_number(id, argument, 1, &number))
        return;
    plain_catch_signals(false); /* the answer may take seconds, and the game is saved */
    if (id == ACTION_RETRY)
        advice_retry(a, number, text);
    else
        answers[id].advise(a, text);
    plain_catch_signals(true);
    plain_print(answers[id].prefix ? _(answers[id].prefix) : "  ", text);
}

static void obey(plain *talk, action_id id, const char *argument, buffer *message)
{
    switch (id) {
    case ACTION_PLACE:
        place(talk, argument);
        break;
    case ACTION_BOARD:
        plain_show_board(talk);
        break;
    case ACTION_MOVES:
        plain_show_moves(talk);
        break;
    case ACTION_CHAT:
        plain_refuse(talk, play_chat(talk->app->play, argument), POINT_PASS);
        break;
    case ACTION_NEW:
        plain_new(talk, argument);
        break;
    case ACTION_SAVE:
        plain_save(talk, argument);
        break;
    case ACTION_OPEN:
        plain_open(talk, argument);
        break;
    case ACTION_PICK_GAME:
        pick_game(talk, argument, message);
        break;
    case ACTION_BACK:
    case ACTION_FORWARD:
    case ACTION_GO_TO:
        step(talk, id, argument);
        break;
    case ACTION_COMMENT:
        comment(talk, argument, message);
        break;
    case ACTION_SETUP:
        plain_setup(talk, argument);
        break;
    case ACTION_HELP:
        plain_show_help(talk);
        break;
    case ACTION_QUIT:
        talk->done = true;
        break;
    default:
        if (action_get(id)->group == GROUP_COACH)
            ask_coach(talk->app, id, argument, message);
        else
            act(talk, id, message);
    }
}

void plain_obey(plain *talk, const char *line)
{
    const char *rest;
    const action_id id = plain_parse(line, &rest);
    size_t length = strlen(rest);
    while (length > 0 && strchr(BLANKS, rest[length - 1]))
        length--;
    if (id == ACTION_NONE && length == 0)
        return;
    if (talk->to_overwrite.length > 0) {
        plain_overwrite(talk, id == ACTION_ACCEPT);
        if (id == ACTION_ACCEPT || id == ACTION_DECLINE)
            return;
    }
    buffer argument = {0}, message = {0};
    buffer_add(&argument, rest, length);
    if (id == ACTION_NONE) {
        char echo[ECHO_SIZE];
        state_copy_text(echo, sizeof echo, buffer_text(&argument));
        plain_say(_("\"%s\" is neither a point nor a word of the game. Type help for the list."),
                  echo);
    } else if (length > 0 && id != ACTION_PLACE && !action_get(id)->argument) {
        plain_say(_("Type %s on a line by itself."), action_get(id)->name);
    } else {
        obey(talk, id, buffer_text(&argument), &message);
    }
    plain_print("", &message);
    buffer_free(&argument);
    buffer_free(&message);
}
