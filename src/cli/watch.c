/* hounded watch: a chase with the search drawn on the maze. */
#include "ui/watch/watch.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/common/session.h"

#include <string.h>

/* NULL after a complaint. */
static struct watch *open_level(const struct arguments *arguments, const char *operand,
                                const struct setup_choices *choices, bool reload)
{
    if (strcmp(operand, "-") == 0) {
        report("watch reads its keys from standard input, so give the level as a file");
        return nullptr;
    }
    struct level_file *file = load_level(arguments, operand, LEVEL_NEED_MAP);
    if (!file)
        return nullptr;
    struct error error;
    struct watch *watch = nullptr;
    if (reload && !file->path)
        error_set(&error, "--reload needs a file, and this level is built in");
    else
        watch = watch_new(file, choices, reload, &error);
    if (!watch)
        report("%s: %s", operand, error.message);
    level_file_free(file);
    return watch;
}

static enum status show(const struct arguments *arguments, struct hunt_programs programs)
{
    struct setup_choices choices = options_setup(arguments);
    choices.programs = programs;
    bool reload = arguments_has(arguments, &option_reload);
    struct watch *watch = nullptr;
    if (arguments->operand_count == 0 && reload)
        return report("--reload needs a level's file to follow");
    if (arguments->operand_count &&
        !(watch = open_level(arguments, arguments->operands[0], &choices, reload)))
        return STATUS_UNUSABLE;

    struct ui ui;
    if (!session_open(&ui, arguments)) {
        watch_free(watch);
        return STATUS_UNUSABLE;
    }
    struct error error;
    if (!watch)
        watch = watch_new_demonstration(&ui.canvas, &choices, &error);
    bool opened = watch != nullptr;
    if (opened)
        watch_run(watch, &ui);
    watch_free(watch);
    enum status status = session_close(&ui);
    return opened ? status : report("%s", error.message);
}

static enum status run(const struct arguments *arguments)
{
    struct program *programs[] = {options_program(arguments, &option_player_command),
                                  options_program(arguments, &option_heuristic_command)};
    enum status status = show(arguments, (struct hunt_programs){programs[0], programs[1]});
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        status = status_worse(status, report_program(programs[i], nullptr));
        program_free(programs[i]);
    }
    return status;
}

const struct command command_watch = {
    .name = "watch",
    .operands = "[LEVEL]",
    .summary = "Watch a chase, with the search drawn on the maze.",
    .details = "With no level it shows a demonstration. On a bare map, a fox and hounds are\n"
               "placed from the seed. p pauses, . and , step by tick, > and < by one expansion,\n"
               "the arrows inspect a cell, and ? lists every key. 'hounded levels' names the\n"
               "lessons.\n"
               "\n"
               "Your own heuristic searches beside a built-in one, and is judged for each\n"
               "target. 'hounded path --help' and 'hounded sim --help' say how to write a\n"
               "heuristic and a fox.\n",
    .options = OPTION_LIST(OPTIONS_PANES, &option_heuristic_command, &option_player_command,
                           &option_answer_time, &option_reload, OPTIONS_SCREEN, &option_tiles),
    .examples = "  hounded watch\n"
                "  hounded watch --algo incremental,astar\n"
                "  hounded watch greedy-trap\n"
                "  hounded watch the-warren --heuristic-command 'python3 heuristic.py'\n"
                "  hounded watch --reload cellar.maze\n",
    .run = run,
};
