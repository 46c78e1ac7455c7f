#include "text/review_words.h"

#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "text/explain.h"
#include "text/glossary.h"
#include "text/lessons.h"
#include "text/wording.h"

enum { OPENING_STONES = 4 };

static const review_topic_words topics[TOPICS] = {
    [TOPIC_IGNORED_FOUR] = {"ignored-four", N_("Four not blocked"),
                            N_("The other side was one stone from five. Where do you stop it?"),
                            N_("Before every move, look along the lines through your opponent's "
                               "last stone.")},
    [TOPIC_IGNORED_THREE] = {"ignored-three", N_("Open three not blocked"),
                             N_("The other side had an open three. Where do you stop it?"),
                             N_("Block an open three at once, gap or no gap; only a four of your "
                                "own is faster.")},
    [TOPIC_WRONG_BLOCK] = {"wrong-block", N_("Blocked on the wrong side"),
                           N_("That three could be blocked better. Where?"),
                           N_("Block a three on the side where your opponent has more stones to "
                              "join.")},
    [TOPIC_ALLOWED_FORK] = {"allowed-fork", N_("Fork overlooked"),
                            N_("The other side had a fork ready. How do you prevent it?"),
                            N_("Look for points where two of your opponent's rows cross, and get "
                               "there first.")},
    [TOPIC_ALLOWED_ATTACK] = {"allowed-attack", N_("Attack overlooked"),
                              N_("The other side had an attack ready. How do you defend?"),
                              N_("Before a quiet move, play out your opponent's threes and fours "
                                 "in your head.")},
    [TOPIC_MISSED_FIVE] = {"missed-five", N_("Five not taken"),
                           N_("You could have won with one stone. Where?"),
                           N_("Look for a five of your own before anything else.")},
    [TOPIC_MISSED_BLOW] = {"missed-blow", N_("Open four or fork missed"),
                           N_("One stone made more than the other side could block. Where?"),
                           N_("Look for an open four, then for points where two of your own rows "
                              "cross.")},
    [TOPIC_MISSED_ATTACK] = {"missed-attack", N_("Winning attack missed"),
                             N_("You had a forced win. How does it start?"),
                             N_("Read your fours first, then your threes: each should leave a "
                                "stone for the next threat.")},
    [TOPIC_FOUL] = {"foul", N_("Forbidden move"),
                    N_("That point was forbidden. What could you play instead?"),
                    N_("As Black in renju, count the threes and fours that a stone makes.")},
    [TOPIC_IDLE_THREAT] = {"idle-threat", N_("Threat with nothing behind it"),
                           N_("There was a better move than that threat. Which?"),
                           N_("Keep your threes and fours until they lead somewhere: each gives "
                              "your opponent a stone.")},
    [TOPIC_LOOSE_MOVE] = {"loose-move", N_("Loose move"),
                          N_("The computer prefers another point. Which?"),
                          N_("Prefer points that build a row of yours and cut one of your "
                             "opponent's.")},
    [TOPIC_DECISIVE_ATTACK] =
        {"decisive-attack", N_("How the game was won"),
         N_("The other side could now force a win. Take its seat: how does the win start?"),
         N_("Follow the attack to its end, and you will see the next one coming sooner.")},
};

/* What stands in for the words above until the term is taught. */
static const struct {
    review_topic topic;
    glossary_id term;
    review_topic_words words;
} plain_topics[] = {
    {TOPIC_IGNORED_THREE,
     TERM_OPEN_THREE,
     {"ignored-three", N_("Three not blocked"),
      N_("The other side had three stones with both ends free. Where do you stop them?"),
      N_("Block such a three at once: one more stone, and it cannot be stopped.")}},
    {TOPIC_ALLOWED_FORK,
     TERM_FORK,
     {"allowed-fork", N_("Two threats overlooked"),
      N_("The other side could make two threats with one stone. How do you prevent it?"),
      N_("Look for points where two of your opponent's rows cross, and get there first.")}},
    {TOPIC_MISSED_BLOW,
     TERM_FORK,
     {"missed-blow", N_("Winning stone missed"),
      N_("One stone made more than the other side could block. Where?"),
      N_("Look for a four with both ends free, then for points where two of your rows cross.")}}};

const review_topic_words *review_words_topic(review_topic topic)
{
    for (int i = 0; i < COUNT_OF(plain_topics); i++)
        if (plain_topics[i].topic == topic && !glossary_is_taught(plain_topics[i].term))
            return &plain_topics[i].words;
    return &topics[topic];
}

static void say(buffer *out, const char *sentence)
{
    wording_add(out, "%s", sentence);
}

int review_words_lesson_named(const char *name)
{
    for (int i = 0; name && i < lessons_count; i++)
        if (strcmp(lessons[i].name, name) == 0)
            return i + 1;
    return 0;
}

/* A win is taught by the lesson on its first blow, or else on its means. */
static const char *lesson_on_win(const review_move *move)
{
    static const char *const blows[GAINS] = {
        [GAIN_DOUBLE_THREE] = "double-three", [GAIN_FOUR_THREE] = "four-three",
        [GAIN_FOUL_TRAP] = "traps",           [GAIN_DOUBLE_FOUR] = "double-four",
        [GAIN_OPEN_FOUR] = "open-four",       [GAIN_FIVE] = "five"};
    stand from;
    const solver_answer *win = review_words_proof(move, &from);
    if (!win)
        return NULL;
    const char *blow = blows[purpose_win_of(&from, win).gain];
    return blow ? blow : win->means == SOLVER_FOURS ? "fours" : "threats";
}

int review_words_course(const review_move *move)
{
    static const char *const names[TOPICS] = {[TOPIC_IGNORED_FOUR] = "four",
                                              [TOPIC_IGNORED_THREE] = "three",
                                              [TOPIC_WRONG_BLOCK] = "which-end",
                                              [TOPIC_ALLOWED_FORK] = "see-forks",
                                              [TOPIC_FOUL] = "fouls",
                                              [TOPIC_IDLE_THREAT] = "initiative",
                                              [TOPIC_LOOSE_MOVE] = "twos"};
    if (move->topic == TOPIC_NONE)
        return 0;
    return review_words_lesson_named(names[move->topic] ? names[move->topic] : lesson_on_win(move));
}

void review_words_lead_to_course(buffer *out, const review_move *move)
{
    const int number = review_words_course(move);
    if (number)
        wording_add(out, _("The course teaches this in its lesson %d, %s."), number,
                    _(lessons[number - 1].title));
}

void review_words_moral(buffer *out, const review_move *move)
{
    wording_add(out, _("Remember: %s"), _(review_words_topic(move->topic)->moral));
    review_words_lead_to_course(out, move);
}

const char *review_words_title(const review *r, int index)
{
    static const char *const titles[] = {
        [REVIEW_SOUND] = N_("Sound move"),      [REVIEW_SLIP] = N_("Weak move"),
        [REVIEW_MISSED_WIN] = N_("Missed win"), [REVIEW_ALLOWED_WIN] = N_("Allows a forced win"),
        [REVIEW_FOUL] = N_("Forbidden move"),   [REVIEW_HASTENED] = N_("Loses sooner")};
    const bool is_sure = index == r->losing_move && r->moves[index].outcome != BETTER_UNREFUTED &&
                         r->moves[index].verdict != REVIEW_SLIP;
    return is_sure ? _("The losing move") : _(titles[r->moves[index].verdict]);
}

static int percent_for(const review_move *m, double blacks)
{
    return explain_percent(review_chance_for(m->color, blacks));
}

/* A move in a game that was lost is not said to lose it. */
static void add_loss(buffer *out, const review_move *move)
{
    if (move->topic == TOPIC_DECISIVE_ATTACK)
        say(out, review_was_lost(move) ? _("The game was lost already, whatever was played here.")
                                       : _("No move was found that saves the game here."));
    if (move->is_difficult && move->win.outcome != SOLVER_WIN)
        wording_add(out, _("The position was difficult: %s's win after it is a long one."),
                    wording_color(color_other(move->color)));
    else
        explain_refutation(out, &move->before, move->color, move->move, &move->loss);
}

void review_words_fault(buffer *out, const review_move *move)
{
    if (move->verdict == REVIEW_FOUL)
        wording_add(out, _("It makes %s, which loses at once."),
                    explain_foul(judge_foul(&move->before, move->move)));
    else if (move->loss.outcome == SOLVER_WIN)
        add_loss(out, move);
    else if (move->verdict == REVIEW_MISSED_WIN)
        say(out, _("No win was found after it."));
    else if (review_chance_for(move->color, move->chance_after) == 1)
        say(out, _("It still wins, but later."));
    else
        wording_add(out, _("By the computer's estimate it leaves a chance of %d%%."),
                    percent_for(move, move->chance_after));
}

void review_words_merit(buffer *out, const review_move *move)
{
    explain_purpose(out, &move->why);
    if (move->win.outcome == SOLVER_WIN && move->why.facts.makes < GAIN_DOUBLE_THREE)
        explain_proof(out, move->color, &move->win);
}

void review_words_better(buffer *out, const review_move *move)
{
    const char *better = POINT_NAME(move->better);
    const int percent = percent_for(move, move->chance_better);
    if (!review_has_better(move))
        return;
    if (move->outcome == BETTER_WINS)
        wording_add(out, _("There was a win with %s."), better);
    else if (review_was_lost(move))
        wording_add(out, _("The game was lost already, but %s lasts longer."), better);
    else if (move->outcome == BETTER_LOSES || move->verdict == REVIEW_HASTENED)
        wording_add(out, _("The game looked lost already, but %s lasts longer."), better);
    else if (move->loss.outcome != SOLVER_WIN)
        wording_add(out, _("The computer prefers %s, at %d%%."), better, percent);
    else if (move->outcome == BETTER_HOLDS)
        wording_add(out, _("Better was %s: no win was found against it."), better);
    else
        wording_add(out,
                    _("The best try was %s: no win was found against it, but the computer "
                      "estimates only %d%%."),
                    better, percent);
    review_words_merit(out, move);
}

void review_words_reason(buffer *out, const review_move *move)
{
    if (move->topic == TOPIC_NONE)
        return;
    /* The win that was there says all that is wrong with a move that only lets it go. */
    if (move->verdict != REVIEW_MISSED_WIN || move->loss.outcome == SOLVER_WIN)
        review_words_fault(out, move);
    review_words_better(out, move);
}

void review_words_lesson_title(buffer *out, const review_move *move, int rank)
{
    wording_add(out, _("Lesson %d. Move %d, %s %s: %s"), rank + 1, move->number,
                wording_color(move->color), POINT_NAME(move->move),
                _(review_words_topic(move->topic)->title));
}

void review_words_question(buffer *out, const review_move *move)
{
    wording_add(out, _("You played %s."), POINT_NAME(move->move));
    if (move->topic == TOPIC_IGNORED_THREE && !move->why.facts.blocks)
        say(out, _("The other side had a three that had to be met, and this time a four of your "
                   "own came first. Where?"));
    else
        say(out, _(review_words_topic(move->topic)->question));
}

void review_words_try(buffer *out, const review_move *move, const review_try *tried)
{
    const char *at = POINT_NAME(tried->at);
    switch (tried->verdict) {
    case TRY_ILLEGAL:
        wording_add(out, _("You cannot play at %s."), at);
        break;
    case TRY_SAME:
        wording_add(out, _("That is what you played in the game."));
        review_words_fault(out, move);
        break;
    case TRY_FOUND:
        wording_add(out, _("Right: %s."), at);
        break;
    case TRY_AS_GOOD:
        wording_add(out,
                    move->outcome == BETTER_WINS ? _("Right: %s wins too.")
                    : move->verdict == REVIEW_HASTENED
                        ? _("Right: %s lasts longer too.")
                        : _("Good: %s does better than your move too."),
                    at);
        break;
    case TRY_LOSES:
        wording_add(out, _("Not %s."), at);
        explain_refutation(out, &move->before, move->color, tried->at, &tried->reply);
        break;
    case TRY_NO_WIN:
        wording_add(out, _("No win was found after %s."), at);
        break;
    case TRY_WEAKER:
        wording_add(out, _("The computer finds something better than %s."), at);
        break;
    }
}

void review_words_praise(buffer *out, const review_move *move)
{
    static const char *const praises[] = {[PRAISE_BEST] = N_("The computer's own choice."),
                                          [PRAISE_THREAT] = N_("A strong quiet move."),
                                          [PRAISE_DEFENCE] = N_("The danger was seen in time."),
                                          [PRAISE_RIGHT_BLOCK] = N_("The right block."),
                                          [PRAISE_WIN] = N_("The start of a forced win.")};
    say(out, _(praises[move->praise]));
    explain_purpose(out, &move->why);
}

/* It is said flatly only where the move is proved to lose and another had a fair chance. */
static void add_turn(buffer *out, const review *r, gmk_color you)
{
    const review_move *m = &r->moves[r->losing_move];
    const char *name = wording_color(m->color), *point = POINT_NAME(m->move);
    if (m->verdict == REVIEW_SLIP)
        wording_add(out, _("By the computer's estimate, the game turned at move %d, with %s's %s."),
                    m->number, name, point);
    else if (m->outcome == BETTER_UNREFUTED)
        wording_add(out, _("The game was lost for %s after move %d, %s, and perhaps before it."),
                    name, m->number, point);
    else if (m->is_difficult)
        wording_add(out, _("The game turned at move %d, with %s's %s, in a difficult position."),
                    m->number, name, point);
    else if (m->color == you)
        wording_add(out, _("You went wrong at move %d, %s."), m->number, point);
    else
        wording_add(out, _("The game turned at move %d, with %s's %s."), m->number, name, point);
}

/* The board opens on the first lesson, so the summary starts with it. */
static void add_first_lesson(buffer *out, const review *r, gmk_color you)
{
    int indexes[REVIEW_MAX_LESSONS];
    if (!review_lessons_for(r, you, indexes) || indexes[0] == r->losing_move)
        return;
    const review_move *m = &r->moves[indexes[0]];
    wording_add(out,
                review_has_better(m)
                    ? _("The move to learn from is %d, %s's %s.")
                    : _("There is most to learn from the attack after move %d, %s's %s."),
                m->number, wording_color(m->color), POINT_NAME(m->move));
}

void review_words_summary(buffer *out, const review *r, gmk_color you)
{
    const int turn = r->losing_move >= 0 ? r->losing_move : r->lost_by;
    add_first_lesson(out, r, you);
    if (r->count == 0)
        say(out, _("There are no moves to review."));
    else if (r->losing_move >= 0)
        add_turn(out, r, you);
    else if (r->lost_by >= 0 && (r->lost_by < 2 || r->moves[r->lost_by - 2].is_set))
        wording_add(out, _("The opening stones left the game already lost for %s at move %d."),
                    wording_color(r->loser), r->moves[r->lost_by].number);
    else if (r->lost_by >= 0)
        wording_add(out,
                    _("The game was already lost for %s at move %d; no earlier move could be "
                      "blamed for certain."),
                    wording_color(r->loser), r->moves[r->lost_by].number);
    else if (r->mistakes == 0)
        say(out, _("No clear mistake was found."));
    else
        wording_add(out, P_("%d mistake was found.", "%d mistakes were found.", r->mistakes),
                    r->mistakes);
    const bool was_fine = r->losing_move >= 0 && r->moves[turn].outcome != BETTER_UNREFUTED;
    /* In the opening White stands worse whatever it plays. */
    if (r->decline >= OPENING_STONES && (turn < 0 || r->decline < turn) && !was_fine &&
        !r->moves[r->decline].is_set)
        wording_add(out, _("By the computer's estimate, %s stood worse from move %d on."),
                    wording_color(r->loser), r->moves[r->decline].number);
    if (r->first_seen > 0)
        wording_add(out, _("There was time for only the last %d of the %d moves."),
                    r->count - r->first_seen, r->count);
}

void review_words_accuracy(buffer *out, const review *r)
{
    const int black = r->sides[GMK_BLACK].accuracy, white = r->sides[GMK_WHITE].accuracy;
    if (black != REVIEW_NO_ACCURACY && white != REVIEW_NO_ACCURACY)
        wording_add(out, _("Accuracy: Black %d%%, White %d%%."), black, white);
    else if (black != white)
        wording_add(out, _("Accuracy: %s %d%%."),
                    wording_color(black > white ? GMK_BLACK : GMK_WHITE), max_int(black, white));
}

const solver_answer *review_words_proof(const review_move *move, stand *from)
{
    const solver_answer *win = review_win_of(move);
    *from = (stand){move->before, move->color, move->after_pass};
    if (win != &move->win)
        *from = stand_after(from, move->move);
    return win;
}

void review_words_line(buffer *out, const solver_answer *proof)
{
    buffer line = {0};
    explain_points(&line, proof->line, proof->length);
    buffer_printf(out, _("The winning line: %s"), buffer_text(&line));
    buffer_add_char(out, '\n');
    buffer_free(&line);
}

void review_words_json_line(buffer *out, const solver_answer *proof)
{
    for (int i = 0; i < proof->length + proof->by_foul; i++)
        json_text(out, NULL, POINT_NAME(i < proof->length ? proof->line[i] : proof->foul));
}
