/* SPDX-License-Identifier: MIT */

/* A block is a Zstandard frame with a checksum. Zstandard spends a bit or more on each byte that it
 * cannot match, so a block with few different entries lists them, and packs several into a byte as
 * digits. */

#include "mills-block.h"

#include <zstd.h>

#define MAX_PALETTE 6
#define MAX_DIGITS 8

/* The start of a block's content. With no palette, the entries follow as they are. */
typedef struct
{
  guint8 size;
  MillsEntry entries[MAX_PALETTE];
} Palette;

struct _MillsPacker
{
  ZSTD_CCtx *context;
  guint8 content[sizeof (Palette) + MILLS_BLOCK_SIZE];
};

/* How many digits of each base fit in a byte. */
static const guint8 digits_per_byte[MAX_PALETTE + 1] = { 1, 8, 8, 5, 4, 3, 3 };

MillsPacker *
mills_packer_new (int level)
{
  MillsPacker *self = g_new (MillsPacker, 1);

  self->context = ZSTD_createCCtx ();
  ZSTD_CCtx_setParameter (self->context, ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter (self->context, ZSTD_c_checksumFlag, TRUE);
  return self;
}

void
mills_packer_free (MillsPacker *self)
{
  ZSTD_freeCCtx (self->context);
  g_free (self);
}

GBytes *
mills_packer_compress (MillsPacker *self, gconstpointer data, gsize size)
{
  const gsize capacity = ZSTD_compressBound (size);
  guint8 *frame = g_malloc (capacity);
  const gsize length = ZSTD_compress2 (self->context, frame, capacity, data, size);

  if (ZSTD_isError (length))
    g_error ("%s", ZSTD_getErrorName (length));
  return g_bytes_new_take (g_realloc (frame, length), length);
}

static Palette
find_palette (const MillsEntry *entries, gsize n_entries, guint8 digits[256])
{
  guint8 is_used[256] = { 0 };
  Palette palette = { 0 };

  for (gsize i = 0; i < n_entries; i++)
    is_used[(guint8) entries[i]] = TRUE;

  for (guint entry = 0; entry < G_N_ELEMENTS (is_used); entry++)
    if (is_used[entry])
      {
        if (palette.size == MAX_PALETTE)
          return (Palette){ 0 };
        digits[entry] = palette.size;
        palette.entries[palette.size++] = (MillsEntry) entry;
      }

  return palette;
}

GBytes *
mills_packer_pack (MillsPacker *self, const MillsEntry *entries, gsize n_entries)
{
  guint8 digits[256] = { 0 };
  const Palette palette = find_palette (entries, n_entries, digits);
  const guint width = digits_per_byte[palette.size];
  gsize length = sizeof palette;

  memcpy (self->content, &palette, sizeof palette);
  if (palette.size == 0)
    {
      memcpy (self->content + length, entries, n_entries);
      return mills_packer_compress (self, self->content, length + n_entries);
    }

  for (gsize first = 0; first < n_entries; first += width)
    {
      guint byte = 0;

      for (gsize i = MIN (first + width, n_entries); i > first; i--)
        byte = byte * palette.size + digits[(guint8) entries[i - 1]];
      self->content[length++] = byte;
    }

  return mills_packer_compress (self, self->content, length);
}

static void
free_context (gpointer context)
{
  ZSTD_freeDCtx (context);
}

gsize
mills_block_decompress (GBytes *block, gpointer data, gsize capacity)
{
  static GPrivate context = G_PRIVATE_INIT (free_context);
  gsize length;

  if (g_private_get (&context) == NULL)
    g_private_set (&context, ZSTD_createDCtx ());
  length = ZSTD_decompressDCtx (g_private_get (&context), data, capacity,
                                g_bytes_get_data (block, NULL), g_bytes_get_size (block));
  return ZSTD_isError (length) ? 0 : length;
}

static void
unpack_digits (const Palette *palette, const guint8 *bytes, MillsEntry *entries, gsize n_entries)
{
  const guint width = digits_per_byte[palette->size];
  MillsEntry expanded[256][MAX_DIGITS];
  gsize done = 0;

  for (guint byte = 0; byte < G_N_ELEMENTS (expanded); byte++)
    for (guint i = 0, rest = byte; i < MAX_DIGITS; i++, rest /= palette->size)
      expanded[byte][i] = palette->entries[rest % palette->size];

  /* A copy of fixed size is one instruction, and the next overwrites what was too much. */
  for (; done + MAX_DIGITS <= n_entries; done += width)
    memcpy (entries + done, expanded[*bytes++], MAX_DIGITS);
  for (; done < n_entries; done += width)
    memcpy (entries + done, expanded[*bytes++], MIN (width, n_entries - done));
}

gboolean
mills_block_unpack (GBytes *block, MillsEntry *entries, gsize n_entries)
{
  g_autofree guint8 *content = g_malloc (sizeof (Palette) + n_entries);
  const gsize length = mills_block_decompress (block, content, sizeof (Palette) + n_entries);
  Palette palette;
  guint width;

  if (length < sizeof palette || content[0] > MAX_PALETTE)
    return FALSE;

  memcpy (&palette, content, sizeof palette);
  width = digits_per_byte[palette.size];
  if (length != sizeof palette + (n_entries + width - 1) / width)
    return FALSE;

  if (palette.size == 0)
    memcpy (entries, content + sizeof palette, n_entries);
  else
    unpack_digits (&palette, content + sizeof palette, entries, n_entries);
  return TRUE;
}
