/* What the files of plain mode share. */
#ifndef PLAIN_INSIDE_H
#define PLAIN_INSIDE_H

#include "text/wording.h"

typedef struct {
    app *app;
    bool interactive; /* a person types at a terminal */
    bool done;
    buffer to_overwrite; /* the file that the next line may agree to replace */
    buffer saved;        /* the file last saved by name, which needs no asking */
} plain;

/* Prints `text`, if there is any, with `prefix` before each of its lines; then empties it. */
void plain_print(const char *prefix, buffer *text);
void plain_say(const char *format, ...) PRINTF_LIKE(1, 2);
void plain_refuse(const plain *talk, refusal why, gmk_point at);

/* While they are caught, a signal ends the dialogue in good order, at its next wait. */
void plain_catch_signals(bool caught);

/* The action that a line's first word names, with what follows the word; ACTION_PLACE for a point,
 * and ACTION_NONE for anything else. */
action_id plain_parse(const char *line, const char **argument);
void plain_obey(plain *talk, const char *line);

void plain_show_start(const plain *talk);
void plain_show_board(const plain *talk);
void plain_show_moves(const plain *talk);
void plain_show_node(const plain *talk);
void plain_show_help(const plain *talk);

void plain_new(plain *talk, const char *words);
void plain_open(plain *talk, const char *argument);
void plain_save(plain *talk, const char *argument);
void plain_overwrite(plain *talk, bool agreed);
void plain_setup(plain *talk, const char *words);

#endif
