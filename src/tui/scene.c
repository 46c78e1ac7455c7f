#include "tui/scene.h"

#include <stdio.h>

#include "base/width.h"

void scene_from_board(scene *s, const board *b)
{
    *s = (scene){.board = *b, .cursor = POINT_PASS, .last = POINT_PASS};
}

void scene_from_game(scene *s, const gmk_game *game)
{
    const node *last = game_last_move(game);
    scene_from_board(s, game_board(game));
    s->line = game_line(game);
    if (last && board_at(&s->board, node_point(last)) != GMK_EMPTY)
        s->last = node_point(last);
}

void scene_mark_forbidden(scene *s)
{
    const board *b = &s->board;
    for (int i = 0; b->rule == GMK_RENJU && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_foul(b, at) != GMK_NO_FOUL)
            scene_label(s, at, theme_glyph("×", "!"), TONE_BAD);
    }
}

void scene_number_stones(scene *s, const node *last)
{
    s->numbered = true;
    for (const node *n = last; n; n = n->parent) {
        const gmk_point at = node_point(n);
        if (!node_has_move(n) || board_at(&s->board, at) != n->color ||
            s->marks[at.y][at.x].label[0])
            continue;
        snprintf(s->marks[at.y][at.x].label, sizeof s->marks[0][0].label, "%d", n->number % 1000);
    }
}

void scene_label(scene *s, gmk_point at, const char *label, tone ink)
{
    if (!board_has(&s->board, at))
        return;
    scene_mark *mark = &s->marks[at.y][at.x];
    snprintf(mark->label, sizeof mark->label, "%s", label);
    mark->tone = (uint8_t)ink;
}

void scene_shade(scene *s, gmk_point at, int shade)
{
    if (board_has(&s->board, at))
        s->marks[at.y][at.x].shade = (uint8_t)shade;
}

void scene_add_marks(scene *s, const board_marks *marks)
{
    static const tone inks[] = {
        [MARK_PLAIN] = TONE_PLAIN, [MARK_NOTE] = TONE_NOTE,       [MARK_GOOD] = TONE_GOOD,
        [MARK_BAD] = TONE_BAD,     [MARK_HIGHLIGHT] = TONE_BLACK, [MARK_FORBIDDEN] = TONE_BAD};
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const mark_kind kind = marks->at[at.y][at.x].kind;
        if (kind != MARK_NONE)
            scene_label(
                s, at, kind == MARK_FORBIDDEN ? theme_glyph("×", "!") : marks->at[at.y][at.x].label,
                inks[kind]);
        if (marks->at[at.y][at.x].in_danger)
            scene_shade(s, at, SHADE_HOTTEST - 1);
        if (kind == MARK_HIGHLIGHT || marks->at[at.y][at.x].in_area)
            scene_shade(s, at, kind == MARK_HIGHLIGHT ? SHADE_WIN : 1);
    }
}

/* A single Chinese character borrows the column beside it. */
int scene_label_width(const scene *s)
{
    int widest = s->numbered ? 2 : 1;
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const char *label = s->marks[at.y][at.x].label;
        if (*label && label[width_glyph(label).bytes] &&
            (!s->numbered || board_is_free(&s->board, at)))
            widest = max_int(widest, width_of(label));
    }
    return widest;
}
