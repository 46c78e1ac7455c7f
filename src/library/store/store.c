#include "library/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"

#define SCHEMA_VERSION 1
#define APPLICATION_ID 0x476d6b4c /* "GmkL" */
#define SPELL(number) SPELL_TOKEN(number)
#define SPELL_TOKEN(number) #number

enum { WAIT_STEP_MS = 20, SHORT_WAIT_STEPS = 250 };

/* A source owns one run of item numbers and one of note numbers. An item is a game or a book's
 * tree; only a game has a row. index.c describes the last two tables. */
// clang-format off
static const char schema[] =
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
    "PRAGMA application_id = " SPELL(APPLICATION_ID) ";"
    "PRAGMA user_version = " SPELL(SCHEMA_VERSION);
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
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        store_fail_damaged(s);
    else if (code == SQLITE_FULL)
        store_fail(s, _("the disk is full"));
    else if (code == SQLITE_IOERR)
        store_fail(s, _("it could not be read or written; the disk may be full"));
    else if (code == SQLITE_BUSY)
        store_fail(s, _("another program is using it"));
    else if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        store_fail(s, sqlite3_errmsg(s->db));
    return !s->failed;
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

static int keep_waiting(void *context, int steps)
{
    const store *s = context;
    const library_import *how = s->waiter;
    if (!s->waits || (!how && steps >= SHORT_WAIT_STEPS) ||
        (how && how->progress && !how->progress(0, 0, true, how->context)))
        return 0;
    poll(NULL, 0, WAIT_STEP_MS);
    return 1;
}

/* Gives whether the file holds a library yet. */
static bool check_version(store *s)
{
    const int64_t version = sql_run(s, "PRAGMA user_version", NULL);
    if (version > SCHEMA_VERSION)
        store_fail(s,
                   _("a later release of gomoku made this library, so this one leaves it alone"));
    else if (version ? sql_run(s, "PRAGMA application_id", NULL) != APPLICATION_ID
                     : sql_run(s, "SELECT count(*) FROM sqlite_master", NULL) != 0)
        store_fail_damaged(s);
    return version != 0;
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
    execute(s, "PRAGMA cache_size = 256; BEGIN IMMEDIATE");
    s->waiter = NULL;
    s->waits = true;
    if (!check_version(s))
        execute(s, schema);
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

bool store_open(library *lib, store_need need)
{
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
    bool ready = false,
         sound = check(s, sqlite3_open_v2(lib->file, &s->db, SQLITE_OPEN_READWRITE, NULL));
    if (sound) {
        sqlite3_busy_handler(s->db, keep_waiting, s);
        execute(s, "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4000000; BEGIN");
        ready = check_version(s);
        sound = store_end(s);
    }
    if (sound && !ready && need == STORE_CREATE)
        ready = sound = create(s);
    if (!sound || !ready)
        store_close(lib);
    return sound;
}

void store_close(library *lib)
{
    store *s = lib->store;
    if (!s)
        return;
    for (int i = 0; i < STORE_STATEMENTS; i++)
        sqlite3_finalize(s->prepared[i].statement);
    sqlite3_close(s->db);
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
