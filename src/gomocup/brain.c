/* The commands of the Gomocup protocol. */
#include "gomocup/brain_inside.h"

#include <gomoku/gomoku.h>

#include <stdlib.h>
#include <string.h>

#include "gomocup/protocol.h"
#include "gomocup/yixin.h"

brain *brain_new(int level, uint64_t seed, bool ponders)
{
    brain *b = calloc(1, sizeof *b);
    if (!b || gmk_engine_new(seed, &b->engine) != GMK_OK) {
        free(b);
        return NULL;
    }
    b->level = level;
    b->seed = seed;
    b->ponders = ponders;
    b->limits = BUDGET_NO_LIMITS;
    return b;
}

void brain_free(brain *b)
{
    if (b)
        gmk_engine_free(b->engine);
    free(b);
}

brain_state brain_refuse(buffer *out, const char *why)
{
    buffer_printf(out, "ERROR %s\n", why);
    return BRAIN_READY;
}

static brain_state agree(buffer *out)
{
    buffer_add_text(out, "OK\n");
    return BRAIN_READY;
}

/* Gomocup's rule is a sum of bits, in which 2 is the continuous game. Yixin-Board numbers its
 * rules, and its 2 is renju. It may say so before anything else shows that it is Yixin-Board. */
int64_t brain_rule(const brain *b)
{
    const bool renju = b->rule == GMK_RENJU + GMK_STANDARD || /* its fives are exact anyway */
                       (b->rule == YIXIN_RENJU && b->limits.yixin);
    return renju ? GMK_RENJU : b->rule;
}

static int find_move(const heard_game *h, gmk_point at)
{
    int index = h->count - 1;
    while (index >= 0 && !point_equal(h->moves[index].at, at))
        index--;
    return index;
}

const char *brain_read_point(const brain *b, const char *text, gmk_point *at)
{
    int64_t numbers[2];
    if (gomocup_numbers(text, numbers, 2) != 2)
        return "expected a point as X,Y";
    return gomocup_to_point(numbers, b->size, at) ? NULL : "the point is off the board";
}

/* These return what is wrong, or NULL. */
static const char *add_move(const brain *b, heard_game *h, gmk_point at, bool own)
{
    /* A Yixin board fills out a position that was set up with passes, under any rule. */
    if (point_is_pass(at) && brain_rule(b) != GMK_RENJU && !b->limits.yixin)
        return "only renju allows a pass";
    if (!point_is_pass(at) && find_move(h, at) >= 0)
        return "the point is already taken";
    if (h->count == MOST_MOVES)
        return "too many moves";
    h->moves[h->count++] = (heard_move){at, own};
    return NULL;
}

static const char *add_text_move(const brain *b, heard_game *h, const char *text, bool own)
{
    gmk_point at;
    const char *flaw = brain_read_point(b, text, &at);
    return flaw ? flaw : add_move(b, h, at, own);
}

const char *brain_add_stone(brain *b, const char *line)
{
    int64_t numbers[3];
    gmk_point at;
    if (gomocup_numbers(line, numbers, 3) != 3)
        return "expected a stone as X,Y,FIELD, or DONE";
    if (numbers[2] == GOMOCUP_CONTINUOUS)
        return "continuous games are not supported";
    if (numbers[2] != GOMOCUP_OWN && numbers[2] != GOMOCUP_OPPONENT)
        return "a stone's field must be 1 or 2";
    if (!gomocup_to_point(numbers, b->size, &at))
        return "a stone is off the board";
    return add_move(b, &b->asked, at, numbers[2] == GOMOCUP_OWN);
}

static brain_state hear_restart(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    if (b->game.count && b->limits.match_ms > 0 && !b->told_time_left)
        b->limits.left_ms = b->limits.match_ms;
    b->game.count = 0;
    /* A Yixin board starts again for every position, and says when to forget. */
    if (!b->limits.yixin)
        engine_reset(b->engine, b->seed++);
    return agree(out);
}

static brain_state start(brain *b, int64_t width, int64_t height, buffer *out)
{
    if (width != height)
        return brain_refuse(out, "only square boards are supported");
    if (width < GMK_MIN_SIZE || width > GMK_MAX_SIZE)
        return brain_refuse(out, "the size must be from 5 to 22");
    if (b->size != width)
        memset(b->blocked, 0, sizeof b->blocked);
    b->size = (int)width;
    return hear_restart(b, "", out);
}

/* Yixin-Board gives both sides, with a blank between. */
static brain_state hear_start(brain *b, const char *rest, buffer *out)
{
    char *end;
    const int64_t width = strtoll(rest, &end, 10);
    int64_t height = width;
    if (!gomocup_is_blank(end) && (!strchr(" \t", *end) || !gomocup_numbers(end, &height, 1)))
        return start(b, 0, 0, out);
    b->limits.yixin |= !gomocup_is_blank(end);
    return start(b, width, height, out);
}

static brain_state hear_rectstart(brain *b, const char *rest, buffer *out)
{
    int64_t sides[2];
    return gomocup_numbers(rest, sides, 2) == 2 ? start(b, sides[0], sides[1], out)
                                                : start(b, 0, 1, out);
}

static brain_state hear_begin(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    b->asked = b->game;
    return b->game.count ? brain_refuse(out, "the board is not empty; send RESTART") : BRAIN_THINKS;
}

static brain_state hear_turn(brain *b, const char *rest, buffer *out)
{
    b->asked = b->game;
    if (b->limits.yixin)
        brain_give_turn(&b->asked, false);
    const char *flaw = add_text_move(b, &b->asked, rest, false);
    return flaw ? brain_refuse(out, flaw) : BRAIN_THINKS;
}

static brain_state hear_play(brain *b, const char *rest, buffer *out)
{
    const char *flaw = add_text_move(b, &b->game, rest, true);
    if (flaw)
        return brain_refuse(out, flaw);
    gomocup_add_point(out, b->game.moves[b->game.count - 1].at, b->size);
    buffer_add_char(out, '\n');
    return BRAIN_READY;
}

static brain_state hear_takeback(brain *b, const char *rest, buffer *out)
{
    gmk_point at;
    const char *flaw = brain_read_point(b, rest, &at);
    if (flaw)
        return brain_refuse(out, flaw);
    int index = find_move(&b->game, at);
    if (index < 0)
        return brain_refuse(out, "there is no stone on that point");
    for (b->game.count--; index < b->game.count; index++)
        b->game.moves[index] = b->game.moves[index + 1];
    return agree(out);
}

static brain_state hear_about(brain *b, const char *rest, buffer *out)
{
    (void)b, (void)rest;
    buffer_add_text(out, "name=\"gomoku\", version=\"" GMK_VERSION "\"\n");
    return BRAIN_READY;
}

/* INFO is never answered: a rule or a memory limit that cannot be met fails the next move. */
static void hear_info(brain *b, const char *rest)
{
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {
        {"timeout_turn", &b->limits.turn_ms}, {"timeout_match", &b->limits.match_ms},
        {"time_left", &b->limits.left_ms},    {"max_memory", &b->limits.memory},
        {"max_node", &b->limits.nodes},       {"max_depth", &b->limits.depth},
        {"thread_num", &b->limits.threads},   {"time_increment", &b->limits.increment_ms},
        {"hash_size", &b->limits.hash_kib},   {"show_detail", &b->detail},
        {"pondering", &b->ponders},
    };
    const char *text = gomocup_after(rest, "rule");
    int64_t value;
    if (text && !gomocup_numbers(text, &b->rule, 1))
        b->rule = -1;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        text = gomocup_after(rest, keys[i].key);
        if (!text || !gomocup_numbers(text, &value, 1))
            continue;
        *keys[i].value = value > 0 ? value : 0;
        b->told_time_left |= keys[i].value == &b->limits.left_ms;
        if (keys[i].value == &b->limits.match_ms && value > 0 &&
            (b->limits.left_ms == BUDGET_UNSET || b->limits.left_ms > value))
            b->limits.left_ms = value;
    }
}

static brain_state end_board(brain *b, buffer *out)
{
    (void)b, (void)out;
    return BRAIN_THINKS;
}

/* The colours alternate from Black, and White's are taken as the engine's own. */
const char *brain_add_opening_stone(brain *b, const char *line)
{
    const char *flaw = add_text_move(b, &b->asked, line, b->asked.count % 2);
    return !flaw && find_move(&b->asked, POINT_PASS) >= 0 ? "an opening has no passes" : flaw;
}

static brain_state end_swap2(brain *b, buffer *out)
{
    const int count = b->asked.count;
    if (count && count != SWAP2_FIRST && count != SWAP2_FIRST + SWAP2_MORE)
        return brain_refuse(out, "SWAP2BOARD takes 0, 3 or 5 stones");
    return BRAIN_THINKS;
}

static const brain_command gomocup_commands[] = {
    {"START", .hear = hear_start, .before_start = true},
    {"RECTSTART", .hear = hear_rectstart, .before_start = true},
    {"ABOUT", .hear = hear_about, .before_start = true},
    {"RESTART", .hear = hear_restart},
    {"BEGIN", .hear = hear_begin},
    {"TURN", .hear = hear_turn},
    {"PLAY", .hear = hear_play},
    {"TAKEBACK", .hear = hear_takeback},
    {"BOARD", .item = brain_add_stone, .done = end_board},
    {"SWAP2BOARD", .item = brain_add_opening_stone, .done = end_swap2,
     .search = brain_search_swap2},
    {0},
};

static brain_state hear_listed(brain *b, const char *line, buffer *out)
{
    const brain_command *command = b->command;
    if (!gomocup_after(line, "DONE")) {
        if (!b->flaw && command->item)
            b->flaw = command->item(b, line);
        return BRAIN_READY;
    }
    b->listing = false;
    return b->flaw ? brain_refuse(out, b->flaw) : command->done(b, out);
}

static const brain_command *find_command(const brain_command *command, const char *line)
{
    while (command->word && !gomocup_after(line, command->word))
        command++;
    return command->word ? command : NULL;
}

brain_state brain_hear(brain *b, const char *line, buffer *out)
{
    if (gomocup_after(line, "END"))
        return BRAIN_ENDS;
    const char *rest = gomocup_after(line, "INFO");
    if (rest)
        hear_info(b, rest);
    if (rest || gomocup_is_blank(line) || gomocup_after(line, "YXSTOP"))
        return BRAIN_READY;
    if (b->listing)
        return hear_listed(b, line, out);
    const brain_command *command = find_command(brain_yixin_commands, line);
    b->limits.yixin |= command != NULL;
    if (!command && !(command = find_command(gomocup_commands, line))) {
        buffer_add_text(out, "UNKNOWN command\n");
        return BRAIN_READY;
    }
    b->flaw = b->size || command->before_start ? NULL : "send START first";
    b->command = command;
    b->asked.count = 0;
    b->lines = 0;
    rest = gomocup_after(line, command->word);
    if (!gomocup_numbers(rest, &b->number, 1))
        b->number = 0;
    b->listing = command->done != NULL;
    if (b->listing)
        return BRAIN_READY;
    return b->flaw ? brain_refuse(out, b->flaw) : command->hear(b, rest, out);
}

void brain_hear_too_long(brain *b, buffer *out)
{
    static const char too_long[] = "the line is longer than 64 KiB";
    if (!b->listing)
        brain_refuse(out, too_long);
    else if (!b->flaw)
        b->flaw = too_long;
}
