#include "train/games.h"

#include <string.h>

#include "base/text.h"
#include "core/names.h"
#include "engine/engine.h"

void games_write(buffer *out, const training_game *game)
{
    buffer_printf(out, "%s %d %d", rule_name(game->rule), game->size, game->black_halves);
    for (int i = 0; i < game->length; i++) {
        const training_move *move = &game->moves[i];
        buffer_printf(out, " %s", POINT_NAME(move->best));
        if (move->searched)
            buffer_printf(out, ":%d", move->score);
        if (!point_equal(move->played, move->best))
            buffer_printf(out, ":%s", POINT_NAME(move->played));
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

static bool read_point(const char *word, const board *b, gmk_point *at)
{
    return gmk_point_parse(word, b->size, at) == GMK_OK && board_is_free(b, *at);
}

static bool read_move(char *word, const board *b, training_move *move)
{
    const char *best = strsep(&word, ":"), *score = strsep(&word, ":");
    move->searched = score != NULL;
    return read_point(best, b, &move->best) && read_point(word ? word : best, b, &move->played) &&
           (!score || read_number(score, -SCORE_WIN, SCORE_WIN, &move->score));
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
        training_move move = {0};
        if (!read_move(word, &b, &move))
            return false;
        board_set(&b, move.played, (gmk_color)(game->length % 2));
        game->moves[game->length++] = move;
    }
    return true;
}
