/* Runs during the build: prints the file of puzzles that it is given as the bytes of a C array. */
#include <stdio.h>

int main(int argc, char **argv)
{
    const char *path = argc == 2 ? argv[1] : "";
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 1;
    }
    for (int byte; (byte = getc(file)) != EOF;)
        printf("%d,%s", byte, byte == '\n' ? "\n" : "");
    const int failed = ferror(file);
    fclose(file);
    return failed || fflush(stdout) != 0;
}
