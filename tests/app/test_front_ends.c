/* Seeded random scripts are played in plain mode and on the screen. After every step both have
 * saved the same games with the same clocks, and at the end the player's record is the same. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/words.h"
#include "play/archive.h"
#include "record/load.h"
#include "support/run.h"
#include "tui/user.h"

enum { SCRIPTS = 8, PHRASES = 14, SIZE = 7, WORD_SIZE = 16, MOST_STEPS = 100 };

/* On the screen, each of these is bound to the Greek letter of its place. */
static const char *const words[] = {"undo",    "redo",   "draw",  "accept", "decline", "resign",
                                    "pause",   "back",   "last",  "hint",   "threats", "study",
                                    "library", "return", "setup", "rotate", "delete",  "play"};

/* A star stands for a random point. */
static const char *const phrases[] = {"* *",
                                      "* * *",
                                      "* * * *",
                                      "undo",
                                      "undo redo",
                                      "draw accept undo",
                                      "draw decline",
                                      "resign undo",
                                      "pause * pause",
                                      "back back last",
                                      "hint",
                                      "threats threats",
                                      "library return",
                                      "study * * return",
                                      "study rotate return",
                                      "study back delete return",
                                      "study back play",
                                      "setup * return"};

typedef struct {
    char word[WORD_SIZE];
    buffer saved; /* what plain mode had saved after it */
} step;

typedef struct {
    step steps[MOST_STEPS];
    int count;
} script;

static void add_phrase(script *s, const char *phrase, rng *random)
{
    for (char word[WORD_SIZE]; words_next(&phrase, " ", word, sizeof word);) {
        const gmk_point at = {rng_below(random, SIZE), rng_below(random, SIZE)};
        snprintf(s->steps[s->count++].word, WORD_SIZE, "%s", *word == '*' ? POINT_NAME(at) : word);
    }
}

/* Each move adds ten minutes, so whole tens of minutes do not depend on the machine's speed. */
static int whole_increments(int64_t ms)
{
    enum { INCREMENT_MS = 600000 };
    return (int)((ms + INCREMENT_MS / 2) / INCREMENT_MS);
}

static char *describe_game(const char *path)
{
    loaded in = {0};
    buffer text = {0};
    buffer_add_text(&text, "game:");
    if (load_file(path, NULL, &in) == GMK_OK) {
        play_state state;
        state_load(&state, in.record.game);
        gmk_point at;
        for (int i = 0; gmk_game_move(in.record.game, i, &at) == GMK_OK; i++)
            buffer_printf(&text, " %s", POINT_NAME(at));
        buffer_printf(&text, "; ruling %d %d, assisted %d, uncounted %d, clocks %d %d",
                      state.ruling, state.ruled, state.assisted, state.uncounted,
                      whole_increments(state.seats[SEAT_A].left_ms),
                      whole_increments(state.seats[SEAT_B].left_ms));
    }
    load_free(&in);
    return text.data;
}

static int compare_texts(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static buffer describe_saved_games(void)
{
    archive_list list;
    archive_list_read(scratch_path("state/gomoku"), &list);
    char *games[MOST_STEPS];
    for (int i = 0; i < list.count; i++)
        games[i] = describe_game(list.entries[i].path);
    qsort((void *)games, (size_t)list.count, sizeof *games, compare_texts);
    buffer all = {0};
    for (int i = 0; i < list.count; i++) {
        buffer_printf(&all, "%s\n", games[i]);
        free(games[i]);
    }
    archive_list_free(&list);
    return all;
}

/* Returns the player's record, and starts the next player on a clean slate. */
static run take_record(void)
{
    const run stats = run_gomoku(NULL, "stats", "--json");
    run removal = run_program(NULL, ARGV("rm", "-r", scratch_path("state")));
    run_free(&removal);
    return stats;
}

static void play_in_words(script *s, const char *const *argv)
{
    run r = run_start(argv);
    for (int i = 0; i < s->count; i++) {
        /* An unknown word is answered once the step before it has ended. */
        run_send(&r, s->steps[i].word);
        run_send(&r, "\nunknown\n");
        run_expect(&r, "\"unknown\" is neither");
        s->steps[i].saved = describe_saved_games();
    }
    run_finish(&r);
    assert_int_equal(r.status, 0);
    run_free(&r);
}

static bool has_saved(const step *expected)
{
    buffer saved = describe_saved_games();
    const bool is_same = strcmp(buffer_text(&saved), buffer_text(&expected->saved)) == 0;
    buffer_free(&saved);
    return is_same;
}

/* The screen asks whether a key was meant, where a typed word is taken as meant. */
static bool has_caught_up(screen *view, const void *expected)
{
    if (screen_has(view, "y: Yes")) {
        screen_type(view, "y");
        screen_wait_gone(view, "y: Yes");
    }
    return has_saved(expected);
}

static void add_key(buffer *out, int word)
{
    enum { ALPHA = 0x3b1 };
    text_encode(out, (uint32_t)(ALPHA + word));
}

static void play_on_screen(const script *s, const char *const *arguments)
{
    screen *view = user_open((screen_options){.arguments = arguments});
    for (int i = 0; i < s->count; i++) {
        const int word = WORDS_FIND(s->steps[i].word, words);
        buffer key = {0};
        if (word < 0) {
            user_play(view, s->steps[i].word);
        } else {
            add_key(&key, word);
            screen_type(view, key.data);
        }
        buffer_free(&key);
        /* Once a key that does nothing has been read, any question has been drawn. */
        screen_type(view, "\a");
        screen_read(view, 0);
        screen_wait_until(view, has_caught_up, &s->steps[i]);
    }
    user_leave(view);
}

static void bind_keys(void)
{
    buffer config = {0};
    buffer_add_text(&config, "pause = off\n");
    for (int i = 0; i < COUNT_OF(words); i++) {
        buffer_printf(&config, "key.%s = ", words[i]);
        add_key(&config, i);
        buffer_add_char(&config, '\n');
    }
    scratch_write("config/gomoku/config", config.data);
    buffer_free(&config);
}

TEST(both_front_ends_leave_the_same_games_clocks_and_record)
{
    bind_keys();
    int counted = 0;
    for (int seed = 1; seed <= SCRIPTS; seed++) {
        const char *const *argv = ARGV("gomoku", seed % 2 ? "--level=2" : "--two-player",
                                       "--size=7", "--clock=60+600", "--seed=1", "--time=0.02");
        rng random = {(uint64_t)seed};
        script s = {0};
        add_phrase(&s, "* *", &random);
        for (int i = 0; i < (seed == 1 ? 0 : PHRASES); i++)
            add_phrase(&s, phrases[rng_below(&random, COUNT_OF(phrases))], &random);
        add_phrase(&s, "resign", &random);

        play_in_words(&s, argv);
        run in_words = take_record();
        assert_contains(buffer_text(&s.steps[s.count - 1].saved), "game: ");
        play_on_screen(&s, argv + 1);
        run on_screen = take_record();
        assert_string_equal(buffer_text(&on_screen.out), buffer_text(&in_words.out));

        run nothing = take_record();
        counted += strcmp(buffer_text(&nothing.out), buffer_text(&in_words.out)) != 0;
        run_free(&nothing);
        run_free(&in_words);
        run_free(&on_screen);
        for (int i = 0; i < s.count; i++)
            buffer_free(&s.steps[i].saved);
    }
    assert_true(counted > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(both_front_ends_leave_the_same_games_clocks_and_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
