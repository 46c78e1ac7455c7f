#include "record/reader.h"

#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"

void reader_advance(reader *r, const char *at)
{
    reader_place *place = &r->place;
    if (!place->at || at < place->at)
        *place = (reader_place){r->text.at, 1, 1};
    for (; place->at < at; place->at++) {
        const char letter = *place->at;
        const bool before_newline = place->at + 1 < r->text.end && place->at[1] == '\n';
        if (letter == '\n' || (letter == '\r' && !before_newline)) {
            place->line++;
            place->column = 1;
        } else {
            place->column += (letter & 0xc0) != 0x80;
        }
    }
}

static void locate(reader *r, const char *at, record_message *message)
{
    if (r->style == PLACE_BYTE) {
        message->byte = (int)(at - r->text.at) + 1;
        return;
    }
    reader_advance(r, at);
    message->line = r->place.line;
    message->column = r->style == PLACE_COLUMN ? r->place.column : 0;
}

PRINTF_LIKE(4, 0)
static void compose(reader *r, record_message *message, const char *at, const char *format,
                    va_list arguments)
{
    *message = (record_message){0};
    if (at)
        locate(r, at, message);
    buffer raw = {0}, safe = {0};
    buffer_vprintf(&raw, format, arguments);
    text_add_safe(&safe, buffer_text(&raw), TEXT_ONE_LINE);
    const char *text = buffer_text(&safe);
    size_t length = strnlen(text, sizeof message->text - 1);
    while ((text[length] & 0xc0) == 0x80)
        length--;
    memcpy(message->text, text, length);
    buffer_free(&raw);
    buffer_free(&safe);
}

void reader_fail(reader *r, gmk_status status, const char *at, const char *format, ...)
{
    if (r->status != GMK_OK)
        return;
    r->status = status;
    va_list arguments;
    va_start(arguments, format);
    compose(r, &r->out->error, at, format, arguments);
    va_end(arguments);
}

void reader_remark(reader *r, bool damage, const char *at, const char *format, ...)
{
    record *out = r->out;
    out->damaged |= damage;
    if (out->warning_count == RECORD_KEPT_WARNINGS) {
        out->more_warnings++;
        return;
    }
    record_message *message = &out->warnings[out->warning_count++];
    va_list arguments;
    va_start(arguments, format);
    compose(r, message, at, format, arguments);
    va_end(arguments);
    message->damage = damage;
}

void reader_warn_no_point(reader *r, const char *at, span text)
{
    reader_warn(r, at, _("\"%.*s\" is not a point (move %d)"), span_excerpt(text), text.at,
                gmk_game_move_count(r->out->game) + 1);
}

bool reader_check(reader *r, gmk_status status)
{
    if (status != GMK_OK)
        reader_fail(r, status, NULL, "%s", gmk_status_text(status));
    return r->status == GMK_OK;
}

bool reader_check_depth(reader *r, const char *at, int depth)
{
    if (depth > RECORD_MAX_DEPTH)
        reader_fail(r, GMK_ERR_LIMIT, at, _("variations may be nested at most 10,000 deep"));
    return r->status == GMK_OK;
}

bool reader_begin(reader *r, const char *at, int width, int height, rule_claim claim, gmk_rule rule)
{
    if (width != height || width < GMK_MIN_SIZE || width > GMK_MAX_SIZE) {
        reader_fail(r, GMK_ERR_FORMAT, at,
                    _("the board is %dx%d; only square boards of %d to %d are played"), width,
                    height, GMK_MIN_SIZE, GMK_MAX_SIZE);
        return false;
    }
    const bool is_told =
        r->options.force_rule || (r->options.assume_rule && claim == RULE_UNSTATED);
    r->rule_is_firm = is_told || claim == RULE_STATED;
    if (is_told)
        rule = r->options.rule;
    else if (r->on_trial)
        rule = r->trial_rule;
    else if (claim == RULE_UNSTATED)
        rule = GMK_FREESTYLE;
    return reader_check(r, gmk_game_new(width, rule, &r->out->game));
}

int reader_default_size(const reader *r)
{
    return r->options.size ? r->options.size : BOARD_DEFAULT_SIZE;
}

static bool allows(reader *r, const char *at, gmk_point move)
{
    const board *b = game_board(r->out->game);
    const node *current = game_current(r->out->game);
    const int number = current->number + 1;
    if (!point_is_pass(move) && !board_has(b, move)) {
        if (POINT_NAME(move)[0] == '?')
            reader_warn(r, at, _("move %d is off the %dx%d board"), number, b->size, b->size);
        else
            reader_warn(r, at, _("%s is off the %dx%d board (move %d)"), POINT_NAME(move), b->size,
                        b->size, number);
    } else if (board_at(b, move) != GMK_EMPTY) {
        reader_warn(r, at, _("%s is already taken (move %d)"), POINT_NAME(move), number);
    } else if (current->result != GMK_OPEN) {
        if (!r->overrun && !point_is_pass(move))
            r->overrun = at;
        if (r->on_trial && r->overrun)
            r->status = GMK_ERR_GAME_OVER;
        else if (current->ending == END_FOUL)
            reader_warn(r, at, _("%s comes after Black lost by a forbidden move (move %d)"),
                        POINT_NAME(move), number);
        else
            reader_warn(r, at, _("%s comes after the end of the game (move %d)"), POINT_NAME(move),
                        number);
    } else {
        return true;
    }
    return false;
}

bool reader_play_as(reader *r, const char *at, gmk_color color, gmk_point move)
{
    return allows(r, at, move) && reader_check(r, game_add_move(r->out->game, color, move));
}

bool reader_play(reader *r, const char *at, gmk_point move)
{
    return reader_play_as(r, at, gmk_game_to_move(r->out->game), move);
}

void reader_back_to(reader *r, const node *ancestor)
{
    gmk_game *game = r->out->game;
    while (game_current(game) != ancestor) {
        if (r->options.leave) {
            r->options.leave(game, r->options.context);
            game_drop(game);
        } else {
            game_leave(game);
        }
    }
}

void reader_end_at(reader *r, node *tip)
{
    if (!r->options.leave)
        game_go_to(r->out->game, tip);
}

void reader_set_comment(reader *r, node *n, buffer *text)
{
    if (text->length || text->failed)
        reader_check(r, text->failed ? GMK_ERR_MEMORY : node_set_comment(n, text->data));
    buffer_free(text);
}

void reader_add_comment(reader *r, const char *at, node *n, const char *text)
{
    enum { LONGEST = 1 << 16 };
    const char *old = node_comment(n);
    buffer both = {0};
    if (*text && old && strnlen(old, LONGEST) == LONGEST)
        reader_warn(r, at, _("the position has too many comments"));
    else if (*text)
        buffer_printf(&both, "%s%s%s", old ? old : "", old ? "\n" : "", text);
    reader_set_comment(r, n, &both);
}

void reader_set_property(reader *r, node *n, const char *name, span value)
{
    buffer text = {0};
    buffer_add(&text, value.at, span_length(value));
    reader_check(r,
                 text.failed ? GMK_ERR_MEMORY : node_set(n, name, text.length ? text.data : NULL));
    buffer_free(&text);
}

void reader_set_header(reader *r, const char *name, span value)
{
    reader_set_property(r, game_root(r->out->game), name, value);
}

gmk_point reader_from_top(const reader *r, int x, int y)
{
    return (gmk_point){x < 0 ? -2 : x, gmk_game_size(r->out->game) - 1 - y};
}

static span without_leading_blanks(span text)
{
    while (text.at < text.end && is_blank(*text.at))
        text.at++;
    return text;
}

span span_trimmed(span text)
{
    text = without_leading_blanks(text);
    while (text.at < text.end && is_blank(text.end[-1]))
        text.end--;
    return text;
}

const char *span_line_end(span text)
{
    while (text.at < text.end && *text.at != '\n' && *text.at != '\r')
        text.at++;
    return text.at;
}

bool span_next_line(span *rest, span *line)
{
    *rest = without_leading_blanks(*rest);
    const char *start = rest->at;
    rest->at = span_line_end(*rest);
    *line = span_trimmed((span){start, rest->at});
    return line->at < line->end;
}

const char *span_find(span text, const char *word)
{
    return memmem(text.at, span_length(text), word, strlen(word));
}

bool span_take(span *text, const char *word)
{
    const span rest = without_leading_blanks(*text);
    const size_t length = strlen(word);
    if (span_length(rest) < length || strncasecmp(rest.at, word, length) != 0)
        return false;
    text->at = rest.at + length;
    return true;
}

bool span_take_int(span *text, int *value)
{
    enum { LARGEST = 999999999 };
    span rest = without_leading_blanks(*text);
    const bool negative = rest.at < rest.end && *rest.at == '-';
    rest.at += negative;
    if (rest.at == rest.end || !is_digit(*rest.at))
        return false;
    int number = 0;
    for (; rest.at < rest.end && is_digit(*rest.at); rest.at++)
        number = number > LARGEST / 10 ? LARGEST : 10 * number + (*rest.at - '0');
    *value = negative ? -number : number;
    *text = rest;
    return true;
}
