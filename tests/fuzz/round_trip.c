#include "fuzz/round_trip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "record/merge.h"

static void require(bool holds, const char *what, const char *evidence)
{
    if (holds)
        return;
    fprintf(stderr, "%s:\n%s\n", what, evidence);
    abort();
}

static void require_safe(const char *text)
{
    buffer safe = {0};
    charset_add_kept(&safe, text, TEXT_KEEP_LINES);
    require(strcmp(buffer_text(&safe), text) == 0, "not safe on a terminal", buffer_text(&safe));
    buffer_free(&safe);
}

static void require_same_again(const gmk_game *game, const buffer *saved)
{
    record again;
    const gmk_status status = record_read(saved->data, saved->length, NULL, &again);
    require(status == GMK_OK && again.games == 1, again.error.text, saved->data);
    require(again.warning_count == again.undecoded, again.warnings[0].text, saved->data);
    const board *before = game_board(game), *after = game_board(again.game);
    require(before->size == after->size && before->rule == after->rule &&
                memcmp(before->cells, after->cells, sizeof before->cells) == 0 &&
                gmk_game_move_count(game) == gmk_game_move_count(again.game) &&
                gmk_game_result(game) == gmk_game_result(again.game) &&
                gmk_game_to_move(game) == gmk_game_to_move(again.game) &&
                game_node_count(game) == game_node_count(again.game),
            "reads back as another game", saved->data);
    record_free(&again);
}

/* A library of the game can be read, and merging the game twice adds nothing more than once. */
static void require_same_in_a_tree(record *read)
{
    buffer out = {0};
    record again;
    if (record_write(read->game, RECORD_FORMAT_LIB, &out) == GMK_OK) {
        const record_options how = {.force_rule = true, .rule = gmk_game_rule(read->game)};
        require(record_read(out.data, out.length, &how, &again) == GMK_OK, again.error.text, "");
        record_free(&again);
    }
    buffer_free(&out);
    gmk_game *tree;
    if (gmk_game_new(gmk_game_size(read->game), gmk_game_rule(read->game), &tree) != GMK_OK)
        return;
    loaded file = {.record = {.game = read->game, .games = 1}};
    merge_tally first = {0}, second = {0};
    merge_file(tree, NULL, &file, NULL, &first);
    merge_file(tree, NULL, &file, NULL, &second);
    require(first.games == 1 && second.moves == 0, "merges differently the second time", "");
    buffer_free(&file.report);
    gmk_game_free(tree);
}

static bool check_record(record *read, void *context)
{
    (void)context;
    require_safe(read->error.text);
    require(read->game || *read->error.text, "refused without a cause", "");
    for (int i = 0; i < read->warning_count; i++)
        require_safe(read->warnings[i].text);
    for (gmk_format format = GMK_FORMAT_SGF; read->game && format <= GMK_FORMAT_SVG; format++) {
        buffer out = {0};
        require(record_write(read->game, format, &out) == GMK_OK, "not written", "");
        if (format == GMK_FORMAT_SGF)
            require_same_again(read->game, &out);
        record_describe_losses(read->game, format, &out);
        require_safe(buffer_text(&out));
        buffer_free(&out);
    }
    if (read->game)
        require_same_in_a_tree(read);
    return read->number < 4;
}

void round_trip(const reader_format *format, const uint8_t *bytes, size_t length)
{
    record read;
    if (!format) {
        record_read_all(bytes, length, NULL, check_record, NULL, &read.error);
        require_safe(read.error.text);
        return;
    }
    record_read_as(format, bytes, length, NULL, &read);
    check_record(&read, NULL);
    record_free(&read);
}
