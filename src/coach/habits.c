#include "coach/habits.h"

#include <stdlib.h>

void habits_add(habits *h, const review *r, gmk_color color)
{
    h->games++;
    for (gmk_color each = GMK_BLACK; each <= GMK_WHITE; each++) {
        if ((color == GMK_EMPTY || color == each) &&
            r->sides[each].accuracy != REVIEW_NO_ACCURACY) {
            h->accuracy_sum += r->sides[each].accuracy;
            h->accuracy_count++;
        }
    }
    for (const review_move *m = r->moves; m < r->moves + r->count; m++) {
        if (!review_is_mistake(m) || (color != GMK_EMPTY && color != m->color))
            continue;
        habit *seen = &h->by_topic[m->topic];
        if (seen->example_game != h->games)
            *seen = (habit){m->topic, seen->times, seen->games + 1, h->games, m->number, m->move};
        seen->times++;
    }
}

static int compare(const void *first, const void *second)
{
    const habit *a = first, *b = second;
    return a->games != b->games   ? b->games - a->games
           : a->times != b->times ? b->times - a->times
                                  : (int)a->topic - (int)b->topic;
}

int habits_rank(const habits *h, habit ranked[TOPICS])
{
    int count = 0;
    for (const habit *each = h->by_topic; each < h->by_topic + TOPICS; each++)
        if (each->times)
            ranked[count++] = *each;
    qsort(ranked, (size_t)count, sizeof *ranked, compare);
    return count;
}

int habits_accuracy(const habits *h)
{
    return h->accuracy_count ? (h->accuracy_sum + h->accuracy_count / 2) / h->accuracy_count
                             : REVIEW_NO_ACCURACY;
}
