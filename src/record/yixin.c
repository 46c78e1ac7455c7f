/* Yixin-Board's .sav: the height, the width and the count of moves, a line each; then "row column"
 * for each move, from 0 at the top left. */
#include "base/i18n.h"
#include "record/reader.h"

enum { HEIGHT, WIDTH, COUNT, HEADER_LINES };

static bool holds_numbers(span line, int count, int *numbers)
{
    for (int i = 0; i < count; i++) {
        if (!span_take_int(&line, &numbers[i]))
            return false;
    }
    return !span_length(line);
}

static bool take_header(span *rest, int header[HEADER_LINES])
{
    span line;
    for (int i = 0; i < HEADER_LINES; i++) {
        if (!span_next_line(rest, &line) || !holds_numbers(line, 1, &header[i]))
            return false;
    }
    return min_int(header[HEIGHT], header[WIDTH]) >= GMK_MIN_SIZE &&
           max_int(header[HEIGHT], header[WIDTH]) < 100 && header[COUNT] >= 0;
}

/* Any column of numbers could start so; a move must follow, unless there are none. */
static const char *find(reader *r)
{
    span text = r->text, line;
    for (int i = 0; i < READER_TITLE_LINES; i++) {
        span rest = text;
        int header[HEADER_LINES], move[2];
        if (take_header(&rest, header) &&
            (span_next_line(&rest, &line) ? holds_numbers(line, 2, move)
                                          : i == 0 && header[COUNT] == 0))
            return span_trimmed(text).at;
        if (!span_next_line(&text, &line))
            break;
    }
    return NULL;
}

static void read_game(reader *r, const char *start)
{
    span rest = {start, r->text.end}, line;
    int header[HEADER_LINES] = {0}, move[2];
    take_header(&rest, header);
    if (!reader_begin(r, start, header[WIDTH], header[HEIGHT], RULE_UNSTATED, GMK_FREESTYLE))
        return;
    for (int i = 0; i < header[COUNT]; i++) {
        if (!span_next_line(&rest, &line)) {
            reader_warn(r, span_trimmed(r->text).end, _("the file ends in the middle of the game"));
            return;
        }
        if (!holds_numbers(line, 2, move)) {
            reader_warn(r, line.at, _("this line is not a move (move %d)"), i + 1);
            return;
        }
        if (!reader_play(r, line.at, reader_from_top(r, move[1], move[0])))
            return;
    }
    if (span_next_line(&rest, &line) && holds_numbers(line, 2, move))
        reader_warn(r, line.at, _("the game closes here, but moves follow it"));
}

const reader_format yixin_format = {"yixin", INPUT_LINES, PLACE_LINE, find, NULL, read_game};
