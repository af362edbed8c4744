#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/session.h"
#include "ui/play/replay_screen.h"

#include <string.h>

static const struct option_spec option_verify = {
    "verify", .help = "play it with no screen, and name the first tick that differs"};

static void print_json(const struct recording *recording, const struct verification *verification)
{
    if (verification->verdict == VERDICT_SAME)
        fputs("{\"verified\":true,\"differs_at\":null", stdout);
    else
        printf("{\"verified\":false,\"differs_at\":%d", verification->tick);
    const struct recorded_end *end = &recording->end;
    printf(",\"ticks\":%d,\"won\":%s,\"seconds\":%.3f,\"score\":%d}\n", recording->tick_count,
           end->phase == PHASE_WON ? "true" : "false", (double)end->clock / GAME_TICKS_PER_SECOND,
           end->score);
}

static enum status verify(const char *path, const struct recording *recording, bool json)
{
    struct verification verification = playback_verify(recording);
    const char *account = verification.account.message;
    if (json && verification.verdict != VERDICT_UNUSABLE)
        print_json(recording, &verification);
    if (verification.verdict != VERDICT_SAME) {
        report("%s: %s", path, account);
        return verification.verdict == VERDICT_DIFFERS ? STATUS_NEGATIVE : STATUS_UNUSABLE;
    }
    if (!json) {
        text_write_safely(stdout, path, strlen(path));
        printf(": %s\n", account);
    }
    return STATUS_SUCCESS;
}

static enum status show(const struct arguments *arguments, const struct recording *recording)
{
    struct error error;
    struct playback *playback = playback_new(recording, &error);
    if (!playback)
        return report("%s: %s", arguments->operands[0], error.message);
    struct ui ui;
    bool opened = session_open(&ui, arguments);
    if (opened)
        replay_screen_play(&ui, playback);
    playback_free(playback);
    return opened ? session_close(&ui) : STATUS_UNUSABLE;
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
    enum status status =
        verifying ? verify(file_label(path), recording, json) : show(arguments, recording);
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
