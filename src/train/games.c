#include "train/games.h"

#include <string.h>

#include "base/text.h"
#include "core/names.h"
#include "engine/engine.h"

static void write_choice(buffer *out, const training_move *move)
{
    buffer_printf(out, " %s", POINT_NAME(move->best));
    if (move->rival_count)
        buffer_printf(out, "*%d", VOTES - move->rival_count);
    for (int i = 0, votes; i < move->rival_count; i += votes) {
        votes = 1;
        while (i + votes < move->rival_count &&
               point_equal(move->rivals[i], move->rivals[i + votes]))
            votes++;
        buffer_printf(out, ",%s", POINT_NAME(move->rivals[i]));
        if (votes > 1)
            buffer_printf(out, "*%d", votes);
    }
}

void games_write(buffer *out, const training_game *game)
{
    buffer_printf(out, "%s %d %d", rule_name(game->rule), game->size, game->black_halves);
    for (int i = 0; i < game->length; i++) {
        const training_move *move = &game->moves[i];
        write_choice(out, move);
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

/* `votes` is left alone if the word has no number. */
static bool read_votes(char *word, const board *b, gmk_point *at, int *votes)
{
    return read_point(strsep(&word, "*"), b, at) && (!word || read_number(word, 0, VOTES, votes));
}

static bool read_choice(char *list, const board *b, training_move *move)
{
    int own = VOTES;
    if (!read_votes(strsep(&list, ","), b, &move->best, &own))
        return false;
    while (list) {
        gmk_point at;
        int votes = 1;
        if (!read_votes(strsep(&list, ","), b, &at, &votes) || move->rival_count + votes > VOTES)
            return false;
        while (votes-- > 0)
            move->rivals[move->rival_count++] = at;
    }
    return own + move->rival_count == VOTES;
}

static bool read_move(char *word, const board *b, training_move *move)
{
    if (!read_choice(strsep(&word, ":"), b, move))
        return false;
    const char *score = strsep(&word, ":");
    move->searched = score != NULL;
    move->played = move->best;
    return (!word || read_point(word, b, &move->played)) &&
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
