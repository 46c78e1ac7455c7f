#include "app/learn/session.h"

#include "base/i18n.h"

enum { LIKE_PUZZLES = 3 };

session session_begin(puzzle_order order, const course *record, int day)
{
    session s = {order, .first_rating = course_rating(record), .best_run_before = record->best_run};
    const course_five five = course_five_of(record, day);
    for (int i = 0; i < five.done && order == ORDER_TODAY; i++)
        MEMORY_ADD(&s.results, (course_trial){.id = five.ids[i], .found = five.unaided[i]});
    return s;
}

void session_add(session *s, course *record, uint64_t id, bool unaided, int day)
{
    MEMORY_ADD(&s->results, (course_trial){.id = id, .found = unaided});
    if (s->order == ORDER_TODAY)
        course_note(record, COURSE_FIVE_DONE, id, unaided, day);
    else if (s->order == ORDER_STREAK && unaided && s->results.count > record->best_run)
        course_note(record, COURSE_RUN, id, s->results.count, day);
}

int session_unaided(const session *s)
{
    int unaided = 0;
    for (int i = 0; i < s->results.count; i++)
        unaided += s->results.items[i].found;
    return unaided;
}

bool session_is_over(const session *s)
{
    if (s->order == ORDER_STREAK)
        return session_unaided(s) < s->results.count;
    return s->results.count >= (s->order == ORDER_TODAY ? COURSE_FIVE : LIKE_PUZZLES);
}

void session_add_title(buffer *out, const session *s)
{
    const int number = s->results.count + 1;
    if (s->order == ORDER_TODAY)
        buffer_printf(out, _("Today's puzzles, %d of %d"), number, COURSE_FIVE);
    else if (s->order == ORDER_STREAK)
        buffer_printf(out, _("Streak, puzzle %d"), number);
    else
        buffer_printf(out, _("Puzzles like it, %d of %d"), number, LIKE_PUZZLES);
}
