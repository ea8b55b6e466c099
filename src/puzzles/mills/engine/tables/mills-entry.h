/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "puzzles/mills/model/mills-position.h"

G_BEGIN_DECLS

/* What a table's distances count. */
typedef enum
{
  /* Plies up to the next placing or removal, or to the end if that comes first. */
  MILLS_TO_PROGRESS,
  /* The winner's moves up to the end of the game. */
  MILLS_TO_END,
} MillsMetric;

/* A result with its distance, for the side to move. The greater of two entries is the better: a
 * near win, a far win, the draw, a far loss, a near loss. */
typedef gint8 MillsEntry;

#define MILLS_ENTRY_DRAW 0
#define MILLS_ENTRY_WIN(distance) ((MillsEntry) (128 - (distance)))
#define MILLS_ENTRY_LOSS(distance) ((MillsEntry) (-128 + (distance)))

/* To progress, a distance from here on marks a win that the limit on quiet plies turns into a draw,
 * now or after a later removal. Such distances count whole moves, and stop growing at the last. */
#define MILLS_FIRST_LATE_DISTANCE (MILLS_QUIET_PLY_LIMIT + 1)
#define MILLS_LAST_DISTANCE 126

static inline guint
mills_entry_get_distance (MillsEntry entry)
{
  return 128U - ABS (entry);
}

static inline gboolean
mills_entry_is_late (MillsEntry entry)
{
  return entry != MILLS_ENTRY_DRAW && mills_entry_get_distance (entry) >= MILLS_FIRST_LATE_DISTANCE;
}

/* 1 for a win, -1 for a loss and 0 for a draw, in play with its limit on quiet plies. */
static inline int
mills_entry_get_result (MillsEntry entry)
{
  return mills_entry_is_late (entry) ? 0 : (entry > 0) - (entry < 0);
}

/* For a win or a loss that is counted to the end. */
static inline guint
mills_entry_get_plies (MillsEntry entry)
{
  return 2 * mills_entry_get_distance (entry) - (entry > 0);
}

/* What a move that neither places nor removes is worth, if it leaves the opponent with @reply. */
static inline MillsEntry
mills_entry_before_step (MillsMetric metric, MillsEntry reply)
{
  const guint distance = mills_entry_get_distance (reply);

  if (reply == MILLS_ENTRY_DRAW)
    return MILLS_ENTRY_DRAW;
  if (reply < 0)
    return MILLS_ENTRY_WIN (MIN (distance + 1, MILLS_LAST_DISTANCE));
  return MILLS_ENTRY_LOSS (distance +
                           (metric == MILLS_TO_PROGRESS && !mills_entry_is_late (reply)));
}

/* The same for a placing or a removal. */
static inline MillsEntry
mills_entry_before_progress (MillsMetric metric, MillsEntry reply)
{
  const guint distance = mills_entry_is_late (reply) ? MILLS_FIRST_LATE_DISTANCE : 1;

  if (metric == MILLS_TO_END || reply == MILLS_ENTRY_DRAW)
    return mills_entry_before_step (metric, reply);
  return reply < 0 ? MILLS_ENTRY_WIN (distance) : MILLS_ENTRY_LOSS (distance);
}

G_END_DECLS
