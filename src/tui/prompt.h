/* Asking the user: for a line of text under the board, for several in a box, or for yes or no. */
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "tui/view.h"

/* Called with the answer once the prompt has closed; never if the user leaves it. */
typedef void prompt_answer(tui *t, const char *text);

/* Texts are translated, and are copied. */
typedef struct {
    const char *question;
    const char *start;    /* what is typed already, or NULL */
    const char *fallback; /* shown until something is typed, and the answer if nothing is */
    size_t limit;         /* in bytes */
    bool has_lines, is_file_name;
    prompt_answer *answer;
} prompt_request;

void prompt_text(tui *t, prompt_request request);

/* The view below gets the point as an INPUT_POINT. */
void prompt_point(tui *t, int size);

/* On yes, `answer` is given `subject`. */
void prompt_confirm(tui *t, const char *question, const char *subject, prompt_answer *answer);

#endif
