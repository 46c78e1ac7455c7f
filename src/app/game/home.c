#include "app/game/home.h"

#include <stdio.h>

#include "app/game/ladder.h"
#include "app/game/past_games.h"
#include "app/learn/lessons.h"
#include "app/learn/rating.h"
#include "base/i18n.h"
#include "net/meeting.h"
#include "text/levels.h"
#include "text/wording.h"

enum {
    UNFINISHED_AMONG = 5, /* of the latest games, so that the first frame is quick */
    FRIEND_WAITS_DAYS = 7
};

static void read_unfinished(buffer *note, const app *a)
{
    archive_list list;
    archive_list_read(a->folder, &list);
    const archive_entry *game = past_games_to_continue(&list, UNFINISHED_AMONG);
    if (game && game->described) {
        const seat other = wording_is_you(&game->state, SEAT_A)   ? SEAT_B
                           : wording_is_you(&game->state, SEAT_B) ? SEAT_A
                                                                  : SEAT_NONE;
        if (other != SEAT_NONE)
            wording_player(note, &game->state, other);
        else
            buffer_add_text(note, wording_rule(game->rule));
        buffer_add_text(note, " · ");
        buffer_printf(note, P_("%d move", "%d moves", game->moves), game->moves);
    } else if (game) {
        buffer_add_text(note, _("a large record"));
    }
    archive_list_free(&list);
}

static void read_friend(player_home *home, const app *a)
{
    unfinished_game game;
    if (!a->folder || meeting_list_unfinished(a->folder, FRIEND_WAITS_DAYS, &game, 1) < 1)
        return;
    buffer_printf(&home->friend, _("Go on against %s"),
                  *game.opponent ? game.opponent : _("a visitor"));
    buffer_printf(&home->friend_note, P_("%d move", "%d moves", game.moves), game.moves);
}

void home_read(player_home *home, const app *a)
{
    if (home->is_read)
        return;
    home->is_read = true;
    read_unfinished(&home->unfinished, a);
    read_friend(home, a);
    learn_home_read(&home->learning);
    rating standing;
    if (rating_load(&standing, time(NULL)) != GMK_OK)
        standing = (rating){0};
    home->is_new = home->learning.is_new && !standing.games && !home->unfinished.length &&
                   !home->friend.length;
    if (!standing.games) {
        buffer_add_text(&home->opponent, _("Choose your opponent"));
        buffer_add_text(&home->opponent_note, _("Rated, casual or with the coach"));
        return;
    }
    buffer_printf(&home->opponent, _("Next opponent: the %s"),
                  level_name(ladder_next_level(a, &standing.record)));
    buffer_printf(&home->opponent_note, _("%d of %d beaten, rating %d"),
                  ladder_count_beaten(&standing.record), GMK_MAX_LEVEL, standing.rating);
}

void home_forget(player_home *home)
{
    buffer_free(&home->unfinished);
    buffer_free(&home->friend);
    buffer_free(&home->friend_note);
    buffer_free(&home->opponent);
    buffer_free(&home->opponent_note);
    if (home->is_read)
        learn_home_free(&home->learning);
    *home = (player_home){0};
}

typedef struct {
    action_id action;
    const char *title, *note;
} home_entry;

enum { MOST_ENTRIES = 5 };

/* The first is the one that is recommended. Returns how many there are. */
static int list_entries(const player_home *home, home_entry entries[MOST_ENTRIES])
{
    const learn_home *learning = &home->learning;
    int count = 0;
    if (home->unfinished.length)
        entries[count++] =
            (home_entry){ACTION_RESUME, _("Continue your game"), home->unfinished.data};
    if (home->friend.length)
        entries[count++] =
            (home_entry){ACTION_FRIEND, home->friend.data, buffer_text(&home->friend_note)};
    if (home->is_new)
        entries[count++] = (home_entry){ACTION_NEXT_LESSON, _("New here? Take the first lesson"),
                                        buffer_text(&learning->lesson)};
    else
        entries[count++] = (home_entry){ACTION_TODAY, buffer_text(&learning->puzzles),
                                        buffer_text(&learning->puzzles_note)};
    if (!home->is_new && learning->lesson.length)
        entries[count++] = (home_entry){ACTION_NEXT_LESSON, learning->lesson.data,
                                        buffer_text(&learning->lesson_note)};
    entries[count++] = (home_entry){ACTION_OPPONENTS, buffer_text(&home->opponent),
                                    buffer_text(&home->opponent_note)};
    return count;
}

void home_describe(const player_home *home, page *out)
{
    home_entry entries[MOST_ENTRIES];
    const int count = list_entries(home, entries);
    for (int i = 0; i < count; i++) {
        page_section *entry = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
        entry->leads_are_keys = entry->wraps_rows = true;
        page_row *row = section_add_row(entry, GMK_EMPTY, entries[i].title);
        snprintf(row->lead, sizeof row->lead, "%s", APP_KEY(out->app, entries[i].action));
        buffer_add_text(&row->note, entries[i].note);
        row->look = LOOK_STRONG;
        row->link.action = entries[i].action;
    }
    /* It is short, to leave a small screen room for the keys of the menu and the help. */
    if (home->unfinished.length)
        buffer_printf(&out->brief, "%s %s", APP_KEY(out->app, ACTION_RESUME), _("Continue"));
}

void home_tell(const player_home *home, page *out)
{
    home_entry entries[MOST_ENTRIES];
    const int count = list_entries(home, entries);
    buffer *lines = &page_add(out, NULL, FOR_THE_EAR, RANK_MAIN)->text;
    for (int i = 0; i < count; i++) {
        buffer_printf(lines, _("%s (%s). %s."), entries[i].title, entries[i].note,
                      APP_PROMPT(out->app, entries[i].action));
        buffer_add_char(lines, '\n');
    }
}

bool do_next_lesson(const action_call *call)
{
    lessons_start(call->app, 0);
    return true;
}

bool do_today(const action_call *call)
{
    return app_run(call->app, ACTION_PUZZLES, "today");
}
