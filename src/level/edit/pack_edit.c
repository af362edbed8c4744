/* A joined file is changed by writing it anew, and a folder by renaming its files. */
#include "level/edit/pack_edit.h"

#include "base/file.h"
#include "base/text.h"
#include "level/edit/origin.h"
#include "level/edit/starter.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reads a level's file afresh. Free the site either way. */
static bool find_again(const struct level_file *level, struct site *site, struct error *error)
{
    struct origin origin = origin_of_level(level);
    *site = site_find(&origin);
    origin_free(&origin);
    return site->state == SITE_SAME || error_set(error, "the level has changed on disk");
}

/* A folder's level files, in their order. */
static struct text_list list_files(const struct pack *pack)
{
    struct text_list order = {};
    for (int i = 0; i < pack->count; i++)
        if (!i || strcmp(pack->levels[i].file->name, pack->levels[i - 1].file->name) != 0)
            text_list_add(&order, text_format("%s", pack->levels[i].file->name));
    return order;
}

static int count_digits(size_t count)
{
    return count < 100 ? 2 : snprintf(nullptr, 0, "%zu", count);
}

/* Puts a number before each name, in place of any that it has. No file is ever replaced. */
static bool number_files(const struct text_list *order, struct error *error)
{
    bool done = true;
    for (size_t i = 0; i < order->count && done; i++) {
        const char *old = order->items[i], *base = file_base_name(old);
        const char *extension = file_extension(old);
        struct span words = site_file_words(old);
        char *stem = text_format("%0*zu-%.*s", count_digits(order->count), i + 1, (int)words.size,
                                 words.start);
        if (!span_is((struct span){base, (size_t)(extension - base)}, stem)) {
            char *path = file_unused_path(old, stem, '-', extension);
            done = rename(old, path) == 0 || error_from_system(error, "rename", old);
            free(path);
        }
        free(stem);
    }
    return done;
}

static char *new_level(const char *title, enum level_mode mode)
{
    char *header =
        text_format("name: %s\n%s", title, mode == LEVEL_MODE_PUZZLE ? "mode: puzzle\n" : "");
    struct level_file *file = level_read(title, header, strlen(header), LEVEL_NEED_MAP);
    char *text = starter_text(file);
    level_file_free(file);
    free(header);
    return text;
}

static bool add_to_folder(const struct pack *pack, const char *title, const char *text,
                          struct error *error)
{
    struct text_list order = list_files(pack);
    const char *last = order.items[order.count - 1];
    char *name = pack_name_from_title(title);
    char *stem = text_format("%0*zu-%s", count_digits(order.count + 1), order.count + 1,
                             *name && strlen(name) < 64 ? name : "level");
    char *path = file_unused_path(last, stem, '-', ".maze");
    text_list_add(&order, path);
    bool added = file_replace(path, text, strlen(text), error) &&
                 (file_compare_names(path, last) > 0 || number_files(&order, error));
    free(stem);
    free(name);
    text_list_clear(&order);
    return added;
}

bool pack_edit_add(const struct pack *pack, const char *title, enum level_mode mode,
                   struct error *error)
{
    if (pack->count >= PACK_MAX_LEVELS)
        return error_set(error, "the limit is %d levels a pack", PACK_MAX_LEVELS);
    char *text = new_level(title, mode), *apart = text_format("\n%s", text);
    struct site site = {};
    bool added = false;
    if (pack->is_folder) {
        added = add_to_folder(pack, title, text, error);
    } else if (find_again(pack->levels[0].file, &site, error)) {
        site.levels[site.count++] = span_from_text(apart);
        added = site_write(&site, error);
    }
    site_free(&site);
    free(apart);
    free(text);
    return added;
}

bool pack_edit_start(const char *folder, struct error *error)
{
    if (mkdir(folder, 0777) != 0 && access(folder, F_OK) != 0)
        return error_from_system(error, "create", folder);
    char *within = text_format("%s/", folder), *text = new_level("First Level", LEVEL_MODE_CHASE);
    char *path = file_unused_path(within, "01-first-level", '-', ".maze");
    bool started = file_replace(path, text, strlen(text), error);
    free(path);
    free(text);
    free(within);
    return started;
}

static bool swap_files(const struct pack *pack, const char *first, struct error *error)
{
    struct text_list order = list_files(pack);
    for (size_t i = 0; i + 1 < order.count; i++)
        if (strcmp(order.items[i], first) == 0) {
            char *moved = order.items[i];
            order.items[i] = order.items[i + 1];
            order.items[i + 1] = moved;
            break;
        }
    bool swapped = number_files(&order, error);
    text_list_clear(&order);
    return swapped;
}

bool pack_edit_swap(const struct pack *pack, int index, struct error *error)
{
    const struct level_file *level = pack->levels[index].file;
    if (strcmp(level->name, pack->levels[index + 1].file->name) != 0)
        return swap_files(pack, level->name, error);
    struct site site;
    bool swapped = find_again(level, &site, error) &&
                   (site.index + 1 < site.count || error_set(error, "it is now the last level"));
    if (swapped) {
        struct span moved = site.levels[site.index];
        site.levels[site.index] = site.levels[site.index + 1];
        site.levels[site.index + 1] = moved;
        swapped = site_write(&site, error);
    }
    site_free(&site);
    return swapped;
}

/* The copy is made first, so a failure leaves the level in two places and never in none. */
static bool cut_out(const struct level_file *level, const char *copy, struct error *error)
{
    struct site site;
    bool is_cut =
        find_again(level, &site, error) && file_replace(copy, level->bytes, level->size, error);
    if (is_cut) {
        struct span *gap = &site.levels[site.index];
        memmove(gap, gap + 1, (size_t)(--site.count - site.index) * sizeof *gap);
        is_cut = site_write(&site, error);
    }
    site_free(&site);
    return is_cut;
}

char *pack_edit_remove(const struct pack *pack, int index, struct error *error)
{
    const struct level_file *level = pack->levels[index].file;
    if (pack->count == 1) {
        error_set(error, "a pack needs one level");
        return nullptr;
    }
    char *folder = file_beside(level->name, ".removed/");
    const char *name = pack->levels[index].name;
    char *path = file_unused_path(folder, strlen(name) < 64 ? name : "level", '-', ".maze");
    bool removed = file_make_folder(folder, error) &&
                   (level->is_joined ? cut_out(level, path, error)
                                     : rename(level->name, path) == 0 ||
                                           error_from_system(error, "move", level->name));
    free(folder);
    if (removed)
        return path;
    free(path);
    return nullptr;
}
