#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/portable.h"
#include "base/thread.h"
#include "base/xdg.h"
#include "support/check.h"

static void pipe_is_closed_on_exec_and_need_not_block(void **state)
{
    (void)state;
    int ends[2];
    char byte;
    assert_true(portable_pipe(ends, FD_NONBLOCKING));
    assert_int_equal(read(ends[0], &byte, 1), -1);
    assert_int_equal(errno, EAGAIN);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(fcntl(ends[i], F_GETFD), FD_CLOEXEC);
        close(ends[i]);
    }
}

static void *use_deep_stack(void *pages)
{
    volatile char frame[4 << 20];
    for (int at = COUNT_OF(frame) - 1; at >= 0; at -= 4096) {
        frame[at] = 1;
        *(int *)pages += frame[at];
    }
    return NULL;
}

static void thread_has_megabytes_of_stack(void **state)
{
    (void)state;
    pthread_t thread;
    int pages = 0;
    assert_int_equal(thread_start(&thread, use_deep_stack, &pages), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(pages, 1024);
}

static void data_folder_follows_the_specification(void **state)
{
    (void)state;
    buffer path = {0};
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_int_equal(xdg_path(XDG_DATA, NULL, &path), GMK_OK);
    assert_string_equal(path.data, "/home/ann/.local/share/gomoku");
    buffer_clear(&path);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_int_equal(xdg_path(XDG_DATA, "name", &path), GMK_OK);
    assert_string_equal(path.data, "/data/gomoku/name");
    buffer_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pipe_is_closed_on_exec_and_need_not_block),
        cmocka_unit_test(thread_has_megabytes_of_stack),
        cmocka_unit_test(data_folder_follows_the_specification),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
