/* Meeting in a room: finding one's own seat there, opening it, or picking any that fits. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "net/lobby.h"
#include "net/meeting_inside.h"

enum { EXIT_WAIT_STEPS = 40, EXIT_WAIT_STEP_US = 50000, MAX_TABLES_TRIED = 50 };
enum { SEAT_FILE_NAME_SIZE = MEETING_PLACE_SIZE + 16 };

static const char *seat_file_name(const char *room_name, seat s, char name[SEAT_FILE_NAME_SIZE])
{
    snprintf(name, SEAT_FILE_NAME_SIZE, SEAT_FILE_OF_ROOM "%s-%s", room_name,
             s == HOST_SEAT ? "host" : "guest");
    return name;
}

bool meeting_would_open(const char *folder, const char *room_name)
{
    char name[SEAT_FILE_NAME_SIZE];
    room r;
    seat_file saved;
    seat_file_peek(&saved, folder, seat_file_name(room_name, HOST_SEAT, name));
    const bool returns = saved.unfinished;
    seat_file_close(&saved);
    return !returns && !room_find(&r, room_name, "");
}

/* The process of a connection that has just dropped takes a moment to notice. */
static void wait_for_either(seat_file files[SEATS])
{
    for (int step = 0; step < EXIT_WAIT_STEPS; step++) {
        if (seat_file_try_again(&files[HOST_SEAT]) || seat_file_try_again(&files[GUEST_SEAT]))
            return;
        usleep(EXIT_WAIT_STEP_US);
    }
}

/* Two people may share one account, and then both seats' seat files are in one folder. Their names,
 * if they differ, tell whose is whose; otherwise only a seat that nobody holds can be had. */
static void claim_own_seats(seat_file files[SEATS], const meeting *m)
{
    const char *name = m->user.name;
    const bool shared =
        *files[HOST_SEAT].code && strcmp(files[HOST_SEAT].code, files[GUEST_SEAT].code) == 0;
    const bool told_apart =
        strcmp(files[HOST_SEAT].names[HOST_SEAT], files[GUEST_SEAT].names[GUEST_SEAT]) != 0;
    if (shared && !told_apart && meeting_may_evict(m, &files[HOST_SEAT], HOST_SEAT) &&
        files[GUEST_SEAT].holder)
        wait_for_either(files);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        seat_file *saved = &files[s];
        /* On a kiosk a folder is one person's, so even an empty room is that person's own. */
        const bool evicts = m->user.on_kiosk
                                ? saved->holder && !shared
                                : meeting_may_evict(m, saved, s) && (!shared || told_apart);
        if (evicts)
            seat_file_take_over(saved);
        if (saved->holder ||
            (shared && told_apart && saved->unfinished && strcmp(saved->names[s], name) != 0))
            seat_file_close(saved);
    }
}

/* Leaves the meeting with the seat file of the host's seat if the room was opened here, and else
 * with the guest's. */
static gmk_status enter(meeting *m, const char *name, bool afresh, room *r)
{
    const int folder_lock = seat_file_lock_folder(m->user.folder);
    seat_file files[SEATS];
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        char file[SEAT_FILE_NAME_SIZE];
        seat_file_open(&files[s], m->user.folder, seat_file_name(name, s, file));
    }
    claim_own_seats(files, m);
    const bool hosts = files[HOST_SEAT].unfinished;
    const seat_file *guest = &files[GUEST_SEAT];
    const char *id = hosts                          ? files[HOST_SEAT].code
                     : guest->unfinished && !afresh ? guest->code
                                                    : "";
    const gmk_status status = room_enter(r, name, id, hosts);
    const int cause = errno;
    const seat own = status == GMK_OK && r->listener >= 0 ? HOST_SEAT : GUEST_SEAT;
    m->saved = files[own];
    seat_file_close(&files[seat_other(own)]);
    if (folder_lock >= 0)
        close(folder_lock);
    errno = cause;
    return status;
}

/* A new game in a room that was private stays private, under the same key. */
static bool start_new_game(meeting *m, const meeting_request *request, const room *r)
{
    char key[WIRE_WORD_SIZE] = "";
    if (m->saved.unfinished)
        memcpy(key, m->saved.key, sizeof key);
    if ((request->is_private && !*key && !secret_make(key, SECRET_CODE_LENGTH)) ||
        !meeting_new_game(m, &request->terms, r->about.id))
        return false;
    memcpy(m->saved.key, key, sizeof key);
    return true;
}

/* Whether the room that has just been opened is what was asked for. If not, adds the cause. */
static bool prepare_own_room(meeting *m, const meeting_request *request, const room *r,
                             buffer *error)
{
    const seat_file *saved = &m->saved;
    const bool goes_on = saved->unfinished && !request->afresh;
    if (goes_on && request->is_private && !*saved->key)
        buffer_printf(
            error,
            _("room %s holds an unfinished game that is not private; give --new, or another name"),
            r->name);
    else if (!saved->unfinished && (request->code || request->only_to_play))
        buffer_printf(error, _("room %s has been closed"), r->name);
    else if (!goes_on && !start_new_game(m, request, r))
        buffer_printf(error, _("cannot enter room %s: %s"), r->name, strerror(errno));
    else
        return true;
    return false;
}

static const char *invitation_heading(const meeting *m)
{
    if (m->facts.way == MEET_ANYONE)
        return _("Waiting for somebody to sit down. Your table is:");
    if (m->user.on_kiosk)
        return _("Waiting for your friend, who ends their ssh command with:");
    return _("Waiting for your friend, who types here:");
}

static meeting_status own_room(meeting *m, const meeting_request *request, room *r, buffer *error)
{
    if (!prepare_own_room(m, request, r, error)) {
        close(r->listener);
        room_leave(r);
        return MEETING_FAILED;
    }
    buffer_printf(&m->facts.line, "gomoku room %s", r->name);
    if (*m->saved.key)
        buffer_printf(&m->facts.line, " --key %s", m->saved.key);
    return meeting_serve(m, r, r->listener, invitation_heading(m), error);
}

static meeting_status visit_room(meeting *m, const meeting_request *request, const room *r,
                                 buffer *error)
{
    seat_file *saved = &m->saved;
    if (strcmp(saved->code, r->about.id) != 0)
        seat_file_clear(saved);
    if (request->is_private && !request->code && !*saved->key)
        return meeting_fail(MEETING_FAILED, error,
                            _("there is a room %s already; choose another name"), r->name);
    if (request->code && !r->about.is_private)
        return meeting_fail(MEETING_FAILED, error,
                            _("room %s is not private, so it is not the one that the key is for"),
                            r->name);
    if (request->code)
        state_copy_text(saved->key, sizeof saved->key, request->code);
    if (r->about.is_private && !*saved->key)
        return meeting_fail(MEETING_FAILED, error,
                            _("room %s is private; ask its owner for the line to type"), r->name);
    memcpy(saved->code, r->about.id, sizeof r->about.id);
    m->addresses[0] = r->address;
    m->address_count = 1;
    return meeting_dial(m, r, error);
}

static meeting_status fail_to_enter(gmk_status status, const char *name, buffer *error)
{
    if (status == GMK_ERR_LIMIT)
        buffer_printf(error, _("cannot open room %s: too many rooms are open"), name);
    else if (errno == EPERM)
        buffer_printf(error,
                      _("cannot use %s for rooms: others could remove them, as it is not sticky"),
                      room_folder());
    else
        buffer_printf(error, _("cannot use %s for rooms: %s"), room_folder(), strerror(errno));
    return MEETING_FAILED;
}

meeting_status meeting_enter_room(meeting *m, const meeting_request *request, buffer *error)
{
    char *name = m->facts.place;
    room r;
    if (!request->where && !room_make_name(name))
        return fail_to_enter(GMK_ERR_IO, name, error);
    if (request->where && !room_name_parse(request->where, name))
        return meeting_fail(MEETING_MISTYPED, error,
                            _("a room's name is up to %d letters, digits, - and _, not \"%s\""),
                            ROOM_NAME_SIZE - 1, request->where);
    if (request->watch && (!room_find(&r, name, "") || !*r.about.id))
        return meeting_fail(MEETING_FAILED, error, _("there is no room %s to watch"), name);
    const gmk_status status = request->watch ? GMK_OK : enter(m, name, request->afresh, &r);
    if (status != GMK_OK)
        return fail_to_enter(status, name, error);
    return r.listener >= 0 ? own_room(m, request, &r, error) : visit_room(m, request, &r, error);
}

meeting_status meeting_seek(meeting *m, buffer *error)
{
    char name[ROOM_NAME_SIZE];
    const int lock = lobby_lock();
    const bool found = ++m->tries <= MAX_TABLES_TRIED &&
                       lobby_pick(&m->wanted, buffer_text(&m->tables_tried), name);
    if (found)
        buffer_printf(&m->tables_tried, "%s ", name);
    m->role = ROLE_SIT;
    const meeting_status status = meeting_enter_room(
        m, &(meeting_request){.where = found ? name : NULL, .terms = m->wanted}, error);
    if (lock >= 0)
        close(lock);
    return status;
}
