/* The library's file: its schema, transactions and statements. The first failure in a transaction
 * is kept, as the library's error, and makes every later statement do nothing; so a caller checks
 * once, at store_end. */
#ifndef LIBRARY_STORE_STORE_H
#define LIBRARY_STORE_STORE_H

#include <sqlite3.h>

#include "base/array.h"
#include "library/inside.h"

enum { STORE_STATEMENTS = 64 };

typedef struct store {
    library *lib;
    sqlite3 *db;
    bool failed;
    bool lacks_fingerprints; /* this transaction has brought it up from schema 1 */
    int code;                /* SQLite's, of the latest failure */
    /* A library that cannot be opened in the usual way is only read, and is tried again after this
     * time; otherwise 0. */
    int64_t read_only_until_ms;
    buffer read_only_cause;
    const library_import *waiter; /* asked whether to go on waiting for another writer */
    bool waits;                   /* for as long as it takes; otherwise only for a moment */
    struct {
        const char *text;
        sqlite3_stmt *statement;
    } prepared[STORE_STATEMENTS];
} store;

typedef enum { STORE_IF_THERE, STORE_CREATE } store_need;

/* Sets lib->store, unless there is no file and none is to be made. */
bool store_open(library *lib, store_need need);

/* A reader sees the library as it was when it began. A writer with `how` NULL does not wait. */
void store_begin_reading(store *s);
void store_begin_writing(store *s, const library_import *how);

/* Commits or, after a failure, takes everything back and returns false. */
bool store_end(store *s);

void store_fail(store *s, const char *cause);
void store_fail_damaged(store *s);

/* Adds to an array, or else fails the transaction. */
#define STORE_ADD(s, array, ...)                                                                   \
    (ARRAY_ADD(array, __VA_ARGS__) ? (void)0 : store_fail(s, gmk_status_text(GMK_ERR_MEMORY)))

/* Tells of the progress, and gives whether the import is to go on. */
bool store_report(const library_import *how, int64_t bytes, int64_t of);

/* A parameter of a statement. It is never part of the statement's text, and is not copied. */
typedef struct {
    enum { SQL_IS_END, SQL_IS_INT, SQL_IS_TEXT, SQL_IS_BLOB } kind;
    int64_t number; /* or the length of a blob */
    const void *bytes;
} sql_value;

#define SQL_INT(value) ((sql_value){SQL_IS_INT, (int64_t)(value), NULL})
#define SQL_TEXT(text) ((sql_value){SQL_IS_TEXT, 0, text})
#define SQL_BLOB(bytes, length) ((sql_value){SQL_IS_BLOB, (int64_t)(length), bytes})
#define SQL_WITH(...) ((const sql_value[]){__VA_ARGS__, {0}})

/* `text` is a literal, which is prepared once. `values` may be NULL. */
sqlite3_stmt *sql_start(store *s, const char *text, const sql_value *values);
bool sql_next(store *s, sqlite3_stmt *rows);
int64_t sql_int(sqlite3_stmt *rows, int column);
const char *sql_text(sqlite3_stmt *rows, int column); /* never NULL */
const uint8_t *sql_blob(sqlite3_stmt *rows, int column, size_t *length);

/* Runs a statement, and gives the first number that it yields, or 0. */
int64_t sql_run(store *s, const char *text, const sql_value *values);

/* Takes in the player's own games that have ended, changed or gone since the last call. It makes
 * the file if there is one to take in, and leaves them for later if the library cannot be written.
 */
void store_follow_own_games(library *lib);

/* The path by which a file or folder is known: absolute, and without links as far as it exists. */
void store_name_path(const char *path, buffer *name);

/* With a path as ?1, picks the source of that name and those in the folder of that name. */
#define SQL_IS_AT_OR_BELOW                                                                         \
    "(path = ?1 OR path > rtrim(?1, '/') || '/' AND path < rtrim(?1, '/') || '0')"

#endif
