/* The table of commands, and their --help. */
#include "cli/command.h"

enum { HELP_INDENT = 22, HELP_WIDTH = 79 };

const struct command *const commands[] = {
    &command_play,  &command_watch,  &command_edit,    &command_levels, &command_install,
    &command_check, &command_gen,    &command_convert, &command_path,   &command_slide,
    &command_sim,   &command_replay, &command_bench,   &command_scores, nullptr,
};

/* Adds words to the right-hand column, wrapping. Returns the column reached. */
static int print_words(int column, const char *text, const char *suffix)
{
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column + 2 + length > HELP_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column +=
            printf("%*s%.*s", column < HELP_INDENT ? HELP_INDENT - column : 1, "", length, text);
        text += length + strspn(text + length, " ");
    }
    return column + printf("%s", suffix);
}

static void print_option(const struct option_spec *option)
{
    int column = printf("  --%s %s", option->name, option->value ? option->value : "");
    column = print_words(column, option->help, option->choices ? ":" : "");
    for (const char *const *choice = option->choices; choice && *choice; choice++)
        column = print_words(column, *choice, choice[1] ? "," : "");
    putchar('\n');
}

static void print_commands(void)
{
    puts("\nCommands:");
    for (const struct command *const *command = commands; *command; command++) {
        int column = printf("  %s %s", (*command)->name, (*command)->operands);
        print_words(column, (*command)->summary, "\n");
    }
    puts("\nLEVEL is a file, a name from 'hounded levels', or - for standard input.\n"
         "A PACK is a folder of levels or a file of several; PACK/2 is its second level.\n"
         "'hounded COMMAND --help' explains a command.");
}

void command_print_help(const struct command *command)
{
    bool whole_program = command == &command_title;
    printf("Usage: %s%s %s%s[OPTION...]\n", whole_program ? "" : "hounded ", command->name,
           command->operands, *command->operands ? " " : "");
    puts(command->summary);
    if (command->details)
        printf("\n%s", command->details);
    if (whole_program)
        print_commands();
    puts("\nOptions:");
    for (const struct option_spec *const *option = command->options; *option; option++)
        print_option(*option);
    print_option(&(struct option_spec){"help", .help = "show this help"});
    if (whole_program)
        print_option(&(struct option_spec){"version", .help = "print the version"});
    printf("\nExamples:\n%s", command->examples);
}
