#include "record/share.h"

#include "base/i18n.h"
#include "record/writers.h"

typedef struct {
    buffer points;
    const char *between;
    bool has_pass;
} point_list;

static bool add_point(gmk_point at, UNUSED int32_t spent_ms, void *context)
{
    point_list *list = context;
    buffer_printf(&list->points, "%s%s", list->points.length ? list->between : "", POINT_NAME(at));
    list->has_pass |= point_is_pass(at);
    return true;
}

static bool has_set_up(const node *n)
{
    while (n && !node_stone_count(n))
        n = n->parent;
    return n != NULL;
}

/* After a set-up the way there means nothing, so the stones are listed in turn. */
static gmk_game *position_alone(const gmk_game *game)
{
    const board *b = game_board(game);
    gmk_game *alone;
    gmk_status status = gmk_game_new(b->size, b->rule, &alone);
    for (int i = 0; status == GMK_OK && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_at(b, at) != GMK_EMPTY)
            status = game_set_stone(alone, at, board_at(b, at));
    }
    if (status == GMK_OK)
        return alone;
    gmk_game_free(alone);
    return NULL;
}

static bool list_moves(const gmk_game *game, point_list *list)
{
    gmk_game *line = has_set_up(game_current(game)) ? position_alone(game)
                                                    : game_copy_line(game, game_current(game));
    if (!line)
        return false;
    main_line_moves(line, add_point, list);
    gmk_game_free(line);
    return !list->points.failed;
}

static void add_stones(buffer *out, const board *b, gmk_color color, const char *field)
{
    buffer_add_text(out, field);
    for (int i = 0; i < b->size * b->size; i++) {
        if (board_at(b, board_point(b, i)) == color)
            buffer_add_text(out, POINT_NAME(board_point(b, i)));
    }
}

static const char *add_link(buffer *out, const gmk_game *game, const point_list *list)
{
    const board *b = game_board(game);
    const bool is_set_up = list->has_pass || has_set_up(game_current(game));
    if (b->size != BOARD_DEFAULT_SIZE)
        return _("A link holds only a 15x15 board; copy the moves instead.");
    if (b->rule != GMK_RENJU && list->has_pass)
        return _("A link holds only stones played in turn; copy the moves instead.");
    if (b->rule != GMK_RENJU) {
        buffer_printf(out, "https://www.gomocalc.com/#/%s", buffer_text(&list->points));
        return NULL;
    }
    buffer_printf(out, "https://renju-note.com/#g:%s", is_set_up ? "" : buffer_text(&list->points));
    if (is_set_up) {
        buffer_add_text(out, gmk_game_to_move(game) == GMK_WHITE ? ",o:i" : "");
        add_stones(out, b, GMK_BLACK, ",b:");
        add_stones(out, b, GMK_WHITE, ",w:");
    } else {
        buffer_printf(out, ",c:%d", b->stones); /* or the site would show an empty board */
    }
    return NULL;
}

bool share_position(const gmk_game *game, share_form form, buffer *out)
{
    point_list list = {.between = form == SHARE_MOVES ? " " : ""};
    const char *why_not = NULL;
    if (game_board(game)->stones == 0)
        why_not = _("The board is empty: there is nothing to copy.");
    else if (!list_moves(game, &list))
        why_not = gmk_status_text(GMK_ERR_MEMORY);
    else if (form == SHARE_LINK)
        why_not = add_link(out, game, &list);
    else
        buffer_add_text(out, buffer_text(&list.points));
    buffer_add_text(out, why_not ? why_not : "");
    buffer_free(&list.points);
    return !why_not;
}
