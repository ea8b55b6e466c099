/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "mills-table-job.h"
#include "puzzles/mills/engine/tables/mills-prober.h"

G_BEGIN_DECLS

typedef enum
{
  MILLS_FAULT_UNREADABLE,   /* it is cut short, or fails a checksum */
  MILLS_FAULT_INCONSISTENT, /* an entry does not follow from its successors */
} MillsFaultKind;

typedef struct
{
  MillsFaultKind kind;
  MillsTableKey key;
  gboolean is_in_book;
} MillsFault;

typedef struct
{
  guint n_tables;
  guint64 n_blocks;
  guint64 n_positions; /* that were compared with their successors */
  GArray *faults;      /* of MillsFault */
} MillsVerification;

/* Reads every block of the folder and the book, and if all are sound, compares @n_samples random
 * positions of each table with their successors. It deletes nothing. FALSE if @job stopped. */
gboolean mills_tables_verify (MillsTablebase *tablebase,
                              guint n_samples,
                              guint64 seed,
                              const MillsTableJob *job,
                              MillsVerification *verification);
void mills_verification_clear (MillsVerification *self);

/* Any position of the table @key, with White to move. */
MillsPosition mills_table_draw_position (MillsTableKey key, TsrRandom *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MillsVerification, mills_verification_clear)

G_END_DECLS
