/* Playing a level that was read from a file or shipped, and going on through the campaign. */
#ifndef UI_PLAY_CAMPAIGN_H
#define UI_PLAY_CAMPAIGN_H

#include "ui/play/play.h"

/* A request to play it in `mode_level`. It points into the file. */
struct play_request campaign_request(struct career *career, const struct level_file *file);

/* Plays it, and each next campaign level that the player asks for. The outcome is the last's. */
struct play_outcome campaign_play(struct play_request request);

/* The same from a menu, where a refusal is shown in a box. */
void campaign_play_file(struct career *career, const struct level_file *file);

#endif
