/* What the defence puzzles score for somebody who does not read: at each turn they pick one of the
 * blocks of a visible three at random. "Or a fork" adds the points where the other side would fork
 * when there is no three. */
#include <stdio.h>

#include "coach/puzzle_set.h"
#include "coach/threats.h"

static double chance_of_turn(const board *b, gmk_color color, gmk_point answer, bool sees_forks)
{
    bool guessed[GMK_MAX_SIZE][GMK_MAX_SIZE] = {{false}};
    uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE];
    threat_list rows;
    threats_find(b, color_other(color), &rows);
    threats_map(b, color_other(color), gains);
    for (int i = 0; i < rows.count; i++) {
        gmk_point blocks[THREATS_MAX_BLOCKS];
        for (int k = threats_blocks(b, color, &rows.rows[i], blocks); k-- > 0;)
            guessed[blocks[k].y][blocks[k].x] = true;
    }
    int guesses = 0;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        guessed[at.y][at.x] |=
            sees_forks && rows.count == 0 && threats_is_fork((threat_gain)gains[at.y][at.x]);
        guesses += guessed[at.y][at.x];
    }
    return guessed[answer.y][answer.x] ? 1.0 / guesses : 0;
}

static double chance_of(const puzzle *p, bool sees_forks)
{
    board b = p->start;
    double chance = 1;
    for (int ply = 0; ply < p->solution.length; ply++) {
        const gmk_point at = p->solution.moves[ply];
        if (ply % 2 == 0)
            chance *= chance_of_turn(&b, p->to_move, at, sees_forks);
        board_set(&b, at, ply % 2 == 0 ? p->to_move : color_other(p->to_move));
    }
    return chance;
}

static void report(const puzzle_set *set, const char *name)
{
    const puzzle_filter filter = {.kinds = puzzle_kinds_named(name)};
    double blocks = 0, forks = 0;
    int count = 0;
    for (int i = 0; i < set->count; i++) {
        puzzle p;
        if (!puzzle_filter_takes(&filter, &set->entries[i]) ||
            !puzzle_read_row(set->entries[i].row, &p))
            continue;
        count++;
        blocks += chance_of(&p, false);
        forks += chance_of(&p, true);
    }
    if (count > 0)
        printf("%-10s %8d %7.1f%% %9.1f%%\n", name, count, 100 * blocks / count,
               100 * forks / count);
}

int main(void)
{
    puzzle_set set = {0};
    if (puzzle_set_built_in(&set) != GMK_OK)
        return 1;
    puts("kind        puzzles  a block  or a fork");
    for (puzzle_kind kind = PUZZLE_BLOCK; kind < PUZZLE_KINDS; kind++)
        report(&set, puzzle_kind_names[kind]);
    report(&set, "defence");
    puzzle_set_free(&set);
    return 0;
}
