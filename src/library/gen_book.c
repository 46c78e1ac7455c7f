/* Runs during the build: prints the engine's book as C. */
#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        perror("the engine's book");
        return 1;
    }
    for (int letter; (letter = getc(file)) != EOF;)
        printf("%d,%s", letter & 0x7f, letter == '\n' ? "\n" : "");
    fclose(file);
    return fflush(stdout) != 0;
}
