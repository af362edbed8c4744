/* Opens and closes the terminal for a command, with its options over the settings. */
#include "cli/common/session.h"

#include "ui/play/play.h"

#include <signal.h>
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

static bool check_keys(const char *action, const char *keys, struct error *problem)
{
    const struct binding *row = play_bindings;
    while (row->action && !(row->name && span_is(span_from_text(action), row->name)))
        row++;
    if (!row->action)
        return error_set(problem, "'%.40s' is not an action that can be given keys", action);
    for (struct span rest = span_from_text(keys), word; span_next_word(&rest, &word);)
        if (key_from_name(word) == KEYCODE_NONE)
            return error_set(problem,
                             "'%.*s' is not a key's name, and a comment needs a line of its own",
                             span_quoted_size(word), word.start);
    return true;
}

bool session_open(struct ui *ui, const struct arguments *arguments)
{
    struct settings settings;
    struct error error, unread;
    bool understood = settings_load_checked(&settings, check_keys, &unread);
    settings.ascii |= arguments_has(arguments, &option_ascii);
    settings.turn_based |= arguments_has(arguments, &option_turn_based);
    settings.difficulty =
        (enum difficulty)arguments_number(arguments, &option_game_difficulty, settings.difficulty);
    if (arguments_has(arguments, &option_theme))
        settings.theme = (enum theme)arguments_number(arguments, &option_theme, 0);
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
