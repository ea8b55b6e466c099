/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "puzzles/mills/formats/mills-notation.h"

G_BEGIN_DECLS

typedef struct
{
  guint number;       /* of the move, or 0 to show none */
  MillsMoveText move; /* empty in a cell that only fills its row */
  char *note;
  const char *note_style; /* a static CSS class */
  gboolean is_current;
  guint nesting; /* of side lines */
  gboolean starts_line;
} MillsMoveCell;

/* Moves to pick from: those of a game, or the legal ones with their values.
 *
 * Signals: "changed" when it has been filled; "revealed" when a cell should scroll into view. */
#define MILLS_TYPE_MOVE_LIST (mills_move_list_get_type ())
G_DECLARE_FINAL_TYPE (MillsMoveList, mills_move_list, MILLS, MOVE_LIST, GObject)

/* The list takes the cell's note. */
typedef MillsMoveCell (*MillsMoveCellFunc) (gpointer data, guint index);

void
mills_move_list_fill (MillsMoveList *self, guint length, MillsMoveCellFunc describe, gpointer data);
guint mills_move_list_get_length (MillsMoveList *self);
/* NULL past the end. */
const MillsMoveCell *mills_move_list_get (MillsMoveList *self, guint index);
void mills_move_list_reveal (MillsMoveList *self, guint index);
guint mills_move_list_get_revealed (MillsMoveList *self);

G_END_DECLS
