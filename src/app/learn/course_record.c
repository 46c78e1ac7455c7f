#include "app/learn/course_record.h"

#include <strings.h>

#include "base/i18n.h"
#include "base/xdg.h"
#include "coach/threats.h"
#include "play/archive.h"
#include "record/load.h"
#include "text/lessons.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

/* Only short wins are wanted, and those are found at once. */
enum { PAST_GAMES = 20, SCAN_NODES = 400000 };

gmk_status course_open(course *c)
{
    buffer folder = {0};
    const gmk_status status = xdg_make_path(XDG_STATE, NULL, &folder) == GMK_OK
                                  ? course_load(c, folder.data)
                                  : GMK_ERR_IO;
    buffer_free(&folder);
    return status;
}

/* Without `by_default`, a game from elsewhere is the owner's only if it has the owner's name. */
static bool is_owned(const gmk_game *game, const course_owner *owner, gmk_color color,
                     bool by_default)
{
    play_state state;
    if (owner->by_color)
        return color == owner->color;
    if (state_load(&state, game) && !state.adopted)
        return state.seats[state_seat_of(&state, color)].kind == PLAYER_KEYBOARD;
    const record_header header = record_header_of(game);
    const char *names[] = {[GMK_BLACK] = header.black, [GMK_WHITE] = header.white};
    if (!owner->name || !*owner->name)
        return by_default;
    return strcasecmp(names[color], owner->name) == 0 ||
           (by_default && strcasecmp(names[color_other(color)], owner->name) != 0);
}

static gmk_status add_owned(puzzle_set *found, const review *r, const gmk_game *game,
                            const course_owner *owner, bool by_default)
{
    gmk_status status = GMK_OK;
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE && status == GMK_OK; color++) {
        if (is_owned(game, owner, color, by_default))
            status = puzzle_set_add_mistakes(found, r, color);
    }
    return status;
}

/* How many threats in a row ended the game, with the win proved at each. A quiet move is not
 * counted, since against a weak defence nearly any move keeps a win. */
static int length_of_win_played(const review *r)
{
    int length = 0;
    for (int i = r->count - 1; i >= r->first_seen; i--) {
        const review_move *m = &r->moves[i];
        move_facts facts;
        if (m->color == r->loser)
            continue;
        threats_of_move(&m->before, m->color, m->move, &facts);
        if (facts.makes < GAIN_THREE || m->win.outcome != SOLVER_WIN || review_is_mistake(m))
            break;
        length = min_int(length + 1, m->win.moves);
    }
    return length;
}

/* Keeps what a game shows of the user: the mistakes, which it counts in `kept`, and a win. */
static gmk_status keep_game(course *c, const review *r, const gmk_game *game,
                            const course_owner *owner, int *kept)
{
    puzzle_set found = {0};
    gmk_status status = add_owned(&found, r, game, owner, false);
    if (status == GMK_OK)
        status = course_keep_mistakes(c, &found, course_today());
    *kept = found.count;
    puzzle_set_free(&found);
    const bool has_won =
        r->loser != GMK_EMPTY && is_owned(game, owner, color_other(r->loser), false);
    const int moves = has_won ? length_of_win_played(r) : 0;
    if (status != GMK_OK || moves == 0)
        return status;
    const uint64_t id = ~puzzle_id(&(puzzle){.start = r->moves[r->count - 1].before});
    return course_mark_of(c, id).tried ? GMK_OK
                                       : course_note(c, COURSE_WON, id, moves, course_today());
}

/* The caller frees the review, whatever is returned. */
static gmk_status review_quickly(gmk_game *game, const atomic_bool *stop, review *r)
{
    const gmk_status status = review_begin(game, r);
    return status == GMK_OK ? review_run(r, &(review_request){.nodes = SCAN_NODES, .stop = stop})
                            : status;
}

gmk_status course_find_mistakes(puzzle_set *found, gmk_game *game, const course_owner *owner)
{
    review r;
    gmk_status status = review_quickly(game, NULL, &r);
    if (status == GMK_OK)
        status = add_owned(found, &r, game, owner, true);
    review_free(&r);
    return status;
}

/* A game that is played on gets another id, and is searched again. */
static uint64_t id_of_game(const gmk_game *game)
{
    return ~puzzle_id(&(puzzle){.start = *game_board(game)});
}

static gmk_status scan_game(course *c, gmk_game *game, const atomic_bool *stop)
{
    const uint64_t id = id_of_game(game);
    if (course_mark_of(c, id).solved)
        return GMK_OK;
    const course_owner user = {0};
    review r = {0};
    const bool is_users =
        is_owned(game, &user, GMK_BLACK, false) || is_owned(game, &user, GMK_WHITE, false);
    gmk_status status = is_users ? review_quickly(game, stop, &r) : GMK_OK;
    if (status == GMK_OK && !(stop && atomic_load(stop))) {
        status = is_users ? keep_game(c, &r, game, &user, &(int){0}) : GMK_OK;
        if (status == GMK_OK)
            status = course_note(c, COURSE_SCANNED, id, 0, course_today());
    }
    review_free(&r);
    return status;
}

/* A record that cannot be saved still takes the mistakes, for this sitting. */
gmk_status course_scan_games(course *c, const atomic_bool *stop, progress_callback *report,
                             void *context)
{
    buffer folder = {0};
    archive_list past = {0};
    gmk_status status = xdg_path(XDG_STATE, NULL, &folder) == GMK_OK
                            ? archive_list_read(folder.data, &past)
                            : GMK_OK;
    const int count = min_int(past.count, PAST_GAMES);
    for (int i = 0; i < count && status == GMK_OK && !(stop && atomic_load(stop)); i++) {
        loaded file = {0};
        if (report)
            report(i, count, context);
        if (load_file(past.entries[i].path, NULL, &file) == GMK_OK &&
            scan_game(c, file.record.game, stop) == GMK_ERR_MEMORY)
            status = GMK_ERR_MEMORY;
        load_free(&file);
    }
    archive_list_free(&past);
    buffer_free(&folder);
    return status;
}

void course_keep_review(const review *r, const gmk_game *game, const char *name, buffer *out)
{
    course c = {0};
    int kept;
    course_open(&c);
    const gmk_status status = keep_game(&c, r, game, &(course_owner){.name = name}, &kept);
    if (status != GMK_OK)
        puzzle_words_unsaved(out, status);
    else if (kept > 0)
        wording_add(out,
                    P_("%d mistake will come back as a puzzle.",
                       "%d mistakes will come back as puzzles.", kept),
                    kept);
    course_free(&c);
}

int course_lessons_done(const course *c, int *next)
{
    int done = 0;
    *next = 0;
    for (int i = lessons_count - 1; i >= 0; i--) {
        if (course_mark_of(c, lesson_id(&lessons[i])).solved)
            done++;
        else
            *next = i;
    }
    return done;
}

void course_add_lesson_name(buffer *out, const course *c, int index)
{
    const lesson *l = &lessons[index];
    buffer_printf(out, course_mark_of(c, lesson_id(l)).solved ? _("%s (finished)") : "%s",
                  _(l->title));
}

static void end_line(buffer *out)
{
    buffer_add_char(out, '\n');
}

void course_report(buffer *out)
{
    course c = {0};
    puzzle_set set = {0};
    const gmk_status status = course_open(&c);
    if (status != GMK_OK) {
        puzzle_words_unsaved(out, status);
        end_line(out);
    }
    int next;
    const int day = course_today(), done = course_lessons_done(&c, &next);
    wording_add(out, _("Lessons: %d of %d finished."), done, lessons_count);
    if (done < lessons_count)
        wording_add(out, _("The next is %d, %s."), next + 1, _(lessons[next].title));
    end_line(out);
    if (puzzle_set_built_in(&set) == GMK_OK)
        puzzle_words_standing(out, &c, &set, day);
    puzzle_set_free(&set);
    course_free(&c);
}
