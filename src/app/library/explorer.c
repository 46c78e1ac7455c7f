/* The explorer's mode: entering and leaving it, following the board, and what it shows. */
#include <stdlib.h>
#include <string.h>

#include "app/library/explorer_inside.h"
#include "base/i18n.h"
#include "base/text.h"
#include "core/opening_names.h"
#include "library/twins.h"
#include "play/browse.h"
#include "text/library_words.h"
#include "text/wording.h"

enum {
    RANKED_MOVES = 9,
    SPOKEN_MOVES = 5,
    /* A move that scores so far from half, in percent, in so many games, is marked good or bad. */
    TELLING_GAMES = 5,
    MARKED_LEAD = 10
};

/* The file that was open counts as one more book. */
static bool has_book(const explorer *e)
{
    const library_filter *f = &e->filter;
    return e->away.path.length && !f->player && !f->since && !f->source;
}

static void speak(const explorer *e)
{
    const library_answer *answer = &e->answer;
    buffer text = {0};
    explorer_add_note(e->app, &text);
    if (answer->score.games || !answer->count) {
        buffer_add_text(&text, text.length ? "\n" : "");
        library_words_score(&answer->score, &text);
    }
    if (answer->comment.length)
        buffer_printf(&text, "%s%s%s", text.length ? "\n" : "", _("Comment: "),
                      answer->comment.data);
    for (int i = 0; i < min_int(answer->count, SPOKEN_MOVES); i++) {
        buffer_add_text(&text, text.length ? "\n  " : "  ");
        library_words_move(answer, &answer->moves[i], &text);
    }
    const int more = answer->count - SPOKEN_MOVES;
    if (more > 0) {
        buffer_add_char(&text, '\n');
        buffer_printf(&text,
                      P_("Type replies for %d more move.", "Type replies for %d more moves.", more),
                      more);
    }
    app_report(e->app, true, &text);
}

static void follow(explorer *e)
{
    const play *p = e->app->play;
    if (e->drill || (!e->stale && e->revision == play_revision(p)))
        return;
    e->stale = false;
    e->revision = play_revision(p);
    const gmk_game *game = play_game(p);
    e->failed =
        !library_find(e->lib, game_board(game), gmk_game_to_move(game), &e->filter, &e->answer);
    if (has_book(e)) {
        twins_consult(e->away.game, NULL, &e->answer);
        answer_sort(&e->answer);
    }
    if (e->app->plain && e->app->front && play_get_mode(p) != PLAY_SETUP && !e->change.work.running)
        speak(e);
}

static int update(mode *self, UNUSED app *a)
{
    explorer *e = (explorer *)self;
    change_poll(e);
    follow(e);
    return job_fd(&e->change.work);
}

static bool status(const mode *self, const app *a, buffer *out)
{
    const explorer *e = (const explorer *)self;
    const gmk_game *game = play_game(a->play);
    if (play_get_mode(a->play) == PLAY_SETUP)
        return false;
    if (e->change.work.running)
        change_add_status(e, out);
    else if (e->drill)
        drill_add_status(e, out);
    else if (gmk_game_result(game) != GMK_OPEN)
        return false;
    else
        buffer_printf(out, _("Library: %s to move."), wording_color(gmk_game_to_move(game)));
    return true;
}

static bool list_controls(const mode *self, const app *a, controls *keys, controls *buttons)
{
    const explorer *e = (const explorer *)self;
    if (e->change.work.running) {
        controls_add(keys, a, ACTION_LIBRARY, _("Library menu"));
        controls_add(buttons, a, ACTION_LIBRARY_ADD, _("Stop"));
    } else if (e->drill) {
        drill_list_controls(e, keys, buttons);
    } else {
        static const action_id shown[] = {ACTION_BACK,          ACTION_FORWARD,        ACTION_FIRST,
                                          ACTION_LIBRARY_GAMES, ACTION_LIBRARY_FILTER, ACTION_DRILL,
                                          ACTION_LIBRARY_ADD,   ACTION_LIBRARY_LEAVE};
        controls_add(keys, a, ACTION_BACK, NULL);
        controls_add(keys, a, ACTION_LIBRARY_GAMES, NULL);
        controls_add(keys, a, ACTION_LIBRARY, _("Library menu"));
        controls_add(keys, a, ACTION_LIBRARY_LEAVE, NULL);
        for (int i = 0; i < COUNT_OF(shown); i++)
            controls_add(buttons, a, shown[i], NULL);
    }
    return true;
}

static bool play_on(app *a)
{
    buffer error = {0};
    gmk_game *game = excursion_copy_line(play_game(a->play), false);
    if (!app_check(a, game ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS))
        return false;
    const gmk_color side = a->setup.side;
    a->setup.side = GMK_BLACK; /* the user takes the side to move */
    const bool adopted = app_adopt(a, game, &error);
    a->setup.side = side;
    return app_report(a, adopted, &error);
}

static bool intercept(mode *self, const action_call *call)
{
    explorer *e = (explorer *)self;
    app *a = call->app;
    if (e->drill && drill_intercept(e, call))
        return true;
    const gmk_game *game = play_game(a->play);
    if (call->id == ACTION_PLAY_ON && gmk_game_result(game) == GMK_OPEN)
        play_on(a);
    else if (call->id == ACTION_FORWARD && !game_current(game)->first_child && e->answer.count &&
             !*call->argument)
        app_check(a, play_move(a->play, e->answer.moves[0].at), e->answer.moves[0].at);
    else
        return false;
    return true;
}

static void add_line_so_far(const gmk_game *game, buffer *out)
{
    enum { SHOWN_MOVES = 5 };
    gmk_point latest[SHOWN_MOVES];
    int count = 0;
    for (const node *n = game_current(game); n && count < SHOWN_MOVES; n = n->parent) {
        if (node_has_move(n))
            latest[count++] = node_point(n);
    }
    const int number = game_current(game)->number;
    const named_opening *opening = named_opening_of(gmk_game_size(game), game_current(game));
    if (count)
        buffer_printf(out, "%d.", number - count + 1);
    while (count--)
        buffer_printf(out, " %s", POINT_NAME(latest[count]));
    if (opening)
        buffer_printf(out, "  %s", _(opening->name));
    if (!number)
        buffer_add_text(out,
                        game_board(game)->stones ? _("A set-up position") : _("The empty board"));
}

static void describe(const mode *self, const app *a, buffer *title, buffer *text)
{
    const explorer *e = (const explorer *)self;
    if (e->drill) {
        drill_describe(e, title, text);
        return;
    }
    buffer_add_text(title, _("Library"));
    const char *slash = strrchr(buffer_text(&e->away.path), '/');
    if (e->game_title.length || has_book(e))
        buffer_printf(title, ": %s",
                      e->game_title.length ? e->game_title.data
                      : slash              ? slash + 1
                                           : e->away.path.data);
    add_line_so_far(play_game(a->play), text);
}

void explorer_add_sign(const library_answer *answer, const library_move *move, buffer *out)
{
    bool has_labels = false;
    for (int i = 0; i < answer->count; i++)
        has_labels |= *answer->moves[i].label != '\0';
    const int rank = (int)(move - answer->moves) + 1;
    if (*move->label)
        text_add_safe(out, move->label, TEXT_ONE_LINE);
    else if (rank <= RANKED_MOVES && !has_labels)
        buffer_printf(out, "%d", rank);
    else
        buffer_add_char(out, '+');
}

static void mark(const mode *self, const app *a, board_marks *marks)
{
    const explorer *e = (const explorer *)self;
    if (e->drill) {
        drill_mark(e, marks);
        return;
    }
    const library_answer *answer = explorer_answer(a);
    /* The letters of the lines that were tried here would read as a book's. */
    for (const node *n = game_current(play_game(a->play))->first_child; n; n = n->next_sibling)
        marks_put(marks, node_point(n), MARK_NONE, "");
    for (int i = 0; answer && i < answer->count; i++) {
        const library_move *move = &answer->moves[i];
        const int percent = score_percent(&move->score, answer->to_move);
        const int lead = move->score.games >= TELLING_GAMES && percent >= 0 ? percent - 50 : 0;
        buffer sign = {0};
        explorer_add_sign(answer, move, &sign);
        if (!point_is_pass(move->at) && marks->at[move->at.y][move->at.x].kind != MARK_FORBIDDEN)
            marks_put(marks, move->at,
                      lead >= MARKED_LEAD    ? MARK_GOOD
                      : lead <= -MARKED_LEAD ? MARK_BAD
                                             : MARK_NOTE,
                      buffer_text(&sign));
        buffer_free(&sign);
    }
}

static void destroy(mode *self)
{
    explorer *e = (explorer *)self;
    change_end(e);
    drill_end(e);
    library_free(e->lib);
    excursion_free(&e->away);
    answer_free(&e->answer);
    buffer_free(&e->player);
    buffer_free(&e->since);
    buffer_free(&e->source);
    buffer_free(&e->game_title);
    free(e);
}

static const action_alias aliases[] = {{ACTION_RESUME, ACTION_LIBRARY_LEAVE}, {0}};
static const mode_ops ops = {.aliases = aliases,
                             .update = update,
                             .status = status,
                             .controls = list_controls,
                             .destroy = destroy,
                             .intercept = intercept,
                             .describe = describe,
                             .mark = mark};

explorer *explorer_of(const app *a)
{
    return a->mode && a->mode->ops == &ops ? (explorer *)a->mode : NULL;
}

const library_answer *explorer_answer(const app *a)
{
    explorer *e = explorer_of(a);
    if (!e || e->drill)
        return NULL;
    follow(e);
    return &e->answer;
}

void explorer_add_note(const app *a, buffer *out)
{
    const explorer *e = explorer_of(a);
    const library_filter *f = &e->filter;
    const char *slash = f->source ? strrchr(f->source, '/') : NULL;
    const char *const terms[] = {f->player, f->has_rule ? wording_rule(f->rule) : NULL,
                                 slash && slash[1] ? slash + 1 : f->source};
    buffer only = {0};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        if (terms[i])
            buffer_printf(&only, only.length ? _(", %s") : "%s", terms[i]);
    }
    if (f->since)
        buffer_printf(&only, only.length ? _(", since %s") : _("since %s"), e->since.data);
    if (e->failed)
        buffer_printf(out, _("The library cannot be read: %s."), library_error(e->lib));
    else if (only.length)
        buffer_printf(out, _("Only: %s"), only.data);
    else if (!a->kiosk && !e->answer.board.stones && !e->answer.score.games && !has_book(e))
        buffer_printf(out, _("Add your games and books with \"%s\"."),
                      a->plain ? action_get(ACTION_LIBRARY_ADD)->name : _("Add files"));
    buffer_free(&only);
}

bool explorer_show(explorer *e, gmk_game *game)
{
    play *p = e->app->play;
    if (!game)
        return app_check(e->app, REFUSED_MEMORY, POINT_PASS);
    const node *shown = game_current(game);
    play_state state;
    state_load(&state, game);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const seat s = state_seat_of(&state, color);
        if (!*state.seats[s].name)
            state_set_name(&state, s, wording_color(color));
    }
    /* With an exercise in one seat, nothing is saved or counted. */
    play_start(p, game, &state, player_keyboard(), player_exercise(), NULL);
    play_browse(p);
    play_go_to_node(p, shown);
    buffer_clear(&e->game_title);
    return true;
}

void explorer_explore(explorer *e)
{
    drill_end(e);
    e->stale = true;
}

bool explorer_complain(explorer *e)
{
    return app_say(e->app, SAY_BAD, _("The library cannot be read: %s."), library_error(e->lib));
}

/* What is missing is said once, and the engine's book is explored without it. */
static library *open_library(app *a)
{
    library *lib = a->kiosk ? NULL : library_of_user();
    if (lib && library_is_available(lib))
        return lib;
    if (lib)
        play_say(a->play, EVENT_WARNING, _("The library cannot be read: %s."), library_error(lib));
    library_free(lib);
    return library_new(NULL, NULL);
}

static bool enter(app *a)
{
    explorer *e = calloc(1, sizeof *e);
    if (!e)
        return app_check(a, REFUSED_MEMORY, POINT_PASS);
    e->base.ops = &ops;
    e->app = a;
    e->stale = true;
    e->lib = open_library(a);
    gmk_game *line = excursion_copy_line(play_game(a->play), true);
    if (!e->lib || !line || !excursion_begin(&e->away, a)) {
        gmk_game_free(line);
        destroy(&e->base);
        return app_check(a, REFUSED_MEMORY, POINT_PASS);
    }
    app_set_mode(a, &e->base);
    app_set_path(a, NULL, 0, 0);
    return explorer_show(e, line);
}

bool explorer_open(app *a)
{
    static const action_id offered[] = {
        ACTION_LIBRARY_MOVES, ACTION_LIBRARY_GAMES,   ACTION_LIBRARY_FILTER, ACTION_DRILL,
        ACTION_LIBRARY_ADD,   ACTION_LIBRARY_SOURCES, ACTION_FIRST,          ACTION_SETUP,
        ACTION_PLAY_ON,       ACTION_LIBRARY_LEAVE};
    explorer *e = explorer_of(a);
    if (!e && !enter(a))
        return false;
    if (!e)
        return app_say(a, SAY_NOTE, "%s",
                       a->plain ? _("In the library, type points to see what follows them, library "
                                    "for its other words, and return to go back.")
                                : _("Place a stone to see what follows it."));
    if (e->drill) {
        explorer_explore(e);
        return true;
    }
    listing menu = {.title = _("Library")};
    for (int i = 0; i < COUNT_OF(offered); i++) {
        const bool stops = offered[i] == ACTION_LIBRARY_ADD && e->change.work.running;
        listing_offer(&menu, a, offered[i], "", stops ? _("Stop") : NULL, NULL);
    }
    return app_list(a, &menu);
}

/* By way of the action, as the screen has a panel to bring. */
explorer *explorer_enter(app *a)
{
    if (!explorer_of(a))
        app_run(a, ACTION_LIBRARY, "");
    return explorer_of(a);
}

bool can_explore(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) && can_advise(a, why_not);
}

bool can_leave_library(const app *a, buffer *why_not)
{
    return action_needs(explorer_of(a) != NULL, why_not, _("The library is not open."));
}

bool do_library_leave(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    excursion away = e->away;
    e->away = (excursion){0};
    app_set_mode(call->app, NULL);
    return excursion_return(&away, call->app);
}
