#include "library/store/source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "library/store/rapfi.h"
#include "library/store/rif.h"

enum {
    HEAD_BYTES = 4096,
    MAPPED_BYTES = 8 << 20, /* a larger file is mapped, not copied */
    NODES_PER_REPORT = 1 << 14,
    RENLIB_NODE_BYTES = 2
};

typedef struct {
    writer *w;
    const char *path;
    const source_run *run;
    int fd;
    int64_t size, nodes;
    gzFile unzipped;
    int rewinds, games, warnings;
    bool stopped;
    record_message error; /* why the file is skipped, if it has a text */
    record_options options;
    tree_writer tree;
    uint32_t database_item; /* one for all of a Rapfi database; 0 before its first entry */
} source;

static void complain(const library_import *how, const char *path, const record_message *message,
                     bool skipped)
{
    buffer name = {0}, line = {0};
    text_add_safe(&name, path, TEXT_ONE_LINE);
    record_describe(&line, buffer_text(&name), message);
    if (how->complain)
        how->complain(buffer_text(&line), skipped ? path : NULL, how->context);
    buffer_free(&name);
    buffer_free(&line);
}

static record_message message_of(const char *cause)
{
    record_message message = {0};
    snprintf(message.text, sizeof message.text, "%s", cause);
    return message;
}

void source_refuse(const library_import *how, const char *path, const char *cause)
{
    const record_message message = message_of(cause);
    complain(how, path, &message, true);
}

static void warn(void *context, const record_message *message)
{
    source *f = context;
    if (f->warnings++ < RECORD_KEPT_WARNINGS)
        complain(f->run->how, f->path, message, false);
}

/* False if the reading should end. */
static bool report(source *f, int64_t bytes)
{
    const library_import *how = f->run->how;
    const int64_t done = f->run->done + (bytes < f->size ? bytes : f->size);
    if (!f->stopped)
        f->stopped = f->w->store->failed || !store_report(how, done, f->run->total);
    return !f->stopped;
}

static int read_unzipped(void *context, char *bytes, int room)
{
    source *f = context;
    int code;
    const int length = gzread(f->unzipped, bytes, (unsigned)room);
    gzerror(f->unzipped, &code);
    if (code != Z_OK)
        f->error = message_of(code == Z_ERRNO ? strerror(errno)
                                              : _("the compressed file is damaged or cut short"));
    /* A database is rewound after its declaration, and after a first, quick reading. */
    const int64_t at = lseek(f->fd, 0, SEEK_CUR);
    return code == Z_OK && report(f, f->rewinds > 1 ? (f->size + 3 * at) / 4 : at / 4) ? length
                                                                                       : -1;
}

static bool rewind_unzipped(void *context)
{
    source *f = context;
    f->rewinds++;
    return gzrewind(f->unzipped) == 0;
}

static void add_rif_game(void *context, const new_game *game)
{
    source *f = context;
    writer_add_game(f->w, game);
    f->games++;
}

static void read_rif(source *f)
{
    record_message error;
    const gmk_status status = rif_read(
        &(rif_stream){read_unzipped, rewind_unzipped, add_rif_game, warn, f, &f->run->how->options},
        &error);
    if (status == GMK_OK && !f->games)
        f->error = message_of(_("it is empty: there is no game in it"));
    else if (status != GMK_OK && !*f->error.text)
        f->error = status == GMK_ERR_IO ? message_of(strerror(errno)) : error;
}

static void add_node(const gmk_game *game, void *context)
{
    source *f = context;
    if (!f->stopped && (++f->nodes % NODES_PER_REPORT || report(f, RENLIB_NODE_BYTES * f->nodes)))
        writer_leave_node(&f->tree, game);
}

/* One bad game does not cost a collection its others. */
static bool add_record(record *each, void *context)
{
    source *f = context;
    for (int i = 0; i < each->warning_count; i++)
        warn(f, &each->warnings[i]);
    f->warnings += each->more_warnings;
    if (!each->game && each->games == 1)
        f->error = each->error;
    else if (!each->game)
        warn(f, &each->error);
    else if (!f->options.leave)
        writer_add_record(f->w, each, &f->options);
    f->games += each->game != NULL;
    return report(f, f->size * each->number / max_int(each->games, 1));
}

static void add_database_entry(void *context, index_entry entry, int size, const char *text)
{
    source *f = context;
    if (!f->database_item)
        f->database_item = writer_new_item(f->w, size, entry.rule).item;
    entry.item = f->database_item;
    if (text)
        writer_add_note(f->w, entry, (entry_kind)entry.kind, text);
    else
        writer_add_line(f->w, entry, (entry_kind)entry.kind);
}

static bool report_database(void *context, size_t done)
{
    return report(context, (int64_t)done);
}

static void read_records(source *f, const char *bytes, size_t length)
{
    if (rapfi_is_database((const uint8_t *)bytes, length)) {
        const rapfi_file file = {
            (const uint8_t *)bytes, length, f->run->how->options.charset, add_database_entry, warn,
            report_database,        f};
        rapfi_read(&file, &f->error);
        return;
    }
    const char *format = record_format_of(bytes, length);
    f->options = f->run->how->options;
    f->options.any_size = true;
    if (format && strcmp(format, "renlib") == 0) {
        f->tree = (tree_writer){.w = f->w, .options = &f->options};
        f->options.leave = add_node;
        f->options.context = f;
    }
    record_message error;
    if (record_read_all(bytes, length, &f->options, add_record, f, &error) != GMK_OK)
        f->error = error;
    else if (!f->games && !*f->error.text)
        f->error = message_of(_("none of its games can be read"));
}

static void read_compressed(source *f)
{
    char chunk[HEAD_BYTES];
    int length = read_unzipped(f, chunk, sizeof chunk);
    if (length > 0 && rif_is_xml(chunk, (size_t)length) && gzrewind(f->unzipped) == 0) {
        read_rif(f);
        return;
    }
    buffer bytes = {0};
    for (; length > 0 && bytes.length <= RECORD_MAX_BYTES && !bytes.failed;
         length = read_unzipped(f, chunk, sizeof chunk))
        buffer_add(&bytes, chunk, (size_t)length);
    if (bytes.failed)
        f->error = message_of(gmk_status_text(GMK_ERR_MEMORY));
    else if (bytes.length > RECORD_MAX_BYTES)
        f->error = message_of(_("it unpacks to more than 64 MiB: unpack it first"));
    else if (length == 0)
        read_records(f, buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
}

static void read_whole(source *f)
{
    buffer copy = {0};
    void *mapped = f->size > MAPPED_BYTES
                       ? mmap(NULL, (size_t)f->size, PROT_READ, MAP_PRIVATE, f->fd, 0)
                       : MAP_FAILED;
    const gmk_status status =
        mapped == MAP_FAILED ? file_read_fd(f->fd, RECORD_MAX_BYTES, &copy) : GMK_OK;
    if (status != GMK_OK) {
        f->error = message_of(file_cause(status));
    } else if (mapped == MAP_FAILED) {
        read_records(f, buffer_text(&copy), copy.length);
    } else {
        read_records(f, mapped, (size_t)f->size);
        munmap(mapped, (size_t)f->size);
    }
    buffer_free(&copy);
}

static void read_file(source *f)
{
    struct stat facts;
    char head[HEAD_BYTES];
    const ssize_t length = fstat(f->fd, &facts) == 0 ? pread(f->fd, head, sizeof head, 0) : -1;
    if (length < 0) {
        f->error = message_of(strerror(errno));
        return;
    }
    f->size = facts.st_size;
    const bool is_gzip = length > 2 && memcmp(head, "\x1f\x8b\x08", 3) == 0;
    if (!is_gzip && !rif_is_xml(head, (size_t)length))
        read_whole(f);
    else if ((f->unzipped = gzdopen(f->fd, "rb")))
        read_compressed(f);
    else
        f->error = message_of(gmk_status_text(GMK_ERR_MEMORY));
}

source_outcome source_read(writer *w, const char *path, const source_run *run)
{
    source f = {.w = w, .path = path, .run = run};
    writer_name_source(w, path);
    f.fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (f.fd < 0)
        f.error = message_of(strerror(errno));
    else
        read_file(&f);
    if (f.unzipped)
        gzclose(f.unzipped);
    else if (f.fd >= 0)
        close(f.fd);
    if (!report(&f, f.size))
        return SOURCE_STOPPED;
    const int more = f.warnings - RECORD_KEPT_WARNINGS;
    if (more > 0) {
        record_message rest = {0};
        snprintf(rest.text, sizeof rest.text,
                 P_("and %d more warning", "and %d more warnings", more), more);
        complain(run->how, path, &rest, false);
    }
    if (*f.error.text)
        complain(run->how, path, &f.error, true);
    return *f.error.text ? SOURCE_BAD : SOURCE_READ;
}
