/* SPDX-License-Identifier: MIT */

/* Usage: make-mills-book BOOK
 *
 * Writes the opening book: the tables of the first plies, from the solved game in the cache, packed
 * as tightly as Zstandard can. */

#include "puzzles/mills/engine/solver/mills-table.h"
#include "puzzles/mills/engine/tables/mills-table-scope.h"
#include "puzzles/mills/engine/tables/mills-tablebase.h"

#define BOOK_LEVEL 19

static gboolean
add_table (GVariantBuilder *book, MillsTableKey key, const MillsTableJob *job)
{
  g_autofree char *path = mills_tablebase_dup_path (mills_tablebase_get_default (), key);
  g_autofree char *name = mills_table_key_dup_name (key);
  g_autoptr (MillsTableFile) file = mills_table_file_open (key, path);
  g_autoptr (MillsTable) table = mills_table_new (key);
  g_autoptr (GBytes) content = NULL;
  gboolean is_sound = file != NULL;

  for (guint block = 0; is_sound && block < file->n_blocks; block++)
    is_sound = mills_table_file_read_block (file, block, &table->entries[block * MILLS_BLOCK_SIZE]);
  if (!is_sound)
    {
      g_printerr ("%s is missing or damaged. Run tessera-cli mills --build-tables all\n", path);
      return FALSE;
    }

  content = mills_table_pack (table, BOOK_LEVEL, job);
  g_variant_builder_add (book, "{s@ay}", name,
                         g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, content, TRUE));
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (MILLS_BOOK_TYPE));
  g_autoptr (GArray) keys = mills_table_scope_list (mills_table_scope_whole (MILLS_STANDARD_RULES));
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GVariant) book = NULL;
  g_autoptr (GError) error = NULL;

  if (argc != 2)
    {
      g_printerr ("Usage: %s BOOK\n", argv[0]);
      return 2;
    }

  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);

      if (key.own_hand + key.other_hand >= 2 * MILLS_STANDARD_MEN - MILLS_BOOK_PLIES &&
          !add_table (&builder, key, &(MillsTableJob){ budget }))
        return 1;
    }

  book = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (g_file_set_contents (argv[1], g_variant_get_data (book), (gssize) g_variant_get_size (book),
                           &error))
    return 0;

  g_printerr ("%s\n", error->message);
  return 1;
}
