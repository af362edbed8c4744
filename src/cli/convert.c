/* hounded convert: any readable map or pack, as .maze text. */
#include "cli/command.h"

#include <stdlib.h>

static enum status run(const struct arguments *arguments)
{
    struct pack *pack = load_sound_pack(arguments, arguments->operands[0], LEVEL_NEED_MAP);
    if (!pack)
        return STATUS_UNUSABLE;
    char *text = pack_write(pack);
    /* Comments and the header are the user's text, and standard output may be a terminal. */
    for (const char *rest = text; *rest;) {
        size_t length = strcspn(rest, "\n\t");
        text_write_safely(stdout, rest, length);
        rest += length;
        if (*rest)
            putchar(*rest++);
    }
    free(text);
    pack_free(pack);
    return STATUS_SUCCESS;
}

const struct command command_convert = {
    .name = "convert",
    .operands = "LEVEL",
    .summary = "Print any readable map as a .maze file.",
    .details = "It reads .maze files, matrices, tables of tiles, MovingAI .map files and\n"
               "Berkeley Pacman .lay files, known by their content. --tiles gives the meaning of\n"
               "other characters. Comments and the header's order are kept. A pack is printed\n"
               "as one file.\n",
    .options = OPTION_LIST(&option_tiles),
    .examples = "  hounded convert mediumClassic.lay > classic.maze\n"
                "  hounded convert loop.ber --tiles 'P=@ C=* E=>'\n"
                "  echo '[[0,1,0],[0,0,0]]' | hounded convert -\n",
    .run = run,
};
