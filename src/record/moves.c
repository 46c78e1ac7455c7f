#include "record/moves.h"

#include <string.h>

#include "base/i18n.h"
#include "base/words.h"
#include "record/details.h"
#include "record/writers.h"

static const char *find(reader *r)
{
    const char *start = moves_find(r->text);
    const bool is_long = span_length(r->text) >= READER_SAMPLE / 2;
    return start && (!is_long || moves_go_on((span){start, r->text.end})) ? start : NULL;
}

static const char *find_typed(reader *r)
{
    return r->text.at;
}

static bool is_tag(const move_token *token, const char *name)
{
    span rest = token->name;
    return span_take(&rest, name) && !span_length(rest);
}

/* Tags that follow moves start the next game, and so does a second Event. */
static const char *skip(reader *r, const char *start)
{
    span rest = {start, r->text.end};
    bool has_move = false, has_event = false;
    for (move_token token; (token = moves_next(&rest)).kind;) {
        const bool is_event = token.kind == TOKEN_TAG && is_tag(&token, "Event");
        if (token.kind == TOKEN_TAG && (has_move || (is_event && has_event)))
            return token.whole.at;
        has_event |= is_event;
        has_move |= token.kind == TOKEN_MOVE;
    }
    return NULL;
}

/* What a list shows before its moves are played. */
typedef struct {
    bool guessed_size;
    bool has_offers; /* its fifth and sixth points are the fifth moves that were offered */
} list_form;

/* PlayOK's renju has a turn for each step: "1. h8 -- 2. i9 -- 3. j8 white". */
static bool is_playok_renju(span rest)
{
    move_token token = moves_next(&rest);
    while (token.kind == TOKEN_TAG)
        token = moves_next(&rest);
    for (int i = 0; i < 2; i++) {
        if (token.kind != TOKEN_MOVE || !span_take(&rest, "--"))
            return false;
        token = moves_next(&rest);
    }
    return token.kind == TOKEN_MOVE && moves_next(&rest).kind == TOKEN_COLOR;
}

static bool begin(reader *r, span rest, list_form *form)
{
    const char *size_at = NULL;
    int size = reader_default_size(r), kind;
    bool from_playok = false, stated = false;
    gmk_rule rule = GMK_FREESTYLE;
    form->has_offers = is_playok_renju(rest);
    for (move_token token; (token = moves_next(&rest)).kind == TOKEN_TAG;) {
        span text = token.text;
        /* PlayOK's GameType is "61,15": the game, then the size. */
        const bool typed =
            is_tag(&token, "GameType") && span_take_int(&text, &kind) && span_take(&text, ",");
        if ((typed || is_tag(&token, "Size")) && span_take_int(&text, &size))
            size_at = token.whole.at;
        char words[64] = "";
        if (span_length(text) < sizeof words)
            memcpy(words, text.at, span_length(text));
        stated |= is_tag(&token, "Rule") && rule_from_text(words, &rule);
        from_playok |= typed || (is_tag(&token, "Site") &&
                                 (strcasestr(words, "playok") || strcasestr(words, "kurnik")));
    }
    form->guessed_size = !size_at && !r->options.size;
    if (!stated && (form->has_offers || from_playok))
        rule = form->has_offers ? GMK_RENJU : GMK_STANDARD;
    return reader_begin(r, size_at, size, size,
                        stated                  ? RULE_STATED
                        : rule != GMK_FREESTYLE ? RULE_HINTED
                                                : RULE_UNSTATED,
                        rule);
}

static void read_date(reader *r, span text)
{
    char date[DATE_TEXT];
    span rest = text;
    if (*text.at != '?')
        reader_set_header(r, "DT",
                          date_take(&rest, date) && !span_length(rest) ? span_of(date) : text);
}

static void read_result(reader *r, span text, bool swapped)
{
    const char *result = span_take(&text, "1-0")   ? (swapped ? "W+" : "B+")
                         : span_take(&text, "0-1") ? (swapped ? "B+" : "W+")
                         : span_take(&text, "1/2") ? "0"
                                                   : NULL;
    reader_check(r, node_set(game_root(r->out->game), "RE", result));
}

/* PlayOK's tags name the seats as they were before any swap. */
static void read_tags(reader *r, span rest, bool swapped)
{
    static const char *const tags[][3] = {
        {"Black", "PB", "PW"},    {"White", "PW", "PB"}, {"BlackElo", "BR", "WR"},
        {"WhiteElo", "WR", "BR"}, {"Event", "EV", "EV"}, {"Site", "PC", "PC"},
        {"Round", "RO", "RO"},
    };
    buffer others = {0};
    for (move_token token; (token = moves_next(&rest)).kind == TOKEN_TAG;) {
        if (!span_length(token.text) ||
            (span_length(token.text) == 1 && strchr("?-", *token.text.at)))
            continue;
        int i = 0;
        while (i < COUNT_OF(tags) && !is_tag(&token, tags[i][0]))
            i++;
        if (i < COUNT_OF(tags))
            reader_set_header(r, tags[i][1 + swapped], token.text);
        else if (is_tag(&token, "Date"))
            read_date(r, token.text);
        else if (is_tag(&token, "Result"))
            read_result(r, token.text, swapped);
        else if (!is_tag(&token, "Size") && !is_tag(&token, "GameType") && !is_tag(&token, "Rule"))
            buffer_printf(&others, "%s%.*s: %.*s", others.length ? "\n" : "",
                          (int)span_length(token.name), token.name.at, (int)span_length(token.text),
                          token.text.at);
    }
    if (others.length || others.failed)
        reader_check(r, others.failed ? GMK_ERR_MEMORY
                                      : node_set(game_root(r->out->game), "GC", others.data));
    buffer_free(&others);
}

static bool read_annotation(reader *r, span marks)
{
    static const char *const annotations[][3] = {{"!", "TE", "1"}, {"!!", "TE", "2"},
                                                 {"?", "BM", "1"}, {"??", "BM", "2"},
                                                 {"!?", "IT", ""}, {"?!", "DO", ""}};
    char word[3] = "";
    if (marks.at && span_length(marks) < sizeof word)
        memcpy(word, marks.at, span_length(marks));
    const int found = *word ? WORDS_FIND(word, annotations) : -1;
    return found < 0 || reader_check(r, node_add(game_current(r->out->game), annotations[found][1],
                                                 annotations[found][2]));
}

static void add_offer(reader *r, gmk_point at)
{
    const char point[] = {(char)('a' + at.x), (char)('a' + gmk_game_size(r->out->game) - 1 - at.y),
                          '\0'};
    reader_check(r, node_add(game_current(r->out->game), "TR", point));
}

/* Both offers stand before the one that was kept. Leaves `rest` after them, and gives true; a list
 * that goes on with another point has no offers after all. */
static bool read_offers(reader *r, gmk_point first, span *rest)
{
    span after = *rest;
    const move_token second = moves_next(&after), kept = moves_next(&(span){after.at, after.end});
    const board *b = game_board(r->out->game);
    const bool has_second = second.kind == TOKEN_MOVE;
    if (!board_is_free(b, first) || (has_second && !board_is_free(b, second.point)) ||
        (kept.kind == TOKEN_MOVE && !point_equal(kept.point, first) &&
         !point_equal(kept.point, second.point)))
        return false;
    add_offer(r, first);
    if (has_second) {
        add_offer(r, second.point);
        *rest = after;
    }
    return true;
}

static bool read_move(reader *r, const move_token *token, bool guessed_size)
{
    const gmk_point at = token->point;
    const int size = gmk_game_size(r->out->game), reach = max_int(at.x, at.y) + 1;
    if (!guessed_size || at.y < 0 || reach <= size || reach > GMK_MAX_SIZE)
        return reader_play(r, token->whole.at, at) && read_annotation(r, token->text);
    reader_warn(r, token->whole.at,
                _("%s is off the %dx%d board (move %d); --size sets a larger one"), POINT_NAME(at),
                size, size, gmk_game_move_count(r->out->game) + 1);
    return false;
}

/* Gives whether the players changed colours. The second player chooses after three stones, or
 * leaves the choice to the first after five. */
static bool read_moves(reader *r, span rest, list_form form)
{
    buffer comment = {0};
    bool swapped = false, going = true;
    int colors = 0;
    for (move_token token; going && (token = moves_next(&rest)).kind;) {
        const int played = gmk_game_move_count(r->out->game);
        if (token.kind == TOKEN_MOVE) {
            reader_set_comment(r, game_current(r->out->game), &comment);
            const bool offers = played == 4 && form.has_offers;
            form.has_offers &= !offers;
            going = (offers && read_offers(r, token.point, &rest)) ||
                    read_move(r, &token, form.guessed_size);
        } else if (token.kind == TOKEN_COMMENT) {
            const span text = span_trimmed(token.text);
            buffer_printf(&comment, "%s%.*s", comment.length ? "\n" : "", (int)span_length(text),
                          text.at);
        } else if (token.kind == TOKEN_COLOR && colors++ == 0) {
            swapped = token.color == GMK_BLACK ? played == 3 : played == 5;
        } else if (token.kind == TOKEN_UNKNOWN) {
            reader_warn_no_point(r, token.whole.at, token.whole);
            going = false;
        }
    }
    reader_set_comment(r, game_current(r->out->game), &comment);
    return swapped;
}

static void read_game(reader *r, const char *start)
{
    const char *next = skip(r, start);
    const span game = {start, next ? next : r->text.end};
    list_form form;
    if (!begin(r, game, &form))
        return;
    read_tags(r, game, read_moves(r, game, form));
    /* A list is nothing but its moves: without one, there is no game to give. */
    if (r->status == GMK_OK && r->out->warning_count && gmk_game_move_count(r->out->game) == 0) {
        r->status = GMK_ERR_FORMAT;
        r->out->error = r->out->warnings[0];
    }
}

const reader_format moves_format = {"moves", INPUT_LINES, PLACE_COLUMN, find, skip, read_game};
const reader_format typed_moves_format = {"moves",    INPUT_LINES, PLACE_COLUMN,
                                          find_typed, skip,        read_game};

typedef struct {
    buffer *out;
    bool started;
} word_list;

static bool add_move(gmk_point at, int32_t spent_ms, void *context)
{
    (void)spent_ms;
    word_list *list = context;
    buffer_printf(list->out, "%s%s", list->started ? " " : "", POINT_NAME(at));
    list->started = true;
    return true;
}

void moves_write(const gmk_game *game, buffer *out)
{
    main_line_moves(game, add_move, &(word_list){out, false});
    buffer_add_char(out, '\n');
}
