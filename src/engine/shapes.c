#include "engine/shapes.h"

#include "engine/shapes.inc"
