#include "text/dossier_words.h"

#include "base/i18n.h"
#include "base/text.h"
#include "core/opening_names.h"
#include "text/library_words.h"
#include "text/wording.h"

typedef struct {
    const dossier *d;
    void (*visit)(const dossier_row *row, void *context);
    void *context;
    gmk_color side; /* of the part that is being written */
    buffer text;    /* of the row that is being written */
} page_writer;

static void end_row(page_writer *w, dossier_row_kind kind, const dossier_line *line)
{
    if (w->text.length)
        w->visit(&(dossier_row){kind, w->text.data, line, line ? line->side : w->side}, w->context);
    buffer_clear(&w->text);
}

static void add_row(page_writer *w, dossier_row_kind kind, const char *text)
{
    buffer_add_text(&w->text, text);
    end_row(w, kind, NULL);
}

void dossier_words_title(const dossier *d, buffer *out)
{
    text_add_safe(out, d->name_count == 1 ? d->names[0].text : d->filter.player, TEXT_ONE_LINE);
}

void dossier_words_nobody(const dossier *d, buffer *out)
{
    buffer name = {0};
    dossier_words_title(d, &name);
    buffer_printf(out, _("The library has no such game of \"%s\" on %dx%d."), buffer_text(&name),
                  d->size, d->size);
    buffer_free(&name);
}

static void add_separator(buffer *out, int index)
{
    if (index)
        buffer_printf(out, _(", %s"), "");
}

static void add_summary(page_writer *w)
{
    const dossier *d = w->d;
    library_words_player_score(&d->score, &w->text);
    if (d->total > d->score.games)
        wording_add(&w->text, _("These are the latest of %d."), d->total);
    end_row(w, DOSSIER_NOTE, NULL);
    if (d->name_count < 2)
        return;
    buffer names = {0};
    for (int i = 0; i < min_int(d->name_count, DOSSIER_NAMES); i++) {
        add_separator(&names, i);
        text_add_safe(&names, d->names[i].text, TEXT_ONE_LINE);
        buffer_printf(&names, " (%d)", d->names[i].games);
    }
    buffer_printf(&w->text, _("%d names fit, and are counted together: %s%s"), d->name_count,
                  buffer_text(&names), d->name_count > DOSSIER_NAMES ? " ..." : "");
    end_row(w, DOSSIER_NOTE, NULL);
    buffer_free(&names);
}

/* "h8 h9 i9 (D4 Kagetsu): 12 games, 58%". */
static void add_position(page_writer *w, const dossier_line *line)
{
    buffer *out = &w->text;
    for (int i = 0; i < line->length; i++)
        buffer_printf(out, "%s%s", i ? " " : "", POINT_NAME(line->moves[i]));
    const named_opening *opening =
        line->length == NAMED_STONES ? named_opening_of_stones(w->d->size, line->moves) : NULL;
    if (opening)
        buffer_printf(out, " (%s %s)", opening->code, _(opening->name));
    buffer_add_text(out, ": ");
    buffer_printf(out, P_("%d game", "%d games", line->score.games), line->score.games);
    if (score_player_percent(&line->score) >= 0) {
        add_separator(out, 1);
        buffer_printf(out, "%d%%", score_player_percent(&line->score));
    }
}

static void add_points(buffer *out, const dossier_line *line, bool are_offers)
{
    buffer points = {0};
    for (int i = 0; i < line->point_count; i++) {
        buffer_printf(&points, "%s%s", i ? " " : "", POINT_NAME(line->points[i]));
        if (line->times[i] > 1)
            buffer_printf(&points, " (%d)", line->times[i]);
    }
    if (points.length)
        buffer_printf(out, are_offers ? _("; offered %s") : _("; the book plays %s"), points.data);
    buffer_free(&points);
}

static void add_swaps(page_writer *w, const dossier_section *section)
{
    if (section->with_swaps)
        wording_add(&w->text, _("Put the first stone in %d of %d."), section->opened,
                    section->with_swaps);
    if (section->could_swap)
        wording_add(
            &w->text,
            P_("Swapped at %d of %d chance.", "Swapped at %d of %d chances.", section->could_swap),
            section->swapped, section->could_swap);
    buffer numbers = {0};
    for (int offers = 1; offers <= OPENING_MAX_OFFERS; offers++) {
        const int times = section->declared[offers];
        if (!times)
            continue;
        add_separator(&numbers, (int)numbers.length);
        buffer_printf(&numbers, P_("%d in %d game", "%d in %d games", times), offers, times);
    }
    if (numbers.length)
        wording_add(&w->text, _("Declared %s."), numbers.data);
    end_row(w, DOSSIER_NOTE, NULL);
    buffer_free(&numbers);
}

static void add_section(page_writer *w, const dossier_section *section)
{
    w->side = section->side;
    buffer_add_text(&w->text, section->side == GMK_BLACK ? _("As Black") : _("As White"));
    add_separator(&w->text, 1);
    text_add_safe(&w->text, *section->opening ? section->opening : wording_rule(section->rule),
                  TEXT_ONE_LINE);
    end_row(w, DOSSIER_HEADING, NULL);
    library_words_player_score(&section->score, &w->text);
    end_row(w, DOSSIER_NOTE, NULL);
    add_swaps(w, section);
    for (int i = 0; i < section->openings.count; i++) {
        const dossier_line *line = &section->openings.lines[i];
        add_position(w, line);
        if (section->with_swaps && line->chosen)
            buffer_printf(&w->text, _("; their choice in %d"), line->chosen);
        end_row(w, DOSSIER_POSITION, line);
    }
    for (int i = 0; i < section->offers.count; i++) {
        add_position(w, &section->offers.lines[i]);
        add_points(&w->text, &section->offers.lines[i], true);
        end_row(w, DOSSIER_POSITION, &section->offers.lines[i]);
    }
}

static void add_list(page_writer *w, const char *heading, const dossier_list *list)
{
    w->side = GMK_EMPTY;
    if (list->count)
        add_row(w, DOSSIER_HEADING, heading);
    for (const dossier_line *line = list->lines; line < list->lines + list->count; line++) {
        buffer_printf(&w->text, _("As %s, "), wording_color(line->side));
        add_position(w, line);
        add_points(&w->text, line, false);
        end_row(w, DOSSIER_POSITION, line);
    }
}

void dossier_words_rows(const dossier *d, void (*visit)(const dossier_row *row, void *context),
                        void *context)
{
    page_writer w = {.d = d, .visit = visit, .context = context, .side = GMK_EMPTY};
    add_summary(&w);
    for (int i = 0; i < d->section_count; i++)
        add_section(&w, &d->sections[i]);
    add_list(
        &w, d->has_book ? _("Where they leave your book") : _("Where they leave the engine's book"),
        &d->departures);
    add_list(&w, _("Where they go wrong, by the book"), &d->mistakes);
    if (d->book_is_cut_short && (d->departures.count || d->mistakes.count))
        add_row(&w, DOSSIER_NOTE, _("Their rarest lines were not compared with the book."));
    add_list(&w, _("Where they score worst"), &d->weak_lines);
    buffer_free(&w.text);
}
