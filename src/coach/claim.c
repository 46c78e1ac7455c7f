#include "coach/claim.h"

#include "base/util.h"
#include "coach/purpose.h"
#include "core/judge.h"

/* In nodes, so that a claim repeats. */
enum {
    QUICK_EFFORT = 30000,
    PROOF_EFFORT = 100000,
    CHOICE_EFFORT = 30000,
    MEMORY = 16 << 20,
    LEAST_DELAY = 2 /* a move that puts the loss off by less saves nothing worth stopping for */
};

static const double CLEARLY_BETTER = 0.05;

/* The claim, about `at` unless that is a pass; NULL if the list is full. */
static claim *add(claim_list *list, claim_kind kind, const stand *from, gmk_point at)
{
    if (list->count == CLAIMS_MOST)
        return NULL;
    claim *c = &list->items[list->count++];
    *c = (claim){.kind = kind,
                 .from = *from,
                 .lead_count = kind != CLAIM_WIN && kind != CLAIM_DANGER,
                 .lead = {at},
                 .rival = POINT_PASS};
    return c;
}

static void add_proved(claim_list *list, claim_kind kind, const stand *from, gmk_point at,
                       gmk_color first, const solver_answer *answer)
{
    claim *c = add(list, kind, from, at);
    const board b = threats_board_after(&from->b, from->to_move, at);
    if (c)
        proof_init(&c->proof, &b, first, answer);
}

void claims_add_win(claim_list *list, const stand *from, const solver_answer *answer)
{
    add_proved(list, CLAIM_WIN, from, POINT_PASS, from->to_move, answer);
}

void claims_add_loss(claim_list *list, const stand *from, gmk_point at, const solver_answer *reply)
{
    add_proved(list, CLAIM_LOSES, from, at, color_other(from->to_move), reply);
}

/* ---- Looking into a move. ---- */

static bool find_win(examiner *p, const stand *s, solver_answer *win)
{
    *win = (solver_answer){0};
    return examiner_find_simplest(p, s, QUICK_EFFORT, win) ||
           (examiner_prove(p, s, SOLVER_SEEK_WIN, PROOF_EFFORT, win) &&
            examiner_find_simplest(p, s, QUICK_EFFORT, win));
}

/* False if no win is found for either side after the move. */
static bool add_outcome(examiner *p, claim_list *list, const stand *from, gmk_point at)
{
    const stand after = stand_after(from, at);
    solver_answer win = {0}, rest = {0};
    const bool is_five = judge_point(&from->b, at, from->to_move).verdict == LINE_WINS;
    if (!is_five && find_win(p, &after, &win)) {
        claims_add_loss(list, from, at, &win);
        return true;
    }
    if (!is_five && !examiner_prove(p, &after, SOLVER_SEEK_LOSS, PROOF_EFFORT, &rest))
        return false;
    if (!proof_begin_with(at, &rest, &win))
        return false;
    claims_add_win(list, from, &win);
    return true;
}

/* What `color` wins by if it moves on the board after `at`, which may be a pass. */
static void add_free_move(examiner *p, claim_list *list, claim_kind kind, const stand *from,
                          gmk_point at, gmk_color color)
{
    const stand again = {threats_board_after(&from->b, from->to_move, at), color, false};
    solver_answer win = {0};
    if (examiner_find_simplest(p, &again, PURPOSE_EFFORT, &win))
        add_proved(list, kind, from, at, color, &win);
}

static void add_other_block(examiner *p, claim_list *list, const stand *from, const purpose *why)
{
    const purpose_block *worst = purpose_worst_block(why);
    if (!worst || !worst->loses_to.moves)
        return;
    const stand after = stand_after(from, worst->at);
    solver_answer win;
    if (find_win(p, &after, &win))
        claims_add_loss(list, from, worst->at, &win);
}

/* The mover's chance after `at`, with the play that the engine expects. */
static double weigh(examiner *p, const stand *from, gmk_point at, engine_line *line)
{
    const stand after = stand_after(from, at);
    examiner_choice answer = {.chance = 0.5};
    if (!stand_ends_with(from, at))
        examiner_choose(p, &after, NULL, CHOICE_EFFORT, &answer);
    *line = answer.line;
    return 1 - answer.chance;
}

/* Both moves are weighed by the position after them, so that whose turn it is plays no part. */
static void find_rival(examiner *p, claim *c)
{
    solver_answer win = {0};
    examiner_choice choice;
    if (examiner_find_simplest(p, &c->from, QUICK_EFFORT, &win)) {
        c->rival = win.line[0];
        c->rival_chance = 1;
    } else if (examiner_choose(p, &c->from, NULL, CHOICE_EFFORT, &choice)) {
        c->rival = choice.line.moves[0];
        c->rival_chance = weigh(p, &c->from, c->rival, &choice.line);
    }
    if (point_equal(c->rival, c->lead[0]) ||
        (c->rival_chance < 1 && c->rival_chance < c->chance + CLEARLY_BETTER))
        c->rival = POINT_PASS;
}

static void add_estimate(examiner *p, claim_list *list, const stand *from, claim_subject subject)
{
    claim *c = add(list, CLAIM_ESTIMATE, from, subject.at);
    if (!c)
        return;
    engine_line line;
    c->chance = weigh(p, from, subject.at, &line);
    stand now = stand_after(from, subject.at);
    for (int i = 0; i < min_int(line.length, CLAIM_MOST_LEAD - 1); i++) {
        if (point_is_pass(line.moves[i]) || stand_ends_with(&now, line.moves[i]))
            break;
        c->lead[c->lead_count++] = line.moves[i];
        now = stand_after(&now, line.moves[i]);
    }
    if (subject.chance > 0)
        c->chance = subject.chance;
    else if (!subject.is_advised)
        find_rival(p, c);
}

/* A move that is asked about gets its verdict first; one that the coach chose, its reasons. */
static void look_into(examiner *p, claim_list *list, const stand *from, claim_subject subject)
{
    const bool is_asked = !subject.is_advised;
    const gmk_color color = from->to_move;
    const bool fills_board = from->b.stones + 1 == from->b.size * from->b.size &&
                             judge_point(&from->b, subject.at, color).verdict != LINE_WINS;
    if (is_asked && !fills_board && add_outcome(p, list, from, subject.at))
        return;
    purpose why;
    purpose_find(p, from, subject.at, PURPOSE_EFFORT, &why);
    purpose_keep_within(&why, subject.depth);
    if (is_asked)
        add_estimate(p, list, from, subject);
    if (why.meets_danger || (why.facts.blocks && !why.facts.leaves))
        add_free_move(p, list, CLAIM_DANGER, from, POINT_PASS, color_other(color));
    add_other_block(p, list, from, &why);
    if (why.threat.moves)
        add_free_move(p, list, CLAIM_THREAT, from, subject.at, color);
    if (!is_asked)
        add_estimate(p, list, from, subject);
}

gmk_status claims_find(claim_list *list, const stand *from, claim_subject subject,
                       const atomic_bool *stop)
{
    examiner p;
    const gmk_status status = examiner_init(&p, &(examiner_terms){.memory = MEMORY, .stop = stop});
    if (status == GMK_OK)
        look_into(&p, list, from, subject);
    examiner_free(&p);
    return status;
}

/* ---- Blunders. ---- */

static bool holds_out(examiner *p, const stand *from, gmk_point at, int moves)
{
    if (stand_ends_with(from, at))
        return true;
    const stand after = stand_after(from, at);
    const solver_request within = {.means = SOLVER_THREATS, .max_moves = moves};
    solver_answer win = {0};
    return !examiner_find(p, &after, within, PROOF_EFFORT, &win) && win.complete;
}

/* A four only puts the question off, so the way out is a win, a forced block or no four. */
static bool has_way_out(examiner *p, const stand *from, int moves)
{
    solver_answer win = {0};
    examiner_choice choice;
    move_facts idle;
    threats_of_move(&from->b, from->to_move, POINT_PASS, &idle);
    if (examiner_find_simplest(p, from, QUICK_EFFORT, &win))
        return true;
    const bool has_choice = point_is_pass(idle.five_left)
                                ? examiner_choose_no_four(p, from, CHOICE_EFFORT, &choice)
                                : examiner_choose(p, from, NULL, CHOICE_EFFORT, &choice);
    return has_choice && !point_is_pass(choice.line.moves[0]) &&
           holds_out(p, from, choice.line.moves[0], moves);
}

bool claim_is_blunder(const stand *from, gmk_point at, int reach, const atomic_bool *stop,
                      solver_answer *reply)
{
    const stand after = stand_after(from, at);
    const solver_request within = {.means = SOLVER_THREATS, .max_moves = reach, .shortest = true};
    *reply = (solver_answer){0};
    examiner p;
    const bool is_blunder =
        examiner_init(&p, &(examiner_terms){.memory = MEMORY, .stop = stop}) == GMK_OK &&
        !stand_ends_with(from, at) && examiner_find(&p, &after, within, PROOF_EFFORT, reply) &&
        has_way_out(&p, from, max_int(reach, reply->moves + LEAST_DELAY - 1));
    examiner_free(&p);
    return is_blunder;
}

/* ---- Steps. ---- */

int claim_length(const claim *c)
{
    return c->lead_count + c->proof.shown.length;
}

claim_step claim_step_at(const claim *c, int index)
{
    if (index >= c->lead_count) {
        const int in_proof = index - c->lead_count;
        const gmk_color color = proof_color(&c->proof, in_proof);
        return (claim_step){proof_board(&c->proof, in_proof), color, c->proof.shown.line[in_proof],
                            false, color == proof_winner(&c->proof)};
    }
    stand now = c->from;
    for (int i = 0; i < index; i++)
        now = stand_after(&now, c->lead[i]);
    return (claim_step){now.b, now.to_move, c->lead[index], true, c->kind == CLAIM_THREAT};
}
