#include "app/learn/home.h"

#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "text/lessons.h"

static void read_lesson(learn_home *home, const course *c)
{
    int next;
    const int done = course_lessons_done(c, &next);
    home->is_new = done == 0 && c->tries == 0;
    if (done < lessons_count)
        buffer_printf(&home->lesson, _("Lesson %d: %s"), next + 1, _(lessons[next].title));
    if (done == 0)
        buffer_add_text(&home->lesson_note, _("Learn the game in a few minutes"));
    else
        buffer_printf(&home->lesson_note, _("%d of %d finished"), done, lessons_count);
}

static void read_puzzles(learn_home *home, const course *c)
{
    const int day = course_today(), days = course_streak(c, day);
    const int done = course_five_of(c, day).done;
    buffer_add_text(&home->puzzles, _("Today's five puzzles"));
    if (days > 1)
        buffer_printf(&home->puzzles_note, _("%d of %d done, %d days in a row"), done, COURSE_FIVE,
                      days);
    else if (done > 0)
        buffer_printf(&home->puzzles_note, _("%d of %d done"), done, COURSE_FIVE);
    else
        buffer_add_text(&home->puzzles_note, _("Chosen for you"));
}

void learn_home_read(learn_home *out)
{
    course c = {0};
    *out = (learn_home){0};
    course_open(&c);
    read_lesson(out, &c);
    read_puzzles(out, &c);
    course_free(&c);
}

void learn_home_free(learn_home *home)
{
    buffer_free(&home->lesson);
    buffer_free(&home->lesson_note);
    buffer_free(&home->puzzles);
    buffer_free(&home->puzzles_note);
}
