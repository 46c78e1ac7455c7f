/* "Play a friend": the ways to meet somebody, the user's unfinished games and the machine's tables,
 * as one list that keeps itself current. */
#include "net/lobby.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/friend/friend_inside.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { UNFINISHED_DAYS = 30, MOST_UNFINISHED = 6 };

/* In the order of the list. */
typedef enum { PART_WAYS, PART_UNFINISHED, PART_WAITING, PART_GAMES, PARTS } lobby_part;

typedef struct {
    lobby_part part;
    char key[sizeof((page_link){0}).argument]; /* stays the same while the list changes */
    buffer label, note;

    /* What picking it does, and in plain mode the words for that. */
    action_id action;
    buffer argument;
    action_handler *on_screen; /* in the action's place, unless it is NULL */

    const unfinished_game *unfinished; /* or NULL */
    const room *table;                 /* likewise */
} entry;

typedef struct {
    activity base;
    lobby tables;
    unfinished_game unfinished[MOST_UNFINISHED];
    int unfinished_count;
    ARRAY(entry) entries;
    char selected[sizeof((entry){0}).key];
} lobby_activity;

static const activity_type type;

/* ---- The entries. ---- */

static entry *add_entry(lobby_activity *l, lobby_part part, const char *key,
                        action_id action_to_run)
{
    MEMORY_ADD(&l->entries, (entry){.part = part, .action = action_to_run});
    entry *e = ARRAY_LAST(&l->entries);
    state_copy_text(e->key, sizeof e->key, key);
    return e;
}

/* NULL if the action is not available. */
static entry *add_way(lobby_activity *l, action_id id, const char *argument, const char *label,
                      const char *note)
{
    if (!app_can(l->base.app, id))
        return NULL;
    entry *e = add_entry(l, PART_WAYS, *argument ? argument : action_get(id)->name, id);
    buffer_add_text(&e->argument, argument);
    buffer_add_text(&e->label, label);
    buffer_add_text(&e->note, note);
    return e;
}

static bool take_name(const action_call *call)
{
    settings wanted = call->app->setup;
    setting_read(SETTING_NAME, &wanted, call->argument);
    app_prefer(call->app, &wanted);
    friend_keep_visitor_name(call->app);
    return true;
}

static bool ask_for_name(const action_call *call)
{
    return app_ask(call->app, (question){ASK_LINE, _("Your name:"), .limit = SEAT_NAME_SIZE - 1,
                                         .then = take_name});
}

static void add_ways(lobby_activity *l)
{
    const app *a = l->base.app;
    const wire_terms terms = friend_terms(&a->setup);
    entry *e = friend_is_calling(a) ? NULL : add_way(l, ACTION_ANYONE, "", _("Play anyone"), "");
    if (e) {
        buffer words = {0};
        friend_add_terms(&words, &terms, false);
        buffer_printf(&e->note, _("Take the waiting table that fits, or open one (%s)."),
                      buffer_text(&words));
        buffer_free(&words);
    }
    if (!*friend_own_name(a))
        add_way(l, ACTION_SETTINGS, "name=NAME", _("Choose your name"),
                _("Until you do, others see you as \"a visitor\"."))
            ->on_screen = ask_for_name;
    add_way(l, ACTION_ROOM, "", _("Open a room on this machine"),
            _("On your own terms. Anybody on this machine can join or watch."));
    add_way(l, ACTION_ROOM, "--private", _("Open a private room on this machine"),
            _("It is not listed, and only the line that you send leads in."));
    add_way(l, ACTION_HOST, "", _("Host a game for another machine"),
            _("For a friend on another machine. You get a line to send."));
    add_way(l, ACTION_JOIN, "", _("Join a game with a friend's line"),
            _("With the line that your friend has sent you."));
    add_way(l, ACTION_NEW, "opponent=person", _("Share this keyboard"),
            _("You and a friend beside you take turns."));
    add_way(l, ACTION_INVITE, "", _("Copy the line to send"), app_help(a, ACTION_INVITE));
    add_way(l, ACTION_LEAVE, "", friend_is_calling(a) ? _("Stop calling") : _("Leave this game"),
            app_help(a, ACTION_LEAVE));
}

static void add_unfinished(lobby_activity *l, const unfinished_game *game)
{
    static const action_id actions[] = {
        [MEET_HOST] = ACTION_HOST, [MEET_JOIN] = ACTION_JOIN, [MEET_ROOM] = ACTION_ROOM};
    entry *e = add_entry(l, PART_UNFINISHED, game->terms.id, actions[game->way]);
    e->unfinished = game;
    buffer place = {0}, terms = {0};
    if (game->way == MEET_HOST) {
        buffer_printf(&e->argument, "--port %d", game->port);
        buffer_add_text(&place, _("hosted"));
    } else {
        buffer_add_text(&e->argument, game->where);
        buffer_add_text(&place, game->where);
    }
    char when[32] = "";
    struct tm local;
    if (localtime_r(&game->changed, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    friend_add_terms(&terms, &game->terms, false);
    buffer_printf(&e->label, P_("%s, %d move (%s)", "%s, %d moves (%s)", game->moves),
                  friend_name_or_visitor(game->opponent), game->moves, buffer_text(&place));
    buffer_printf(&e->note, _("Go on against %s (%s), left %s."),
                  friend_name_or_visitor(game->opponent), buffer_text(&terms), when);
    buffer_free(&place);
    buffer_free(&terms);
}

static bool is_own_table(const app *a, const room *r)
{
    const meeting_facts *own = friend_meeting(a);
    return own && own->way >= MEET_ROOM && strcmp(own->place, r->name) == 0;
}

static void add_table(lobby_activity *l, const room *r)
{
    const bool waits = table_state_of(r) == TABLE_WAITING, is_own = is_own_table(l->base.app, r);
    /* An id starts with its owner's account, so it is the end that tells rooms apart. */
    const char *key = r->about.id + sizeof r->about.id - sizeof l->selected;
    entry *e =
        add_entry(l, waits ? PART_WAITING : PART_GAMES, key, is_own ? ACTION_RETURN : ACTION_ROOM);
    e->table = r;
    if (!is_own)
        buffer_printf(&e->argument, waits ? "%s" : "%s --watch", r->name);
    friend_add_players_briefly(&e->label, r);
    buffer_add_text(&e->label, " · ");
    friend_add_terms(&e->label, &r->about.terms, true);
    buffer players = {0}, terms = {0};
    friend_add_players(&players, r);
    friend_add_terms(&terms, &r->about.terms, false);
    buffer_printf(&e->note, _("Room %s (%s): %s."), r->name, buffer_text(&terms),
                  buffer_text(&players));
    if (r->about.watchers)
        wording_add(&e->note,
                    P_("%d person is watching.", "%d people are watching.", r->about.watchers),
                    r->about.watchers);
    buffer_free(&players);
    buffer_free(&terms);
}

static bool holds_unfinished_game(const lobby_activity *l, const room *r)
{
    for (const entry *e = l->entries.items;
         e < l->entries.items + l->entries.count && e->part <= PART_UNFINISHED; e++) {
        if (e->unfinished && e->unfinished->way == MEET_ROOM &&
            strcmp(e->unfinished->where, r->name) == 0)
            return table_state_of(r) != TABLE_WAITING;
    }
    return false;
}

static void clear_entries(lobby_activity *l)
{
    for (int i = 0; i < l->entries.count; i++) {
        buffer_free(&l->entries.items[i].label);
        buffer_free(&l->entries.items[i].note);
        buffer_free(&l->entries.items[i].argument);
    }
    l->entries.count = 0;
}

static void make_entries(lobby_activity *l)
{
    const remote_facts *current = remote_get_facts(l->base.app->game->play);
    clear_entries(l);
    add_ways(l);
    for (const unfinished_game *game = l->unfinished; game < l->unfinished + l->unfinished_count;
         game++) {
        if (!current || strcmp(current->terms.id, game->terms.id) != 0)
            add_unfinished(l, game);
    }
    for (const room *r = l->tables.rooms; r < l->tables.rooms + l->tables.count; r++) {
        if (!holds_unfinished_game(l, r))
            add_table(l, r);
    }
}

/* -1 if it has left the list. */
static int find_entry(const lobby_activity *l, const char *key)
{
    int index = l->entries.count - 1;
    while (index >= 0 && strcmp(l->entries.items[index].key, key) != 0)
        index--;
    return index;
}

/* The first, if the selected one has left the list. */
static const entry *selected_entry(const lobby_activity *l)
{
    return &l->entries.items[max_int(find_entry(l, l->selected), 0)];
}

static void select_entry(lobby_activity *l, const entry *e)
{
    memcpy(l->selected, e->key, sizeof l->selected);
}

static bool is_opponent_there(const lobby_activity *l, const unfinished_game *game)
{
    for (const room *r = l->tables.rooms; r < l->tables.rooms + l->tables.count; r++) {
        if (game->way == MEET_ROOM && r->attended && strcmp(r->name, game->where) == 0)
            return true;
    }
    return false;
}

/* Somebody who waits to go on with the user comes first. Otherwise a friend who has just said
 * "come" is at the newest table, which is the last. */
static void preselect(lobby_activity *l)
{
    for (const entry *e = l->entries.items; e < l->entries.items + l->entries.count; e++) {
        const bool is_awaited = e->unfinished && is_opponent_there(l, e->unfinished);
        if (is_awaited || (e->part == PART_WAITING && e->action == ACTION_ROOM))
            select_entry(l, e);
        if (is_awaited)
            return;
    }
}

static void update(activity *self)
{
    lobby_activity *l = (lobby_activity *)self;
    if (lobby_refresh(&l->tables))
        l->unfinished_count = meeting_list_unfinished(self->app->folder, UNFINISHED_DAYS,
                                                      l->unfinished, MOST_UNFINISHED);
    make_entries(l);
}

/* ---- The page. ---- */

static const char *verb_of(const entry *e)
{
    if (e->action == ACTION_RETURN)
        return _("Your table");
    return e->part == PART_WAITING ? _("Sit down")
           : e->part == PART_GAMES ? _("Watch")
           : e->unfinished         ? _("Go on")
                                   : _("Choose");
}

/* Each is a section of its own, so that only those that have changed are read out again. */
static void speak_entries(const lobby_activity *l, page *out)
{
    int tables = 0;
    for (const entry *e = l->entries.items; e < l->entries.items + l->entries.count; e++) {
        if (e->table && ++tables > l->base.app->front->list_rows)
            continue;
        buffer *text = &page_add(out, NULL, FOR_THE_EAR, RANK_USUAL)->text;
        buffer_printf(text, "%s%s%s: %s - %s", action_get(e->action)->name,
                      e->argument.length ? " " : "", buffer_text(&e->argument),
                      e->table ? verb_of(e) : buffer_text(&e->label), buffer_text(&e->note));
    }
    if (tables > l->base.app->front->list_rows)
        page_add_text(out, NULL, FOR_THE_EAR, RANK_USUAL,
                      _("There are more tables. Type room for them all."));
}

/* An unfinished game is known by its stones. Another's game is shown only to those who watch it, so
 * that its players know who sees it. */
static void show_board(const lobby_activity *l, const entry *e, scene *s)
{
    const wire_terms terms = e->table ? e->table->about.terms : friend_terms(&l->base.app->setup);
    board empty;
    board_init(&empty, terms.size, terms.rule);
    if (e->unfinished)
        scene_from_board(s, &e->unfinished->position, POINT_PASS);
    else
        scene_from_board(s, &empty, POINT_PASS);
}

static void describe(const activity *self, page *out)
{
    const lobby_activity *l = (const lobby_activity *)self;
    const entry *chosen = selected_entry(l);
    page_section *ways = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    page_section *unfinished = page_add(out, _("Your unfinished games"), FOR_THE_EYE, RANK_USUAL);
    page_section *waiting = page_add(out, _("Waiting for an opponent"), FOR_THE_EYE, RANK_USUAL);
    page_section *games = page_add(out, _("Games"), FOR_THE_EYE, RANK_REST);
    page_section *const parts[PARTS] = {ways, unfinished, waiting, games};
    for (const entry *e = l->entries.items; e < l->entries.items + l->entries.count; e++) {
        page_row *row = section_add_row(parts[e->part], GMK_EMPTY, buffer_text(&e->label));
        row->selected = e == chosen;
        row->look = e->part == PART_WAITING                                ? LOOK_GOOD
                    : e->table && table_state_of(e->table) == TABLE_PAUSED ? LOOK_DIM
                                                                           : LOOK_TEXT;
        row->link.action = ACTION_CONTINUE;
        memcpy(row->link.argument, e->key, sizeof e->key);
    }
    if (!waiting->rows.count) {
        buffer_add_text(&waiting->text, _("Nobody just now."));
        waiting->look = LOOK_DIM;
    }
    speak_entries(l, out);
    if (self->app->front->has_cursor)
        show_board(l, chosen, &out->scene);
    buffer_add_text(&out->title, _("Play a friend"));
    buffer_printf(&out->brief, "%d/%d %s", (int)(chosen - l->entries.items) + 1, l->entries.count,
                  buffer_text(&chosen->label));
    buffer_add_text(&out->status, buffer_text(&chosen->note));
    out->status_is_narrated = true;
    page_offer(out, ACTION_CONTINUE, verb_of(chosen));
}

/* ---- Its actions. ---- */

static bool steer(const action_call *call)
{
    lobby_activity *l = activity_on_top(call->app, &type);
    const int way = (call->id == ACTION_DOWN) - (call->id == ACTION_UP), count = l->entries.count;
    const int index = (int)(selected_entry(l) - l->entries.items);
    select_entry(l, &l->entries.items[(index + way + count) % count]);
    return true;
}

static bool pick(const action_call *call)
{
    app *a = call->app;
    lobby_activity *l = activity_on_top(a, &type);
    const int clicked = find_entry(l, call->argument);
    if (*call->argument && clicked < 0)
        return app_say(a, SAY_BAD, "%s", _("That has just left the list."));
    const entry *e = clicked < 0 ? selected_entry(l) : &l->entries.items[clicked];
    char argument[MEETING_PLACE_SIZE]; /* the entry does not outlast the lobby */
    snprintf(argument, sizeof argument, "%s", buffer_text(&e->argument));
    select_entry(l, e);
    if (e->on_screen)
        return e->on_screen(call);
    if (e->part == PART_WAITING && e->action == ACTION_ROOM)
        return friend_meet(
            a, &(meeting_request){.way = MEET_ROOM, .where = argument, .only_to_play = true});
    return app_run(a, e->action, argument);
}

static bool has_no_stones(UNUSED const app *a, buffer *why_not)
{
    return action_needs(false, why_not, _("Pick a row of the list first."));
}

static const binding bindings[] = {
    {.id = ACTION_UP, steer, .help = N_("Go to the row above")},
    {.id = ACTION_DOWN, steer, .help = N_("Go to the row below")},
    {.id = ACTION_LEFT, steer, .is_for_links = true},
    {.id = ACTION_RIGHT, steer, .is_for_links = true},
    {.id = ACTION_CONTINUE,
     pick,
     can_always,
     N_("Choose"),
     N_("Pick the selected row"),
     .by_key_only = true},
    {.id = ACTION_PLACE, .available = has_no_stones, .by_key_only = true, .is_for_links = true},
    {0}};

static void release(activity *self)
{
    lobby_activity *l = (lobby_activity *)self;
    clear_entries(l);
    ARRAY_FREE(&l->entries);
    lobby_free(&l->tables);
}

static const activity_type type = {.name = N_("Play a friend"),
                                   .bindings = bindings,
                                   .gives_way = true,
                                   .describe = describe,
                                   .update = update,
                                   .release = release};

static int wake_for_next_look(aid *self, UNUSED struct pollfd *fds, int64_t *deadline)
{
    const lobby_activity *l = activity_on_top(self->app, &type);
    if (l)
        *deadline = min_int64(*deadline, l->tables.next_look);
    return 0;
}

bool do_friend(const action_call *call)
{
    static const aid_type timer = {sizeof(aid), .watch = wake_for_next_look};
    app *a = call->app;
    gmk_game *below = game_copy(play_record(app_board(a)));
    lobby_activity *l = activity_open(a, &type, sizeof *l);
    l->base.cursor_hidden = l->base.is_copy = true;
    activity_show_game(&l->base, below);
    aid_get(a, NULL, &timer);
    friend_keep_visitor_name(a);
    update(&l->base);
    preselect(l);
    return true;
}
