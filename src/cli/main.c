/* Picks the command, parses its arguments, runs it, and checks that its output arrived. */
#include "cli/command.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const struct command *find_command(const char *word, int typos)
{
    for (const struct command *const *command = commands; *command; command++)
        if (typos ? text_distance(word, (*command)->name) <= typos
                  : strcmp(word, (*command)->name) == 0)
            return *command;
    return nullptr;
}

static enum status run(const struct command *command, int argc, char **argv)
{
    struct arguments arguments;
    bool usable = arguments_parse(&arguments, command->options, argc, argv);
    if (usable && arguments.wants_help) {
        command_print_help(command);
        return STATUS_SUCCESS;
    }
    const char *form = command->operands;
    int least = *form && *form != '[', most = strstr(form, "...") ? INT_MAX : *form != '\0';
    if (usable && arguments.operand_count < least)
        report("%s needs %s", command->name, command->operands);
    else if (usable && arguments.operand_count > most)
        report("unexpected argument '%s'", arguments.operands[most]);
    else if (usable && options_suit_algorithms(&arguments))
        return command->run(&arguments);
    bool named = command != &command_title;
    fprintf(stderr, "Try 'hounded %s%s--help'.\n", named ? command->name : "", named ? " " : "");
    return STATUS_UNUSABLE;
}

static enum status run_with_options_first(int argc, char **argv)
{
    enum status status = run(&command_title, argc, argv);
    for (int i = 1; i < argc && status == STATUS_UNUSABLE; i++)
        if (find_command(argv[i], 0))
            return report("the command comes before its options: 'hounded %s ...'", argv[i]);
    return status;
}

static enum status dispatch(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "--";
    if (strcmp(word, "--version") == 0) {
        puts("hounded " PACKAGE_VERSION);
        return STATUS_SUCCESS;
    }
    if (strcmp(word, "help") == 0) {
        const struct command *topic = argc > 2 ? find_command(argv[2], 0) : nullptr;
        command_print_help(topic ? topic : &command_title);
        return STATUS_SUCCESS;
    }
    if (word[0] == '-')
        return run_with_options_first(argc, argv);
    const struct command *command = find_command(word, 0);
    if (command)
        return run(command, argc - 1, argv + 1);

    enum status status = run(&command_play, argc, argv);
    const struct command *near = find_command(word, 2);
    if (status == STATUS_UNUSABLE && near && access(word, F_OK) != 0)
        report("'%s' is not a command; did you mean '%s'?", word, near->name);
    return status;
}

int main(int argc, char **argv)
{
    /* Only the character set follows the locale: numbers are read and written one way. */
    setlocale(LC_CTYPE, "");
    /* A file size limit is then an error that can be reported, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);

    enum status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = report("cannot write the output: %s", strerror(errno));
    return (int)status;
}
