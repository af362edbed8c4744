/* Fuzzes the reader of MovingAI scenarios, and compares each row with a cost as `path` would. */
#include "fuzz/fuzz.h"

#include "level/format/scenario.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct scenario scenario;
    struct error error;
    if (!scenario_read(&scenario, "input", (const char *)data, size, &error))
        return 0;
    for (size_t i = 0; i < scenario.count; i++) {
        const struct scenario_row *row = &scenario.rows[i];
        fuzz_require(isfinite(row->length), "a row's length is a number");
        fuzz_require(scenario_row_agrees(row, COST_NO_ROUTE) == (row->length < 0),
                     "only a row with no route agrees with no route");
    }
    free(scenario.rows);
    return 0;
}
