/* What the library knows of one player, for somebody who is to meet them. Every score is the
 * player's own. */
#ifndef LIBRARY_DOSSIER_H
#define LIBRARY_DOSSIER_H

#include "library/labels.h"
#include "library/library.h"

enum {
    DOSSIER_MOST_GAMES = 5000, /* the latest */
    DOSSIER_NAMES = 5,
    DOSSIER_NAME_SIZE = 96,
    DOSSIER_SECTIONS = 10,
    DOSSIER_LINES = 5,
    DOSSIER_POINTS = 10
};

/* A position of the player's games, as the latest of them reached it. */
typedef struct {
    gmk_rule rule;
    gmk_color side; /* the player's in that game */
    int length;
    gmk_point moves[LIBRARY_OPENING_MOVES];
    library_score score;
    int chosen; /* the games in which the player placed its last stone */
    int point_count;
    gmk_point points[DOSSIER_POINTS]; /* the fifth moves offered, or the book's moves instead */
    int times[DOSSIER_POINTS];        /* that each was offered */
} dossier_line;

typedef struct {
    int count;
    dossier_line lines[DOSSIER_LINES]; /* the commonest first */
} dossier_list;

/* The games with one colour, under one rule and opening rule. */
typedef struct {
    gmk_color side;
    gmk_rule rule;
    char opening[OPENING_NAME_SIZE];
    library_score score;
    int with_swaps, opened; /* the games whose swaps are known, and those that the player began */
    int could_swap, swapped;
    int declared[OPENING_MAX_OFFERS + 1]; /* how often each number of offers */
    dossier_list openings;                /* of three stones */
    dossier_list offers;                  /* of four stones */
} dossier_section;

/* It is large: keep it off small stacks. */
typedef struct {
    library_filter filter; /* that finds these games; its texts are the caller's */
    int size;
    int total; /* more than the score's games, if only the latest were read */
    library_score score;
    int name_count; /* of the different names that fit; the first few follow */
    struct {
        char text[DOSSIER_NAME_SIZE];
        int games;
    } names[DOSSIER_NAMES];
    int section_count;
    dossier_section sections[DOSSIER_SECTIONS]; /* Black's first */
    bool has_book;           /* otherwise the games were compared with the engine's */
    bool book_is_cut_short;  /* not every game was followed to the book's end */
    dossier_list departures; /* lines whose last move is the player's, and is not in the book */
    dossier_list mistakes;   /* lines whose last move is theirs, and is bad by the book */
    dossier_list weak_lines; /* in which they score a third or less, in three games or more */
} dossier;

typedef struct {
    library_filter
        filter; /* names the player; a name that is given in full leaves out longer ones */
    int size;
    const char *book; /* the file or folder to compare with; NULL for every book in the library */
    label_set bad;
} dossier_request;

/* With no game of the player it succeeds, and `total` is 0. */
bool dossier_make(library *lib, const dossier_request *request, dossier *out);

/* The labels that the user has called bad in `book`, or for NULL in their only book; or else the
 * usual ones. */
label_set dossier_bad_labels(const char *book);

#endif
