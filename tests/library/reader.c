#include "library/reader.h"

#include "base/file.h"

library *user_library;
buffer complaints;
static library_answer latest;

int library_setup(void **state)
{
    const int status = scratch_setup(state);
    user_library = library_of_user();
    return status;
}

int library_teardown(void **state)
{
    library_free(user_library);
    answer_free(&latest);
    buffer_free(&complaints);
    return scratch_teardown(state);
}

const char *library_file(void)
{
    return scratch_path(".local/share/gomoku/library.db");
}

const char *write_bytes(const char *name, buffer *bytes)
{
    const char *path = scratch_write(name, "");
    assert_ok(file_replace(path, bytes->data, bytes->length));
    buffer_free(bytes);
    return path;
}

static void note_complaint(const char *line, const char *skipped_path, void *context)
{
    (void)context;
    buffer_printf(&complaints, "%s%s\n", line, skipped_path ? " (skipped)" : "");
}

library_tally add_path(const char *path)
{
    library_tally added;
    if (!library_add(user_library, &path, 1, &(library_import){.complain = note_complaint}, &added))
        fail_msg("%s", library_error(user_library));
    return added;
}

library_tally add_text(const char *name, const char *text)
{
    return add_path(scratch_write(name, text));
}

const library_answer *find_where(const char *moves, library_filter filter)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    if (!library_find(user_library, game_board(game), gmk_game_to_move(game), &filter, &latest))
        fail_msg("%s", library_error(user_library));
    gmk_game_free(game);
    return &latest;
}

const library_move *row_of(const library_answer *answer, const char *move)
{
    const library_move *row = answer_find(answer, point_named(move));
    if (!row)
        fail_msg("%s is not listed", move);
    return row;
}
