/* The explorer's table of moves, in the game's panel. */
#include "app/library/explorer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "text/library_words.h"
#include "text/wording.h"
#include "tui/overlay.h"

enum { SIGN_COLUMNS = 2, FEWEST_MOVE_ROWS = 3, MOST_NOTE_ROWS = 4, OTHERS_ROWS = 5 };

static void draw_paragraph(rect *room, look kind, buffer *text, int most_rows)
{
    rect area = *room;
    area.height = min_int(area.height, most_rows);
    rect_take_top(room, draw_wrapped(area, theme_look(kind), buffer_text(text), 0));
    buffer_clear(text);
}

/* The comment of the move under the cursor, or else of the position, takes rows from the foot. */
static void draw_comment(rect *room, const library_answer *answer, const library_move *pointed)
{
    const bool of_move = pointed && pointed->comment;
    buffer text = {0};
    text_add_safe(&text, of_move ? pointed->comment : buffer_text(&answer->comment),
                  TEXT_KEEP_LINES);
    const int lines = width_count_lines(buffer_text(&text), room->width);
    const int spare = room->height - 2;
    const int rows =
        min_int(lines, spare - min_int(answer->count, max_int(FEWEST_MOVE_ROWS, spare * 2 / 3)));
    if (rows > 0) {
        const rect area = rect_take_bottom(room, rows);
        draw_rule(room->x, rect_take_bottom(room, 1).y, room->width,
                  of_move ? POINT_NAME(pointed->at) : _("Comment"));
        draw_wrapped(area, theme_look(LOOK_TEXT), buffer_text(&text), 0);
        if (rows < lines)
            draw_text(area.x + area.width - 4, area.y + rows - 1, 4, theme_look(LOOK_ACCENT),
                      " ...");
        draw_target(area, (target){TARGET_ACTION, ACTION_LIBRARY_MOVES});
    }
    buffer_free(&text);
}

static void draw_move(rect line, const library_answer *answer, const library_move *move,
                      bool is_pointed)
{
    buffer text = {0};
    const style ink = theme_look(is_pointed ? LOOK_SELECTED : LOOK_TEXT);
    draw_fill(line, ink);
    if (!*move->label)
        explorer_add_sign(answer, move, &text);
    draw_text(line.x, line.y, 1, is_pointed ? ink : theme_look(LOOK_ACCENT), buffer_text(&text));
    buffer_clear(&text);
    library_words_row(answer, move, &text);
    draw_clipped(line.x + SIGN_COLUMNS, line.y, line.width - SIGN_COLUMNS, ink, buffer_text(&text));
    buffer_free(&text);
}

/* The move under the cursor is always in sight. */
static void draw_table(rect *room, const library_answer *answer, const library_move *pointed)
{
    if (!answer->count || room->height < 3)
        return;
    rect whole = *room;
    buffer text = {0};
    library_words_heading(answer, &text);
    draw_text(room->x + SIGN_COLUMNS, rect_take_top(room, 1).y, room->width - SIGN_COLUMNS,
              theme_look(LOOK_DIM), buffer_text(&text));
    buffer_free(&text);
    const int rows = answer->count <= room->height ? answer->count : room->height - 1;
    for (int i = 0; i < rows; i++) {
        const bool gives_way = i == rows - 1 && pointed && pointed - answer->moves >= rows;
        const library_move *move = gives_way ? pointed : &answer->moves[i];
        draw_move(rect_take_top(room, 1), answer, move, move == pointed);
    }
    if (rows < answer->count)
        draw_printf(room->x + SIGN_COLUMNS, rect_take_top(room, 1).y, room->width - SIGN_COLUMNS,
                    theme_look(LOOK_DIM), _("%d more ..."), answer->count - rows);
    whole.height -= room->height;
    draw_target(whole, (target){TARGET_ACTION, ACTION_LIBRARY_MOVES});
}

static void panel(view *self, tui *t, rect *all)
{
    const library_answer *answer = explorer_answer(t->app);
    if (!answer)
        return;
    /* The analysis, if it was ever on, may want rows after these. */
    rect room = rect_take_top(
        all, all->height - (self->below && all->height > 2 * OTHERS_ROWS ? OTHERS_ROWS : 0));
    const library_move *pointed = answer_find(answer, t->cursor);
    buffer text = {0};
    explorer_add_note(t->app, &text);
    draw_paragraph(&room, LOOK_ACCENT, &text, MOST_NOTE_ROWS);
    if (answer->score.games || !answer->count) {
        const rect top = room;
        library_words_score(&answer->score, &text);
        draw_paragraph(&room, LOOK_TEXT, &text, 2);
        draw_target((rect){top.x, top.y, top.width, top.height - room.height},
                    (target){TARGET_ACTION, ACTION_LIBRARY_GAMES});
    }
    if (answer->in_engine_book && room.height > FEWEST_MOVE_ROWS + 2) {
        buffer_add_text(&text, _("Engine: gomoku's own book"));
        if (answer->board.stones > 1)
            buffer_printf(&text, " (%s)", wording_rule(answer->engine_rule));
        const int rows = min_int(width_count_lines(buffer_text(&text), room.width), 2);
        draw_wrapped(rect_take_bottom(&room, rows), theme_look(LOOK_DIM), buffer_text(&text), 0);
        buffer_clear(&text);
    }
    draw_comment(&room, answer, pointed);
    draw_table(&room, answer, pointed);
    library_words_score_legend(answer, &text);
    if (width_count_lines(buffer_text(&text), room.width) < room.height) {
        rect_take_top(&room, 1);
        draw_paragraph(&room, LOOK_DIM, &text, room.height);
    }
    buffer_free(&text);
}

static void brief(UNUSED view *self, tui *t, buffer *out)
{
    const library_answer *answer = explorer_answer(t->app);
    const library_move *pointed = answer ? answer_find(answer, t->cursor) : NULL;
    if (pointed)
        library_words_move(answer, pointed, out);
    else if (answer && (answer->score.games || !answer->count))
        library_words_score(&answer->score, out);
}

bool screen_library(const action_call *call)
{
    static const view_ops ops = {.panel = panel, .brief = brief, .destroy = view_free};
    return overlay_get(tui_of(call), &ops, sizeof(view)) && explorer_open(call->app);
}
