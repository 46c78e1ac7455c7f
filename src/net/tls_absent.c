/* Stands in for tls.c in a build without OpenSSL. No key can be made, so no session ever exists. */
#include "net/tls.h"

bool tls_is_available(void)
{
    return false;
}

tls_key *tls_key_new(UNUSED const char *code)
{
    return NULL;
}

void tls_key_free(UNUSED tls_key *key)
{
}

tls_session *tls_connect(UNUSED tls_key *key, UNUSED const char *token)
{
    return NULL;
}

tls_session *tls_accept(UNUSED tls_key *key)
{
    return NULL;
}

void tls_free(UNUSED tls_session *s)
{
}

tls_state tls_get_state(UNUSED const tls_session *s)
{
    return TLS_CLOSED;
}

bool tls_has_opened(UNUSED const tls_session *s)
{
    return false;
}

bool tls_names_token(UNUSED const tls_session *s, UNUSED const char *token)
{
    return false;
}

void tls_check_key(UNUSED tls_session *s)
{
}

void tls_receive(UNUSED tls_session *s, UNUSED const void *bytes, UNUSED size_t length,
                 UNUSED line_reader *lines)
{
}

void tls_send(UNUSED tls_session *s, UNUSED const buffer *text)
{
}

void tls_take_output(UNUSED tls_session *s, UNUSED buffer *out)
{
}
