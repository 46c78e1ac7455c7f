#include "cmd/puzzle_list.h"

#include <time.h>

#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "core/names.h"
#include "text/puzzle_words.h"

typedef struct {
    buffer out;
    bool as_json;
    course record;
    learner user;
    const puzzle_set *set;
    puzzle_set built_in;
    int day;
} report;

static void add_json_row(report *r, course_tally tally)
{
    json_int(&r->out, "puzzles", tally.puzzles);
    json_int(&r->out, "solved", tally.solved);
    json_end_object(&r->out);
}

static void add_grades(report *r)
{
    for (int moves = 1; moves <= PUZZLE_MOST_MOVES; moves++) {
        const course_tally tally =
            course_count(&r->record, r->set, &(puzzle_filter){.moves = moves}, r->day);
        if (tally.puzzles > 0 && r->as_json) {
            json_object(&r->out, NULL);
            json_int(&r->out, "win_in", moves);
            add_json_row(r, tally);
        } else if (tally.puzzles > 0) {
            buffer_printf(&r->out, _("Win in %d: %d of %d solved"), moves, tally.solved,
                          tally.puzzles);
            buffer_add_char(&r->out, '\n');
        }
    }
}

/* The report's kinds have all the defences as one, and its themes tell them apart. */
static const char *name_of_kind(puzzle_kind kind)
{
    return puzzle_is_defence(kind) ? "defence" : puzzle_kind_names[kind];
}

static void add_json_kinds(report *r)
{
    for (puzzle_kind kind = 0; kind <= PUZZLE_BLOCK; kind++) {
        const puzzle_filter filter = {.kinds = puzzle_kinds_named(name_of_kind(kind))};
        const course_tally tally = course_count(&r->record, r->set, &filter, r->day);
        if (tally.puzzles == 0)
            continue;
        json_object(&r->out, NULL);
        json_text(&r->out, "kind", name_of_kind(kind));
        add_json_row(r, tally);
    }
}

static void add_themes(report *r)
{
    for (puzzle_kind theme = 0; theme < PUZZLE_KINDS; theme++) {
        const course_tally tally =
            course_count(&r->record, r->set, &(puzzle_filter){.kinds = 1U << theme}, r->day);
        if (tally.puzzles > 0 && r->as_json) {
            json_object(&r->out, NULL);
            json_text(&r->out, "theme", puzzle_kind_names[theme]);
            json_int(&r->out, "found", r->user.themes[theme].found);
            json_int(&r->out, "missed", r->user.themes[theme].missed);
            json_bool(&r->out, "weak", learner_is_weak(&r->user, theme));
            add_json_row(r, tally);
        } else if (tally.puzzles > 0) {
            buffer_printf(&r->out, _("%s: %d of %d solved"), puzzle_words_kind(theme), tally.solved,
                          tally.puzzles);
            buffer_add_char(&r->out, '\n');
        }
    }
}

static void add_daily(report *r)
{
    buffer *out = &r->out;
    const int index = course_daily(&r->built_in, r->day);
    const puzzle_entry *entry = &r->built_in.entries[index];
    const time_t midnight = (time_t)r->day * 24 * 60 * 60;
    struct tm date = {0};
    char text[16] = "";
    if (gmtime_r(&midnight, &date))
        strftime(text, sizeof text, "%Y-%m-%d", &date);
    json_object(out, "daily");
    json_text(out, "date", text);
    json_int(out, "number", index + 1);
    json_text(out, "rule", rule_name(entry->rule));
    json_text(out, "kind", name_of_kind(entry->kind));
    json_bool(out, "solved", course_daily_is_done(&r->record, r->day));
    json_int(out, "streak", course_streak(&r->record, r->day));
    json_end_object(out);
}

static void add_json(report *r)
{
    buffer *out = &r->out;
    const course_tally all = course_count(&r->record, r->set, NULL, r->day);
    json_object(out, NULL);
    json_int(out, "puzzles", all.puzzles);
    json_int(out, "solved", all.solved);
    json_array(out, "grades");
    add_grades(r);
    json_end_array(out);
    json_array(out, "kinds");
    add_json_kinds(r);
    json_end_array(out);
    json_array(out, "themes");
    add_themes(r);
    json_end_array(out);
    json_int(out, "reach", r->user.reach);
    json_int(out, "best_streak", r->record.best_run);
    json_int(out, "done_today", course_five_of(&r->record, r->day).done);
    json_int(out, "unaided", all.unaided);
    json_int(out, "due", all.due);
    json_int(out, "rating", course_rating(&r->record));
    add_daily(r);
    json_end_object(out);
    buffer_add_char(out, '\n');
}

int puzzle_list(const puzzle_set *set, bool as_json)
{
    report r = {.as_json = as_json, .set = set, .day = course_today()};
    const gmk_status read = course_open(&r.record);
    if (read != GMK_OK) {
        puzzle_words_unsaved(&r.out, read);
        command_warn("%s", buffer_text(&r.out));
        buffer_clear(&r.out);
    }
    r.user = learner_assess(&r.record);
    if (puzzle_set_built_in(&r.built_in) != GMK_OK) {
        r.out.failed = true;
    } else if (as_json) {
        add_json(&r);
    } else {
        add_grades(&r);
        buffer_add_char(&r.out, '\n');
        add_themes(&r);
        buffer_add_char(&r.out, '\n');
        puzzle_words_standing(&r.out, &r.record, &r.built_in, r.day);
    }
    const int status = convert_deliver(&r.out, NULL);
    buffer_free(&r.out);
    puzzle_set_free(&r.built_in);
    course_free(&r.record);
    return status;
}
