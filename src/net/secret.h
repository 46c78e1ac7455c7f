/* Join codes, the keys of private rooms, and seat tokens. */
#ifndef NET_SECRET_H
#define NET_SECRET_H

#include <stdbool.h>

/* A letter is worth five bits. A recorded handshake can be guessed at offline, so a code has 60. */
enum { SECRET_CODE_LENGTH = 12, SECRET_TOKEN_LENGTH = 24, SECRET_MAX = 64 };

/* Writes `length` random letters and digits, none of which look alike, and a NUL. False if the
 * system has no randomness to give. */
bool secret_make(char *text, int length);

/* Whether `text` can be a code: 1 to SECRET_MAX bytes of UTF-8 without spaces or controls. */
bool secret_is_word(const char *text);

/* Copies at most SECRET_MAX bytes, with ASCII letters in lower case, and fills up with NULs. */
void secret_lower_case(const char *text, char lower[SECRET_MAX + 1]);

/* Ignores ASCII case. Takes the same time wherever the two differ. */
bool secret_equal(const char *a, const char *b);

#endif
