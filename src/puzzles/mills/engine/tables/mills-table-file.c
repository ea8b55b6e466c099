/* SPDX-License-Identifier: MIT */

/* The file is a header, the index and the blocks; docs/mills-tables.md has the format. It is read
 * and not mapped, so that one that is cut short under a running program is only damaged. */

#include "mills-table-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define FORMAT_VERSION 2
#define INDEX_LEVEL 1
/* No block or index comes near this. */
#define MAX_FRAME_SIZE (2 * MILLS_BLOCK_SIZE)

typedef struct
{
  char magic[8];
  guint8 version;
  MillsTableKey key;

  guint32 index_size; /* little-endian */
} Header;

G_STATIC_ASSERT (sizeof (Header) == 20);

static Header
make_header (MillsTableKey key, guint32 index_size)
{
  return (Header){ "TSRMILL", FORMAT_VERSION, key, GUINT32_TO_LE (index_size) };
}

static void
append_bytes (GByteArray *array, GBytes *bytes)
{
  g_byte_array_append (array, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

GBytes *
mills_table_file_assemble (MillsTableKey key, GPtrArray *blocks)
{
  g_autoptr (MillsPacker) packer = mills_packer_new (INDEX_LEVEL);
  g_autofree guint32 *sizes = g_new (guint32, blocks->len);
  g_autoptr (GBytes) index = NULL;
  GByteArray *content = g_byte_array_new ();
  Header header;

  for (guint i = 0; i < blocks->len; i++)
    sizes[i] = GUINT32_TO_LE (g_bytes_get_size (blocks->pdata[i]));
  index = mills_packer_compress (packer, sizes, blocks->len * sizeof *sizes);
  header = make_header (key, g_bytes_get_size (index));

  g_byte_array_append (content, (const guint8 *) &header, sizeof header);
  append_bytes (content, index);
  for (guint i = 0; i < blocks->len; i++)
    append_bytes (content, blocks->pdata[i]);
  return g_byte_array_free_to_bytes (content);
}

/* The file is opened for each read, as there are too many tables to keep all of them open. */
static GBytes *
read_range (const MillsTableFile *self, gsize offset, gsize size)
{
  g_autofree guint8 *data = NULL;
  gssize n_read;
  int fd;

  if (self->content != NULL)
    return offset + size <= g_bytes_get_size (self->content)
               ? g_bytes_new_from_bytes (self->content, offset, size)
               : NULL;
  if (size > MAX_FRAME_SIZE || (fd = g_open (self->path, O_RDONLY | O_CLOEXEC, 0)) < 0)
    return NULL;

  data = g_malloc (size);
  n_read = pread (fd, data, size, (off_t) offset);
  g_close (fd, NULL);
  return n_read == (gssize) size ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

static gboolean
read_index (MillsTableFile *self, gsize file_size)
{
  g_autoptr (GBytes) start = read_range (self, 0, sizeof (Header));
  g_autoptr (GBytes) index = NULL;
  const gsize size = self->n_blocks * sizeof *self->offsets;
  Header header, expected;

  if (start == NULL)
    return FALSE;

  memcpy (&header, g_bytes_get_data (start, NULL), sizeof header);
  expected = make_header (self->key, GUINT32_FROM_LE (header.index_size));
  if (memcmp (&header, &expected, sizeof header) != 0 ||
      (index = read_range (self, sizeof header, GUINT32_FROM_LE (header.index_size))) == NULL ||
      mills_block_decompress (index, &self->offsets[1], size) != size)
    return FALSE;

  self->offsets[0] = sizeof header + g_bytes_get_size (index);
  for (guint i = 1; i <= self->n_blocks; i++)
    self->offsets[i] = self->offsets[i - 1] + GUINT32_FROM_LE (self->offsets[i]);
  return self->offsets[self->n_blocks] == file_size;
}

static MillsTableFile *
file_new (MillsTableKey key, const char *path, GBytes *content, gsize file_size)
{
  g_autoptr (MillsTableFile) self = g_atomic_rc_box_new0 (MillsTableFile);

  self->key = key;
  self->layout = mills_table_key_get_layout (key);
  self->n_entries = self->layout.rows->n_shapes * self->layout.row_size;
  self->n_blocks = (self->n_entries + MILLS_BLOCK_SIZE - 1) / MILLS_BLOCK_SIZE;
  self->path = g_strdup (path);
  self->content = content != NULL ? g_bytes_ref (content) : NULL;
  self->offsets = g_new0 (guint32, self->n_blocks + 1);
  self->unpacked = g_new0 (MillsEntry *, self->n_blocks);
  return read_index (self, file_size) ? g_steal_pointer (&self) : NULL;
}

MillsTableFile *
mills_table_file_open (MillsTableKey key, const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;
  return file_new (key, path, NULL, status.st_size);
}

MillsTableFile *
mills_table_file_new (MillsTableKey key, GBytes *content)
{
  return file_new (key, NULL, content, g_bytes_get_size (content));
}

MillsTableFile *
mills_table_file_ref (MillsTableFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
file_clear (gpointer data)
{
  MillsTableFile *self = data;

  for (guint i = 0; i < self->n_blocks; i++)
    g_free (self->unpacked[i]);
  g_free (self->unpacked);
  g_free (self->offsets);
  g_clear_pointer (&self->content, g_bytes_unref);
  g_free (self->path);
}

void
mills_table_file_unref (MillsTableFile *self)
{
  g_atomic_rc_box_release_full (self, file_clear);
}

gboolean
mills_table_file_read_block (MillsTableFile *self, guint block, MillsEntry *entries)
{
  g_autoptr (GBytes) frame =
      read_range (self, self->offsets[block], self->offsets[block + 1] - self->offsets[block]);
  const gsize n_entries = MIN (MILLS_BLOCK_SIZE, self->n_entries - block * MILLS_BLOCK_SIZE);

  if (frame != NULL && mills_block_unpack (frame, entries, n_entries))
    return TRUE;

  g_atomic_int_set (&self->is_damaged, TRUE);
  return FALSE;
}

const MillsEntry *
mills_table_file_keep_block (MillsTableFile *self, guint block)
{
  MillsEntry *entries;

  if (mills_table_file_is_damaged (self))
    return NULL;

  entries = g_malloc (MILLS_BLOCK_SIZE);
  if (mills_table_file_read_block (self, block, entries) &&
      g_atomic_pointer_compare_and_exchange (&self->unpacked[block], NULL, entries))
    g_atomic_int_inc (&self->n_unpacked);
  else
    g_free (entries);

  return g_atomic_pointer_get (&self->unpacked[block]);
}

gboolean
mills_table_file_is_damaged (const MillsTableFile *self)
{
  return g_atomic_int_get (&self->is_damaged);
}

gsize
mills_table_file_get_memory (const MillsTableFile *self)
{
  return g_atomic_int_get (&self->n_unpacked) * MILLS_BLOCK_SIZE;
}
