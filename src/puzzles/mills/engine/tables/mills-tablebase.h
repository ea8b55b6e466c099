/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "mills-table-file.h"

G_BEGIN_DECLS

/* All that is known exactly: the opening book, and the tables in a folder. Every call is safe from
 * any thread. */
#define MILLS_TYPE_TABLEBASE (mills_tablebase_get_type ())
G_DECLARE_FINAL_TYPE (MillsTablebase, mills_tablebase, MILLS, TABLEBASE, GObject)

/* The book is a GVariant of this type: the content of each table's file, by its name. */
#define MILLS_BOOK_TYPE "a{say}"
/* It has the tables up to this ply. */
#define MILLS_BOOK_PLIES 9

/* @book_path can be NULL. */
MillsTablebase *mills_tablebase_new (const char *folder, const char *book_path);
/* The one in the user's cache folder, with the installed book. */
MillsTablebase *mills_tablebase_get_default (void);
/* With NULL, the next use makes a new one. No other thread may be using the engine. */
void mills_tablebase_set_default (MillsTablebase *self);

/* Once the blocks that probes have unpacked take more than this, they are dropped. */
void mills_tablebase_set_memory_limit (MillsTablebase *self, gsize bytes);
const char *mills_tablebase_get_folder (MillsTablebase *self);
char *mills_tablebase_dup_path (MillsTablebase *self, MillsTableKey key);

/* These look only at names, so they are quick. */
gboolean mills_tablebase_has (MillsTablebase *self, MillsTableKey key);
gboolean mills_tablebase_has_in_folder (MillsTablebase *self, MillsTableKey key);
/* Whether there is a book, and the table belongs in it. A damaged book may lack it all the same. */
gboolean mills_tablebase_is_due_in_book (MillsTablebase *self, MillsTableKey key);
/* The content of the table's file, or NULL. */
GBytes *mills_tablebase_get_from_book (MillsTablebase *self, MillsTableKey key);
/* Whether the user had built this table in format 1, which is no longer read. */
gboolean mills_tablebase_has_outdated (MillsTablebase *self, MillsTableKey key);

/* NULL if the table is missing or has proved damaged; a damaged file is deleted. */
MillsTableFile *mills_tablebase_open (MillsTablebase *self, MillsTableKey key);
/* Deletes the files in which a read has failed, and says which have gone since the last call. NULL
 * if none. */
char *mills_tablebase_take_damage (MillsTablebase *self);

/* Saves the @content of a table's file. If that fails, an endgame table is kept in memory. */
gboolean
mills_tablebase_store (MillsTablebase *self, MillsTableKey key, GBytes *content, GError **error);

/* So that only one thread builds a table. Returns whether the claim was free. */
gboolean mills_tablebase_claim (MillsTablebase *self, MillsTableKey key);
void mills_tablebase_unclaim (MillsTablebase *self, MillsTableKey key);

G_END_DECLS
