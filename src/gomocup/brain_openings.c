/* The brain's part in opening rules: Swap2, in Gomocup's words and in Yixin-Board's, and
 * Soosyrv-8, which Yixin-Board spells Soosorv. */
#include "base/clock.h"
#include "engine/balance.h"
#include "engine/tournament.h"
#include "gomocup/brain_inside.h"
#include "gomocup/protocol.h"

/* The decisions of Soosyrv-8 that come before the offers. */
enum { FIRST_SWAP, DECLARATION, SECOND_SWAP, FIRST_OFFER };

static engine_request half_of(engine_request request)
{
    request.time_ms = (request.time_ms + 1) / 2;
    request.aim_ms /= 2;
    request.nodes -= request.nodes / 2;
    return request;
}

/* With a depth limit, an opening gets the fewest nodes; but Yixin-Board always sends one. */
static engine_request without_depth(engine_request request)
{
    request.depth = 0;
    return request;
}

/* The next stone is the other side's from the last, or else the engine's own. */
static void remember_next(brain *b, gmk_point at)
{
    brain_remember(b, at, b->asked.count == 0 || !b->asked.moves[b->asked.count - 1].own);
}

typedef struct {
    opening_choice choice; /* OPENING_ADD_TWO also stands for the first three stones */
    int count;
    gmk_point stones[SWAP2_FIRST];
} swap2_turn;

/* Half of the request is for the choice. What is left of it stays in `request`. */
static gmk_status take_swap2_turn(brain *b, const board *position, engine_request *request,
                                  swap2_turn *turn)
{
    *turn = (swap2_turn){.choice = OPENING_ADD_TWO, .count = SWAP2_FIRST};
    gmk_status status = GMK_OK;
    if (position->stones) {
        const int64_t deadline = clock_ms() + request->time_ms;
        *request = half_of(*request);
        status = opening_choose(b->engine, position, GMK_WHITE, position->stones == SWAP2_FIRST,
                                request, &turn->choice);
        if (request->time_ms)
            request->time_ms = max_int64(1, deadline - clock_ms());
        turn->count = turn->choice == OPENING_ADD_TWO ? SWAP2_MORE : 0;
    }
    if (status == GMK_OK && turn->count)
        status = opening_balance(b->engine, position, b->own, turn->count, request, turn->stones);
    for (int i = 0; status == GMK_OK && i < turn->count; i++)
        remember_next(b, turn->stones[i]);
    for (int i = 0; turn->choice == OPENING_TAKE_BLACK && i < b->asked.count; i++)
        b->asked.moves[i].own = !b->asked.moves[i].own;
    return status;
}

gmk_status brain_search_swap2(brain *b, const board *position, engine_request request, buffer *out)
{
    swap2_turn turn;
    const gmk_status status = take_swap2_turn(b, position, &request, &turn);
    if (status != GMK_OK)
        return status;
    if (turn.choice == OPENING_TAKE_WHITE)
        return brain_search_move(b, position, request, out);
    for (int i = 0; i < turn.count; i++) {
        buffer_add_text(out, i ? " " : "");
        gomocup_add_point(out, turn.stones[i], b->size);
    }
    buffer_add_text(out, turn.count ? "\n" : "SWAP\n");
    return GMK_OK;
}

/* In these messages a blank parts the two numbers of a point. The caller ends the line. */
static void add_stone(const brain *b, buffer *out, const char *rule, int number, const char *suffix,
                      gmk_point at)
{
    buffer_printf(out, "MESSAGE %s MOVE%d%s %d %d", rule, number, suffix, at.x, b->size - 1 - at.y);
}

static void add_stone_line(const brain *b, buffer *out, const char *rule, int number, gmk_point at)
{
    add_stone(b, out, rule, number, "", at);
    buffer_add_char(out, '\n');
}

gmk_status brain_search_yixin_swap2(brain *b, const board *position, engine_request request,
                                    buffer *out)
{
    swap2_turn turn;
    request = without_depth(request);
    const gmk_status status = take_swap2_turn(b, position, &request, &turn);
    if (status != GMK_OK)
        return status;
    for (int i = 0; i < turn.count; i++)
        add_stone_line(b, out, "SWAP2", position->stones + i + 1, turn.stones[i]);
    /* At both choices, the board reads YES as taking Black. */
    if (!turn.count)
        buffer_printf(out, "MESSAGE SWAP2 SWAP%d %s\n", position->stones == SWAP2_FIRST ? 1 : 2,
                      turn.choice == OPENING_TAKE_BLACK ? "YES" : "NO");
    return GMK_OK;
}

/* Answers the step of Soosyrv-8 that follows the stones of `position` and so many `decisions`. The
 * number declared and the offers are the brain's; who swapped makes no difference. */
static gmk_status decide(brain *b, const board *position, int decisions,
                         const engine_request *request, opening_decision *decision)
{
    opening_log log = {.count = decisions};
    log.made[DECLARATION].number = (int)b->number;
    for (int i = FIRST_OFFER; i < decisions; i++)
        log.made[i].at = b->offers.at[i - FIRST_OFFER];
    const opening_progress so_far =
        opening_follow(OPENING_SOOSYRV8, SEAT_A, &log, position->stones);
    const engine_request limits = without_depth(*request);
    return opening_decide(b->engine, position, position->stones % 2 ? GMK_WHITE : GMK_BLACK,
                          &so_far, &limits, decision);
}

/* Decides on the next stone, and plays it. */
static gmk_status place(brain *b, board *position, int decisions, const engine_request *request)
{
    opening_decision stone;
    const gmk_status status = decide(b, position, decisions, request, &stone);
    if (status != GMK_OK || point_is_pass(stone.at))
        return status != GMK_OK ? status : GMK_ERR_NO_MOVE;
    board_set(position, stone.at, position->stones % 2 ? GMK_WHITE : GMK_BLACK);
    remember_next(b, stone.at);
    return GMK_OK;
}

gmk_status brain_search_soosorv_start(brain *b, const board *position, engine_request request,
                                      buffer *out)
{
    board next = *position;
    gmk_status status = GMK_OK;
    /* Only the last of the three takes any time. */
    while (status == GMK_OK && next.stones < SOOSORV_FIRST)
        status = place(b, &next, FIRST_SWAP, &request);
    for (int i = 0; status == GMK_OK && i < SOOSORV_FIRST; i++)
        add_stone_line(b, out, "SOOSORV", i + 1, b->asked.moves[i].at);
    return status;
}

/* The engine holds the colour that is to move: White at the first swap, and Black at the second. */
gmk_status brain_search_soosorv_swap(brain *b, const board *position, engine_request request,
                                     buffer *out)
{
    const bool first = position->stones == SOOSORV_FIRST;
    opening_decision made;
    const gmk_status status =
        decide(b, position, first ? FIRST_SWAP : SECOND_SWAP, &request, &made);
    if (status == GMK_OK)
        buffer_printf(out, "MESSAGE SOOSORV SWAP%d %s\n", first ? 1 : 2,
                      (made.choice == OPENING_TAKE_BLACK) == first ? "YES" : "NO");
    return status;
}

gmk_status brain_search_soosorv_fourth(brain *b, const board *position, engine_request request,
                                       buffer *out)
{
    board next = *position;
    opening_decision declared;
    request = half_of(request);
    gmk_status status = place(b, &next, DECLARATION, &request);
    if (status == GMK_OK)
        status = decide(b, &next, DECLARATION, &request, &declared);
    if (status != GMK_OK)
        return status;
    add_stone(b, out, "SOOSORV", next.stones, "", b->asked.moves[SOOSORV_FIRST].at);
    buffer_printf(out, " %d\n", declared.number);
    return GMK_OK;
}

gmk_status brain_search_soosorv_offers(brain *b, const board *position, engine_request request,
                                       buffer *out)
{
    opening_offers *offers = &b->offers;
    for (offers->count = 0; offers->count < b->number; offers->count++) {
        opening_decision offer;
        const gmk_status status =
            decide(b, position, FIRST_OFFER + offers->count, &request, &offer);
        if (status != GMK_OK || point_is_pass(offer.at))
            return status != GMK_OK ? status : GMK_ERR_NO_MOVE;
        offers->at[offers->count] = offer.at;
    }
    /* REFRESH has the board draw all that follow as black. A lone offer is simply played. */
    buffer_add_text(out, "MESSAGE SOOSORV MOVE5 REFRESH\n");
    for (int i = 0; i < offers->count; i++)
        add_stone_line(b, out, "SOOSORV", position->stones + 1, offers->at[i]);
    buffer_add_text(out, "MESSAGE SOOSORV MOVE5 DONE\n");
    if (offers->count == 1)
        remember_next(b, offers->at[0]);
    return GMK_OK;
}

gmk_status brain_search_soosorv_keep(brain *b, const board *position, engine_request request,
                                     buffer *out)
{
    board next = *position;
    const gmk_status status = place(b, &next, FIRST_OFFER + b->offers.count, &request);
    if (status != GMK_OK)
        return status;
    add_stone(b, out, "SOOSORV", next.stones, "C", b->asked.moves[position->stones].at);
    buffer_add_char(out, '\n');
    return GMK_OK;
}
