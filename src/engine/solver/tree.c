/* The search keeps only a proof's main line, and refutes many defences with one zone. So the tree
 * is proved anew, with zones of its own, and asks the search just for the winner's moves. */
#include "engine/solver/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/solver/prover.h"

enum { MOST_PLACES = 1 << 18, SLOTS = 2 * MOST_PLACES, FIRST_ROOM = 256 };

/* Places with no branches. Black's forbidden block counts the five that it saves White. */
enum { NO_PLACE = -1, AFTER_FIVE, AFTER_FOUL };

/* What the builder alone needs of a place. */
typedef struct {
    uint64_t key;
    zone z;
} place_facts;

/* What is at hand for a position on the way down; here, to keep the stack small. */
typedef struct {
    position_undo undo;
    zone z, part;
    int16_t cells[BOARD_MAX_POINTS];
    int16_t moves[BOARD_MAX_POINTS + 1];
    int places[BOARD_MAX_POINTS + 1], count;
} level;

typedef struct {
    solver *s;
    position *pos;
    proof_tree *tree;
    place_facts *facts;
    int place_room, branch_room;
    int slots[SLOTS]; /* places by key; 0 is none */
    level levels[SOLVER_MAX_LINE];
} builder;

/* How a position is to be won. */
typedef struct {
    search_goal goal; /* that the search may know it under */
    int most;         /* moves */
    int ply;
    uint64_t twin;
    const int16_t *fours; /* the rest of a win by fours, if it is within one */
    int four_count;
} task;

static int give_up(builder *b, solver_limit limit)
{
    if (b->s->limit == SOLVER_NO_LIMIT)
        b->s->limit = limit;
    return NO_PLACE;
}

static bool make_room(builder *b, int branches)
{
    proof_tree *tree = b->tree;
    if (tree->place_count == b->place_room) {
        b->place_room = max_int(FIRST_ROOM, 2 * b->place_room);
        tree_place *places = realloc(tree->places, sizeof *places * (size_t)b->place_room);
        tree->places = places ? places : tree->places;
        place_facts *facts = realloc(b->facts, sizeof *facts * (size_t)b->place_room);
        b->facts = facts ? facts : b->facts;
        if (!places || !facts)
            return false;
    }
    if (tree->branch_count + branches > b->branch_room) {
        b->branch_room = 2 * (tree->branch_count + branches);
        tree_branch *more = realloc(tree->branches, sizeof *more * (size_t)b->branch_room);
        if (!more)
            return false;
        tree->branches = more;
    }
    return true;
}

static int *slot_for(builder *b)
{
    const uint64_t key = b->pos->totals.key;
    size_t i = key % SLOTS;
    while (b->slots[i] && b->facts[b->slots[i]].key != key)
        i = (i + 1) % SLOTS;
    return &b->slots[i];
}

static int add_place(builder *b, const level *at, bool attacking)
{
    proof_tree *tree = b->tree;
    if (tree->place_count == MOST_PLACES || !make_room(b, at->count))
        return give_up(b, SOLVER_OUT_OF_MEMORY);
    tree_place place = {.first = tree->branch_count, .count = at->count};
    for (int i = 0; i < at->count; i++) {
        const tree_place *next = &tree->places[at->places[i]];
        tree->branches[tree->branch_count++] =
            (tree_branch){cell_point(at->moves[i]), at->places[i]};
        place.moves = max_int(place.moves, next->moves + attacking);
        place.size += next->size + 1;
    }
    tree->places[tree->place_count] = place;
    b->facts[tree->place_count] = (place_facts){b->pos->totals.key, at->z};
    return *slot_for(b) = tree->place_count++;
}

static void add_branch(level *at, int cell, int place)
{
    at->moves[at->count] = (int16_t)cell;
    at->places[at->count++] = place;
}

static void move_branch(level *at, int from, int to)
{
    const int16_t cell = at->moves[from];
    const int place = at->places[from], way = from < to ? 1 : -1;
    for (; from != to; from += way) {
        at->moves[from] = at->moves[from + way];
        at->places[from] = at->places[from + way];
    }
    at->moves[to] = cell;
    at->places[to] = place;
}

static int build(builder *b, task t);

/* Builds what follows the move, and adds the branch. A defence's zone is left in `part`. */
static bool follow(builder *b, task t, int cell)
{
    level *at = &b->levels[t.ply++];
    const bool attacking = position_to_move(b->pos) == t.goal.attacker;
    t.most -= attacking;
    t.goal.moves -= attacking && t.goal.moves < FOURS_ANY_MOVES;
    t.four_count = t.four_count > 1 && t.fours[0] == cell ? t.four_count - 1 : 0;
    t.fours = t.four_count ? t.fours + 1 : NULL;
    position_make(b->pos, cell, &at->undo);
    const int place = build(b, t);
    if (place != NO_PLACE) {
        const proof_tree *tree = b->tree;
        at->part = b->facts[place].z;
        if (!attacking && cell != NO_CELL)
            zone_add_defence(&at->part, b->pos, cell,
                             cell_of_point(tree->branches[tree->places[place].first].move));
        add_branch(at, cell, place);
    }
    position_unmake(b->pos, &at->undo);
    return place != NO_PLACE;
}

/* The position is won in the task's moves, so only a limit can keep a proof from being found. */
static const graph_node *find_win(builder *b, task *t)
{
    const graph_node *n = prover_finish(b->s, t->goal, t->twin);
    if ((n && n->moves <= t->most) || b->s->limit != SOLVER_NO_LIMIT)
        return n && n->moves <= t->most ? n : NULL;
    t->goal.moves = t->most;
    return prover_finish(b->s, t->goal, 0);
}

static bool attack(builder *b, task t)
{
    level *at = &b->levels[t.ply];
    if (moves_with_threat(b->pos, t.goal.attacker, THREAT_FIVE, at->cells) > 0) {
        zone_add_five(&at->z, b->pos, t.goal.attacker, at->cells[0]);
        add_branch(at, at->cells[0], AFTER_FIVE);
        return true;
    }
    if (t.four_count == 0) {
        const graph_node *n = find_win(b, &t);
        if (!n)
            return false;
        t.four_count = n->by_fours ? n->edge_count : 1;
        memcpy(at->cells, n->by_fours ? graph_at(&b->s->nodes, n->edges) : (const void *)&n->move,
               sizeof *at->cells * (size_t)t.four_count);
        t.fours = at->cells;
    }
    if (!follow(b, t, t.fours[0]))
        return false;
    at->z = at->part;
    zone_add_attack(&at->z, b->pos, t.fours[0]);
    return true;
}

/* A four that cannot be stopped is blocked all the same, to show the five or the foul. */
static bool meet_four(builder *b, task t)
{
    level *at = &b->levels[t.ply];
    const int blocks = moves_stopping_five(b->pos, at->cells);
    zone_add_four(&at->z, b->pos);
    for (int i = 0; i < blocks; i++) {
        if (!follow(b, t, at->cells[i]))
            return false;
        zone_merge(&at->z, b->pos, &at->part, false);
    }
    if (blocks > 0)
        return true;
    const int fives = moves_with_threat(b->pos, t.goal.attacker, THREAT_FIVE, at->cells);
    for (int i = 0; i < fives; i++) {
        if (!moves_is_forbidden(b->pos, position_to_move(b->pos), at->cells[i]) &&
            !follow(b, t, at->cells[i]))
            return false;
    }
    if (at->count == 0)
        add_branch(at, at->cells[0], AFTER_FOUL);
    return true;
}

static bool defend_freely(builder *b, task t)
{
    level *at = &b->levels[t.ply];
    task passed = t;
    passed.twin = 0;
    if (t.ply > 0 && t.goal.means == SOLVER_THREATS)
        passed.goal.means = SOLVER_FOURS;
    if (!follow(b, passed, NO_CELL))
        return false;
    const int count = zone_list_defences(&at->z, b->pos, &at->part, at->cells);
    t.twin = position_key_after(b->pos, NO_CELL);
    for (int i = 0; i < count; i++) {
        if (!follow(b, t, at->cells[i]))
            return false;
        zone_merge(&at->z, b->pos, &at->part, false);
    }
    return true;
}

/* The search's main line first, then the longest defences, and the pass last. */
static void sort_defences(const builder *b, level *at, task t)
{
    const tree_place *places = b->tree->places;
    const int stones = at->count - (at->moves[0] == NO_CELL);
    if (stones < at->count)
        move_branch(at, 0, stones);
    for (int i = 1; i < stones; i++) {
        int to = i;
        while (to > 0 && places[at->places[to - 1]].moves < places[at->places[i]].moves)
            to--;
        move_branch(at, i, to);
    }
    const graph_node *n = search_proof(&b->s->search, t.goal, t.ply == 0);
    for (int i = 0; n && n->next && i < stones; i++) {
        if (at->moves[i] == n->move)
            move_branch(at, i, 0);
    }
}

static int build(builder *b, task t)
{
    const int known = *slot_for(b);
    if (known && b->tree->places[known].moves <= t.most)
        return known;
    if (t.ply == SOLVER_MAX_LINE || !prover_may_go_on(b->s))
        return give_up(b, SOLVER_TOO_LONG);
    level *at = &b->levels[t.ply];
    const bool attacking = position_to_move(b->pos) == t.goal.attacker;
    at->z = (zone){0};
    at->count = 0;
    if (!(attacking                                              ? attack
          : position_count(b->pos, t.goal.attacker, THREAT_FIVE) ? meet_four
                                                                 : defend_freely)(b, t))
        return give_up(b, SOLVER_TOO_LONG);
    if (!attacking)
        sort_defences(b, at, t);
    return add_place(b, at, attacking);
}

solver_limit tree_solve(solver *s, const board *b, gmk_color to_move, const solver_request *request,
                        solver_answer *answer, proof_tree *tree)
{
    tree_free(tree);
    solver_solve(s, b, to_move, request, answer);
    if (answer->outcome == SOLVER_UNKNOWN)
        return answer->limit;
    builder *work = calloc(1, sizeof *work);
    if (!work)
        return SOLVER_OUT_OF_MEMORY;
    solver_request terms = *request;
    terms.keep = true;
    prover_begin(s, b, to_move, &terms);
    work->s = s;
    work->pos = &s->search.pos;
    work->tree = tree;
    tree->winner = s->proved.attacker;
    if (make_room(work, 0)) {
        tree->places[tree->place_count++] = (tree_place){0};
        tree->places[tree->place_count++] = (tree_place){.moves = 1};
        tree->root = build(work, (task){.goal = s->proved, .most = answer->moves});
    } else {
        tree->root = give_up(work, SOLVER_OUT_OF_MEMORY);
    }
    free(work->facts);
    free(work);
    if (tree->root != NO_PLACE)
        return SOLVER_NO_LIMIT;
    tree_free(tree);
    return s->limit;
}

void tree_free(proof_tree *tree)
{
    free(tree->places);
    free(tree->branches);
    *tree = (proof_tree){0};
}
