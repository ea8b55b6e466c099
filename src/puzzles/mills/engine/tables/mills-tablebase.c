/* SPDX-License-Identifier: MIT */

#include "mills-tablebase.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/jobs/tsr-budget.h"
#include "core/tsr-i18n.h"
#include "core/tsr-paths.h"
#include "tsr-config.h"

/* Enough for every table that a search reads. */
#define DEFAULT_MEMORY_LIMIT (256 * TSR_MIB)
#define OPENS_PER_TRIM 256
#define ABANDONED_SECONDS 600

struct _MillsTablebase
{
  GObject parent_instance;

  char *folder;
  gboolean has_book;
  GHashTable *book; /* from a name to GBytes; it never changes */

  GMutex lock;
  GHashTable *unsaved; /* the same, for the tables that the folder refused */
  GHashTable *open;    /* from a name to MillsTableFile */
  GHashTable *claims;
  char *damaged_name;
  guint n_opens;
  gsize memory_limit;
};

G_DEFINE_FINAL_TYPE (MillsTablebase, mills_tablebase, G_TYPE_OBJECT)

static MillsTablebase *default_tablebase;

static void
mills_tablebase_finalize (GObject *object)
{
  MillsTablebase *self = MILLS_TABLEBASE (object);

  g_free (self->folder);
  g_hash_table_unref (self->book);
  g_hash_table_unref (self->unsaved);
  g_hash_table_unref (self->open);
  g_hash_table_unref (self->claims);
  g_free (self->damaged_name);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (mills_tablebase_parent_class)->finalize (object);
}

static void
mills_tablebase_class_init (MillsTablebaseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mills_tablebase_finalize;
}

static GHashTable *
new_map_by_name (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

static void
mills_tablebase_init (MillsTablebase *self)
{
  g_mutex_init (&self->lock);
  self->memory_limit = DEFAULT_MEMORY_LIMIT;
  self->book = new_map_by_name ((GDestroyNotify) g_bytes_unref);
  self->unsaved = new_map_by_name ((GDestroyNotify) g_bytes_unref);
  self->open = new_map_by_name ((GDestroyNotify) mills_table_file_unref);
  self->claims = new_map_by_name (NULL);
}

static void
read_book (MillsTablebase *self, GMappedFile *file)
{
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (GVariant) book = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE (MILLS_BOOK_TYPE), bytes, FALSE));
  GVariant *content;
  GVariantIter iter;
  const char *name;

  g_variant_iter_init (&iter, book);
  while (g_variant_iter_loop (&iter, "{&s@ay}", &name, &content))
    g_hash_table_insert (self->book, g_strdup (name), g_variant_get_data_as_bytes (content));
}

MillsTablebase *
mills_tablebase_new (const char *folder, const char *book_path)
{
  MillsTablebase *self = g_object_new (MILLS_TYPE_TABLEBASE, NULL);
  g_autoptr (GMappedFile) book =
      book_path != NULL ? g_mapped_file_new (book_path, FALSE, NULL) : NULL;

  self->folder = g_strdup (folder);
  self->has_book = book != NULL;
  if (book != NULL)
    read_book (self, book);
  return self;
}

MillsTablebase *
mills_tablebase_get_default (void)
{
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (default_tablebase == NULL)
    {
      g_autofree char *folder = tsr_paths_dup_cache ();
      g_autofree char *data = tsr_paths_find ("data", TSR_DATA_DIR);
      g_autofree char *book = g_build_filename (data, "mills-book.gvariant", NULL);

      default_tablebase = mills_tablebase_new (folder, book);
    }

  return default_tablebase;
}

void
mills_tablebase_set_default (MillsTablebase *self)
{
  g_set_object (&default_tablebase, self);
}

void
mills_tablebase_set_memory_limit (MillsTablebase *self, gsize bytes)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->memory_limit = bytes;
}

const char *
mills_tablebase_get_folder (MillsTablebase *self)
{
  return self->folder;
}

char *
mills_tablebase_dup_path (MillsTablebase *self, MillsTableKey key)
{
  g_autofree char *name = mills_table_key_dup_name (key);

  return g_build_filename (self->folder, name, NULL);
}

static char *
dup_outdated_path (MillsTablebase *self, MillsTableKey key)
{
  g_autofree char *name = g_strdup_printf ("mills-%uv%u.table1", key.own, key.other);

  return g_build_filename (self->folder, name, NULL);
}

gboolean
mills_tablebase_has_in_folder (MillsTablebase *self, MillsTableKey key)
{
  g_autofree char *path = mills_tablebase_dup_path (self, key);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
mills_tablebase_is_due_in_book (MillsTablebase *self, MillsTableKey key)
{
  return self->has_book && mills_rules_are_standard (key.rules) &&
         key.own_hand + key.other_hand >= 2 * MILLS_STANDARD_MEN - MILLS_BOOK_PLIES;
}

GBytes *
mills_tablebase_get_from_book (MillsTablebase *self, MillsTableKey key)
{
  g_autofree char *name = mills_table_key_dup_name (key);

  return g_hash_table_lookup (self->book, name);
}

static gboolean
has_unsaved (MillsTablebase *self, MillsTableKey key)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *name = mills_table_key_dup_name (key);

  return g_hash_table_contains (self->unsaved, name);
}

gboolean
mills_tablebase_has (MillsTablebase *self, MillsTableKey key)
{
  return mills_tablebase_get_from_book (self, key) != NULL || has_unsaved (self, key) ||
         mills_tablebase_has_in_folder (self, key);
}

gboolean
mills_tablebase_has_outdated (MillsTablebase *self, MillsTableKey key)
{
  g_autofree char *path = dup_outdated_path (self, key);

  return key.own_hand == 0 && mills_rules_are_standard (key.rules) &&
         g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

/* A file that has gone was not damaged, and one that cannot be read just now may not be. */
static void
delete_damaged (MillsTablebase *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_access (path, R_OK) != 0)
    return;

  g_unlink (path);
  g_free (self->damaged_name);
  self->damaged_name = g_strdup (name);
}

static gboolean
drop_if_damaged (gpointer name, gpointer file, gpointer user_data)
{
  if (!mills_table_file_is_damaged (file))
    return FALSE;

  if (((const MillsTableFile *) file)->path != NULL)
    delete_damaged (user_data, name);
  return TRUE;
}

static void
trim (MillsTablebase *self)
{
  GHashTableIter iter;
  gsize memory = 0;
  gpointer file;

  g_hash_table_foreach_remove (self->open, drop_if_damaged, self);
  g_hash_table_iter_init (&iter, self->open);
  while (g_hash_table_iter_next (&iter, NULL, &file))
    memory += mills_table_file_get_memory (file);

  if (memory > self->memory_limit)
    g_hash_table_remove_all (self->open);
}

static MillsTableFile *
open_afresh (MillsTablebase *self, MillsTableKey key, const char *name)
{
  g_autofree char *path = mills_tablebase_dup_path (self, key);
  GBytes *content = g_hash_table_lookup (self->unsaved, name);
  MillsTableFile *file;

  if (content != NULL)
    return mills_table_file_new (key, content);
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      if ((file = mills_table_file_open (key, path)) != NULL)
        return file;
      delete_damaged (self, name);
    }

  content = g_hash_table_lookup (self->book, name);
  return content != NULL ? mills_table_file_new (key, content) : NULL;
}

MillsTableFile *
mills_tablebase_open (MillsTablebase *self, MillsTableKey key)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *name = mills_table_key_dup_name (key);
  MillsTableFile *file = g_hash_table_lookup (self->open, name);

  if (++self->n_opens % OPENS_PER_TRIM == 0 || (file != NULL && mills_table_file_is_damaged (file)))
    {
      trim (self);
      file = g_hash_table_lookup (self->open, name);
    }

  if (file == NULL && (file = open_afresh (self, key, name)) != NULL)
    g_hash_table_insert (self->open, g_steal_pointer (&name), file);
  return file != NULL ? mills_table_file_ref (file) : NULL;
}

char *
mills_tablebase_take_damage (MillsTablebase *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *name = NULL;

  trim (self);
  name = g_steal_pointer (&self->damaged_name);
  if (name == NULL)
    return NULL;

  return g_strdup_printf (
      /* Translators: %s is the name of a file. */
      _ ("The table %s was damaged and has been deleted. Building the tables again restores it."),
      name);
}

/* A process that was killed while it wrote leaves its temporary file behind. */
static void
delete_abandoned_files (MillsTablebase *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_pattern_match_simple ("mills-*.table?.*", name))
      {
        g_autofree char *path = g_build_filename (self->folder, name, NULL);
        GStatBuf status;

        if (g_stat (path, &status) == 0 &&
            status.st_mtime < g_get_real_time () / G_USEC_PER_SEC - ABANDONED_SECONDS)
          g_unlink (path);
      }
}

/* A new file is not synced, so that Stop is quick; the checksums find what a crash left undone. */
static gboolean
write_file (MillsTablebase *self, MillsTableKey key, GBytes *content, GError **error)
{
  g_autofree char *path = mills_tablebase_dup_path (self, key);

  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    {
      const int code = errno;

      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
      return FALSE;
    }

  delete_abandoned_files (self);
  return g_file_set_contents_full (
      path, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0644, error);
}

static void
note_stored (MillsTablebase *self, MillsTableKey key, GBytes *unsaved)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *name = mills_table_key_dup_name (key);

  g_hash_table_remove (self->open, name);
  if (unsaved != NULL)
    g_hash_table_insert (self->unsaved, g_steal_pointer (&name), g_bytes_ref (unsaved));
  else
    g_hash_table_remove (self->unsaved, name);
}

gboolean
mills_tablebase_store (MillsTablebase *self, MillsTableKey key, GBytes *content, GError **error)
{
  g_autofree char *shown_folder = g_filename_display_name (self->folder);
  g_autofree char *outdated = dup_outdated_path (self, key);
  g_autoptr (GError) cause = NULL;

  if (write_file (self, key, content, &cause))
    {
      if (key.metric == MILLS_TO_END && mills_tablebase_has_outdated (self, key))
        g_unlink (outdated);
      note_stored (self, key, NULL);
      return TRUE;
    }

  if (mills_table_key_is_endgame (key))
    note_stored (self, key, content);
  g_set_error (error, G_IO_ERROR, g_io_error_from_file_error (cause->code),
               /* Translators: the first %s is a folder, the second the system's reason. */
               _ ("The tables could not be saved in %s: %s"), shown_folder, cause->message);
  return FALSE;
}

gboolean
mills_tablebase_claim (MillsTablebase *self, MillsTableKey key)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_hash_table_add (self->claims, mills_table_key_dup_name (key));
}

void
mills_tablebase_unclaim (MillsTablebase *self, MillsTableKey key)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *name = mills_table_key_dup_name (key);

  g_hash_table_remove (self->claims, name);
}
