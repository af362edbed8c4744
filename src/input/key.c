#include "input/key.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static const struct {
    int key;
    const char *name;
} named_keys[] = {
    {' ', "Space"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PgUp"},
    {KEYCODE_PAGE_DOWN, "PgDn"},
    {KEYCODE_INSERT, "Ins"},
    {KEYCODE_DELETE, "Del"},
};

bool key_is_text(int key)
{
    return key < KEYCODE_UP && !text_is_control((wchar_t)key);
}

struct phrase key_name(int key)
{
    struct phrase name = {""};
    const char *shift = key & KEYCODE_SHIFT ? "Shift-" : "";
    key &= ~KEYCODE_SHIFT;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s%s", shift, named_keys[i].name);
            return name;
        }
    if (key >= KEYCODE_F1)
        snprintf(name.text, sizeof name.text, "%sF%d", shift, key - KEYCODE_F1 + 1);
    else if (key > KEYCODE_NONE && key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key + '@');
    else if (key_is_text(key) && snprintf(name.text, sizeof name.text, "%lc", (wint_t)key) < 0)
        name.text[0] = '\0';
    return name;
}

static bool take_prefix(struct span *name, const char *prefix)
{
    size_t size = strlen(prefix);
    if (name->size <= size || !span_is((struct span){name->start, size}, prefix))
        return false;
    *name = span_after(*name, size);
    return true;
}

static int unshifted_key(struct span name)
{
    int64_t number;
    if (name.size == 1)
        return key_is_text(name.start[0]) ? name.start[0] : KEYCODE_NONE;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (span_is(name, named_keys[i].name))
            return named_keys[i].key;
    if (take_prefix(&name, "Ctrl-"))
        return name.size == 1 ? KEYCODE_CONTROL(name.start[0]) : KEYCODE_NONE;
    if (take_prefix(&name, "F"))
        return span_to_integer(name, 1, 12, &number) ? KEYCODE_F1 + (int)number - 1 : KEYCODE_NONE;
    wchar_t character;
    bool single = text_decode(&name.start, &name.size, &character, 1) == 1 && name.size == 0;
    return single && key_is_text(character) ? character : KEYCODE_NONE;
}

int key_from_name(struct span name)
{
    int shift = take_prefix(&name, "Shift-") ? KEYCODE_SHIFT : 0;
    int key = unshifted_key(name);
    return key == KEYCODE_NONE ? key : key | shift;
}
