/* The players are scripts in a folder that is all of PATH. */
#include "support/run.h"
#include "support/scratch.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "sound/sound.h"

#define KEEP_FILE "cp \"$1\" part.$$ && mv part.$$ heard\n"
#define STAY "echo $$ >part.$$ && mv part.$$ pid; exec sleep 600\n"

#define WAIT_UNTIL(condition)                                                                      \
    for (const int64_t end = clock_ms() + 60000; !(condition); poll(NULL, 0, 5))                   \
    assert_true(clock_ms() < end)

static const char *system_path;

static void use_players(void)
{
    setenv("PATH", scratch_path("bin"), 1);
    unsetenv("SSH_CONNECTION");
    unsetenv("SSH_TTY");
    unsetenv("XDG_CACHE_HOME");
}

static void add_player(const char *name, const char *body)
{
    buffer script = {0};
    buffer_printf(&script, "#!/bin/sh\nPATH='%s'\ncd \"$HOME\"\n%s", system_path, body);
    assert_int_equal(chmod(scratch_write(name, script.data), 0755), 0);
    buffer_free(&script);
    use_players();
}

static buffer take_file(const char *name)
{
    const char *path = scratch_path(name);
    WAIT_UNTIL(access(path, F_OK) == 0);
    buffer bytes = {0};
    assert_ok(file_read(path, SIZE_MAX, &bytes));
    unlink(path);
    return bytes;
}

static pid_t take_pid(void)
{
    buffer text = take_file("pid");
    const pid_t pid = (pid_t)strtol(text.data, NULL, 10);
    buffer_free(&text);
    return pid;
}

/* The letter of ps(1); a process that is gone counts as a zombie. */
static char state_of(pid_t pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)pid);
    buffer text = {0};
    const char letter =
        file_read(path, 4096, &text) == GMK_OK && text.length ? strrchr(text.data, ')')[2] : 'Z';
    buffer_free(&text);
    return letter;
}

static uint32_t number_at(const buffer *wav, size_t offset, int bytes)
{
    uint32_t value = 0;
    while (bytes--)
        value = value << 8 | (uint8_t)wav->data[offset + bytes];
    return value;
}

static double sample_at(const buffer *wav, size_t index)
{
    return (int16_t)number_at(wav, SYNTH_HEADER_BYTES + 2 * index, 2) / 32768.0;
}

typedef struct {
    double seconds, peak;
} measures;

static measures measure_wav(const buffer *wav)
{
    assert_memory_equal(wav->data, "RIFF", 4);
    assert_memory_equal(wav->data + 8, "WAVEfmt ", 8);
    assert_int_equal(number_at(wav, 4, 4), wav->length - 8);
    assert_int_equal(number_at(wav, 22, 2), 1);
    assert_int_equal(number_at(wav, 34, 2), 16);
    assert_int_equal(number_at(wav, 40, 4), wav->length - SYNTH_HEADER_BYTES);
    const size_t count = (wav->length - SYNTH_HEADER_BYTES) / 2;
    measures found = {(double)count / number_at(wav, 24, 4), 0};
    for (size_t i = 0; i < count; i++)
        found.peak = fmax(found.peak, fabs(sample_at(wav, i)));
    assert_true(sample_at(wav, 0) == 0 && sample_at(wav, count - 1) == 0);
    return found;
}

/* The MIDI note that sounds loudest in the tenth of a second from `start`. */
static int note_at(const buffer *wav, double start)
{
    int best = 0;
    double most = 0;
    for (int note = 48; note < 96; note++) {
        const double turn = 2 * M_PI * 440 * exp2((note - 69) / 12.0) / SYNTH_RATE;
        double x = 0, y = 0;
        for (int i = 0; i < SYNTH_RATE / 10; i++) {
            x += sample_at(wav, (size_t)(start * SYNTH_RATE) + i) * cos(turn * i);
            y += sample_at(wav, (size_t)(start * SYNTH_RATE) + i) * sin(turn * i);
        }
        if (hypot(x, y) > most) {
            most = hypot(x, y);
            best = note;
        }
    }
    return best;
}

static buffer hear(sound *s, synth_piece effect)
{
    assert_false(sound_play(s, effect));
    return take_file("heard");
}

TEST(a_click_and_two_tunes_reach_the_player)
{
    add_player("bin/paplay", KEEP_FILE);
    sound *s = sound_new(SOUND_EFFECTS, NULL, false);
    buffer click = hear(s, SYNTH_STONE), win = hear(s, SYNTH_WIN), loss = hear(s, SYNTH_LOSS);
    assert_true(measure_wav(&click).seconds < 0.2 && measure_wav(&click).peak > 0.3);
    assert_true(measure_wav(&win).seconds > 1 && measure_wav(&win).peak < 0.9);
    assert_true(measure_wav(&loss).seconds > 1 && measure_wav(&loss).peak < 0.9);
    assert_int_equal(note_at(&win, 0.8), note_at(&win, 0) + 12);
    assert_int_equal(note_at(&loss, 0), 69);
    assert_int_equal(note_at(&loss, 0.9), 62);
    assert_null(sound_notice(s));
    sound_free(s);
    buffer_free(&click);
    buffer_free(&win);
    buffer_free(&loss);
}

TEST(music_is_quiet_and_stops_with_its_key)
{
    add_player("bin/pw-play", KEEP_FILE STAY);
    sound *s = sound_new(SOUND_MUSIC, NULL, false);
    buffer music = take_file("heard");
    const measures found = measure_wav(&music);
    assert_true(found.seconds > 20 && found.peak > 0.05 && found.peak < 0.2);
    const pid_t player = take_pid();
    WAIT_UNTIL((sound_hold(s, true), state_of(player) == 'T'));
    sound_hold(s, false);
    WAIT_UNTIL(state_of(player) != 'T');
    assert_int_equal(sound_cycle(s), SOUND_OFF);
    WAIT_UNTIL(state_of(player) == 'Z');
    sound_free(s);
    buffer_free(&music);
}

TEST(the_users_music_repeats_and_its_name_is_only_a_name)
{
    add_player("bin/paplay", KEEP_FILE);
    sound *s = sound_new(SOUND_MUSIC, scratch_write("$(touch oops); 'x'.ogg", "OggS"), false);
    for (int i = 0; i < 2; i++) {
        buffer heard = take_file("heard");
        assert_string_equal(heard.data, "OggS");
        buffer_free(&heard);
    }
    sound_free(s);
    assert_int_not_equal(access(scratch_path("oops"), F_OK), 0);
}

TEST(aplay_is_not_given_what_it_would_play_as_noise)
{
    add_player("bin/aplay", KEEP_FILE);
    sound *s = sound_new(SOUND_MUSIC, scratch_write("song.mp3", "ID3 and then some"), false);
    const char *notice;
    WAIT_UNTIL((notice = sound_notice(s)));
    assert_contains(notice, "music file");
    sound_free(s);
    assert_int_not_equal(access(scratch_path("heard"), F_OK), 0);
}

TEST(a_player_that_fails_gives_way_to_the_next_even_without_a_cache)
{
    add_player("bin/pw-play", "exit 1");
    add_player("bin/aplay", KEEP_FILE);
    scratch_write(".cache", "not a folder");
    sound *s = sound_new(SOUND_EFFECTS, NULL, false);
    buffer click = hear(s, SYNTH_STONE);
    assert_true(measure_wav(&click).peak > 0.3);
    sound_free(s);
    buffer_free(&click);
}

static void assert_bell(const char *reason)
{
    sound *s = sound_new(SOUND_OFF, NULL, false);
    assert_false(sound_play(s, SYNTH_STONE));
    assert_null(sound_notice(s));
    assert_int_equal(sound_cycle(s), SOUND_EFFECTS);
    WAIT_UNTIL(sound_play(s, SYNTH_STONE));
    const char *notice = sound_notice(s);
    assert_contains(notice, reason);
    assert_int_equal(sound_cycle(s), SOUND_OFF);
    sound_cycle(s);
    assert_null(sound_notice(s));
    sound_free(s);
}

TEST(the_bell_stands_in_and_that_is_said_once)
{
    use_players();
    assert_bell("Without pw-play");
    add_player("bin/paplay", "exit 1");
    assert_bell("No sound player works");
    add_player("bin/paplay", KEEP_FILE);
    setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22", 1);
    assert_bell("SSH");
}

TEST(a_player_that_hangs_neither_holds_up_the_game_nor_outlives_it)
{
    add_player("bin/pw-play", STAY);
    run game = run_start(ARGV("gomoku", "--two-player", "--sound"));
    run_send(&game, "h8\n");
    const pid_t player = take_pid();
    run_send(&game, "board\n");
    run_expect(&game, "a b c");
    kill(game.pid, SIGKILL);
    run_finish(&game);
    WAIT_UNTIL(state_of(player) == 'Z');
    run_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_click_and_two_tunes_reach_the_player),
        scratch_test(music_is_quiet_and_stops_with_its_key),
        scratch_test(the_users_music_repeats_and_its_name_is_only_a_name),
        scratch_test(aplay_is_not_given_what_it_would_play_as_noise),
        scratch_test(a_player_that_fails_gives_way_to_the_next_even_without_a_cache),
        scratch_test(the_bell_stands_in_and_that_is_said_once),
        scratch_test(a_player_that_hangs_neither_holds_up_the_game_nor_outlives_it),
    };
    system_path = getenv("PATH");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
