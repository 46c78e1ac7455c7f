#include "library/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/i18n.h"
#include "library/store/writer.h"

#define SCHEMA_VERSION 2
#define APPLICATION_ID 0x476d6b4c /* "GmkL" */
#define SPELL(number) SPELL_TOKEN(number)
#define SPELL_TOKEN(number) #number

enum { WAIT_STEP_MS = 20, SHORT_WAIT_STEPS = 250, READ_ONLY_MS = 2000 };

/* A source owns one run of item numbers and one of note numbers. An item is a game or a book's
 * tree; only a game has a row. index.c describes the last two tables. This is schema 1, and a new
 * library is brought up to date from it as an old one is. */
// clang-format off
static const char first_schema[] =
    "CREATE TABLE sources(id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, own INTEGER NOT NULL,"
    " stamp INTEGER NOT NULL, size INTEGER NOT NULL, games INTEGER NOT NULL,"
    " book_moves INTEGER NOT NULL, first_item INTEGER NOT NULL, end_item INTEGER NOT NULL,"
    " first_note INTEGER NOT NULL, end_note INTEGER NOT NULL);"
    "CREATE INDEX own_sources ON sources(path) WHERE own;"
    "CREATE TABLE players(id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);"
    "CREATE TABLE games(id INTEGER PRIMARY KEY, source INTEGER NOT NULL, number INTEGER NOT NULL,"
    " size INTEGER NOT NULL, rule INTEGER NOT NULL, black INTEGER NOT NULL, white INTEGER NOT NULL,"
    " date TEXT NOT NULL, event TEXT NOT NULL, result TEXT NOT NULL, winner INTEGER NOT NULL,"
    " steps BLOB NOT NULL);"
    "CREATE TABLE notes(id INTEGER PRIMARY KEY, text TEXT NOT NULL);"
    "CREATE TABLE facts(name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE shelves(id INTEGER PRIMARY KEY, bits INTEGER NOT NULL, entries INTEGER NOT NULL,"
    " first_item INTEGER NOT NULL, last_item INTEGER NOT NULL);"
    "CREATE TABLE buckets(id INTEGER PRIMARY KEY, entries BLOB NOT NULL);"
    "PRAGMA application_id = " SPELL(APPLICATION_ID);

/* game_opening.h describes the opening, swaps and offers, and games.c the last two columns. */
static const char second_schema[] =
    "ALTER TABLE shelves RENAME TO segments;"
    "ALTER TABLE games ADD round TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD opening TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD swaps TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD offers TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD fingerprint INTEGER NOT NULL DEFAULT -1;"
    "ALTER TABLE games ADD original INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX fingerprints ON games(fingerprint) WHERE original = 0;"
    "CREATE INDEX copies ON games(original) WHERE original > 0;"
    /* The player's own games are read again, for their openings. */
    "UPDATE sources SET stamp = -1 WHERE own; DELETE FROM facts WHERE name = 'own';"
    "PRAGMA user_version = " SPELL(SCHEMA_VERSION);

/* Shows a library of schema 1 as one of schema 2, without writing to it. */
static const char second_schema_views[] =
    "PRAGMA temp_store = MEMORY;"
    "CREATE TEMP VIEW segments AS SELECT * FROM shelves;"
    "CREATE TEMP VIEW games AS SELECT *, '' AS round, '' AS opening, '' AS swaps, '' AS offers,"
    " 0 AS original FROM main.games";
// clang-format on

void store_fail(store *s, const char *cause)
{
    if (!s->failed)
        library_fail(s->lib, "%s: %s", s->lib->file, cause);
    s->failed = true;
}

void store_fail_damaged(store *s)
{
    store_fail(s, _("this is not a library, or it is damaged; move it away, and add your files "
                    "again"));
}

static bool check(store *s, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE || s->failed)
        return !s->failed;
    s->code = code;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        store_fail_damaged(s);
    else if (code == SQLITE_FULL)
        store_fail(s, _("the disk is full"));
    else if (code == SQLITE_IOERR)
        store_fail(s, _("it could not be read or written; the disk may be full"));
    else if (code == SQLITE_BUSY)
        store_fail(s, _("another program is using it"));
    else if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN)
        store_fail(s, _("it or its folder cannot be written to"));
    else
        store_fail(s, sqlite3_errmsg(s->db));
    return false;
}

static void execute(store *s, const char *text)
{
    if (!s->failed)
        check(s, sqlite3_exec(s->db, text, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(store *s, const char *text)
{
    for (int i = 0; i < STORE_STATEMENTS && !s->failed; i++) {
        if (!s->prepared[i].text &&
            check(s, sqlite3_prepare_v2(s->db, text, -1, &s->prepared[i].statement, NULL)))
            s->prepared[i].text = text;
        if (s->prepared[i].text == text)
            return s->prepared[i].statement;
    }
    store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    return NULL;
}

sqlite3_stmt *sql_start(store *s, const char *text, const sql_value *values)
{
    sqlite3_stmt *rows = prepare(s, text);
    sqlite3_reset(rows);
    for (int i = 0; rows && values && values[i].kind != SQL_IS_END; i++) {
        const sql_value v = values[i];
        check(s,
              v.kind == SQL_IS_INT ? sqlite3_bind_int64(rows, i + 1, v.number)
              : v.kind == SQL_IS_TEXT
                  ? sqlite3_bind_text(rows, i + 1, v.bytes, -1, SQLITE_STATIC)
                  : sqlite3_bind_blob64(rows, i + 1, v.bytes, (uint64_t)v.number, SQLITE_STATIC));
    }
    return rows;
}

bool sql_next(store *s, sqlite3_stmt *rows)
{
    const int code = s->failed ? SQLITE_DONE : sqlite3_step(rows);
    return check(s, code) && code == SQLITE_ROW;
}

int64_t sql_int(sqlite3_stmt *rows, int column)
{
    return sqlite3_column_int64(rows, column);
}

const char *sql_text(sqlite3_stmt *rows, int column)
{
    const unsigned char *text = sqlite3_column_text(rows, column);
    return text ? (const char *)text : "";
}

const uint8_t *sql_blob(sqlite3_stmt *rows, int column, size_t *length)
{
    const uint8_t *bytes = sqlite3_column_blob(rows, column);
    *length = bytes ? (size_t)sqlite3_column_bytes(rows, column) : 0;
    return bytes ? bytes : (const uint8_t *)"";
}

int64_t sql_run(store *s, const char *text, const sql_value *values)
{
    sqlite3_stmt *rows = sql_start(s, text, values);
    const int64_t number = sql_next(s, rows) ? sql_int(rows, 0) : 0;
    sqlite3_reset(rows);
    return number;
}

static bool is_stopped(const library_import *how)
{
    return how->stop && atomic_load(how->stop);
}

bool store_report(const library_import *how, int64_t bytes, int64_t of)
{
    if (how->progress)
        how->progress(bytes, of, how->context);
    return !is_stopped(how);
}

static int keep_waiting(void *context, int steps)
{
    const store *s = context;
    const library_import *how = s->waiter;
    if (!s->waits || (how ? is_stopped(how) : steps >= SHORT_WAIT_STEPS))
        return 0;
    if (how && how->wait)
        how->wait(how->context);
    poll(NULL, 0, WAIT_STEP_MS);
    return 1;
}

/* Gives the schema's version, or 0 if the file holds no library yet. */
static int64_t check_version(store *s)
{
    const int64_t version = sql_run(s, "PRAGMA user_version", NULL);
    if (version > SCHEMA_VERSION)
        store_fail(s,
                   _("a later release of gomoku made this library, so this one leaves it alone"));
    else if (version ? sql_run(s, "PRAGMA application_id", NULL) != APPLICATION_ID
                     : sql_run(s, "SELECT count(*) FROM sqlite_master", NULL) != 0)
        store_fail_damaged(s);
    return version;
}

/* A look-up reads each page once, and is quicker through a few pages of cache than through many. */
void store_begin_reading(store *s)
{
    s->failed = false;
    execute(s, "PRAGMA cache_size = 16; BEGIN");
    check_version(s);
}

void store_begin_writing(store *s, const library_import *how)
{
    s->failed = false;
    s->waiter = how;
    s->waits = how != NULL;
    if (s->read_only_until_ms) {
        library_fail(s->lib, "%s", buffer_text(&s->read_only_cause));
        s->failed = true;
    }
    execute(s, "PRAGMA cache_size = 256; BEGIN IMMEDIATE");
    s->waiter = NULL;
    s->waits = true;
    const int64_t version = check_version(s);
    if (version < 1)
        execute(s, first_schema);
    if (version < 2)
        execute(s, second_schema);
    s->lacks_fingerprints = version == 1;
}

bool store_end(store *s)
{
    for (int i = 0; i < STORE_STATEMENTS; i++)
        sqlite3_reset(s->prepared[i].statement);
    execute(s, "COMMIT");
    if (!sqlite3_get_autocommit(s->db))
        sqlite3_exec(s->db, "ROLLBACK", NULL, NULL, NULL);
    return !s->failed;
}

/* With a write-ahead log, look-ups go on during an import. */
static bool create(store *s)
{
    s->failed = false;
    /* Of two programs that start the log at once, SQLite refuses one rather than have it wait. */
    for (int steps = 0, code = SQLITE_BUSY; code == SQLITE_BUSY && !s->failed; steps++) {
        code = sqlite3_exec(s->db,
                            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL;"
                            "PRAGMA journal_mode = WAL",
                            NULL, NULL, NULL);
        if (code != SQLITE_BUSY || !keep_waiting(s, steps))
            check(s, code);
    }
    if (s->failed)
        return false;
    store_begin_writing(s, &(library_import){0});
    return store_end(s);
}

/* The file is for its owner alone, and SQLite gives its logs the same permissions. */
static bool make_file(library *lib)
{
    const char *slash = strrchr(lib->file, '/');
    buffer folder = {0};
    buffer_add(&folder, lib->file, slash ? (size_t)(slash - lib->file) : 0);
    const bool has_folder = !folder.length || file_make_folders(folder.data) == GMK_OK;
    const int fd = has_folder ? open(lib->file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    const bool made = fd >= 0 || (has_folder && errno == EEXIST);
    if (!made)
        library_fail(lib, "%s: %s", lib->file, strerror(errno));
    if (fd >= 0)
        close(fd);
    buffer_free(&folder);
    return made;
}

bool store_is_available(library *lib)
{
    (void)lib;
    return true;
}

/* Gives the schema's version. */
static int64_t open_database(store *s, const char *name, int flags, const char *settings)
{
    s->failed = false;
    if (check(s, sqlite3_open_v2(name, &s->db, flags, NULL)))
        sqlite3_busy_handler(s->db, keep_waiting, s);
    execute(s, settings);
    execute(s, "BEGIN");
    const int64_t version = check_version(s);
    return s->db && store_end(s) ? version : 0;
}

static void close_database(store *s)
{
    for (int i = 0; i < STORE_STATEMENTS; i++)
        sqlite3_finalize(s->prepared[i].statement);
    memset(s->prepared, 0, sizeof s->prepared);
    sqlite3_close(s->db);
    s->db = NULL;
}

/* After a failure, which later writers are told of. */
static void only_read(store *s)
{
    s->failed = false;
    s->read_only_until_ms = clock_ms() + READ_ONLY_MS;
    if (!s->read_only_cause.length)
        buffer_add_text(&s->read_only_cause, library_error(s->lib));
}

/* To share a write-ahead log, even a reader makes files beside the database. Where that cannot be
 * done, nobody can be writing either, so the database is read without locks. */
static int64_t open_without_locks(store *s)
{
    only_read(s);
    close_database(s);
    buffer log = {0}, uri = {0};
    buffer_printf(&log, "%s-wal", s->lib->file);
    struct stat facts;
    const bool has_log = stat(buffer_text(&log), &facts) == 0 && facts.st_size > 0;
    buffer_add_text(&uri, "file:");
    for (const char *at = s->lib->file; *at; at++)
        buffer_printf(&uri, "%%%02x", (unsigned char)*at);
    buffer_add_text(&uri, has_log ? "?vfs=unix-none" : "?immutable=1");
    const int64_t version =
        open_database(s, buffer_text(&uri), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI,
                      "PRAGMA locking_mode = EXCLUSIVE");
    buffer_free(&log);
    buffer_free(&uri);
    return version;
}

static bool lacks_room_or_rights(const store *s)
{
    return s->failed && (s->code == SQLITE_FULL || s->code == SQLITE_IOERR ||
                         s->code == SQLITE_READONLY || s->code == SQLITE_CANTOPEN);
}

/* In one transaction, and from the library's own rows: the files that were added may be gone. */
static void upgrade(store *s)
{
    writer w;
    writer_begin(&w, s, &(library_import){0});
    if (!writer_commit(&w) && lacks_room_or_rights(s)) {
        only_read(s);
        execute(s, second_schema_views);
    }
}

bool store_open(library *lib, store_need need)
{
    if (lib->store && lib->store->read_only_until_ms && clock_ms() > lib->store->read_only_until_ms)
        store_close(lib);
    if (lib->store)
        return true;
    if (need == STORE_IF_THERE && (!lib->file || (access(lib->file, F_OK) && errno == ENOENT)))
        return true;
    if (!library_is_available(lib) || (need == STORE_CREATE && !make_file(lib)))
        return false;
    store *s = lib->store = calloc(1, sizeof *s);
    if (!s)
        return library_fail(lib, "%s", gmk_status_text(GMK_ERR_MEMORY));
    *s = (store){.lib = lib, .waits = true};
    int64_t version =
        open_database(s, lib->file, SQLITE_OPEN_READWRITE,
                      "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4000000");
    if (lacks_room_or_rights(s))
        version = open_without_locks(s);
    if (version && version < SCHEMA_VERSION)
        upgrade(s);
    const bool ready = !s->failed && (version || (need == STORE_CREATE && create(s)));
    const bool sound = !s->failed;
    if (!ready)
        store_close(lib);
    return sound;
}

void store_close(library *lib)
{
    store *s = lib->store;
    if (!s)
        return;
    close_database(s);
    buffer_free(&s->read_only_cause);
    free(s);
    lib->store = NULL;
}

void store_name_path(const char *path, buffer *name)
{
    buffer known = {0};
    buffer_printf(&known, "%s%s", *path == '/' ? "" : "./", path);
    while (known.length > 1 && known.data[known.length - 1] == '/')
        known.data[--known.length] = '\0';
    char *real = NULL;
    size_t cut = known.length;
    while (known.data) {
        const char next = known.data[cut];
        known.data[cut] = '\0';
        real = realpath(cut ? known.data : "/", NULL);
        known.data[cut] = next;
        if (real || !cut)
            break;
        while (--cut && known.data[cut] != '/')
            continue;
    }
    const char *rest = buffer_text(&known) + cut;
    buffer_printf(name, "%s%s", real && (real[1] || !*rest) ? real : "", rest);
    free(real);
    buffer_free(&known);
}
