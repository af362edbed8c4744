#include "path/algorithm.h"

static const char *objection(const struct search_context *context)
{
    (void)context;
    return "mtdlite is not built yet";
}

const struct algorithm_type mtdlite_type = {.objection = objection};
