#include "library/game_opening.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "record/record.h"

enum { WORD_SIZE = 24, OFFERED_AFTER = 4 };

/* "Gomoku - Swap 2" is swap2. OPENING_FREE for a rule that is not known. */
static opening_rule rule_named(const char *name)
{
    static const char *const fillers[] = {"gomoku", "renju", "opening", "rule", "rules"};
    char word[WORD_SIZE], joined[OPENING_NAME_SIZE] = "";
    while (words_next(&name, " -_(),", word, sizeof word)) {
        const size_t length = strlen(joined);
        if (WORDS_FIND(word, fillers) < 0)
            snprintf(joined + length, sizeof joined - length, "%s", word);
    }
    opening_rule rule = OPENING_FREE;
    opening_from_name(joined, &rule);
    return rule;
}

void game_opening_set_name(game_opening *o, const char *name)
{
    const opening_rule rule = rule_named(name);
    name = rule == OPENING_FREE ? name : opening_rows[rule].title;
    size_t length = strnlen(name, sizeof o->name - 1);
    while (length && (name[length] & 0xc0) == 0x80)
        length--;
    memcpy(o->name, name, length);
    o->name[length] = '\0';
}

static void add_offer(game_opening *o, gmk_point at)
{
    if (o->offers.count < OPENING_MAX_OFFERS && opening_find_offer(&o->offers, at) < 0)
        o->offers.at[o->offers.count++] = at;
}

void game_opening_add_offers(game_opening *o, const char *text, int size)
{
    for (const char *at = text; *at; at++) {
        char word[WORD_SIZE];
        snprintf(word, sizeof word, "%.*s", 1 + (int)strspn(at + 1, "0123456789"), at);
        gmk_point point;
        if (isalpha((unsigned char)*at) && gmk_point_parse(word, size, &point) == GMK_OK)
            add_offer(o, point);
    }
}

void game_opening_format_offers(const game_opening *o, buffer *out)
{
    for (int i = 0; i < o->offers.count; i++)
        buffer_printf(out, "%s%s", i ? " " : "", POINT_NAME(o->offers.at[i]));
}

static bool is_choice(const opening_step *step)
{
    return task_is_choice((task){.kind = step->kind});
}

void game_opening_set_swaps(game_opening *o, const char *marks)
{
    const opening_rule rule = rule_named(o->name);
    int choices[OPENING_STONES], count = 0, stones = 0; /* the stones that a choice follows */
    for (const opening_step *step = opening_rows[rule].steps; step->kind != TASK_NONE; step++) {
        if (is_choice(step))
            choices[count++] = stones - 1;
        stones += !task_is_decision((task){.kind = step->kind});
    }
    const int length = min_int((int)strcspn(marks, " "), OPENING_STONES);
    memset(o->swaps, length ? SWAPS_STAYED : '\0', OPENING_STONES);
    for (int i = 0; i < length; i++) {
        if (toupper((unsigned char)marks[i]) == SWAPS_SWAPPED)
            o->swaps[length <= count ? choices[i] : i] = SWAPS_SWAPPED;
    }
    /* RenjuNet has no mark for a fork, but what follows one shows it. */
    if (rule == OPENING_TARAGUCHI10 && o->offers.count > 1 && o->swaps[3] == SWAPS_STAYED)
        o->swaps[3] = SWAPS_FORKED;
    if (rule == OPENING_SWAP2 && o->swaps[2] == SWAPS_STAYED && o->swaps[4] == SWAPS_SWAPPED)
        o->swaps[2] = SWAPS_FORKED;
}

/* The step of the decision that comes after those in the log, or the rule's end. */
static opening_progress next_decision(opening_rule rule, const opening_log *log)
{
    return opening_follow(rule, SEAT_A, log, INT_MAX);
}

static opening_choice choice_to_stay(const opening_step *step)
{
    return step->actor == GMK_BLACK ? OPENING_TAKE_BLACK : OPENING_TAKE_WHITE;
}

/* `text` is the XO property, which docs/formats.md describes. */
static void read_decisions(game_opening *o, const char *text, int size)
{
    char word[WORD_SIZE];
    words_next(&text, " ", word, sizeof word);
    const opening_rule rule = rule_named(word);
    if (rule == OPENING_FREE)
        return;
    game_opening_set_name(o, word);
    memset(o->swaps, SWAPS_STAYED, OPENING_STONES);
    words_next(&text, " ", word, sizeof word);
    opening_log log = {0};
    for (opening_progress so_far; (so_far = next_decision(rule, &log)).step->kind != TASK_NONE &&
                                  words_next(&text, " ", word, sizeof word);) {
        const int choice = WORDS_FIND(word, opening_choice_names);
        opening_decision made = {.choice = choice < 0 ? OPENING_CHOICES : (opening_choice)choice};
        int64_t number;
        if (is_choice(so_far.step) &&
            task_allows_choice((task){.kind = so_far.step->kind}, made.choice)) {
            if (made.choice != choice_to_stay(so_far.step))
                o->swaps[so_far.stones - 1] =
                    made.choice > OPENING_TAKE_WHITE ? SWAPS_FORKED : SWAPS_SWAPPED;
        } else if (so_far.step->kind == TASK_DECLARE &&
                   text_to_int(word, 1, OPENING_MAX_OFFERS, &number)) {
            made.number = (int)number;
        } else if (so_far.step->kind == TASK_OFFER &&
                   gmk_point_parse(word, size, &made.at) == GMK_OK && !point_is_pass(made.at)) {
            add_offer(o, made.at);
        } else {
            return;
        }
        log.made[log.count++] = made;
    }
}

/* The node of the fourth move, on which the offers are marked; or NULL. */
static node *offering_node(const gmk_game *game)
{
    node *n = game_root(game);
    while (n && n->number < OFFERED_AFTER)
        n = n->first_child;
    return n;
}

static void read_marked_offers(game_opening *o, const gmk_game *game)
{
    const node *n = offering_node(game);
    const int size = gmk_game_size(game);
    for (int i = 0; n && i < node_property_count(n); i++) {
        const node_property *mark = &n->notes->properties[i];
        if (strcmp(mark->name, "TR") != 0 || strlen(mark->value) != 2)
            continue;
        const gmk_point at = {mark->value[0] - 'a', size - 1 - (mark->value[1] - 'a')};
        if (board_has(game_board(game), at))
            add_offer(o, at);
    }
}

game_opening game_opening_of(const gmk_game *game)
{
    game_opening o = {0};
    const node *root = game_root(game);
    const char *decisions = node_get(root, "XO"), *rule = node_get(root, "RU"),
               *swaps = node_get(root, "XW");
    if (decisions)
        read_decisions(&o, decisions, gmk_game_size(game));
    if (*o.name || !rule || (!swaps && rule_named(rule) == OPENING_FREE))
        return o;
    game_opening_set_name(&o, rule);
    if (gmk_game_rule(game) == GMK_RENJU)
        read_marked_offers(&o, game);
    game_opening_set_swaps(&o, swaps ? swaps : "");
    return o;
}

/* The decision that the record has for a step. False if its mark does not fit. */
static bool decide(const game_opening *o, const opening_progress *so_far, opening_story *story,
                   opening_decision *made)
{
    const opening_step *step = so_far->step;
    const int offered = so_far->offers.count;
    *made = (opening_decision){.number = max_int(o->offers.count, 1)};
    if (step->kind == TASK_OFFER) {
        story->log_is_whole &= o->offers.count == opening_most_offers(step, so_far->declared);
        made->at = offered < o->offers.count ? o->offers.at[offered] : POINT_PASS;
    }
    if (!is_choice(step))
        return true;
    const char mark = o->swaps[so_far->stones - 1];
    if (mark == SWAPS_FORKED)
        made->choice = step->kind == TASK_CHOOSE_OR_ADD ? OPENING_ADD_TWO : OPENING_OFFER;
    else if ((mark == SWAPS_SWAPPED) == (step->actor == GMK_BLACK))
        made->choice = OPENING_TAKE_WHITE;
    return task_allows_choice((task){.kind = step->kind}, made->choice);
}

static int count_swaps(const char *marks)
{
    int count = 0;
    for (; *marks; marks++)
        count += *marks == SWAPS_SWAPPED;
    return count;
}

/* Seat A opens, so it ends with Black after an even number of swaps. */
static gmk_color final_color(const game_opening *o, seat s)
{
    return (s == SEAT_A) == (count_swaps(o->swaps) % 2 == 0) ? GMK_BLACK : GMK_WHITE;
}

bool game_opening_replay(const game_opening *o, opening_story *story)
{
    *story = (opening_story){.declarer = GMK_EMPTY};
    for (int i = 0; i < OPENING_STONES; i++)
        story->placed[i] = (gmk_color)(i % 2);
    opening_story told = *story;
    told.rule = *o->name && *o->swaps ? rule_named(o->name) : OPENING_FREE;
    told.log_is_whole = true;
    if (told.rule == OPENING_FREE)
        return false;
    for (opening_progress so_far;
         (so_far = next_decision(told.rule, &told.log)).step->kind != TASK_NONE;) {
        const gmk_color actor = final_color(o, opening_task(&so_far, GMK_BLACK).seat);
        if (!decide(o, &so_far, &told, &told.log.made[told.log.count++]))
            return false;
        if (so_far.step->kind == TASK_DECLARE && o->offers.count)
            told.declarer = actor;
        told.could_swap[actor] += is_choice(so_far.step);
        told.swapped[actor] +=
            is_choice(so_far.step) && o->swaps[so_far.stones - 1] == SWAPS_SWAPPED;
    }
    if (told.swapped[GMK_BLACK] + told.swapped[GMK_WHITE] != count_swaps(o->swaps))
        return false;
    for (int i = 0; i < OPENING_STONES; i++) {
        const opening_progress so_far = opening_follow(told.rule, SEAT_A, &told.log, i);
        const task next = opening_task(&so_far, (gmk_color)(i % 2));
        told.placed[i] = next.kind == TASK_KEEP ? GMK_BLACK : final_color(o, next.seat);
    }
    *story = told;
    return true;
}

static gmk_status set_property(node *n, const char *name, buffer *value)
{
    const gmk_status status = value->failed ? GMK_ERR_MEMORY : node_set(n, name, value->data);
    buffer_free(value);
    return status;
}

/* As the game saves a record that was made elsewhere, so that it opens with its decisions. */
static gmk_status write_decisions(const opening_story *story, gmk_game *game)
{
    node *root = game_root(game);
    buffer text = {0};
    buffer_printf(&text, "%s a", opening_name(story->rule));
    opening_add_decisions(&text, story->rule, &story->log);
    gmk_status status = set_property(root, "XO", &text);
    for (seat s = SEAT_A; s <= SEAT_B && status == GMK_OK; s++) {
        const bool is_black = (s == SEAT_A) == (story->placed[0] == GMK_BLACK);
        const char *name = node_get(root, is_black ? "PB" : "PW");
        buffer_printf(&text, "person 0 0%s%s", name ? " " : "", name ? name : "");
        status = set_property(root, s == SEAT_A ? "XA" : "XB", &text);
    }
    if (status == GMK_OK)
        status = node_set(root, "XR", "1");
    return status == GMK_OK ? node_set(root, "XU", "uncounted") : status;
}

gmk_status game_opening_write(const game_opening *o, gmk_game *game)
{
    node *root = game_root(game), *fourth = offering_node(game);
    gmk_status status = node_set(root, "RU", *o->name ? o->name : NULL);
    for (int i = 0; fourth && i < o->offers.count && status == GMK_OK; i++) {
        const gmk_point at = o->offers.at[i];
        const char value[] = {(char)('a' + at.x), (char)('a' + gmk_game_size(game) - 1 - at.y), 0};
        status = node_add(fourth, "TR", value);
    }
    opening_story story;
    if (status != GMK_OK)
        return status;
    if (game_opening_replay(o, &story) && story.log_is_whole)
        return write_decisions(&story, game);
    return node_set(root, "XW", *o->swaps ? o->swaps : NULL);
}
