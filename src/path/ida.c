#include "path/algorithm.h"

static const char *objection(const struct search_context *context)
{
    (void)context;
    return "ida is not built yet";
}

const struct algorithm_type ida_type = {.objection = objection};
