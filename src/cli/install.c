/* hounded install: a pack, as one .maze file among the user's own levels. */
#include "base/file.h"
#include "cli/command.h"
#include "solve/puzzle.h"
#include "store/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct option_spec option_name = {"name", "NAME", "install it under this name",
                                               .type = OPTION_INPUT};
static const struct option_spec option_replace = {
    "replace", .help = "replace a different pack of that name without asking"};

static bool is_usable_name(const char *name)
{
    return *name && !strchr(".#-<", *name) && !strchr(name, '/');
}

/* Whether a file or folder holds these very levels, however it lays them out. */
static bool holds(const char *path, const char *text)
{
    struct error error;
    size_t size;
    struct pack *pack = pack_open(path, "", LEVEL_NEED_MAP, &error);
    char *held = pack && !pack_count_faulty(pack) ? pack_write(pack, &size) : NULL;
    bool is_same = held && strcmp(held, text) == 0;
    free(held);
    pack_free(pack);
    return is_same;
}

/* The path of whatever already goes by this name, for the caller to free; or NULL. */
static char *find_namesake(const char *name)
{
    struct folder_listing own = folder_list(FOLDER_LEVELS);
    char *path = NULL;
    for (size_t i = 0; i < own.count && !path; i++)
        if (strcmp(own.entries[i].name, name) == 0)
            path = text_format("%s", own.entries[i].path);
    folder_listing_free(&own);
    return path;
}

static bool may_replace(const struct arguments *arguments, const char *name)
{
    if (arguments_has(arguments, &option_replace))
        return true;
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return false;
    text_write_safely(stderr, name, strlen(name));
    fputs(" is already installed, with different levels. Replace it? [y/N] ", stderr);
    fflush(stderr);
    char answer[64] = "";
    return fgets(answer, sizeof answer, stdin) && (*answer == 'y' || *answer == 'Y');
}

/* An unused name of a backup, which no list of levels shows, for the caller to free. */
static char *name_backup(const char *old)
{
    char *path = text_format("%s.1~", old);
    for (int copy = 2; access(path, F_OK) == 0; copy++) {
        free(path);
        path = text_format("%s.%d~", old, copy);
    }
    return path;
}

static bool copy_file(const char *from, const char *to, struct error *error)
{
    size_t size;
    char *bytes = file_read(from, FILE_LIMIT, &size, error);
    bool copied = bytes && file_replace(to, bytes, size, error);
    free(bytes);
    return copied;
}

/* Puts a new file at `path` in one step, after copying the one that is there, if any. */
static bool put_in_place(const char *path, const char *text, struct error *error)
{
    /* Written straight to `path`, it would go through a link into the work that is linked to. */
    char *fresh = text_format("%.*s.installing-%ld", (int)(file_base_name(path) - path), path,
                              (long)getpid());
    char *backup = access(path, F_OK) == 0 ? name_backup(path) : NULL;
    bool is_written = file_replace(fresh, text, strlen(text), error);
    if (!is_written) {
        errno = error->code;
        error_from_system(error, "write", path);
    }
    bool is_placed = is_written && (!backup || copy_file(path, backup, error)) &&
                     (rename(fresh, path) == 0 || error_from_system(error, "write", path));
    if (!is_placed)
        unlink(fresh);
    else if (backup)
        report("the old one is kept as %s", backup);
    free(backup);
    free(fresh);
    return is_placed;
}

static bool set_aside(const char *old, struct error *error)
{
    char *backup = name_backup(old);
    bool moved = rename(old, backup) == 0 || error_from_system(error, "rename", old);
    if (moved)
        report("the old one is kept as %s", backup);
    free(backup);
    return moved;
}

/*
 * Folders and other files of that name go only once the new file is in place. So whenever this
 * fails or is killed, the name opens a whole pack, old or new.
 */
static bool write_pack(const char *name, const char *text, struct error *error)
{
    char *file_name = text_format("%s.maze", name);
    char *path = folder_prepare(FOLDER_LEVELS, file_name, error);
    struct folder_listing own = folder_list(FOLDER_LEVELS);
    bool written = path && put_in_place(path, text, error);
    for (size_t i = 0; written && i < own.count; i++)
        if (strcmp(own.entries[i].name, name) == 0 && strcmp(own.entries[i].path, path) != 0)
            written = set_aside(own.entries[i].path, error);
    folder_listing_free(&own);
    free(path);
    free(file_name);
    return written;
}

static enum status install(const struct arguments *arguments, const struct pack *pack,
                           const char *name, int count)
{
    size_t size;
    struct error error;
    char *text = pack_write(pack, &size), *old = find_namesake(name);
    bool is_there = old && holds(old, text);
    enum status status = STATUS_SUCCESS;
    if (size > FILE_LIMIT)
        status = report("the limit is %zu MiB a pack", FILE_LIMIT >> 20);
    else if (old && !is_there && !may_replace(arguments, name))
        status = report("not installed: %s holds different work; add --name NAME to keep both, or "
                        "--replace",
                        old);
    else if (!is_there && !write_pack(name, text, &error))
        status = report("%s", error.message);
    if (status == STATUS_SUCCESS) {
        /* A name opens whatever has it in the current folder first. */
        bool is_hidden = access(name, F_OK) == 0 && !holds(name, text);
        char *path = is_hidden ? find_namesake(name) : NULL;
        char *line = text_format("%s: %s %d level%s; 'hounded play %s' starts it", name,
                                 is_there ? "already installed, with" : "installed", count,
                                 text_plural(count), shell_operand(path ? path : name).text);
        text_write_safely(stdout, line, strlen(line));
        putchar('\n');
        free(line);
        free(path);
    }
    free(old);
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
    else if (!is_usable_name(name))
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
               "in Level select, and opens by name. Different work of that name is replaced only\n"
               "if you agree, and a copy is kept. The exit status is 1 if levels with errors,\n"
               "such as a puzzle that cannot be won, were left out.\n",
    .options = OPTION_LIST(&option_name, &option_replace, &option_tiles),
    .examples = "  hounded install moon.maze\n"
                "  hounded install moon/ --name moon-2\n",
    .run = run,
};
