/* hounded edit: the level editor. */
#include "cli/command.h"
#include "cli/common/session.h"
#include "level/edit/pack_edit.h"
#include "ui/editor/editor.h"

#include <errno.h>
#include <string.h>

/* A name that ends in a slash, and has no levels yet, starts a pack. */
static struct pack *open_or_start(const struct arguments *arguments, int *index,
                                  struct error *error)
{
    const char *operand = arguments->operands[0];
    struct pack *pack = load_pack_at(arguments, operand, LEVEL_NEED_MAP, index, error);
    bool is_new = !pack && *operand && operand[strlen(operand) - 1] == '/' &&
                  (error->code == ENOENT || error->code == EISDIR || !error->code);
    if (is_new && pack_edit_start(operand, error))
        return load_pack_at(arguments, operand, LEVEL_NEED_MAP, index, error);
    if (!pack && error->code == EISDIR) {
        error_set(error,
                  "%.400s is a directory with no levels; 'hounded edit %s/' starts a pack in it",
                  operand, shell_operand(operand).text);
        error->code = EISDIR;
    }
    return pack;
}

static enum status run(const struct arguments *arguments)
{
    const char *operand = arguments->operands[0];
    if (strcmp(operand, "-") == 0)
        return report("edit needs a file; standard input is for the keys");
    struct error error;
    int index;
    struct pack *pack = open_or_start(arguments, &index, &error);
    pack = editor_open(pack, index, operand, &error);
    if (!pack)
        return report("%s", error.message);
    struct ui ui;
    if (!session_open(&ui, arguments)) {
        pack_free(pack);
        return STATUS_UNUSABLE;
    }
    if (!editor_run_pack(&ui, pack, index, false, &error))
        error_set(&ui.notice, "the unsaved work could not be kept: %.900s", error.message);
    return session_close(&ui);
}

const struct command command_edit = {
    .name = "edit",
    .operands = "FILE",
    .summary = "Draw a level, with live checks and a playtest.",
    .details = "A new FILE starts as a small valid level, and n makes it a puzzle. A shipped\n"
               "level's name, or a map in another format, opens a copy that is saved under a\n"
               "new name. A pack opens as a list, to add, remove and reorder its levels; a new\n"
               "FILE/ starts one.\n"
               "\n"
               "A tile's own character places it, and the arrows move. Ctrl-S saves, Ctrl-U\n"
               "undoes, Ctrl-P playtests, Ctrl-Q leaves; Esc opens the menu and ? the help.\n",
    .options = OPTION_LIST(OPTIONS_SCREEN, &option_tiles),
    .examples = "  hounded edit cellar.maze\n"
                "  hounded edit first-scent\n"
                "  hounded edit moon/\n"
                "  hounded gen --kind caves > cave.maze && hounded edit cave.maze\n",
    .run = run,
};
