#include "app/library/excursion.h"

#include "app/coach/advice.h"
#include "play/browse.h"

/* Adds a node like `from` below the current one, or makes the root like it. */
static gmk_status copy_step(gmk_game *copy, const node *from)
{
    if (node_has_move(from))
        return game_add_move(copy, (gmk_color)from->color, node_point(from));
    gmk_status status = from->parent ? game_add_node(copy) : GMK_OK;
    for (int i = 0; i < node_stone_count(from) && status == GMK_OK; i++) {
        const node_stone stone = from->notes->stones[i];
        status = game_set_stone(copy, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
    const bool settles = node_stone_count(from) || from->to_move != gmk_game_to_move(copy);
    return status == GMK_OK && settles ? game_settle(copy, (gmk_color)from->to_move) : status;
}

static gmk_status copy_notes(node *to, const node *from)
{
    gmk_status status = node_set_comment(to, node_comment(from));
    for (int i = 0; i < node_property_count(from) && status == GMK_OK; i++)
        status = node_add(to, from->notes->properties[i].name, from->notes->properties[i].value);
    return status == GMK_OK ? node_set_times(to, node_left_ms(from), node_spent_ms(from)) : status;
}

static gmk_game *finish(gmk_game *copy, gmk_status status, node *tip, node *shown)
{
    if (status != GMK_OK) {
        gmk_game_free(copy);
        return NULL;
    }
    game_go_to(copy, tip);
    game_commit(copy);
    game_go_to(copy, shown);
    return copy;
}

static gmk_game *copy_tree(const gmk_game *game)
{
    gmk_game *copy;
    node *tip = NULL, *shown = NULL;
    gmk_status status = gmk_game_new(gmk_game_size(game), gmk_game_rule(game), &copy);
    const node *last = NULL;
    for (const node *n = game_root(game); n && status == GMK_OK; last = n, n = node_walk(n)) {
        for (; last != n->parent; last = last->parent)
            game_leave(copy);
        status = copy_step(copy, n);
        if (status == GMK_OK)
            status = copy_notes(game_current(copy), n);
        tip = n == game_tip(game) ? game_current(copy) : tip;
        shown = n == game_current(game) ? game_current(copy) : shown;
    }
    return finish(copy, status, tip, shown);
}

gmk_game *excursion_copy_line(const gmk_game *game, bool onward)
{
    gmk_game *copy;
    node *shown = NULL;
    gmk_status status = gmk_game_new(gmk_game_size(game), gmk_game_rule(game), &copy);
    buffer path = {0};
    for (const node *n = game_current(game); n; n = n->parent)
        buffer_add(&path, (const void *)&n, sizeof(const node *));
    const node *const *above = (const node *const *)(const void *)path.data;
    status = path.failed ? GMK_ERR_MEMORY : status;
    for (size_t i = path.length / sizeof(const node *); i-- > 0 && status == GMK_OK;) {
        status = copy_step(copy, above[i]);
        shown = game_current(copy);
    }
    buffer_free(&path);
    for (const node *n = game_current(game);
         onward && n != game_tip(game) && n->preferred && status == GMK_OK;)
        status = copy_step(copy, n = n->preferred);
    return finish(copy, status, copy ? game_current(copy) : NULL, shown);
}

bool excursion_begin(excursion *away, app *a)
{
    *away = (excursion){.game = copy_tree(play_record(a->play)),
                        .number = a->game_number,
                        .count = a->game_count,
                        .browsed = play_is_browsing(a->play),
                        .was_mode = a->mode != NULL};
    play_save_again(a->play);
    if (play_file(a->play) && !play_is_unsaved(a->play))
        buffer_add_text(&away->autosave, play_file(a->play));
    if (a->path)
        buffer_add_text(&away->path, a->path);
    return away->game && !away->autosave.failed && !away->path.failed;
}

void excursion_free(excursion *away)
{
    gmk_game_free(away->game);
    buffer_free(&away->autosave);
    buffer_free(&away->path);
    away->game = NULL;
}

/* Each node on the way to the current one, as its place among its siblings; the last first. */
static buffer trace(const gmk_game *game)
{
    buffer places = {0};
    for (const node *n = game_current(game); n->parent; n = n->parent) {
        int place = 0;
        for (const node *elder = n->parent->first_child; elder != n; elder = elder->next_sibling)
            place++;
        buffer_add(&places, &place, sizeof place);
    }
    return places;
}

static void retrace(play *p, const buffer *places)
{
    const node *n = game_root(play_game(p));
    for (size_t i = places->length / sizeof(int); i-- > 0 && n->first_child;) {
        n = n->first_child;
        for (int place = ((const int *)(const void *)places->data)[i]; place && n->next_sibling;
             place--)
            n = n->next_sibling;
    }
    play_go_to_node(p, n);
}

/* A game that was never saved was opened or typed, and gave the user the side to move. */
static bool adopt(excursion *away, app *a, buffer *error)
{
    const gmk_color side = a->setup.side;
    gmk_game *game = away->game;
    away->game = NULL;
    a->setup.side = GMK_BLACK;
    const bool adopted = app_adopt(a, game, error);
    a->setup.side = side;
    return adopted;
}

bool excursion_return(excursion *away, app *a)
{
    const node *root = game_root(away->game);
    const bool is_blank = away->was_mode || (!root->first_child && !node_stone_count(root));
    buffer places = trace(away->game), error = {0};
    bool is_back =
        !is_blank && away->autosave.length && app_open(a, away->autosave.data, 1, &error);
    buffer_clear(&error);
    if (!is_back)
        is_back = is_blank ? app_new_game(a, &error) : adopt(away, a, &error);
    if (is_back && !is_blank) {
        app_set_path(a, away->path.data, away->number, away->count);
        if (away->browsed)
            play_browse(a->play);
        retrace(a->play, &places);
        advice_mark(a);
    }
    buffer_free(&places);
    excursion_free(away);
    return app_report(a, is_back, &error);
}
