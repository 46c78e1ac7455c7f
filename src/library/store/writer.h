/* One transaction that changes the library. Sources go in one after another: what is added belongs
 * to the open source, until that is kept or discarded. */
#ifndef LIBRARY_STORE_WRITER_H
#define LIBRARY_STORE_WRITER_H

#include "library/game_opening.h"
#include "library/store/index.h"
#include "library/store/steps.h"

enum { WRITER_LABELS = 1024 };

typedef struct {
    store *store;
    index_batch batch;
    int64_t next_item, next_note;
    struct {
        int64_t id, first_item, first_note, games, copies, book_moves;
        int64_t replaces; /* the source of the same path that it will replace, or 0 */
        int size;
    } source;
    /* A book uses a few labels over and over, so each is stored once. */
    struct {
        uint64_t hash;
        uint32_t note;
    } labels[WRITER_LABELS];
    library_tally kept, forgotten;
} writer;

typedef struct {
    int number, size;
    gmk_rule rule;
    record_header header;
    const char *round;
    game_opening opening;
    step_list line;
} new_game;

/* `how` is as for store_begin_writing. */
void writer_begin(writer *w, store *s, const library_import *how);
bool writer_commit(writer *w);

/* Says which file the open source is read from, before anything is added to it. */
void writer_name_source(writer *w, const char *path);

/* Starts a game or a book. `rule` may be INDEX_ANY_RULE. Gives the entry that its own are made
 * from. */
index_entry writer_new_item(writer *w, int size, int rule);

void writer_add_game(writer *w, const new_game *game);

/* Indexes a copy of each game whose original has gone. */
void writer_replace_originals(writer *w);

/* For a library of schema 1, whose games have no fingerprints and are all in the index. */
void writer_fingerprint_games(writer *w);

/* An ENTRY_LINE or an ENTRY_DECIDED. */
void writer_add_line(writer *w, index_entry entry, entry_kind kind);
void writer_add_note(writer *w, index_entry entry, entry_kind kind, const char *text);

/* Replaces any source of this name. `stamp` is for one of the player's own games, else NULL. */
void writer_keep(writer *w, const char *path, const int64_t *stamp);
void writer_discard(writer *w);

void writer_forget(writer *w, const char *path);

/* Games, and trees with their labels and comments. A tree with variations is a book; its main line
 * is a game as well if it names a player or has a result. */
void writer_add_record(writer *w, const record *read, const record_options *options);
void writer_add_main_line(writer *w, const gmk_game *game, int number);

/* For a tree that is too large to hold: call it as record_options' `leave`. Start from {w}. */
typedef struct {
    writer *w;
    const record_options *options;
    index_entry book;
    const node *at; /* `stones` are this node's; NULL before the first */
    key_stones stones;
} tree_writer;

void writer_leave_node(tree_writer *tree, const gmk_game *game);

#endif
