/* "Play a friend": into a remote game and out of it, without leaving the program. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "net/people.h"
#include "tui/user.h"

/* In plain mode, against the computer. */
static run *at_home(const char *name)
{
    run *r = person(name, "--name", name, "--level", "1");
    run_expect(r, "Your move.");
    return r;
}

static void ask(run *r, const char *line, const char *answer)
{
    run_send(r, line);
    run_send(r, "\n");
    run_expect(r, answer);
}

static void click(screen *s, const char *text)
{
    screen_wait(s, text);
    screen_click_text(s, text);
}

static screen *in_friend_menu(void)
{
    screen *s = USER("--name", "Ann", "--ascii");
    click(s, "Menu");
    click(s, "Play a friend");
    return s;
}

/* The rest of the screen's line from `start`. */
static const char *line_from(screen *s, const char *start)
{
    static char line[128];
    screen_wait(s, start);
    const char *at = strstr(screen_text(s), start);
    snprintf(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
    return line;
}

TEST(two_meet_in_a_room_and_one_leaves_for_the_computer_and_comes_back)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    ask(ann, "room tea size=11 side=white", "gomoku room tea");
    ask(bo, "room", "room tea: tea (11x11, freestyle): Ann is waiting");
    run_send(bo, "room tea\nf6\n");
    run_expect(ann, "Black f6");
    people_move(ann, bo, "White e5");
    ask(bo, "leave", "Your seat is kept.");
    run_expect(ann, "away");
    ask(bo, "h8", "\nWhite ");
    ask(bo, "friend", "room tea: Go on against Ann");
    ask(bo, "room tea", "f6 e5");
    people_move(bo, ann, "Black g7");
}

TEST(the_line_that_a_host_shows_is_all_that_a_guest_needs)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    run_send(ann, "host --port 0 --code \"it's\" rule=renju\n");
    char line[256], address[64];
    snprintf(address, sizeof address, "%s", people_address(ann));
    snprintf(line, sizeof line, "join gomoku join %s --code 'it'\\''s'", address);
    run_expect(ann, strstr(line, "'it"));
    ask(bo, line, "Renju on 15x15");
    people_move(ann, bo, "Black h8");
    ask(ann, "leave", "Your seat is kept.");
    ask(bo, "leave", "Your seat is kept.");
    ask(ann, "friend", "host --port 0: Go on against Bo");
    snprintf(line, sizeof line, "join %s: Go on against Ann", address);
    ask(bo, "friend", line);
    ask(ann, "host --port 0", "back in your unfinished game");
    snprintf(line, sizeof line, "join %s", address);
    ask(bo, line, "Moves: h8");
    people_move(bo, ann, "White i9");
}

TEST(what_goes_wrong_is_named_and_the_game_on_the_board_stays)
{
    run *ann = person("ann", "host", "--listen", "127.0.0.1", "--port", "0", "--code", "right");
    run *bo = at_home("Bo");
    char line[128];
    snprintf(line, sizeof line, "join %s wrong", people_address(ann));
    ask(bo, "c3", "\nWhite ");
    ask(bo, line, "Cannot join 127.0.0.1:");
    ask(bo, "join 127.0.0.1:1", "Give the code");
    ask(bo, "join 127.0.0.1:x y", "is not HOST");
    ask(bo, "join a b c", "That is not a line such as");
    ask(bo, "join 'open", "quote");
    ask(bo, "room a/b", "A room's name is up to");
    ask(bo, "room tea size=99", "size=a number");
    ask(bo, "room tea --watch", "There is no room tea");
    ask(bo, "host --port 99999", "not a number");
    ask(bo, "room tea --port 1", "--port has no effect");
    ask(bo, "join 127.0.0.1:1 word --size 9", "--size has no effect");
    ask(bo, "leave", "remote");
    ask(bo, "moves", "c3");
}

TEST(a_room_that_closes_leads_back_to_the_computer)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    ask(ann, "room tea", "gomoku room tea");
    ask(bo, "room tea --watch", "You are watching");
    ask(ann, "leave", "Your move.");
    run_expect(bo, "Your move.");
    ask(bo, "h8", "\nWhite ");
    run_finish(bo);
    assert_contains(bo->err.data, "The room has been closed.");
    assert_int_equal(bo->status, 0);
}

TEST(a_kiosk_offers_rooms_and_nothing_that_listens_or_dials)
{
    run *ann = person("kiosk", "--kiosk");
    ask(ann, "friend", "  room: Meet in a room");
    ask(ann, "host", "you meet a friend in a room");
    ask(ann, "join 127.0.0.1:1 word", "you meet a friend in a room");
    assert_lacks(ann->out.data, "host:");
    ask(ann, "room tea", "To return to this seat, end your ssh command with: -- --code ");
}

TEST(a_tournament_opening_brings_its_rule_along)
{
    run *ann = at_home("Ann");
    ask(ann, "room tea --strict --opening rif", "gomoku room tea");
    run_expect(person("bo", "room", "tea"), "Renju on 15x15");
    run_expect(person("cy", "room", "coffee", "--opening", "soosyrv8"), "Renju on 15x15");
}

TEST(the_mouse_alone_opens_a_room_and_leaves_it)
{
    screen *ann = in_friend_menu();
    click(ann, "Meet in a room");
    click(ann, "Open a new room");
    click(ann, "Enter: start");
    char name[16];
    sscanf(line_from(ann, "gomoku room "), "gomoku room %15s", name);
    run *bo = person("bo", "room", name, "--name", "Bo");
    screen_wait(ann, "Your move");
    user_play(ann, "h8");
    run_expect(bo, "Black h8");
    click(ann, "Leave");
    click(ann, "y: Yes");
    screen_wait(ann, "Your seat is kept.");
    run_expect(bo, "away");
    click(ann, "Menu");
    click(ann, "Play a friend");
    click(ann, "Go on against Bo");
    run_expect(bo, "Connected with Ann");
    user_leave(ann);
}

TEST(the_screen_hosts_and_copies_the_line)
{
    screen *ann = in_friend_menu();
    click(ann, "Host a game");
    click(ann, "Enter: start");
    char address[64], code[16];
    sscanf(line_from(ann, "gomoku join "), "gomoku join %63s --code %15s", address, code);
    screen_type(ann, "H");
    click(ann, "Copy the line to send");
    screen_wait(ann, "Copied");
    assert_contains(screen_output(ann), "\033]52;c;Z29tb2t1IGpvaW4gMTI3LjAuMC4x");
    person("bo", "join", address, "--code", code);
    screen_wait(ann, "Your move");
    user_leave(ann);
}

TEST(the_screen_joins_by_a_pasted_line_and_stays_live_while_it_calls)
{
    char address[32], line[128];
    const int mute = bare_listen(address);
    screen *ann = in_friend_menu();
    click(ann, "Join a game");
    screen_wait(ann, "Your friend's line:");
    snprintf(line, sizeof line, "gomoku join %s --code word\r", address);
    screen_type(ann, line);
    screen_wait(ann, "Calling 127.0.0.1");
    screen_type(ann, "H");
    click(ann, "Stop calling");
    screen_wait(ann, "The call is given up.");
    close(mute);

    run *bo = person("bo", "host", "--port", "0", "--code", "word");
    snprintf(address, sizeof address, "%s", people_address(bo));
    snprintf(line, sizeof line, "\033[200~gomoku join %s --code word\033[201~", address);
    screen_type(ann, "H");
    click(ann, "Join a game");
    screen_wait(ann, "Your friend's line:");
    screen_send(ann, line);
    screen_wait(ann, address);
    screen_type(ann, "\r");
    run_send(bo, "c3\n");
    user_wait_point(ann, "c3", "X");
    user_leave(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(two_meet_in_a_room_and_one_leaves_for_the_computer_and_comes_back),
        people_test(the_line_that_a_host_shows_is_all_that_a_guest_needs),
        people_test(what_goes_wrong_is_named_and_the_game_on_the_board_stays),
        people_test(a_room_that_closes_leads_back_to_the_computer),
        people_test(a_kiosk_offers_rooms_and_nothing_that_listens_or_dials),
        people_test(a_tournament_opening_brings_its_rule_along),
        people_test(the_mouse_alone_opens_a_room_and_leaves_it),
        people_test(the_screen_hosts_and_copies_the_line),
        people_test(the_screen_joins_by_a_pasted_line_and_stays_live_while_it_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
