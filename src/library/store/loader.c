#include "library/store/loader.h"

#ifdef LOADER_LINKED

/* A static program can load nothing, and pays only for the pages that it touches. */
#define SQLITE_LINKED(name) sqlite3_##name,
#define EXPAT_LINKED(name) XML_##name,
#define ZLIB_LINKED(name) name,
struct sqlite_calls sqlite = {SQLITE_CALLS(SQLITE_LINKED)};
struct expat_calls expat = {EXPAT_CALLS(EXPAT_LINKED)};
struct zlib_calls zlib = {ZLIB_CALLS(ZLIB_LINKED)};

const char *loader_load(void)
{
    return NULL;
}

#else

#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

#if defined(__APPLE__)
#define FILE_OF(name, version) "lib" name ".dylib"
#elif defined(__linux__)
#define FILE_OF(name, version) "lib" name ".so." version
#else
#define FILE_OF(name, version) "lib" name ".so"
#endif

#define SQLITE_NAME(name) "sqlite3_" #name "\0"
#define EXPAT_NAME(name) "XML_" #name "\0"
#define ZLIB_NAME(name) #name "\0"

struct sqlite_calls sqlite;
struct expat_calls expat;
struct zlib_calls zlib;

static const char *missing;

/* `names` follow each other in the order of the fields of `calls`, and end with an empty one. */
static bool load(const char *file, const char *names, void *calls)
{
    void *handle = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    for (char *field = calls; handle && *names; names += strlen(names) + 1) {
        const void *function = dlsym(handle, names);
        if (!function)
            return false;
        memcpy(field, (const void *)&function, sizeof function);
        field += sizeof function;
    }
    return handle != NULL;
}

static void load_all(void)
{
    if (!load(FILE_OF("sqlite3", "0"), SQLITE_CALLS(SQLITE_NAME), &sqlite))
        missing = "SQLite (" FILE_OF("sqlite3", "0") ")";
    else if (!load(FILE_OF("expat", "1"), EXPAT_CALLS(EXPAT_NAME), &expat))
        missing = "Expat (" FILE_OF("expat", "1") ")";
    else if (!load(FILE_OF("z", "1"), ZLIB_CALLS(ZLIB_NAME), &zlib))
        missing = "zlib (" FILE_OF("z", "1") ")";
}

const char *loader_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_all);
    return missing;
}

#endif
