/* A level's identity in the scores file. Every later release must give the same numbers. */
#include "store/scores.h"

#include "base/hash.h"
#include "level/header.h"

#include <stdio.h>
#include <string.h>

static uint64_t hash_field(const char *name, int value)
{
    char text[80];
    snprintf(text, sizeof text, "%s=%d", name, value);
    return hash_bytes(HASH_START, text, strlen(text));
}

uint64_t score_level_id(const struct level *level)
{
    uint64_t id = hash_bytes(hash_field("width", level->width), level->tiles,
                             (size_t)level->width * level->height);
    /* A sum of the rules that are set: a new key, or a new order of keys, changes no old id. */
    for (int number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        int key = LEVEL_TEXT_COUNT + number;
        if (!header_is_default(level, key) && number != LEVEL_WEIGHT)
            id += hash_field(header_keys[key].name, level->numbers[number]);
    }
    /* 53 bits, which a JSON reader holds exactly. */
    return (id ^ id >> 53) & ((UINT64_C(1) << 53) - 1);
}
