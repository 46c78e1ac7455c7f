/* Runs during the build, and prints the tables of shapes.h from the rules themselves. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "core/board.h"
#include "engine/board/shapes.h"

enum { WINDOW = 2 * REACH + 1, UNKNOWN = 0xff };
enum { EMPTY = LINE_BITS_EMPTY, OWN = LINE_BITS_BLACK, ENEMY = LINE_BITS_WHITE };

typedef struct {
    bool exact, caro, fouls;
    uint8_t known[HALVES][HALVES];
} judge;

static uint16_t half_index[HALF_KEYS]; /* by cells, the nearest in the lowest bits */
static int half_key[HALVES];

static int cell_of(int key, int distance)
{
    return key >> (2 * (distance - 1)) & 3;
}

static int reversed(int key)
{
    int result = 0;
    for (int distance = 1; distance <= REACH; distance++)
        result = result << 2 | cell_of(key, distance);
    return result;
}

static int with_edge_extended(int key)
{
    for (int distance = 1; distance < REACH; distance++) {
        if (cell_of(key, distance) == LINE_BITS_EDGE)
            key |= LINE_BITS_EDGE << (2 * distance);
    }
    return key;
}

static void number_halves(void)
{
    int count = 0;
    for (int key = 0; key < HALF_KEYS; key++) {
        if (with_edge_extended(key) == key) {
            half_key[count] = key;
            half_index[key] = (uint16_t)count++;
        }
    }
    for (int key = 0; key < HALF_KEYS; key++)
        half_index[key] = half_index[with_edge_extended(key)];
}

static int half_of(const uint8_t *line, int way)
{
    int key = 0;
    for (int distance = REACH; distance >= 1; distance--)
        key = key << 2 | line[REACH + way * distance];
    return half_index[key];
}

static shape shape_of(judge *j, uint8_t *line);

/* Counts, by shape, what each further stone would make. */
static void count_next(judge *j, uint8_t *line, int next[SHAPES])
{
    memset(next, 0, SHAPES * sizeof *next);
    for (int i = 0; i < WINDOW; i++) {
        if (line[i] == EMPTY) {
            line[i] = OWN;
            next[shape_of(j, line)]++;
            line[i] = EMPTY;
        }
    }
}

static bool one_stone_stops(judge *j, uint8_t *line)
{
    bool stopped = false;
    for (int i = 0; i < WINDOW && !stopped; i++) {
        if (line[i] == EMPTY) {
            int next[SHAPES];
            line[i] = ENEMY;
            count_next(j, line, next);
            line[i] = EMPTY;
            stopped = next[SHAPE_FIVE] == 0;
        }
    }
    return stopped;
}

static shape derive(judge *j, uint8_t *line)
{
    int low = REACH, high = REACH;
    while (low > 0 && line[low - 1] == OWN)
        low--;
    while (high < WINDOW - 1 && line[high + 1] == OWN)
        high++;
    const int length = high - low + 1;
    if (length > 5)
        return j->fouls ? SHAPE_FOUL : j->exact ? SHAPE_DEAD : SHAPE_FIVE;
    if (length == 5)
        return j->caro && line[low - 1] == ENEMY && line[high + 1] == ENEMY ? SHAPE_DEAD
                                                                            : SHAPE_FIVE;

    int next[SHAPES];
    count_next(j, line, next);
    if (j->fouls && next[SHAPE_FIVE] > 1 && length < 4)
        return SHAPE_FOUL;
    if (next[SHAPE_FIVE])
        return one_stone_stops(j, line) ? SHAPE_FOUR : SHAPE_OPEN_FOUR;
    if (next[SHAPE_OPEN_FOUR])
        return next[SHAPE_OPEN_FOUR] > 1 ? SHAPE_WIDE_THREE : SHAPE_THREE;
    if (next[SHAPE_FOUR])
        return next[SHAPE_FOUR] > 2 ? SHAPE_WIDE_CLOSED_THREE : SHAPE_CLOSED_THREE;
    const int threes = next[SHAPE_THREE] + next[SHAPE_WIDE_THREE];
    if (threes)
        return threes > 3 ? SHAPE_WIDEST_TWO : threes > 2 ? SHAPE_WIDE_TWO : SHAPE_TWO;
    if (next[SHAPE_CLOSED_THREE] + next[SHAPE_WIDE_CLOSED_THREE])
        return SHAPE_CLOSED_TWO;
    if (next[SHAPE_TWO] + next[SHAPE_WIDE_TWO] + next[SHAPE_WIDEST_TWO])
        return SHAPE_ONE;
    return next[SHAPE_CLOSED_TWO] ? SHAPE_CLOSED_ONE : SHAPE_DEAD;
}

static shape shape_of(judge *j, uint8_t *line)
{
    uint8_t *known = &j->known[half_of(line, -1)][half_of(line, 1)];
    if (*known == UNKNOWN)
        *known = (uint8_t)derive(j, line);
    return (shape)*known;
}

static shape shape_between(judge *j, int before, int after, gmk_color color)
{
    static const uint8_t seen_by[2][4] = {{EMPTY, OWN, ENEMY, LINE_BITS_EDGE},
                                          {EMPTY, ENEMY, OWN, LINE_BITS_EDGE}};
    uint8_t line[WINDOW] = {[REACH] = OWN};
    for (int distance = 1; distance <= REACH; distance++) {
        line[REACH - distance] = seen_by[color][cell_of(half_key[before], distance)];
        line[REACH + distance] = seen_by[color][cell_of(half_key[after], distance)];
    }
    return shape_of(j, line);
}

/* Rows are printed as strings, which compile many times faster than numbers. */
static void print_rule(gmk_rule rule)
{
    static judge judges[2];
    for (int color = 0; color < 2; color++) {
        judge *j = &judges[color];
        j->fouls = rule == GMK_RENJU && color == GMK_BLACK;
        j->exact = rule == GMK_STANDARD || rule == GMK_CARO;
        j->caro = rule_is_caro(rule);
        memset(j->known, UNKNOWN, sizeof j->known);
    }
    printf("[%d] = {\n", shapes_rule_index(rule));
    for (int before = 0; before < HALVES; before++) {
        putchar('"');
        for (int after = 0; after < HALVES; after++)
            printf("\\%o", shape_between(&judges[0], before, after, GMK_BLACK) |
                               shape_between(&judges[1], before, after, GMK_WHITE) << 4);
        puts("\",");
    }
    puts("},");
}

static threat threat_of(int shapes, bool fouls)
{
    int count[16] = {0};
    for (int direction = 0; direction < 4; direction++)
        count[shapes >> (4 * direction) & 15]++;
    const int fours = count[SHAPE_FOUR] + count[SHAPE_OPEN_FOUR];
    const int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    int plus = 0;
    for (int s = SHAPE_TWO; s <= SHAPE_WIDE_CLOSED_THREE; s++)
        plus += count[s];
    if (count[SHAPE_FIVE])
        return THREAT_FIVE;
    if (fouls && (count[SHAPE_FOUL] || fours > 1))
        return THREAT_FOUL;
    if (fouls && threes > 1)
        return THREAT_DOUBLE_THREE;
    if (count[SHAPE_OPEN_FOUR] || fours > 1)
        return THREAT_OPEN_FOUR;
    if (fours)
        return threes ? THREAT_FOUR_THREE : plus ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (threes)
        return threes > 1 ? THREAT_DOUBLE_THREE : plus ? THREAT_THREE_PLUS : THREAT_THREE;
    return THREAT_NONE;
}

static int sorted(int shapes)
{
    int result = 0;
    for (int s = 15; s >= 0; s--) {
        for (int direction = 0; direction < 4; direction++) {
            if ((shapes >> (4 * direction) & 15) == s)
                result = result << 4 | s;
        }
    }
    return result;
}

static void print_number(int value, int index)
{
    printf("%d,%s", value, index % 16 == 15 ? "\n" : "");
}

static void print_codes(void)
{
    static uint16_t code_of[1 << 16];
    puts("const uint16_t shapes_in_code[CODES] = {");
    for (int shapes = 0, count = 0; shapes < SHAPES << 12; shapes++) {
        if (sorted(shapes) == shapes) {
            code_of[shapes] = (uint16_t)count;
            print_number(shapes, count++);
        }
    }
    puts("};\nconst uint16_t shapes_code[2][1 << 16] = {");
    for (int fouls = 0; fouls < 2; fouls++) {
        puts("{");
        for (int shapes = 0; shapes < 1 << 16; shapes++)
            print_number(code_of[sorted(shapes)] | threat_of(shapes, fouls) << CODE_BITS, shapes);
        puts("},");
    }
    puts("};");
}

int main(void)
{
    static const gmk_rule rules[SHAPE_RULES] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU,
                                                GMK_CARO_OVERLINE, GMK_CARO};
    number_halves();
    puts("const uint16_t shapes_half_before[HALF_KEYS] = {");
    for (int key = 0; key < HALF_KEYS; key++)
        print_number(half_index[reversed(key)], key);
    puts("};\nconst uint16_t shapes_half_after[HALF_KEYS] = {");
    for (int key = 0; key < HALF_KEYS; key++)
        print_number(half_index[key], key);
    puts("};\nconst uint8_t shapes_of_line[SHAPE_RULES][HALVES][HALF_STRIDE] = {");
    for (int i = 0; i < SHAPE_RULES; i++)
        print_rule(rules[i]);
    puts("};");
    print_codes();
    return fflush(stdout) != 0;
}
