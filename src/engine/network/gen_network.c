/* Runs during the build: checks the weights file that it is given, and prints it as C. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "engine/network/model.h"

static const char *read_words(FILE *file, int16_t *words, int count)
{
    for (int i = 0; i < count; i++) {
        const int low = getc(file), high = getc(file);
        if (high == EOF)
            return "the file is cut short";
        words[i] = (int16_t)(high << 8 | low);
    }
    return NULL;
}

/* Returns NULL, or what is wrong. */
static const char *read_network(FILE *file, int16_t *words)
{
    int16_t header[MODEL_HEADER_WORDS];
    if (read_words(file, header, MODEL_HEADER_WORDS) || header[0] != MODEL_MAGIC)
        return "not a weights file";
    if (header[1] != MODEL_VERSION)
        return "the weights are for another version of the network";
    const char *fault = read_words(file, words, MODEL_WORDS);
    if (fault)
        return fault;
    const uint32_t checksum = (uint32_t)(uint16_t)header[3] << 16 | (uint16_t)header[2];
    return checksum == model_checksum(words) && getc(file) == EOF ? NULL : "the checksum is wrong";
}

int main(int argc, char **argv)
{
    static int16_t words[MODEL_WORDS];
    const char *path = argc == 2 ? argv[1] : "";
    FILE *file = fopen(path, "rb");
    const char *fault = file ? read_network(file, words) : strerror(errno);
    if (file)
        fclose(file);
    if (fault) {
        fprintf(stderr, "%s: %s\n", path, fault);
        return 1;
    }
    for (int i = 0; i < MODEL_WORDS; i++)
        printf("%d,%s", words[i], i % LANES == LANES - 1 ? "\n" : "");
    return fflush(stdout) != 0;
}
