#include "sound/sound.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/thread.h"
#include "sound/sound_files.h"

static const struct {
    const char *name;
    bool wav_only; /* it would play any other file as loud noise */
} players[] = {{"pw-play", false}, {"paplay", false}, {"aplay", true}, {"afplay", false}};

enum { PLAYERS = COUNT_OF(players), MUSIC_VOICE = 0, VOICES = 4 };
enum { CHECK_MS = 100, LEAST_MUSIC_MS = 1000 };

typedef struct {
    child program;
    synth_piece piece;
    int player;
    int64_t started_ms;
} voice;

struct sound {
    char *music;
    bool bell_only, working;
    pthread_t worker;

    pthread_mutex_t lock; /* never held across anything slow */
    pthread_cond_t changed;
    sound_mode mode;
    unsigned asked; /* a bit for each piece */
    bool woken, quitting;

    _Atomic(const char *) notice;
    atomic_bool bell;
    atomic_int music_pid;

    /* The worker's own. A player that is installed may have no server behind it, so each is tried
     * in turn until one has worked; the user's music may need another than the effects do. */
    voice voices[VOICES];
    sound_files files;
    int player, music_player;
    bool proven;
};

static bool on_path(const char *name)
{
    char path[PATH_MAX];
    return child_find(name, path);
}

static bool is_wav(const char *path)
{
    char head[12] = "";
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    const bool whole = fread(head, sizeof head, 1, file) == 1;
    fclose(file);
    return whole && memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WAVE", 4) == 0;
}

static void fall_back(sound *s, const char *why)
{
    if (s->bell)
        return;
    s->notice = why;
    s->bell = true;
}

static bool is_users_music(const sound *s, synth_piece piece)
{
    return piece == SYNTH_MUSIC && s->music;
}

static void stop_voice(sound *s, voice *v)
{
    if (v == &s->voices[MUSIC_VOICE])
        s->music_pid = 0;
    child_stop(&v->program, 0);
}

static void start_voice(sound *s, voice *v, synth_piece piece)
{
    const bool users = is_users_music(s, piece);
    const char *path = users ? s->music : sound_files_get(&s->files, piece);
    int *player = users ? &s->music_player : &s->player;
    for (; path && *player < PLAYERS; ++*player) {
        const char *const words[] = {players[*player].name, path, NULL};
        if ((users && players[*player].wav_only && !is_wav(path)) || !on_path(words[0]) ||
            child_start(&v->program, words, CHILD_NO_PIPES) != GMK_OK)
            continue;
        v->piece = piece;
        v->player = *player;
        v->started_ms = clock_ms();
        if (piece == SYNTH_MUSIC)
            s->music_pid = v->program.pid;
        return;
    }
    if (users)
        s->notice = N_("No sound player here could play your music file.");
    else
        fall_back(s, N_("No sound player works here, so the terminal's bell rings instead."));
}

static void tend_voice(sound *s, voice *v)
{
    if (!v->program.pid)
        return;
    const bool lasted = clock_ms() - v->started_ms >= LEAST_MUSIC_MS;
    if (!child_has_ended(&v->program, 0))
        return;
    const bool failed = v->program.status != 0, music = v->piece == SYNTH_MUSIC;
    if (music)
        s->music_pid = 0;
    /* Music that ends at once must not start again without a pause. */
    if (music && !lasted && (!failed || (s->proven && !s->music)))
        return;
    stop_voice(s, v);
    if (is_users_music(s, v->piece)) {
        s->music_player += failed;
    } else if (!failed) {
        s->proven |= v->player == s->player;
    } else if (!s->proven) {
        s->player = max_int(s->player, v->player + 1);
        if (!music)
            start_voice(s, v, v->piece);
    }
}

/* The newest effect takes the place of the oldest. */
static voice *effect_voice(sound *s)
{
    voice *oldest = &s->voices[MUSIC_VOICE + 1];
    for (voice *v = oldest; v < s->voices + VOICES; v++) {
        if (!v->program.pid)
            return v;
        if (v->started_ms < oldest->started_ms)
            oldest = v;
    }
    stop_voice(s, oldest);
    return oldest;
}

/* Returns whether any player is still running. */
static bool serve(sound *s, sound_mode mode, unsigned asked)
{
    for (int i = 0; i < VOICES; i++) {
        if (mode < (i == MUSIC_VOICE ? SOUND_MUSIC : SOUND_EFFECTS))
            stop_voice(s, &s->voices[i]);
        tend_voice(s, &s->voices[i]);
    }
    for (synth_piece piece = 0; piece < SYNTH_MUSIC; piece++)
        if (mode != SOUND_OFF && asked & 1U << piece)
            start_voice(s, effect_voice(s), piece);
    if (mode == SOUND_MUSIC && !s->voices[MUSIC_VOICE].program.pid && !s->bell &&
        s->music_player < PLAYERS)
        start_voice(s, &s->voices[MUSIC_VOICE], SYNTH_MUSIC);

    bool running = false;
    for (int i = 0; i < VOICES; i++)
        running |= s->voices[i].program.pid != 0;
    return running;
}

static void wait_for_change(sound *s, bool briefly)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += CHECK_MS * 1000000L;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    while (!s->woken) {
        if (!briefly)
            pthread_cond_wait(&s->changed, &s->lock);
        else if (pthread_cond_timedwait(&s->changed, &s->lock, &until) != 0)
            break;
    }
    s->woken = false;
}

static void *work(void *context)
{
    sound *s = context;
    for (bool running = false, quitting = false; !quitting;) {
        pthread_mutex_lock(&s->lock);
        wait_for_change(s, running);
        quitting = s->quitting;
        const sound_mode mode = quitting ? SOUND_OFF : s->mode;
        const unsigned asked = s->asked;
        s->asked = 0;
        pthread_mutex_unlock(&s->lock);
        running = serve(s, mode, asked);
    }
    sound_files_free(&s->files);
    return NULL;
}

/* Why no player can be used at all, or NULL. */
static const char *obstacle(const sound *s)
{
    const char *ssh = getenv("SSH_CONNECTION"), *ssh_terminal = getenv("SSH_TTY");
    if ((ssh && *ssh) || (ssh_terminal && *ssh_terminal))
        return N_("Sound cannot travel over SSH, so the terminal's bell rings instead.");
    if (s->bell_only)
        return N_("The only sound here is the terminal's bell.");
    for (int i = 0; i < PLAYERS; i++)
        if (on_path(players[i].name))
            return NULL;
    return N_("Without pw-play, paplay, aplay or afplay, the terminal's bell rings instead.");
}

static void start_worker(sound *s)
{
    const char *why = obstacle(s);
    s->working = !why && thread_start(&s->worker, work, s) == 0;
    if (!s->working)
        fall_back(s, why ? why : N_("The only sound here is the terminal's bell."));
}

static void ask(sound *s, sound_mode mode, unsigned pieces, bool quit)
{
    if (mode != SOUND_OFF && !s->working && !s->bell)
        start_worker(s);
    pthread_mutex_lock(&s->lock);
    s->mode = mode;
    s->asked |= pieces;
    s->quitting = quit;
    s->woken = true;
    pthread_cond_signal(&s->changed);
    pthread_mutex_unlock(&s->lock);
}

sound *sound_new(sound_mode mode, const char *music, bool bell_only)
{
    sound *s = calloc(1, sizeof *s);
    /* A player must not take the name for an option. */
    if (!s || (music && asprintf(&s->music, "%s%s", music[0] == '/' ? "" : "./", music) < 0)) {
        free(s);
        return NULL;
    }
    s->bell_only = bell_only;
    pthread_mutex_init(&s->lock, NULL);
    pthread_cond_init(&s->changed, NULL);
    ask(s, mode, 0, false);
    return s;
}

void sound_free(sound *s)
{
    if (!s)
        return;
    ask(s, SOUND_OFF, 0, true);
    if (s->working)
        pthread_join(s->worker, NULL);
    pthread_cond_destroy(&s->changed);
    pthread_mutex_destroy(&s->lock);
    free(s->music);
    free(s);
}

sound_mode sound_cycle(sound *s)
{
    if (!s)
        return SOUND_OFF;
    /* A click confirms that sound is on. The bell has no music to offer. */
    if (s->mode == SOUND_OFF)
        ask(s, SOUND_EFFECTS, 1U << SYNTH_STONE, false);
    else
        ask(s, s->mode == SOUND_EFFECTS && !s->bell ? SOUND_MUSIC : SOUND_OFF, 0, false);
    return s->mode;
}

void sound_set_mode(sound *s, sound_mode mode)
{
    if (s && mode != s->mode)
        ask(s, mode, 1U << SYNTH_STONE, false);
}

void sound_hold(sound *s, bool held)
{
    const pid_t pid = s ? s->music_pid : 0;
    if (pid > 0)
        kill(pid, held ? SIGSTOP : SIGCONT);
}

const char *sound_mode_text(sound_mode mode)
{
    return mode == SOUND_OFF       ? _("Sound is off.")
           : mode == SOUND_EFFECTS ? _("Sound is on.")
                                   : _("Sound is on, with music.");
}

bool sound_play(sound *s, synth_piece effect)
{
    if (!s || s->mode == SOUND_OFF)
        return false;
    if (s->bell)
        return true;
    ask(s, s->mode, 1U << effect, false);
    return false;
}

const char *sound_notice(sound *s)
{
    const char *notice = s ? atomic_exchange(&s->notice, NULL) : NULL;
    return notice ? _(notice) : NULL;
}
