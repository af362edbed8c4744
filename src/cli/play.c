/* hounded play, and `hounded` with no command, which opens the title or plays a level. */
#include "cli/command.h"
#include "cli/common/session.h"
#include "ui/menus/menus.h"

static const struct option_spec option_record = {
    "record", "FILE", "also write the last win, or else the last run, to FILE", OPTION_OUTPUT,
    .output = OUTPUT_REPLAY};

/* Opens on a level of the pack, on its list for an index of -1, or on the title for no pack. */
static enum status play(const struct arguments *arguments, struct pack *pack, int index)
{
    struct ui ui;
    if (!session_open(&ui, arguments))
        return STATUS_UNUSABLE;
    struct career career = career_open(&ui, options_game(arguments, nullptr));
    struct play_outcome outcome = {};
    struct play_request first = {.career = &career,
                                 .record_path = arguments_text(arguments, &option_record)};
    if (pack && arguments_has(arguments, &option_reload))
        first.reloader = reloader_new(pack->levels[index].file, LEVEL_NEED_PLAYABLE);
    if (!pack)
        title_screen_run(&career);
    else if (index < 0)
        level_select_run(&career, pack->name, pack, false);
    else
        outcome = playlist_play(pack, &index, first);
    reloader_free(first.reloader);
    career_close(&career);
    if (*outcome.failure.message)
        ui.notice = outcome.failure;
    session_close(&ui);
    if (!pack && *career.parting.text)
        puts(career.parting.text);
    return *outcome.failure.message ? STATUS_UNUSABLE : STATUS_SUCCESS;
}

static bool can_play(const struct arguments *arguments, const struct level_file *file)
{
    level_file_print(file, stderr);
    if (file->findings.errors)
        return false;
    if (file->path || !arguments_has(arguments, &option_reload))
        return true;
    const char *legend = arguments_text(arguments, &option_tiles);
    report("--reload needs a file; 'hounded convert %s%s%s%s' prints this level as one",
           legend ? "--tiles " : "", legend ? shell_word(legend).text : "", legend ? " " : "",
           shell_operand(arguments->operands[0]).text);
    return false;
}

static bool can_play_pack(const struct arguments *arguments, const struct pack *pack)
{
    if (arguments_any(arguments, OPTION_LIST(&option_reload, &option_record))) {
        report("--record and --reload take one level, and this is a pack; name one as PACK/1");
        return false;
    }
    pack_print(pack, stderr);
    return pack_count_faulty(pack) < pack->count;
}

static enum status run(const struct arguments *arguments)
{
    if (!arguments->operand_count)
        return play(arguments, nullptr, -1);
    const char *operand = arguments->operands[0];
    if (strcmp(operand, "-") == 0)
        return report("play reads keys from standard input, so the level must be a file or a name");
    struct error error;
    int index;
    struct pack *pack = load_pack_at(arguments, operand, LEVEL_NEED_PLAYABLE, &index, &error);
    if (!pack)
        return report("%s", error.message);
    if (pack_is_single(pack))
        index = 0;
    bool is_playable =
        index < 0 ? can_play_pack(arguments, pack) : can_play(arguments, pack->levels[index].file);
    enum status status = is_playable ? play(arguments, pack, index) : STATUS_UNUSABLE;
    pack_free(pack);
    return status;
}

const struct command command_play = {
    .name = "play",
    .operands = "LEVEL",
    .summary = "Play a level, or a pack of them.",
    .details = "Take every gem, then reach the exit. Arrows, wasd or hjkl move; Space drops a\n"
               "barricade; p pauses; Tab shows the hounds' routes; ? explains the rest.\n"
               "A pack opens on its list of levels, at the first that is not yet won.\n",
    .options =
        OPTION_LIST(&option_turn_based, &option_game_difficulty, &option_seed, &option_record,
                    &option_reload, OPTIONS_PLANNER, OPTIONS_SCREEN, &option_tiles),
    .examples = "  hounded play first-scent\n"
                "  hounded play first-scent --turn-based --record run.replay\n"
                "  hounded play cellar.maze --reload\n",
    .run = run,
};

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
