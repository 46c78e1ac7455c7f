/* Each list is made in the same way: the games' sightings of positions are sorted by key, equal
 * ones make a group, and the weightiest groups are kept. */
#include "library/dossier.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/xdg.h"
#include "library/book.h"
#include "library/inside.h"
#include "library/player_name.h"
#include "library/soundness.h"

enum {
    OFFERED_AFTER = 4,
    MOST_LOOK_UPS = 500,
    FIRST_DEPARTURE = 2, /* an earlier stone that the book lacks is another game altogether */
    BOOK_MOVES_NAMED = 3,
    ENGINE_MISTAKE = 20, /* points of winning chance */
    WEAK_LEAST_GAMES = 3,
    WEAK_MOST_STONES = 10
};

typedef struct {
    char name[DOSSIER_NAME_SIZE];
    gmk_rule rule;
    gmk_result result;
    gmk_color side;
    game_opening opening;
    opening_story story;
    bool has_story;
    int count;
    gmk_point moves[LIBRARY_OPENING_MOVES];
} played_game;

typedef struct {
    uint64_t key;
    int game, length;
} sighting;

typedef struct {
    const sighting *first; /* the latest game's */
    int count;
    library_score score;
} group;

typedef struct {
    ARRAY(sighting) sightings;
    ARRAY(group) groups; /* the largest first */
} grouping;

typedef struct {
    library *lib;
    const dossier_request *request;
    dossier *out;
    int count;
    played_game games[DOSSIER_MOST_GAMES]; /* the latest first */
    library_answer answer;
    bool failed;
} study;

static void add_game(const library_game *game, void *context)
{
    study *s = context;
    played_game *kept = &s->games[s->count++];
    *kept = (played_game){.rule = game->rule,
                          .result = game->result,
                          .side = game->side,
                          .opening = game->opening,
                          .count = game->first_count};
    snprintf(kept->name, sizeof kept->name, "%s",
             game->side == GMK_BLACK ? game->black : game->white);
    memcpy(kept->moves, game->first, sizeof kept->moves);
    kept->has_story = game_opening_replay(&game->opening, &kept->story);
    score_count(&s->out->score, game->result, game->side, 1);
}

/* Whether the player placed the stone of this index. */
static bool placed(const played_game *game, int stone)
{
    return game->side ==
           (stone < OPENING_STONES ? game->story.placed[stone] : (gmk_color)(stone % 2));
}

static key_stones stones_of(const study *s, const played_game *game, int length)
{
    key_stones stones = key_stones_empty(s->request->size);
    for (int i = 0; i < length; i++)
        key_toggle(&stones, game->moves[i], (gmk_color)(i % 2));
    return stones;
}

static position_key key_at(const study *s, const played_game *game, int length)
{
    const key_stones stones = stones_of(s, game, length);
    return key_of(&stones, (gmk_color)(length % 2));
}

static void check_memory(study *s, bool is_enough)
{
    if (!is_enough)
        library_fail(s->lib, "%s", gmk_status_text(GMK_ERR_MEMORY));
    s->failed |= !is_enough;
}

static void add_sighting(study *s, grouping *g, sighting seen)
{
    check_memory(s, ARRAY_ADD(&g->sightings, seen));
}

static void sight_position(study *s, grouping *g, int index, int length)
{
    const played_game *game = &s->games[index];
    if (game->count >= length)
        add_sighting(s, g,
                     (sighting){key_at(s, game, length).value + 2ULL * game->rule + game->side,
                                index, length});
}

static int compare_sightings(const void *a, const void *b)
{
    const sighting *one = a, *other = b;
    return one->key != other->key ? (one->key < other->key ? -1 : 1) : one->game - other->game;
}

static int largest_first(const void *a, const void *b)
{
    const group *one = a, *other = b;
    if (one->count != other->count)
        return other->count - one->count;
    return one->first->game != other->first->game ? one->first->game - other->first->game
                                                  : one->first->length - other->first->length;
}

static void group_sightings(study *s, grouping *g)
{
    const sighting *list = g->sightings.items;
    const int count = g->sightings.count;
    if (count)
        qsort(g->sightings.items, (size_t)count, sizeof *list, compare_sightings);
    for (int i = 0; i < count;) {
        group same = {.first = &list[i]};
        for (; i < count && list[i].key == same.first->key; i++, same.count++)
            score_count(&same.score, s->games[list[i].game].result, s->games[list[i].game].side, 1);
        check_memory(s, ARRAY_ADD(&g->groups, same));
    }
    if (g->groups.count)
        qsort(g->groups.items, (size_t)g->groups.count, sizeof(group), largest_first);
}

static void free_grouping(grouping *g)
{
    ARRAY_FREE(&g->sightings);
    ARRAY_FREE(&g->groups);
}

static dossier_line *add_line(const study *s, const group *same, dossier_list *list)
{
    const played_game *latest = &s->games[same->first->game];
    dossier_line *line = &list->lines[list->count++];
    *line = (dossier_line){.rule = latest->rule,
                           .side = latest->side,
                           .length = same->first->length,
                           .score = same->score};
    memcpy(line->moves, latest->moves, sizeof line->moves);
    for (int i = 0; i < same->count; i++)
        line->chosen += placed(&s->games[same->first[i].game], line->length - 1);
    return line;
}

/* Each game's offers are turned to match the line. */
static void count_offers(const study *s, const group *same, dossier_line *line)
{
    const played_game *latest = &s->games[same->first->game];
    const key_stones stones = stones_of(s, latest, OFFERED_AFTER);
    const int way = key_of(&stones, GMK_BLACK).way, size = s->request->size;
    struct {
        uint64_t after;
        gmk_point at;
        int times;
    } seen[BOARD_MAX_POINTS];
    int count = 0;
    for (int i = 0; i < same->count; i++) {
        const played_game *game = &s->games[same->first[i].game];
        const int own_way = key_at(s, game, OFFERED_AFTER).way;
        for (int k = 0; k < game->opening.offers.count; k++) {
            const gmk_point at = key_carry(game->opening.offers.at[k], own_way, way, size);
            const uint64_t after = key_after(&stones, at, GMK_BLACK);
            int place = 0;
            while (place < count && seen[place].after != after)
                place++;
            if (place == count) {
                seen[count].after = after;
                seen[count].at = at;
                seen[count++].times = 0;
            }
            seen[place].times++;
        }
    }
    for (; line->point_count < min_int(count, DOSSIER_POINTS); line->point_count++) {
        int most = 0;
        for (int i = 1; i < count; i++)
            most = seen[i].times > seen[most].times ? i : most;
        line->points[line->point_count] = seen[most].at;
        line->times[line->point_count] = seen[most].times;
        seen[most].times = 0;
    }
}

static void fill_section(study *s, const group *games, dossier_section *section)
{
    const played_game *latest = &s->games[games->first->game];
    *section = (dossier_section){.side = latest->side, .rule = latest->rule, .score = games->score};
    memcpy(section->opening, latest->opening.name, sizeof section->opening);
    grouping openings = {0}, offers = {0};
    for (const sighting *each = games->first; each < games->first + games->count; each++) {
        const played_game *game = &s->games[each->game];
        section->with_swaps += game->has_story;
        section->opened += game->has_story && placed(game, 0);
        section->could_swap += game->story.could_swap[game->side];
        section->swapped += game->story.swapped[game->side];
        section->declared[game->opening.offers.count] += game->story.declarer == game->side;
        sight_position(s, &openings, each->game, BOOK_START);
        if (game->side == GMK_BLACK && game->opening.offers.count)
            sight_position(s, &offers, each->game, OFFERED_AFTER);
    }
    group_sightings(s, &openings);
    for (int i = 0; i < min_int(openings.groups.count, DOSSIER_LINES); i++)
        add_line(s, &openings.groups.items[i], &section->openings);
    group_sightings(s, &offers);
    for (int i = 0; i < min_int(offers.groups.count, DOSSIER_LINES); i++)
        count_offers(s, &offers.groups.items[i],
                     add_line(s, &offers.groups.items[i], &section->offers));
    free_grouping(&openings);
    free_grouping(&offers);
}

static void fill_sections(study *s)
{
    grouping kinds = {0};
    for (int i = 0; i < s->count; i++) {
        const played_game *game = &s->games[i];
        add_sighting(
            s, &kinds,
            (sighting){key_of_text(2ULL * game->rule + game->side, game->opening.name), i, 0});
    }
    group_sightings(s, &kinds);
    for (int side = GMK_BLACK; side <= GMK_WHITE; side++) {
        for (int i = 0; i < min_int(kinds.groups.count, DOSSIER_SECTIONS); i++) {
            if ((int)s->games[kinds.groups.items[i].first->game].side == side)
                fill_section(s, &kinds.groups.items[i], &s->out->sections[s->out->section_count++]);
        }
    }
    free_grouping(&kinds);
}

static void fill_names(study *s)
{
    grouping names = {0};
    buffer folded = {0};
    for (int i = 0; i < s->count; i++) {
        player_name_fold(s->games[i].name, &folded);
        add_sighting(s, &names, (sighting){player_name_hash(buffer_text(&folded)), i, 0});
    }
    group_sightings(s, &names);
    s->out->name_count = names.groups.count;
    for (int i = 0; i < min_int(names.groups.count, DOSSIER_NAMES); i++) {
        memcpy(s->out->names[i].text, s->games[names.groups.items[i].first->game].name,
               DOSSIER_NAME_SIZE);
        s->out->names[i].games = names.groups.items[i].count;
    }
    buffer_free(&folded);
    free_grouping(&names);
}

/* Whether one of the list's lines is on the way to the group's position, or goes on from it. */
static bool is_covered(const study *s, const dossier_list *list, const group *same)
{
    const played_game *game = &s->games[same->first->game];
    for (const dossier_line *line = list->lines; line < list->lines + list->count; line++) {
        played_game listed;
        memcpy(listed.moves, line->moves, sizeof listed.moves);
        const int length = min_int(line->length, same->first->length);
        if (line->side == game->side &&
            key_at(s, &listed, length).value == key_at(s, game, length).value)
            return true;
    }
    return false;
}

static void fill_weak_lines(study *s)
{
    grouping lines = {0};
    for (int i = 0; i < s->count; i++) {
        for (int length = BOOK_START; length <= WEAK_MOST_STONES; length++)
            sight_position(s, &lines, i, length);
    }
    group_sightings(s, &lines);
    dossier_list *list = &s->out->weak_lines;
    for (int i = 0; i < lines.groups.count && list->count < DOSSIER_LINES; i++) {
        const group *same = &lines.groups.items[i];
        const library_score *score = &same->score;
        const int ended = score->won + score->lost + score->draws;
        if (ended >= WEAK_LEAST_GAMES && 3 * (2 * score->won + score->draws) <= 2 * ended &&
            !is_covered(s, list, same))
            add_line(s, same, list);
    }
    free_grouping(&lines);
}

/* Fills `s->answer` for the position after the first moves of a line. */
static void look_up(study *s, gmk_rule rule, const gmk_point *moves, int length)
{
    board b;
    board_init(&b, s->request->size, rule);
    for (int i = 0; i < length; i++)
        board_set(&b, moves[i], (gmk_color)(i % 2));
    answer_begin(&s->answer, &b, (gmk_color)(length % 2));
    const library_filter book = {.source = s->request->book};
    if (s->out->has_book && !s->failed)
        s->failed = !store_consult(s->lib, &book, &s->answer);
    book_consult(&s->answer, rule, false);
    answer_sort(&s->answer);
}

static bool is_in_book(const study *s, const library_move *move)
{
    return s->out->has_book ? move->in_book : move->engine_lines > 0;
}

static bool is_mistake(const study *s, const library_move *move)
{
    int best = 0;
    for (int i = 0; i < s->answer.count; i++)
        best = max_int(best, s->answer.moves[i].chance);
    const move_soundness soundness = soundness_of(&s->answer, move, &s->request->bad, NULL);
    return soundness == MOVE_MARKED_BAD || soundness == MOVE_PROVED_LOST ||
           (!move->in_book && move->engine_lines && move->chance <= best - ENGINE_MISTAKE &&
            soundness_is_weak(&s->answer, move));
}

/* In the order of the answer, and no more than a line names. */
static int list_good_moves(const study *s, bool only_of_book, gmk_point points[BOOK_MOVES_NAMED])
{
    int count = 0;
    for (int i = 0; i < s->answer.count && count < BOOK_MOVES_NAMED; i++) {
        const library_move *move = &s->answer.moves[i];
        if ((is_in_book(s, move) || (move->engine_lines && !only_of_book)) &&
            !is_mistake(s, move) && (move->in_book || !soundness_is_weak(&s->answer, move)))
            points[count++] = move->at;
    }
    return count;
}

typedef struct {
    grouping departures, mistakes, still_in_book;
} comparison;

/* A move is a mistake only where the book has a better one. */
static void compare_group(study *s, const group *same, comparison *c)
{
    const int length = same->first->length;
    look_up(s, s->games[same->first->game].rule, s->games[same->first->game].moves, length);
    bool goes_on = false;
    for (int i = 0; i < s->answer.count; i++)
        goes_on |= is_in_book(s, &s->answer.moves[i]);
    const bool has_good_move = list_good_moves(s, false, (gmk_point[BOOK_MOVES_NAMED]){0}) > 0;
    for (const sighting *each = same->first; each < same->first + same->count; each++) {
        const played_game *game = &s->games[each->game];
        if (game->count == length)
            continue;
        const library_move *move = answer_find_after(&s->answer, key_at(s, game, length + 1).value);
        const bool stays = move && is_in_book(s, move);
        if (placed(game, length) && move && has_good_move && is_mistake(s, move))
            sight_position(s, &c->mistakes, each->game, length + 1);
        else if (placed(game, length) && goes_on && !stays && length >= FIRST_DEPARTURE)
            sight_position(s, &c->departures, each->game, length + 1);
        else if (stays)
            sight_position(s, &c->still_in_book, each->game, length + 1);
    }
}

static void fill_book_list(study *s, grouping *found, dossier_list *list)
{
    group_sightings(s, found);
    for (int i = 0; i < min_int(found->groups.count, DOSSIER_LINES); i++) {
        dossier_line *line = add_line(s, &found->groups.items[i], list);
        look_up(s, line->rule, line->moves, line->length - 1);
        line->point_count = list_good_moves(s, true, line->points);
        if (!line->point_count && list == &s->out->mistakes)
            line->point_count = list_good_moves(s, false, line->points);
    }
    free_grouping(found);
}

/* All the games go forward together, so that a position is looked up once for each colour. */
static void compare_with_book(study *s)
{
    s->out->has_book = true;
    look_up(s, GMK_FREESTYLE, NULL, 0);
    s->out->has_book = s->request->book != NULL;
    for (int i = 0; i < s->answer.count; i++)
        s->out->has_book |= s->answer.moves[i].in_book;
    comparison c = {0};
    for (int i = 0; i < s->count; i++)
        sight_position(s, &c.still_in_book, i, 0);
    for (int look_ups = MOST_LOOK_UPS; c.still_in_book.sightings.count && !s->failed;) {
        grouping positions = c.still_in_book;
        c.still_in_book = (grouping){0};
        group_sightings(s, &positions);
        /* The commonest come first, and half of what is left is kept for later moves. */
        const int count = min_int(positions.groups.count, look_ups / 2);
        s->out->book_is_cut_short |= count < positions.groups.count;
        look_ups -= count;
        for (int i = 0; i < count; i++)
            compare_group(s, &positions.groups.items[i], &c);
        free_grouping(&positions);
    }
    free_grouping(&c.still_in_book);
    fill_book_list(s, &c.departures, &s->out->departures);
    fill_book_list(s, &c.mistakes, &s->out->mistakes);
}

static bool read_games(study *s, bool whole_name)
{
    board empty;
    board_init(&empty, s->request->size, GMK_FREESTYLE);
    s->out->filter.whole_name = whole_name;
    const library_page page = {0, DOSSIER_MOST_GAMES, add_game, s};
    return library_games(s->lib, &empty, GMK_BLACK, &s->out->filter, &page, &s->out->total);
}

bool dossier_make(library *lib, const dossier_request *request, dossier *out)
{
    memset(out, 0, sizeof *out);
    out->filter = request->filter;
    out->size = request->size;
    study *s = calloc(1, sizeof *s);
    if (!s)
        return library_fail(lib, "%s", gmk_status_text(GMK_ERR_MEMORY));
    s->lib = lib;
    s->request = request;
    s->out = out;
    s->failed = !read_games(s, true) || (!out->total && !read_games(s, false));
    if (s->count && !s->failed) {
        fill_names(s);
        fill_sections(s);
        fill_weak_lines(s);
        compare_with_book(s);
    }
    const bool done = !s->failed;
    answer_free(&s->answer);
    free(s);
    return done;
}

label_set dossier_bad_labels(const char *book)
{
    label_set bad = labels_usually_bad();
    buffer file = {0};
    char *real = book ? realpath(book, NULL) : NULL;
    if (xdg_path(XDG_DATA, "drill", &file) == GMK_OK)
        labels_recall(file.data, real ? real : book, &bad);
    free(real);
    buffer_free(&file);
    return bad;
}
