#include "fuzz/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    round_trip(&board_code_format, bytes, length);
    return 0;
}
