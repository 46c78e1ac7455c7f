/* Piskvork's PSQ: a header, a line "x,y,milliseconds" for each move, then names and a result. */
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "core/names.h"
#include "record/details.h"
#include "record/writers.h"

/* Piskvork takes any other name for an engine's file. It calls people "homo-1" and "homo-2". */
#define PERSON "homo-"

static bool take_signature(span *line)
{
    span rest = *line;
    span_take(&rest, "\"");
    if (!span_take(&rest, "Piskvorky"))
        return false;
    span size = rest;
    int width;
    if (!span_take_int(&size, &width) || !span_take(&size, "x"))
        return false;
    *line = rest;
    return true;
}

/* Steps over what parts two fields, in the file or after a spreadsheet has saved it. */
static span after_separators(span text)
{
    while (text.at < text.end && (is_blank(*text.at) || strchr(",;\"", *text.at)))
        text.at++;
    return text;
}

/* Takes up to three numbers off the line, and gives their count. */
static int take_numbers(span *line, int numbers[3])
{
    int count = 0;
    *line = after_separators(*line);
    while (count < 3 && span_take_int(line, &numbers[count])) {
        count++;
        *line = after_separators(*line);
    }
    return count;
}

static bool is_move(span line)
{
    int numbers[3];
    const int count = take_numbers(&line, numbers);
    return count == 3 || (count == 2 && !span_length(line));
}

static const char *find(reader *r)
{
    span rest = r->text, line;
    for (int i = 0; i < READER_TITLE_LINES && span_next_line(&rest, &line); i++) {
        const char *start = line.at;
        if (take_signature(&line))
            return start;
    }
    return NULL;
}

static const char *skip(reader *r, const char *start)
{
    span rest = {start, r->text.end}, line;
    span_next_line(&rest, &line);
    while (span_next_line(&rest, &line)) {
        const char *next = line.at;
        if (take_signature(&line))
            return next;
    }
    return NULL;
}

typedef struct {
    span moves, names[2], tournament;
    const char *damage; /* a line among the moves that is none */
    int name_count;
    bool drawn;
} layout;

/* After the moves: perhaps two names, a code, and "N,Tournament". */
static void read_tail_line(layout *parts, span line)
{
    span rest = line;
    int number;
    span_take(&rest, "\"");
    const bool numbered = span_take_int(&rest, &number);
    const span after = after_separators(rest);
    if (numbered && !span_length(after)) {
        if (number > 0 && !parts->damage && !parts->name_count)
            parts->damage = line.at;
    } else if (numbered && memchr(rest.at, ',', (size_t)(after.at - rest.at))) {
        parts->tournament = after;
        parts->drawn = number == 0;
    } else if (parts->name_count < 2) {
        parts->names[parts->name_count++] = line;
    }
}

static layout lay_out(span rest)
{
    layout parts = {.moves = {rest.at, rest.at}};
    const char *tail = NULL;
    for (span line; span_next_line(&rest, &line) && !take_signature(&line);) {
        if (!span_length(after_separators(line)))
            continue;
        if (!is_move(line)) {
            tail = tail ? tail : line.at;
            read_tail_line(&parts, line);
        } else if (!tail) {
            parts.moves.end = line.end;
        } else {
            parts = (layout){.moves = parts.moves, .damage = tail};
        }
    }
    return parts;
}

static void read_moves(reader *r, const layout *parts)
{
    span rest = parts->moves, line;
    bool timed = false;
    while (span_next_line(&rest, &line)) {
        const char *at = line.at;
        int numbers[3];
        const int count = take_numbers(&line, numbers);
        if (count < 2)
            continue;
        /* "8,1" could be the start of "8,12,40". */
        if (count == 2 && timed && line.end == r->text.end) {
            reader_warn(r, at, _("the file ends in the middle of the game"));
            return;
        }
        if (!reader_play(r, at, reader_from_top(r, numbers[0] - 1, numbers[1] - 1)))
            return;
        timed = count == 3;
        if (timed && numbers[2] >= 0)
            reader_check(r, node_set_times(game_current(r->out->game), NODE_NO_TIME, numbers[2]));
    }
    if (parts->damage)
        reader_warn(r, parts->damage, _("this line is not a move (move %d)"),
                    gmk_game_move_count(r->out->game) + 1);
}

static span name_in(span line)
{
    if (span_take(&line, PERSON) && span_length(line) == 1 && strchr("12", *line.at))
        line.at++;
    return line;
}

static void read_game(reader *r, const char *start)
{
    span rest = {start, r->text.end}, header;
    span_next_line(&rest, &header);
    int width = 0, height = 0;
    take_signature(&header);
    span_take_int(&header, &width);
    span_take(&header, "x");
    span_take_int(&header, &height);
    const layout parts = lay_out(rest);
    char tournament[128] = "";
    if (parts.tournament.at && span_length(parts.tournament) < sizeof tournament)
        memcpy(tournament, parts.tournament.at, span_length(parts.tournament));
    gmk_rule rule = GMK_FREESTYLE;
    const bool hinted = rule_from_text(tournament, &rule);
    if (!reader_begin(r, start, width, height, hinted ? RULE_HINTED : RULE_UNSTATED, rule))
        return;
    for (int i = 0; i < parts.name_count; i++)
        reader_set_header(r, i ? "PW" : "PB", name_in(parts.names[i]));
    if (parts.tournament.at && !rule_from_name(tournament, &rule))
        reader_set_header(r, "EV", parts.tournament);
    read_moves(r, &parts);
    /* The other results name a seat, and the file does not say which colour that was. */
    if (parts.drawn && !r->out->warning_count && gmk_game_result(r->out->game) == GMK_OPEN)
        reader_check(r, node_set(game_root(r->out->game), "RE", "0"));
}

const reader_format psq_format = {"psq", INPUT_LINES, PLACE_LINE, find, skip, read_game};

typedef struct {
    buffer *out;
    int size;
} move_lines;

static bool add_move(gmk_point at, int32_t spent_ms, void *context)
{
    const move_lines *lines = context;
    if (point_is_pass(at))
        return false;
    buffer_printf(lines->out, "%d,%d,%d\n", at.x + 1, lines->size - at.y, max_int(spent_ms, 0));
    return true;
}

/* With a semicolon, a name could read back as the start of an SGF game. */
static void add_name(buffer *out, const char *name, const char *seat)
{
    buffer_add_text(out, PERSON);
    const size_t start = out->length;
    charset_add_kept(out, *name ? name : seat, TEXT_ONE_LINE);
    for (size_t i = start; i < out->length; i++)
        out->data[i] = (char)(out->data[i] == ';' ? ',' : out->data[i]);
    buffer_add_char(out, '\n');
}

void psq_write(const gmk_game *game, buffer *out)
{
    static const int codes[] = {
        [GMK_OPEN] = -1, [GMK_BLACK_WINS] = 1, [GMK_WHITE_WINS] = 2, [GMK_DRAW] = 0};
    const record_header header = record_header_of(game);
    move_lines lines = {out, gmk_game_size(game)};
    /* The seats' levels, 0 for a person; then the seat that starts. */
    buffer_printf(out, "Piskvorky %dx%d, 0:0, 0\n", lines.size, lines.size);
    const bool whole = main_line_moves(game, add_move, &lines);
    add_name(out, header.black, "1");
    add_name(out, header.white, "2");
    buffer_add_text(out, "-1\n");
    const gmk_result result = whole ? header.winner : GMK_OPEN;
    const char *rule = rule_name(gmk_game_rule(game));
    if (result != GMK_OPEN || gmk_game_rule(game) != GMK_FREESTYLE)
        buffer_printf(out, "%d,%c%s\n", codes[result], rule[0] - 'a' + 'A', rule + 1);
}
