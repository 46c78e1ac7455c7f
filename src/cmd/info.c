/* gomoku info: what the judge sees at the end of a game's main line. */
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "core/names.h"
#include "core/opening_names.h"
#include "record/writers.h"
#include "text/wording.h"

static gmk_foul foul_now(const gmk_game *game, gmk_point at)
{
    const bool applies = gmk_game_to_move(game) == GMK_BLACK && gmk_game_result(game) == GMK_OPEN;
    return applies ? gmk_game_foul(game, at) : GMK_NO_FOUL;
}

/* Column by column, as points sort. */
static gmk_point nth_point(const board *b, int index)
{
    return (gmk_point){index / b->size, index % b->size};
}

static void add_json_set_up(buffer *out, const final_position *position, gmk_color color)
{
    const board *b = &position->board;
    json_array(out, color_name(color));
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = nth_point(b, i);
        if (board_at(b, at) == color && !position->numbers[at.y][at.x])
            json_text(out, NULL, POINT_NAME(at));
    }
    json_end_array(out);
}

static void add_json(buffer *out, const record *read)
{
    const gmk_game *game = read->game;
    final_position position;
    main_line_position(game, &position);
    const board *b = &position.board;
    json_object(out, NULL);
    json_int(out, "size", b->size);
    json_text(out, "rule", rule_name(b->rule));
    json_int(out, "games", read->games);
    json_object(out, "setup");
    add_json_set_up(out, &position, GMK_BLACK);
    add_json_set_up(out, &position, GMK_WHITE);
    json_end_object(out);
    json_array(out, "moves");
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        if (node_has_move(n))
            json_text(out, NULL, POINT_NAME(node_point(n)));
    }
    json_end_array(out);
    json_text(out, "to_move", color_name(gmk_game_to_move(game)));
    json_text(out, "result", result_name(gmk_game_result(game)));
    json_array(out, "forbidden");
    for (int i = 0; i < b->size * b->size; i++) {
        if (foul_now(game, nth_point(b, i)))
            json_text(out, NULL, POINT_NAME(nth_point(b, i)));
    }
    json_end_array(out);
    const named_opening *opening = named_opening_of(b->size, game_tip(game));
    json_text(out, "opening", opening ? opening->code : NULL);
    json_end_object(out);
    buffer_add_char(out, '\n');
}

PRINTF_LIKE(2, 3) static void add_line(buffer *out, const char *format, ...)
{
    buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    text_add_safe(out, buffer_text(&line), TEXT_ONE_LINE);
    buffer_add_char(out, '\n');
    buffer_free(&line);
}

/* Offers are triangles on the fourth move, one of which the fifth then takes. */
static void add_offers(buffer *out, const gmk_game *game)
{
    const node *fifth = game_tip(game);
    while (fifth->number > 5 || (fifth->parent && !node_has_move(fifth)))
        fifth = fifth->parent;
    buffer points = {0};
    bool kept = false;
    for (int i = 0; fifth->number == 5 && i < node_property_count(fifth->parent); i++) {
        const node_property *mark = &fifth->parent->notes->properties[i];
        if (strcmp(mark->name, "TR") != 0 || strlen(mark->value) != 2)
            continue;
        const gmk_point at = {mark->value[0] - 'a',
                              gmk_game_size(game) - 1 - (mark->value[1] - 'a')};
        kept |= point_equal(at, node_point(fifth));
        buffer_printf(&points, "%s%s", points.length ? " " : "", POINT_NAME(at));
    }
    if (kept && gmk_game_rule(game) == GMK_RENJU)
        add_line(out, _("Fifth moves offered: %s"), buffer_text(&points));
    buffer_free(&points);
}

static void add_heading(buffer *out, const record *read)
{
    const record_header header = record_header_of(read->game);
    const int size = gmk_game_size(read->game);
    if (read->games > 1)
        add_line(out, _("Game %d of %d (--game N picks another)"), read->number, read->games);
    if (*header.black)
        add_line(out, _("Black: %s"), header.black);
    if (*header.white)
        add_line(out, _("White: %s"), header.white);
    if (*header.event)
        add_line(out, _("Event: %s"), header.event);
    if (*header.date)
        add_line(out, _("Date: %s"), header.date);
    add_line(out, P_("%dx%d %s, %d move", "%dx%d %s, %d moves", header.moves), size, size,
             wording_rule(gmk_game_rule(read->game)), header.moves);
    const named_opening *opening = named_opening_of(size, game_tip(read->game));
    if (opening)
        add_line(out, _("Opening: %s %s"), opening->code, _(opening->name));
    add_offers(out, read->game);
}

static void add_verdict(buffer *out, const gmk_game *game)
{
    const judge_line line = game_line(game);
    const char *from = POINT_NAME(line.from);
    const char *to = POINT_NAME(point_step(line.from, line.direction, line.length - 1));
    const node *last = game_last_move(game);
    switch ((node_ending)game_current(game)->ending) {
    case END_FIVE:
        add_line(out,
                 gmk_game_result(game) == GMK_BLACK_WINS ? _("Black wins with the row %s-%s.")
                                                         : _("White wins with the row %s-%s."),
                 from, to);
        break;
    case END_FOUL:
        add_line(out, _("White wins: %s is forbidden to Black."), POINT_NAME(node_point(last)));
        break;
    case END_FULL_BOARD:
        add_line(out, _("Draw: the board is full."));
        break;
    case END_TWO_PASSES:
        add_line(out, _("Draw: both sides passed."));
        break;
    case END_NONE:
        if (line.verdict == LINE_TOO_LONG)
            add_line(out, _("The row %s-%s does not win: it is longer than five."), from, to);
        else if (line.verdict == LINE_CLOSED)
            add_line(out, _("The row %s-%s does not win: it is closed at both ends."), from, to);
        add_line(out,
                 gmk_game_to_move(game) == GMK_BLACK ? _("Black to move.") : _("White to move."));
        break;
    }
    const record_header header = record_header_of(game);
    if (*header.result && (header.winner != gmk_game_result(game) || header.winner == GMK_OPEN))
        add_line(out, _("The record gives the result as %s."), header.result);
}

static void add_forbidden(buffer *out, const gmk_game *game)
{
    const board *b = game_board(game);
    for (gmk_foul foul = GMK_OVERLINE; foul <= GMK_DOUBLE_THREE; foul++) {
        buffer points = {0};
        for (int i = 0; i < b->size * b->size; i++) {
            if (foul_now(game, nth_point(b, i)) == foul)
                buffer_printf(&points, "%s%s", points.length ? " " : "",
                              POINT_NAME(nth_point(b, i)));
        }
        if (points.length)
            add_line(out,
                     foul == GMK_OVERLINE      ? _("Forbidden, as an overline: %s")
                     : foul == GMK_DOUBLE_FOUR ? _("Forbidden, as a double four: %s")
                                               : _("Forbidden, as a double three: %s"),
                     points.data);
        buffer_free(&points);
    }
}

static void add_words(buffer *out, const record *read)
{
    final_position position;
    main_line_position(read->game, &position);
    add_heading(out, read);
    buffer_add_char(out, '\n');
    record_add_diagram(out, &position.board, position.last);
    buffer_add_char(out, '\n');
    record_add_numbered_moves(out, read->game);
    if (game_tip(read->game)->number)
        buffer_add_char(out, '\n');
    add_verdict(out, read->game);
    add_forbidden(out, read->game);
}

static int run(const options *o)
{
    loaded file = {0};
    buffer out = {0};
    int status = EXIT_FAILED;
    if (load_operands(o, &file)) {
        (options_has(o, OPT(JSON)) ? add_json : add_words)(&out, &file.record);
        status = convert_deliver(&out, NULL);
    }
    buffer_free(&out);
    load_free(&file);
    return status;
}

const command command_info = {
    .name = "info",
    .operands = "GAME",
    .summary = N_("Judge a game: board, moves, result and forbidden points"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPT(JSON),
    .run = run,
};
