#include "train/samples.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/engine.h"
#include "engine/search/searcher.h"

enum { SHORT_WIN_PLIES = 7 };

/* A position's target is the next one's for this share, and its own score for the rest. Late in a
 * game the scores are the least sure and the play the least eventful, so the share grows. */
static double carry_at(int stones)
{
    return 0.6 + 0.005 * clamp_int(stones - 50, 0, 70);
}

int samples_nearness(int difference)
{
    const int rows = (difference + CELLS + GRID / 2) / GRID - GRID;
    const int a = min_int(abs(rows), SAMPLE_DISTANCES - 1);
    const int b = min_int(abs(difference - rows * GRID), SAMPLE_DISTANCES - 1);
    return min_int(a, b) * SAMPLE_DISTANCES + max_int(a, b);
}

/* The search never evaluates or ranks moves in a forced position. */
static bool is_forced(const position *pos)
{
    int cell;
    return position_count(pos, color_other(position_to_move(pos)), THREAT_FIVE) ||
           moves_quick_win(pos, &cell);
}

/* A game's main line, or its first moves and then a side line. */
typedef struct {
    int length;
    int first; /* the first move whose position is not part of another line */
    training_move moves[BOARD_MAX_POINTS];
} line_of_play;

static void start_position(const training_game *game, position *pos)
{
    board b;
    board_init(&b, game->size, game->rule);
    position_init(pos, &b, GMK_BLACK);
}

/* A line may stop before its game is over, so its last position has only its own score. */
static void find_targets(const training_game *game, const line_of_play *line, float *targets)
{
    position pos;
    start_position(game, &pos);
    bool blocks[BOARD_MAX_POINTS];
    for (int i = 0; i < line->length; i++) {
        position_undo undo;
        blocks[i] = position_count(&pos, color_other(position_to_move(&pos)), THREAT_FIVE);
        position_make(&pos, cell_of_point(line->moves[i].played), &undo);
    }
    double for_black = 0.5, later = 0;
    for (int i = line->length; i-- > line->first;) {
        const training_move *move = &line->moves[i];
        /* A forced block was not really searched. */
        if (score_is_decided(move->score) || (move->searched && !blocks[i])) {
            const double own = engine_model_chance(i % 2 ? -move->score : move->score);
            for_black = score_is_decided(move->score) ? own : later * for_black + (1 - later) * own;
            later = carry_at(i);
        }
        targets[i] = (float)(i % 2 ? 1 - for_black : for_black);
    }
}

/* Nor does it trust the value until its own search for fours has failed. A value that allowed for
 * those wins would count them twice. */
static bool wins_by_fours(const position *pos, const training_move *move)
{
    static search_job job;
    static searcher s;
    if (move->score <= SCORE_DECIDED)
        return false;
    job.style = level_style_of(GMK_MAX_LEVEL);
    s.job = &job;
    s.pos = *pos;
    int first;
    return leaf_fours(&s, 0, &first) ||
           (move->score >= SCORE_WIN - SHORT_WIN_PLIES &&
            position_threat(pos, position_to_move(pos), cell_of_point(move->played)) >=
                THREAT_FOUR);
}

static bool add_line(sample_set *set, const training_game *game, const line_of_play *line)
{
    float targets[BOARD_MAX_POINTS];
    find_targets(game, line, targets);
    position pos;
    start_position(game, &pos);
    const uint32_t first = (uint32_t)set->cells.count;
    for (int i = 0; i < line->length; i++) {
        const training_move *move = &line->moves[i];
        const int cell = cell_of_point(move->played);
        if (i >= line->first && move->searched && !is_forced(&pos) && !wins_by_fours(&pos, move)) {
            const int best = move->score > -SCORE_DECIDED ? cell : NO_CELL;
            const sample example = {first,          targets[i],          (uint16_t)i,
                                    (uint16_t)best, (uint8_t)game->size, (uint8_t)game->rule};
            if (!ARRAY_ADD(&set->samples, example))
                return false;
        }
        if (!ARRAY_ADD(&set->cells, (int16_t)cell))
            return false;
        position_undo undo;
        position_make(&pos, cell, &undo);
    }
    return true;
}

bool samples_add_game(sample_set *set, const training_game *game)
{
    line_of_play line = {.length = game->length};
    memcpy(line.moves, game->moves, sizeof line.moves);
    bool added = add_line(set, game, &line);
    /* Last first, so that no side line overwrites moves that another starts with. */
    for (line.first = game->length - 1; added && line.first >= 0; line.first--) {
        const side_line *side = &game->sides[line.first];
        line.length = line.first + side->length;
        memcpy(line.moves + line.first, side->moves, (size_t)side->length * sizeof *side->moves);
        added = !side->length || add_line(set, game, &line);
    }
    return added;
}

void samples_position(const sample_set *set, const sample *example, position *pos)
{
    const int16_t *cells = samples_cells(set, example);
    board b;
    board_init(&b, example->size, (gmk_rule)example->rule);
    for (int i = 0; i < example->stones; i++)
        board_set(&b, cell_point(cells[i]), (gmk_color)(i % 2));
    position_init(pos, &b, (gmk_color)(example->stones % 2));
    for (int ago = 0; ago < min_int(RECENT_MOVES, example->stones); ago++)
        pos->totals.recent[ago] = cells[example->stones - 1 - ago];
}

void samples_free(sample_set *set)
{
    ARRAY_FREE(&set->samples);
    ARRAY_FREE(&set->cells);
}
