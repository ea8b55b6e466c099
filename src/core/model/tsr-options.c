/* SPDX-License-Identifier: MIT */

#include "tsr-options.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

struct _TsrOptions
{
  GHashTable *values;
};

TsrOptions *
tsr_options_new (const char *first_name, ...)
{
  TsrOptions *self = g_new (TsrOptions, 1);
  va_list arguments;

  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  va_start (arguments, first_name);
  for (const char *name = first_name; name != NULL; name = va_arg (arguments, const char *))
    tsr_options_set (self, name, va_arg (arguments, const char *));
  va_end (arguments);
  return self;
}

static void
copy_value (gpointer name, gpointer value, gpointer copy)
{
  tsr_options_set (copy, name, value);
}

TsrOptions *
tsr_options_copy (const TsrOptions *self)
{
  TsrOptions *copy = tsr_options_new (NULL);

  if (self != NULL)
    g_hash_table_foreach (self->values, copy_value, copy);
  return copy;
}

void
tsr_options_free (TsrOptions *self)
{
  g_hash_table_unref (self->values);
  g_free (self);
}

void
tsr_options_set (TsrOptions *self, const char *name, const char *value)
{
  g_hash_table_insert (self->values, g_strdup (name), g_strdup (value));
}

void
tsr_options_set_uint (TsrOptions *self, const char *name, guint64 value)
{
  g_hash_table_insert (self->values, g_strdup (name),
                       g_strdup_printf ("%" G_GUINT64_FORMAT, value));
}

const char *
tsr_options_get (const TsrOptions *self, const char *name)
{
  return self != NULL ? g_hash_table_lookup (self->values, name) : NULL;
}

gboolean
tsr_options_get_uint (const TsrOptions *self,
                      const char *name,
                      guint64 min,
                      guint64 max,
                      guint64 *value,
                      GError **error)
{
  const char *text = tsr_options_get (self, name);
  g_autofree char *min_text = NULL;
  g_autofree char *max_text = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, value, NULL))
    return TRUE;

  min_text = tsr_format_count (min);
  max_text = tsr_format_count (max);
  /* Translators: the name of an option, two numbers, and what was given. */
  return tsr_fail_input (error, _ ("--%1$s takes a whole number from %2$s to %3$s, not “%4$s”."),
                         name, min_text, max_text, text);
}

gboolean
tsr_options_get_choice (const TsrOptions *self,
                        const char *name,
                        const char *const *choices,
                        guint *value,
                        GError **error)
{
  const char *text = tsr_options_get (self, name);
  g_autofree char *list = NULL;

  if (text == NULL)
    return TRUE;
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      {
        *value = i;
        return TRUE;
      }

  list = g_strjoinv (", ", (GStrv) choices);
  /* Translators: the name of an option, what was given, and a list of English keywords. */
  return tsr_fail_input (error, _ ("--%1$s cannot be “%2$s”. The choices are: %3$s."), name, text,
                         list);
}

gboolean
tsr_options_limit_budget (const TsrOptions *self, TsrBudget *budget, GError **error)
{
  const char *timeout = tsr_options_get (self, "timeout");
  guint64 n_threads = tsr_budget_get_threads (budget);
  guint64 memory = 0;

  if (!tsr_options_get_uint (self, "threads", 1, 1024, &n_threads, error) ||
      !tsr_options_get_uint (self, "memory", 1, MIN (G_MAXSIZE / TSR_MIB, 1 << 24), &memory, error))
    return FALSE;
  tsr_budget_set_threads (budget, (guint) n_threads);
  if (memory > 0)
    tsr_budget_set_memory_limit (budget, (gsize) memory * TSR_MIB);

  if (timeout != NULL)
    {
      char *end;
      const double seconds = g_ascii_strtod (timeout, &end);

      if (end == timeout || *end != '\0' || !(seconds >= 0))
        /* Translators: %s is what was given. Keep the point in 2.5. */
        return tsr_fail_input (
            error, _ ("--timeout takes a number of seconds, such as 10 or 2.5, not “%s”."),
            timeout);
      tsr_budget_set_timeout (budget, seconds);
    }
  return TRUE;
}
