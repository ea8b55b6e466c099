/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-state.h"

G_BEGIN_DECLS

#define PARTITION_MAX_ENTRIES 1000
/* Beyond this, a grid cannot be read on a page. */
#define PARTITION_MAX_ENTRY_SIDE 30
#define PARTITION_MAX_TITLE_LENGTH 200

/* One puzzle of a collection: immutable, atomically ref-counted, and shared between steps of undo.
 */
typedef struct
{
  char *title;            /* empty if it goes by its number */
  PartitionState *solved; /* its labels are its one solution */
  PartitionRating rating;
} PartitionEntry;

/* Titles are one line of plain text, and are cleaned to that on the way in. */
struct _PartitionCollection
{
  char *title;
  char *author;
  GPtrArray *entries;
  guint selected;
};

/* Copies all that it is given. */
PartitionEntry *partition_entry_new (const char *title,
                                     const PartitionGrid *grid,
                                     const guint32 *solution,
                                     PartitionRating rating);
void partition_entry_unref (PartitionEntry *self);
gboolean partition_entry_can_hold (const PartitionGrid *grid);
/* Its title, or else the translated “Puzzle 3”. */
char *partition_entry_dup_name (const char *title, guint index);
/* The same, but a title comes after its number. */
char *partition_entry_dup_numbered_name (const char *title, guint index);

/* A collection is changed only until a state or a result takes it. */
PartitionCollection *partition_collection_new (void);
PartitionCollection *partition_collection_copy (const PartitionCollection *self);
void partition_collection_free (PartitionCollection *self);

static inline const PartitionEntry *
partition_collection_get (const PartitionCollection *self, guint index)
{
  return index < self->entries->len ? g_ptr_array_index (self->entries, index) : NULL;
}

void partition_collection_set_title (PartitionCollection *self, const char *title);
void partition_collection_set_author (PartitionCollection *self, const char *author);
/* Both take @entry, and select it. */
void partition_collection_append (PartitionCollection *self, PartitionEntry *entry);
void partition_collection_replace_selected (PartitionCollection *self, PartitionEntry *entry);
/* Appends the puzzles of @other, and selects the first of them. */
void partition_collection_extend (PartitionCollection *self, const PartitionCollection *other);
void partition_collection_remove_selected (PartitionCollection *self);
void partition_collection_move_selected (PartitionCollection *self, guint place);
gboolean partition_collection_is_sorted (const PartitionCollection *self);
/* From easy to hard. Puzzles that are alike keep their order. */
void partition_collection_sort (PartitionCollection *self);

/* Takes @self. The grid of the state is that of the selected puzzle. */
TsrState *partition_collection_into_state (PartitionCollection *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionCollection, partition_collection_free)

G_END_DECLS
