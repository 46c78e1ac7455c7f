/* The activity of setting up a position, stone by stone or in words. */
#include <strings.h>

#include "app/game/narration.h"
#include "app/game/status.h"
#include "app/study/study.h"
#include "base/i18n.h"
#include "base/words.h"
#include "play/browse.h"
#include "text/wording.h"

enum { WORD_SIZE = 32 };

typedef struct {
    activity base;
    gmk_color brush;
} setup_activity;

static const activity_type type;

static setup_activity *top_setup(const app *a)
{
    return activity_on_top(a, &type);
}

/* A position that is kept goes on the study board. */
static void finish(app *a, bool keep)
{
    activity *self = a->top;
    play_setup_end(self->play, keep);
    if (!keep) {
        activity_close(self);
        return;
    }
    play *position = self->play;
    self->play = memory_need(play_new(a->folder));
    activity_make_way(a);
    activity *study = study_open(a);
    play_free(study->play);
    study->play = position;
}

static bool put_stone(const action_call *call)
{
    app *a = call->app;
    const gmk_color brush = top_setup(a)->brush;
    gmk_point at;
    if (!app_read_point(a, call->argument, &at))
        return false;
    const bool clears =
        call->id == ACTION_DELETE || !board_is_free(game_board(play_game(app_board(a))), at);
    const gmk_color color = clears                           ? GMK_EMPTY
                            : call->id == ACTION_OTHER_STONE ? color_other(brush)
                                                             : brush;
    return status_check(a, play_setup_stone(app_board(a), at, color), at);
}

static bool take_brush(const action_call *call)
{
    top_setup(call->app)->brush = call->id == ACTION_TAKE_BLACK ? GMK_BLACK : GMK_WHITE;
    return true;
}

static bool change(const action_call *call)
{
    play *p = app_board(call->app);
    return status_check(call->app,
                        call->id == ACTION_SETUP_CLEAR
                            ? play_setup_clear(p)
                            : play_setup_mover(p, color_other(gmk_game_to_move(play_game(p)))),
                        POINT_PASS);
}

static bool keep(const action_call *call)
{
    finish(call->app, true);
    return true;
}

static bool go_back(const action_call *call)
{
    const bool is_kept = play_position_file(app_board(call->app)) != NULL;
    do_return(call);
    return !is_kept ||
           app_say(call->app, SAY_NOTE, "%s",
                   _("The position that you were setting up is among your past games."));
}

/* Obeys one word. False, with the reason said, if it cannot. */
static bool obey(app *a, const char *word, gmk_color *color)
{
    static const char *const colors[] = {"black", "white", "empty"};
    static const char *const movers[] = {"turn=black", "turn=white"};
    play *p = app_board(a);
    const int named = WORDS_FIND(word, colors), mover = WORDS_FIND(word, movers);
    gmk_point at = POINT_PASS;
    const gmk_status point = gmk_point_parse(word, gmk_game_size(play_game(p)), &at);
    refusal why = PLAY_DONE;
    if (mover >= 0)
        why = play_setup_mover(p, (gmk_color)mover);
    else if (named >= 0)
        *color = (gmk_color)named;
    else if (strcasecmp(word, "clear") == 0)
        why = play_setup_clear(p);
    else if (strcasecmp(word, "done") == 0 || strcasecmp(word, "cancel") == 0)
        finish(a, strcasecmp(word, "done") == 0);
    else if (point != GMK_ERR_FORMAT)
        why = point == GMK_OK ? play_setup_stone(p, at, *color) : REFUSED_OFF_BOARD;
    else
        return app_say(a, SAY_BAD, _("\"%s\" is not a word for setting up."), word);
    return status_check(a, why, at);
}

bool do_setup(const action_call *call)
{
    app *a = call->app;
    if (!top_setup(a)) {
        const gmk_game *below = play_game(app_board(a));
        gmk_game *line = game_copy_line(below, game_current(below));
        activity *self = activity_open(a, &type, sizeof(setup_activity));
        activity_show_game(self, line);
        play_setup_begin(self->play);
    }
    const char *words = call->argument;
    gmk_color color = GMK_BLACK;
    bool understood = true;
    for (char word[WORD_SIZE];
         understood && top_setup(a) && words_next(&words, " \t,", word, sizeof word);)
        understood = obey(a, word, &color);
    return understood;
}

static const binding bindings[] = {
    {.id = ACTION_RETURN, go_back},
    {.id = ACTION_PLACE, put_stone, .help = N_("Put a stone, or take one away")},
    {.id = ACTION_OTHER_STONE, put_stone, can_always, .is_for_links = true},
    {.id = ACTION_TYPE},
    {.id = ACTION_TAKE_BLACK, take_brush, can_always, N_("Black"), N_("Add black stones")},
    {.id = ACTION_TAKE_WHITE, take_brush, can_always, N_("White"), N_("Add white stones")},
    {.id = ACTION_DELETE,
     put_stone,
     can_always,
     .help = N_("Take a stone away"),
     .by_key_only = true},
    {.id = ACTION_SETUP_TURN, change, can_always},
    {.id = ACTION_SETUP_CLEAR, change, can_always},
    {.id = ACTION_SETUP_DONE, keep, can_always},
    {.id = ACTION_SETUP, .available = can_always, .is_for_links = true},
    {0}};

static void describe(const activity *self, page *out)
{
    const gmk_color brush = ((const setup_activity *)self)->brush;
    const gmk_color mover = gmk_game_to_move(play_game(self->play));
    const char *turn = mover == GMK_BLACK ? _("Black moves next.") : _("White moves next.");
    buffer_add_text(&out->title, _("Setting up a position"));
    page_section *facts = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    section_add_row(facts, brush,
                    brush == GMK_BLACK ? _("Adding black stones.") : _("Adding white stones."));
    section_add_row(facts, mover, turn);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_USUAL,
                  _("The right mouse button adds a stone of the other colour."))
        ->look = LOOK_DIM;
    buffer_add_text(&out->brief, turn);

    page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
    scene_add_diagram(&spoken->text, &out->scene);
    buffer_printf(&spoken->text, _("Setting up, with %s to move. After setup, type: %s"),
                  wording_color(mover),
                  "black|white|empty POINT..., clear, turn=black|white, done, cancel");
    buffer_printf(&out->status,
                  brush == GMK_BLACK ? _("%s puts a black stone on %s, or takes a stone away.")
                                     : _("%s puts a white stone on %s, or takes a stone away."),
                  APP_KEY(self->app, ACTION_PLACE), POINT_NAME(out->cursor));
    out->status_look = LOOK_STRONG;
    out->status_is_narrated = true;
    PAGE_OFFER(out, ACTION_TAKE_BLACK, ACTION_TAKE_WHITE, ACTION_SETUP_TURN, ACTION_SETUP_CLEAR,
               ACTION_SETUP_DONE);
}

/* The copy that it starts from is no game to tell of. */
static void hear(activity *self, const play_event *event)
{
    if (event->kind != EVENT_STARTED)
        narration_hear(self, event);
}

static const activity_type type = {.name = N_("Setting up a position"),
                                   .bindings = bindings,
                                   .is_saved = true,
                                   .describe = describe,
                                   .hear = hear};
