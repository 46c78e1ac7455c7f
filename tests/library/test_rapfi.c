/* Rapfi's and Yixin's databases. */
#include <lz4frame.h>
#include <stdlib.h>

#include "library/made_up.h"
#include "library/reader.h"

enum { FREESTYLE = 0, RENJU = 2 };

static void add_record(buffer *out, int rule, const char *moves, made_up_value value)
{
    gmk_game *game = game_from_moves(15, GMK_RENJU, moves);
    gmk_point points[MADE_UP_MOVES];
    int count = 0;
    for (const node *n = game_root(game)->first_child; n; n = n->first_child)
        points[count++] = node_point(n);
    made_up_add_position(out, rule, points, count, value);
    gmk_game_free(game);
}

/* After h8 h9 i9, g7 loses and i8 is unclear; after g7, i10 wins. The position after i8 also
 * comes from a mirror image, by h9, so there are eight moves. */
static buffer small_database(void)
{
    buffer out = {0};
    buffer_add(&out, "\x08\0\0\0\x03\0\0\0\0\x14\0\0\0\0\0\0charset=\"UTF-8\"", 31);
    add_record(&out, RENJU, "h8", (made_up_value){0});
    add_record(&out, RENJU, "h8 h9", (made_up_value){0});
    add_record(&out, RENJU, "h8 h9 i9", (made_up_value){.text = "@BTXT@87a\n9Ac2\b花月\nKagetsu"});
    add_record(&out, RENJU, "h8 h9 i9 i8", (made_up_value){'!', 0, "The main defence"});
    add_record(&out, RENJU, "h8 h9 i9 g7", (made_up_value){'l', 30000 - 9, ""});
    add_record(&out, RENJU, "h8 h9 i9 g7 i10", (made_up_value){'w', 8 - 30000, ""});
    add_record(&out, RENJU, "h8 h9 i9 pass", (made_up_value){'l', 0, ""});
    return out;
}

static buffer packed(buffer raw)
{
    const LZ4F_preferences_t how = {.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled};
    const size_t room = LZ4F_compressFrameBound(raw.length, &how);
    char *bytes = malloc(room);
    buffer out = {0};
    buffer_add(&out, bytes, LZ4F_compressFrame(bytes, room, raw.data, raw.length, &how));
    free(bytes);
    buffer_free(&raw);
    return out;
}

static library_tally add_bytes(buffer bytes)
{
    buffer_clear(&complaints);
    return add_path(write_bytes("book.db", &bytes));
}

static void assert_verdict(const library_move *move, solver_outcome outcome, int moves)
{
    assert_true(move->in_book);
    assert_int_equal(move->claimed.outcome, outcome);
    assert_int_equal(move->claimed.moves, moves);
}

TEST(a_database_is_a_book_packed_or_not_and_in_any_orientation)
{
    for (int round = 0; round < 2; round++) {
        assert_int_equal(add_bytes(round ? packed(small_database()) : small_database()).book_moves,
                         8);
        assert_true(row_of(find(""), "h8")->in_book);
        const library_answer *answer = find("h8 h7 g7");
        assert_string_equal(answer->comment.data, "花月\nKagetsu");
        assert_int_equal(answer->rule, GMK_RENJU);
        assert_string_equal(row_of(answer, "g8")->label, "a");
        assert_string_equal(row_of(answer, "g8")->comment, "The main defence");
        assert_verdict(row_of(answer, "g8"), SOLVER_UNKNOWN, 0);
        assert_string_equal(row_of(answer, "f5")->label, "c2");
        assert_verdict(row_of(answer, "i9"), SOLVER_LOSS, 5);
        assert_verdict(row_of(answer, "pass"), SOLVER_LOSS, 0);
        assert_verdict(row_of(find("h8 h9 i9 g7"), "i10"), SOLVER_WIN, 5);
    }
}

TEST(a_verdict_under_the_boards_rule_is_preferred)
{
    buffer out = {0};
    buffer_add(&out, "\x02\0\0\0", 4);
    add_record(&out, RENJU, "h8", (made_up_value){'l', 0, ""});
    add_record(&out, FREESTYLE, "h8", (made_up_value){'w', 0, ""});
    add_bytes(out);
    assert_verdict(row_of(find(""), "h8"), SOLVER_WIN, 0);
    assert_verdict(
        row_of(find_where("", (library_filter){.has_rule = true, .rule = GMK_RENJU}), "h8"),
        SOLVER_LOSS, 0);
}

TEST(text_that_is_not_utf8_needs_its_charset_named)
{
    buffer out = {0};
    buffer_add(&out, "\x01\0\0\0", 4);
    add_record(&out, RENJU, "h8", (made_up_value){.text = "\xbb\xa8\xd4\xc2"});
    assert_int_equal(add_bytes(out).book_moves, 1);
    assert_contains(complaints.data, "--charset");
    assert_true(library_add(user_library, (const char *[]){scratch_path("book.db")}, 1,
                            &(library_import){.options.charset = "gb18030"}, &(library_tally){0}));
    assert_string_equal(find("h8")->comment.data, "花月");
}

static void check_refused(buffer bytes, const char *cause)
{
    assert_int_equal(add_bytes(bytes).skipped, 1);
    assert_contains(complaints.data, cause);
    assert_verdict(row_of(find("h8 h9 i9"), "g7"), SOLVER_LOSS, 5);
}

TEST(a_damaged_or_oversized_database_is_refused_and_the_old_one_stays)
{
    add_bytes(small_database());
    buffer bytes = small_database();
    bytes.length -= 3;
    check_refused(bytes, "ends in the middle");
    bytes = small_database();
    bytes.data[0]--;
    check_refused(bytes, "damaged");
    bytes = small_database();
    bytes.data[3] = 2;
    check_refused(packed(bytes), "more than 20 million positions");
    bytes = small_database();
    bytes.data[36] = 15; /* a stone off the board */
    check_refused(bytes, "damaged");
    bytes = packed(small_database());
    bytes.data[bytes.length - 1] ^= 1;
    check_refused(bytes, "compressed file is damaged");
    bytes = packed(small_database());
    bytes.length -= 4;
    check_refused(bytes, "cut short");
    bytes = (buffer){0};
    buffer_add_text(&bytes, "Some notes that were packed with lz4.");
    check_refused(packed(bytes), "database");
}

TEST(records_may_straddle_what_is_unpacked_at_once)
{
    buffer bytes = {0};
    made_up_add_database(&bytes, 30000);
    const int64_t moves = add_bytes(packed(bytes)).book_moves;
    assert_true(moves >= 30000);
    bytes = (buffer){0};
    made_up_add_database(&bytes, 30000);
    assert_int_equal(add_bytes(bytes).book_moves, moves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        library_test(a_database_is_a_book_packed_or_not_and_in_any_orientation),
        library_test(a_verdict_under_the_boards_rule_is_preferred),
        library_test(text_that_is_not_utf8_needs_its_charset_named),
        library_test(a_damaged_or_oversized_database_is_refused_and_the_old_one_stays),
        library_test(records_may_straddle_what_is_unpacked_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
