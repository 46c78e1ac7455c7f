/* Keeping this copy of a remote game in step with the other side's. */
#ifndef PLAY_REPLICA_H
#define PLAY_REPLICA_H

#include "play/play.h"

/* For a remote player, also from within its `take`. play_submit applies a message for either seat
 * at once; `turn` 0 answers whatever is asked now. While quiet, as when a log is replayed, there
 * are no events, saves, turn requests or `hear`; its end brings one save and EVENT_REPLACED. */
refusal play_submit(play *p, const player_message *d);
void play_set_quiet(play *p, bool quiet);
void play_set_clock(play *p, seat s, int64_t left_ms);

/* The remote player of this game, or NULL. */
player *play_remote_player(const play *p);

#endif
