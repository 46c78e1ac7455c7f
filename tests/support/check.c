#include "support/check.h"

#include <stdio.h>
#include <string.h>

const gmk_rule every_rule[5] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU, GMK_CARO_OVERLINE,
                                GMK_CARO};

gmk_point point_named(const char *name)
{
    gmk_point at = POINT_PASS;
    assert_ok(gmk_point_parse(name, GMK_MAX_SIZE, &at));
    return at;
}

void play_moves(gmk_game *game, const char *moves)
{
    char name[8];
    for (int used; sscanf(moves, "%7s%n", name, &used) == 1; moves += used)
        assert_ok(game_play_strict(game, point_named(name)));
}

gmk_game *game_from_moves(int size, gmk_rule rule, const char *moves)
{
    gmk_game *game;
    assert_ok(gmk_game_new(size, rule, &game));
    play_moves(game, moves);
    return game;
}

board board_from_diagram(int size, gmk_rule rule, const char *diagram)
{
    board b;
    board_init(&b, size, rule);
    gmk_point at = {0, 0};
    for (const char *c = diagram; *c; c++)
        at.y += *c == '/' && c[1];
    for (const char *c = diagram; *c; c++) {
        if (*c == '/') {
            at = (gmk_point){0, at.y - 1};
        } else if (*c != ' ') {
            assert_true(board_has(&b, at) && strchr("XO.", *c));
            board_set(&b, at, *c == 'X' ? GMK_BLACK : *c == 'O' ? GMK_WHITE : GMK_EMPTY);
            at.x++;
        }
    }
    return b;
}

gmk_game *game_from_diagram(int size, gmk_rule rule, const char *diagram, gmk_color to_move)
{
    const board b = board_from_diagram(size, rule, diagram);
    gmk_game *game = game_from_moves(size, rule, "");
    for (int i = 0; i < size * size; i++) {
        const gmk_point at = board_point(&b, i);
        if (board_at(&b, at) != GMK_EMPTY)
            assert_ok(game_set_stone(game, at, board_at(&b, at)));
    }
    assert_ok(game_settle(game, to_move));
    return game;
}

gmk_point random_move(const board *b, gmk_color color, rng *random)
{
    const int points = b->size * b->size;
    for (int tries = 0; tries < 200; tries++) {
        const gmk_point from = board_point(b, rng_below(random, points));
        const int direction = rng_below(random, DIRECTIONS);
        const gmk_point at = point_step(from, direction, rng_below(random, 5) - 2);
        if (board_at(b, from) != GMK_EMPTY && board_has(b, at) &&
            judge_legal(b, at, color) == GMK_OK)
            return at;
    }
    for (int i = 0, start = rng_below(random, points); i < points; i++) {
        const gmk_point at = board_point(b, (start + i) % points);
        if (judge_legal(b, at, color) == GMK_OK)
            return at;
    }
    return POINT_PASS;
}
