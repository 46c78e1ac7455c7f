/* The board on request: as a diagram, as moves, and in words for a player who cannot see either. */
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "plain/inside.h"
#include "text/wording.h"

static board board_shown(const app *a)
{
    page p;
    app_describe(a, &p);
    const board shown = p.scene.board;
    page_free(&p);
    return shown;
}

bool plain_board(const action_call *call)
{
    page p;
    buffer text = {0};
    app_describe(call->app, &p);
    plain_print("", buffer_text(&p.caption));
    scene_add_diagram(&text, &p.scene);
    plain_print("", buffer_text(&text));
    buffer_free(&text);
    page_free(&p);
    return true;
}

bool plain_moves(const action_call *call)
{
    buffer text = {0};
    activity_add_moves(&text, call->app->top);
    if (text.length == 0)
        plain_say("%s", _("No move has been played."));
    plain_print(_("Moves: "), buffer_text(&text));
    buffer_free(&text);
    return true;
}

bool plain_stones(const action_call *call)
{
    const board shown = board_shown(call->app), *b = &shown;
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        buffer points = {0};
        for (int i = 0; i < b->size * b->size; i++) {
            const gmk_point at = {i / b->size, i % b->size};
            if (board_at(b, at) == color)
                wording_add(&points, "%s", POINT_NAME(at));
        }
        plain_say(_("Stones of %s: %s."), wording_color(color),
                  points.length ? points.data : _("none"));
        buffer_free(&points);
    }
    return true;
}

/* Reads from the first stone to the last, with the gaps between them. */
static void read_line(const board *b, gmk_point through, int direction)
{
    static const char *const names[] = {N_("black"), N_("white"), N_("empty")};
    gmk_point from = through, to = through;
    while (board_has(b, point_step(from, direction, -1)))
        from = point_step(from, direction, -1);
    while (board_has(b, point_step(to, direction, 1)))
        to = point_step(to, direction, 1);
    buffer text = {0};
    size_t to_last_stone = 0;
    for (gmk_point at = from; board_has(b, at); at = point_step(at, direction, 1)) {
        if (text.length || board_at(b, at) != GMK_EMPTY)
            buffer_printf(&text, "%s%s %s", text.length ? _(", ") : "", POINT_NAME(at),
                          _(names[board_at(b, at)]));
        if (board_at(b, at) != GMK_EMPTY)
            to_last_stone = text.length;
    }
    if (text.data)
        text.data[to_last_stone] = '\0';
    plain_say(_("From %s to %s: %s."), POINT_NAME(from), POINT_NAME(to),
              text.data ? text.data : _("no stones"));
    buffer_free(&text);
}

/* A row's number, a column's letter, or a point for the four lines through it. */
bool plain_line(const action_call *call)
{
    const board shown = board_shown(call->app), *b = &shown;
    const char *word = call->argument;
    const int column = (*word | ' ') - 'a';
    int64_t row;
    gmk_point at;
    if (text_to_int(word, 1, b->size, &row)) {
        read_line(b, (gmk_point){0, (int)row - 1}, 0);
    } else if (strlen(word) == 1 && column >= 0 && column < b->size) {
        read_line(b, (gmk_point){column, 0}, 1);
    } else if (gmk_point_parse(word, b->size, &at) == GMK_OK && !point_is_pass(at)) {
        for (int direction = 0; direction < DIRECTIONS; direction++)
            read_line(b, at, direction);
    } else {
        return app_say(
            call->app, SAY_BAD, "%s",
            _("Type line and a row's number, a column's letter or a point of the board."));
    }
    return true;
}
