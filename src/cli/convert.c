#include "base/text.h"
#include "cli/command.h"
#include "cli/common/load.h"

#include <stdlib.h>
#include <string.h>

/* Comments and the header are the user's text, and standard output may be a terminal. */
static void print_safely(const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n\t");
        text_write_safely(stdout, text, length);
        text += length;
        if (*text)
            putchar(*text++);
    }
}

static enum status run(const struct arguments *arguments)
{
    struct error error;
    struct pack *pack = load_pack(arguments, arguments->operands[0], LEVEL_NEED_MAP, &error);
    if (!pack)
        return report("%s", error.message);
    pack_print(pack, stderr);
    bool is_usable = !pack_count_faulty(pack);
    if (is_usable) {
        size_t size;
        char *text = pack_write(pack, &size);
        print_safely(text);
        free(text);
    }
    pack_free(pack);
    return is_usable ? STATUS_SUCCESS : STATUS_UNUSABLE;
}

const struct command command_convert = {
    .name = "convert",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print any readable map as a .maze file.",
    .details = "It reads .maze files, matrices, tables of tiles, MovingAI .map files and\n"
               "Berkeley Pacman .lay files, known by their content. --tiles gives the meaning of\n"
               "other characters. Comments and the header's order are kept. A pack is printed\n"
               "as one file.\n",
    .options = (const struct option_spec *const[]){&option_tiles, NULL},
    .examples = "  hounded convert mediumClassic.lay > classic.maze\n"
                "  hounded convert loop.ber --tiles 'P=@ C=* E=>'\n"
                "  echo '[[0,1,0],[0,0,0]]' | hounded convert -\n",
    .run = run,
};
