/* Setting up a position. Each change builds the position afresh, so that its record holds the
 * stones that are there and not how they came and went. */
#include "play/browse.h"
#include "play/inside.h"

static refusal show_position(play *p, const board *b, gmk_color to_move)
{
    gmk_game *position;
    gmk_status status = gmk_game_new(b->size, b->rule, &position);
    for (int i = 0; status == GMK_OK && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_at(b, at) != GMK_EMPTY)
            status = game_set_stone(position, at, board_at(b, at));
    }
    if (status == GMK_OK)
        status = game_settle(position, to_move);
    if (status == GMK_OK && p->position)
        status = node_set_comment(game_root(position), node_comment(game_root(p->position)));
    if (status != GMK_OK) {
        gmk_game_free(position);
        return REFUSED_MEMORY;
    }
    const bool is_change = p->position != NULL;
    gmk_game_free(p->position);
    p->position = position;
    p->position_mover = to_move;
    p->revision++;
    if (is_change)
        play_save_position(p);
    return PLAY_DONE;
}

refusal play_setup_begin(play *p)
{
    if (play_is_remote(p))
        return REFUSED_REMOTE;
    if (p->position)
        return REFUSED_IN_SETUP;
    const refusal why = show_position(p, game_board(p->game), GMK_EMPTY);
    if (why == PLAY_DONE)
        play_stop_turn(p);
    return why;
}

refusal play_setup_stone(play *p, gmk_point at, gmk_color color)
{
    if (!p->position)
        return REFUSED_NOT_IN_SETUP;
    board b = *game_board(p->position);
    if (!board_has(&b, at))
        return REFUSED_OFF_BOARD;
    board_set(&b, at, color);
    return show_position(p, &b, p->position_mover);
}

refusal play_setup_clear(play *p)
{
    if (!p->position)
        return REFUSED_NOT_IN_SETUP;
    board b;
    board_init(&b, gmk_game_size(p->position), gmk_game_rule(p->position));
    return show_position(p, &b, p->position_mover);
}

refusal play_setup_mover(play *p, gmk_color to_move)
{
    return p->position ? show_position(p, game_board(p->position), to_move) : REFUSED_NOT_IN_SETUP;
}

refusal play_setup_end(play *p, bool keep)
{
    gmk_game *position = p->position;
    if (!position)
        return REFUSED_NOT_IN_SETUP;
    archive_file file = p->position_file;
    p->position = NULL;
    p->position_file = ARCHIVE_NO_FILE;
    p->position_save_failed = false;
    if (keep) {
        play_start(p, position, &(play_state){0}, player_keyboard(), player_keyboard(), NULL);
        p->file = file;
        play_browse(p);
        play_save(p);
    } else {
        (void)archive_remove(&file);
        archive_release(&file);
        gmk_game_free(position);
        p->revision++;
        play_begin_turn(p);
    }
    return PLAY_DONE;
}
