/* The engine's shapes say where to look; the judge says which stones make the row. */
#include "coach/threats.h"

#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"

static int steps_between(gmk_point from, gmk_point to, int direction)
{
    return direction == 1 ? to.y - from.y : to.x - from.x;
}

static bool on_line(const threat_row *row, gmk_point at)
{
    const int steps = steps_between(row->from, at, row->direction);
    return point_equal(point_step(row->from, row->direction, steps), at);
}

bool threats_row_spans(const threat_row *row, gmk_point at)
{
    return on_line(row, at) && steps_between(row->from, at, row->direction) >= 0 &&
           steps_between(at, row->to, row->direction) >= 0;
}

static bool wins_along(const board *b, gmk_point at, gmk_color color, int direction)
{
    return board_is_free(b, at) && judge_direction(b, at, color, direction).verdict == LINE_WINS;
}

/* The stones that `at` would join into one unbroken row. Of a row that needs only one side, as
 * XXXX.X does where six wins, that side. */
static threat_row row_joined_by(const board *b, gmk_point at, gmk_color color, int direction,
                                row_kind kind)
{
    const judge_line line = judge_direction(b, at, color, direction);
    int before = steps_between(line.from, at, direction), after = line.length - before - 1;
    if (before >= 4)
        after = 0;
    else if (after >= 4)
        before = 0;
    return (threat_row){.kind = kind,
                        .direction = direction,
                        .from = point_step(at, direction, before ? -before : 1),
                        .to = point_step(at, direction, after ? after : -1),
                        .point_count = 1,
                        .points = {at}};
}

/* Under caro, a stone on one end may also close the five that the other end would make. */
static bool wins_at_either_end(const board *b, gmk_point from, gmk_color color, int direction)
{
    const gmk_point ends[2] = {point_step(from, direction, -1), point_step(from, direction, 4)};
    for (int i = 0; i < 2; i++) {
        if (!wins_along(b, ends[i], color, direction))
            return false;
        board blocked = *b;
        board_set(&blocked, ends[i], color_other(color));
        if (!wins_along(&blocked, ends[1 - i], color, direction))
            return false;
    }
    return true;
}

static bool makes_open_four(const board *b, gmk_point at, gmk_color color, int direction)
{
    const judge_line line = judge_direction(b, at, color, direction);
    if (line.length != 4 || judge_point(b, at, color).verdict == LINE_WINS ||
        judge_legal(b, at, color) != GMK_OK)
        return false;
    board after = *b;
    board_set(&after, at, color);
    return wins_at_either_end(&after, line.from, color, direction);
}

static int find_same(const threat_list *list, const threat_row *row)
{
    int i = list->count;
    while (--i >= 0 &&
           !(point_equal(list->rows[i].from, row->from) && point_equal(list->rows[i].to, row->to)))
        continue;
    return i;
}

static void add_row(threat_list *list, const threat_row *row)
{
    const int same = find_same(list, row);
    if (same >= 0) {
        list->rows[same].points[1] = row->points[0];
        list->rows[same].point_count = 2;
    } else if (list->count < THREATS_MAX_ROWS) {
        list->rows[list->count++] = *row;
    }
}

static bool is_part_of_four(const threat_list *list, const threat_row *three)
{
    for (const threat_row *row = list->rows; row < list->rows + list->count; row++)
        if (row->kind != ROW_THREE && row->direction == three->direction &&
            threats_row_spans(row, three->from) && threats_row_spans(row, three->to))
            return true;
    return false;
}

static void find_rows(const position *pos, gmk_color color, threat_list *list)
{
    const board *b = &pos->plain;
    int16_t cells[BOARD_MAX_POINTS];
    const int count = moves_with_threat(pos, color, THREAT_DOUBLE_THREE, cells);
    list->count = 0;
    for (int i = 0; i < count * DIRECTIONS; i++) {
        const gmk_point at = cell_point(cells[i / DIRECTIONS]);
        if (!wins_along(b, at, color, i % DIRECTIONS))
            continue;
        threat_row four = row_joined_by(b, at, color, i % DIRECTIONS, ROW_FOUR);
        if (steps_between(four.from, four.to, four.direction) == 3 &&
            wins_at_either_end(b, four.from, color, four.direction))
            four.kind = ROW_OPEN_FOUR;
        add_row(list, &four);
    }
    for (int i = 0; i < count * DIRECTIONS; i++) {
        const gmk_point at = cell_point(cells[i / DIRECTIONS]);
        if (!makes_open_four(b, at, color, i % DIRECTIONS))
            continue;
        const threat_row three = row_joined_by(b, at, color, i % DIRECTIONS, ROW_THREE);
        if (!is_part_of_four(list, &three))
            add_row(list, &three);
    }
}

void threats_find(const board *b, gmk_color color, threat_list *list)
{
    position pos;
    position_init(&pos, b, color);
    find_rows(&pos, color, list);
}

/* How many stones the shape has, if it is an open two or a closed three; otherwise 0. */
static int stones_of_start(shape made)
{
    return made >= SHAPE_TWO && made <= SHAPE_WIDEST_TWO                   ? 2
           : made == SHAPE_CLOSED_THREE || made == SHAPE_WIDE_CLOSED_THREE ? 3
                                                                           : 0;
}

/* The closest `stones` stones, `at` among them, that share five points with no enemy. */
static bool find_start(const board *b, gmk_color color, gmk_point at, int direction, int stones,
                       threat_start *start)
{
    int narrowest = 5;
    for (int first = -4; first <= 0; first++) {
        int own = 0, room = 0, low = 0, high = 0;
        for (int step = first; step < first + 5; step++) {
            const gmk_point each = point_step(at, direction, step);
            const bool is_own = step == 0 || board_at(b, each) == color;
            own += is_own;
            room += is_own || board_is_free(b, each);
            low = is_own ? min_int(low, step) : low;
            high = is_own ? max_int(high, step) : high;
        }
        if (room == 5 && own == stones && high - low < narrowest) {
            narrowest = high - low;
            *start = (threat_start){stones, point_step(at, direction, low),
                                    point_step(at, direction, high)};
        }
    }
    return narrowest < 5;
}

static void find_starts(const position *pos, gmk_color color, gmk_point at, move_facts *facts)
{
    const gmk_color enemy = color_other(color);
    for (int d = 0; d < DIRECTIONS; d++) {
        threat_start cut;
        if (stones_of_start(position_shape(pos, enemy, cell_of_point(at), d)) == 2 &&
            find_start(&pos->plain, enemy, at, d, 2, &cut))
            facts->cut[facts->cut_count++] = point_equal(cut.from, at) ? cut.to : cut.from;
        const int stones = stones_of_start(position_shape(pos, color, cell_of_point(at), d));
        if (stones)
            facts->start_count +=
                find_start(&pos->plain, color, at, d, stones, &facts->starts[facts->start_count]);
    }
}

/* The stones of a row that would be made, less the one that would make it. */
static threat_start stones_on_board(const board *b, const threat_row *row)
{
    threat_start start = {row->kind == ROW_THREE ? 2 : 3, row->from, row->to};
    while (board_is_free(b, start.from))
        start.from = point_step(start.from, row->direction, 1);
    while (board_is_free(b, start.to))
        start.to = point_step(start.to, row->direction, -1);
    return start;
}

static threat_gain quiet_gain(const position *pos, gmk_color color, int cell)
{
    int twos = 0, closed_threes = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        const int stones = stones_of_start(position_shape(pos, color, cell, d));
        twos += stones == 2;
        closed_threes += stones == 3;
    }
    return twos > 1        ? GAIN_DOUBLE_TWO
           : closed_threes ? GAIN_CLOSED_THREE
           : twos          ? GAIN_TWO
                           : GAIN_NOTHING;
}

/* `pos` has the side that made the four waiting. */
static bool block_is_forbidden(const position *pos, const threat_row *four)
{
    return moves_is_forbidden(pos, position_to_move(pos), cell_of_point(four->points[0]));
}

/* Fours are listed first, so the first row that is not the strongest is the next strongest. */
static void find_second(const threat_list *list, gmk_point at, threat_row made[2])
{
    for (const threat_row *row = list->rows; row < list->rows + list->count; row++) {
        const bool is_same = point_equal(row->from, made->from) && point_equal(row->to, made->to);
        if (threats_row_spans(row, at) && !is_same &&
            (row->kind != ROW_THREE || row->direction != made->direction)) {
            made[1] = *row;
            return;
        }
    }
}

/* For the side to move; `pos` ends as it was. */
static threat_gain gain_at(position *pos, gmk_point at, threat_row made[2])
{
    const gmk_color color = position_to_move(pos);
    const int cell = cell_of_point(at);
    if (point_is_pass(at) || judge_legal(&pos->plain, at, color) != GMK_OK)
        return GAIN_NOTHING;
    if (position_threat(pos, color, cell) == THREAT_FIVE)
        return GAIN_FIVE;

    position_undo undo;
    threat_list list;
    position_make(pos, cell, &undo);
    find_rows(pos, color, &list);
    int fours = 0, rows = 0;
    unsigned three_lines = 0, four_lines = 0;
    for (const threat_row *row = list.rows; row < list.rows + list.count; row++) {
        if (!threats_row_spans(row, at))
            continue;
        if (!rows++ || row->kind > made->kind)
            *made = *row;
        fours += row->kind != ROW_THREE;
        *(row->kind == ROW_THREE ? &three_lines : &four_lines) |= 1U << row->direction;
    }
    if (rows > 1)
        find_second(&list, at, made);
    const bool traps = fours == 1 && block_is_forbidden(pos, made);
    position_unmake(pos, &undo);

    const int threes = __builtin_popcount(three_lines & ~four_lines);
    if (!rows)
        return quiet_gain(pos, color, cell);
    if (!fours)
        return threes > 1 ? GAIN_DOUBLE_THREE : GAIN_THREE;
    return made->kind == ROW_OPEN_FOUR ? GAIN_OPEN_FOUR
           : fours > 1                 ? GAIN_DOUBLE_FOUR
           : traps                     ? GAIN_FOUL_TRAP
           : threes                    ? GAIN_FOUR_THREE
                                       : GAIN_FOUR;
}

void threats_map(const board *b, gmk_color color, uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE])
{
    position pos;
    position_init(&pos, b, color);
    memset(gains, GAIN_NOTHING, GMK_MAX_SIZE * sizeof gains[0]);
    int16_t cells[BOARD_MAX_POINTS];
    const int count = moves_with_threat(&pos, color, THREAT_THREE, cells);
    for (int i = 0; i < count; i++) {
        const gmk_point at = cell_point(cells[i]);
        threat_row made[2];
        const threat_gain gain = gain_at(&pos, at, made);
        gains[at.y][at.x] = (uint8_t)(gain >= GAIN_THREE ? gain : GAIN_NOTHING);
    }
}

static void find_blocked(const threat_list *before, const threat_list *after, gmk_point at,
                         move_facts *facts)
{
    for (const threat_row *row = before->rows; row < before->rows + before->count; row++) {
        if (on_line(row, at) && find_same(after, row) < 0 &&
            (!facts->blocks || row->kind > facts->blocked.kind)) {
            facts->blocks = true;
            facts->blocked = *row;
        }
    }
    facts->leaves = after->count > 0;
    if (facts->leaves)
        facts->left = after->rows[0];
    if (facts->leaves && facts->left.kind != ROW_THREE)
        facts->five_left = after->rows[0].points[0];
}

void threats_of_move(const board *b, gmk_color color, gmk_point at, move_facts *facts)
{
    *facts = (move_facts){.five_left = POINT_PASS};
    const gmk_color enemy = color_other(color);
    position pos;
    position_init(&pos, b, color);
    threat_row rows[2] = {0};
    facts->makes = gain_at(&pos, at, rows);
    facts->made = rows[0];
    facts->second = rows[1];
    if (facts->makes == GAIN_FIVE)
        return;

    threat_list before, after;
    board next = *b;
    if (!point_is_pass(at) && judge_legal(b, at, color) == GMK_OK) {
        board_set(&next, at, color);
        find_starts(&pos, color, at, facts);
        position_init(&pos, b, enemy);
        facts->denies = gain_at(&pos, at, rows);
        if (facts->denies == GAIN_THREE || facts->denies == GAIN_FOUR)
            facts->denied = stones_on_board(b, rows);
    }
    find_rows(&pos, enemy, &before);
    threats_find(&next, enemy, &after);
    find_blocked(&before, &after, at, facts);
}

int threats_blocks(const board *b, gmk_color color, const threat_row *row,
                   gmk_point blocks[THREATS_MAX_BLOCKS])
{
    const int length = steps_between(row->from, row->to, row->direction);
    int count = 0;
    for (int step = -2; step <= length + 2 && count < THREATS_MAX_BLOCKS; step++) {
        const gmk_point at = point_step(row->from, row->direction, step);
        if (!board_is_free(b, at) || judge_legal(b, at, color) != GMK_OK)
            continue;
        const board next = threats_board_after(b, color, at);
        threat_list after;
        threats_find(&next, color_other(color), &after);
        if (find_same(&after, row) < 0)
            blocks[count++] = at;
    }
    return count;
}
