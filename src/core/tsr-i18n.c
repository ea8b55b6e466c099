/* SPDX-License-Identifier: MIT */

/* gettext has one language for a whole process, so the catalogue of a second one is read here. */

#include "tsr-i18n.h"

#include <gio/gio.h>

#include "tsr-language.h"
#include "tsr-paths.h"

#undef ngettext

#define MO_MAGIC 0x950412de

typedef struct
{
  guint32 magic, revision, n_messages, originals, translations;
} MoHeader;

typedef struct
{
  guint32 length, offset;
} MoString;

/* The string at @index of the table that starts at @table, or NULL if the file is cut short. */
static const char *
get_string (GBytes *file, guint32 table, guint32 index, gsize *length)
{
  const MoString *entry =
      g_bytes_get_region (file, sizeof *entry, table + (gsize) index * sizeof *entry, 1);

  *length = entry != NULL ? entry->length : 0;
  return entry != NULL ? g_bytes_get_region (file, 1, entry->offset, *length) : NULL;
}

/* From each message to its forms. It is empty for English, and for a missing file. */
static GHashTable *
read_catalog (const TsrLanguage *language)
{
  GHashTable *catalog = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *folder = tsr_paths_dup_locale ();
  g_autoptr (GFile) path = g_file_new_build_filename (folder, language->code, "LC_MESSAGES",
                                                      GETTEXT_PACKAGE ".mo", NULL);
  g_autoptr (GBytes) file = g_file_load_bytes (path, NULL, NULL, NULL);
  const MoHeader *header = file != NULL ? g_bytes_get_region (file, sizeof *header, 0, 1) : NULL;

  for (guint32 i = 0; header != NULL && header->magic == MO_MAGIC && i < header->n_messages; i++)
    {
      gsize message_length, length;
      const char *message = get_string (file, header->originals, i, &message_length);
      const char *text = get_string (file, header->translations, i, &length);
      g_autoptr (GStrvBuilder) forms = g_strv_builder_new ();

      if (message == NULL || text == NULL)
        break;
      for (const char *form = text; form < text + length; form += strlen (form) + 1)
        g_strv_builder_add (forms, form);
      g_hash_table_insert (catalog, g_strndup (message, message_length),
                           g_strv_builder_end (forms));
    }
  return catalog;
}

/* What it returns lasts as long as the process, as with gettext. */
static const char *
look_up (const TsrLanguage *language, const char *key, guint form, const char *untranslated)
{
  static GHashTable *catalogs;
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  GStrv forms;

  if (catalogs == NULL)
    catalogs = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (catalogs, language))
    g_hash_table_insert (catalogs, (gpointer) language, read_catalog (language));
  forms = g_hash_table_lookup (g_hash_table_lookup (catalogs, language), key);
  return forms != NULL && form < g_strv_length (forms) ? forms[form] : untranslated;
}

const char *
tsr_gettext (const char *message)
{
  const TsrLanguage *language = tsr_language_get_entered ();

  return language != NULL ? look_up (language, message, 0, message) : gettext (message);
}

const char *
tsr_pgettext (const char *context, const char *message)
{
  const TsrLanguage *language = tsr_language_get_entered ();
  g_autofree char *key = NULL;

  if (language == NULL)
    return g_dpgettext2 (NULL, context, message);
  key = g_strconcat (context, "\004", message, NULL);
  return look_up (language, key, 0, message);
}

const char *
tsr_ngettext (const char *singular, const char *plural, gulong n)
{
  const TsrLanguage *language = tsr_language_get_entered ();

  if (language == NULL)
    return ngettext (singular, plural, n);
  return look_up (language, singular, language->pick_form (n), n == 1 ? singular : plural);
}
