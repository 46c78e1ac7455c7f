#include "app/learn/lessons.h"

#include "app/learn/course_record.h"
#include "app/learn/exercise.h"
#include "base/i18n.h"
#include "text/lessons.h"
#include "text/wording.h"

typedef struct {
    exercise base;
    int index, step;
    unsigned done; /* a bit for each step of this lesson that has been worked */
} lesson_sitting;

static bool put(lesson_sitting *m)
{
    exercise *e = &m->base;
    const lesson *l = &lessons[m->index];
    const int steps = lesson_length(l);
    buffer name = {0};
    buffer_clear(&e->title);
    buffer_clear(&e->text);
    buffer_printf(&name, _("Lesson %d"), m->index + 1);
    buffer_printf(&e->title, _("Lesson %d of %d, %s, step %d of %d"), m->index + 1, lessons_count,
                  _(l->title), m->step + 1, steps);
    buffer_add_text(&e->text, _(l->steps[m->step].text));
    e->next_label = m->step < steps - 1            ? _("Go on")
                    : m->index < lessons_count - 1 ? _("Next lesson")
                                                   : _("Puzzles");
    exercise_set_step(e, m->index, m->step, buffer_text(&name));
    buffer_free(&name);
    return true;
}

static bool go(exercise *e, int way)
{
    lesson_sitting *m = (lesson_sitting *)e;
    const int step = m->step + way, index = m->index + way;
    if (step >= 0 && step < lesson_length(&lessons[m->index])) {
        m->step = step;
        return put(m);
    }
    if (index < 0)
        return app_say(e->base.app, SAY_NOTE, "%s", _("This is the first step."));
    if (index == lessons_count)
        return app_run(e->base.app, ACTION_PUZZLES, "next");
    m->index = index;
    m->step = way > 0 ? 0 : lesson_length(&lessons[index]) - 1;
    m->done = 0;
    return put(m);
}

/* A lesson is finished once each exercise has been solved or shown; a skipped one is neither. */
static void end_step(exercise *e)
{
    lesson_sitting *m = (lesson_sitting *)e;
    const lesson *l = &lessons[m->index];
    const unsigned before = m->done;
    m->done |= 1U << m->step;
    wording_add(&e->words, "%s", _(l->steps[m->step].moral));
    for (int i = 0; i < lesson_length(l); i++) {
        if (l->steps[i].task != STEP_READ && !(m->done >> i & 1))
            return;
    }
    if (m->done == before)
        return;
    if (!course_mark_of(&e->record, lesson_id(l)).solved)
        exercise_record(e, COURSE_LESSON, lesson_id(l), 0);
    int next;
    if (m->index == lessons_count - 1 && course_lessons_done(&e->record, &next) == lessons_count)
        wording_add(&e->words, "%s", _("You have finished all the lessons."));
    else
        wording_add(&e->words, _("Lesson %d is finished."), m->index + 1);
}

static void note(exercise *e, course_event event)
{
    if (event < COURSE_SOLVED)
        return;
    e->verdict = _("Right!");
    end_step(e);
}

void lessons_start(app *a, int number)
{
    static const exercise_ops ops = {.go = go, .goes_back = true, .note = note, .shown = end_step};
    lesson_sitting *m = (lesson_sitting *)exercise_begin(a, &ops, sizeof *m);

    course_lessons_done(&m->base.record, &m->index);
    m->index = number > 0 ? number - 1 : m->index;
    put(m);
}

static bool list_lessons(app *a)
{
    course c = {0};
    listing list = {.title = _("Learn"),
                    .is_numbered = true,
                    .in_words = _("Type learn and a lesson's number.")};
    buffer label = {0}, number = {0};
    course_open(&c);
    course_lessons_done(&c, &list.selected);
    for (int i = 0; i < lessons_count; i++) {
        buffer_printf(&number, "%d", i + 1);

        course_add_lesson_name(&label, &c, i);
        listing_add(&list, buffer_text(&label), ACTION_LEARN, buffer_text(&number), "");
        buffer_clear(&label);
        buffer_clear(&number);
    }
    buffer_free(&label);
    buffer_free(&number);
    course_free(&c);
    return app_list(a, &list);
}

/* Where no activity has a lesson to point to, it is the next. */
bool do_lesson(const action_call *call)
{
    lessons_start(call->app, 0);
    return true;
}

bool do_learn(const action_call *call)
{
    app *a = call->app;
    int number;
    if (!*call->argument)
        return list_lessons(a);
    if (!app_read_number(call, 1, &number))
        return false;
    if (number > lessons_count)
        return app_say(a, SAY_BAD, _("The lessons run from 1 to %d."), lessons_count);
    lessons_start(a, number);
    return true;
}
