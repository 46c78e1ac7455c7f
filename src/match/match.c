#include "match/match.h"

#include <stdio.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/thread.h"

enum { OPENER_BYTES = 2 << 20, RENJU_DRAW_MOVES = 200 /* as at Gomocup */ };

typedef struct {
    const match_terms *terms;
    atomic_bool *stop;
    match_listener *listen;
    void *context;

    pthread_mutex_t lock; /* over the rest */
    match_score *score;
    int next;
    bool failed;
    buffer *error;
} match;

/* What one thread plays its games with. */
typedef struct {
    match *match;
    entrant sides[MATCH_SIDES];
    gmk_engine *opener;
    bool has_moved[MATCH_SIDES];
} worker;

const char *match_forfeit_name(engine_fault fault)
{
    static const char *const names[ENGINE_FAULT_KINDS] = {[ENGINE_FAULT_CRASH] = "crash",
                                                          [ENGINE_FAULT_TIME] = "time",
                                                          [ENGINE_FAULT_ILLEGAL] = "illegal",
                                                          [ENGINE_FAULT_ERROR] = "error"};
    return names[fault];
}

static void take_name(char name[MATCH_NAME_SIZE], const char *text)
{
    buffer safe = {0};
    text_add_safe(&safe, text ? text : "", TEXT_ONE_LINE);
    if (safe.length < MATCH_NAME_SIZE)
        snprintf(name, MATCH_NAME_SIZE, "%s", buffer_text(&safe));
    buffer_free(&safe);
}

void match_count(match_score *score, match_outcome outcome, const gmk_game *game)
{
    const int black = match_side_of(outcome.number, GMK_BLACK);
    const int winner = outcome.result == GMK_BLACK_WINS ? black : !black;
    const int half_points = outcome.result == GMK_DRAW ? 1 : winner == 0 ? 2 : 0;
    elo_tally *tally = &score->tally;
    tally->losses += half_points == 0;
    tally->draws += half_points == 1;
    tally->wins += half_points == 2;
    score->black_wins += outcome.result == GMK_BLACK_WINS;
    score->white_wins += outcome.result == GMK_WHITE_WINS;
    if (outcome.forfeit)
        score->forfeits[!winner][outcome.forfeit]++;
    score->played[outcome.number] = (uint8_t)(1 + half_points);
    const int partner = score->played[outcome.number ^ 1];
    if (partner)
        tally->pairs[half_points + partner - 1]++;
    take_name(score->names[black], node_get(game_root(game), "PB"));
    take_name(score->names[!black], node_get(game_root(game), "PW"));
}

static void give_up(match *m, const char *why)
{
    pthread_mutex_lock(&m->lock);
    if (!m->failed)
        buffer_add_text(m->error, why);
    m->failed = true;
    atomic_store(m->stop, true);
    pthread_mutex_unlock(&m->lock);
}

static bool is_decided(const match *m)
{
    const match_terms *terms = m->terms;
    return terms->sprt &&
           sprt_verdict_of(sprt_ratio(&m->score->tally, terms->elo0, terms->elo1)) != SPRT_OPEN;
}

static bool claim_game(match *m, int *number)
{
    pthread_mutex_lock(&m->lock);
    while (m->next < m->terms->games && m->score->played[m->next])
        m->next++;
    const bool claimed = m->next < m->terms->games && !atomic_load(m->stop);
    *number = m->next;
    m->next += claimed;
    pthread_mutex_unlock(&m->lock);
    return claimed;
}

static void hand_in(match *m, match_outcome outcome, gmk_game *game, const char *why)
{
    pthread_mutex_lock(&m->lock);
    if (!atomic_load(m->stop)) {
        match_count(m->score, outcome, game);
        m->listen(outcome, game, why, m->context);
        if (is_decided(m))
            atomic_store(m->stop, true);
    }
    pthread_mutex_unlock(&m->lock);
}

static gmk_status label(const worker *w, match_outcome outcome, gmk_game *game, const char *why)
{
    static const char *const forfeited[2][2] = {{"W+F", "W+T"}, {"B+F", "B+T"}};
    node *root = game_root(game);
    const int black = match_side_of(outcome.number, GMK_BLACK);
    gmk_status status = node_set(root, "PB", entrant_name(&w->sides[black]));
    if (status == GMK_OK)
        status = node_set(root, "PW", entrant_name(&w->sides[!black]));
    if (status == GMK_OK && outcome.forfeit)
        status = node_set(
            root, "RE",
            forfeited[outcome.result == GMK_BLACK_WINS][outcome.forfeit == ENGINE_FAULT_TIME]);
    else if (status == GMK_OK && outcome.result == GMK_DRAW)
        status = node_set(root, "RE", "0");
    if (status == GMK_OK && why)
        status = node_set_comment(game_current(game), why);
    return status;
}

static gmk_result result_of(const gmk_game *game)
{
    const gmk_result result = gmk_game_result(game);
    const bool too_long =
        gmk_game_rule(game) == GMK_RENJU && game_current(game)->number >= RENJU_DRAW_MOVES;
    return result == GMK_OPEN && too_long ? GMK_DRAW : result;
}

static gmk_status play_game(worker *w, int number, gmk_game *game)
{
    match *m = w->match;
    gmk_status status =
        match_openings_play(&m->terms->openings, number / 2, m->terms->seed, w->opener, game);
    rng random = {rng_mix(m->terms->seed + 1) ^ rng_mix((uint64_t)number)};
    for (int side = 0; side < MATCH_SIDES; side++)
        entrant_new_game(&w->sides[side], rng_next(&random));

    match_outcome outcome = {.number = number};
    const char *why = NULL;
    while (status == GMK_OK && (outcome.result = result_of(game)) == GMK_OPEN) {
        const gmk_color color = gmk_game_to_move(game);
        const int side = match_side_of(number, color);
        const external_answer answer = entrant_move(&w->sides[side], game, m->stop);
        /* One that will not even begin was given a size or a rule that it lacks. */
        if (answer.fault == ENGINE_FAULT_NO_START ||
            (answer.fault == ENGINE_FAULT_ERROR && !w->has_moved[side]))
            give_up(m, answer.why);
        if (atomic_load(m->stop))
            return GMK_OK;
        if (answer.fault) {
            outcome = (match_outcome){number, result_win_for(color_other(color)), answer.fault};
            why = answer.why;
            break;
        }
        w->has_moved[side] = true;
        /* The other side cannot be told of a pass. One that was forced draws. */
        if (point_is_pass(answer.points[0]) && !entrant_takes_pass(&w->sides[!side])) {
            outcome.result = GMK_DRAW;
            if (engine_has_legal_move(game_board(game), color)) {
                outcome = (match_outcome){number, result_win_for(color_other(color)),
                                          ENGINE_FAULT_ILLEGAL};
                why = _("It passed, against an engine that cannot take a pass.");
            }
            break;
        }
        status = game_play_strict(game, answer.points[0]);
    }
    if (status == GMK_OK)
        status = label(w, outcome, game, why);
    if (status == GMK_OK)
        hand_in(m, outcome, game, why);
    return status;
}

static void *play_games(void *context)
{
    worker w = {.match = context};
    const match_terms *terms = w.match->terms;
    gmk_status status = gmk_engine_new(0, &w.opener);
    if (status == GMK_OK)
        engine_configure(w.opener, 1, OPENER_BYTES);
    for (int side = 0; status == GMK_OK && side < MATCH_SIDES; side++)
        status = entrant_init(&w.sides[side], &terms->sides[side], terms->grace_ms);
    for (int number; status == GMK_OK && claim_game(w.match, &number);) {
        gmk_game *game = NULL;
        status = gmk_game_new(terms->size, terms->rule, &game);
        if (status == GMK_OK)
            status = play_game(&w, number, game);
        gmk_game_free(game);
    }
    if (status != GMK_OK)
        give_up(w.match, gmk_status_text(status));
    for (int side = 0; side < MATCH_SIDES; side++)
        entrant_free(&w.sides[side]);
    gmk_engine_free(w.opener);
    return NULL;
}

bool match_run(const match_terms *terms, match_score *score, atomic_bool *stop,
               match_listener *listen, void *context, buffer *error)
{
    match m = {.terms = terms,
               .stop = stop,
               .listen = listen,
               .context = context,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .score = score,
               .error = error};
    if (is_decided(&m))
        return true;
    pthread_t helpers[MATCH_MOST_JOBS];
    int count = 0;
    while (count + 1 < min_int(terms->jobs, min_int(terms->games, MATCH_MOST_JOBS)) &&
           thread_start(&helpers[count], play_games, &m) == 0)
        count++;
    play_games(&m);
    while (count--)
        pthread_join(helpers[count], NULL);
    pthread_mutex_destroy(&m.lock);
    return !m.failed;
}
