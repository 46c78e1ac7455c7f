/* gomoku learn: the lessons. */
#include "app/learn/course_record.h"
#include "app/learn/lessons.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "text/lessons.h"
#include "text/puzzle_words.h"

static void add_json(buffer *out, const course *c)
{
    int next;
    json_object(out, NULL);
    json_int(out, "finished", course_lessons_done(c, &next));
    json_array(out, "lessons");
    for (int i = 0; i < lessons_count; i++) {
        json_object(out, NULL);
        json_int(out, "number", i + 1);
        json_text(out, "title", lessons[i].title);
        json_int(out, "steps", lesson_length(&lessons[i]));
        json_bool(out, "finished", course_mark_of(c, lesson_id(&lessons[i])).solved);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
    buffer_add_char(out, '\n');
}

static int list(const options *o)
{
    course c = {0};
    buffer out = {0};
    const gmk_status read = course_open(&c);
    if (read != GMK_OK) {
        puzzle_words_unsaved(&out, read);
        command_warn("%s", buffer_text(&out));
        buffer_clear(&out);
    }
    if (options_has(o, OPT(JSON)))
        add_json(&out, &c);
    for (int i = 0; i < lessons_count && !options_has(o, OPT(JSON)); i++) {
        buffer_printf(&out, "%2d  ", i + 1);
        course_add_lesson_name(&out, &c, i);
        buffer_add_char(&out, '\n');
    }
    const int status = convert_deliver(&out, NULL);
    buffer_free(&out);
    course_free(&c);
    return status;
}

static int run(const options *o)
{
    int64_t number = 0;
    if (o->operand_count > 0 && !text_to_int(o->operands[0], 1, lessons_count, &number))
        return command_misused(o, _("there is no lesson \"%s\"; they run from 1 to %d"),
                               o->operands[0], lessons_count);
    if (options_extra(o, "list") || options_has(o, OPT(JSON)))
        return options_refuse(o, OPTS_FRONT_END, "learn --list") ? EXIT_USAGE : list(o);
    app a;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    lessons_start(&a, (int)number);
    return launch_run(&a);
}

static const extra_option extras[] = {
    {"list", NULL, N_("List the lessons, and which are finished")}, {0}};

const command command_learn = {
    .name = "learn",
    .operands = "[N]",
    .summary = N_("Learn the game in short lessons"),
    .max_operands = 1,
    .takes = OPTS_FRONT_END | OPT(JSON),
    .extras = extras,
    .run = run,
};
