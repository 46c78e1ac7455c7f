#include "tui/overlay.h"

#include <stdlib.h>
#include <string.h>

static bool game_is_in_sight(const tui *t)
{
    const view *v = t->top;
    while (v && v->below && (v->closed || v->ops->is_dialog))
        v = v->below;
    return v && !v->below;
}

void overlays_follow(tui *t)
{
    const uint64_t revision = play_revision(t->app->play);
    const bool advises = game_is_in_sight(t) && app_can(t->app, ACTION_SOLVE);
    if (revision == t->revision && advises == t->advises)
        return;
    t->revision = revision;
    t->advises = advises;
    for (view *v = t->overlays; v; v = v->below)
        if (v->ops->follow)
            v->ops->follow(v, t);
}

view *overlay_get(tui *t, const view_ops *ops, size_t size)
{
    overlays_follow(t); /* the opponent's move and the key may come in one poll */
    view **link = &t->overlays;
    while (*link && (*link)->ops != ops)
        link = &(*link)->below;
    if (!*link && (*link = calloc(1, size)))
        (*link)->ops = ops;
    app_check(t->app, *link ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS);
    return *link;
}

bool overlay_refresh(tui *t, view *v, bool is_on)
{
    v->ops->follow(v, t);
    buffer why_not = {0};
    if (is_on)
        can_search(t->app, &why_not);
    return app_report(t->app, true, &why_not);
}

void overlays_say_briefly(tui *t)
{
    buffer text = {0};
    for (view *v = t->overlays; v && t->advises && !t->layout.panel.height; v = v->below)
        if (v->ops->brief)
            v->ops->brief(v, t, &text);
    /* Somebody else's message is left alone. */
    if (!t->message.length || strcmp(t->message.data, buffer_text(&t->passing)) == 0)
        tui_say(t, LOOK_TEXT, "%s", buffer_text(&text));
    buffer_free(&t->passing);
    t->passing = text;
}

void overlays_decorate(tui *t, scene *s)
{
    for (view *v = t->overlays; v && t->advises; v = v->below)
        if (v->ops->decorate)
            v->ops->decorate(v, t, s);
}

void overlays_draw(tui *t, rect *room)
{
    for (view *v = t->overlays; v && t->advises; v = v->below)
        if (v->ops->panel && room->height >= 2)
            v->ops->panel(v, t, room);
}
