/* gomoku-train: self-play, and fitting the model to it. Not installed. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "core/names.h"
#include "train/fit.h"
#include "train/quantise.h"
#include "train/selfplay.h"

enum { EXIT_USAGE = 2, HELD_OUT_ONE_IN = 20, CALIBRATION_BANDS = 10 };

static int fail(const char *what, const char *cause)
{
    fprintf(stderr, "gomoku-train: %s: %s\n", what, cause);
    return EXIT_FAILURE;
}

/* Counts the whole lines, and cuts off one that an interruption left unfinished. */
static int64_t games_so_far(FILE *file)
{
    int64_t count = 0;
    long end = 0, at = 0;
    rewind(file);
    for (int letter; (letter = getc(file)) != EOF;) {
        at++;
        count += letter == '\n';
        end = letter == '\n' ? at : end;
    }
    return ftruncate(fileno(file), end) == 0 ? count : -1;
}

static int play(const char *path, gmk_rule rule, int64_t games, int64_t nodes, int64_t seed,
                selfplay_manner manner)
{
    static training_game game;
    FILE *file = fopen(path, "a+");
    if (!file)
        return fail(path, strerror(errno));
    int64_t done = games_so_far(file);
    gmk_engine *engine = NULL;
    gmk_status status = done < 0 ? GMK_ERR_IO : gmk_engine_new(0, &engine);
    buffer line = {0};
    for (; status == GMK_OK && done < games; done++) {
        status = selfplay_game(engine, rule, (uint64_t)nodes,
                               rng_mix((uint64_t)seed) + rng_mix((uint64_t)done), manner, &game);
        buffer_clear(&line);
        games_write(&line, &game);
        if (status == GMK_OK)
            status =
                line.failed ? GMK_ERR_MEMORY : file_write_fd(fileno(file), line.data, line.length);
        if (isatty(STDERR_FILENO))
            fprintf(stderr, "\r%lld of %lld games%s", (long long)done + 1, (long long)games,
                    done + 1 == games ? "\n" : "");
    }
    const char *cause = file_cause(status);
    buffer_free(&line);
    gmk_engine_free(engine);
    fclose(file);
    return status == GMK_OK ? EXIT_SUCCESS : fail(path, cause);
}

/* Gives every game of the files to `take`, which returns NULL or why it refuses. */
static bool read_games(char **paths, const char *(*take)(const training_game *, void *),
                       void *context)
{
    static training_game game;
    const char *refusal = NULL;
    for (; *paths && !refusal; paths++) {
        FILE *file = fopen(*paths, "r");
        if (!file)
            return !fail(*paths, strerror(errno));
        char *line = NULL;
        size_t room = 0;
        for (int number = 1; !refusal && getline(&line, &room, file) > 0; number++) {
            refusal = games_read(line, &game) ? take(&game, context) : "not a self-play game";
            if (refusal)
                fprintf(stderr, "gomoku-train: %s:%d: %s\n", *paths, number, refusal);
        }
        free(line);
        fclose(file);
    }
    return !refusal;
}

typedef enum { TAUGHT, HELD_OUT, PORTIONS } portion;

typedef struct {
    sample_set sets[PORTIONS];
    int games;
} syllabus;

/* Whole games are held out, as one game's positions are much alike. */
static const char *study(const training_game *game, void *context)
{
    syllabus *s = context;
    const portion p = s->games++ % HELD_OUT_ONE_IN == 0 ? HELD_OUT : TAUGHT;
    return samples_add_game(&s->sets[p], game) ? NULL : gmk_status_text(GMK_ERR_MEMORY);
}

static void print_loss(const char *name, pass_loss sum)
{
    const double policies = fmax(sum.policies, 1);
    printf("%s: value %.4f, policy %.4f, top move %.1f%%", name, sum.value / fmax(sum.values, 1),
           sum.policy / policies, 100 * sum.top_move / policies);
}

static void learn(fitter *f, const syllabus *s, int epochs)
{
    printf("%d games, %zu positions\n", s->games, samples_count(&s->sets[TAUGHT]));
    for (int epoch = 0; epoch <= epochs; epoch++) {
        printf("epoch %d of %d, ", epoch, epochs);
        if (epoch > 0) {
            print_loss("taught", fit_epoch(f, &s->sets[TAUGHT], epoch - 1, epochs));
            fputs("; ", stdout);
        }
        print_loss("held out", fit_measure(f, &s->sets[HELD_OUT]));
        putchar('\n');
        fflush(stdout);
    }
}

static int fit(const char *path, int epochs, bool afresh, char **games)
{
    static model models[MODELS];
    syllabus s = {0};
    rows *r = afresh ? rows_new(NULL) : quantise_undo();
    fitter *f = r ? fit_new(r) : NULL;
    bool ready = f ? read_games(games, study, &s) : !fail(path, gmk_status_text(GMK_ERR_MEMORY));
    if (ready && samples_count(&s.sets[TAUGHT]) == 0)
        ready = !fail(games[0], "too few games to learn from");
    if (ready) {
        learn(f, &s, epochs);
        quantise(r, models);
        ready = quantise_save(models, path) == GMK_OK || !fail(path, strerror(errno));
    }
    for (portion i = 0; i < PORTIONS; i++)
        samples_free(&s.sets[i]);
    fit_free(f);
    rows_free(r);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}

typedef struct {
    double positions, expected, scored;
} band;

/* Counts a game's undecided positions. */
static const char *tally(const training_game *game, void *context)
{
    for (int i = game->length; i-- > 0;) {
        const training_move *move = &game->moves[i];
        if (!move->searched)
            break;
        if (abs(move->score) > SCORE_DECIDED)
            continue;
        const double chance = engine_win_chance(move->score);
        band *into =
            (band *)context + min_int((int)(chance * CALIBRATION_BANDS), CALIBRATION_BANDS - 1);
        into->positions++;
        into->expected += chance;
        into->scored += (i % 2 ? 2 - game->black_halves : game->black_halves) / 2.0;
    }
    return NULL;
}

static int calibrate(char **games)
{
    band bands[CALIBRATION_BANDS] = {{0}};
    if (!read_games(games, tally, bands))
        return EXIT_FAILURE;
    puts("positions  expected  scored");
    for (const band *b = bands; b < bands + CALIBRATION_BANDS; b++) {
        if (b->positions > 0)
            printf("%9.0f  %7.1f%%  %5.1f%%\n", b->positions, 100 * b->expected / b->positions,
                   100 * b->scored / b->positions);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    gmk_rule rule;
    int64_t games, nodes, seed, epochs;
    const bool exploring = argc == 7 && strcmp(argv[1], "play") == 0;
    if ((exploring || (argc == 7 && strcmp(argv[1], "contest") == 0)) &&
        rule_from_name(argv[3], &rule) && text_to_int(argv[4], 1, INT32_MAX, &games) &&
        text_to_int(argv[5], 0, INT32_MAX, &nodes) && text_to_int(argv[6], 0, INT64_MAX, &seed))
        return play(argv[2], rule, games, nodes, seed,
                    exploring ? SELFPLAY_EXPLORING : SELFPLAY_EARNEST);
    const bool afresh = argc >= 5 && strcmp(argv[1], "fit") == 0;
    if ((afresh || (argc >= 5 && strcmp(argv[1], "refit") == 0)) &&
        text_to_int(argv[3], 1, 10000, &epochs))
        return fit(argv[2], (int)epochs, afresh, argv + 4);
    if (argc >= 3 && strcmp(argv[1], "calibrate") == 0)
        return calibrate(argv + 2);
    fputs("usage: gomoku-train play|contest FILE RULE GAMES NODES SEED\n"
          "       gomoku-train fit|refit WEIGHTS.bin EPOCHS FILE...\n"
          "       gomoku-train calibrate FILE...\n",
          stderr);
    return EXIT_USAGE;
}
