/* The XDG folders, and the listing of what is in them. */
#include "store/folders.h"

#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable, *usual, *below;
} places[] = {
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config", ""},
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share", ""},
    [FOLDER_LEVELS] = {"XDG_DATA_HOME", "/.local/share", "/levels"},
    [FOLDER_REPLAYS] = {"XDG_DATA_HOME", "/.local/share", "/replays"},
    [FOLDER_DRAFTS] = {"XDG_DATA_HOME", "/.local/share", "/drafts"},
    [FOLDER_PLACES] = {"XDG_DATA_HOME", "/.local/share", "/places"},
};

/* The XDG rules ignore a relative path, which would scatter files over the current folders. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : nullptr;
}

char *folder_path(enum folder folder, const char *name, struct error *error)
{
    const char *base = absolute_variable(places[folder].variable);
    const char *home = absolute_variable("HOME");
    if (!base && !home) {
        error_set(error, "cannot save: neither HOME nor %s names a folder",
                  places[folder].variable);
        return nullptr;
    }
    return text_format("%s%s/hounded%s%s%s", base ? base : home, base ? "" : places[folder].usual,
                       places[folder].below, name ? "/" : "", name ? name : "");
}

char *folder_prepare(enum folder folder, const char *name, struct error *error)
{
    char *path = folder_path(folder, nullptr, error);
    bool made = path && file_make_folder(path, error);
    free(path);
    return made ? folder_path(folder, name, error) : nullptr;
}

bool folder_is_writable(enum folder folder, struct error *error)
{
    /* The final slash makes access() refuse a file that stands where a folder should. */
    char *path = folder_path(folder, "", error);
    if (!path)
        return false;
    bool writable;
    while (!(writable = access(path, W_OK | X_OK) == 0) && errno == ENOENT && path[1]) {
        *strrchr(path, '/') = '\0';
        strrchr(path, '/')[1] = '\0';
    }
    if (!writable)
        error_from_system(error, "save in", path);
    free(path);
    return writable;
}

struct folder_listing folder_list(enum folder folder)
{
    struct error error;
    struct text_list paths = {};
    struct folder_listing listing = {};
    char *parent = folder_path(folder, nullptr, &error);
    if (parent && !file_list(parent, &paths, &error) && error.code != ENOENT)
        listing.problem = text_format("%s", error.message);
    listing.entries = memory_new(paths.count, sizeof *listing.entries);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *name = file_base_name(path);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        size_t size =
            S_ISDIR(status.st_mode) ? strlen(name) : (size_t)(file_extension(name) - name);
        if (S_ISREG(status.st_mode) || (folder == FOLDER_LEVELS && S_ISDIR(status.st_mode)))
            listing.entries[listing.count++] = (struct folder_entry){
                text_format("%s", path), text_format("%.*s", (int)size, name)};
    }
    text_list_clear(&paths);
    free(parent);
    return listing;
}

void folder_listing_free(struct folder_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->entries[i].path);
        free(listing->entries[i].name);
    }
    free(listing->entries);
    free(listing->problem);
    *listing = (struct folder_listing){};
}
