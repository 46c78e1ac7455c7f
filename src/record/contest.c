/* The records of China's computer games contests:
 * {[C5][Black][White][result][date place][event];B(H,8);W(I,9)MARK[1]} */
#include "base/i18n.h"
#include "record/details.h"

/* A field ends with its line, so that a lost bracket costs no more. */
static bool take_field(span *rest, span *value)
{
    span text = *rest;
    if (!span_take(&text, "["))
        return false;
    const char *close = text.at;
    while (close < text.end && !strchr("]\n\r", *close))
        close++;
    *value = span_trimmed((span){text.at, close});
    rest->at = close + (close < text.end);
    return true;
}

/* Some programs leave the brackets off a field: "[Bob]平局[2022-06-05]". */
static bool take_bare_field(span *rest, span *value)
{
    const char *end = rest->at;
    while (end < rest->end && !strchr("[;(}", *end))
        end++;
    *value = span_trimmed((span){rest->at, end});
    if (end == rest->end || *end == '(' || !span_length(*value))
        return false;
    rest->at = end;
    return true;
}

static const char *find_from(const reader *r, const char *start)
{
    for (const char *at = start; (at = span_find((span){at, r->text.end}, "{")); at++) {
        span rest = {at + 1, r->text.end};
        if (span_take(&rest, "[") &&
            (span_take(&rest, "C5") || span_take(&rest, "C6") || span_take(&rest, "HEX")) &&
            span_take(&rest, "]"))
            return at;
    }
    return NULL;
}

static const char *find(reader *r)
{
    return find_from(r, r->text.at);
}

static const char *skip(reader *r, const char *start)
{
    return find_from(r, start + 1);
}

static void read_date_and_place(reader *r, span text)
{
    char date[DATE_TEXT];
    if (date_take(&text, date))
        reader_set_header(r, "DT", span_of(date));
    span after_time = text;
    int number;
    if (span_take_int(&after_time, &number) && span_take(&after_time, ":")) {
        while (span_take_int(&after_time, &number) && span_take(&after_time, ":"))
            continue;
        reader_set_header(r, "GC", span_trimmed((span){text.at, after_time.at}));
        text = after_time;
    }
    reader_set_header(r, "PC", span_trimmed(text));
}

static void read_fields(reader *r, span *rest)
{
    static const char *const names[] = {"PB", "PW", "RE", "DT", "EV"};
    span value;
    for (int i = 0; take_field(rest, &value) || take_bare_field(rest, &value); i++) {
        if (i < COUNT_OF(names) && strcmp(names[i], "DT") == 0)
            read_date_and_place(r, value);
        else if (i < COUNT_OF(names))
            reader_set_header(r, names[i], value);
    }
    const char *stated = node_get(game_root(r->out->game), "RE");
    if (stated && result_from_text(stated) != GMK_OPEN)
        reader_set_header(r, "RE", span_of(result_text(result_from_text(stated))));
}

static bool take_move(span *rest, gmk_color *color, gmk_point *at)
{
    span text = *rest;
    *color = span_take(&text, "B") ? GMK_BLACK : span_take(&text, "W") ? GMK_WHITE : GMK_EMPTY;
    if (*color == GMK_EMPTY || !span_take(&text, "("))
        return false;
    while (text.at < text.end && is_blank(*text.at))
        text.at++;
    if (text.at == text.end || !is_letter(*text.at))
        return false;
    at->x = (*text.at++ | 0x20) - 'a';
    if (!span_take(&text, ",") || !span_take_int(&text, &at->y) || !span_take(&text, ")"))
        return false;
    at->y--;
    *rest = text;
    return true;
}

static void read_moves(reader *r, span rest)
{
    while (r->status == GMK_OK && !span_take(&rest, "}")) {
        rest = span_trimmed(rest);
        const char *place = rest.at;
        gmk_color color;
        gmk_point at;
        span mark;
        if (take_move(&rest, &color, &at)) {
            if (!reader_play_as(r, place, color, at))
                return;
        } else if (span_take(&rest, "MARK") && take_field(&rest, &mark)) {
            reader_set_property(r, game_current(r->out->game), "MARK", mark);
        } else if (!span_length(rest)) {
            reader_warn(r, place, _("the file ends in the middle of the game"));
            return;
        } else if (!span_take(&rest, ";") && !span_take(&rest, "；")) {
            reader_warn_no_point(r, place, (span){place, span_line_end(rest)});
            return;
        }
    }
}

static void read_game(reader *r, const char *start)
{
    const char *next = skip(r, start);
    span rest = {start + 1, next ? next : r->text.end}, kind = {start, start};
    take_field(&rest, &kind);
    if (!span_take(&(span){kind.at, kind.end}, "C5")) {
        reader_fail(r, GMK_ERR_FORMAT, start, _("[%.*s] is another game; five in a row is [C5]"),
                    span_excerpt(kind), kind.at);
        return;
    }
    /* The contests are played with Black's forbidden moves. */
    if (!reader_begin(r, start, reader_default_size(r), reader_default_size(r), RULE_HINTED,
                      GMK_RENJU))
        return;
    read_fields(r, &rest);
    read_moves(r, rest);
}

const reader_format contest_format = {"contest", INPUT_LINES, PLACE_COLUMN, find, skip, read_game};
