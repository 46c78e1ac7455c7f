#include "train/samples.h"

#include "engine/evaluate.h"
#include "engine/picker.h"

static void add_word(sample_set *set, int word)
{
    buffer_add(&set->words, &(uint16_t){(uint16_t)word}, sizeof(uint16_t));
}

static int weight_index(const position *pos, const int16_t *weight)
{
    return (int)(((const char *)weight - (const char *)pos->models[GMK_BLACK]) / sizeof *weight);
}

/* The terms of evaluate(). */
static int add_terms(sample_set *set, const position *pos)
{
    int terms = 0;
    for (model_role role = ROLE_MOVER; role < ROLES; role++) {
        const gmk_color color = (gmk_color)(position_to_move(pos) ^ role);
        const model *own = pos->models[color];
        uint16_t times[CODES] = {0};
        int codes[BOARD_MAX_POINTS], count = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (position_is_empty(pos, cell) && times[position_code(pos, color, cell)]++ == 0)
                codes[count++] = position_code(pos, color, cell);
        }
        for (int i = 0; i < count; i++, terms++) {
            add_word(set, weight_index(pos, &own->value[codes[i]][role]));
            add_word(set, times[codes[i]]);
        }
        for (int i = 0; i < COUNTED_THREATS - 1; i++, terms++) {
            const int seen = min_int(pos->totals.counts[color][i], MODEL_COUNTS - 1);
            add_word(set, weight_index(pos, &own->counts[role][i][seen]));
            add_word(set, 1);
        }
    }
    return terms;
}

/* The terms of evaluate_move(). */
static void add_move(sample_set *set, const position *pos, int cell)
{
    const gmk_color mover = position_to_move(pos);
    for (model_role role = ROLE_MOVER; role < ROLES; role++) {
        const gmk_color color = (gmk_color)(mover ^ role);
        add_word(set, weight_index(
                          pos, &pos->models[color]->policy[position_code(pos, color, cell)][role]));
    }
    for (int i = 0; i < MODEL_RECENT; i++)
        add_word(set, weight_index(pos, evaluate_nearness(pos, i, cell)));
}

static int add_moves(sample_set *set, const position *pos, int best)
{
    int16_t cells[BOARD_MAX_POINTS];
    int moves = 1;
    add_move(set, pos, best);
    for (int i = picker_candidates(pos, cells); i-- > 0;) {
        if (cells[i] != best) {
            add_move(set, pos, cells[i]);
            moves++;
        }
    }
    return moves;
}

/* The search never evaluates or ranks moves in a forced position. */
static bool is_forced(const position *pos)
{
    int cell;
    return position_count(pos, color_other(position_to_move(pos)), THREAT_FIVE) ||
           moves_quick_win(pos, &cell);
}

static void find_targets(const training_game *game, double carry, float *targets)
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
        const double own = engine_win_chance(i % 2 ? -move->score : move->score);
        /* What follows a random move says nothing, and a forced block was not really searched. */
        if (!point_equal(move->played, move->best) || score_is_decided(move->score))
            for_black = own;
        else if (move->searched && !blocks[i])
            for_black = carry * for_black + (1 - carry) * own;
        targets[i] = (float)(i % 2 ? 1 - for_black : for_black);
    }
}

bool samples_add_game(sample_set *set, const training_game *game, double carry)
{
    float targets[BOARD_MAX_POINTS];
    find_targets(game, carry, targets);
    board b;
    board_init(&b, game->size, game->rule);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    for (int i = 0; i < game->length; i++) {
        const training_move *move = &game->moves[i];
        if (move->searched && !is_forced(&pos)) {
            sample lesson = {set->words.length / sizeof(uint16_t), targets[i], 0, 0};
            lesson.terms = (uint16_t)add_terms(set, &pos);
            if (move->score > -SCORE_DECIDED)
                lesson.moves = (uint16_t)add_moves(set, &pos, cell_of_point(move->best));
            buffer_add(&set->samples, &lesson, sizeof lesson);
        }
        position_undo undo;
        position_make(&pos, cell_of_point(move->played), &undo);
    }
    return !set->samples.failed && !set->words.failed;
}

void samples_free(sample_set *set)
{
    buffer_free(&set->samples);
    buffer_free(&set->words);
}
