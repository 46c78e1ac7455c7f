#include "record/moves.h"

#include <string.h>

#include "base/i18n.h"
#include "record/writers.h"

static const char *find(reader *r)
{
    return moves_find(r->text);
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
static const char *next_game(reader *r, const char *start, bool counting)
{
    span rest = {start, r->text.end};
    bool has_move = false, has_event = false;
    for (move_token token; r->status == GMK_OK && (token = moves_next(&rest)).kind;) {
        const bool is_event = token.kind == TOKEN_TAG && is_tag(&token, "Event");
        if (token.kind == TOKEN_TAG && (has_move || (is_event && has_event)))
            return token.whole.at;
        has_event |= is_event;
        has_move |= token.kind == TOKEN_MOVE;
        if (counting && token.kind == TOKEN_MOVE)
            reader_count_node(r, token.whole.at);
    }
    return NULL;
}

static const char *skip(reader *r, const char *start)
{
    return reader_count_node(r, start) ? next_game(r, start, true) : NULL;
}

static bool begin(reader *r, span rest, bool *guessed_size)
{
    const char *size_at = NULL;
    int size = reader_default_size(r), kind;
    rule_claim claim = RULE_UNSTATED;
    gmk_rule rule = GMK_FREESTYLE;
    for (move_token token; (token = moves_next(&rest)).kind == TOKEN_TAG;) {
        span text = token.text;
        /* PlayOK's GameType is "61,15": the game, then the size. */
        const bool sized =
            is_tag(&token, "Size") ||
            (is_tag(&token, "GameType") && span_take_int(&text, &kind) && span_take(&text, ","));
        if (sized && span_take_int(&text, &size))
            size_at = token.whole.at;
        char words[64] = "";
        if (is_tag(&token, "Rule") && span_length(text) < sizeof words)
            memcpy(words, text.at, span_length(text));
        if (rule_from_text(words, &rule))
            claim = RULE_STATED;
    }
    *guessed_size = !size_at && !r->options.size;
    return reader_begin(r, size_at, size, size, claim, rule);
}

static void read_date(reader *r, span text)
{
    char date[sizeof "2021.01.15" - 1];
    if (span_length(text) == sizeof date && text.at[4] == '.' && text.at[7] == '.') {
        memcpy(date, text.at, sizeof date);
        date[4] = date[7] = '-';
        text = (span){date, date + sizeof date};
    }
    reader_set_header(r, "DT", text);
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

static bool read_move(reader *r, const move_token *token, bool guessed_size)
{
    const gmk_point at = token->point;
    const int size = gmk_game_size(r->out->game), reach = max_int(at.x, at.y) + 1;
    if (!guessed_size || at.y < 0 || reach <= size || reach > GMK_MAX_SIZE)
        return reader_play(r, token->whole.at, at);
    reader_warn(r, token->whole.at,
                _("%s is off the %dx%d board (move %d); --size sets a larger one"), POINT_NAME(at),
                size, size, gmk_game_move_count(r->out->game) + 1);
    return false;
}

/* Gives whether the players changed colours. The second player chooses after three stones, or
 * leaves the choice to the first after five. */
static bool read_moves(reader *r, span rest, bool guessed_size)
{
    buffer comment = {0};
    bool swapped = false, going = true;
    int colors = 0;
    for (move_token token; going && (token = moves_next(&rest)).kind;) {
        const int played = gmk_game_move_count(r->out->game);
        if (token.kind == TOKEN_MOVE) {
            reader_set_comment(r, game_current(r->out->game), &comment);
            going = read_move(r, &token, guessed_size);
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
    const char *next = next_game(r, start, false);
    const span game = {start, next ? next : r->text.end};
    bool guessed_size;
    if (!begin(r, game, &guessed_size))
        return;
    read_tags(r, game, read_moves(r, game, guessed_size));
    /* A list is nothing but its moves: without one, there is no game to give. */
    if (r->status == GMK_OK && r->out->warning_count && gmk_game_move_count(r->out->game) == 0) {
        r->status = GMK_ERR_FORMAT;
        r->out->error = r->out->warnings[0];
    }
}

const reader_format moves_format = {INPUT_LINES, PLACE_COLUMN, find, skip, read_game};
const reader_format typed_moves_format = {INPUT_LINES, PLACE_COLUMN, find_typed, skip, read_game};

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
