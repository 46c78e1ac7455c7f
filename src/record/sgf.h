/* SGF: its tokens, and the names that the reader and the writer agree on. */
#ifndef RECORD_SGF_H
#define RECORD_SGF_H

#include "record/reader.h"

/* Our private properties. */
#define SGF_VERSION "GMK"     /* in the root: the version of the save format */
#define SGF_TIP "TIP"         /* alone in a first variation: the moves beside it were undone */
#define SGF_SPENT "MT"        /* the seconds that the move took */
#define SGF_FORMER_RULE "XRU" /* what RU said, before the game was read under another rule */
/* Goes before a name that FF[4] forbids, and before that of a value which it forbids there. */
#define SGF_KEPT "XX"
/* Stands for "\:" in a value that may be composed of two, where a bare colon parts them. */
#define SGF_COLON '\x1f'
#define SGF_APPLICATION "gomoku:"

enum { SGF_SAVE_VERSION = 1, SGF_LONGEST_NAME = 32 };

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_JUNK, SGF_END } sgf_kind;

/* The latest token; a copy is a way to look ahead. */
typedef struct {
    span rest;
    const charset_decoder *charset;
    sgf_kind kind;
    const char *at;                  /* where the token starts */
    char name[SGF_LONGEST_NAME + 1]; /* a value's property */
    span value;                      /* between the brackets, as written */
    bool unclosed;                   /* the file ends inside the value */
} sgf_lexer;

sgf_lexer sgf_lexer_at(const reader *r, const char *start);
sgf_kind sgf_next(sgf_lexer *lexer);

/* Adds the current value with its escapes undone, still in the file's charset. */
void sgf_unescape(const sgf_lexer *lexer, buffer *out);

/* The first game of a file, which in a long one must show more than its bracket. */
const char *sgf_find_first_game(span text);

/* The opening bracket of the first game in `text`, or NULL. */
const char *sgf_find_game(span text);

static inline bool sgf_is(const sgf_lexer *lexer, const char *name)
{
    return *lexer->name == *name && strcmp(lexer->name, name) == 0;
}

/* Whether `name` is one of `names`, which has a space before and after each. */
bool sgf_name_in(const char *name, const char *names);

static inline bool sgf_is_move(const sgf_lexer *lexer)
{
    return lexer->kind == SGF_VALUE && (sgf_is(lexer, "B") || sgf_is(lexer, "W"));
}

/* What is known of a game before its first node is built. */
typedef struct {
    bool ours;            /* it is in our save format */
    bool stones_as_moves; /* it has no B or W, so single AB and AW may stand for them */
    size_t stones;        /* set up so far */
    buffer raw, text;     /* scratch */
} sgf_game;

/* The current value as UTF-8, valid until the next call. */
const char *sgf_text(reader *r, sgf_game *game, const sgf_lexer *lexer);

/* Builds one node from the properties that start at the current token, and leaves `lexer` on the
 * token after them. False if a bad move ends the line. */
bool sgf_read_node(reader *r, sgf_game *game, sgf_lexer *lexer, bool root);

/* Whether the property is one whose escaped colons are kept as SGF_COLON. */
bool sgf_keeps_colons(const char *name);

/* `name` itself if it is capitals only; otherwise one that is. */
const char *sgf_legal_name(const char *name, char legal[SGF_LONGEST_NAME + 1]);

/* Adds "[text]". */
void sgf_add_value(buffer *out, const char *name, const char *text);

/* Adds the node's properties as valid FF[4], but for the root's first RU. */
void sgf_add_properties(buffer *out, const node *n, int size);

/* Gives the games that sgf_write added from `start` on another CA, or for NULL none. */
void sgf_relabel(buffer *out, size_t start, const char *charset_name);

void sgf_write(const gmk_game *game, buffer *out);

#endif
