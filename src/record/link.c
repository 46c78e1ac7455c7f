#include "record/link.h"

#include <ctype.h>
#include <strings.h>

#include "base/i18n.h"
#include "record/moves.h"
#include "record/renjutool.h"

/* Chats put brackets or quotes around a link, and words beside it. */
static span take_word(span *rest)
{
    while (rest->at < rest->end && (is_blank(*rest->at) || strchr("<>\"'()", *rest->at)))
        rest->at++;
    const char *start = rest->at;
    while (rest->at < rest->end && !is_blank(*rest->at) && !strchr("<>\"'()", *rest->at))
        rest->at++;
    return (span){start, rest->at};
}

bool link_is_one(span text)
{
    span word = take_word(&text);
    if (span_take(&word, "https://") || span_take(&word, "http://"))
        return true;
    /* An address bar may hide the scheme. */
    static const char *const domains[] = {".com/", ".io/", ".dev/", ".asia/"};
    for (int i = 0; i < COUNT_OF(domains); i++) {
        const span path = {span_find(word, domains[i]), word.end};
        if (path.at && (span_find(path, "#") || span_find(path, "?")))
            return true;
    }
    return false;
}

/* Among other words, only a link that may hold moves is a game. */
static bool may_hold_moves(span link)
{
    static const char *const signs[] = {"?mv", "&mv", "g=gm+", "g=gm.", "g=gm%"};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (span_find(link, signs[i]))
            return true;
    }
    span fragment = {span_find(link, "#"), link.end};
    if (!fragment.at)
        return false;
    fragment.at++;
    /* A page's anchor, such as "#usage" or "#L120", is not. */
    const span start = fragment;
    const move_token first = moves_next(&fragment);
    return span_find(start, ":") || span_find(start, "&") || span_find(start, "%") ||
           (first.kind == TOKEN_MOVE && first.point.y < GMK_MAX_SIZE);
}

static const char *find_from(const reader *r, const char *start)
{
    span rest = {start, r->text.end}, line;
    for (int i = 0; i < READER_TITLE_LINES && span_next_line(&rest, &line); i++) {
        while (span_length(line)) {
            const span word = take_word(&line);
            const bool alone = span_length(span_trimmed(r->text)) <= span_length(word) + 2;
            if (link_is_one(word) && (alone || may_hold_moves(word)))
                return word.at;
        }
    }
    return NULL;
}

static const char *find(reader *r)
{
    return find_from(r, r->text.at);
}

static const char *skip(reader *r, const char *start)
{
    return find_from(r, take_word(&(span){start, r->text.end}).end);
}

static int hex_value(char letter)
{
    return is_digit(letter)                  ? letter - '0'
           : isxdigit((unsigned char)letter) ? (letter | 0x20) - 'a' + 10
                                             : -1;
}

/* With its "%2C"s undone. */
static void add_plain(buffer *out, span link)
{
    for (const char *at = link.at; at < link.end; at++) {
        int letter = (unsigned char)*at;
        if (letter == '%' && link.end - at > 2 && hex_value(at[1]) > 1 && hex_value(at[2]) >= 0) {
            letter = 16 * hex_value(at[1]) + hex_value(at[2]);
            at += 2;
        }
        buffer_add_char(out, (char)letter);
    }
}

/* The value of the field `name`, which follows one of `openers` and runs to the next. */
static span field(const char *text, const char *openers, const char *name)
{
    for (const char *at = text; (at = strpbrk(at, openers));) {
        if (strncasecmp(++at, name, strlen(name)) == 0)
            return (span){at + strlen(name), at + strcspn(at, openers)};
    }
    return (span){0};
}

/* RenjuPortal: two hex digits a move, column then row. */
static void read_hex_moves(reader *r, const char *place, span moves)
{
    for (; moves.at < moves.end; moves.at += 2) {
        const int x = hex_value(moves.at[0]),
                  y = span_length(moves) > 1 ? hex_value(moves.at[1]) : -1;
        if (x < 0 || y < 0)
            reader_warn_no_point(r, place, moves);
        if (x < 0 || y < 0 || !reader_play(r, place, reader_from_top(r, x, y)))
            return;
    }
}

/* As moves, or as stones of one colour that are set up. */
static void read_points(reader *r, const char *place, span points, gmk_color stones)
{
    gmk_game *game = r->out->game;
    for (move_token token; points.at && (token = moves_next(&points)).kind;) {
        if (token.kind != TOKEN_MOVE ||
            (stones != GMK_EMPTY && !board_has(game_board(game), token.point))) {
            reader_warn_no_point(r, place, token.whole);
            return;
        }
        if (stones == GMK_EMPTY ? !reader_play(r, place, token.point)
                                : !reader_check(r, game_set_stone(game, token.point, stones)))
            return;
    }
}

/* renju-note: moves, set-up stones, "o:i" where White moves first, and "c:" for how many of the
 * moves are on the board. The rest are left for redo. */
static void read_fields(reader *r, const char *place, const char *fields)
{
    read_points(r, place, field(fields, "#,", "b:"), GMK_BLACK);
    read_points(r, place, field(fields, "#,", "w:"), GMK_WHITE);
    const span moves = field(fields, "#,", "g:");
    const bool white_first = field(fields, "#,", "o:i").at != NULL;
    if (white_first || game_board(r->out->game)->stones)
        reader_check(r, game_settle(r->out->game, white_first ? GMK_WHITE
                                                  : moves.at  ? GMK_BLACK
                                                              : GMK_EMPTY));
    read_points(r, place, moves, GMK_EMPTY);
    span cursor = field(fields, "#,", "c:");
    int shown;
    if (!cursor.at || !span_take_int(&cursor, &shown))
        return;
    while (gmk_game_move_count(r->out->game) > max_int(shown, 0))
        game_back(r->out->game);
}

/* Takes both alphabets, and passes over anything else. */
static void add_from_base64(buffer *out, span text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0, count = 0;
    for (const char *at = text.at; at < text.end; at++) {
        const char *digit = strchr(digits, *at == '-' ? '+' : *at == '_' ? '/' : *at);
        if (!digit)
            continue;
        bits = (bits & 0xff) << 6 | (unsigned)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add_char(out, (char)(bits >> count));
        }
    }
}

/* PlayOK's exported record, inside the link. */
static void read_export(reader *r, const char *place, span base64)
{
    buffer text = {0};
    record inner;
    record_options how = r->options;
    how.game = 0;
    how.charset = NULL;
    how.leave = NULL;
    add_from_base64(&text, base64);
    const gmk_status status = record_read_as(&moves_format, text.data, text.length, &how, &inner);
    if (reader_check(r, text.failed ? GMK_ERR_MEMORY : GMK_OK) && status != GMK_OK)
        reader_fail(r, status, place, "%s", inner.error.text);
    r->out->game = inner.game;
    for (int i = 0; status == GMK_OK && i < inner.warning_count; i++)
        reader_remark(r, inner.warnings[i].damage, place, "%s", inner.warnings[i].text);
    buffer_free(&text);
}

/* False if it is none of PlayOK's that hold their moves. */
static bool read_playok(reader *r, const char *place, const char *link)
{
    span game = field(link, "?&#", "g=gm");
    if (!span_length(game) || !strchr(".+ ", *game.at))
        return false;
    const int size = reader_default_size(r);
    if (*game.at++ == '.')
        read_export(r, place, game);
    else if (reader_begin(r, place, size, size, RULE_HINTED, GMK_STANDARD))
        read_points(r, place, game, GMK_EMPTY);
    return true;
}

static void read_link(reader *r, const char *place, const char *link)
{
    const char *hash = strchr(link, '#');
    span hex = field(link, "?&#", "mv="), list = span_of(hash ? hash + 1 : "");
    if (!hex.at)
        hex = field(link, "?&#", "mvs=");
    const bool has_fields = hash && (field(hash, "#,", "g:").at || field(hash, "#,", "b:").at ||
                                     field(hash, "#,", "w:").at);
    if (hex.at || has_fields) {
        if (!reader_begin(r, place, BOARD_DEFAULT_SIZE, BOARD_DEFAULT_SIZE, RULE_HINTED, GMK_RENJU))
            return;
        if (hex.at)
            read_hex_moves(r, place, hex);
        else
            read_fields(r, place, hash);
        return;
    }
    list.end = list.at + strcspn(list.at, "?&");
    if (moves_next(&(span){list.at, list.end}).kind != TOKEN_MOVE)
        reader_fail(r, GMK_ERR_FORMAT, place,
                    _("the link holds no moves, and nothing is fetched; those of Gomocalc, "
                      "PlayOK, RenjuPortal, Renjutool and renju-note are read"));
    else if (reader_begin(r, place, reader_default_size(r), reader_default_size(r), RULE_UNSTATED,
                          GMK_FREESTYLE))
        read_points(r, place, list, GMK_EMPTY);
}

static void read_game(reader *r, const char *start)
{
    buffer link = {0};
    span word = take_word(&(span){start, r->text.end});
    /* A sentence may end with it. */
    while (span_length(word) && strchr(".,;!", word.end[-1]))
        word.end--;
    const char *hash = span_find(word, "#");
    if (hash && renjutool_read_link(r, start, (span){hash + 1, word.end}))
        return;
    add_plain(&link, word);
    if (reader_check(r, link.failed ? GMK_ERR_MEMORY : GMK_OK) &&
        !read_playok(r, start, buffer_text(&link)))
        read_link(r, start, buffer_text(&link));
    buffer_free(&link);
}

const reader_format link_format = {"link", INPUT_LINES, PLACE_LINE, find, skip, read_game};
