/* What plain mode prints of the game. */
#include <stdio.h>
#include <string.h>

#include "app/learn/progress.h"
#include "base/i18n.h"
#include "base/text.h"
#include "plain/inside.h"
#include "plain/study.h"
#include "record/record.h"

enum { HELP_COLUMN = 22, MOVES_AT_START = 500 };

void plain_print(const char *prefix, buffer *text)
{
    buffer safe = {0};
    text_add_safe(&safe, buffer_text(text), TEXT_KEEP_LINES);
    for (const char *line = buffer_text(&safe); *line;) {
        const size_t length = strcspn(line, "\n");
        printf("%s%.*s\n", length > 0 ? prefix : "", (int)length, line);
        line += length + (line[length] != '\0');
    }
    buffer_free(&safe);
    buffer_free(text);
}

void plain_say(const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    plain_print("", &text);
}

bool plain_moves(const action_call *call)
{
    buffer path = {0}, text = {0};
    for (const node *n = game_current(play_game(call->app->play)); n; n = n->parent) {
        const gmk_point at = node_point(n);
        if (node_has_move(n))
            buffer_add(&path, &at, sizeof at);
    }
    for (size_t end = path.length; end > 0; end -= sizeof(gmk_point)) {
        gmk_point at;
        memcpy(&at, path.data + end - sizeof at, sizeof at);
        wording_add(&text, "%s", POINT_NAME(at));
    }
    if (text.length == 0)
        plain_say("%s", _("No move has been played."));
    plain_print(_("Moves: "), &text);
    buffer_free(&path);
    return true;
}

bool plain_board(const action_call *call)
{
    const gmk_game *game = play_game(call->app->play);
    const board *b = game_board(game);
    buffer text = {0};
    record_add_diagram(&text, b, node_point(game_current(game)));
    plain_print("", &text);
    const bool hidden =
        play_get_state(call->app->play).strict && play_result(call->app->play) == GMK_OPEN;
    const bool black_moves =
        !hidden && gmk_game_result(game) == GMK_OPEN && gmk_game_to_move(game) == GMK_BLACK;
    for (int i = 0; black_moves && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_foul(b, at) != GMK_NO_FOUL)
            wording_add(&text, "%s", POINT_NAME(at));
    }
    plain_print(_("Forbidden for Black: "), &text);
    return true;
}

static void show_comment(const node *n)
{
    buffer text = {0};
    buffer_add_text(&text, node_comment(n) ? node_comment(n) : "");
    plain_print(_("Comment: "), &text);
}

static void show_start(const action_call *call)
{
    const app *a = call->app;
    const gmk_game *game = play_game(a->play);
    const play_state state = play_get_state(a->play);
    const node *shown = game_current(game);
    buffer text = {0}, names[2] = {{0}, {0}};
    if (a->path && a->game_count > 1)
        plain_say(_("Game %d of %d in the file; type game N for another."), a->game_number,
                  a->game_count);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        wording_seat(&names[color], &state, state_seat_of(&state, color));
    const bool by_color = strcmp(buffer_text(&names[GMK_BLACK]), wording_color(GMK_BLACK)) == 0;
    plain_say(state_colors_chosen(&state) && !by_color
                  ? _("%s on %dx%d: %s (Black) against %s (White).")
              : by_color ? _("%s on %dx%d: %s against %s.")
                         : _("%s on %dx%d: %s (opening) against %s."),
              wording_rule(gmk_game_rule(game)), gmk_game_size(game), gmk_game_size(game),
              buffer_text(&names[GMK_BLACK]), buffer_text(&names[GMK_WHITE]));
    if (state.opening != OPENING_FREE && shown->number == 0)
        plain_say("%s", wording_opening_help(state.opening));
    if (shown->number > 0 && shown->number <= MOVES_AT_START)
        plain_moves(call);
    if (game_board(game)->stones > shown->number)
        plain_board(call);
    show_comment(shown);
    if (play_get_mode(a->play) != PLAY_LIVE)
        status_line(&text, a);
    plain_print("", &text);
    buffer_free(&names[GMK_BLACK]);
    buffer_free(&names[GMK_WHITE]);
}

static void show_node(const app *a)
{
    const node *n = game_current(play_game(a->play));
    buffer text = {0};
    if (node_has_move(n))
        plain_say(_("At move %d: %s %s."), n->number, wording_color((gmk_color)n->color),
                  POINT_NAME(node_point(n)));
    show_comment(n);
    for (const node *child = n->first_child; child && node_forks(n); child = child->next_sibling)
        wording_add(&text, "%s", node_has_move(child) ? POINT_NAME(node_point(child)) : "-");
    plain_print(_("Variations: "), &text);
    plain_show_labels(a);
}

void plain_restate(front_end *self, restatement what)
{
    app *a = ((plain *)self)->app;
    const node *shown = game_current(play_game(a->play));
    buffer text = {0};
    if (what == RESTATE_GAME)
        show_start(&(action_call){.app = a});
    if (what == RESTATE_NODE)
        show_node(a);
    if (what == RESTATE_COMMENT && !node_comment(shown))
        plain_say("%s", _("There is no comment here."));
    if (what == RESTATE_COMMENT)
        show_comment(shown);
    if (what == RESTATE_NODE || what == RESTATE_STATUS)
        status_line(&text, a);
    plain_print("", &text);
}

bool plain_stats(const action_call *call)
{
    buffer text = {0};
    return app_report(call->app, progress_report(&text), &text);
}

static void show_word(const action *each)
{
    const int width = printf("  %s %s", each->name, each->argument ? each->argument : "");
    printf("%*s%s\n", max_int(1, HELP_COLUMN + 2 - width), "", _(each->help));
}

bool plain_help(const action_call *call)
{
    const play *p = call->app->play;
    const opening_rule opening = play_get_state(p).opening;
    plain_say("%s", _("Take turns to place stones. Type a point as its column letter and row "
                      "number, such as h8; a1 is the bottom left."));
    plain_say("%s", wording_rule_help(gmk_game_rule(play_game(p))));
    if (opening != OPENING_FREE)
        plain_say("%s", wording_opening_help(opening));
    static const action_id first[] = {ACTION_BOARD, ACTION_STONES, ACTION_LINE, ACTION_UNDO,
                                      ACTION_HINT,  ACTION_NEW,    ACTION_MENU, ACTION_QUIT};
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
