#include "base/text.h"
#include "cli/command.h"
#include "level/format/shipped.h"
#include "store/folders.h"

#include <string.h>

enum { NAME_WIDTH = 20 };

static const char *const group_names[] = {
    [SHIPPED_CAMPAIGN] = "campaign",
    [SHIPPED_LESSON] = "lesson",
    [SHIPPED_PUZZLE] = "puzzle",
};

/* Prints a level's line, and frees the file, which is NULL if it could not be read. */
static void list(const char *name, const char *group, struct level_file *file)
{
    int padding = NAME_WIDTH - (int)strlen(name);
    text_write_safely(stdout, name, strlen(name));
    printf("%*s  %-8s  ", padding > 0 ? padding : 0, "", group);
    if (!file || file->findings.errors) {
        fputs(file ? "has errors: see 'hounded check'" : "cannot be read", stdout);
    } else {
        const char *title = file->level->texts[LEVEL_NAME];
        printf("%3d x %-*d", file->level->width, title ? 5 : 0, file->level->height);
        if (title)
            text_write_safely(stdout, title, strlen(title));
    }
    putchar('\n');
    level_file_free(file);
}

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        list(shipped->name, group_names[shipped->group], shipped_read(shipped, LEVEL_NEED_MAP));

    struct folder_listing own = folder_list(FOLDER_LEVELS);
    for (size_t i = 0; i < own.count; i++) {
        const struct folder_entry *entry = &own.entries[i];
        /* A name that already stands for another level would not open this one; its path does. */
        bool is_taken = shipped_find(entry->name) != NULL;
        for (size_t earlier = 0; earlier < i && !is_taken; earlier++)
            is_taken = strcmp(own.entries[earlier].name, entry->name) == 0;
        struct error error;
        list(is_taken ? entry->path : entry->name, "own",
             level_open(entry->path, LEVEL_NEED_MAP, &error));
    }
    enum status status = own.problem ? report("%s", own.problem) : STATUS_SUCCESS;
    folder_listing_free(&own);
    return status;
}

const struct command command_levels = {
    .name = "levels",
    .operands = "",
    .summary = "List the levels, one a line, the name for LEVEL first.",
    .details = "The campaign comes first, then the lessons, the puzzles and your own levels in\n"
               "$XDG_DATA_HOME/hounded/levels (by default ~/.local/share/hounded/levels).\n",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "  hounded levels\n"
                "  hounded levels | grep lesson\n",
    .run = run,
};
