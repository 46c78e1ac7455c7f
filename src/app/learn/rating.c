/* The file "history" has a line for each counted game, "SECONDS LEVEL w|l|d", and is only ever
 * added to. The record of wins may hold earlier games too, whose order is not known. */
#include "app/learn/rating.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "base/xdg.h"
#include "text/levels.h"
#include "text/wording.h"

#define FILE_NAME "history"

enum { FILE_LIMIT = 16 << 20, WORD_SIZE = 24, DAY_SECONDS = 86400 };
enum {
    FIRST_LEVEL_RATING = 600,
    LEVEL_STEP = 200,
    LEAST_RATING = 100,
    NEW_GAMES = 10,
    MOST_EARLIER = 50
};

static const char *const outcome_words[STATS_OUTCOMES] = {"w", "l", "d"};

typedef struct {
    int64_t when, level;
    stats_outcome outcome;
} past_game;

int rating_of_level(int level)
{
    return FIRST_LEVEL_RATING + LEVEL_STEP * (level - GMK_MIN_LEVEL);
}

/* Elo's rule, with larger steps while little is known. */
static void rate(rating *r, int level, double score)
{
    const double expected = 1 / (1 + pow(10, (rating_of_level(level) - r->rating) / 400.0));
    const int step = r->games++ < NEW_GAMES ? 64 : 32;
    r->rating = max_int(r->rating + (int)lround(step * (score - expected)), LEAST_RATING);
}

/* Passes over any line that is not a game. */
static bool next_game(const char **text, past_game *game)
{
    for (char line[3 * WORD_SIZE]; words_next(text, "\r\n", line, sizeof line);) {
        char words[3][WORD_SIZE];
        const char *rest = line;
        for (int i = 0; i < 3; i++)
            words_next(&rest, " ", words[i], WORD_SIZE);
        const int outcome = WORDS_FIND(words[2], outcome_words);
        game->outcome = (stats_outcome)outcome;
        if (outcome >= 0 && text_to_int(words[0], 0, INT64_C(1) << 40, &game->when) &&
            text_to_int(words[1], GMK_MIN_LEVEL, GMK_MAX_LEVEL, &game->level))
            return true;
    }
    return false;
}

/* Each of a level's earlier games is given their average score. */
static void rate_earlier_games(rating *r, const char *text)
{
    stats earlier = r->record;
    for (past_game game; next_game(&text, &game);) {
        int *count = &earlier.levels[game.level].games[game.outcome];
        *count -= *count > 0;
    }
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = earlier.levels[level].games;
        const int count = games[STATS_WIN] + games[STATS_LOSS] + games[STATS_DRAW];
        for (int i = 0; i < min_int(count, MOST_EARLIER); i++)
            rate(r, level, (games[STATS_WIN] + games[STATS_DRAW] / 2.0) / count);
        if (r->record.levels[level].games[STATS_WIN] > 0)
            r->highest_beaten = level;
    }
}

static int64_t day_of(time_t when)
{
    struct tm local = {0};
    localtime_r(&when, &local);
    return (when + local.tm_gmtoff) / DAY_SECONDS;
}

gmk_status rating_load(rating *r, time_t now)
{
    *r = (rating){.rating = RATING_START};
    const gmk_status status = stats_load(&r->record);
    if (status != GMK_OK)
        return status;
    buffer path = {0}, file = {0};
    if (xdg_path(XDG_STATE, FILE_NAME, &path) == GMK_OK)
        file_read(path.data, FILE_LIMIT, &file);
    const char *text = buffer_text(&file);
    rate_earlier_games(r, text);
    r->history[r->count++] = r->rating;
    int64_t last_day = 0;
    for (past_game game; next_game(&text, &game); last_day = day_of(game.when)) {
        rate(r, (int)game.level, game.outcome == STATS_DRAW ? 0.5 : game.outcome == STATS_WIN);
        if (r->count == RATING_KEPT)
            memmove(r->history, r->history + 1, --r->count * sizeof *r->history);
        r->history[r->count++] = r->rating;
        r->wins_in_a_row = game.outcome == STATS_WIN ? r->wins_in_a_row + 1 : 0;
        r->most_wins_in_a_row = max_int(r->most_wins_in_a_row, r->wins_in_a_row);
        const int64_t gap = day_of(game.when) - last_day;
        r->days_in_a_row = gap > 1 ? 1 : r->days_in_a_row + (gap == 1);
    }
    if (day_of(now) - last_day > 1)
        r->days_in_a_row = 0;
    buffer_free(&path);
    buffer_free(&file);
    return GMK_OK;
}

static void add_to_history(int level, stats_outcome outcome)
{
    buffer path = {0}, line = {0};
    buffer_printf(&line, "%lld %d %s\n", (long long)time(NULL), level, outcome_words[outcome]);
    if (xdg_make_path(XDG_STATE, FILE_NAME, &path) == GMK_OK)
        file_append_lines(path.data, buffer_text(&line));
    buffer_free(&path);
    buffer_free(&line);
}

void rating_report_game(int level, stats_outcome outcome, buffer *out)
{
    rating before, after;
    rating_load(&before, time(NULL));
    const gmk_status status = stats_add(level, outcome, &after.record);
    if (status != GMK_OK) {
        stats_describe_failure(status, out);
        return;
    }
    add_to_history(level, outcome); /* without its line, the game counts as an earlier one */
    rating_load(&after, time(NULL));
    wording_add(out, _("Rating %d (%+d)."), after.rating, after.rating - before.rating);
    if (after.highest_beaten > before.highest_beaten)
        wording_add(out, "%s", _("That is your best win so far."));
    else if (after.wins_in_a_row > 1)
        wording_add(out, _("That makes %d wins in a row."), after.wins_in_a_row);
    stats_describe(&after.record, level, out);
}

void rating_report_unrated(unrated_reason why, buffer *out)
{
    static const char *const sentences[] = {
        [UNRATED_NOT_STRAIGHT] = (N_("This game is not put on your record: it was not played "
                                     "straight through from an empty board.")),
        [UNRATED_CASUAL] = N_("A casual game is not put on your record."),
        [UNRATED_EARLY_DRAW] = N_("A draw this early is not put on your record."),
        [UNRATED_SMALL_BOARD_DRAW] =
            N_("A draw on a board smaller than 15x15 is not put on your record."),
        [UNRATED_ASSISTED_DRAW] =
            N_("A draw with help or a hurried computer is not put on your record."),
        [UNRATED_COMPUTER_TIME] =
            N_("A win on time against the computer is not put on your record.")};
    if (why != UNRATED_NONE)
        wording_add(out, "%s", _(sentences[why]));
}

void rating_describe(const rating *r, buffer *out)
{
    if (r->games == 0) {
        buffer_add_text(out, _("Finish a game against the computer to get a rating."));
        return;
    }
    const int nearest =
        clamp_int((r->rating - FIRST_LEVEL_RATING + LEVEL_STEP / 2) / LEVEL_STEP + 1, GMK_MIN_LEVEL,
                  GMK_MAX_LEVEL);
    buffer_printf(out, _("Your rating is %d, nearest to level %d."), r->rating, nearest);
    if (r->games < NEW_GAMES)
        wording_add(out, "%s", _("It is still a rough guess."));
    buffer_add_char(out, '\n');
    if (r->highest_beaten)
        buffer_printf(out, _("Highest level beaten: %d, the %s."), r->highest_beaten,
                      level_name(r->highest_beaten));
    else
        buffer_add_text(out, _("You have not beaten a level yet."));
    buffer_add_char(out, '\n');
    buffer_printf(out, _("Wins in a row: %d (best %d). Days in a row: %d."), r->wins_in_a_row,
                  r->most_wins_in_a_row, r->days_in_a_row);
}
