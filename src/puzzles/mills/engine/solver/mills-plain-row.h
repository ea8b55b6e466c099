/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-row.h"
#include "puzzles/mills/engine/tables/mills-prober.h"

G_BEGIN_DECLS

/* The solver's fast ways to weigh moves know only the standard game. For any other it takes them
 * from the plain generator, and reads where they lead from the finished tables. */
typedef struct
{
  MillsRow *row;
  MillsTableKey key;
  MillsProber prober;
} MillsPlainRow;

/* To solve the table @key, with a row for up to @n_columns. */
MillsPlainRow *mills_plain_row_new (MillsTablebase *tablebase, MillsTableKey key, gsize n_columns);
void mills_plain_row_free (MillsPlainRow *self);

/* Counts the moves of @own that neither place nor remove, and sets @exit to the best of the others.
 * FALSE if a table is missing or damaged. */
gboolean mills_plain_row_weigh (
    MillsPlainRow *self, MillsSet own, MillsSet other, guint *n_quiet, MillsEntry *exit);

G_END_DECLS
