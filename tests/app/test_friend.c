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
    ask(bo, "friend",
        "room tea: Ann, 2 moves (tea) - Go on against Ann (Freestyle, 11x11), left 2");
    ask(bo, "room tea", "f6 e5");
    people_move(bo, ann, "Black g7");
}

TEST(the_line_that_a_host_shows_is_all_that_a_guest_needs)
{
    people_need_tls();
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
    ask(ann, "friend", "host --port 0: Bo, 1 move (hosted)");
    snprintf(line, sizeof line, "join %s: Ann, 1 move", address);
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
    ask(bo, "room tea --code word", "--code has no effect");
    ask(bo, "host --private", "--private has no effect");
    ask(bo, "anyone --watch", "--watch has no effect");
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
    ask(ann, "friend", "  room: Open a room");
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
    click(ann, "Open a room");
    screen_wait(ann, "Room name:");
    click(ann, "Done");
    click(ann, "Enter: start");
    char name[16];
    sscanf(line_from(ann, "gomoku room "), "gomoku room %15s", name);
    run *bo = person("bo", "room", name, "--name", "Bo");
    screen_wait(ann, "Your move");
    user_play(ann, "h8");
    run_expect(bo, "Black h8");
    click(ann, "Menu");
    click(ann, "Play a friend");
    click(ann, "Leave this game");
    click(ann, "y: Yes");
    screen_wait(ann, "Your seat is kept.");
    run_expect(bo, "away");
    click(ann, "Menu");
    click(ann, "Play a friend");
    click(ann, "Bo, 1 move");
    run_expect(bo, "Connected with Ann");
    user_leave(ann);
}

TEST(the_screen_hosts_and_copies_the_line)
{
    people_need_tls();
    screen *ann = in_friend_menu();
    click(ann, "Host a game");
    click(ann, "Enter: start");
    char address[64], code[16];
    sscanf(line_from(ann, "gomoku join "), "gomoku join %63s --code %15s", address, code);
    click(ann, "Copy line");
    screen_wait(ann, "Copied");
    assert_contains(screen_output(ann), "\033]52;c;Z29tb2t1IGpvaW4gMTI3LjAuMC4x");
    person("bo", "join", address, "--code", code);
    screen_wait(ann, "Your move");
    user_leave(ann);
}

TEST(the_screen_joins_by_a_pasted_line_and_stays_live_while_it_calls)
{
    char address[32], line[128];
    people_need_tls();
    const int mute = bare_listen(address);
    screen *ann = in_friend_menu();
    click(ann, "Join a game");
    screen_wait(ann, "Your friend's line:");
    snprintf(line, sizeof line, "gomoku join %s --code word\r", address);
    screen_type(ann, line);
    screen_wait(ann, "Calling 127.0.0.1");
    click(ann, "Stop calling");
    screen_wait(ann, "The call is given up.");
    close(mute);

    run *bo = person("bo", "host", "--port", "0", "--code", "word");
    snprintf(address, sizeof address, "%s", people_address(bo));
    snprintf(line, sizeof line, "\033[200~gomoku join %s --code word\033[201~", address);
    click(ann, "Menu");
    click(ann, "Play a friend");
    click(ann, "Join a game");
    screen_wait(ann, "Your friend's line:");
    screen_send(ann, line);
    screen_wait(ann, address);
    screen_type(ann, "\r");
    run_send(bo, "c3\n");
    user_wait_point(ann, "c3", "X");
    user_leave(ann);
}

TEST(leaving_keeps_both_clocks)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    ask(ann, "room tea clock=60+0", "gomoku room tea");
    ask(bo, "room tea", "Connected with Ann");
    people_move(ann, bo, "Black h8");
    ask(bo, "leave", "Your seat is kept.");
    ask(bo, "room tea", "Your move. Clocks: Black ");
    people_move(bo, ann, "White i9");
    ask(ann, "leave", "Your seat is kept.");
    ask(ann, "room tea", "Your move. Clocks: Black ");
    people_move(ann, bo, "Black j10");
}

TEST(two_unfinished_games_with_one_person_are_told_apart)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    ask(ann, "room tea", "gomoku room tea");
    ask(bo, "room tea", "Connected with Ann");
    people_move(ann, bo, "Black h8");
    ask(ann, "room coffee", "Type leave first");
    ask(ann, "leave", "Your seat is kept.");
    ask(bo, "leave", "Your seat is kept.");
    ask(ann, "room coffee rule=renju", "gomoku room coffee");
    ask(bo, "room coffee", "Connected with Ann");
    ask(ann, "leave", "Your seat is kept.");
    ask(ann, "friend", "anyone: Play anyone");
    run_finish(ann);
    assert_contains(ann->out.data, "room tea: Bo, 1 move (tea) - Go on against Bo (Freestyle");
    assert_contains(ann->out.data, "room coffee: Bo, 0 moves (coffee) - Go on against Bo (Renju");
}

TEST(plain_modes_lobby_tells_of_each_change_and_gives_way_to_a_move)
{
    run *cy = at_home("Cy");
    ask(cy, "friend", "anyone: Play anyone");
    run *ann = person("ann", "room", "tea", "--name", "Ann", "--opening", "pro", "--clock", "5+3");
    run_expect(cy, "room tea: Sit down - Room tea (Freestyle, 15x15, Pro, 5+3): Ann is waiting");
    run *bo = person("bo", "room", "tea", "--name", "Bo");
    run_expect(
        cy, "room tea --watch: Watch - Room tea (Freestyle, 15x15, Pro, 5+3): Ann is playing Bo");
    people_move(ann, bo, "Black h8");
    run_send(ann, "resign\n");
    run_expect(cy, "Bo has beaten Ann");
    ask(cy, "c3", "Black c3");
}

TEST(the_lobby_is_live_and_preselects_a_waiting_friend)
{
    run *bo = person("bo", "room", "tea", "--name", "Bo");
    run_expect(bo, "gomoku room tea");
    screen *ann = in_friend_menu();
    screen_wait(ann, "Enter Sit down");
    run *cy = person("cy", "room", "coffee", "--name", "Cy", "--rule", "renju");
    screen_wait(ann, "Cy");
    people_kill(cy);
    screen_wait_gone(ann, "Cy");
    screen_type(ann, "\r");
    run_expect(bo, "Connected with Ann");
    user_leave(ann);
}

TEST(who_waits_for_anyone_may_do_puzzles_and_is_called)
{
    screen *ann = in_friend_menu();
    click(ann, "Play anyone");
    screen_wait(ann, "Press p for puzzles");
    screen_type(ann, "p");
    screen_wait(ann, "Solution");
    const int bells = screen_bells(ann);
    run *bo = person("bo", "room", "--anyone", "--name", "Bo");
    screen_wait(ann, "Bo is at the board.");
    assert_true(screen_bells(ann) > bells);
    click(ann, "Bo is at the board.");
    screen_wait_gone(ann, "Solution");
    user_play(ann, "h8");
    run_expect(bo, "Black h8");
    user_leave(ann);
}

TEST(help_is_there_while_waiting_and_ends_with_the_wait)
{
    run *ann = at_home("Ann");
    ask(ann, "anyone", "Type meanwhile for puzzles");
    ask(ann, "meanwhile", "Puzzle");
    ask(ann, "threats", "hreats by");
    person("bo", "room", "--anyone", "--name", "Bo");
    run_expect(ann, "Bo is at the board. Your move. Type return");
    ask(ann, "return", "Your move.");
    ask(ann, "hint", "Hints and analysis are off");
}

TEST(a_private_room_is_entered_by_pasting_its_line_even_on_a_kiosk)
{
    run *ann = person("kiosk", "--kiosk"), *bo = person("kiosk", "--kiosk");
    ask(ann, "room --private", "ends their ssh command with:\n");
    const size_t start = ann->seen;
    run_expect(ann, "\n");
    char line[128];
    snprintf(line, sizeof line, "join %.*s", (int)(ann->seen - start - 1), ann->out.data + start);
    assert_contains(line, " --key ");
    ask(bo, line, "Connected");
    people_move(ann, bo, "Black h8");
}

/* White ignores an open three, and resigns. */
static void play_short_game(run *ann, run *bo)
{
    ask(ann, "room tea", "gomoku room tea");
    run_send(bo, "room tea\na1\na3\na5\n");
    run_send(ann, "h8\ni8\nj8\nk8\n");
    run_expect(bo, "Black k8");
    ask(bo, "resign", "Black wins");
    run_expect(ann, "Black wins");
}

TEST(both_move_the_shared_board_and_each_hears_the_coach)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    ask(ann, "together", "a remote game that is over");
    play_short_game(ann, bo);
    run *cy = person("cy", "room", "tea");
    ask(ann, "together", "This is the shared board.");
    run_expect(bo, "Ann is going through the game. Type together");
    ask(bo, "together", "At move 7: Black k8.");
    run_expect(cy, "Ann is going through the game.");
    ask(cy, "together", "At move 7: Black k8.");
    ask(ann, "back", "At move 6: White a5.");
    run_expect(bo, "Ann has moved the board.\nAt move 6: White a5.");
    run_expect(bo, "The coach: White a5: ");
    run_expect(ann, "The coach: White a5: ");
    run_send(bo, "back\ng8\n");
    run_expect(ann, "At move 6: White g8.");
    run_expect(cy, "At move 6: White g8.");
    ask(cy, "back", "Only the players");
    run_send(ann, "last\nc12\n"); /* on from where White resigned */
    run_expect(bo, "At move 8: White c12.");
    ask(bo, "return", "Moves: h8 a1 i8 a3 j8 a5 k8\n");
    run_finish(bo);
    assert_lacks(people_record("Bo"), "g8");
}

TEST(a_rematch_closes_the_shared_board_and_keeps_the_score)
{
    run *ann = at_home("Ann"), *bo = at_home("Bo");
    play_short_game(ann, bo);
    ask(ann, "together", "This is the shared board.");
    run_send(bo, "rematch\n");
    run_expect(ann, "Bo asks for a rematch");
    ask(ann, "accept", "Score: Ann 1, Bo 0");
    run_expect(bo, "Score: Ann 1, Bo 0");
    people_move(bo, ann, "Black c3");
    ask(ann, "resign", "Score: Ann 1, Bo 1");
    run_expect(bo, "Score: Ann 1, Bo 1");
}

TEST(the_score_tells_two_people_of_one_name_apart)
{
    run *ann = at_home("Kim"), *bo = person("other", "--name", "Kim");
    play_short_game(ann, bo);
    run_send(bo, "rematch\n");
    run_expect(ann, "asks for a rematch");
    ask(ann, "accept", "Score: You 1, Opponent 0");
    run_expect(bo, "Score: Opponent 1, You 0");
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
        people_test(leaving_keeps_both_clocks),
        people_test(two_unfinished_games_with_one_person_are_told_apart),
        people_test(plain_modes_lobby_tells_of_each_change_and_gives_way_to_a_move),
        people_test(the_lobby_is_live_and_preselects_a_waiting_friend),
        people_test(who_waits_for_anyone_may_do_puzzles_and_is_called),
        people_test(help_is_there_while_waiting_and_ends_with_the_wait),
        people_test(a_private_room_is_entered_by_pasting_its_line_even_on_a_kiosk),
        people_test(both_move_the_shared_board_and_each_hears_the_coach),
        people_test(a_rematch_closes_the_shared_board_and_keeps_the_score),
        people_test(the_score_tells_two_people_of_one_name_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
