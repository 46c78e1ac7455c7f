/* The old names, until app/game/transpositions.c uses the new. */
#include "library/tree_book.h"

#define twins_consult tree_book_consult
#define twins_visit tree_book_visit
