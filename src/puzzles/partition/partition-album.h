/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-operations.h"

G_BEGIN_DECLS

/* The solutions of one grid in the order in which somebody saw them, and what is known of their
 * number. The oldest pictures go when memory runs short, but never come up again as new. */
typedef struct _PartitionAlbum PartitionAlbum;

PartitionAlbum *partition_album_new (const TsrResult *first);
void partition_album_free (PartitionAlbum *self);

const TsrResult *partition_album_get_current (const PartitionAlbum *self);
gboolean partition_album_has_previous (const PartitionAlbum *self);
/* TRUE unless this is known to be the last. */
gboolean partition_album_has_next (const PartitionAlbum *self);
/* Moves by 1 or -1 among those that it holds, and returns whether it could. */
gboolean partition_album_step (PartitionAlbum *self, int direction);

/* The options for partition_next_operation, whose @result is then added and made current. */
TsrOptions *partition_album_list_seen (const PartitionAlbum *self);
void partition_album_add (PartitionAlbum *self, const TsrResult *result);

void partition_album_set_count (PartitionAlbum *self, const PartitionCount *count);
gboolean partition_album_is_counted (const PartitionAlbum *self);
gboolean partition_album_may_exceed (const PartitionAlbum *self, guint n_solutions);
/* “1 of 451,206” or “1 of at least 80” */
char *partition_album_describe_position (const PartitionAlbum *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionAlbum, partition_album_free)

G_END_DECLS
