/* The explorer says each position's moves by itself in plain mode. */
#include "app/library/explorer.h"
#include "plain/inside.h"

bool plain_library(const action_call *call)
{
    return explorer_open(call->app);
}
