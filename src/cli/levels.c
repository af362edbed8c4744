/* hounded levels: the shipped levels and the user's own, each under the name that opens it. */
#include "cli/command.h"

#include "base/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 20 };

/* `file` is NULL if it could not be read. */
static void list(const char *name, int width, const char *group, const struct level_file *file)
{
    text_print_safely(stdout, "%-*s  %-8s  ", width, name, group);
    const struct level *level = file && !file->findings.errors ? file->level : nullptr;
    const char *title = level ? level->texts[LEVEL_NAME] : nullptr;
    if (level)
        text_print_safely(stdout, "%3d x %-*d%s\n", level->width, title ? 5 : 0, level->height,
                          title ? title : "");
    else
        puts(file ? "has errors: see 'hounded check'" : "cannot be read");
}

/* Frees the pack, which is NULL if it could not be read. */
static void list_own(const char *name, struct pack *pack)
{
    bool is_pack = pack && !pack_is_single(pack);
    int width = NAME_WIDTH;
    for (int i = 0; is_pack && i < pack->count; i++)
        width = larger(width, (int)(strlen(name) + 1 + strlen(pack->levels[i].name)));
    if (is_pack)
        text_print_safely(stdout, "%-*s  %-8s  %3d level%s\n", width, name, "pack", pack->count,
                          text_plural(pack->count));
    else
        list(name, width, "own", pack ? pack->levels[0].file : nullptr);
    for (int i = 0; is_pack && i < pack->count; i++) {
        const struct level_file *file = pack->levels[i].file;
        char *within = text_format("%s%s%s", name, name[strlen(name) - 1] == '/' ? "" : "/",
                                   pack->levels[i].name);
        list(within, width, file->level && level_is_puzzle(file->level) ? "puzzle" : "level", file);
        free(within);
    }
    pack_free(pack);
}

static enum status list_all(void)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        struct level_file *file = shipped_read(shipped, LEVEL_NEED_MAP);
        /* One of "lessons" is a "lesson". */
        int length = (int)strlen(shipped->pack);
        length -= shipped->pack[length - 1] == 's';
        list(shipped->name, NAME_WIDTH, phrase_format("%.*s", length, shipped->pack).text, file);
        level_file_free(file);
    }

    struct folder_listing own = folder_list(FOLDER_LEVELS);
    for (size_t i = 0; i < own.count; i++) {
        const struct folder_entry *entry = &own.entries[i];
        /* A name that already stands for another level would not open this one; its path does. */
        bool is_taken =
            load_is_shipped(entry->name) || load_find_own(own, entry->name) != entry->path;
        struct error error;
        struct pack *pack = pack_open(entry->path, "", LEVEL_NEED_MAP, &error);
        if (pack || error.code != EISDIR)
            list_own(is_taken ? entry->path : entry->name, pack);
    }
    enum status status = own.problem ? report("%s", own.problem) : STATUS_SUCCESS;
    folder_listing_free(&own);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    if (!arguments->operand_count)
        return list_all();
    struct error error;
    struct pack *pack = load_pack(arguments, arguments->operands[0], LEVEL_NEED_MAP, &error);
    if (!pack)
        return report("%s", error.message);
    list_own(arguments->operands[0], pack);
    return STATUS_SUCCESS;
}

const struct command command_levels = {
    .name = "levels",
    .operands = "[PACK]",
    .summary = "List the levels, one a line, the name for LEVEL first.",
    .details = "The shipped levels come first, by their packs, and then your own levels in\n"
               "$XDG_DATA_HOME/hounded/levels (by default ~/.local/share/hounded/levels).\n"
               "A pack there is followed by its levels, as PACK/NAME. PACK lists one alone.\n",
    .options = OPTION_LIST(&option_tiles),
    .examples = "  hounded levels\n"
                "  hounded levels | grep lesson\n"
                "  hounded levels journey\n",
    .run = run,
};
