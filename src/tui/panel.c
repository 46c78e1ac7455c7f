#include "tui/panel.h"

#include "base/i18n.h"
#include "base/width.h"
#include "text/wording.h"
#include "tui/draw.h"
#include "tui/section.h"

enum { LOW_CLOCK_MS = 10000, ROWS_BEFORE_EXTRAS = 10 };

static void draw_player(const page_player *who, gmk_color color, rect line)
{
    buffer note = {0};
    if (who->is_away)
        buffer_printf(&note, "%s ", _("away"));
    if (who->clock_ms >= 0)
        wording_clock(&note, who->clock_ms);
    const bool is_worrying = who->is_away || (who->clock_ms >= 0 && who->clock_ms <= LOW_CLOCK_MS);
    const style ink = theme_look(who->has_turn || who->has_won ? LOOK_STRONG : LOOK_TEXT);
    const int note_width = width_of(buffer_text(&note)), x = line.x + DRAW_STONE_WIDTH + 1;
    const int right = line.x + line.width - note_width;
    if (who->has_color)
        draw_stone(line.x, line.y, color);
    else
        draw_text(line.x, line.y, DRAW_STONE_WIDTH, theme_board(TONE_PLAIN, 0), " ? ");
    const int used = draw_clipped(x, line.y, right - x - 3, ink, buffer_text(&who->name));
    if (who->has_turn || who->has_won)
        draw_text(x + used + 1, line.y, 1, theme_look(LOOK_ACCENT),
                  who->has_won ? theme_glyph("★", "*") : theme_glyph("◂", "<"));
    draw_text(right, line.y, note_width, is_worrying ? theme_look(LOOK_BAD) : ink,
              buffer_text(&note));
    buffer_free(&note);
}

void panel_add_summary(buffer *out, const page *p)
{
    const bool has_clocks = p->has_players && p->players[GMK_BLACK].clock_ms >= 0;
    const gmk_point last = p->scene.last;
    if (p->has_players && !has_clocks && !point_is_pass(last))
        buffer_printf(out, "(%s %s)", theme_stone(board_at(&p->scene.board, last)),
                      POINT_NAME(last));
    for (gmk_color color = GMK_BLACK; has_clocks && color <= GMK_WHITE; color++) {
        buffer_printf(out, "%s%s ", color == GMK_BLACK ? "" : "  ", theme_stone(color));
        wording_clock(out, p->players[color].clock_ms);
    }
}

/* A section's share of the panel, counting the blank line that may come before it. */
typedef struct {
    const page_section *section;
    int gap, least, whole, rows;
} share;

typedef ARRAY(share) shares;

/* Lets each section of the rank grow to `most` rows or to its whole size, whichever is less. */
static void grow(shares *all, section_rank rank, int most, int *spare)
{
    for (share *s = all->items; s < all->items + all->count; s++) {
        const int rows = min_int(clamp_int(most, s->least, s->whole), s->rows + *spare);
        const int needed = rank == RANK_EXTRA && !s->section->graph.bars.count ? s->whole
                           : s->section->graph.bars.count                      ? s->least
                                                          : min_int(s->least, s->gap + 2);
        if (s->section->rank == rank && rows > s->rows && rows >= needed) {
            *spare -= rows - s->rows;
            s->rows = rows;
        }
    }
}

static void draw_sections(const page *p, rect room)
{
    shares all = {0};
    bool is_first = !p->has_players;
    for (int i = 0; i < p->sections.count; i++) {
        const page_section *s = p->sections.items[i];
        if (!section_is_drawn(s))
            continue;
        const bool is_parted =
            s->heading.length ? room.height > 2 * ROWS_BEFORE_EXTRAS : !s->follows_closely;
        const int gap = is_parted && !is_first;
        MEMORY_ADD(&all, (share){s, gap, gap + section_least_rows(s, room.width),
                                 gap + section_rows(s, room.width), 0});
        is_first = false;
    }
    int spare = room.height;
    grow(&all, RANK_MAIN, room.height, &spare);
    grow(&all, RANK_USUAL, 0, &spare);
    grow(&all, RANK_REST, 0, &spare);
    grow(&all, RANK_USUAL, room.height, &spare);
    /* What takes the rest may grow, as a list of moves does, and nothing is to jump when it has. */
    int kept = 0;
    for (int i = 0; i < all.count; i++)
        kept += all.items[i].section->rank == RANK_REST
                    ? max_int(ROWS_BEFORE_EXTRAS - all.items[i].rows, 0)
                    : 0;
    kept = min_int(kept, spare);
    spare -= kept;
    grow(&all, RANK_EXTRA, room.height, &spare);
    spare += kept;
    grow(&all, RANK_REST, room.height, &spare);
    for (const share *s = all.items; s < all.items + all.count; s++) {
        rect area = rect_take_top(&room, s->rows);
        rect_take_top(&area, s->gap);
        section_draw(s->section, area);
    }
    ARRAY_FREE(&all);
}

void panel_draw(const page *p, rect room)
{
    for (gmk_color color = GMK_BLACK; p->has_players && color <= GMK_WHITE && room.height; color++)
        draw_player(&p->players[color], color, rect_take_top(&room, 1));
    draw_sections(p, room);
}
