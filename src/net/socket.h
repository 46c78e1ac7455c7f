/* TCP and local sockets. Every descriptor is non-blocking and closed on exec. A call that returns
 * -1 leaves the cause in errno. */
#ifndef NET_SOCKET_H
#define NET_SOCKET_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>
#include <sys/types.h>

enum { SOCKET_DEFAULT_PORT = 7505, SOCKET_HOST_TEXT = 256, SOCKET_MAX_ADDRESSES = 8 };

typedef struct {
    struct sockaddr_storage storage;
    socklen_t length;
} socket_address;

/* Who is calling, as finely as can be trusted: an account, an IPv4 address or an IPv6 network. */
typedef struct {
    uint8_t bytes[9];
} socket_origin;

/* Reads HOST, HOST:PORT, an IPv6 address or [ADDRESS]:PORT. `port` is left alone if not given. */
bool socket_split(const char *text, char host[SOCKET_HOST_TEXT], int *port);

/* Returns how many addresses `host` has; with none, `why` names the cause. */
int socket_resolve(const char *host, int port, socket_address found[SOCKET_MAX_ADDRESSES],
                   const char **why);

/* False if `path` is too long. */
bool socket_local_address(const char *path, socket_address *address);

int socket_listen(const socket_address *address);

/* On every address of this machine, in IPv6 as well where it has that. */
int socket_listen_everywhere(int port);

int socket_port(int listener);

/* Writes, as HOST:PORT, the addresses at which others can reach `listener`, the likeliest first,
 * and returns how many: at least one. */
int socket_names(int listener, char names[][SOCKET_HOST_TEXT], int most);

int socket_accept(int listener, socket_origin *origin);

/* Starts to connect. Once the descriptor can be written to, socket_error tells how it went. */
int socket_dial(const socket_address *address);
int socket_error(int fd);

bool socket_is_local(int fd);

/* The account at the other end of a local socket; false for TCP. */
bool socket_account(int fd, uid_t *account);

#endif
