#include "ui/modes/vignettes.h"

#include "base/text.h"
#include "level/format/read.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_FOR_A_KEY = 5 };

const struct vignette vignettes[] = {
    {"lurcher", "the lurcher",
     "It aims ahead of you, and meets you coming. Turn back, and it has guessed wrong.", "L",
     .chase_only = true,
     .level = "#############\n"
              "#@..........#\n"
              "#.#########.#\n"
              "#.....L.....#\n"
              "#>###########\n"
              "###\n",
     .keys = "r    l    d         "},
    {"flanker", "the flanker",
     "While another drives you on, it makes for the junction that you would escape through.", "F",
     .chase_only = true,
     .level = "###############\n"
              "#H..@........>#\n"
              "###########.###\n"
              "       #F...#\n"
              "       ######\n",
     .keys = "r             "},
    {"warden", "the warden",
     "It walks its round of the gems, and chases only a fox that it sees. Corners hide you.", "W",
     .chase_only = true,
     .level = "#############\n"
              "#...*.W.*...#\n"
              "###########.#\n"
              "#>......@...#\n"
              "#############\n",
     .keys = ".   ru   dl        "},
    {"ground", "mud and water",
     "In a route, mud counts as 2 cells and water as 4, so the pack may go round. In a chase they "
     "slow whoever wades in.",
     ",~",
     .level = "###############\n"
              "#H.~~~~,.@...>#\n"
              "##.#####.######\n"
              " #.......#\n"
              " #########\n",
     .keys = ".          r      "},
    {"barricade", "barricades",
     "Drop one behind you. It blocks the pack but not you: for a few seconds in a chase, and for "
     "good in a puzzle.",
     .number = LEVEL_BARRICADES,
     .level = "###############\n"
              "#H...@.......>#\n"
              "###############\n",
     .keys = "r b  .      r      "},
    {"key", "keys and doors", "A key opens each door of its letter, for you and for the pack.",
     "abcd",
     .level = "#############\n"
              "#a..@..A...>#\n"
              "#############\n",
     .keys = "r    l       r            "},
    {"lever", "the lever",
     "Step on it, and every gate swaps: the shut ones open and the open ones shut.", "/",
     .level = "###############\n"
              "#H..@._./.=..>#\n"
              "###############\n",
     .keys = "r   .     r       "},
    {"gate-timer", "timed gates", "These gates swap by themselves, on a steady beat.",
     .number = LEVEL_GATE_TIMER, .chase_only = true,
     .level = "gate-timer: 1\n\n"
              "#############\n"
              "#@..=.._...>#\n"
              "#############\n",
     .keys = "r      r     r       "},
    {"tripwire", "the tripwire",
     "It swaps the gates when an enemy steps on it. You know their route, so lead them over it.",
     "^",
     .level = "###############\n"
              "#H...^._.@.=.>#\n"
              "###############\n",
     .keys = ".     r      "},
    {"bale", "the bale", "It blocks everyone, and only you can push it: one cell, onto bare floor.",
     "$",
     .level = "#############\n"
              "#H..........#\n"
              "#######$###.#\n"
              "      #@...>#\n"
              "      #######\n",
     .keys = ".  u      dr       "},
    {"portal", "portals", "Step into one and you come out of its twin. The pack knows the way too.",
     "123456789",
     .level = "###############\n"
              "#H..@.1#1....>#\n"
              "###############\n",
     .keys = "r           "},
    {"horn", "the horn", "For a few seconds the pack flees, and any that you touch is sent home.",
     "!", .chase_only = true,
     .level = "###############\n"
              "#H.......@..!>#\n"
              "#############*#\n"
              "            ###\n",
     .keys = "r  .  l           "},
    {"pen", "penning the pack", "Here you cannot win until no enemy has a route to you.",
     .number = LEVEL_GOAL,
     .level = "goal: pen\n\n"
              "###############\n"
              "#H..._.@../..>#\n"
              "###############\n",
     .keys = "r  .     r     "},
    {0},
};

bool vignette_is_about(const struct vignette *vignette, const struct level *level)
{
    if (vignette->chase_only && level_is_puzzle(level))
        return false;
    if (!vignette->symbols)
        return level->numbers[vignette->number] != 0;
    for (const char *symbol = vignette->symbols; *symbol; symbol++)
        if (memchr(level->tiles, *symbol, (size_t)level->width * level->height))
            return true;
    return false;
}

struct game *vignette_start(const struct vignette *vignette)
{
    char *text = text_format("lives: 1\nrelease: 0\nscatter: 0\n%s", vignette->level);
    struct level_file *file = level_read(vignette->name, text, strlen(text), LEVEL_NEED_PLAYER);
    struct error error;
    struct game *game = game_new(file->level, (struct game_options){0}, &error);
    level_file_free(file);
    free(text);
    return game;
}

bool vignette_tick(const struct vignette *vignette, struct game *game)
{
    static const char commands[] = " urdlb."; /* by `enum game_command` */
    size_t step = (size_t)game->state.tick / TICKS_FOR_A_KEY;
    if (game_is_over(game) || step >= strlen(vignette->keys))
        return false;
    int key = game->state.tick % TICKS_FOR_A_KEY ? ' ' : vignette->keys[step];
    return game_tick(game, (enum game_command)(strchr(commands, key) - commands));
}
