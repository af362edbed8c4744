/* The rows are those of the settings' table, then one for each key of play that can be rebound. */
#include "ui/menus/menus.h"

#include "base/embedded.h"
#include "ui/map/maze_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/list.h"

enum { LIST_WIDTH = 46 };

static const struct binding hints[] = {
    {ACTION_UP, "Up", nullptr, "pick and change", nullptr},
    {ACTION_ACCEPT, "Enter", nullptr, "change", nullptr},
    BINDINGS_LEAVE,
    {},
};

struct page {
    struct list list;
    struct level_file *sample;
    int first_key, reset; /* rows */
};

static const struct binding *binding_in(const struct page *page, int row)
{
    const struct binding *binding = play_bindings;
    for (int skipped = page->first_key; !binding->name || skipped++ < row;)
        binding++;
    return binding;
}

static const char *preview(void *owner, int index, struct canvas *canvas, struct list_areas areas)
{
    struct page *page = owner;
    const struct settings *settings = &page->list.ui->settings;
    for (int row = 0; row < page->first_key; row++)
        list_set(&page->list, row, nullptr, STYLE_STRONG,
                 settings_describe(settings, &settings_table[row]).text);
    for (int row = page->first_key; row < page->reset; row++)
        list_set(&page->list, row, nullptr, STYLE_STRONG,
                 bindings_keys(binding_in(page, row), settings));
    if (areas.preview.width)
        maze_view_preview(page->sample->level, canvas, areas.preview);
    return index < page->first_key ? settings_table[index].explanation
           : index < page->reset   ? "Press Enter, then the key that you want."
                                   : "Gives every action its usual keys again.";
}

static void rebind(struct list *list, const struct binding *binding)
{
    struct phrase question = phrase_format("Press the new key for: %s", binding->help);
    int key = dialog_key(list->ui, &list->screen, nullptr, question.text, "Esc: cancel");
    /* A rebound move works in menus too, where it must not take the place of Enter. */
    if (key != KEYCODE_NONE && key != KEYCODE_ESCAPE &&
        (key == KEYCODE_ENTER ||
         !bindings_assign(play_bindings, binding, &list->ui->settings, key)))
        error_set(&list->message, "%s is needed for something else. Choose another key.",
                  key_to_name(key).text);
}

static void change(struct page *page, int action)
{
    struct settings *settings = &page->list.ui->settings;
    int row = page->list.current;
    if (row < page->first_key)
        settings_step(settings, &settings_table[row], action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_ACCEPT && row < page->reset)
        rebind(&page->list, binding_in(page, row));
    else if (action == ACTION_ACCEPT)
        for (row = page->first_key; row < page->reset; row++)
            settings_bind(settings, binding_in(page, row)->name, nullptr);
}

void settings_screen_run(struct career *career)
{
    const struct embedded_file *sample = embedded_find("data/settings-sample.maze");
    struct page page = {.list = {career->ui,
                                 "Settings",
                                 {.text = "Left and Right change a setting."},
                                 hints,
                                 LIST_WIDTH,
                                 .preview = preview,
                                 .owner = &page,
                                 .message_style = STYLE_WARNING},
                        .sample =
                            level_read(sample->path, sample->text, sample->size, LEVEL_NEED_MAP)};
    struct list *list = &page.list;
    for (const struct setting *setting = settings_table; setting->label; setting++)
        list_add(list, setting->group, setting->label);
    page.first_key = list->count;
    for (const struct binding *binding = play_bindings; binding->action; binding++)
        if (binding->name)
            list_add(list, "Keys", binding->help);
    page.reset = list->count;
    list_add(list, nullptr, "Reset the keys");

    for (int action; (action = list_next(list)) != ACTION_BACK;) {
        if (action == ACTION_NONE)
            continue;
        change(&page, action);
        if (!career_keep_settings(career))
            list->message = career->ui->notice;
    }
    list_clear(list);
    level_file_free(page.sample);
}
