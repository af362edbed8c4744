/* The file `seen`: one name a line. */
#include "store/seen.h"

#include "store/stored.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 1000 };

bool seen_has(const struct text_list *seen, const char *name)
{
    for (size_t i = 0; i < seen->count; i++)
        if (strcmp(seen->items[i], name) == 0)
            return true;
    return false;
}

static bool read_name(void *contents, struct span line, struct error *error)
{
    struct text_list *seen = contents;
    char *name = span_copy(line);
    bool known = seen_has(seen, name);
    if (known || seen->count == MOST_NAMES) {
        free(name);
        return known || error_set(error, "more than %d names", MOST_NAMES);
    }
    text_list_add(seen, name);
    return true;
}

static void write_names(void *contents, FILE *stream)
{
    const struct text_list *seen = contents;
    for (size_t i = 0; i < seen->count; i++)
        fprintf(stream, "%s\n", seen->items[i]);
}

static const struct stored_format format = {FOLDER_DATA, "seen", .version = 1,
                                            .read_line = read_name, .write_rest = write_names};

bool seen_load(struct text_list *seen, struct error *error)
{
    *seen = (struct text_list){};
    return stored_load(&format, seen, error);
}

bool seen_add(struct text_list *seen, const char *name, struct error *error)
{
    return read_name(seen, (struct span){name, strlen(name)}, error) &&
           stored_update(&format, seen, error);
}
