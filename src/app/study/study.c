#include "app/study/study.h"

#include "app/game/board_page.h"
#include "app/game/game.h"
#include "app/game/narration.h"
#include "app/game/status.h"
#include "base/i18n.h"

static bool has_fifth_moves(const app *a, buffer *why_not)
{
    return can_advise(a, why_not) &&
           action_needs(gmk_game_rule(play_game(app_board(a))) == GMK_RENJU, why_not,
                        _("Fifth moves are offered only in renju."));
}

static const binding bindings[] = {
    {.id = ACTION_LEFT, game_step_or_steer},
    {.id = ACTION_RIGHT, game_step_or_steer},
    {.id = ACTION_PLACE},
    {.id = ACTION_TYPE, .is_rare = true},
    {.id = ACTION_BACK,
     .help = N_("Step back; so does Left, while there is no cursor"),
     .group = N_("Moves")},
    {.id = ACTION_FORWARD, .help = N_("Step on; so does Right, while there is no cursor")},
    {.id = ACTION_FIRST, .is_rare = true},
    {.id = ACTION_LAST, .help = N_("Go to the end"), .is_rare = true},
    {.id = ACTION_GO_TO, .is_rare = true},
    {.id = ACTION_PREVIOUS_VARIATION, .is_rare = true},
    {.id = ACTION_NEXT_VARIATION, .is_rare = true},
    {.id = ACTION_NUMBERS, .is_rare = true},
    {.id = ACTION_PLAY_ON},

    {.id = ACTION_ANALYSIS, .group = N_("Ask")},
    {.id = ACTION_FATES, .is_rare = true},
    {.id = ACTION_FIFTHS, .available = has_fifth_moves, .by_key_only = true, .is_rare = true},
    {.id = ACTION_BALANCE, .is_rare = true},
    {.id = ACTION_WRITE_ANALYSIS, .is_rare = true},
    {.id = ACTION_MORE_LINES, .is_rare = true},
    {.id = ACTION_FEWER_LINES, .is_rare = true},
    {.id = ACTION_EXCLUDE, .is_rare = true},
    {.id = ACTION_ANALYST, .is_rare = true},
    {.id = ACTION_SOLVE},
    {.id = ACTION_WHY},
    {.id = ACTION_HINT, .is_rare = true},
    {.id = ACTION_THREATS, .is_rare = true},
    {.id = ACTION_HEAT_MAP, .is_rare = true},
    {.id = ACTION_REVIEW},
    {.id = ACTION_LIBRARY},

    {.id = ACTION_UNDO,
     study_undo_or_step,
     .help = N_("Take back the last edit, or step back"),
     .group = N_("Edit")},
    {.id = ACTION_REDO,
     study_undo_or_step,
     .help = N_("Make that edit again, or step forward"),
     .is_rare = true},
    {.id = ACTION_UNDO_EDIT, .is_rare = true},
    {.id = ACTION_REDO_EDIT, .is_rare = true},
    {.id = ACTION_PASS, .is_rare = true},
    {.id = ACTION_COMMENT},
    {.id = ACTION_LABEL, .is_rare = true},
    {.id = ACTION_DELETE, .is_rare = true},
    {.id = ACTION_PROMOTE, .is_rare = true},
    {.id = ACTION_ROTATE, .is_rare = true},
    {.id = ACTION_FLIP, .is_rare = true},
    {.id = ACTION_SETUP, .is_rare = true},

    {.id = ACTION_SAVE, .group = N_("Files")},
    {.id = ACTION_OPEN, .is_rare = true},
    {.id = ACTION_MERGE, .is_rare = true},
    {.id = ACTION_COPY, .is_rare = true},
    {.id = ACTION_LINK, .is_rare = true},
    {.id = ACTION_PICK_GAME, .is_rare = true},
    {.id = ACTION_CHARSET, .is_rare = true},
    {0}};

static void describe(const activity *self, page *out)
{
    const bool is_over = play_get_mode(self->play) == PLAY_OVER;
    board_page_add_to_title(out, "%s", _("Study board"));
    board_page_title(self, out);
    board_page_title_file(self, out);
    board_page_marks(self, out);
    board_page_players(self, out);
    board_page_record(self, out);
    status_line(&out->status, self);
    out->status_look = is_over ? LOOK_ACCENT : LOOK_TEXT;
    out->status_is_narrated = is_over;
    out->names_cursor = !self->cursor_hidden;
    PAGE_OFFER(out, ACTION_PICK_GAME, ACTION_BACK, ACTION_FORWARD);
    if (node_forks(game_current(play_game(self->play))->parent))
        page_offer(out, ACTION_NEXT_VARIATION, NULL);
    PAGE_OFFER(out, ACTION_ANALYSIS, ACTION_REVIEW, ACTION_LIBRARY, ACTION_SOLVE, ACTION_COMMENT,
               ACTION_SAVE);
}

static void hear(activity *self, const play_event *event)
{
    if (event->kind == EVENT_STARTED && !self->is_copy)
        self->cursor = board_centre(game_board(play_game(self->play)));
    narration_hear(self, event);
}

static const activity_type type = {.name = N_("Study board"),
                                   .bindings = bindings,
                                   .is_saved = true,
                                   .describe = describe,
                                   .hear = hear,
                                   .resume = narration_tell_game};

activity *study_open(app *a)
{
    activity *self = activity_open(a, &type, sizeof *self);
    self->cursor_hidden = true;
    return self;
}

play *study_enter(app *a)
{
    if (activity_on_top(a, &type))
        return app_board(a);
    const activity *below = a->top;
    gmk_game *copy = game_copy(play_record(below->play));
    activity *self = study_open(a);
    self->is_copy = true;
    self->origin = below->origin;
    app_say(a, SAY_NARRATION, _("This is the study board, with a copy of the game. %s to go back."),
            APP_PROMPT(a, ACTION_RETURN));
    activity_show_game(self, copy);
    return self->play;
}

/* A remote game gives its players no board to try moves on, but its watchers and its end do. */
bool can_study(const app *a, buffer *why_not)
{
    return can_advise(a, why_not);
}

bool do_study(const action_call *call)
{
    app *a = call->app;
    study_enter(a);
    if (a->top->is_copy && a->top->below == a->game)
        a->game->type->note_help(a->game);
    return true;
}
