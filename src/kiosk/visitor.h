/* What sshd tells of a kiosk's visitor: the command that was asked for, and who asks. */
#ifndef KIOSK_VISITOR_H
#define KIOSK_VISITOR_H

#include <gomoku/status.h>

#include <stdbool.h>

enum { VISITOR_MAX_WORDS = 64, VISITOR_MAX_COMMAND = 1024, VISITOR_MIN_CODE = 8 };

typedef struct {
    char *words[VISITOR_MAX_WORDS + 1];
    int count;
    const char *code; /* of --code, which every command takes here and `words` lacks; or NULL */
    char text[VISITOR_MAX_COMMAND];
} visitor_command;

/* The forced command's words, then the visitor's, which are split at spaces and never given to a
 * shell. False if they are too many. */
bool visitor_read_command(visitor_command *c, int argc, char *const *argv);

/* Calls visit_begin. A visitor is `code` unless that is NULL, else a key, else a code made now. */
gmk_status visitor_admit(const char *code);

/* The code that the visitor was admitted by; NULL for a key. */
const char *visitor_code(void);

#endif
