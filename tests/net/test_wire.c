#include <stdio.h>

#include "net/event_log.h"
#include "net/room.h"
#include "support/run.h"

static wire_fault decode(const char *text, wire_message *out)
{
    char line[1024];
    snprintf(line, sizeof line, "%s", text);
    return wire_decode(line, out);
}

TEST(every_kind_of_line_is_written_as_it_is_read)
{
    static const char *const lines[] = {"gomoku 3 play code token Ann 李",
                                        "welcome 3 watch",
                                        "refuse code The join code is wrong.",
                                        "name b Bo",
                                        "game id 2 22 caro swap2 60000 1000 b",
                                        "move a 1 0 v22 61000",
                                        "move b 2 1 pass 0",
                                        "choose b 4 3 add 5",
                                        "offer a 5 4 undo",
                                        "accept b 6 5 rematch",
                                        "decline b 6 5 draw",
                                        "resign a 7 6",
                                        "timeout a 7 6",
                                        "claim b 7 5",
                                        "sync 1 2",
                                        "resume 3 4",
                                        "pause 5 6",
                                        "say a  two  spaces",
                                        "game id 4 15 renju free 0 0 a strict D4 score 2 0 1",
                                        "watchers 3 1 Cy, Di",
                                        "speaker Cy",
                                        "remark well played",
                                        "show b 7 h8 pass",
                                        "ping",
                                        "bye"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        wire_message message;
        buffer out = {0};
        assert_int_equal(decode(lines[i], &message), FAULT_NONE);
        wire_encode(&message, &out);
        assert_int_equal(out.data[--out.length], '\n');
        out.data[out.length] = '\0';
        assert_string_equal(out.data, lines[i]);
        buffer_free(&out);
    }
}

TEST(a_line_that_is_nearly_right_is_garbage)
{
    static const char *const lines[] = {"",
                                        " ping",
                                        "ping 1",
                                        "GET / HTTP/1.1",
                                        "gomoku",
                                        "gomoku one play code token",
                                        "gomoku 3 play code",
                                        "gomoku 3 play co\033de token",
                                        "move a 1 0 h8",
                                        "move a 1 0 h8 0 more",
                                        "move c 1 0 h8 0",
                                        "move a 0 0 h8 0",
                                        "move a 1 1 h8 0",
                                        "move a 10001 0 h8 0",
                                        "move a 1 0 w1 0",
                                        "move a 1 0 h8 -1",
                                        "move a 1 0 h8 99999999999999999999",
                                        "offer a 1 0 tea",
                                        "watchers 1 2 Cy",
                                        "show a 3 z99",
                                        "game id 2 15 freestyle free 0 0 a score 1",
                                        "game id 1 4 freestyle free 0 0 a",
                                        "game id 1 5 freestyle pro 0 0 a",
                                        "game id 1 15 chess free 0 0 a",
                                        "game id 1 15 freestyle free 0 5 a"};
    wire_message message;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (decode(lines[i], &message) != FAULT_GARBAGE)
            fail_msg("\"%s\" was taken", lines[i]);
    }
}

TEST(another_version_is_known_whatever_follows_it)
{
    wire_message message;
    assert_int_equal(decode("gomoku 4 quite other fields", &message), FAULT_VERSION);
    assert_int_equal(decode("welcome 2 play", &message), FAULT_VERSION);
}

TEST(names_and_chat_stay_text_and_are_cut_between_characters)
{
    wire_message message;
    assert_int_equal(decode("say b \033[2J\a\xff\xe2\x80\xae.", &message), FAULT_NONE);
    assert_string_equal(message.text, "?[2J???.");
    buffer line = {0};
    buffer_add_text(&line, "name a x");
    for (int i = 0; i < 40; i++)
        buffer_add_text(&line, "棋");
    assert_int_equal(decode(line.data, &message), FAULT_NONE);
    assert_int_equal(strlen(message.text), 61);
    buffer_free(&line);
}

static wire_fault add(event_log *game, const char *line)
{
    wire_message message;
    assert_int_equal(decode(line, &message), FAULT_NONE);
    const wire_fault fault = event_log_check(game, &message.event);
    if (!fault)
        assert_true(event_log_add(game, &message.event));
    return fault;
}

TEST(a_log_takes_only_the_next_event_with_a_possible_clock)
{
    event_log game = {.terms = {.round = 1, .size = 15, .clock_ms = 1000, .increment_ms = 100}};
    assert_int_equal(add(&game, "move a 2 0 h8 900"), FAULT_ILLEGAL);
    assert_int_equal(add(&game, "move a 1 0 h8 1101"), FAULT_CLOCK);
    assert_int_equal(add(&game, "move a 1 0 h8 500"), FAULT_NONE);
    assert_int_equal(add(&game, "move b 2 0 h9 500"), FAULT_ILLEGAL);
    assert_int_equal(add(&game, "move b 2 1 h9 1100"), FAULT_NONE);
    assert_int_equal(add(&game, "move a 3 2 h7 601"), FAULT_CLOCK);
    assert_true(event_log_is_legal(&game));
    assert_int_equal(add(&game, "move a 3 2 h9 600"), FAULT_NONE);
    assert_false(event_log_is_legal(&game));
    event_log_free(&game);
}

TEST(addresses_split_in_every_usual_form)
{
    static const struct {
        const char *text, *host;
        int port;
    } cases[] = {{"box", "box", 1},       {"box:80", "box", 80}, {"::1", "::1", 1},
                 {"[::1]:80", "::1", 80}, {"[::1]", "::1", 1},   {"box:", NULL, 0},
                 {"box:65536", NULL, 0},  {":80", NULL, 0},      {"[::1", NULL, 0},
                 {"[::1]80", NULL, 0},    {"", NULL, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char host[SOCKET_HOST_TEXT];
        int port = 1;
        assert_int_equal(socket_split(cases[i].text, host, &port), cases[i].host != NULL);
        if (cases[i].host) {
            assert_string_equal(host, cases[i].host);
            assert_int_equal(port, cases[i].port);
        }
    }
}

TEST(a_room_name_cannot_be_a_path)
{
    static const char *const unfit[] = {
        "",   "..",  "a/b",    "a b",  "a.0",
        "-x", "a\n", "\033[m", "\xff", "abcdefghijklmnopqrstuvwxyz0123456"};
    char name[ROOM_NAME_SIZE];
    for (int i = 0; i < COUNT_OF(unfit); i++)
        assert_false(room_name_parse(unfit[i], name));
    assert_true(room_name_parse("Tea_五子棋-2", name));
    assert_string_equal(name, "tea_五子棋-2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_is_written_as_it_is_read),
        cmocka_unit_test(a_line_that_is_nearly_right_is_garbage),
        cmocka_unit_test(another_version_is_known_whatever_follows_it),
        cmocka_unit_test(names_and_chat_stay_text_and_are_cut_between_characters),
        cmocka_unit_test(a_log_takes_only_the_next_event_with_a_possible_clock),
        cmocka_unit_test(addresses_split_in_every_usual_form),
        cmocka_unit_test(a_room_name_cannot_be_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
