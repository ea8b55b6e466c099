/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-entry.h"

G_BEGIN_DECLS

/* A table is stored in blocks of this many entries; the last can be shorter. */
#define MILLS_BLOCK_SIZE ((gsize) 1 << 16)

/* Compresses blocks. It serves one thread at a time. */
typedef struct _MillsPacker MillsPacker;

/* @level is Zstandard's. */
MillsPacker *mills_packer_new (int level);
void mills_packer_free (MillsPacker *self);
GBytes *mills_packer_pack (MillsPacker *self, const MillsEntry *entries, gsize n_entries);
/* Compresses any data, with a checksum. */
GBytes *mills_packer_compress (MillsPacker *self, gconstpointer data, gsize size);

/* FALSE unless @block passes its checksum, and holds exactly @n_entries. */
gboolean mills_block_unpack (GBytes *block, MillsEntry *entries, gsize n_entries);
/* The size of the data, or 0 if it is damaged or more than @capacity. */
gsize mills_block_decompress (GBytes *block, gpointer data, gsize capacity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsPacker, mills_packer_free)

G_END_DECLS
