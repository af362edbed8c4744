#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/session.h"
#include "ui/play/replay_screen.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { SILENT_SECONDS = 5 };

static const struct option_spec option_verify = {
    "verify", .help = "play it with no screen, and name the first tick that differs"};

static void print_json(const struct recording *recording, const struct verification *verification)
{
    if (verification->verdict == VERDICT_SAME)
        fputs("{\"verified\":true,\"differs_at\":null", stdout);
    else
        printf("{\"verified\":false,\"differs_at\":%d", verification->tick);
    const struct recorded_end *end = &recording->end;
    printf(",\"ticks\":%d,\"won\":%s,\"seconds\":%.3f,\"score\":%d", recording->tick_count,
           end->phase == PHASE_WON ? "true" : "false",
           (double)end->clock / (double)GAME_TICKS_PER_SECOND, end->score);
    if (level_is_puzzle(recording->level))
        printf(",\"moves\":%d", (int)end->clock);
    puts("}");
}

static void say_still_verifying(int signal_number)
{
    (void)signal_number;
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
              &(struct sigaction){.sa_handler = say_still_verifying, .sa_flags = SA_RESTART}, NULL);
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

static enum status verify(const char *path, struct playback *playback, bool json)
{
    play_through(playback);
    struct verification verification = playback_judge(playback);
    const char *account = verification.account.message;
    if (json)
        print_json(playback->recording, &verification);
    if (verification.verdict != VERDICT_SAME) {
        report("%s: %s", path, account);
        return STATUS_NEGATIVE;
    }
    if (!json) {
        text_write_safely(stdout, path, strlen(path));
        printf(": %s\n", account);
    }
    return STATUS_SUCCESS;
}

static enum status show(const struct arguments *arguments, struct playback *playback)
{
    struct ui ui;
    if (!session_open(&ui, arguments))
        return STATUS_UNUSABLE;
    replay_screen_play(&ui, playback);
    return session_close(&ui);
}

static enum status run(const struct arguments *arguments)
{
    const char *path = arguments->operands[0];
    bool verifying = arguments_has(arguments, &option_verify);
    bool json = arguments_has(arguments, &option_json);
    if (json && !verifying)
        return report("--json goes with --verify");
    if (!verifying && strcmp(path, "-") == 0)
        return report("the viewer reads keys from standard input; give a file, or add --verify");
    struct error error;
    struct recording *recording = recording_load(path, &error);
    if (!recording)
        return report("%s", error.message);
    struct playback *playback = playback_new(recording, &error);
    enum status status = !playback   ? report("%s: %s", file_label(path), error.message)
                         : verifying ? verify(file_label(path), playback, json)
                                     : show(arguments, playback);
    playback_free(playback);
    recording_free(recording);
    return status;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a recording back, or verify it.",
    .details = "p pauses; Left and Right seek; + and - change the speed; Tab shows the routes.\n"
               "Every run is kept in the replays folder, under $XDG_DATA_HOME/hounded.\n"
               "With --verify, the exit status is 1 if the game differs from the recording.\n",
    .options =
        (const struct option_spec *const[]){&option_verify, &option_json, OPTIONS_SCREEN, NULL},
    .examples = "  hounded replay run.replay\n"
                "  hounded replay run.replay --verify\n",
    .run = run,
};
