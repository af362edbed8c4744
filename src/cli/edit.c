/* hounded edit: the level editor. */
#include "cli/command.h"
#include "cli/common/load.h"
#include "cli/common/session.h"
#include "level/edit/starter.h"
#include "ui/editor/editor.h"

#include <string.h>

static enum status run(const struct arguments *arguments)
{
    const char *operand = arguments->operands[0];
    if (strcmp(operand, "-") == 0)
        return report("edit needs a file; standard input is for the keys");
    struct error error;
    struct level_file *file =
        starter_accept(load_quietly(arguments, operand, LEVEL_NEED_MAP, &error), operand, &error);
    if (!file)
        return report("%s", error.message);
    struct ui ui;
    bool opened = session_open(&ui, arguments);
    if (opened && !editor_run(&ui, file, false, &error))
        error_set(&ui.notice, "the unsaved work could not be kept: %.900s", error.message);
    level_file_free(file);
    return opened ? session_close(&ui) : STATUS_UNUSABLE;
}

const struct command command_edit = {
    .name = "edit",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a level, with live checks and a playtest.",
    .details = "A new FILE starts as a small valid level. A shipped level's name, or a map in\n"
               "another format, opens a copy that is saved under a new name.\n"
               "\n"
               "A tile's own character places it, and the arrows move. Ctrl-S saves, Ctrl-U\n"
               "undoes, Ctrl-P playtests, Ctrl-Q leaves; Esc opens the menu and ? the help.\n",
    .options = (const struct option_spec *const[]){OPTIONS_SCREEN, OPTIONS_LEVEL NULL},
    .examples = "  hounded edit cellar.maze\n"
                "  hounded edit first-scent\n"
                "  hounded gen --kind caves > cave.maze && hounded edit cave.maze\n",
    .run = run,
};
