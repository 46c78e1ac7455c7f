/* cmocka, and the positions that tests are written in. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/rng.h"
#include "core/game.h"

/* Defines a test; cmocka's state goes unused. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_ok(status) assert_int_equal(status, GMK_OK)
#define assert_point(at, name) assert_string_equal(POINT_NAME(at), name)

extern const gmk_rule every_rule[5];

/* "h8" as a point. */
gmk_point point_named(const char *name);

/* Plays moves split by spaces; a forbidden one loses. */
void play_moves(gmk_game *game, const char *moves);
gmk_game *game_from_moves(int size, gmk_rule rule, const char *moves);

/* X is Black, O White, '.' empty; spaces are ignored and '/' ends a row. The diagram's last row is
 * row 1 and its first column is a; the rest of the board is empty. */
board board_from_diagram(int size, gmk_rule rule, const char *diagram);
gmk_game *game_from_diagram(int size, gmk_rule rule, const char *diagram, gmk_color to_move);

/* A legal move, most often beside a stone so that shapes arise; a pass if there is none. */
gmk_point random_move(const board *b, gmk_color color, rng *random);

#endif
