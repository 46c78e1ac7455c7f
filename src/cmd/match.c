/* gomoku match A B */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/text.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/match_report.h"
#include "core/symmetry.h"
#include "match/journal.h"
#include "record/save.h"
#include "text/progress_bar.h"

enum {
    USUAL_GAMES = 100,
    USUAL_TIME_MS = 200,
    COUNTED_TIME_MS = 60000, /* for an outside engine that nodes or depth should stop first */
    USUAL_GRACE_MS = 2000,
    MOST_MS = 24 * 3600 * 1000,
    MOST_DEPTH = 99,
    MOST_MIB = 2047,
    MOST_ELO = 2000,
    THOUSANDTHS = 1000
};

static atomic_bool stop, interrupted;

typedef struct {
    match_terms terms;
    match_score score;
    journal journal;
    bool saving, save_failed;
    progress bar;
} contest;

/* Reads a number of up to three decimals, in thousandths, whatever the locale's decimal point. */
static bool read_thousandths(const char *text, int64_t low, int64_t high, int64_t *value)
{
    const char *point = text + strcspn(text, "."), *decimals = point + (*point == '.');
    if (strlen(decimals) > 3 || !strpbrk(text, "0123456789"))
        return false;
    buffer digits = {0};
    buffer_printf(&digits, "%.*s%s%s", (int)(point - text), text, decimals,
                  &"000"[strlen(decimals)]);
    const bool good = text_to_int(buffer_text(&digits) + (*text == '+'), low, high, value);
    buffer_free(&digits);
    return good;
}

typedef bool number_reader(const char *text, int64_t low, int64_t high, int64_t *value);

/* Reads "N" for both or "N,M" for each. */
static bool read_two(const char *text, number_reader *read, int64_t low, int64_t high,
                     int64_t *first, int64_t *second)
{
    const size_t length = strcspn(text, ",");
    buffer head = {0};
    buffer_add(&head, text, length);
    const bool good = read(buffer_text(&head), low, high, first) &&
                      read(text[length] ? text + length + 1 : text, low, high, second);
    buffer_free(&head);
    return good;
}

static int read_limits(const options *o, entrant_terms *a, entrant_terms *b)
{
    const struct {
        const char *name;
        int64_t most;
        int64_t *a, *b;
    } counts[] = {{"nodes", INT64_C(1000000000000), &a->nodes, &b->nodes},
                  {"depth", MOST_DEPTH, &a->depth, &b->depth},
                  {"threads", ENGINE_MAX_THREADS, &a->threads, &b->threads},
                  {"memory", MOST_MIB, &a->memory, &b->memory}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const char *text = options_extra(o, counts[i].name);
        if (text && !read_two(text, text_to_int, 0, counts[i].most, counts[i].a, counts[i].b))
            return command_misused(o,
                                   _("--%s takes a number from 0 to %lld, or one for each side "
                                     "with a comma between, not \"%s\""),
                                   counts[i].name, (long long)counts[i].most, text);
    }
    const char *time = options_extra(o, "time");
    if (time && !read_two(time, read_thousandths, 0, MOST_MS, &a->time_ms, &b->time_ms))
        return command_misused(o, _("--time takes seconds, as in 0.2 or 0.2,0.4, not \"%s\""),
                               time);
    return EXIT_DONE;
}

static int read_side(const options *o, const char *text, entrant_terms *side)
{
    const char *digits = text + (strncmp(text, "level", 5) == 0 ? 5 : 0);
    int64_t level = 0;
    if (!text_to_int(digits, INT64_MIN, INT64_MAX, &level))
        side->command = text;
    else if (level < GMK_MIN_LEVEL || level > GMK_MAX_LEVEL)
        return command_misused(o, _("there is no level %s; the levels are 1 to 10"), digits);
    side->level = (int)level;
    side->memory <<= 20;
    side->threads += !side->threads;
    const bool counted = side->nodes || side->depth;
    if (!side->time_ms && side->command)
        side->time_ms = counted ? COUNTED_TIME_MS : USUAL_TIME_MS;
    else if (!side->time_ms && !counted && level == GMK_MAX_LEVEL)
        side->time_ms = USUAL_TIME_MS;
    return EXIT_DONE;
}

static int read_terms(const options *o, match_terms *terms)
{
    *terms = (match_terms){.size = o->settings.size,
                           .rule = o->settings.rule,
                           .seed = o->settings.seed,
                           .grace_ms = USUAL_GRACE_MS};
    int status = read_limits(o, &terms->sides[0], &terms->sides[1]);
    for (int side = 0; status == EXIT_DONE && side < MATCH_SIDES; side++)
        status = read_side(o, o->operands[side], &terms->sides[side]);
    if (status != EXIT_DONE)
        return status;

    const char *grace = options_extra(o, "grace"), *sprt = options_extra(o, "sprt");
    if (grace && !read_thousandths(grace, 1, MOST_MS, &terms->grace_ms))
        return command_misused(o, _("--grace takes seconds, as in 0.5, not \"%s\""), grace);
    int64_t elo0 = 0, elo1 = 0;
    const int most_elo = MOST_ELO * THOUSANDTHS;
    if (sprt &&
        (!read_two(sprt, read_thousandths, -most_elo, most_elo, &elo0, &elo1) || elo0 >= elo1))
        return command_misused(o,
                               _("--sprt takes two Elo differences, the lower first, as in 0,10, "
                                 "not \"%s\""),
                               sprt);
    terms->sprt = sprt != NULL;
    terms->elo0 = (double)elo0 / THOUSANDTHS;
    terms->elo1 = (double)elo1 / THOUSANDTHS;

    const int threads = max_int((int)terms->sides[0].threads, (int)terms->sides[1].threads);
    int64_t jobs = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN) / threads, 1, MATCH_MOST_JOBS);
    int64_t games = sprt ? MATCH_MOST_GAMES : USUAL_GAMES;
    if (!options_extra_int(o, "games", 1, MATCH_MOST_GAMES, &games) ||
        !options_extra_int(o, "jobs", 1, MATCH_MOST_JOBS, &jobs))
        return EXIT_USAGE;
    terms->games = (int)games;
    terms->jobs = (int)jobs;
    return EXIT_DONE;
}

static bool prepare(const options *o, contest *c, buffer *error)
{
    match_terms *terms = &c->terms;
    const char *openings = options_extra(o, "openings"), *sgf = options_extra(o, "sgf");
    if (sgf && !record_may_save(sgf, error))
        return false;
    if (sgf && record_format_for_path(sgf) != GMK_FORMAT_SGF) {
        buffer_printf(error, _("%s: a match is saved as SGF; end the name with .sgf"), sgf);
        return false;
    }
    if (openings &&
        !match_openings_read(&terms->openings, openings, terms->size, terms->rule, error))
        return false;
    c->saving = options_extra(o, "resume")
                    ? journal_resume(&c->journal, sgf, terms, &c->score, error)
                    : journal_create(&c->journal, sgf, terms, error);
    if (!c->saving && (sgf || options_extra(o, "resume")))
        return false;
    if (!c->saving)
        command_warn(_("the games will not be saved: %s"), buffer_text(error));
    buffer_clear(error);
    if (options_has(o, OPT(SEED)) && terms->seed != o->settings.seed) {
        buffer_printf(error, _("%s: the match was begun with another seed; leave out --seed"),
                      buffer_text(&c->journal.path));
        return false;
    }
    const int different = 2 * SYMMETRIES * min_int(terms->openings.count, MATCH_MOST_GAMES);
    if (openings && terms->games > different)
        command_warn(_("%s has openings for %d games; later ones repeat them"), openings,
                     different);
    return true;
}

static void hear_game(match_outcome outcome, gmk_game *game, const char *why, void *context)
{
    contest *c = context;
    buffer text = {0};
    if (why) {
        progress_clear(&c->bar);
        command_warn(_("game %d is forfeited: %s"), outcome.number + 1, why);
    }
    if (c->saving && !journal_add(&c->journal, outcome, game, &text)) {
        progress_clear(&c->bar);
        command_warn(_("the rest of the games will not be saved: %s"), buffer_text(&text));
        c->saving = false;
        c->save_failed = true;
    }
    buffer_clear(&text);
    match_report_brief(&text, &c->terms, &c->score);
    progress_update(&c->bar, elo_games(&c->score.tally), buffer_text(&text));
    buffer_free(&text);
}

static void interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(&interrupted, true);
    atomic_store(&stop, true);
}

static int play_match(const options *o, contest *c, buffer *error)
{
    /* A second signal ends us at once. */
    struct sigaction once = {.sa_handler = interrupt, .sa_flags = SA_RESTART | (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    progress_begin(&c->bar, _("Games"), elo_games(&c->score.tally), c->terms.games);
    const bool played = match_run(&c->terms, &c->score, &stop, hear_game, c, error);
    progress_clear(&c->bar);

    const bool finished = played && !atomic_load(&interrupted);
    const char *file = c->journal.has_games ? buffer_text(&c->journal.path) : NULL;
    buffer report = {0};
    if (elo_games(&c->score.tally) && options_has(o, OPT(JSON)))
        match_report_json(&report, &c->terms, &c->score, file, finished);
    else if (elo_games(&c->score.tally))
        match_report_text(&report, &c->terms, &c->score, file);
    const int status = convert_deliver(&report, NULL);
    buffer_free(&report);
    if (!played)
        return command_fail("%s", buffer_text(error));
    if (!finished)
        return file ? command_fail(
                          _("interrupted; the same command with --resume goes on from here"))
                    : command_fail(_("interrupted"));
    return c->save_failed ? EXIT_FAILED : status;
}

static int run(const options *o)
{
    contest c = {.journal = JOURNAL_CLOSED};
    buffer error = {0};
    int status = read_terms(o, &c.terms);
    if (status == EXIT_DONE)
        status = prepare(o, &c, &error) ? play_match(o, &c, &error)
                                        : command_fail("%s", buffer_text(&error));
    journal_close(&c.journal);
    match_openings_free(&c.terms.openings);
    buffer_free(&error);
    return status;
}

static const extra_option extras[] = {
    {"games", "N", N_("Games to play, each opening with both colours (100)")},
    {"jobs", "N", N_("Play this many at once (as many as the cores allow)")},
    {"time", "SECONDS", N_("Time a move (0.2 for level 10 and engines)")},
    {"nodes", "N", N_("Nodes a move; write N,M to give A and B each its own")},
    {"depth", "N", N_("Depth of search")},
    {"threads", "N", N_("Threads for each side (1)")},
    {"memory", "MIB", N_("Memory for each side")},
    {"grace", "SECONDS", N_("How late an engine may move before it forfeits (2)")},
    {"openings", "FILE", N_("Take the openings from a file, one a line")},
    {"sprt", "ELO0,ELO1", N_("Stop once it is clear which of the two differences fits")},
    {"sgf", "FILE", N_("Save the games in this file")},
    {"resume", NULL, N_("Go on with this match from its saved games")},
    {0},
};

const command command_match = {
    .name = "match",
    .operands = "A B",
    .summary = N_("Measure levels (1 to 10) or engines against each other"),
    .min_operands = MATCH_SIDES,
    .max_operands = MATCH_SIDES,
    .takes = OPT(SIZE) | OPT(RULE) | OPT(SEED) | OPT(JSON),
    .extras = extras,
    .run = run,
};
