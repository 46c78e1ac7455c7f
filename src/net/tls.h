/* The encryption of a direct game: TLS 1.3 with ECDHE and a key that both sides derive from the
 * join code. It touches no socket; the caller carries the bytes both ways. */
#ifndef NET_TLS_H
#define NET_TLS_H

#include "base/lines.h"

/* False in a build without OpenSSL, where tls_key_new always fails. */
bool tls_is_available(void);

typedef struct tls_key tls_key;

/* Stretches `code`, whose ASCII case is ignored; this takes about a tenth of a second. NULL on
 * failure. The key must outlast its sessions. */
tls_key *tls_key_new(const char *code);
void tls_key_free(tls_key *key); /* takes NULL too */

typedef struct tls_session tls_session;

typedef enum {
    TLS_HANDSHAKING,
    TLS_AWAITS_CHECK, /* a caller's first message is here, and waits for tls_check_key */
    TLS_OPEN,         /* the other side has proved that it has the code */
    TLS_WRONG_KEY,
    TLS_DAMAGED, /* a byte was changed, dropped or repeated on the way */
    TLS_CLOSED
} tls_state;

/* The caller's end, which names itself by a hash of its seat's `token`, and the host's. NULL if
 * memory ran out. */
tls_session *tls_connect(tls_key *key, const char *token);
tls_session *tls_accept(tls_key *key);
void tls_free(tls_session *s); /* takes NULL too */

tls_state tls_get_state(const tls_session *s);

/* Whether it is TLS_OPEN, or once was. */
bool tls_has_opened(const tls_session *s);

/* In TLS_AWAITS_CHECK: whether the caller names itself by `token`. That proves nothing to somebody
 * who can read the traffic, so it may only decide how soon the key is checked. */
bool tls_names_token(const tls_session *s, const char *token);

/* In TLS_AWAITS_CHECK: lets the handshake go on. */
void tls_check_key(tls_session *s);

/* Takes bytes from the network, and adds what they decrypt to `lines`. */
void tls_receive(tls_session *s, const void *bytes, size_t length, line_reader *lines);

/* Encrypts `text`, or keeps it until the session is open. */
void tls_send(tls_session *s, const buffer *text);

/* Moves the bytes that are ready for the network to `out`. */
void tls_take_output(tls_session *s, buffer *out);

#endif
