#include "cli/command.h"
#include "cli/common/load.h"
#include "cli/common/session.h"
#include "ui/modes/campaign.h"

#include <string.h>

static const struct option_spec option_record = {
    "record", "FILE", "also write the last win, or else the last run, to FILE", OPTION_OUTPUT,
    .output = OUTPUT_REPLAY};
static const struct option_spec option_reload = {"reload",
                                                 .help = "start again whenever the file is saved"};

static enum status play(const struct arguments *arguments, const struct level_file *file)
{
    struct game_options options = {
        .seed = (uint64_t)arguments_number(arguments, &option_seed, PLAY_USUAL_SEED),
        .planner = options_planner(arguments, 0),
    };
    /* Each level, reloaded or next in the campaign, then has its own. */
    if (!arguments_has(arguments, &option_moves))
        options.planner.moves = 0;
    struct ui ui;
    if (!session_open(&ui, arguments))
        return STATUS_UNUSABLE;
    struct career career = career_open(&ui, options);
    struct play_request request = playlist_request(&career, file);
    request.record_path = arguments_text(arguments, &option_record);
    if (arguments_has(arguments, &option_reload))
        request.reloader = reloader_new(file, LEVEL_NEED_PLAYABLE);

    struct play_outcome outcome = campaign_play(request);
    reloader_free(request.reloader);
    career_close(&career);
    if (*outcome.failure.message)
        ui.notice = outcome.failure;
    enum status status = session_close(&ui);
    return *outcome.failure.message ? STATUS_UNUSABLE : status;
}

static enum status run(const struct arguments *arguments)
{
    const char *operand = arguments->operands[0];
    if (strcmp(operand, "-") == 0)
        return report("play reads keys from standard input, so the level must be a file or a name");
    struct level_file *file = load_level(arguments, operand, LEVEL_NEED_PLAYABLE);
    if (!file)
        return STATUS_UNUSABLE;
    enum status status =
        arguments_has(arguments, &option_reload) && !file->path
            ? report("--reload needs a file; 'hounded convert %s' prints this level as one",
                     operand)
            : play(arguments, file);
    level_file_free(file);
    return status;
}

const struct command command_play = {
    .name = "play",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play one level.",
    .details = "Take every gem, then reach the exit. Arrows, wasd or hjkl move; Space drops a\n"
               "barricade; p pauses; Tab shows the hounds' routes; ? explains the rest.\n",
    .options =
        (const struct option_spec *const[]){&option_turn_based, &option_game_difficulty,
                                            &option_seed, &option_record, &option_reload,
                                            OPTIONS_PLANNER, OPTIONS_SCREEN, OPTIONS_LEVEL NULL},
    .examples = "  hounded play first-scent\n"
                "  hounded play first-scent --turn-based --record run.replay\n"
                "  hounded play cellar.maze --reload\n",
    .run = run,
};
