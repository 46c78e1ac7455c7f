#include "app/page.h"

#include <stdio.h>
#include <string.h>

#include "app/app.h"

page_link link_to_number(action_id id, int number)
{
    page_link link = {.action = id};
    snprintf(link.argument, sizeof link.argument, "%d", number);
    return link;
}

static void free_section(page_section *s)
{
    for (int i = 0; i < s->rows.count; i++) {
        buffer_free(&s->rows.items[i].text);
        buffer_free(&s->rows.items[i].note);
    }
    ARRAY_FREE(&s->rows);
    ARRAY_FREE(&s->graph.bars);
    buffer_free(&s->heading);
    buffer_free(&s->row_heading);
    buffer_free(&s->text);
    free(s);
}

void page_free(page *p)
{
    for (int i = 0; i < p->sections.count; i++)
        free_section(p->sections.items[i]);
    ARRAY_FREE(&p->sections);
    buffer_free(&p->players[GMK_BLACK].name);
    buffer_free(&p->players[GMK_WHITE].name);
    buffer_free(&p->title);
    buffer_free(&p->caption);
    buffer_free(&p->brief);
    buffer_free(&p->status);
}

page_section *page_add(page *p, const char *heading, audience for_whom, section_rank rank)
{
    page_section *s = memory_zeroed(sizeof *s);
    *s = (page_section){.chance = -1, .graph.selected = -1, .audience = for_whom, .rank = rank};
    buffer_add_text(&s->heading, heading ? heading : "");
    MEMORY_ADD(&p->sections, s);
    return s;
}

page_section *page_add_text(page *p, const char *heading, audience for_whom, section_rank rank,
                            const char *text)
{
    page_section *s = page_add(p, heading, for_whom, rank);
    buffer_add_text(&s->text, text);
    return s;
}

static void move_last_section_to(page *p, int place)
{
    page_section *last = *ARRAY_LAST(&p->sections);
    for (int i = p->sections.count - 1; i > place; i--)
        p->sections.items[i] = p->sections.items[i - 1];
    p->sections.items[place] = last;
}

page_section *page_add_first(page *p, const char *heading, audience for_whom)
{
    page_section *s = page_add(p, heading, for_whom, RANK_MAIN);
    move_last_section_to(p, p->sections.items[0]->is_verdict);
    return s;
}

page_section *page_set_verdict(page *p, look kind, audience for_whom, const char *text)
{
    page_section *s = page_add_text(p, NULL, for_whom, RANK_MAIN, text);
    s->look = kind;
    s->is_verdict = true;
    move_last_section_to(p, 0);
    return s;
}

page_row *section_add_row(page_section *s, gmk_color stone, const char *text)
{
    MEMORY_ADD(&s->rows, (page_row){.stone = stone, .share = -1});
    page_row *row = ARRAY_LAST(&s->rows);
    buffer_add_text(&row->text, text);
    return row;
}

bool section_is_empty(const page_section *s)
{
    return !s->text.length && !s->rows.count && !s->graph.bars.count && s->chance < 0;
}

void page_offer(page *p, action_id id, const char *label)
{
    if (p->control_count < MOST_CONTROLS && app_can(p->app, id))
        p->controls[p->control_count++] = (control){id, label ? label : app_label(p->app, id), 0};
}

void page_offer_all(page *p, const action_id *ids)
{
    for (; *ids; ids++)
        page_offer(p, *ids, NULL);
}

void page_offer_first(page *p, action_id id)
{
    const int before = p->control_count;
    page_offer(p, id, NULL);
    if (p->control_count == before)
        return;
    const control added = p->controls[before];
    memmove(p->controls + 1, p->controls, (size_t)before * sizeof added);
    p->controls[0] = added;
}
