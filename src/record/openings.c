/* Gomocup's opening files: a game on each line, as "dx,dy, dx,dy" from the centre, y downward. */
#include "base/i18n.h"
#include "record/reader.h"

static bool take_offset(span *line, gmk_point *offset)
{
    span rest = *line;
    if (!span_take_int(&rest, &offset->x) || !span_take(&rest, ",") ||
        !span_take_int(&rest, &offset->y))
        return false;
    span_take(&rest, ",");
    *line = rest;
    return true;
}

static bool is_opening(span line)
{
    gmk_point offset;
    int count = 0;
    for (; take_offset(&line, &offset); count++) {
        if (max_int(offset.x, offset.y) > GMK_MAX_SIZE / 2 ||
            min_int(offset.x, offset.y) < -GMK_MAX_SIZE / 2)
            return false;
    }
    return count && !span_length(line);
}

/* Tables of small numbers are common, so below a short title most lines must be openings. */
static const char *find(reader *r)
{
    enum { TITLE_LINES = 3 };
    span rest = r->text, line;
    const char *first = NULL;
    int good = 0, bad = 0;
    for (int i = 0;
         i < READER_TITLE_LINES && (first || i <= TITLE_LINES) && span_next_line(&rest, &line);
         i++) {
        const bool opening = is_opening(line);
        first = first || !opening ? first : line.at;
        good += opening;
        bad += first && !opening;
    }
    return good > bad ? first : NULL;
}

static const char *skip(reader *r, const char *start)
{
    span rest = {start, r->text.end}, line;
    span_next_line(&rest, &line);
    return span_next_line(&rest, &line) ? line.at : NULL;
}

/* Such a file may as well be one game, with a move on each line. */
static bool has_single_points(span rest)
{
    int count = 0;
    gmk_point offset;
    for (span line; count < READER_TITLE_LINES && span_next_line(&rest, &line);) {
        count += take_offset(&line, &offset);
        if (take_offset(&line, &offset))
            return false;
    }
    return count > 1;
}

static void read_game(reader *r, const char *start)
{
    span rest = {start, r->text.end}, line;
    span_next_line(&rest, &line);
    const int size = reader_default_size(r);
    if (!reader_begin(r, NULL, size, size, RULE_UNSTATED, GMK_FREESTYLE))
        return;
    if (r->is_wanted && has_single_points(r->text))
        reader_note(r, NULL,
                    _("each \"x,y\" line was assumed to be a Gomocup opening of one stone, counted "
                      "from the centre; if they are the moves of one game, write them as h8 i9"));
    for (gmk_point offset; take_offset(&line, &offset);) {
        if (!reader_play(r, start, reader_from_top(r, size / 2 + offset.x, size / 2 + offset.y)))
            return;
    }
    line = span_trimmed(line);
    if (span_length(line))
        reader_warn_no_point(r, start, line);
}

const reader_format openings_format = {"openings", INPUT_LINES, PLACE_LINE, find, skip, read_game};
