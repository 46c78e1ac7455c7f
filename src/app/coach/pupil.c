#include "app/coach/pupil.h"

#include "app/learn/course_record.h"
#include "coach/learner.h"
#include "text/glossary.h"
#include "text/lessons.h"
#include "text/review_words.h"

static bool is_finished(const char *name, const void *record)
{
    const int number = review_words_lesson_named(name);
    return number && course_mark_of(record, lesson_id(&lessons[number - 1])).solved;
}

review_pupil pupil_read(bool is_beginner)
{
    course record = {0};
    course_open(&record);
    const learner seen = learner_assess(&record);
    review_pupil pupil = {.color = GMK_EMPTY, .reach = seen.reach};
    for (review_topic topic = TOPIC_NONE; topic < TOPICS; topic++)
        pupil.is_weak_at[topic] = learner_is_weak_at(&seen, topic);
    if (is_beginner && !pupil.reach)
        pupil.reach = REVIEW_LEAST_REACH;
    const bool is_known = pupil.reach || course_lessons_done(&record, &(int){0});
    glossary_teach_only(is_known ? glossary_known_by(pupil.reach, is_finished, &record)
                                 : GLOSSARY_ALL);
    course_free(&record);
    return pupil;
}

review_pupil pupil_meet(const app *a)
{
    return pupil_read(play_get_state(a->game->play).coached);
}

static bool is_reached(const char *name, const void *index)
{
    return review_words_lesson_named(name) <= *(const int *)index + 1;
}

void pupil_meet_in_lesson(UNUSED const app *a, int index)
{
    glossary_teach_only(glossary_known_by(0, is_reached, &index));
}
