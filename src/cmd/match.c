/* gomoku match A B: plays two levels or engines against each other, and reports the score. */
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
    COUNTED_TIME_MS = 60000, /* for an outside engine, where --nodes or --depth is the real limit */
    USUAL_GRACE_MS = 2000,
    MOST_ELO = 2000
};

static atomic_bool stop, interrupted;

typedef struct {
    match_terms terms;
    match_score score;
    journal journal;
    bool saving, save_failed;
    progress bar;
} contest;

/* Reads "N" for both sides, or "N,M" for each. A 0 leaves a side at its default. */
static bool read_limit(const options *o, setting_id id, settings sides[MATCH_SIDES])
{
    const char *text = options_extra(o, setting_get(id)->name);
    if (!text)
        return true;
    const char *comma = strchr(text, ',');
    buffer first = {0};
    buffer_add(&first, text, strcspn(text, ","));
    const char *const values[MATCH_SIDES] = {buffer_text(&first), comma ? comma + 1 : text};
    bool good = true;
    for (int side = 0; good && side < MATCH_SIDES; side++)
        good = strcmp(values[side], "0") == 0 || options_read(o, id, values[side], &sides[side]);
    buffer_free(&first);
    return good;
}

static bool read_sprt(const char *text, match_terms *terms)
{
    char *comma, *end;
    terms->sprt = true;
    terms->elo0 = strtod(text, &comma);
    if (comma == text || *comma != ',')
        return false;
    terms->elo1 = strtod(comma + 1, &end);
    return end > comma + 1 && !*end && -MOST_ELO <= terms->elo0 && terms->elo0 < terms->elo1 &&
           terms->elo1 <= MOST_ELO;
}

static int read_side(const options *o, const char *text, const analysis_limits *limits,
                     entrant_terms *side)
{
    *side = (entrant_terms){.time_ms = limits->time_ms,
                            .nodes = (int64_t)limits->nodes,
                            .depth = limits->depth,
                            .threads = limits->threads,
                            .memory = (int64_t)limits->memory};
    const char *digits = text + (strncmp(text, "level", 5) == 0 ? 5 : 0);
    int64_t level = 0;
    if (!text_to_int(digits, INT64_MIN, INT64_MAX, &level))
        side->command = text;
    else if (level < GMK_MIN_LEVEL || level > GMK_MAX_LEVEL)
        return command_misused(o, _("there is no level %s; the levels are 1 to 10"), digits);
    side->level = (int)level;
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
    settings sides[MATCH_SIDES] = {default_settings, default_settings};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_get(id)->scope == OF_SEARCH && !read_limit(o, id, sides))
            return EXIT_USAGE;
    }
    int status = EXIT_DONE;
    for (int side = 0; status == EXIT_DONE && side < MATCH_SIDES; side++)
        status = read_side(o, o->operands[side], &sides[side].search, &terms->sides[side]);
    if (status != EXIT_DONE)
        return status;

    const char *grace = options_extra(o, "grace"), *sprt = options_extra(o, "sprt");
    const char *rest = grace ? state_read_duration(grace, 1000, &terms->grace_ms) : "";
    if (!rest || *rest || !terms->grace_ms)
        return command_misused(o, _("--grace takes seconds, as in 0.5, not \"%s\""), grace);
    if (sprt && !read_sprt(sprt, terms))
        return command_misused(o,
                               _("--sprt takes two Elo differences, the lower first, as in 0,10, "
                                 "not \"%s\""),
                               sprt);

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
    const int different = 2 * SYMMETRIES * min_int(terms->openings.ends.count, MATCH_MOST_GAMES);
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

static void interrupt(UNUSED int signal_number)
{
    atomic_store(&interrupted, true);
    atomic_store(&stop, true);
}

static int play_match(const options *o, contest *c, buffer *error)
{
    /* A second signal ends the program at once. */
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
