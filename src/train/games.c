#include "train/games.h"

#include <string.h>

#include "base/text.h"
#include "core/names.h"
#include "engine/engine.h"

static void write_move(buffer *out, char before, const training_move *move)
{
    buffer_printf(out, "%c%s", before, POINT_NAME(move->played));
    if (move->searched)
        buffer_printf(out, ":%d", move->score);
}

void games_write(buffer *out, const training_game *game)
{
    buffer_printf(out, "%s %d %d", rule_name(game->rule), game->size, game->black_halves);
    for (int i = 0; i < game->length; i++) {
        write_move(out, ' ', &game->moves[i]);
        for (int j = 0; j < game->sides[i].length; j++)
            write_move(out, '/', &game->sides[i].moves[j]);
    }
    buffer_add_char(out, '\n');
}

static bool read_number(const char *word, int low, int high, int *number)
{
    int64_t value;
    if (!word || !text_to_int(word, low, high, &value))
        return false;
    *number = (int)value;
    return true;
}

/* Reads a move, and plays it on `b`. */
static bool read_move(char *word, board *b, training_move *move)
{
    const char *point = strsep(&word, ":");
    *move = (training_move){.searched = word != NULL};
    if (gmk_point_parse(point, b->size, &move->played) != GMK_OK || !board_is_free(b, move->played))
        return false;
    board_set(b, move->played, (gmk_color)(b->stones % 2));
    return !word || read_number(word, -SCORE_WIN, SCORE_WIN, &move->score);
}

static bool read_side_line(char *words, board b, side_line *side)
{
    for (side->length = 0; words; side->length++) {
        if (side->length == SIDE_LINE_MOVES ||
            !read_move(strsep(&words, "/"), &b, &side->moves[side->length]))
            return false;
    }
    return true;
}

bool games_read(char *line, training_game *game)
{
    static const char spaces[] = " \r\n";
    char *rest;
    const char *rule = strtok_r(line, spaces, &rest);
    if (!rule || !rule_from_name(rule, &game->rule) ||
        !read_number(strtok_r(NULL, spaces, &rest), GMK_MIN_SIZE, GMK_MAX_SIZE, &game->size) ||
        !read_number(strtok_r(NULL, spaces, &rest), 0, 2, &game->black_halves))
        return false;
    board b;
    board_init(&b, game->size, game->rule);
    game->length = 0;
    for (char *word; (word = strtok_r(NULL, spaces, &rest));) {
        training_move move;
        side_line side;
        char *own = strsep(&word, "/");
        if (!read_side_line(word, b, &side) || !read_move(own, &b, &move))
            return false;
        game->sides[game->length] = side;
        game->moves[game->length++] = move;
    }
    return true;
}
