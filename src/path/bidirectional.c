#include "path/algorithm.h"

static const char *objection(const struct search_context *context)
{
    (void)context;
    return "bidirectional is not built yet";
}

const struct algorithm_type bidirectional_type = {.objection = objection};
