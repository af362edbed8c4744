/* Opens and closes the terminal for a command, with its options over the settings. */
#include "cli/common/session.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

const struct option_spec option_theme = {"theme", "NAME", "the colours (default: as in Settings)",
                                         OPTION_CHOICE, .choices = theme_names};
const struct option_spec option_turn_based = {
    "turn-based", .help = "the world moves only when you do, and you can undo"};
const struct option_spec option_game_difficulty = {"difficulty", "NAME",
                                                   "how hard the game is (default: as in Settings)",
                                                   OPTION_CHOICE, .choices = difficulty_names};

bool session_allows_colour(const struct arguments *arguments)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) || arguments_has(arguments, &option_theme);
}

bool session_open(struct ui *ui, const struct arguments *arguments)
{
    struct settings settings;
    struct error error, unread;
    bool understood = settings_load(&settings, &unread);
    settings.ascii |= arguments_has(arguments, &option_ascii);
    settings.turn_based |= arguments_has(arguments, &option_turn_based);
    settings.difficulty =
        (enum difficulty)arguments_number(arguments, &option_game_difficulty, settings.difficulty);
    if (arguments_has(arguments, &option_theme))
        snprintf(settings.theme, sizeof settings.theme, "%s",
                 theme_names[arguments_number(arguments, &option_theme, 0)]);
    if (!ui_open(ui, &settings, session_allows_colour(arguments), &error)) {
        report("%s", error.message);
        return false;
    }
    if (!understood)
        ui->notice = unread;
    return true;
}

enum status session_close(struct ui *ui)
{
    int ending = ui_close(ui);
    if (*ui->notice.message)
        report("%s", ui->notice.message);
    if (ending) {
        /* Dying of the signal tells a shell's loop to stop too. A core dump would help nobody. */
        ending = ending == SIGQUIT ? SIGINT : ending;
        signal(ending, SIG_DFL);
        raise(ending);
    }
    return STATUS_SUCCESS;
}
