#include "app/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "record/record.h"
#include "text/wording.h"

void scene_from_board(scene *s, const board *b, gmk_point last)
{
    *s = (scene){.board = *b, .last = last, .line = judge_board(b)};
    const gmk_color moved = board_at(b, last);
    s->to_move = moved == GMK_EMPTY ? (gmk_color)(b->stones % 2) : color_other(moved);
}

void scene_from_game(scene *s, const gmk_game *game)
{
    const node *last = game_last_move(game);
    *s = (scene){.board = *game_board(game), .last = POINT_PASS, .line = game_line(game)};
    s->to_move = gmk_game_to_move(game);
    if (last && board_at(&s->board, node_point(last)) != GMK_EMPTY)
        s->last = node_point(last);
}

void scene_put(scene *s, gmk_point at, mark_kind kind, const char *label)
{
    if (!board_has(&s->board, at))
        return;
    s->marks[at.y][at.x].kind = (uint8_t)kind;
    state_copy_text(s->marks[at.y][at.x].label, MARK_LABEL_SIZE, label);
}

void scene_put_number(scene *s, gmk_point at, mark_kind kind, int number)
{
    char label[MARK_LABEL_SIZE];
    snprintf(label, sizeof label, "%d", number);
    scene_put(s, at, kind, label);
}

mark_kind scene_kind_at(const scene *s, gmk_point at)
{
    return board_has(&s->board, at) ? (mark_kind)s->marks[at.y][at.x].kind : MARK_NONE;
}

void scene_show_move(scene *s, gmk_point at, gmk_color color, int number)
{
    if (!board_has(&s->board, at))
        return;
    s->marks[at.y][at.x].is_shown_move = true;
    s->marks[at.y][at.x].color = (uint8_t)color;
    if (number)
        scene_put_number(s, at, MARK_PLAIN, number);
}

gmk_color scene_stone_at(const scene *s, gmk_point at)
{
    const scene_mark *mark = &s->marks[at.y][at.x];
    const gmk_color played = board_at(&s->board, at);
    return played == GMK_EMPTY && mark->is_shown_move ? (gmk_color)mark->color : played;
}

void scene_add_band(scene *s, gmk_point from, gmk_point to, band_kind kind)
{
    if (s->band_count < SCENE_MOST_BANDS)
        s->bands[s->band_count++] = (scene_band){from, to, kind};
}

bool scene_band_has(const scene_band *band, gmk_point at)
{
    const int across = band->to.x - band->from.x, up = band->to.y - band->from.y;
    const int x = at.x - band->from.x, y = at.y - band->from.y;
    return x * up == y * across && abs(x) + abs(across - x) == abs(across) &&
           abs(y) + abs(up - y) == abs(up);
}

void scene_mark_forbidden(scene *s)
{
    const board *b = &s->board;
    for (int i = 0; b->rule == GMK_RENJU && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_foul(b, at) != GMK_NO_FOUL)
            scene_put(s, at, MARK_FORBIDDEN, "");
    }
}

void scene_number_stones(scene *s, const node *last)
{
    s->numbered = true;
    for (const node *n = last; n; n = n->parent) {
        const gmk_point at = node_point(n);
        if (node_has_move(n) && board_at(&s->board, at) == n->color &&
            !s->marks[at.y][at.x].label[0])
            scene_put_number(s, at, MARK_PLAIN, n->number % 1000);
    }
}

void scene_add_diagram(buffer *out, const scene *s)
{
    const board *b = &s->board;
    buffer fouls = {0};
    record_add_diagram(out, b, s->last);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (scene_kind_at(s, at) == MARK_FORBIDDEN && judge_foul(b, at) != GMK_NO_FOUL)
            wording_add(&fouls, "%s", POINT_NAME(at));
    }
    if (fouls.length)
        buffer_printf(out, "%s%s\n", _("Forbidden for Black: "), fouls.data);
    buffer_free(&fouls);
}
