/* gomoku library dossier: one page on a player. */
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/library.h"
#include "core/names.h"
#include "text/dossier_words.h"

static void add_json_list(buffer *out, const char *key, const dossier_list *list)
{
    json_array(out, key);
    for (const dossier_line *line = list->lines; line < list->lines + list->count; line++) {
        json_object(out, NULL);
        json_text(out, "side", color_name(line->side));
        command_json_points(out, "moves", line->moves, line->length);
        library_add_json_score(out, &line->score, true);
        json_int(out, "chosen", line->chosen);
        if (line->point_count && !line->times[0])
            command_json_points(out, "book", line->points, line->point_count);
        if (line->times[0]) {
            json_object(out, "offered");
            for (int i = 0; i < line->point_count; i++)
                json_int(out, POINT_NAME(line->points[i]), line->times[i]);
            json_end_object(out);
        }
        json_end_object(out);
    }
    json_end_array(out);
}

static void add_json_section(buffer *out, const dossier_section *section)
{
    json_object(out, NULL);
    json_text(out, "side", color_name(section->side));
    json_text(out, "rule", rule_name(section->rule));
    json_text(out, "opening", *section->opening ? section->opening : NULL);
    library_add_json_score(out, &section->score, true);
    json_int(out, "with_swaps", section->with_swaps);
    json_int(out, "opened", section->opened);
    json_int(out, "could_swap", section->could_swap);
    json_int(out, "swapped", section->swapped);
    json_array(out, "declared");
    for (int offers = 1; offers <= OPENING_MAX_OFFERS; offers++) {
        if (!section->declared[offers])
            continue;
        json_object(out, NULL);
        json_int(out, "offers", offers);
        json_int(out, "games", section->declared[offers]);
        json_end_object(out);
    }
    json_end_array(out);
    add_json_list(out, "openings", &section->openings);
    add_json_list(out, "offers", &section->offers);
    json_end_object(out);
}

static void add_json(buffer *out, const dossier *d)
{
    json_object(out, NULL);
    json_array(out, "names");
    for (int i = 0; i < min_int(d->name_count, DOSSIER_NAMES); i++)
        json_text(out, NULL, d->names[i].text);
    json_end_array(out);
    json_int(out, "total", d->total);
    library_add_json_score(out, &d->score, true);
    json_array(out, "sections");
    for (int i = 0; i < d->section_count; i++)
        add_json_section(out, &d->sections[i]);
    json_end_array(out);
    json_text(out, "compared_with", d->has_book ? "library" : "engine");
    add_json_list(out, "departures", &d->departures);
    add_json_list(out, "mistakes", &d->mistakes);
    add_json_list(out, "weak_lines", &d->weak_lines);
    json_end_object(out);
}

static void add_row(const dossier_row *row, void *out)
{
    static const char *const starts[] = {
        [DOSSIER_HEADING] = "\n\n", [DOSSIER_NOTE] = "\n  ", [DOSSIER_POSITION] = "\n    "};
    buffer_printf(out, "%s%s", starts[row->kind], row->text);
}

static int report(library *lib, const options *o, const dossier_request *request)
{
    static dossier d;
    if (!dossier_make(lib, request, &d))
        return command_fail("%s", library_error(lib));
    buffer out = {0};
    if (!d.total) {
        dossier_words_nobody(&d, &out);
        const int status = command_fail("%s", buffer_text(&out));
        buffer_free(&out);
        return status;
    }
    if (options_has(o, OPT(JSON))) {
        add_json(&out, &d);
    } else {
        dossier_words_title(&d, &out);
        dossier_words_rows(&d, add_row, &out);
        buffer_printf(&out, "\n\n%s",
                      _("\"gomoku library find --player NAME MOVES\" goes on from any line."));
    }
    return library_deliver(&out);
}

int library_command_dossier(library *lib, const options *o)
{
    buffer name = {0};
    for (int i = 0; i < o->operand_count; i++)
        buffer_printf(&name, "%s%s", i ? " " : "", o->operands[i]);
    const char *book = options_extra(o, "book");
    dossier_request request = {
        .size = o->settings.size, .book = book, .bad = dossier_bad_labels(book)};
    const int status = !library_read_filter(o, name.data, &request.filter) ? EXIT_USAGE
                       : !request.filter.player
                           ? command_misused(o, "%s", _("library dossier needs a player's name"))
                           : report(lib, o, &request);
    buffer_free(&name);
    return status;
}
