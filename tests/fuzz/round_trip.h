/* What must hold of any bytes at all, for the fuzz targets and for the tests of what they found. */
#ifndef FUZZ_ROUND_TRIP_H
#define FUZZ_ROUND_TRIP_H

#include "record/reader.h"

/* Reads the bytes (as any format, for NULL) and writes the game in every format. Aborts unless all
 * that comes out is safe on a terminal, and the SGF reads back cleanly as the same game. */
void round_trip(const reader_format *format, const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#endif
