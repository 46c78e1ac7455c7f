/* The activity of drilling a repertoire. */
#include <string.h>

#include "app/game/narration.h"
#include "app/game/status.h"
#include "app/library/repertoire.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { NAMED_ANSWERS = 4 };

typedef struct {
    activity base;
    repertoire *drilled;
    drill *drill;
    buffer verdict, remark; /* on the latest try; the remark is the book's */
    look verdict_look;
    uint64_t edition;
} drill_activity;

static const activity_type type;

static drill_activity *top_drill(const app *a)
{
    return activity_on_top(a, &type);
}

static bool is_on_board(const drill_activity *v)
{
    const gmk_game *shown = play_game(v->base.play), *line = drill_game(v->drill);
    return memcmp(game_board(shown), game_board(line), sizeof(board)) == 0 &&
           gmk_game_to_move(shown) == gmk_game_to_move(line);
}

static void show_line(drill_activity *v)
{
    const gmk_game *line = drill_game(v->drill);
    activity_show_game(&v->base, game_copy_line(line, game_current(line)));
}

static void forget_try(drill_activity *v)
{
    buffer_clear(&v->verdict);
    buffer_clear(&v->remark);
    v->verdict_look = LOOK_TEXT;
    v->edition++;
}

/* The cursor is put away, so that an Enter too many is no wrong answer. */
static void begin_line(drill_activity *v)
{
    forget_try(v);
    if (drill_standing_of(v->drill).repeating)
        buffer_add_text(&v->verdict, _("You missed this one before."));
    show_line(v);
    v->base.cursor = board_centre(game_board(play_game(v->base.play)));
    v->base.cursor_hidden = true;
}

/* ---- The actions. ---- */

/* Plays on the board the one or two moves that the drill has just made. */
static void catch_up(drill_activity *v, gmk_point tried)
{
    play *p = v->base.play;
    const node *last = game_current(drill_game(v->drill));
    if (play_move(p, tried) == PLAY_DONE && last->color != v->drilled->side)
        play_move(p, node_point(last));
    if (!is_on_board(v))
        show_line(v);
}

static bool try_point(const action_call *call)
{
    static const char *const reasons[] = {[MOVE_MARKED_BAD] = N_("The book marks it as bad."),
                                          [MOVE_PROVED_LOST] = N_("It is proved to lose."),
                                          [MOVE_WEAK] = N_("The engine finds it weak.")};
    drill_activity *v = top_drill(call->app);
    gmk_point at = POINT_PASS;
    if (!is_on_board(v)) { /* the user has stepped back */
        show_line(v);
        return true;
    }
    if (call->id == ACTION_PLACE && !app_read_point(call->app, call->argument, &at))
        return false;
    if (!point_is_pass(at) && !board_is_free(game_board(play_game(v->base.play)), at))
        return status_check(call->app, REFUSED_OCCUPIED, at);
    const library_move *move = answer_find(drill_answer(v->drill), at);
    forget_try(v);
    if (move && move->comment)
        buffer_printf(&v->remark, "%s: %s", POINT_NAME(at), move->comment);
    const move_soundness soundness = drill_soundness(v->drill, move);
    const gmk_status status = drill_try(v->drill, at);
    memory_check(status != GMK_ERR_MEMORY);
    buffer_printf(&v->verdict, status == GMK_OK ? _("%s is right.") : _("Not %s."), POINT_NAME(at));
    if (reasons[soundness])
        wording_add(&v->verdict, "%s", _(reasons[soundness]));
    v->verdict_look = status == GMK_OK ? LOOK_GOOD : LOOK_BAD;
    if (status == GMK_OK)
        catch_up(v, at);
    return true;
}

static bool give_up(const action_call *call)
{
    drill_activity *v = top_drill(call->app);
    if (!is_on_board(v))
        show_line(v);
    forget_try(v);
    drill_give_up(v->drill);
    return true;
}

static bool next_line(const action_call *call)
{
    drill_activity *v = top_drill(call->app);
    memory_check(drill_next_line(v->drill) != GMK_ERR_MEMORY);
    begin_line(v);
    return true;
}

static bool set_bad_labels(const action_call *call)
{
    drill_activity *v = top_drill(call->app);
    const label_set bad = label_set_of(strcmp(call->argument, "-") == 0 ? "" : call->argument);
    drill_set_bad_labels(v->drill, &bad);
    if (!*bad.words)
        return app_say(call->app, SAY_NOTE, "%s",
                       _("Only a question mark makes a move bad in this book."));
    return app_say(call->app, SAY_NOTE, _("Bad moves in this book: %s."), bad.words);
}

/* The drill goes by the proposal until it has an answer. */
static bool ask_for_bad_labels(drill_activity *v)
{
    const drill_labels *labels = drill_labels_of(v->drill);
    const char *bad = *labels->bad.words ? labels->bad.words : "-";
    buffer note = {0}, in_words = {0};
    if (*labels->used.words)
        buffer_printf(&note, _("This book's labels: %s."), labels->used.words);
    buffer_add_text(&in_words, buffer_text(&note));
    wording_add(&in_words,
                _("Which mark a bad move? Type bad %s to agree, or bad and the right ones."), bad);
    wording_add(&note, "%s", _("The answer is kept; - is none."));
    app_ask(v->base.app,
            (question){ASK_LINE, _("Labels of bad moves:"), buffer_text(&in_words),
                       .start = labels->bad.words, .fallback = "-", .note = buffer_text(&note),
                       .limit = LABEL_SET_SIZE - 1, .then = set_bad_labels});
    buffer_free(&note);
    buffer_free(&in_words);
    return true;
}

static bool change_bad_labels(const action_call *call)
{
    return *call->argument ? set_bad_labels(call) : ask_for_bad_labels(top_drill(call->app));
}

static bool line_is_over(const app *a, buffer *why_not)
{
    return action_needs(drill_standing_of(top_drill(a)->drill).line_over, why_not,
                        _("This one is not solved yet."));
}

static bool line_goes_on(const app *a, buffer *why_not)
{
    const bool is_over = drill_standing_of(top_drill(a)->drill).line_over;
    if (is_over)
        buffer_printf(why_not, _("The line ends here. %s for the next."),
                      APP_PROMPT(a, ACTION_SKIP));
    return !is_over;
}

static const binding bindings[] = {
    {.id = ACTION_CONTINUE, next_line, line_is_over, N_("Next line"), N_("Go on to the next line")},
    {.id = ACTION_PLACE, try_point, line_goes_on},
    {.id = ACTION_TYPE, .available = line_goes_on},
    {.id = ACTION_PASS, try_point, line_goes_on, .is_for_links = true},
    {.id = ACTION_SOLUTION, give_up, line_goes_on, N_("Show me"), N_("Show what the book plays")},
    {.id = ACTION_HINT, give_up, line_goes_on, .is_for_links = true},
    {.id = ACTION_SKIP, next_line, can_always, .help = N_("Go on to the next line")},
    {.id = ACTION_NEXT_VARIATION, next_line, .is_for_links = true},
    {.id = ACTION_BAD_LABELS, change_bad_labels, can_always},
    {.id = ACTION_BACK},
    {.id = ACTION_FORWARD},
    {.id = ACTION_LIBRARY, .label = N_("Explore")},
    {.id = ACTION_PLAY_ON},
    {0}};

/* ---- The page. ---- */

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

static void add_standing(const drill *d, buffer *out)
{
    const drill_standing now = drill_standing_of(d);
    buffer_printf(out, _("Line %d: %d right so far, %d missed."), now.lines, now.right, now.wrong);
    if (now.to_repeat)
        wording_add(
            out, P_("%d position will come back.", "%d positions will come back.", now.to_repeat),
            now.to_repeat);
    if (now.unsaved)
        wording_add(out, "%s", _("What you missed cannot be saved for another day."));
}

static void describe(const activity *self, page *out)
{
    const drill_activity *v = (const drill_activity *)self;
    const drill_standing now = drill_standing_of(v->drill);
    const library_answer *answer = drill_answer(v->drill);
    buffer_printf(&out->title, _("Drill as %s: %s"), wording_color(v->drilled->side),
                  buffer_text(&v->drilled->title));
    if (v->verdict.length)
        page_set_verdict(out, v->verdict_look, FOR_ALL, v->verdict.data)->edition = v->edition;
    /* A comment on the position might give the answer away, so until then it is the last answer's.
     */
    const buffer *comment = now.missed && !v->remark.length ? &answer->comment : &v->remark;
    page_add_text(out, _("Comment"), FOR_ALL, RANK_USUAL, buffer_text(comment))->edition =
        v->edition;
    add_standing(v->drill,
                 &page_add(out, NULL, now.line_over ? FOR_ALL : FOR_THE_EYE, RANK_MAIN)->text);

    if (gmk_game_to_move(play_game(self->play)) == GMK_BLACK && !now.line_over)
        scene_mark_forbidden(&out->scene);
    for (int i = 0; now.missed && is_on_board(v) && i < answer->count; i++) {
        if (drill_accepts(v->drill, &answer->moves[i]))
            scene_put(&out->scene, answer->moves[i].at, MARK_BEST, "+");
    }
    if (now.line_over)
        buffer_printf(&out->status, _("The line ends here. %s for the next."),
                      APP_PROMPT(self->app, ACTION_CONTINUE));
    else if (now.missed)
        add_answers(v->drill, &out->status);
    else
        buffer_printf(&out->status, _("What does %s play here?"), wording_color(v->drilled->side));
    out->moment += v->edition;
    out->names_cursor = !now.line_over;
    PAGE_OFFER(out, ACTION_CONTINUE, ACTION_PLACE, ACTION_SOLUTION);
    if (!now.line_over)
        page_offer(out, ACTION_SKIP, NULL);
    page_offer(out, ACTION_LIBRARY, NULL);
    if (*drill_labels_of(v->drill)->used.words)
        page_offer(out, ACTION_BAD_LABELS, NULL);
}

static void release(activity *self)
{
    drill_activity *v = (drill_activity *)self;
    drill_free(v->drill);
    repertoire_free(v->drilled);
    buffer_free(&v->verdict);
    buffer_free(&v->remark);
}

static const activity_type type = {.name = N_("This drill"),
                                   .bindings = bindings,
                                   .describe = describe,
                                   .hear = narration_hear,
                                   .resume = narration_tell_game,
                                   .release = release};

void drill_open(app *a, repertoire *r, drill *d)
{
    drill_activity *v = activity_open(a, &type, sizeof *v);
    v->drilled = r;
    v->drill = d;
    begin_line(v);
    if (drill_labels_of(d)->to_be_asked)
        ask_for_bad_labels(v);
}
