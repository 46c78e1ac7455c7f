/* SQLite, Expat and zlib, loaded when the library is first used. Linking them would cost every game
 * well over a tenth more memory, and as much more time to its first frame. */
#ifndef LIBRARY_STORE_LOADER_H
#define LIBRARY_STORE_LOADER_H

#include <expat.h>
#include <sqlite3.h>
#include <zlib.h>

// clang-format off
#define SQLITE_CALLS(X) \
    X(bind_blob64) X(bind_int64) X(bind_text) X(busy_handler) X(close) X(column_blob) \
    X(column_bytes) X(column_int64) X(column_text) X(errmsg) X(exec) X(finalize) \
    X(get_autocommit) X(open_v2) X(prepare_v2) X(reset) X(step)
#define EXPAT_CALLS(X) \
    X(ErrorString) X(GetCurrentLineNumber) X(GetErrorCode) X(Parse) X(ParserCreate_MM) \
    X(ParserFree) X(SetCharacterDataHandler) X(SetElementHandler) X(SetEntityDeclHandler) \
    X(SetUserData) X(StopParser)
#define ZLIB_CALLS(X) X(gzclose) X(gzdopen) X(gzerror) X(gzread) X(gzrewind)

// NOLINTBEGIN(bugprone-macro-parentheses)
#define SQLITE_FIELD(name) __typeof__(sqlite3_##name) *name;
#define EXPAT_FIELD(name) __typeof__(XML_##name) *name;
#define ZLIB_FIELD(name) __typeof__(name) *name;
// NOLINTEND(bugprone-macro-parentheses)

/* sqlite3_step is sqlite.step, XML_Parse is expat.Parse, and gzread is zlib.gzread. */
extern struct sqlite_calls { SQLITE_CALLS(SQLITE_FIELD) } sqlite;
extern struct expat_calls { EXPAT_CALLS(EXPAT_FIELD) } expat;
extern struct zlib_calls { ZLIB_CALLS(ZLIB_FIELD) } zlib;
// clang-format on

/* Fills in the three. Gives NULL, or the name of one that is not installed. */
const char *loader_load(void);

#endif
