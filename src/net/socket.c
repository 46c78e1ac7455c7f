#include "net/socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/portable.h"
#include "base/text.h"

enum { BACKLOG = 64 };

static struct sockaddr *as_sockaddr(socket_address *address)
{
    return (struct sockaddr *)&address->storage;
}

static socket_address own_address(int fd)
{
    socket_address address = {.length = sizeof address.storage};
    getsockname(fd, as_sockaddr(&address), &address.length);
    return address;
}

static int close_and_fail(int fd)
{
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static void set_option(int fd, int level, int option, int value)
{
    setsockopt(fd, level, option, &value, sizeof value);
}

static int prepare(int fd, int family)
{
    if (fd < 0)
        return -1;
    if (!portable_prepare_fd(fd, FD_NONBLOCKING))
        return close_and_fail(fd);
    if (family != AF_UNIX) /* a move is one short line, and should leave at once */
        set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    return fd;
}

bool socket_split(const char *text, char host[SOCKET_HOST_TEXT], int *port)
{
    const char *end = strchr(text, ':');
    const char *rest = end;
    if (*text == '[') {
        end = strchr(++text, ']');
        if (!end)
            return false;
        rest = end + 1;
    } else if (!end || strchr(end + 1, ':')) {
        rest = end = text + strlen(text);
    }
    int64_t number = *port;
    if (end == text || end - text >= SOCKET_HOST_TEXT ||
        (*rest && (*rest != ':' || !text_to_int(rest + 1, 1, UINT16_MAX, &number))))
        return false;
    snprintf(host, SOCKET_HOST_TEXT, "%.*s", (int)(end - text), text);
    *port = (int)number;
    return true;
}

int socket_resolve(const char *host, int port, socket_address found[SOCKET_MAX_ADDRESSES],
                   const char **why)
{
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *list;
    const int failure = getaddrinfo(host, service, &wanted, &list);
    if (failure) {
        *why = failure == EAI_SYSTEM ? strerror(errno) : gai_strerror(failure);
        return 0;
    }
    int count = 0;
    for (const struct addrinfo *one = list; one && count < SOCKET_MAX_ADDRESSES;
         one = one->ai_next) {
        found[count] = (socket_address){.length = one->ai_addrlen};
        memcpy(&found[count++].storage, one->ai_addr, one->ai_addrlen);
    }
    freeaddrinfo(list);
    return count;
}

bool socket_local_address(const char *path, socket_address *address)
{
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof local.sun_path)
        return false;
    memcpy(local.sun_path, path, strlen(path) + 1);
    *address = (socket_address){.length = sizeof local};
    memcpy(&address->storage, &local, sizeof local);
    return true;
}

int socket_listen(const socket_address *address)
{
    const int family = address->storage.ss_family;
    const int fd = prepare(socket(family, SOCK_STREAM, 0), family);
    if (fd < 0)
        return -1;
    /* A host that was killed must get its port back at once. */
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    if (family == AF_INET6)
        set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(fd, (const struct sockaddr *)&address->storage, address->length) != 0 ||
        listen(fd, BACKLOG) != 0)
        return close_and_fail(fd);
    return fd;
}

int socket_listen_everywhere(int port)
{
    socket_address found[SOCKET_MAX_ADDRESSES];
    const char *why;
    errno = EAFNOSUPPORT;
    const int fd = socket_resolve("::", port, found, &why) ? socket_listen(found) : -1;
    if (fd >= 0 || errno == EADDRINUSE || !socket_resolve("0.0.0.0", port, found, &why))
        return fd;
    return socket_listen(found);
}

int socket_port(int listener)
{
    socket_address address = own_address(listener);
    if (address.storage.ss_family == AF_INET6)
        return ntohs(((struct sockaddr_in6 *)&address.storage)->sin6_port);
    return ntohs(((struct sockaddr_in *)&address.storage)->sin_port);
}

static bool name_address(const struct sockaddr *address, int port, char name[SOCKET_HOST_TEXT])
{
    const bool six = address->sa_family == AF_INET6;
    char host[INET6_ADDRSTRLEN + IF_NAMESIZE];
    if (getnameinfo(address, six ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in), host,
                    sizeof host, NULL, 0, NI_NUMERICHOST) != 0)
        return false;
    /* Quoted, because a shell takes brackets for a pattern. */
    snprintf(name, SOCKET_HOST_TEXT, six ? "'[%s]:%d'" : "%s:%d", host, port);
    return true;
}

static int name_interfaces(int family, int port, char names[][SOCKET_HOST_TEXT], int most)
{
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0)
        return 0;
    int count = 0;
    for (const struct ifaddrs *one = list; one && count < most; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == family && (one->ifa_flags & IFF_RUNNING) &&
            !(one->ifa_flags & IFF_LOOPBACK) && name_address(one->ifa_addr, port, names[count]) &&
            !strchr(names[count], '%')) /* a link-local address means nothing elsewhere */
            count++;
    }
    freeifaddrs(list);
    return count;
}

int socket_names(int listener, char names[][SOCKET_HOST_TEXT], int most)
{
    socket_address own = own_address(listener);
    const int port = socket_port(listener);
    const bool six = own.storage.ss_family == AF_INET6;
    const bool everywhere =
        six ? IN6_IS_ADDR_UNSPECIFIED(&((struct sockaddr_in6 *)&own.storage)->sin6_addr)
            : ((struct sockaddr_in *)&own.storage)->sin_addr.s_addr == htonl(INADDR_ANY);
    if (!everywhere && name_address(as_sockaddr(&own), port, names[0]))
        return 1;
    int count = name_interfaces(AF_INET, port, names, most);
    if (six)
        count += name_interfaces(AF_INET6, port, names + count, most - count);
    if (count == 0)
        snprintf(names[count++], SOCKET_HOST_TEXT, "localhost:%d", port);
    return count;
}

static socket_origin origin_of(int fd, socket_address *from)
{
    socket_origin origin = {{0}};
    uid_t account;
    if (from->storage.ss_family == AF_INET) {
        memcpy(origin.bytes, &((struct sockaddr_in *)&from->storage)->sin_addr, 4);
    } else if (from->storage.ss_family == AF_INET6) {
        const struct in6_addr *six = &((struct sockaddr_in6 *)&from->storage)->sin6_addr;
        const bool four = IN6_IS_ADDR_V4MAPPED(six);
        memcpy(origin.bytes, six->s6_addr + (four ? 12 : 0), four ? 4 : 8);
        origin.bytes[8] = !four;
    } else if (socket_account(fd, &account)) {
        memcpy(origin.bytes, &account, sizeof account);
    }
    return origin;
}

int socket_accept(int listener, socket_origin *origin)
{
    socket_address from = {.length = sizeof from.storage};
    const int accepted = accept(listener, as_sockaddr(&from), &from.length);
    const int fd = prepare(accepted, from.storage.ss_family);
    if (fd >= 0)
        *origin = origin_of(fd, &from);
    return fd;
}

int socket_dial(const socket_address *address)
{
    const int family = address->storage.ss_family;
    const int fd = prepare(socket(family, SOCK_STREAM, 0), family);
    if (fd >= 0 && connect(fd, (const struct sockaddr *)&address->storage, address->length) != 0 &&
        errno != EINPROGRESS)
        return close_and_fail(fd);
    return fd;
}

int socket_error(int fd)
{
    int error = 0;
    socklen_t length = sizeof error;
    return getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &length) == 0 ? error : errno;
}

bool socket_is_local(int fd)
{
    return own_address(fd).storage.ss_family == AF_UNIX;
}

bool socket_account(int fd, uid_t *account)
{
    if (!socket_is_local(fd))
        return false;
#ifdef __linux__
    struct ucred peer;
    socklen_t length = sizeof peer;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &length) != 0)
        return false;
    *account = peer.uid;
    return true;
#else
    gid_t group;
    return getpeereid(fd, account, &group) == 0;
#endif
}
