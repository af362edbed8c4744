/* Changing the map and who stands where, with the reason for any refusal; and saving the result. */
#include "ui/watch/state.h"

#include "base/file.h"
#include "base/text.h"
#include "level/format/write.h"
#include "store/folders.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int cell_at(const struct watch *watch, struct point place)
{
    return grid_cell(watch->hunt->game->grid, place.x, place.y);
}

void watch_draw_tile(struct watch *watch, struct point place, char symbol, bool toggle)
{
    int cell = cell_at(watch, place);
    char old = game_tile(watch->hunt->game, cell);
    if (toggle && old == symbol)
        symbol = '.';
    if (old == symbol)
        return;
    if (hunt_set_tile(watch->hunt, cell, symbol))
        watch->unsaved = true;
    else if (tile_kind_of(old) == TILE_PORTAL)
        watch_notify(watch, "A portal cannot be drawn over.");
    else
        watch_notify(watch, "Someone stands there, so it cannot be a wall.");
}

void watch_swap_gates(struct watch *watch)
{
    if (!hunt_swap_gates(watch->hunt))
        watch_notify(watch, "There is no gate to work.");
}

void watch_place_fox(struct watch *watch, struct point place)
{
    if (!hunt_move_fox(watch->hunt, cell_at(watch, place)))
        watch_notify(watch, "The fox cannot stand there.");
}

static int nearest_enemy(const struct game *game, struct point place)
{
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; i < game->enemy_count; i++) {
        struct point at = grid_point(game->grid, game->enemies[i].cell);
        int distance = point_distance(at, place);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void watch_place_enemy(struct watch *watch, int enemy, struct point place)
{
    if (enemy == ROUND_ALL)
        enemy = watch->hunt->history->hunter;
    if (enemy == ROUND_ALL)
        enemy = nearest_enemy(watch->hunt->game, place);
    if (!hunt_move_enemy(watch->hunt, enemy, cell_at(watch, place)))
        watch_notify(watch, "An enemy cannot stand there.");
}

/* A bare name goes among the user's levels; anything with a dot or a slash is a path. */
static char *path_for(const char *name, struct error *error)
{
    if (strpbrk(name, "./"))
        return text_format("%s", name);
    char *file = text_format("%s.maze", name);
    char *path = folder_prepare(FOLDER_LEVELS, file, error);
    free(file);
    return path;
}

static bool may_write(struct watch *watch, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    char *question = text_format("%s exists. Replace it?", path);
    bool agreed = dialog_confirm(watch->ui, &watch->screen, question);
    free(question);
    return agreed;
}

/* A chase can use up the gems, and a bare map never had any: say so, but save it all the same. */
static bool write_level(struct watch *watch, const char *path, struct error *error)
{
    size_t size;
    struct level *level = setup_export(watch->hunt);
    char *text = level_write(level, &size);
    bool written = file_replace(path, text, size, error);
    if (written) {
        struct level_file *file = level_read(path, text, size, LEVEL_NEED_PLAYABLE);
        watch_notify(watch, "Saved as %s%s", path,
                     file->findings.errors
                         ? ", to watch; it has no way to win, so it cannot be played."
                         : "");
        level_file_free(file);
    }
    free(text);
    level_free(level);
    return written;
}

void watch_save(struct watch *watch)
{
    char *name = dialog_prompt(watch->ui, &watch->screen, "Save as a level: a name, or a path", "");
    if (!name || !*name) {
        free(name);
        return;
    }
    struct error error = {"the file was left as it is", 0};
    char *path = path_for(name, &error);
    if (path && may_write(watch, path) && write_level(watch, path, &error))
        watch->unsaved = false;
    else
        watch_notify(watch, "Not saved: %s.", error.message);
    free(path);
    free(name);
}
