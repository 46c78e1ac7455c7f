#include "library/made_up.h"

#include <string.h>

#include "core/judge.h"

enum { SIZE = 15, BRANCHES = 4, LABEL_EVERY = 16 };

made_up_game made_up(rng *random, int moves)
{
    made_up_game game = {.result = (gmk_result)(1 + rng_below(random, 3))};
    game.black = rng_below(random, MADE_UP_PLAYERS);
    game.white = rng_below(random, MADE_UP_PLAYERS);
    game.event = rng_below(random, MADE_UP_EVENTS);
    board b;
    board_init(&b, SIZE, GMK_FREESTYLE);
    while (game.count < moves) {
        const int reach = min_int((game.count + 5) / 6, SIZE / 2);
        const int x = SIZE / 2 - reach + rng_below(random, 2 * reach + 1);
        const gmk_point at = {x, SIZE / 2 - reach + rng_below(random, 2 * reach + 1)};
        const gmk_color color = (gmk_color)(game.count % 2);
        if (board_is_free(&b, at) && judge_point(&b, at, color).verdict != LINE_WINS)
            board_set(&b, game.moves[game.count++] = at, color);
    }
    return game;
}

void made_up_add_sgf(buffer *out, const made_up_game *game)
{
    static const char *const results[] = {"", "B+R", "W+R", "0"};
    buffer_printf(out, "(;GM[4]SZ[15]PB[Player p%dx]PW[Player p%dx]DT[%d-%02d-01]RE[%s]",
                  game->black, game->white, 1995 + game->event / 12, 1 + game->event % 12,
                  results[game->result]);
    for (int i = 0; i < game->count; i++) {
        const gmk_point at = game->moves[i];
        const char move[] = {';', "BW"[i % 2], '[', (char)('a' + at.x), (char)('o' - at.y), ']'};
        buffer_add(out, move, sizeof move);
    }
    buffer_add_text(out, ")\n");
}

void made_up_add_psq(buffer *out, const made_up_game *game)
{
    buffer_add_text(out, "Piskvorky 15x15, 0:0, 0\n");
    for (int i = 0; i < game->count; i++)
        buffer_printf(out, "%d,%d,0\n", game->moves[i].x + 1, SIZE - game->moves[i].y);
    buffer_printf(out, "Player p%dx\nPlayer p%dx\n-1\n", game->black, game->white);
}

void made_up_add_collection(buffer *out, uint64_t seed, int count)
{
    for (rng random = {seed}; count-- > 0;) {
        const made_up_game game = made_up(&random, MADE_UP_MOVES);
        made_up_add_sgf(out, &game);
    }
}

void made_up_add_rif(buffer *out, uint64_t seed, int count)
{
    static const char *const results[] = {"", "1", "0", "0.5"};
    buffer_add_text(out, "<?xml version=\"1.0\"?>\n<database>\n<players>\n");
    for (int i = 0; i < MADE_UP_PLAYERS; i++)
        buffer_printf(out, "<player id=\"%d\" name=\"Player\" surname=\"p%dx\"/>\n", i, i);
    buffer_add_text(out, "</players>\n<tournaments>\n");
    for (int i = 0; i < MADE_UP_EVENTS; i++)
        buffer_printf(out, "<tournament id=\"%d\" name=\"Cup %d\" start=\"%d-%02d-01\"/>\n", i, i,
                      1995 + i / 12, 1 + i % 12);
    buffer_add_text(out, "</tournaments>\n<games>\n");
    for (rng random = {seed}; count-- > 0;) {
        const made_up_game game = made_up(&random, MADE_UP_MOVES);
        buffer_printf(out,
                      "<game tournament=\"%d\" black=\"%d\" white=\"%d\" bresult=\"%s\"><move>",
                      game.event, game.black, game.white, results[game.result]);
        for (int i = 0; i < game.count; i++)
            buffer_printf(out, "%s ", POINT_NAME(game.moves[i]));
        buffer_add_text(out, "</move></game>\n");
    }
    buffer_add_text(out, "</games>\n</database>\n");
}

/* Each depth draws on points of its own, so no line repeats one or makes a five. */
// NOLINTNEXTLINE(misc-no-recursion)
static void add_branches(buffer *out, int depth, int nodes, int *written)
{
    const int count = min_int(nodes, BRANCHES);
    for (int i = 0; i < count; i++) {
        const int below = (nodes - count) / count + (i < (nodes - count) % count);
        const int point = 30 + (depth * BRANCHES + i) * 3;
        const bool labelled = ++*written % LABEL_EVERY == 0;
        buffer_add_char(out, (char)(point / SIZE * 16 + point % SIZE + 1));
        buffer_add_char(out, (char)((i < count - 1 ? 0x80 : 0) | (below ? 0 : 0x40) | labelled));
        if (labelled)
            buffer_add(out, (const char[]){0, 1, (char)('a' + depth), 0}, 4);
        add_branches(out, depth + 1, below, written);
    }
}

void made_up_add_book(buffer *out, int nodes)
{
    buffer_add_text(out, "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff");
    add_branches(out, 0, nodes, &(int){0});
}

static void add_number(buffer *out, size_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_char(out, (char)(number >> 8 * i));
}

void made_up_add_position(buffer *out, int rule, const gmk_point *moves, int count,
                          made_up_value value)
{
    add_number(out, 3 + 2 * (size_t)count, 2);
    buffer_add(out, (const char[]){(char)rule, SIZE, SIZE}, 3);
    for (int color = 0; color < 2; color++) {
        for (int i = color; i < count; i += 2)
            buffer_add(out, (const char[]){(char)moves[i].x, (char)moves[i].y}, 2);
    }
    add_number(out, value.text ? 5 + strlen(value.text) : 0, 2);
    if (!value.text)
        return;
    buffer_add_char(out, value.label);
    add_number(out, (uint16_t)value.score, 4);
    buffer_add_text(out, value.text);
}

void made_up_add_database(buffer *out, int positions)
{
    enum { LENGTH = 20, RENJU = 2 };
    add_number(out, (size_t)positions, 4);
    for (rng random = {1}; positions > 0;) {
        const made_up_game line = made_up(&random, LENGTH);
        /* The first moves are those of many lines, and are written again only now and then. */
        for (int count = positions % 64 < LENGTH ? 1 : 6; count <= LENGTH && positions; count++) {
            const made_up_value value = {positions % 4 ? '\0' : "wl"[count % 2], 29990,
                                         positions % 16 ? "" : "A comment on the position."};
            made_up_add_position(out, RENJU, line.moves, count, value);
            positions--;
        }
    }
}
