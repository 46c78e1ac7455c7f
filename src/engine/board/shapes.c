#include "engine/board/shapes.h"

#include "engine/board/shapes.inc"
