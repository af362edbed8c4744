/* hounded install: a pack, as one .maze file among the user's own levels. */
#include "base/file.h"
#include "cli/command.h"
#include "solve/puzzle.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct option_spec option_name = {"name", "NAME", "install it under this name",
                                               .type = OPTION_INPUT};
static const struct option_spec option_replace = {
    "replace", .help = "replace a different pack of that name without asking"};

/* Whether a file or folder holds these very levels, however it lays them out. */
static bool holds(const char *path, const char *text)
{
    struct error error;
    struct pack *pack = pack_open(path, "", LEVEL_NEED_MAP, &error);
    char *held = pack && !pack_count_faulty(pack) ? pack_write(pack) : nullptr;
    bool is_same = held && strcmp(held, text) == 0;
    free(held);
    pack_free(pack);
    return is_same;
}

static bool may_replace(const struct arguments *arguments, const char *name)
{
    if (arguments_has(arguments, &option_replace))
        return true;
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return false;
    text_print_safely(stderr, "%s is already installed, with different levels. Replace it? [y/N] ",
                      name);
    fflush(stderr);
    char answer[64] = "";
    return fgets(answer, sizeof answer, stdin) && (*answer == 'y' || *answer == 'Y');
}

/* Keeps old work under a backup's name, which no list of levels shows: as a copy, or by moving it.
 */
static bool back_up(const char *old, bool as_copy, struct error *error)
{
    char *backup = text_format("%s.1~", old);
    for (int number = 2; access(backup, F_OK) == 0; number++) {
        free(backup);
        backup = text_format("%s.%d~", old, number);
    }
    size_t size;
    char *bytes = as_copy ? file_read(old, FILE_LIMIT, &size, error) : nullptr;
    bool is_kept = as_copy ? bytes && file_replace(backup, bytes, size, error)
                           : rename(old, backup) == 0 || error_from_system(error, "rename", old);
    if (is_kept)
        report("the old one is kept as %s", backup);
    free(bytes);
    free(backup);
    return is_kept;
}

/* Puts a new file at `path` in one step, after copying the one that is there, if any. */
static bool put_in_place(const char *path, const char *text, struct error *error)
{
    /* Written straight to `path`, it would go through a link into the work that is linked to. */
    char *fresh = file_beside(path, phrase_format(".installing-%ld", (long)getpid()).text);
    bool is_placed = file_replace(fresh, text, strlen(text), error)
                         ? (access(path, F_OK) != 0 || back_up(path, true, error)) &&
                               (rename(fresh, path) == 0 || error_from_system(error, "write", path))
                         : error_set(error, "cannot write %.800s: %s", path, strerror(error->code));
    unlink(fresh);
    free(fresh);
    return is_placed;
}

/*
 * Folders and other files of that name go only once the new file is in place. So whenever this
 * fails or is killed, the name opens a whole pack, old or new.
 */
static bool write_pack(const char *name, const char *text, struct folder_listing own,
                       const char *path, struct error *error)
{
    bool written = put_in_place(path, text, error);
    for (size_t i = 0; written && i < own.count; i++)
        if (strcmp(own.entries[i].name, name) == 0 && strcmp(own.entries[i].path, path) != 0)
            written = back_up(own.entries[i].path, false, error);
    return written;
}

static enum status install(const struct arguments *arguments, const struct pack *pack,
                           const char *name, int count)
{
    struct error error;
    struct folder_listing own = folder_list(FOLDER_LEVELS);
    const char *old = load_find_own(own, name);
    char *text = pack_write(pack), *file_name = text_format("%s.maze", name);
    char *path = folder_prepare(FOLDER_LEVELS, file_name, &error);
    bool is_there = old && holds(old, text);
    const char *place = is_there ? old : path;
    /* A name opens whatever has it in the current folder first. */
    bool is_hidden = access(name, F_OK) == 0 && !holds(name, text);
    enum status status = STATUS_SUCCESS;
    if (strlen(text) > FILE_LIMIT)
        status = report("the limit is %zu MiB a pack", FILE_LIMIT >> 20);
    else if (old && !is_there && !may_replace(arguments, name))
        status = report(
            "not installed: %s holds different work; add --name NAME to keep both, or --replace",
            old);
    else if (!is_there && !(path && write_pack(name, text, own, path, &error)))
        status = report("%s", error.message);
    else
        text_print_safely(stdout, "%s: %s %d level%s; 'hounded play %s' starts it\n", name,
                          is_there ? "already installed, with" : "installed", count,
                          text_plural(count), shell_operand(is_hidden ? place : name).text);
    folder_listing_free(&own);
    free(path);
    free(file_name);
    free(text);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    struct error error;
    struct pack *pack = load_pack(arguments, arguments->operands[0], LEVEL_NEED_MAP, &error);
    if (!pack)
        return report("%s", error.message);
#pragma omp parallel for schedule(dynamic) if (pack->count > 1)
    for (int i = 0; i < pack->count; i++)
        puzzle_check(pack->levels[i].file, PUZZLE_QUICK_STATES);
    pack_print(pack, stderr);
    const char *given = arguments_text(arguments, &option_name), *name = given ? given : pack->name;
    int faulty = pack_count_faulty(pack);
    enum status status;
    if (faulty == pack->count)
        status = report("not installed: it has no level without errors");
    else if (load_is_shipped(name))
        status =
            report("'%s' is the name of a shipped level or pack; choose another with --name", name);
    else if (!*name || strchr(".#-<", *name) || strchr(name, '/'))
        status = report("'%s' cannot name a pack; choose another with --name", name);
    else
        status = install(arguments, pack, name, pack->count - faulty);
    if (status == STATUS_SUCCESS && faulty) {
        report("left out %d level%s with errors", faulty, text_plural(faulty));
        status = STATUS_NEGATIVE;
    }
    pack_free(pack);
    return status;
}

const struct command command_install = {
    .name = "install",
    .operands = "FILE",
    .summary = "Copy a pack or a level among your own levels.",
    .details = "FILE is a level, levels joined in one file, or a folder of them. It then appears\n"
               "under Play, and opens by name. Different work of that name is replaced only\n"
               "if you agree, and a copy is kept. The exit status is 1 if levels with errors,\n"
               "such as a puzzle that cannot be won, were left out.\n",
    .options = OPTION_LIST(&option_name, &option_replace, &option_tiles),
    .examples = "  hounded install moon.maze\n"
                "  hounded install moon/ --name moon-2\n",
    .run = run,
};
