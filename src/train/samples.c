#include "train/samples.h"

#include <stdlib.h>

#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/engine.h"
#include "engine/search/searcher.h"

enum { SHORT_WIN_PLIES = 7 };

/* A position's target is the next one's for this share, and its own score for the rest. */
static const double carry = 0.6;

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

static void find_targets(const training_game *game, float *targets)
{
    double for_black = game->black_halves / 2.0;
    position pos;
    board b;
    board_init(&b, game->size, game->rule);
    position_init(&pos, &b, GMK_BLACK);
    bool blocks[BOARD_MAX_POINTS];
    for (int i = 0; i < game->length; i++) {
        position_undo undo;
        blocks[i] = position_count(&pos, color_other(position_to_move(&pos)), THREAT_FIVE);
        position_make(&pos, cell_of_point(game->moves[i].played), &undo);
    }
    for (int i = game->length; i-- > 0;) {
        const training_move *move = &game->moves[i];
        const double own = engine_model_chance(i % 2 ? -move->score : move->score);
        /* What follows a random move says nothing, and a forced block was not really searched. */
        if (!point_equal(move->played, move->best) || score_is_decided(move->score))
            for_black = own;
        else if (move->searched && !blocks[i])
            for_black = carry * for_black + (1 - carry) * own;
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
            position_threat(pos, position_to_move(pos), cell_of_point(move->best)) >= THREAT_FOUR);
}

bool samples_add_game(sample_set *set, const training_game *game)
{
    float targets[BOARD_MAX_POINTS];
    find_targets(game, targets);
    board b;
    board_init(&b, game->size, game->rule);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    const uint32_t first = (uint32_t)(set->cells.length / sizeof(int16_t));
    for (int i = 0; i < game->length; i++) {
        const training_move *move = &game->moves[i];
        if (move->searched && !is_forced(&pos) && !wins_by_fours(&pos, move)) {
            const int best = move->score > -SCORE_DECIDED ? cell_of_point(move->best) : NO_CELL;
            const sample example = {first,          targets[i],          (uint16_t)i,
                                    (uint16_t)best, (uint8_t)game->size, (uint8_t)game->rule};
            buffer_add(&set->samples, &example, sizeof example);
        }
        const int16_t cell = (int16_t)cell_of_point(move->played);
        buffer_add(&set->cells, &cell, sizeof cell);
        position_undo undo;
        position_make(&pos, cell, &undo);
    }
    return !set->samples.failed && !set->cells.failed;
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
    buffer_free(&set->samples);
    buffer_free(&set->cells);
}
