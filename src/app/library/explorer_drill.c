/* The repertoire drill on the explorer's board: taking the user's tries, and what is shown. */
#include <string.h>

#include "app/library/explorer_inside.h"
#include "base/i18n.h"
#include "base/text.h"
#include "text/wording.h"

enum { NAMED_ANSWERS = 4 };

static bool is_on_board(const explorer *e)
{
    const gmk_game *shown = play_game(e->app->play), *line = drill_game(e->drill);
    return memcmp(game_board(shown), game_board(line), sizeof(board)) == 0 &&
           gmk_game_to_move(shown) == gmk_game_to_move(line);
}

static void show_line(explorer *e)
{
    explorer_show(e, excursion_copy_line(drill_game(e->drill), false));
}

static void add_answers(const drill *d, buffer *out)
{
    const library_answer *answer = drill_answer(d);
    buffer points = {0};
    for (int i = 0, named = 0; i < answer->count && named <= NAMED_ANSWERS; i++) {
        if (drill_accepts(d, &answer->moves[i]))
            wording_add(&points, "%s",
                        named++ < NAMED_ANSWERS ? POINT_NAME(answer->moves[i].at) : "...");
    }
    wording_add(out, _("The book plays %s."), buffer_text(&points));
    buffer_free(&points);
}

void drill_add_status(const explorer *e, buffer *out)
{
    const drill_standing now = drill_standing_of(e->drill);
    buffer_add_text(out, buffer_text(&e->verdict));
    if (now.line_over)
        wording_add(out,
                    e->app->plain ? _("The line ends here. Type %s for the next.")
                                  : _("The line ends here. %s: the next line."),
                    APP_KEY(e->app, e->app->plain ? ACTION_NEXT_VARIATION : ACTION_PLACE));
    else if (now.missed)
        add_answers(e->drill, out);
    else
        wording_add(out, _("What does %s play here?"), wording_color(e->drilled.side));
}

static void add_standing(const drill *d, const char *between, buffer *out)
{
    const drill_standing now = drill_standing_of(d);
    buffer_printf(out, _("Line %d: %d right so far, %d missed."), now.lines, now.right, now.wrong);
    if (now.to_repeat) {
        buffer_add_text(out, between);
        wording_add(
            out, P_("%d position will come back.", "%d positions will come back.", now.to_repeat),
            now.to_repeat);
    }
    if (now.unsaved)
        wording_add(out, "%s", _("What you missed cannot be saved for another day."));
}

/* A comment on the position might give the answer away, so until then it is the last answer's. */
static const char *shown_comment(const explorer *e)
{
    const buffer *here = &drill_answer(e->drill)->comment;
    return buffer_text(drill_standing_of(e->drill).missed && !e->remark.length ? here : &e->remark);
}

void drill_describe(const explorer *e, buffer *title, buffer *text)
{
    buffer_printf(title, _("Drill as %s: %s"), wording_color(e->drilled.side),
                  buffer_text(&e->drilled.title));
    add_standing(e->drill, "\n", text);
    if (*shown_comment(e))
        buffer_add_text(text, "\n\n");
    text_add_safe(text, shown_comment(e), TEXT_KEEP_LINES);
}

/* The screen shows all this by itself. It follows the board's own events. */
static void speak(explorer *e)
{
    play *p = e->app->play;
    if (!e->app->plain)
        return;
    buffer text = {0};
    if (*shown_comment(e))
        buffer_printf(&text, "%s%s", _("Comment: "), shown_comment(e));
    if (text.length)
        play_say(p, EVENT_NOTICE, "%s", text.data);
    buffer_clear(&text);
    drill_add_status(e, &text);
    play_say(p, EVENT_NOTICE, "%s", buffer_text(&text));
    buffer_clear(&text);
    add_standing(e->drill, "", &text);
    if (drill_standing_of(e->drill).line_over)
        play_say(p, EVENT_NOTICE, "%s", buffer_text(&text));
    buffer_free(&text);
}

void drill_mark(const explorer *e, board_marks *marks)
{
    const library_answer *answer = drill_answer(e->drill);
    for (int i = 0; drill_standing_of(e->drill).missed && is_on_board(e) && i < answer->count;
         i++) {
        if (drill_accepts(e->drill, &answer->moves[i]))
            marks_put(marks, answer->moves[i].at, MARK_HIGHLIGHT, "+");
    }
}

void drill_list_controls(const explorer *e, controls *keys, controls *buttons)
{
    const app *a = e->app;
    if (!drill_standing_of(e->drill).line_over)
        controls_add(keys, a, ACTION_HINT, _("Show me"));
    controls_add(keys, a, ACTION_NEXT_VARIATION, _("Next line"));
    controls_add(keys, a, ACTION_LIBRARY, _("Explore"));
    controls_add(keys, a, ACTION_LIBRARY_LEAVE, NULL);
    *buttons = *keys;
}

void drill_begin_line(explorer *e)
{
    buffer_clear(&e->verdict);
    buffer_clear(&e->remark);
    if (drill_standing_of(e->drill).repeating)
        buffer_add_text(&e->verdict, _("You missed this one before."));
    show_line(e);
}

/* Plays on the board the one or two moves that the drill has just made. */
static void catch_up(explorer *e, gmk_point tried)
{
    play *p = e->app->play;
    const node *last = game_current(drill_game(e->drill));
    if (play_move(p, tried) == PLAY_DONE && last->color != e->drilled.side)
        play_move(p, node_point(last));
    if (!is_on_board(e))
        show_line(e);
}

static void try_point(explorer *e, gmk_point at)
{
    const library_move *move = answer_find(drill_answer(e->drill), at);
    buffer_clear(&e->remark);
    if (move && move->comment)
        buffer_printf(&e->remark, "%s: %s", POINT_NAME(at), move->comment);
    const gmk_status status = drill_try(e->drill, at);
    if (status == GMK_ERR_OCCUPIED || status == GMK_ERR_MEMORY) {
        app_check(e->app, status == GMK_ERR_MEMORY ? REFUSED_MEMORY : REFUSED_OCCUPIED, at);
        return;
    }
    buffer_clear(&e->verdict);
    buffer_printf(&e->verdict, status == GMK_OK ? _("%s is right.") : _("Not %s."), POINT_NAME(at));
    if (status == GMK_OK)
        catch_up(e, at);
    speak(e);
}

bool drill_intercept(explorer *e, const action_call *call)
{
    app *a = e->app;
    const bool tries = call->id == ACTION_PLACE || call->id == ACTION_PASS;
    const bool line_over = drill_standing_of(e->drill).line_over;
    gmk_point at = POINT_PASS;
    if (call->id == ACTION_NEXT_VARIATION || (tries && line_over && !a->plain)) {
        app_check(a, drill_next_line(e->drill) == GMK_OK ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS);
        drill_begin_line(e);
    } else if (!tries && call->id != ACTION_HINT) {
        return false;
    } else if (!is_on_board(e)) { /* the user has stepped back, or set something up */
        show_line(e);
    } else if (!tries || line_over) {
        buffer_clear(&e->verdict);
        drill_give_up(e->drill);
        speak(e);
    } else if (call->id == ACTION_PASS ||
               app_read_point(a, call->argument, gmk_game_size(play_game(a->play)), &at)) {
        try_point(e, at);
    }
    return true;
}
