#include "path/algorithm.h"

static const char *objection(const struct search_context *context)
{
    (void)context;
    return "jps is not built yet";
}

const struct algorithm_type jps_type = {.objection = objection};
