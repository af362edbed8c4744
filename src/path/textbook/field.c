/* One distance field for each target, built again on every tick. */
#include "path/distance_field.h"

static void *create(const struct search_context *context)
{
    return distance_field_new(context);
}

static void destroy(void *state)
{
    distance_field_free(state);
}

static void plan_group(void *state, struct plan *const *plans, int count)
{
    distance_field_build(state, plans[0]);
    distance_field_answer(state, plans, count, true);
}

static void copy_route(void *state, const struct plan *plan, struct int_list *route)
{
    distance_field_route(state, plan, true, route);
}

const struct algorithm_type distance_field_type = {
    .create = create,
    .destroy = destroy,
    .plan_group = plan_group,
    .route = copy_route,
};
