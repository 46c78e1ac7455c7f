#include "record/moves.h"

#include <stdlib.h>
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
    node *known = game_find_move(game_current(r->out->game), gmk_game_to_move(r->out->game), at);
    if (known) {
        game_go_to(r->out->game, known);
        return true;
    }
    if (!guessed_size || at.y < 0 || reach <= size || reach > GMK_MAX_SIZE)
        return reader_play(r, token->whole.at, at) && read_annotation(r, token->text);
    reader_warn(r, token->whole.at,
                _("%s is off the %dx%d board (move %d); --size sets a larger one"), POINT_NAME(at),
                size, size, gmk_game_move_count(r->out->game) + 1);
    return false;
}

/* Parentheses hold another choice for the move before them, as in PGN. But in a list whose first
 * move stands in them, such as "(h8) (i9)", the outermost only group the moves. */
typedef struct {
    reader *r;
    list_form form;
    node **forks;     /* for each open variation, the move that it stands after */
    int depth;        /* how many are open */
    bool awaits_move; /* the innermost has had no move yet */
    bool in_group, has_groups;
    buffer comment; /* on the current move */
} list_walk;

static void end_comment(list_walk *w, const char *at)
{
    if (reader_check(w->r, w->comment.failed ? GMK_ERR_MEMORY : GMK_OK))
        reader_add_comment(w->r, at, game_current(w->r->out->game), buffer_text(&w->comment));
    buffer_clear(&w->comment);
}

static void open_bracket(list_walk *w, const char *at)
{
    node *last = game_current(w->r->out->game);
    if (!last->parent || (w->has_groups && !w->in_group && !w->depth)) {
        w->in_group = true;
    } else if (reader_check_depth(w->r, at, w->depth + 1)) {
        end_comment(w, at);
        w->forks[w->depth++] = last;
        w->awaits_move = true;
    }
}

/* One that closes nothing follows a move's number: "1) h8". */
static void close_bracket(list_walk *w, const char *at)
{
    if (!w->depth) {
        w->in_group = false;
        return;
    }
    end_comment(w, at);
    w->awaits_move = false;
    game_go_to(w->r->out->game, w->forks[--w->depth]);
}

/* False if the line cannot go on. */
static bool walk_move(list_walk *w, const move_token *token, span *rest)
{
    gmk_game *game = w->r->out->game;
    if (w->awaits_move)
        game_back(game);
    else
        end_comment(w, token->whole.at);
    w->awaits_move = false;
    const int played = gmk_game_move_count(game);
    w->has_groups |= w->in_group && played == 0;
    const bool offers = played == 4 && w->form.has_offers && !w->depth;
    w->form.has_offers &= !offers;
    return (offers && read_offers(w->r, token->point, rest)) ||
           read_move(w->r, token, w->form.guessed_size);
}

/* A list is found at its first move, so its first parenthesis may lie before it. */
static bool follows_bracket(const reader *r, const char *start)
{
    while (start > r->text.at && !strchr("()\n\r", start[-1]))
        start--;
    return start > r->text.at && start[-1] == '(';
}

/* Leaves `rest` before the parenthesis that closes the variation that it is in. */
static void skip_variation(span *rest)
{
    for (int open = 1; span_length(*rest);) {
        const move_token token = moves_next_or_bracket(rest);
        open += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
        if (open == 0) {
            rest->at = token.whole.at;
            return;
        }
    }
}

/* Gives whether the players changed colours. The second player chooses after three stones, or
 * leaves the choice to the first after five. */
static bool read_moves(list_walk *w, span rest)
{
    reader *r = w->r;
    bool swapped = false;
    int colors = 0;
    for (move_token token; r->status == GMK_OK && (token = moves_next_or_bracket(&rest)).kind;) {
        const int played = gmk_game_move_count(r->out->game);
        const span text = token.kind == TOKEN_COMMENT ? span_trimmed(token.text) : span_of("");
        bool goes_on = token.kind != TOKEN_UNKNOWN;
        if (token.kind == TOKEN_MOVE)
            goes_on = walk_move(w, &token, &rest);
        else if (token.kind == TOKEN_OPEN)
            open_bracket(w, token.whole.at);
        else if (token.kind == TOKEN_CLOSE)
            close_bracket(w, token.whole.at);
        else if (token.kind == TOKEN_COMMENT)
            buffer_printf(&w->comment, "%s%.*s", w->comment.length ? "\n" : "",
                          (int)span_length(text), text.at);
        else if (token.kind == TOKEN_COLOR && (!w->depth || w->awaits_move) && colors++ == 0)
            swapped = token.color == GMK_BLACK ? played == 3 : played == 5;
        else if (token.kind == TOKEN_UNKNOWN)
            reader_warn_no_point(r, token.whole.at, token.whole);
        if (!goes_on && !w->depth)
            break;
        if (!goes_on)
            skip_variation(&rest);
    }
    end_comment(w, rest.at);
    if (w->depth) {
        reader_warn(r, span_trimmed((span){r->text.at, rest.at}).end,
                    _("a variation's parenthesis is never closed"));
        game_go_to(r->out->game, w->forks[0]);
    }
    return swapped;
}

static void read_game(reader *r, const char *start)
{
    const char *next = skip(r, start);
    const span game = {start, next ? next : r->text.end};
    list_walk walk = {.r = r, .in_group = *start != '[' && follows_bracket(r, start)};
    if (!begin(r, game, &walk.form))
        return;
    walk.forks = (node **)malloc(RECORD_MAX_DEPTH * sizeof *walk.forks);
    if (walk.forks)
        read_tags(r, game, read_moves(&walk, game));
    else
        reader_check(r, GMK_ERR_MEMORY);
    free((void *)walk.forks);
    buffer_free(&walk.comment);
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
