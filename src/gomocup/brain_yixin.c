/* The commands that Yixin-Board adds to the Gomocup protocol. */
#include <string.h>
#include <unistd.h>

#include "core/judge.h"
#include "gomocup/brain_inside.h"
#include "gomocup/protocol.h"

void brain_give_turn(heard_game *h, bool own)
{
    for (int i = 1; i < h->count; i++)
        if (h->moves[i].own == h->moves[i - 1].own)
            return;
    if (h->count == 0 || h->moves[h->count - 1].own != own)
        return;
    for (int i = 0; i < h->count; i++)
        h->moves[i].own = !h->moves[i].own;
}

static brain_state end_board(brain *b, buffer *out)
{
    (void)out;
    b->game = b->asked;
    return BRAIN_READY;
}

static brain_state search_lines(brain *b, int64_t lines)
{
    b->lines = lines < ENGINE_ALL_LINES ? (int)lines : ENGINE_ALL_LINES;
    b->asked = b->game;
    brain_give_turn(&b->asked, true);
    return BRAIN_THINKS;
}

static brain_state hear_nbest(brain *b, const char *rest, buffer *out)
{
    int64_t lines;
    return gomocup_numbers(rest, &lines, 1) && lines > 0
               ? search_lines(b, lines)
               : brain_refuse(out, "expected a number of lines, from 1 up");
}

static brain_state hear_search_defend(brain *b, const char *rest, buffer *out)
{
    (void)rest, (void)out;
    return search_lines(b, ENGINE_ALL_LINES);
}

static brain_state hear_show_forbid(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    board position;
    const gmk_color own = b->game.moves[0].own ? GMK_BLACK : GMK_WHITE;
    const char *flaw = brain_board(b, &b->game, own, &position);
    if (flaw)
        return brain_refuse(out, flaw);
    const bool black_moves = b->game.count % 2 == 0;
    buffer_add_text(out, "FORBID ");
    for (int i = 0; black_moves && i < b->size * b->size; i++) {
        const gmk_point at = board_point(&position, i);
        if (judge_legal(&position, at, GMK_BLACK) == GMK_ERR_FORBIDDEN)
            buffer_printf(out, "%02d%02d", at.x, b->size - 1 - at.y);
    }
    buffer_add_text(out, ".\n");
    return BRAIN_READY;
}

static brain_state hear_hash_clear(brain *b, const char *rest, buffer *out)
{
    (void)rest, (void)out;
    engine_reset(b->engine, b->seed++);
    return BRAIN_READY;
}

static brain_state hear_show_info(brain *b, const char *rest, buffer *out)
{
    (void)b, (void)rest;
    buffer_printf(out, "MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d\n",
                  clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, ENGINE_MAX_THREADS),
                  BUDGET_HASH_KIB_BITS);
    return BRAIN_READY;
}

static const char *add_point(brain *b, const char *line)
{
    gmk_point at;
    const char *flaw = brain_read_point(b, line, &at);
    if (!flaw && !point_is_pass(at) && b->asked.count < MOST_MOVES)
        b->asked.moves[b->asked.count++].at = at;
    return flaw;
}

static brain_state set_blocked(brain *b, bool blocked)
{
    for (int i = 0; i < b->asked.count; i++)
        b->blocked[b->asked.moves[i].at.y * b->size + b->asked.moves[i].at.x] = blocked;
    return BRAIN_READY;
}

static brain_state end_block(brain *b, buffer *out)
{
    (void)out;
    return set_blocked(b, true);
}

static brain_state end_unblock(brain *b, buffer *out)
{
    (void)out;
    return set_blocked(b, false);
}

static brain_state hear_block_reset(brain *b, const char *rest, buffer *out)
{
    (void)rest, (void)out;
    memset(b->blocked, 0, sizeof b->blocked);
    return BRAIN_READY;
}

/* The board asks this after every move; an empty database has nothing to say. */
static brain_state end_query(brain *b, buffer *out)
{
    (void)b, (void)out;
    return BRAIN_READY;
}

const brain_command brain_yixin_commands[] = {
    {"YXBOARD", .item = brain_add_stone, .done = end_board},
    {"YXNBEST", .hear = hear_nbest},
    {"YXSEARCHDEFEND", .hear = hear_search_defend},
    {"YXSHOWFORBID", .hear = hear_show_forbid},
    {"YXHASHCLEAR", .hear = hear_hash_clear, .before_start = true},
    {"YXSHOWINFO", .hear = hear_show_info, .before_start = true},
    {"YXBLOCK", .item = add_point, .done = end_block},
    {"YXBLOCKUNDO", .item = add_point, .done = end_unblock},
    {"YXBLOCKRESET", .hear = hear_block_reset, .before_start = true},
    {"YXQUERYDATABASEALL", .done = end_query, .before_start = true},
    {"YXQUERYDATABASEALLT", .done = end_query, .before_start = true},
    {0},
};
