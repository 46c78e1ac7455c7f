/* The state of a game in progress as properties of its root. Besides SGF's own (PB, PW, DT, TM, OT
 * and RE):
 *
 *     XA[computer 3 291000 NAME]    a seat: its kind, level, clock in milliseconds and name; XB too
 *     XO[swap2 a add black]         the opening rule, the seat that opened, the decisions made:
 *     XO[soosyrv8 b white 2 black g8 g9]    a choice, a number declared or a point offered
 *     XP[D4]                        the named opening that is practised
 *     XS[1]                         strict: a foul loses
 *     XT[300000 3000]               the clock and its increment, in milliseconds
 *     XU[uncounted]                 or assisted, casual or coached: how it stands towards the
 *                                   player's record
 *     XR[1]                         PB, PW and DT are those of a record made elsewhere
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/words.h"
#include "play/state.h"
#include "record/record.h"

enum { VALUE_SIZE = 160, WORD_SIZE = 24 };

static const char *const kind_words[] = {"person", "computer", "engine", "remote", "exercise"};
static const char *const seat_words[SEATS] = {"a", "b"};
static const char *const seat_properties[SEATS] = {"XA", "XB"};

/* Sets a property, or removes it for an empty value; keeps the first failure. */
PRINTF_LIKE(4, 5)
static void put(node *root, gmk_status *status, const char *name, const char *format, ...)
{
    char value[VALUE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    const char *old = node_get(root, name);
    if (*status == GMK_OK && strcmp(old ? old : "", value) != 0)
        *status = node_set(root, name, *value ? value : NULL);
}

static void store_seat(const play_state *state, seat s, node *root, gmk_status *status)
{
    const seat_state *who = &state->seats[s];
    const char *name_property = state_color_of(state, s) == GMK_BLACK ? "PB" : "PW";
    put(root, status, seat_properties[s], "%s %d %lld%s%s", kind_words[who->kind], who->level,
        (long long)who->left_ms, *who->name ? " " : "", who->name);
    if (state->adopted)
        return;
    if (who->kind == PLAYER_COMPUTER)
        put(root, status, name_property, "gomoku level %d", who->level);
    else
        put(root, status, name_property, "%s", who->name);
}

static void store_ruling(const play_state *state, node *root, gmk_status *status)
{
    if (state->ruling == RULING_NONE)
        put(root, status, "RE", "%s", "");
    else if (state->ruling == RULING_AGREED)
        put(root, status, "RE", "0");
    else if (state->ruling != RULING_RECORDED)
        put(root, status, "RE", "%c+%c", state->ruled == GMK_BLACK_WINS ? 'B' : 'W',
            state->ruling == RULING_TIME ? 'T' : 'R');
}

/* The offers are also marks on the move before them, which any program can show. */
static void mark_offers(const play_state *state, gmk_game *game, gmk_status *status)
{
    const bool has_offers = opening_most_offers(opening_rows[state->opening].steps, 1) > 0;
    for (node *n = game_tip(game); n && has_offers; n = n->parent) {
        const opening_progress so_far = state_progress(state, n->number);
        const task_kind next = so_far.step->kind;
        const bool may_offer =
            next == TASK_OFFER || next == TASK_KEEP || next == TASK_CHOOSE_OR_OFFER;
        if (!node_has_move(n) || !may_offer || *status != GMK_OK)
            continue;
        *status = node_set(n, "TR", NULL);
        for (int i = 0; i < so_far.offers.count && *status == GMK_OK; i++) {
            const gmk_point at = so_far.offers.at[i];
            const char value[] = {(char)('a' + at.x), (char)('a' + gmk_game_size(game) - 1 - at.y),
                                  0};
            *status = node_add(n, "TR", value);
        }
    }
}

static void store_opening(const play_state *state, node *root, gmk_status *status)
{
    buffer words = {0};
    opening_add_decisions(&words, state->opening, &state->decisions);
    put(root, status, "XO", "%s %s%s", opening_name(state->opening), seat_words[state->opener],
        buffer_text(&words));
    put(root, status, "XP", "%s", state->practice ? state->practice->code : "");
    put(root, status, "XS", "%s", state->strict ? "1" : "");
    buffer_free(&words);
}

gmk_status state_store(const play_state *state, gmk_game *game)
{
    node *root = game_root(game);
    gmk_status status = GMK_OK;
    const time_t now = time(NULL);
    struct tm today;
    if (!state->adopted && !node_get(root, "DT") && localtime_r(&now, &today))
        put(root, &status, "DT", "%d-%02d-%02d", today.tm_year + 1900, today.tm_mon + 1,
            today.tm_mday);
    store_seat(state, SEAT_A, root, &status);
    store_seat(state, SEAT_B, root, &status);
    store_ruling(state, root, &status);
    store_opening(state, root, &status);
    mark_offers(state, game, &status);
    if (state->clock_ms) {
        put(root, &status, "TM", "%.10g", (double)state->clock_ms / 1000);
        put(root, &status, "OT", "%.10g fischer", (double)state->increment_ms / 1000);
        put(root, &status, "XT", "%lld %lld", (long long)state->clock_ms,
            (long long)state->increment_ms);
    } else {
        put(root, &status, "XT", "%s", "");
    }
    put(root, &status, "XR", "%s", state->adopted ? "1" : "");
    put(root, &status, "XU", "%s",
        state->coached     ? "coached"
        : state->casual    ? "casual"
        : state->uncounted ? "uncounted"
        : state->assisted  ? "assisted"
                           : "");
    return status;
}

/* The place of the next word among `words`, or -1. */
static int next_of(const char **text, const char *const *words, int count)
{
    char word[WORD_SIZE];
    words_next(text, " ", word, sizeof word);
    return words_find(word, words, sizeof *words, count, WORDS_EXACT);
}

/* 0 for anything but a number up to `high`. */
static int64_t next_number(const char **text, int64_t high)
{
    char word[WORD_SIZE];
    words_next(text, " ", word, sizeof word);
    int64_t value;
    return text_to_int(word, 0, high, &value) ? value : 0;
}

static bool load_seat(play_state *state, seat s, const char *text)
{
    const int kind = text ? next_of(&text, kind_words, COUNT_OF(kind_words)) : -1;
    if (kind < 0)
        return false;
    seat_state *who = &state->seats[s];
    who->kind = (player_kind)kind;
    who->level = (int)next_number(&text, GMK_MAX_LEVEL);
    if (who->kind == PLAYER_COMPUTER && who->level == 0)
        who->level = ENGINE_LAST_TABLE_LEVEL;
    who->left_ms = next_number(&text, INT32_MAX);
    state_set_name(state, s, text + (*text == ' '));
    return true;
}

static void load_opening(play_state *state, const gmk_game *game, const char *text)
{
    char word[WORD_SIZE];
    words_next(&text, " ", word, sizeof word);
    opening_from_name(word, &state->opening);
    if (!opening_fits(state->opening, gmk_game_size(game), gmk_game_rule(game)))
        state->opening = OPENING_FREE;
    state->opener = next_of(&text, seat_words, SEATS) == SEAT_B ? SEAT_B : SEAT_A;
    /* A word is read as every kind of decision; state_rewind drops those that do not fit. */
    opening_log *log = &state->decisions;
    while (log->count < OPENING_MAX_DECISIONS && words_next(&text, " ", word, sizeof word)) {
        const int choice = WORDS_FIND(word, opening_choice_names);
        int64_t number = 0;
        gmk_point at = POINT_PASS;
        if (!text_to_int(word, 1, OPENING_MAX_OFFERS, &number))
            (void)gmk_point_parse(word, gmk_game_size(game), &at);
        log->made[log->count++] = (opening_decision){
            choice < 0 ? OPENING_CHOICES : (opening_choice)choice, (int)number, at};
    }
    state_rewind(state, game);
    const char *practice = node_get(game_root(game), "XP");
    state->practice =
        practice && state_can_practise(state->opening) ? named_opening_find(practice) : NULL;
    state->strict = node_get(game_root(game), "XS") != NULL;
}

static void load_ruling(play_state *state, const gmk_game *game, const record_header *header,
                        bool stored)
{
    if (game_tip(game)->result != GMK_OPEN || header->winner == GMK_OPEN)
        return;
    const char *plus = strchr(header->result, '+');
    const int reason = plus ? plus[1] | ' ' : 0;
    state->ruled = header->winner;
    state->ruling = reason == 'r'                          ? RULING_RESIGNED
                    : reason == 't'                        ? RULING_TIME
                    : stored && header->winner == GMK_DRAW ? RULING_AGREED
                                                           : RULING_RECORDED;
}

bool state_load(play_state *state, const gmk_game *game)
{
    const node *root = game_root(game);
    const record_header header = record_header_of(game);
    const char *opening = node_get(root, "XO"), *clock = node_get(root, "XT");
    *state = (play_state){0};
    const bool stored = opening && load_seat(state, SEAT_A, node_get(root, "XA")) &&
                        load_seat(state, SEAT_B, node_get(root, "XB"));
    if (stored) {
        load_opening(state, game, opening);
        state->clock_ms = clock ? next_number(&clock, INT32_MAX) : 0;
        state->increment_ms = state->clock_ms ? next_number(&clock, INT32_MAX) : 0;
        const char *standing = node_get(root, "XU");
        state->assisted = standing && strcmp(standing, "assisted") == 0;
        state->adopted = node_get(root, "XR") != NULL;
        state->coached = standing && strcmp(standing, "coached") == 0;
        state->casual = state->coached || (standing && strcmp(standing, "casual") == 0);
        state->uncounted = standing && !state->assisted && !state->casual;
    } else {
        *state = (play_state){.uncounted = true,
                              .adopted = *header.black || *header.white || *header.date};
        state_set_name(state, SEAT_A, header.black);
        state_set_name(state, SEAT_B, header.white);
    }
    load_ruling(state, game, &header, stored);
    return stored;
}
