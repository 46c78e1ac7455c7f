#include "net/tls.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/secret.h"

/* docs/protocol.md states these, and both sides must agree on them. */
#define SALT "gomoku 3 join code"
#define SUITES "TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256"
enum { SCRYPT_N = 1 << 14, SCRYPT_R = 8, SCRYPT_P = 2, KEY_BYTES = 32, IDENTITY_LENGTH = 16 };

/* Records are padded to a multiple of this, so that a move looks like a ping. */
enum { PADDING_BYTES = 128 };

enum { CHUNK = 4096 };

struct tls_key {
    SSL_CTX *context;
    unsigned char bytes[KEY_BYTES];
};

struct tls_session {
    SSL *ssl;
    const tls_key *key;
    tls_state state;
    bool may_check, has_opened;
    char identity[IDENTITY_LENGTH + 1];
    buffer unsent; /* text from before the session was open */
};

bool tls_is_available(void)
{
    return true;
}

static bool identity_of(const char *token, char identity[IDENTITY_LENGTH + 1])
{
    unsigned char digest[EVP_MAX_MD_SIZE];
    if (!EVP_Digest(token, strlen(token), digest, NULL, EVP_sha256(), NULL))
        return false;
    for (size_t i = 0; i < IDENTITY_LENGTH / 2; i++)
        snprintf(identity + 2 * i, 3, "%02x", digest[i]);
    return true;
}

static unsigned give_key(SSL *ssl, UNUSED const char *identity, unsigned char *key, unsigned size)
{
    const tls_session *s = SSL_get_app_data(ssl);
    if (size < KEY_BYTES)
        return 0;
    memcpy(key, s->key->bytes, KEY_BYTES);
    return KEY_BYTES;
}

static unsigned give_identity_and_key(SSL *ssl, UNUSED const char *hint, char *identity,
                                      unsigned identity_size, unsigned char *key, unsigned size)
{
    const tls_session *s = SSL_get_app_data(ssl);
    snprintf(identity, identity_size, "%s", s->identity);
    return give_key(ssl, identity, key, size);
}

/* Notes the caller's identity, and holds the handshake until tls_check_key. */
static int hold_caller(SSL *ssl, UNUSED int *alert, UNUSED void *context)
{
    enum { IDENTITY_AT = 4 }; /* after the lengths of the list and of its first entry */
    tls_session *s = SSL_get_app_data(ssl);
    const unsigned char *offer;
    size_t length;
    if (SSL_client_hello_get0_ext(ssl, TLSEXT_TYPE_psk, &offer, &length) &&
        length >= IDENTITY_AT + IDENTITY_LENGTH)
        memcpy(s->identity, offer + IDENTITY_AT, IDENTITY_LENGTH);
    return s->may_check ? SSL_CLIENT_HELLO_SUCCESS : SSL_CLIENT_HELLO_RETRY;
}

static bool configure(SSL_CTX *context)
{
    SSL_CTX_set_psk_client_callback(context, give_identity_and_key);
    SSL_CTX_set_psk_server_callback(context, give_key);
    SSL_CTX_set_client_hello_cb(context, hold_caller, NULL);
    SSL_CTX_clear_options(context, SSL_OP_ALLOW_NO_DHE_KEX);
    return SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) &&
           SSL_CTX_set_ciphersuites(context, SUITES) && SSL_CTX_set_num_tickets(context, 0) &&
           SSL_CTX_set_block_padding(context, PADDING_BYTES);
}

tls_key *tls_key_new(const char *code)
{
    char lower[SECRET_MAX + 1];
    secret_lower_case(code, lower);
    tls_key *key = calloc(1, sizeof *key);
    if (key && (key->context = SSL_CTX_new(TLS_method())) && configure(key->context) &&
        EVP_PBE_scrypt(lower, strlen(lower), (const unsigned char *)SALT, strlen(SALT), SCRYPT_N,
                       SCRYPT_R, SCRYPT_P, 0, key->bytes, KEY_BYTES))
        return key;
    tls_key_free(key);
    return NULL;
}

void tls_key_free(tls_key *key)
{
    if (key)
        SSL_CTX_free(key->context);
    free(key);
}

/* OpenSSL has reported a wrong key with each of these two alerts. */
static bool is_wrong_key(const tls_session *s)
{
    const int reason = ERR_GET_REASON(ERR_peek_error());
    if (SSL_is_server(s->ssl))
        return reason == SSL_R_BINDER_DOES_NOT_VERIFY;
    return reason == SSL_R_TLSV1_ALERT_DECRYPT_ERROR ||
           reason == SSL_R_SSLV3_ALERT_ILLEGAL_PARAMETER;
}

/* After a call of OpenSSL that gave `result` and got no further. */
static void note_halt(tls_session *s, int result)
{
    const int error = SSL_get_error(s->ssl, result);
    if (error == SSL_ERROR_WANT_CLIENT_HELLO_CB)
        s->state = TLS_AWAITS_CHECK;
    else if (error == SSL_ERROR_ZERO_RETURN)
        s->state = TLS_CLOSED;
    else if (error != SSL_ERROR_WANT_READ)
        s->state = s->state != TLS_OPEN && is_wrong_key(s) ? TLS_WRONG_KEY : TLS_DAMAGED;
    ERR_clear_error();
}

static void shake_hands(tls_session *s)
{
    s->state = TLS_HANDSHAKING;
    const int result = SSL_do_handshake(s->ssl);
    if (result != 1) {
        note_halt(s, result);
        return;
    }
    /* To OpenSSL, a handshake on the shared key resumes a session. Any other proves nothing. */
    s->has_opened = SSL_session_reused(s->ssl);
    s->state = s->has_opened ? TLS_OPEN : TLS_WRONG_KEY;
    tls_send(s, &s->unsent);
    buffer_free(&s->unsent);
}

static tls_session *new_session(tls_key *key)
{
    tls_session *s = calloc(1, sizeof *s);
    BIO *in = BIO_new(BIO_s_mem()), *out = BIO_new(BIO_s_mem());
    if (!s || !in || !out || !(s->ssl = SSL_new(key->context))) {
        BIO_free(in);
        BIO_free(out);
        free(s);
        return NULL;
    }
    s->key = key;
    SSL_set_bio(s->ssl, in, out);
    SSL_set_app_data(s->ssl, s);
    return s;
}

tls_session *tls_connect(tls_key *key, const char *token)
{
    tls_session *s = new_session(key);
    if (!s || !identity_of(token, s->identity)) {
        tls_free(s);
        return NULL;
    }
    SSL_set_connect_state(s->ssl);
    shake_hands(s);
    return s;
}

tls_session *tls_accept(tls_key *key)
{
    tls_session *s = new_session(key);
    if (s)
        SSL_set_accept_state(s->ssl);
    return s;
}

void tls_free(tls_session *s)
{
    if (!s)
        return;
    SSL_free(s->ssl);
    buffer_free(&s->unsent);
    free(s);
}

tls_state tls_get_state(const tls_session *s)
{
    return s->state;
}

bool tls_has_opened(const tls_session *s)
{
    return s->has_opened;
}

bool tls_names_token(const tls_session *s, const char *token)
{
    char identity[IDENTITY_LENGTH + 1];
    return *token && identity_of(token, identity) && secret_equal(identity, s->identity);
}

void tls_check_key(tls_session *s)
{
    s->may_check = true;
    shake_hands(s);
}

void tls_receive(tls_session *s, const void *bytes, size_t length, line_reader *lines)
{
    if (s->state > TLS_OPEN)
        return;
    if (BIO_write(SSL_get_rbio(s->ssl), bytes, (int)length) != (int)length)
        s->state = TLS_CLOSED;
    if (s->state == TLS_HANDSHAKING)
        shake_hands(s);
    while (s->state == TLS_OPEN) {
        char text[CHUNK];
        const int got = SSL_read(s->ssl, text, sizeof text);
        if (got <= 0) {
            note_halt(s, got);
            return;
        }
        lines_feed(lines, text, (size_t)got);
    }
}

void tls_send(tls_session *s, const buffer *text)
{
    if (s->state < TLS_OPEN)
        buffer_add(&s->unsent, buffer_text(text), text->length);
    if (s->state != TLS_OPEN || text->length == 0)
        return;
    const int result = SSL_write(s->ssl, text->data, (int)text->length);
    if (result <= 0)
        note_halt(s, result);
}

void tls_take_output(tls_session *s, buffer *out)
{
    char bytes[CHUNK];
    for (int got; (got = BIO_read(SSL_get_wbio(s->ssl), bytes, sizeof bytes)) > 0;)
        buffer_add(out, bytes, (size_t)got);
}
