#include "library/store/rif.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "library/store/recoder.h"
#include "record/details.h"

enum {
    RIF_SIZE = 15,
    CHUNK_BYTES = 256 << 10,
    DECLARATION_BYTES = 200,
    /* A whole database needs a few megabytes of each. */
    PARSER_BYTES = 16 << 20,
    TABLE_BYTES = 64 << 20,
    MOVES_BYTES = 16 << 10,
    NAME_BYTES = 200
};

/* Between moves. The last two bytes are a no-break space. */
#define GAPS " \t\r\n,;\xc2\xa0"

typedef enum { TABLE_RULES, TABLE_PLAYERS, TABLE_TOURNAMENTS } table_kind;

typedef struct {
    uint64_t id;       /* with the table's kind */
    size_t name, date; /* in `texts` */
    uint64_t rule_id;  /* of a tournament */
    gmk_rule rule;     /* of a rule */
} table_row;

typedef struct {
    const rif_stream *stream;
    XML_Parser parser;
    gmk_status status;
    record_message *error;
    bool has_tables, in_game, in_moves;
    int depth;
    int64_t line; /* of what the parser hands over next */
    recoder charset;
    ARRAY(table_row) rows;
    buffer texts, moves, round, swaps;
    new_game game;
} rif;

/* Expat gets only so much memory, so no tag, nesting or crowd of names can take more. */
static _Thread_local size_t parser_bytes;

typedef union {
    size_t size;
    max_align_t alignment;
} block_head;

static void parser_free(void *bytes)
{
    if (!bytes)
        return;
    block_head *head = (block_head *)bytes - 1;
    parser_bytes -= head->size;
    free(head);
}

static void *parser_realloc(void *bytes, size_t size)
{
    block_head *head = bytes ? (block_head *)bytes - 1 : NULL;
    const size_t others = parser_bytes - (head ? head->size : 0);
    head = size > PARSER_BYTES - others ? NULL : realloc(head, sizeof *head + size);
    if (!head)
        return NULL;
    head->size = size;
    parser_bytes = others + size;
    return head + 1;
}

static void *parser_malloc(size_t size)
{
    return parser_realloc(NULL, size);
}

PRINTF_LIKE(3, 4)
static void compose(const rif *r, record_message *message, const char *format, ...)
{
    *message = (record_message){.line = (int)(r->line & INT32_MAX), .damage = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
}

static void fail(rif *r, gmk_status status, const char *cause)
{
    if (r->status != GMK_OK)
        return;
    r->status = status;
    compose(r, r->error, "%s", cause);
    XML_StopParser(r->parser, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(*attributes, name) == 0)
            return attributes[1] + strspn(attributes[1], " ");
    }
    return "";
}

static uint64_t id_of(table_kind kind, const char *text)
{
    uint64_t id = rng_next(&(rng){kind});
    for (; *text && *text != ' '; text++)
        id = rng_mix(id + (unsigned char)*text);
    return id;
}

static int compare_rows(const void *a, const void *b)
{
    const uint64_t id = ((const table_row *)a)->id, other = ((const table_row *)b)->id;
    return (id > other) - (id < other);
}

/* For a row that is not there, one with empty texts. */
static const table_row *find_row(const rif *r, uint64_t id)
{
    static const table_row nobody = {.rule = GMK_RENJU};
    const table_row *row = !r->rows.count
                               ? NULL
                               : bsearch(&(table_row){.id = id}, r->rows.items,
                                         (size_t)r->rows.count, sizeof *row, compare_rows);
    return row ? row : &nobody;
}

/* Every game repeats these texts, so a long one is cut. */
static void add_part(buffer *out, const char *before, const char *text, const char *after)
{
    size_t length = strnlen(text, NAME_BYTES);
    while (length && ((text[length] & 0xc0) == 0x80 || text[length - 1] == ' '))
        length--;
    if (length)
        buffer_printf(out, "%s%.*s%s", before, (int)length, text, after);
}

/* As much of a date as is known: "2019-05-00" is "2019-05", and "0000-00-00" is "". */
static void read_date(const char *text, char date[DATE_TEXT])
{
    span rest = span_of(text);
    if (!date_take(&rest, date))
        *date = '\0';
}

/* The start, or else the end, or else the year and month; a month is worth more than a year. */
static void add_date(buffer *out, const char **attributes)
{
    char dates[3][DATE_TEXT], month[DATE_TEXT];
    snprintf(month, sizeof month, "%.4s-%.2s", attribute(attributes, "year"),
             attribute(attributes, "month"));
    read_date(attribute(attributes, "start"), dates[0]);
    read_date(attribute(attributes, "end"), dates[1]);
    read_date(month, dates[2]);
    const char *best = dates[0];
    for (int i = 1; i < COUNT_OF(dates) && strlen(best) <= strlen("2019"); i++)
        best = strlen(dates[i]) > strlen(best) ? dates[i] : best;
    buffer_add_text(out, best);
}

static void add_row(rif *r, table_kind kind, const char **attributes)
{
    const char *name = attribute(attributes, "name"), *category = attribute(attributes, "category");
    table_row row = {.id = id_of(kind, attribute(attributes, "id")),
                     .name = r->texts.length,
                     .rule_id = id_of(TABLE_RULES, attribute(attributes, "rule")),
                     .rule = *category == '2' ? GMK_STANDARD : GMK_RENJU};
    if (kind == TABLE_RULES && !*category && !rule_from_text(name, &row.rule))
        row.rule = strcasestr(name, "gomoku") ? GMK_STANDARD : GMK_RENJU;
    add_part(&r->texts, "", name, "");
    add_part(&r->texts, *name ? " " : "", attribute(attributes, "surname"), "");
    const bool named = r->texts.length > row.name;
    add_part(&r->texts, named ? " (" : "", attribute(attributes, "native_name"), named ? ")" : "");
    buffer_add(&r->texts, "", 1);
    row.date = r->texts.length;
    add_date(&r->texts, attributes);
    buffer_add(&r->texts, "", 1);
    if (!ARRAY_ADD(&r->rows, row) || r->texts.failed)
        fail(r, GMK_ERR_MEMORY, gmk_status_text(GMK_ERR_MEMORY));
    else if (r->rows.count * sizeof row + r->texts.length > TABLE_BYTES)
        fail(r, GMK_ERR_LIMIT, _("its players and tournaments take more than 64 MiB"));
}

static gmk_result result_for_black(const char *score)
{
    const size_t whole = strspn(score, "01");
    const char *fraction = score + whole + (score[whole] == '.' || score[whole] == ',');
    if (whole > 1 || (!whole && *fraction != '5'))
        return GMK_OPEN;
    if (*fraction == '5' && *score != '1')
        return GMK_DRAW;
    return fraction[strspn(fraction, "0 ")] ? GMK_OPEN
           : *score == '1'                  ? GMK_BLACK_WINS
                                            : GMK_WHITE_WINS;
}

static void begin_game(rif *r, const char **attributes)
{
    static const char *const results[] = {
        [GMK_OPEN] = "", [GMK_BLACK_WINS] = "B+", [GMK_WHITE_WINS] = "W+", [GMK_DRAW] = "0"};
    const char *texts = r->texts.data, *rule = attribute(attributes, "rule");
    const table_row *event =
        find_row(r, id_of(TABLE_TOURNAMENTS, attribute(attributes, "tournament")));
    const gmk_result winner = result_for_black(attribute(attributes, "bresult"));
    r->game.number++;
    const table_row *played = find_row(r, *rule ? id_of(TABLE_RULES, rule) : event->rule_id);
    const record_options *options = r->stream->options;
    const bool is_overruled = options->force_rule || (options->assume_rule && !played->id);
    r->game.rule = is_overruled ? options->rule : played->rule;
    r->game.opening = (game_opening){0};
    game_opening_set_name(&r->game.opening, texts + played->name);
    game_opening_add_offers(&r->game.opening, attribute(attributes, "alt"), RIF_SIZE);
    buffer_clear(&r->round);
    buffer_clear(&r->swaps);
    add_part(&r->round, "", attribute(attributes, "round"), "");
    add_part(&r->swaps, "", attribute(attributes, "swap"), "");
    r->game.round = buffer_text(&r->round);
    r->game.header = (record_header){
        .black = texts + find_row(r, id_of(TABLE_PLAYERS, attribute(attributes, "black")))->name,
        .white = texts + find_row(r, id_of(TABLE_PLAYERS, attribute(attributes, "white")))->name,
        .date = texts + event->date,
        .event = texts + event->name,
        .result = results[winner],
        .winner = winner};
    buffer_clear(&r->moves);
    r->in_game = true;
}

/* The moves are not judged: people have played on past a foul or a five that nobody saw. */
static void end_game(rif *r)
{
    board b;
    board_init(&b, RIF_SIZE, r->game.rule);
    step_list *line = &r->game.line;
    line->count = 0;
    gmk_color mover = GMK_BLACK;
    record_message warning = {0};
    for (const char *at = buffer_text(&r->moves); *(at += strspn(at, GAPS));) {
        const size_t letters = strcspn(at, GAPS "0123456789");
        const size_t length = letters + strspn(at + letters, "0123456789");
        char word[8];
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        at += length;
        gmk_point move;
        if (gmk_point_parse(word, RIF_SIZE, &move) != GMK_OK)
            compose(r, &warning, _("move %d is no point of the board"), line->count + 1);
        else if (board_at(&b, move) != GMK_EMPTY)
            compose(r, &warning, _("%s is already taken (move %d)"), word, line->count + 1);
        if (warning.damage)
            break;
        if (!point_is_pass(move))
            board_set(&b, move, mover);
        /* `alt` has only the offers that were not kept. */
        if (line->count == OPENING_STONES - 1 && r->game.opening.offers.count)
            game_opening_add_offers(&r->game.opening, word, RIF_SIZE);
        steps_add(line, (game_step){STEP_MOVE, mover, move});
        mover = color_other(mover);
    }
    steps_add(line, (game_step){STEP_END, mover, POINT_PASS});
    game_opening_set_swaps(&r->game.opening, buffer_text(&r->swaps));
    if (warning.damage)
        r->stream->warn(r->stream->context, &warning);
    r->stream->visit(r->stream->context, &r->game);
}

/* Gets all that the other handlers do not, and what they pass on. Expat's own call for the line is
 * not the same in every version. */
static void count_lines(void *context, const char *text, int length)
{
    rif *r = context;
    for (int i = 0; i < length; i++)
        r->line += text[i] == '\n';
}

static void on_start(void *context, const char *name, const char **attributes)
{
    static const char *const tables[] = {
        [TABLE_RULES] = "rule", [TABLE_PLAYERS] = "player", [TABLE_TOURNAMENTS] = "tournament"};
    rif *r = context;
    if (++r->depth == 1 && strcmp(name, "database") != 0)
        fail(r, GMK_ERR_FORMAT, _("this XML is not a RenjuNet database"));
    for (int kind = 0; kind < COUNT_OF(tables) && r->depth == 3 && !r->has_tables; kind++) {
        if (strcmp(name, tables[kind]) == 0)
            add_row(r, (table_kind)kind, attributes);
    }
    if (r->has_tables && r->depth == 3 && strcmp(name, "game") == 0)
        begin_game(r, attributes);
    r->in_moves = r->in_game && strcmp(name, "move") == 0;
    XML_DefaultCurrent(r->parser);
}

static void on_end(void *context, const char *name)
{
    (void)name;
    rif *r = context;
    if (r->in_moves)
        buffer_add_char(&r->moves, ' ');
    r->in_moves = false;
    if (r->depth-- == 3 && r->in_game) {
        r->in_game = false;
        end_game(r);
    }
}

static void on_text(void *context, const char *text, int length)
{
    rif *r = context;
    count_lines(r, text, length);
    if (r->in_moves && r->moves.length < MOVES_BYTES)
        buffer_add(&r->moves, text, (size_t)length);
}

/* An entity could name a file, or expand without end; the database has none. */
static void on_entity(void *context, const char *name, int is_parameter, const char *value,
                      int length, const char *base, const char *system, const char *public,
                      const char *notation)
{
    (void)name, (void)is_parameter, (void)value, (void)length;
    (void)base, (void)system, (void)public, (void)notation;
    fail(context, GMK_ERR_FORMAT, _("it declares an XML entity, which is not allowed"));
}

static void fail_as_parser(rif *r, bool at_end)
{
    const enum XML_Error code = XML_GetErrorCode(r->parser);
    buffer cause = {0};
    if (code == XML_ERROR_NO_MEMORY)
        buffer_add_text(&cause, _("the XML's tags are too long, too deep or of too many kinds"));
    else if (at_end)
        buffer_add_text(&cause, _("the file ends in the middle of the database"));
    else
        buffer_printf(&cause, _("broken XML: %s"), XML_ErrorString(code));
    fail(r, code == XML_ERROR_NO_MEMORY ? GMK_ERR_LIMIT : GMK_ERR_FORMAT, buffer_text(&cause));
    buffer_free(&cause);
}

static void parse(rif *r, char *chunk)
{
    static const XML_Memory_Handling_Suite memory = {parser_malloc, parser_realloc, parser_free};
    r->parser = XML_ParserCreate_MM("UTF-8", &memory, NULL);
    if (!r->parser) {
        r->status = GMK_ERR_MEMORY;
        return;
    }
    XML_SetUserData(r->parser, r);
    XML_SetElementHandler(r->parser, on_start, on_end);
    XML_SetCharacterDataHandler(r->parser, on_text);
    XML_SetEntityDeclHandler(r->parser, on_entity);
    XML_SetDefaultHandlerExpand(r->parser, count_lines);
    r->line = 1;
    buffer text = {0};
    size_t held = 0; /* the start of a character that the last chunk cut */
    for (int length = 1; length > 0 && r->status == GMK_OK;) {
        length = r->stream->read(r->stream->context, chunk + held, CHUNK_BYTES - (int)held);
        if (length < 0) {
            r->status = GMK_ERR_IO;
            break;
        }
        held += (size_t)length;
        buffer_clear(&text);
        const size_t taken = recoder_add(&r->charset, &text, chunk, held, length == 0);
        held -= taken;
        memmove(chunk, chunk + taken, held);
        if (text.failed)
            r->status = GMK_ERR_MEMORY;
        else if (XML_Parse(r->parser, buffer_text(&text), (int)text.length, length == 0) !=
                 XML_STATUS_OK)
            fail_as_parser(r, length == 0);
    }
    buffer_free(&text);
    XML_ParserFree(r->parser);
}

/* The charset is the one that the options name, else the one that a byte-order mark or the XML
 * declaration does, else UTF-8. */
static gmk_status open_charset(rif *r, char *chunk)
{
    const int length = r->stream->read(r->stream->context, chunk, DECLARATION_BYTES);
    if (length < 0 || !r->stream->rewind(r->stream->context))
        return GMK_ERR_IO;
    const char *name = r->stream->options->charset;
    name = name ? name : charset_of_mark(chunk, (size_t)length);
    chunk[length] = '\0';
    chunk[strcspn(chunk, ">")] = '\0';
    char *declared = strstr(chunk, "<?xml") ? strstr(chunk, "encoding") : NULL;
    if (!name && declared) {
        declared += strcspn(declared, "'\"");
        declared += *declared != '\0';
        declared[strcspn(declared, "'\"")] = '\0';
        name = declared;
    }
    return recoder_open(&r->charset, name && *name ? name : "UTF-8", r->error) ? GMK_OK
                                                                               : GMK_ERR_FORMAT;
}

static void read_twice(rif *r, char *chunk)
{
    parse(r, chunk);
    if (r->status == GMK_OK && !r->stream->rewind(r->stream->context))
        r->status = GMK_ERR_IO;
    if (r->status != GMK_OK)
        return;
    if (r->rows.count)
        qsort(r->rows.items, (size_t)r->rows.count, sizeof(table_row), compare_rows);
    r->has_tables = true;
    parse(r, chunk);
    const record_message warning = recoder_warning(&r->charset);
    if (r->charset.failed)
        r->stream->warn(r->stream->context, &warning);
}

gmk_status rif_read(const rif_stream *stream, record_message *error)
{
    *error = (record_message){0};
    rif r = {.stream = stream, .error = error, .game.size = RIF_SIZE};
    char *chunk = malloc(CHUNK_BYTES);
    buffer_add(&r.texts, "", 1);
    r.status = chunk && !r.texts.failed ? open_charset(&r, chunk) : GMK_ERR_MEMORY;
    if (r.status == GMK_OK) {
        read_twice(&r, chunk);
        recoder_close(&r.charset);
    }
    if (r.status == GMK_ERR_MEMORY || (r.status == GMK_OK && r.moves.failed)) {
        r.status = GMK_ERR_MEMORY;
        snprintf(error->text, sizeof error->text, "%s", gmk_status_text(r.status));
    }
    free(chunk);
    ARRAY_FREE(&r.rows);
    buffer_free(&r.texts);
    buffer_free(&r.moves);
    buffer_free(&r.round);
    buffer_free(&r.swaps);
    return r.status;
}

bool rif_is_xml(const char *bytes, size_t length)
{
    /* Without blanks, byte-order marks and the zeros of UTF-16. */
    char start[10] = "";
    for (size_t i = 0, kept = 0; i < length && kept < sizeof start - 1; i++) {
        if (!strchr(" \t\r\n\xef\xbb\xbf\xfe\xff", bytes[i]))
            start[kept++] = bytes[i];
    }
    return strncmp(start, "<?xml", 5) == 0 || strncmp(start, "<!--", 4) == 0 ||
           strcmp(start, "<!DOCTYPE") == 0 || strcmp(start, "<database") == 0;
}
