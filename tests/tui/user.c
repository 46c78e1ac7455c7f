#include "tui/user.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "record/load.h"

static bool has_drawn(screen *s, const void *unused)
{
    (void)unused;
    return screen_has(s, " h ") || screen_has(s, " c ");
}

screen *user_open(screen_options options)
{
    options.home = scratch_path("");
    screen *s = screen_open(options);
    screen_wait_until(s, has_drawn, NULL);
    return s;
}

void user_play(screen *s, const char *moves)
{
    while (*moves) {
        char keys[16];
        const int length = (int)strcspn(moves, " ");
        snprintf(keys, sizeof keys, "/%.*s\r", length, moves);
        screen_type(s, keys);
        moves += length + (moves[length] == ' ');
    }
}

static bool find(screen *s, const char *point, int *column, int *row)
{
    int left, top;
    if (!screen_find(s, " a b ", &left, &top) && !screen_find(s, " a  b ", &left, &top))
        return false;
    for (*column = left; screen_cell_at(s, *column, top).code != (uint32_t)*point; ++*column)
        if (*column > left + 100)
            return false;
    const int number = point_named(point).y + 1;
    for (*row = top + 1; *row < top + 50; ++*row) {
        char label[8] = "";
        for (int i = 0, length = 0; i < 5 && length < 2; i++) {
            const uint32_t code = screen_cell_at(s, max_int(left - 4, 0) + i, *row).code;
            if (code >= '0' && code <= '9')
                label[length++] = (char)code;
        }
        int64_t value;
        if (text_to_int(label, number, number, &value))
            return true;
    }
    return false;
}

static bool is_in_sight(screen *s, const void *point)
{
    int column, row;
    return find(s, point, &column, &row);
}

void user_find(screen *s, const char *point, int *column, int *row)
{
    screen_wait_until(s, is_in_sight, point);
    find(s, point, column, row);
}

static bool shows_at_point(screen *s, const void *context)
{
    const char *const *wanted = context;
    int column, row;
    if (!find(s, wanted[0], &column, &row))
        return false;
    buffer wide = {0}, alone = {0};
    for (int i = -1; i <= 1; i++)
        text_encode(&wide, screen_cell_at(s, column + i, row).code);
    text_encode(&alone, screen_cell_at(s, column, row).code);
    const bool shows = !strcmp(wide.data, wanted[1]) || !strcmp(alone.data, wanted[1]);
    buffer_free(&wide);
    buffer_free(&alone);
    return shows;
}

void user_wait_point(screen *s, const char *point, const char *text)
{
    screen_wait_until(s, shows_at_point, SCREEN_WORDS(point, text));
}

static bool is_lit(screen *s, const void *point)
{
    enum { WOOD_WIN = 71 };
    int column, row;
    return find(s, point, &column, &row) && screen_cell_at(s, column, row).background == WOOD_WIN;
}

static bool is_unlit(screen *s, const void *point)
{
    return is_in_sight(s, point) && !is_lit(s, point);
}

void user_wait_lit(screen *s, const char *point, bool lit)
{
    screen_wait_until(s, lit ? is_lit : is_unlit, point);
}

static bool has_saved(screen *s, const void *moves)
{
    (void)s;
    const char *path;
    loaded in = {0};
    buffer line = {0};
    if (scratch_saved_games(&path) > 0 && load_file(path, NULL, &in) == GMK_OK) {
        gmk_point at;
        for (int i = 0; gmk_game_move(in.record.game, i, &at) == GMK_OK; i++)
            buffer_printf(&line, "%s%s", i ? " " : "", POINT_NAME(at));
    }
    const bool is_same = !strcmp(buffer_text(&line), moves);
    buffer_free(&line);
    load_free(&in);
    return is_same;
}

void user_wait_saved(screen *s, const char *moves)
{
    screen_wait_until(s, has_saved, moves);
}

static int step(screen *s, gmk_point *at, int dx, int dy)
{
    char name[16];
    const size_t before = screen_output_length(s);
    *at = (gmk_point){at->x + dx, at->y + dy};
    snprintf(name, sizeof name, "Cursor %s ", POINT_NAME(*at));
    screen_type(s, dx > 0 ? "l" : dx < 0 ? "h" : dy > 0 ? "k" : "j");
    screen_wait(s, name);
    while (screen_read(s, 2))
        continue;
    return (int)(screen_output_length(s) - before);
}

int user_dearest_step(screen_options options)
{
    enum { SPAN = 4 };
    options.arguments =
        SCREEN_WORDS("--two-player", "--rule", "renju", "h8l12i9h10j9i8k10j8k11h11l8i11i12i10");
    screen *s = screen_open(options);
    screen_wait(s, "q Quit");
    while (screen_read(s, 100))
        continue;
    gmk_point at = point_named("h8");
    int most = 0;
    for (int way = 1; way >= -1; way -= 2) {
        const int dx = way > 0, dy = way < 0;
        for (int line = 0; line < SPAN; line++) {
            for (int i = 0; i < 2 * SPAN; i++) {
                const int sign = i < SPAN ? way : -way;
                most = max_int(most, step(s, &at, dx * sign, dy * sign));
            }
            most = max_int(most, step(s, &at, dy, dx));
        }
    }
    screen_close(s);
    return most;
}

void user_leave(screen *s)
{
    screen_type(s, "\003");
    assert_int_equal(screen_wait_exit(s), 0);
    assert_true(screen_is_restored(s));
    screen_close(s);
}
