#include <locale.h>
#include <math.h>

#include "base/json.h"
#include "core/names.h"
#include "text/glossary.h"
#include "text/review_report.h"

static void add_words(buffer *out, void (*words)(buffer *, const review_move *),
                      const review_move *m)
{
    buffer reason = {0};
    words(&reason, m);
    json_text(out, "reason", buffer_text(&reason));
    out->failed |= reason.failed;
    buffer_free(&reason);
}

static void begin_move(buffer *out, const review_move *m)
{
    json_object(out, NULL);
    json_int(out, "number", m->number);
    json_text(out, "color", color_name(m->color));
    json_text(out, "move", POINT_NAME(m->move));
}

static void add_fault(buffer *out, const review_move *m)
{
    static const char *const verdicts[] = {[REVIEW_SOUND] = "sound",
                                           [REVIEW_SLIP] = "slip",
                                           [REVIEW_MISSED_WIN] = "missed-win",
                                           [REVIEW_ALLOWED_WIN] = "allowed-win",
                                           [REVIEW_FOUL] = "foul",
                                           [REVIEW_HASTENED] = "hastened-loss"};
    static const char *const outcomes[] = {[BETTER_UNREFUTED] = "open",
                                           [BETTER_HOLDS] = "open",
                                           [BETTER_WINS] = "win",
                                           [BETTER_LOSES] = "lost"};
    const bool has_better = review_has_better(m);
    begin_move(out, m);
    json_text(out, "kind", verdicts[m->verdict]);
    json_text(out, "better", has_better ? POINT_NAME(m->better) : NULL);
    add_words(out, review_words_reason, m);
    stand from;
    const solver_answer *proof =
        m->win.outcome == SOLVER_WIN ? &m->win : review_words_proof(m, &from);
    json_array(out, "line");
    if (proof)
        review_words_json_line(out, proof);
    json_end_array(out);
    json_text(out, "better_outcome", has_better ? outcomes[m->outcome] : NULL);
    json_text(out, "topic", review_words_topic(m->topic)->word);
    const int course = review_words_course(m);
    json_real(out, "course", course ? course : (double)NAN, 0);
    json_end_object(out);
}

static void add_sides(buffer *out, const review *r)
{
    json_object(out, "accuracy");
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const int accuracy = r->sides[color].accuracy;
        json_real(out, color_name(color), accuracy < 0 ? (double)NAN : accuracy, 0);
    }
    json_end_object(out);
    json_array(out, "good_moves");
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        for (int i = 0; i < r->sides[color].praised_count; i++) {
            begin_move(out, &r->moves[r->sides[color].praised[i]]);
            add_words(out, review_words_praise, &r->moves[r->sides[color].praised[i]]);
            json_end_object(out);
        }
    }
    json_end_array(out);
}

void review_report_json(buffer *out, const review *r, gmk_color you)
{
    const locale_t english = newlocale(LC_ALL_MASK, "C", (locale_t)0), before = uselocale(english);
    const uint32_t taught = glossary_taught();
    glossary_teach_only(GLOSSARY_ALL);
    json_text(out, "result", result_name(r->result));
    json_real(out, "losing_move",
              r->losing_move < 0 ? (double)NAN : r->moves[r->losing_move].number, 0);
    json_array(out, "black_chances");
    for (int i = 0; i < r->count; i++)
        json_real(out, NULL, i < r->first_seen ? (double)NAN : r->moves[i].chance_after, 2);
    json_end_array(out);
    json_array(out, "mistakes");
    for (int i = r->first_seen; i < r->count; i++)
        if (review_is_mistake(&r->moves[i]))
            add_fault(out, &r->moves[i]);
    json_end_array(out);
    int lessons[REVIEW_MAX_LESSONS];
    const int count = review_lessons_for(r, you, lessons);
    json_array(out, "lessons");
    for (int i = 0; i < count; i++)
        add_fault(out, &r->moves[lessons[i]]);
    json_end_array(out);
    add_sides(out, r);
    json_int(out, "moves_reviewed", r->count - r->first_seen);
    glossary_teach_only(taught);
    uselocale(before);
    if (english)
        freelocale(english);
}

void review_report_habits_json(buffer *out, const habits *h)
{
    const uint32_t taught = glossary_taught();
    glossary_teach_only(GLOSSARY_ALL);
    habit ranked[TOPICS];
    const int count = habits_rank(h, ranked);
    json_array(out, "usual_mistakes");
    for (const habit *each = ranked; each < ranked + count; each++) {
        json_object(out, NULL);
        json_text(out, "topic", review_words_topic(each->topic)->word);
        json_int(out, "times", each->times);
        json_int(out, "games", each->games);
        json_text(out, "advice", review_words_topic(each->topic)->moral);
        json_end_object(out);
    }
    json_end_array(out);
    glossary_teach_only(taught);
}
