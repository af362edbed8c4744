/* hounded replay: shows a recording, or verifies many. */
#include "base/file.h"
#include "cli/command.h"
#include "cli/common/session.h"
#include "print/printer.h"
#include "replay/playback.h"
#include "ui/play/play.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SILENT_SECONDS = 5 };

static const struct option_spec option_verify = {
    "verify", .help = "play it with no screen, and name the first tick that differs"};

static const struct option_spec option_pack = {
    "pack", "PACK", "verify, and refuse a run that is not of a level of PACK as it stands",
    .type = OPTION_INPUT};

enum { ALLOW_EASY, ALLOW_TURNS, ALLOW_COUNT };
static const struct option_spec option_allow = {
    "allow",
    "LIST",
    "with --pack, accept these easier ways to play",
    OPTION_CHOICES,
    .most = ALLOW_COUNT,
    .choices = (const char *const[]){"easy", "turn-based", nullptr}};

/* `level` is its name, and `refusal` that of --pack. Either may be NULL. */
static void print_json(const struct recording *recording, const struct verification *verification,
                       const char *path, const char *level, const char *refusal)
{
    const struct recorded_end *end = &recording->end;
    bool is_same = verification->verdict == VERDICT_SAME;
    struct printer printer = {.stream = stdout};
    printer_open(&printer, nullptr, '{');
    printer_truth(&printer, "verified", is_same && !refusal);
    printer_format(&printer, "differs_at", is_same ? "null" : "%d", verification->tick);
    printer_integer(&printer, "ticks", recording->tick_count);
    printer_truth(&printer, "won", end->phase == PHASE_WON);
    printer_format(&printer, "seconds", "%.3f", (double)end->clock / (double)GAME_TICKS_PER_SECOND);
    printer_integer(&printer, "score", end->score);
    if (ruleset_of(recording->level, false)->counts_moves) {
        printer_integer(&printer, "moves", end->clock);
        printer_format(&printer, "hints", recording->hints == HINTS_UNSAID ? "null" : "%d",
                       recording->hints);
    }
    printer_text(&printer, "file", path);
    printer_text(&printer, "level", level);
    printer_text(&printer, "difficulty", difficulty_names[recording->options.difficulty]);
    printer_truth(&printer, "turn_based", recording->options.turn_based);
    if (refusal)
        printer_text(&printer, "refused", refusal);
    printer_close(&printer);
}

static void say_still_verifying(int)
{
    static const char text[] = "hounded: still verifying; a long run on a large map can take as "
                               "long as it took to play\n";
    int saved = errno;
    ssize_t written = write(STDERR_FILENO, text, sizeof text - 1);
    (void)written;
    errno = saved;
}

/* One tick can be slow, and stderr need not be a terminal, so a timer speaks if progress has not.
 */
static void play_through(struct playback *playback)
{
    struct progress progress = progress_start("verifying ticks", playback->recording->tick_count);
    sigaction(SIGALRM,
              &(struct sigaction){.sa_handler = say_still_verifying, .sa_flags = SA_RESTART},
              nullptr);
    alarm(SILENT_SECONDS);
    for (bool timed = true; playback_step(playback) && !playback->first_difference;) {
        progress_update(&progress, playback->game->state.tick);
        if (timed && progress.width > 0) {
            alarm(0);
            timed = false;
        }
    }
    alarm(0);
    progress_hide(&progress);
}

static struct entry_terms read_terms(const struct arguments *arguments)
{
    struct entry_terms terms = {};
    const struct option_value *allowed = arguments_find(arguments, &option_allow);
    for (int i = 0; allowed && i < allowed->count; i++)
        *(allowed->numbers[i] == ALLOW_EASY ? &terms.allows_easy : &terms.allows_turns) = true;
    return terms;
}

static enum status verify(const struct arguments *arguments, const char *path,
                          struct playback *playback, const struct pack *pack)
{
    const struct recording *recording = playback->recording;
    play_through(playback);
    struct verification verification = playback_judge(playback);
    bool is_same = verification.verdict == VERDICT_SAME;
    struct error error;
    int index = pack && is_same ? entry_judge(recording, pack, read_terms(arguments), &error) : -1;
    const char *refusal = pack && is_same && index < 0 ? error.message : nullptr;
    const char *level = index < 0 ? recording->level->texts[LEVEL_NAME] : pack_title(pack, index);

    const struct game_options *options = &recording->options;
    bool is_normal = options->difficulty == DIFFICULTY_NORMAL;
    bool chose_turns = options->turn_based && !ruleset_of(recording->level, false)->is_exact;
    const char *hints = recording_tell_hints(recording);
    char *line = text_format("%s: %s%s (%.200s%s%s%s%s%s)", path, refusal ? "refused: " : "",
                             refusal ? refusal : verification.account.message,
                             level ? level : "a level with no name", is_normal ? "" : ", ",
                             is_normal ? "" : difficulty_names[options->difficulty],
                             chose_turns ? ", turn-based" : "", *hints ? ", " : "", hints);
    bool is_good = is_same && !refusal;
    if (arguments_has(arguments, &option_json))
        print_json(recording, &verification, path, level, refusal);
    else if (is_good)
        text_print_safely(stdout, "%s\n", line);
    fflush(stdout);
    if (!is_good)
        report("%s", line);
    free(line);
    return is_good ? STATUS_SUCCESS : STATUS_NEGATIVE;
}

static enum status show(const struct arguments *arguments, struct playback *playback)
{
    struct ui ui;
    if (!session_open(&ui, arguments))
        return STATUS_UNUSABLE;
    replay_screen_play(&ui, playback);
    return session_close(&ui);
}

static bool verifies(const struct arguments *arguments)
{
    return arguments_has(arguments, &option_verify) || arguments_has(arguments, &option_pack);
}

static enum status run_file(const struct arguments *arguments, const char *path,
                            const struct pack *pack)
{
    struct error error;
    struct recording *recording = recording_load(path, &error);
    if (!recording)
        return report("%s", error.message);
    struct playback *playback = playback_new(recording, &error);
    enum status status = !playback             ? report("%s: %s", file_label(path), error.message)
                         : verifies(arguments) ? verify(arguments, file_label(path), playback, pack)
                                               : show(arguments, playback);
    playback_free(playback);
    recording_free(recording);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    const char *pack_name = arguments_text(arguments, &option_pack);
    if (!verifies(arguments) && arguments_has(arguments, &option_json))
        return report("--json goes with --verify");
    if (!pack_name && arguments_any(arguments, OPTION_LIST(&option_allow, &option_tiles)))
        return report("--allow and --tiles go with --pack");
    if (!verifies(arguments) && arguments->operand_count > 1)
        return report("the viewer shows one replay; --verify takes many");
    if (!verifies(arguments) && strcmp(arguments->operands[0], "-") == 0)
        return report("the viewer reads keys from standard input; give a file, or add --verify");
    struct error error;
    struct pack *pack =
        pack_name ? load_pack(arguments, pack_name, LEVEL_NEED_MAP, &error) : nullptr;
    if (pack_name && !pack)
        return report("%s", error.message);
    if (pack && pack_count_faulty(pack))
        pack_print(pack, stderr);
    enum status worst = STATUS_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++)
        worst = status_worse(worst, run_file(arguments, arguments->operands[i], pack));
    pack_free(pack);
    return worst;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "FILE...",
    .summary = "Play a recording back, or verify it.",
    .details = "p pauses; Left and Right seek; + and - change the speed; Tab shows the routes.\n"
               "Every run is kept in the replays folder, under $XDG_DATA_HOME/hounded.\n"
               "With --verify, the exit status is 1 if a game differs from its recording, or\n"
               "if --pack refuses it.\n",
    .options = OPTION_LIST(&option_verify, &option_pack, &option_allow, &option_json,
                           OPTIONS_SCREEN, &option_tiles),
    .examples = "  hounded replay run.replay\n"
                "  hounded replay run.replay --verify\n"
                "  hounded replay --verify --pack moon.maze *.replay\n",
    .run = run,
};
