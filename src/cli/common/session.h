/* What every command with a screen does first and last. */
#ifndef CLI_COMMON_SESSION_H
#define CLI_COMMON_SESSION_H

#include "cli/common/options.h"
#include "cli/common/report.h"
#include "ui/term/screen.h"

/* session_open() lays whichever of these a command has over the settings. */
extern const struct option_spec option_theme;
extern const struct option_spec option_turn_based;
extern const struct option_spec option_game_difficulty;

/* For a command's list of options. */
#define OPTIONS_SCREEN &option_ascii, &option_theme

/* False if NO_COLOR is set, unless --theme overrules it. */
bool session_allows_colour(const struct arguments *arguments);

/* Opens the terminal with the stored settings, and the options over them. False after a complaint.
 * Read the level first, so that its diagnostics reach the user. */
bool session_open(struct ui *ui, const struct arguments *arguments);

/*
 * Gives the terminal back, reports `ui->notice`, and returns STATUS_SUCCESS. If a signal ended the
 * screens, the program now dies of it, so save everything first.
 */
enum status session_close(struct ui *ui);

#endif
