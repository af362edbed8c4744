/* The shipped sequences of levels: the campaign and the puzzles. */
#ifndef UI_MODES_CAMPAIGN_H
#define UI_MODES_CAMPAIGN_H

#include "ui/modes/playlist.h"

/* A shipped pack in its order. Lessons make no sequence, so their list is empty. */
struct playlist campaign_playlist(const char *pack);

/* As playlist_of_pack(), with what is special to a shipped one. */
struct playlist campaign_of_pack(struct pack *pack);

/* Plays a request from playlist_request() and, if its level is shipped, goes on from there. */
struct play_outcome campaign_play(struct play_request request);

#endif
