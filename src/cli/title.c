/* `hounded` with no command. */
#include "cli/command.h"
#include "cli/common/session.h"
#include "ui/menus/menus.h"
#include "ui/play/play.h"

#include <stdio.h>

static enum status run(const struct arguments *arguments)
{
    if (arguments->operand_count > 0) /* a level after the options */
        return command_play.run(arguments);
    struct ui ui;
    if (!session_open(&ui, arguments))
        return STATUS_UNUSABLE;
    struct career career = career_open(&ui, (struct game_options){.seed = PLAY_USUAL_SEED});
    title_screen_run(&career);
    career_close(&career);
    enum status status = session_close(&ui);
    if (*career.parting.text)
        puts(career.parting.text);
    return status;
}

const struct command command_title = {
    .name = "hounded",
    .operands = "[COMMAND | LEVEL]",
    .summary = "A maze game: you are the fox, and the hounds always know the way.",
    .details = "With no command it opens the title menu, where Enter starts or continues the\n"
               "campaign. With a LEVEL it plays that level.\n",
    .options = OPTION_LIST(OPTIONS_SCREEN, &option_turn_based, &option_game_difficulty),
    .examples = "  hounded\n"
                "  hounded --theme light\n"
                "  hounded first-scent\n"
                "  hounded watch\n",
    .run = run,
};
