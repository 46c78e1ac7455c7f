/* A file in an unknown charset, on the screen and in plain mode. */
#include "cmd/expect.h"
#include "support/scratch.h"
#include "support/screen.h"

#define RUSSIAN "(;B[hh];W[ii]C[\xcd\xe0\xf7\xe0\xeb\xee])"

TEST(plain_mode_lists_the_charsets_and_opens_the_file_in_one)
{
    const char *path = scratch_write("ru.sgf", RUSSIAN);
    expect(0, "charset CP1251: Cyrillic: Начало", "charset\n", GOMOKU("--two-player", path));
    expect(0, "Saved as", "charset cp1251\nsave ~/out.sgf\n", GOMOKU("--two-player", path));
    assert_contains(scratch_read(scratch_path("out.sgf")), "C[Начало]");
    expect(0, "No file with text in another charset", "charset\n", GOMOKU("--two-player"));
}

TEST(the_screen_offers_the_charsets_at_once)
{
    const char *path = scratch_write("ru.sgf", RUSSIAN);
    screen *s = screen_open((screen_options){.arguments = SCREEN_WORDS("--two-player", path),
                                             .home = scratch_path("")});
    screen_wait(s, "Cyrillic: Начало");
    screen_type(s, "cp1251\r");
    screen_wait_gone(s, "Cyrillic");
    screen_wait(s, "Начало");
    screen_close(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(plain_mode_lists_the_charsets_and_opens_the_file_in_one),
        scratch_test(the_screen_offers_the_charsets_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
