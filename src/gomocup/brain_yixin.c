/* The commands that Yixin-Board adds to the Gomocup protocol. */
#include <string.h>

#include "base/system.h"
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
                  clamp_int(system_cores(), 1, ENGINE_MAX_THREADS), BUDGET_HASH_KIB_BITS);
    buffer_add_text(out,
                    "MESSAGE This engine has no database: comments and labels are not kept.\n");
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

static brain_state hear_balance(brain *b, const char *rest, buffer *out)
{
    if (!gomocup_is_blank(rest) && !gomocup_numbers(rest, &b->number, 1))
        return brain_refuse(out, "expected the score to aim for");
    return search_lines(b, 0);
}

/* A step of an opening rule, which follows so many `stones` of b->asked. */
static brain_state opening_step_after(brain *b, int stones, buffer *out)
{
    bool fits = b->asked.count == stones;
    for (int i = 0; fits && i < stones; i++) {
        fits = !point_is_pass(b->asked.moves[i].at);
        b->asked.moves[i].own = i % 2 == stones % 2;
    }
    return fits ? BRAIN_THINKS
                : brain_refuse(out, "this step of the opening follows another number of stones");
}

static brain_state hear_first_step(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    return opening_step_after(b, 0, out);
}

static brain_state hear_swap2_choice(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    b->asked = b->game;
    return opening_step_after(b, SWAP2_FIRST, out);
}

static brain_state hear_swap2_last_choice(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    b->asked = b->game;
    return opening_step_after(b, SWAP2_FIRST + SWAP2_MORE, out);
}

static brain_state end_three_stones(brain *b, buffer *out)
{
    return opening_step_after(b, SOOSORV_FIRST, out);
}

/* b->number is how many fifth moves were declared. */
static brain_state end_four_stones(brain *b, buffer *out)
{
    if (b->number < 1 || b->number > SOOSORV_MOST_OFFERS)
        return brain_refuse(out, "the number of fifth moves must be from 1 to 8");
    return opening_step_after(b, SOOSORV_FIRST + 1, out);
}

/* The list goes on after the fourth stone with the offers. */
static brain_state end_offers(brain *b, buffer *out)
{
    const int stones = SOOSORV_FIRST + 1;
    b->number = b->asked.count - stones;
    b->offers.count = clamp_int(b->asked.count - stones, 0, SOOSORV_MOST_OFFERS);
    for (int i = 0; i < b->offers.count; i++)
        b->offers.at[i] = b->asked.moves[stones + i].at;
    b->asked.count -= b->offers.count;
    return end_four_stones(b, out);
}

/* For what the board sends unasked: after every move, or on every key typed in its comment box. */
static brain_state end_ignored(brain *b, buffer *out)
{
    (void)b, (void)out;
    return BRAIN_READY;
}

static brain_state hear_ignored(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    return end_ignored(b, out);
}

static brain_state end_database(brain *b, buffer *out)
{
    (void)b;
    return brain_refuse(out, "this engine has no database");
}

static brain_state hear_database(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    return end_database(b, out);
}

static brain_state end_block_path(brain *b, buffer *out)
{
    (void)b;
    return brain_refuse(out, "only single points can be blocked, not paths");
}

const brain_command brain_yixin_commands[] = {
    {"YXBOARD", .item = brain_add_stone, .done = end_board},
    {"YXNBEST", .hear = hear_nbest},
    {"YXSEARCHDEFEND", .hear = hear_search_defend},
    {"YXBALANCEONE", .hear = hear_balance, .search = brain_search_balance_one},
    {"YXBALANCETWO", .hear = hear_balance, .search = brain_search_balance_two},
    {"YXSHOWFORBID", .hear = hear_show_forbid},
    {"YXHASHCLEAR", .hear = hear_hash_clear, .before_start = true},
    {"YXSHOWINFO", .hear = hear_show_info, .before_start = true},

    {"YXBLOCK", .item = add_point, .done = end_block},
    {"YXBLOCKUNDO", .item = add_point, .done = end_unblock},
    {"YXBLOCKRESET", .hear = hear_block_reset, .before_start = true},
    {"YXBLOCKPATH", .done = end_block_path, .before_start = true},
    {"YXBLOCKPATHUNDO", .done = end_block_path, .before_start = true},
    {"YXBLOCKPATHRESET", .hear = hear_ignored, .before_start = true},

    {"YXSWAP2STEP1", .hear = hear_first_step, .search = brain_search_yixin_swap2},
    {"YXSWAP2STEP2", .hear = hear_swap2_choice, .search = brain_search_yixin_swap2},
    {"YXSWAP2STEP3", .hear = hear_swap2_last_choice, .search = brain_search_yixin_swap2},
    {"YXSOOSORVSTEP1", .hear = hear_first_step, .search = brain_search_soosorv_start},
    {"YXSOOSORVSTEP2", .item = brain_add_opening_stone, .done = end_three_stones,
     .search = brain_search_soosorv_swap},
    {"YXSOOSORVSTEP3", .item = brain_add_opening_stone, .done = end_three_stones,
     .search = brain_search_soosorv_fourth},
    {"YXSOOSORVSTEP4", .item = brain_add_opening_stone, .done = end_four_stones,
     .search = brain_search_soosorv_swap},
    {"YXSOOSORVSTEP5", .item = brain_add_opening_stone, .done = end_four_stones,
     .search = brain_search_soosorv_offers},
    {"YXSOOSORVSTEP6", .item = brain_add_opening_stone, .done = end_offers,
     .search = brain_search_soosorv_keep},

    {"YXQUERYDATABASEALL", .done = end_ignored, .before_start = true},
    {"YXQUERYDATABASEALLT", .done = end_ignored, .before_start = true},
    {"YXQUERYDATABASETEXT", .done = end_ignored, .before_start = true},
    {"YXEDITTEXTDATABASE", .done = end_ignored, .before_start = true},
    {"YXQUERYDATABASEONE", .done = end_database, .before_start = true},
    {"YXEDITLABELDATABASE", .done = end_database, .before_start = true},
    {"YXEDITTVDDATABASE", .done = end_database, .before_start = true},
    {"YXSETBESTMOVEDATABASE", .done = end_database, .before_start = true},
    {"YXCLEARBESTMOVEDATABASE", .done = end_database, .before_start = true},
    {"YXDELETEDATABASEONE", .done = end_database, .before_start = true},
    {"YXDELETEDATABASEALL", .done = end_database, .before_start = true},
    {"YXSETDATABASE", .hear = hear_database, .before_start = true},
    {"YXSAVEDATABASE", .hear = hear_database, .before_start = true},
    {"YXDBCHECK", .hear = hear_database, .before_start = true},
    {"YXDBFIX", .hear = hear_database, .before_start = true},
    {"YXDBMERGE", .hear = hear_database, .before_start = true},
    {"YXDBSPLIT", .hear = hear_database, .before_start = true},
    {"YXDBTOPOS", .hear = hear_database, .before_start = true},
    {"YXDBTOTXT", .hear = hear_database, .before_start = true},
    {"YXDBTOTXTALL", .hear = hear_database, .before_start = true},
    {"YXTXTTODB", .hear = hear_database, .before_start = true},
    {"YXLIBTODB", .hear = hear_database, .before_start = true},
    {0},
};
