/* One description of a record, printed both ways. */
#include "base/memory.h"
#include "base/text.h"
#include "print/printer.h"
#include "support/test.h"

#include <stdlib.h>

static const struct table_column columns[] = {{"N", 0, 3, "n"},
                                              {"Name", 2, -6, "name"},
                                              {"Cell", 1, 5, "cell"},
                                              {"Cost", 1, 6, "cost"},
                                              {"Said", 2, 0, nullptr}};

static void assert_printed(int column_count, const char *expected)
{
    struct buffer buffer;
    struct grid *grid = grid_new(3, 1, (const uint8_t[]){1, 1, 1});
    struct printer printer = {buffer_open(&buffer), grid, columns, .column_count = column_count};
    const int64_t costs[] = {2 * COST_STEP, COST_DIAGONAL, COST_NO_ROUTE};
    for (int i = 0; i < 3; i++) {
        printer_open(&printer, nullptr, '{');
        printer_integer(&printer, "n", i < 2 ? 10 * i : INT64_MIN);
        printer_text(&printer, "name", i ? "x" : "\"\\\033");
        printer_open(&printer, "list", '[');
        if (i) {
            printer_truth(&printer, nullptr, i == 1);
            printer_text(&printer, nullptr, nullptr);
            printer_format(&printer, nullptr, "%.1f", 0.5);
        }
        printer_close(&printer);
        printer_cell(&printer, "cell", i ? grid_cell(grid, i, 0) : GRID_NO_CELL);
        printer_cost(&printer, "cost", costs[i]);
        for (int said = 0; said < i; said++)
            printer_column(&printer, "%d!", said);
        printer_close(&printer);
    }
    buffer_close(&buffer);
    assert_string_equal(buffer.bytes, expected);
    free(buffer.bytes);
    grid_free(grid);
}

TEST(json_has_every_value_and_no_column)
{
    assert_printed(
        0, "{\"n\":0,\"name\":\"\\\"\\\\?\",\"list\":[],\"cell\":null,\"cost\":2}\n"
           "{\"n\":10,\"name\":\"x\",\"list\":[true,null,0.5],\"cell\":[1,0],\"cost\":1.4142}\n"
           "{\"n\":-9223372036854775808,\"name\":\"x\",\"list\":[false,null,0.5],"
           "\"cell\":[2,0],\"cost\":null}\n");
}

TEST(a_table_has_one_heading_and_the_values_that_its_columns_ask_for)
{
    assert_printed(COUNT_OF(columns), "  N  Name    Cell   Cost  Said\n"
                                      "  0  \"\\?        -   2.00\n"
                                      " 10  x        1,0   1.41  0!\n"
                                      "-9223372036854775808  x        2,0    inf  0!  1!\n");
}
