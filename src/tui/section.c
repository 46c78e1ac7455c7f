#include "tui/section.h"

#include "base/i18n.h"
#include "base/width.h"
#include "tui/draw.h"
#include "tui/graph.h"

enum { PAIR_WIDTH = 12, PAIR_LEAD = 3, FEWEST_LINES = 3, SHARE_WIDTH = 20 };

bool section_is_drawn(const page_section *s)
{
    return s->audience != FOR_THE_EAR && !section_is_empty(s);
}

static int lead_width(const page_section *s)
{
    int widest = 0;
    for (int i = 0; i < s->rows.count; i++)
        widest = max_int(widest, width_of(s->rows.items[i].lead));
    return widest ? widest + 1 + s->leads_are_keys : 0;
}

static int text_width(const page_section *s, int width)
{
    return s->is_verdict ? width - 2 : width;
}

static int rows_of_row(const page_section *s, const page_row *row, int width)
{
    const int indent = lead_width(s) + (row->stone != GMK_EMPTY ? DRAW_STONE_WIDTH + 1 : 0);
    if (!s->wraps_rows)
        return 1;
    return width_count_lines(buffer_text(&row->text), width - indent) +
           width_count_lines(buffer_text(&row->note), width - indent);
}

static int rows_of_list(const page_section *s, int width)
{
    int rows = s->in_pairs ? (s->rows.count + 1) / 2 : s->wraps_rows ? 0 : s->rows.count;
    for (int i = 0; s->wraps_rows && i < s->rows.count; i++)
        rows += rows_of_row(s, &s->rows.items[i], width);
    return rows + (s->row_heading.length > 0);
}

static int fixed_rows(const page_section *s)
{
    return (s->heading.length > 0) + (s->chance >= 0);
}

int section_rows(const page_section *s, int width)
{
    return fixed_rows(s) + width_count_lines(buffer_text(&s->text), text_width(s, width)) +
           rows_of_list(s, width) + (s->graph.bars.count ? GRAPH_USUAL_ROWS : 0);
}

int section_least_rows(const page_section *s, int width)
{
    const int least = s->graph.bars.count ? GRAPH_LEAST_ROWS : FEWEST_LINES;
    return min_int(fixed_rows(s) + least, section_rows(s, width));
}

static void draw_text_part(const page_section *s, rect area)
{
    const char *text = buffer_text(&s->text);
    const int lines = width_count_lines(text, text_width(s, area.width));
    if (s->is_verdict) {
        draw_fill(area, theme_banner(s->look));
        draw_wrapped((rect){area.x + 1, area.y, area.width - 2, area.height}, theme_banner(s->look),
                     text, 0);
        return;
    }
    draw_wrapped(area, theme_look(s->look), text, s->shows_end ? lines - area.height : 0);
    if (!s->shows_end && area.height > 0 && area.height < lines)
        draw_text(area.x + area.width - 4, area.y + area.height - 1, 4, theme_look(LOOK_ACCENT),
                  " ...");
}

static void draw_half_row(const page_row *row, rect cell)
{
    int x = cell.x + draw_printf(cell.x, cell.y, PAIR_LEAD, theme_look(LOOK_DIM), "%*s", PAIR_LEAD,
                                 row->lead);
    if (row->stone != GMK_EMPTY) {
        draw_stone(x + 1, cell.y, row->stone);
        x += 1 + DRAW_STONE_WIDTH;
    }
    draw_printf(x, cell.y, cell.x + cell.width - x,
                theme_look(row->selected ? LOOK_ACCENT : row->look), "%c%s",
                row->selected ? '>' : ' ', buffer_text(&row->text));
    draw_link(cell, row->link);
}

static void draw_share(rect line, double share)
{
    for (int i = 0; i < min_int(SHARE_WIDTH, line.width); i++) {
        const bool is_filled = i + 0.5 < share * SHARE_WIDTH;
        draw_text(line.x + i, line.y, 1, theme_look(is_filled ? LOOK_GOOD : LOOK_DIM),
                  is_filled ? theme_glyph("■", "#") : theme_glyph("·", "."));
    }
}

static void draw_row(const page_section *s, const page_row *row, rect area)
{
    const style ink = theme_look(row->selected ? LOOK_SELECTED : row->look);
    const int lead = lead_width(s);
    int x = area.x + lead;
    if (row->selected)
        draw_fill(area, ink);
    if (s->leads_are_keys)
        draw_text(area.x, area.y, lead, theme_look(LOOK_ACCENT), row->lead);
    else if (lead)
        draw_printf(area.x, area.y, lead, row->selected ? ink : theme_look(LOOK_DIM), "%*s",
                    lead - 1, row->lead);
    if (row->stone != GMK_EMPTY) {
        draw_stone(x, area.y, row->stone);
        x += DRAW_STONE_WIDTH + 1;
    }
    const int right = area.x + area.width;
    if (s->wraps_rows) {
        rect lines = {x, area.y, right - x, area.height};
        rect_take_top(&lines, draw_wrapped(lines, ink, buffer_text(&row->text), 0));
        draw_wrapped(lines, row->selected ? ink : theme_look(LOOK_DIM), buffer_text(&row->note), 0);
    } else {
        x += draw_clipped(x, area.y, right - x, ink, buffer_text(&row->text));
    }
    if (row->share >= 0)
        draw_share((rect){x + 2, area.y, right - x - 2, 1}, row->share);
    draw_link(area, row->link);
}

/* The first line to show. A third of the lines in sight come after the selected one. */
static int first_line(const page_section *s, int lines, int visible)
{
    int first = s->shows_end ? lines - visible : 0;
    for (int i = 0; i < s->rows.count; i++) {
        if (s->rows.items[i].selected)
            first = (s->in_pairs ? i / 2 : i) + visible / 3 - visible + 1;
    }
    return clamp_int(first, 0, max_int(lines - visible, 0));
}

static void draw_list(const page_section *s, rect area)
{
    if (s->row_heading.length && area.height > 1)
        draw_text(area.x + lead_width(s), rect_take_top(&area, 1).y, area.width - lead_width(s),
                  theme_look(LOOK_DIM), s->row_heading.data);
    if (s->in_pairs) {
        const int first = first_line(s, (s->rows.count + 1) / 2, area.height);
        const int width = min_int(area.width / 2, PAIR_WIDTH);
        for (int i = 2 * first; i < min_int(s->rows.count, 2 * (first + area.height)); i++)
            draw_half_row(&s->rows.items[i],
                          (rect){area.x + i % 2 * width, area.y + i / 2 - first, width, 1});
        return;
    }
    const bool is_cut = s->rows.count > area.height && area.height > 2;
    const rect foot = rect_take_bottom(&area, is_cut);
    int i = first_line(s, s->rows.count, area.height);
    for (; i < s->rows.count && area.height; i++)
        draw_row(s, &s->rows.items[i],
                 rect_take_top(&area, rows_of_row(s, &s->rows.items[i], area.width)));
    if (is_cut && i < s->rows.count)
        draw_printf(foot.x + lead_width(s), foot.y, foot.width - lead_width(s),
                    theme_look(LOOK_DIM), _("%d more ..."), s->rows.count - i);
}

void section_draw(const page_section *s, rect area)
{
    draw_link(area, s->link);
    if (s->heading.length && area.height)
        draw_rule(area.x, rect_take_top(&area, 1).y, area.width, s->heading.data);
    if (s->chance >= 0)
        graph_draw_chances(rect_take_top(&area, 1), s->chance);
    const int lines = width_count_lines(buffer_text(&s->text), text_width(s, area.width));
    draw_text_part(s, rect_take_top(&area, min_int(lines, area.height - (s->rows.count > 0))));
    if (s->rows.count)
        draw_list(s, rect_take_top(&area, rows_of_list(s, area.width)));
    if (s->graph.bars.count)
        graph_draw(area, &s->graph);
}
