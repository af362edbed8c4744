/* From a typed name to a path, and the question before a file is replaced. */
#include "ui/widget/save_dialog.h"

#include "base/file.h"
#include "base/text.h"
#include "store/folders.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <unistd.h>

static char *resolve_name(const struct save_request *request, const char *name, struct error *error)
{
    const char *home = getenv("HOME"), *extension = file_extension(name);
    bool at_home = home && strncmp(name, "~/", 2) == 0;
    bool is_whole = request->needs_extension
                        ? span_is(span_from_text(extension), request->extension)
                        : *extension != '\0';
    char *path = text_format("%s%s%s", at_home ? home : "", name + at_home,
                             is_whole ? "" : request->extension);
    if (!request->path_signs || strpbrk(name, request->path_signs))
        return path;
    char *within = folder_prepare(FOLDER_LEVELS, path, error);
    free(path);
    return within;
}

enum save_answer save_dialog_warn(struct ui *ui, const struct screen *behind, const char *text,
                                  const char *remedy)
{
    const struct menu_item answers[] = {
        [SAVE_ELSEWHERE] = {.label = "Save under another name"},
        [SAVE_HERE] = {remedy, "y", .key = 'y'},
        [SAVE_NOWHERE] = {"Do not save", "n", .key = 'n'},
    };
    int answer = dialog_choose(ui, behind, "Not saved yet", text,
                               &(struct menu){.items = answers, .count = SAVE_NOWHERE + 1});
    return answer < 0 ? SAVE_NOWHERE : (enum save_answer)answer;
}

static enum save_answer check_path(struct ui *ui, const struct screen *behind,
                                   const struct save_request *request, const char *path,
                                   struct error *error)
{
    const char *name = file_base_name(path);
    if (access(path, F_OK) != 0 || (request->own && strcmp(path, request->own) == 0))
        return SAVE_HERE;
    if (request->is_of_kind(path))
        return save_dialog_warn(ui, behind,
                                phrase_format("%.200s already exists. Replace it?", name).text,
                                "Overwrite it");
    error_set(error, "%.200s is not %s, so it is left as it is", name, request->kind);
    return SAVE_NOWHERE;
}

char *save_dialog_ask(struct ui *ui, const struct screen *behind,
                      const struct save_request *request, struct error *error)
{
    *error = (struct error){0};
    for (enum save_answer answer = SAVE_ELSEWHERE; answer == SAVE_ELSEWHERE;) {
        char *name = dialog_prompt(ui, behind, request->title, request->suggestion);
        char *path = name && *file_base_name(name) ? resolve_name(request, name, error) : NULL;
        free(name);
        answer = path ? check_path(ui, behind, request, path, error) : SAVE_NOWHERE;
        if (answer == SAVE_HERE) {
            *error = (struct error){0};
            return path;
        }
        free(path);
    }
    return NULL;
}
