#include "core/judge.h"

static line_verdict verdict_of(gmk_rule rule, gmk_color color, int length, bool closed)
{
    if (length < 5)
        return LINE_SHORT;
    if (length == 5)
        return closed && rule_is_caro(rule) ? LINE_CLOSED : LINE_WINS;
    const bool exact =
        rule == GMK_STANDARD || rule == GMK_CARO || (rule == GMK_RENJU && color == GMK_BLACK);
    return exact ? LINE_TOO_LONG : LINE_WINS;
}

judge_line judge_direction(const board *b, gmk_point at, gmk_color color, int direction)
{
    int before = -1, after = 1;
    while (board_at(b, point_step(at, direction, before)) == color)
        before--;
    while (board_at(b, point_step(at, direction, after)) == color)
        after++;
    const bool closed = board_at(b, point_step(at, direction, before)) == color_other(color) &&
                        board_at(b, point_step(at, direction, after)) == color_other(color);
    const int length = after - before - 1;
    return (judge_line){verdict_of(b->rule, color, length, closed),
                        point_step(at, direction, before + 1), direction, length};
}

judge_line judge_point(const board *b, gmk_point at, gmk_color color)
{
    judge_line best = judge_direction(b, at, color, 0);
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        const judge_line line = judge_direction(b, at, color, direction);
        if (line.verdict > best.verdict)
            best = line;
    }
    return best;
}

judge_line judge_board(const board *b)
{
    for (int y = 0; b->stones >= 5 && y < b->size; y++) {
        for (int x = 0; x < b->size; x++) {
            if (b->cells[y][x] == GMK_EMPTY)
                continue;
            const judge_line line = judge_point(b, (gmk_point){x, y}, (gmk_color)b->cells[y][x]);
            if (line.verdict == LINE_WINS)
                return line;
        }
    }
    return (judge_line){LINE_SHORT, POINT_PASS, 0, 0};
}

/* The two points just past the ends of Black's row through `at`. */
static void row_ends(const board *b, gmk_point at, int direction, gmk_point ends[2])
{
    const judge_line row = judge_direction(b, at, GMK_BLACK, direction);
    ends[0] = point_step(row.from, direction, -1);
    ends[1] = point_step(row.from, direction, row.length);
}

/* How many points would make a five that holds the black stone `at`. */
static int five_points(const board *b, gmk_point at, int direction)
{
    gmk_point ends[2];
    row_ends(b, at, direction, ends);
    int count = 0;
    for (int i = 0; i < 2; i++)
        count += board_is_free(b, ends[i]) &&
                 judge_direction(b, ends[i], GMK_BLACK, direction).length == 5;
    return count;
}

static bool is_open_four(const board *b, gmk_point at, int direction)
{
    return judge_direction(b, at, GMK_BLACK, direction).length == 4 &&
           five_points(b, at, direction) == 2;
}

static gmk_foul foul_at(board *b, gmk_point at);

/* The points that turn the line through the black stone `at` into an open four. */
static int opening_points(board *b, gmk_point at, int direction, gmk_point found[2])
{
    gmk_point ends[2];
    row_ends(b, at, direction, ends);
    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (!board_is_free(b, ends[i]))
            continue;
        board_set(b, ends[i], GMK_BLACK);
        if (is_open_four(b, at, direction))
            found[count++] = ends[i];
        board_set(b, ends[i], GMK_EMPTY);
    }
    return count;
}

static bool is_double_three(board *b, gmk_point at)
{
    gmk_point openers[DIRECTIONS][2];
    int counts[DIRECTIONS], possible = 0, real = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        counts[d] = opening_points(b, at, d, openers[d]);
        possible += counts[d] > 0;
    }
    for (int d = 0; d < DIRECTIONS && possible >= 2 && real < 2; d++) {
        /* A three counts only if a point that opens it into a four is itself playable, and makes
         * that four rather than a five. */
        bool counted = false;
        for (int i = 0; i < counts[d] && !counted; i++)
            counted = judge_point(b, openers[d][i], GMK_BLACK).verdict != LINE_WINS &&
                      foul_at(b, openers[d][i]) == GMK_NO_FOUL;
        real += counted;
        possible -= counts[d] > 0 && !counted;
    }
    return real >= 2;
}

static gmk_foul foul_at(board *b, gmk_point at)
{
    const line_verdict verdict = judge_point(b, at, GMK_BLACK).verdict;
    if (verdict != LINE_SHORT)
        return verdict == LINE_WINS ? GMK_NO_FOUL : GMK_OVERLINE;
    board_set(b, at, GMK_BLACK);
    int fours = 0;
    for (int d = 0; d < DIRECTIONS; d++)
        fours += is_open_four(b, at, d) ? 1 : five_points(b, at, d);
    const gmk_foul foul = fours >= 2               ? GMK_DOUBLE_FOUR
                          : is_double_three(b, at) ? GMK_DOUBLE_THREE
                                                   : GMK_NO_FOUL;
    board_set(b, at, GMK_EMPTY);
    return foul;
}

gmk_foul judge_foul(const board *b, gmk_point at)
{
    if (b->rule != GMK_RENJU || !board_is_free(b, at))
        return GMK_NO_FOUL;
    board scratch = *b;
    return foul_at(&scratch, at);
}

gmk_status judge_legal(const board *b, gmk_point at, gmk_color color)
{
    if (point_is_pass(at))
        return b->rule == GMK_RENJU ? GMK_OK : GMK_ERR_NO_PASSING;
    if (!board_has(b, at))
        return GMK_ERR_OFF_BOARD;
    if (board_at(b, at) != GMK_EMPTY)
        return GMK_ERR_OCCUPIED;
    return color == GMK_BLACK && judge_foul(b, at) != GMK_NO_FOUL ? GMK_ERR_FORBIDDEN : GMK_OK;
}
