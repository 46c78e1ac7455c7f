/* One transaction that changes the library. Sources go in one after another: what is added belongs
 * to the open source, until that is kept or discarded. */
#ifndef LIBRARY_STORE_INTAKE_H
#define LIBRARY_STORE_INTAKE_H

#include "library/store/shelf.h"
#include "library/store/steps.h"

enum { INTAKE_LABELS = 1024 };

typedef struct {
    store *store;
    shelf_batch batch;
    int64_t next_item, next_note;
    struct {
        int64_t id, first_item, first_note, games, book_moves;
        int size;
    } source;
    /* A book uses a few labels over and over, so each is stored once. */
    struct {
        uint64_t hash;
        uint32_t note;
    } labels[INTAKE_LABELS];
    library_tally kept, forgotten;
} intake;

typedef struct {
    int number, size;
    gmk_rule rule;
    record_header header;
    step_list line;
} intake_game;

/* `how` is as for store_begin_writing. */
void intake_begin(intake *in, store *s, const library_import *how);
bool intake_commit(intake *in);

void intake_add_game(intake *in, const intake_game *game);

/* Starts a book. `rule` may be SHELF_ANY_RULE. Gives the entry that its own are made from. */
shelf_entry intake_add_book(intake *in, int size, int rule);
void intake_add_line(intake *in, shelf_entry entry);
void intake_add_note(intake *in, shelf_entry entry, entry_kind kind, const char *text);

/* Replaces any source of this name. `stamp` is for one of the player's own games, else NULL. */
void intake_keep(intake *in, const char *path, const int64_t *stamp);
void intake_discard(intake *in);

void intake_forget(intake *in, const char *path);

/* Games, and trees with their labels and comments. A tree with variations is a book; its main line
 * is a game as well if it names a player or has a result. */
void intake_add_record(intake *in, const record *read, const record_options *options);
void intake_add_main_line(intake *in, const gmk_game *game, int number);

/* For a tree that is too large to hold: call it as record_options' `leave`. Start from {in}. */
typedef struct {
    intake *in;
    const record_options *options;
    shelf_entry book;
    const node *at; /* `stones` are this node's; NULL before the first */
    key_stones stones;
} intake_tree;

void intake_leave_node(intake_tree *tree, const gmk_game *game);

#endif
