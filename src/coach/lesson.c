#include "coach/lesson.h"

#include "base/rng.h"
#include "base/words.h"
#include "core/judge.h"
#include "engine/engine.h"

int lesson_length(const lesson *l)
{
    int length = 0;
    while (length < LESSON_MOST_STEPS && l->steps[length].text)
        length++;
    return length;
}

uint64_t lesson_id(const lesson *l)
{
    uint64_t id = 0;
    for (const char *letter = l->name; *letter; letter++)
        id = rng_mix(id + (unsigned char)*letter);
    return id;
}

static puzzle_line points_in(const char *text)
{
    puzzle_line line = {0};
    char word[GMK_POINT_TEXT];
    while (words_next(&text, " ", word, sizeof word))
        line.length +=
            gmk_point_parse(word, BOARD_DEFAULT_SIZE, &line.moves[line.length]) == GMK_OK;
    return line;
}

puzzle_line lesson_answers(const lesson_step *step)
{
    return points_in(step->answers);
}

void lesson_start(const lesson *l, const lesson_step *step, solver *s, puzzle_attempt *attempt)
{
    *attempt = (puzzle_attempt){.color = step->you,
                                .defends = step->task == STEP_DEFEND,
                                .only_defence = step->task == STEP_DEFEND,
                                .strict = true,
                                .moves_left = max_int(step->moves, 1),
                                .solution = {1, {lesson_answers(step).moves[0]}},
                                .solved = step->task == STEP_READ};
    board_init(&attempt->now, BOARD_DEFAULT_SIZE, l->rule);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const puzzle_line stones = points_in(color == GMK_BLACK ? step->black : step->white);
        for (int i = 0; i < stones.length; i++)
            board_set(&attempt->now, stones.moves[i], color);
    }
    if (step->task == STEP_WIN) {
        const solver_request request = {.seek = SOLVER_SEEK_WIN, .max_moves = step->moves};
        solver_answer win;
        solver_solve(s, &attempt->now, step->you, &request, &win);
        attempt->solution = puzzle_line_of(&win, 0);
    }
}

static bool is_among(const char *text, gmk_point at)
{
    const puzzle_line points = points_in(text);
    for (int i = 0; i < points.length; i++) {
        if (point_equal(points.moves[i], at))
            return true;
    }
    return false;
}

puzzle_line lesson_choices(const lesson_step *step)
{
    return points_in(step->choices ? step->choices : "");
}

bool lesson_allows(const lesson_step *step, gmk_point at)
{
    return !step->choices || is_among(step->choices, at);
}

gmk_status lesson_estimate(const board *b, gmk_color color, gmk_point at, int *score)
{
    enum { NODES = 20000 };
    const board after = threats_board_after(b, color, at);
    gmk_engine *engine;
    engine_answer answer;
    gmk_status status = gmk_engine_new(1, &engine);
    if (status == GMK_OK)
        status = engine_think(engine, &after, color_other(color),
                              &(engine_request){.level = GMK_MAX_LEVEL, .nodes = NODES}, &answer);
    if (status == GMK_OK)
        *score = color == GMK_BLACK ? -answer.lines[0].score : answer.lines[0].score;
    gmk_engine_free(engine);
    return status;
}

gmk_status lesson_try(const lesson_step *step, puzzle_attempt *attempt, solver *s, gmk_point at,
                      const atomic_bool *stop, puzzle_result *result)
{
    const bool right = is_among(step->answers, at), plays = step->task < STEP_FOUL;
    if (step->task == STEP_WIN || (step->task == STEP_DEFEND && !right))
        return puzzle_try(attempt, s, at, stop, result);
    const gmk_status status = attempt->solved     ? GMK_ERR_GAME_OVER
                              : point_is_pass(at) ? GMK_ERR_NO_PASSING
                              : plays             ? judge_legal(&attempt->now, at, step->you)
                                                  : GMK_OK;
    if (status != GMK_OK)
        return status;
    *result =
        (puzzle_result){.verdict = right ? PUZZLE_SOLVED : PUZZLE_MISSED, .reply = POINT_PASS};
    if (step->task == STEP_EVEN && !right)
        return lesson_estimate(&attempt->now, step->you, at, &result->score);
    attempt->solved = right;
    if (right && plays)
        board_set(&attempt->now, at, step->you);
    return GMK_OK;
}
