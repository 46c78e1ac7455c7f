/* What an activity shows. The screen draws the page, and plain mode reads out what has changed in
 * it; the activity knows neither. A page is made afresh for every frame. Its texts are translated.
 */
#ifndef APP_PAGE_H
#define APP_PAGE_H

#include "app/actions.h"
#include "app/memory.h"
#include "app/scene.h"

typedef enum {
    LOOK_TEXT,
    LOOK_STRONG,
    LOOK_DIM,
    LOOK_ACCENT,
    LOOK_GOOD,
    LOOK_BAD,
    LOOK_SELECTED
} look;

/* What a click on some part of the page runs; ACTION_NONE for nothing. */
typedef struct {
    action_id action;
    char argument[16];
} page_link;

page_link link_to_number(action_id id, int number);

/* One line of a list: a number or sign, perhaps a stone, and a text. */
typedef struct {
    char lead[12];
    gmk_color stone; /* GMK_EMPTY for none */
    buffer text;
    buffer note; /* stands dimly under the text, in a section that wraps its rows */
    look look;
    bool selected; /* it is kept in sight */
    double share;  /* from 0 to 1 for a bar after the text, or else negative */
    page_link link;
} page_row;

typedef struct {
    double height; /* from 0 to 1 */
    look look;
    char sign;  /* stands under it, unless it is 0 */
    int number; /* for the axis, unless it is 0 */
    page_link link;
} graph_bar;

/* In a graph of chances the bars are Black's chance: they rise from the middle where Black leads,
 * and hang from it where White does. Any other graph runs from `low` to `high`. */
typedef struct {
    ARRAY(graph_bar) bars;
    bool of_chances;
    int low, high;
    int selected; /* the index of a bar, or -1 */
} page_graph;

/* Who a section is for. Marks, rows and graphs are never read out, so what they tell needs a
 * section FOR_THE_EAR; what has been narrated already is FOR_THE_EYE. */
typedef enum { FOR_ALL, FOR_THE_EYE, FOR_THE_EAR } audience;

/* How a section fares on a screen that cannot hold them all. */
typedef enum {
    RANK_MAIN,  /* is served first, and whole */
    RANK_USUAL, /* gets a few rows, and then more in its turn */
    RANK_EXTRA, /* is shown whole or not at all */
    RANK_REST   /* takes the rows that are left */
} section_rank;

/* Its parts are shown in this order, and any may be empty. */
typedef struct {
    buffer heading;
    double chance; /* Black's, as a bar; negative for none */
    buffer text;
    buffer row_heading; /* names the rows' columns */
    ARRAY(page_row) rows;
    page_graph graph;

    look look;
    audience audience;
    section_rank rank;
    bool is_verdict;      /* the text is a few words, for a banner */
    bool follows_closely; /* no blank line parts it from the section before */
    bool shows_end;       /* of a text or a list that is too long */
    bool in_pairs;        /* two rows to a line */
    bool leads_are_keys;  /* each row's lead is the key that does what a click on it does */
    bool wraps_rows;      /* in place of cutting them */
    uint64_t edition;     /* the same text in a new edition is read out again */
    page_link link;
} page_section;

typedef struct {
    buffer name;
    bool has_color; /* false until a swap opening has settled it */
    bool has_turn, has_won, is_away;
    int64_t clock_ms; /* negative without clocks */
    bool clock_runs;
} page_player;

/* Something to press: an action, which brings its key and label, or a dialog's fixed key. A list of
 * them ends with {0}. */
typedef struct {
    action_id action;
    const char *label; /* NULL for the action's own */
    int key;
} control;

enum { MOST_CONTROLS = 16 };

typedef struct {
    const app *app;
    buffer title;
    scene scene;
    gmk_point cursor; /* POINT_PASS while it is hidden */
    uint64_t moment;  /* changes whenever the position does */

    bool has_players;
    page_player players[2]; /* by colour */
    ARRAY(page_section *) sections;

    buffer caption; /* what the board is about, read out with it */
    buffer brief;   /* the gist of the sections, for a screen with no room for them */
    buffer status;  /* what is waited for */
    look status_look;
    bool status_is_narrated; /* so it is not read out a second time */
    bool names_cursor;
    bool is_looked_through;  /* its labels come and go with each step */
    bool has_line_to_select; /* the mouse is better left to the terminal */
    bool is_unsaved;

    const char *working; /* what is being done, or NULL */
    int percent;         /* of that, or -1 if it is not known */

    control controls[MOST_CONTROLS + 1]; /* the most useful first */
    int control_count;
} page;

void page_free(page *p);

/* Adds a section, which stays where it is until the page is freed. `heading` may be NULL. */
page_section *page_add(page *p, const char *heading, audience for_whom, section_rank rank);

/* The same, with a text; an empty one is left out. */
page_section *page_add_text(page *p, const char *heading, audience for_whom, section_rank rank,
                            const char *text);

/* Adds a section of RANK_MAIN before the others, but after the verdict. */
page_section *page_add_first(page *p, const char *heading, audience for_whom);

/* Puts the verdict before every other section. */
page_section *page_set_verdict(page *p, look kind, audience for_whom, const char *text);

/* The row is valid until the next is added. */
page_row *section_add_row(page_section *s, gmk_color stone, const char *text);
bool section_is_empty(const page_section *s);

/* Offers the action if its key would do something now. `label` is NULL for its own. */
void page_offer(page *p, action_id id, const char *label);
#define PAGE_OFFER(p, ...) page_offer_all(p, (const action_id[]){__VA_ARGS__, ACTION_NONE})
void page_offer_all(page *p, const action_id *ids);
void page_offer_first(page *p, action_id id);

#endif
