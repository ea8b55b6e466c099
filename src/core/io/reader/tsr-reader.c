/* SPDX-License-Identifier: MIT */

#include "tsr-reader.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

/* In the order of TsrSkipped. */
static const char *const skipped_names[] = {
  /* Translators: this and the next phrases go into the sentence “Skipped %s.” */
  NC_ ("skipped", "a title"),
  NC_ ("skipped", "a header row"),
  NC_ ("skipped", "ruled lines"),
  /* Translators: such as “array(…)” around numbers that a program has printed. */
  NC_ ("skipped", "the name of an array"),
  NC_ ("skipped", "a column of row numbers"),
  NC_ ("skipped", "the numbers or bullets of a list"),
  NC_ ("skipped", "dates or times"),
  /* Translators: columns of a table, or members of a JSON object. */
  NC_ ("skipped", "other fields"),
  NC_ ("skipped", "comments"),
  /* Translators: moves in a game record that were not played. */
  NC_ ("skipped", "side lines that cannot be played (kept as comments)"),
  /* Translators: marks such as ! and ± in a game record. */
  NC_ ("skipped", "evaluation marks"),
  NC_ ("skipped", "the game’s result"),
  NC_ ("skipped", "an expected answer"),
};

void
tsr_reader_init (TsrReader *self, const TsrNotation *notation, const char *text)
{
  static const TsrToken none = { .start = "", .starts_line = TRUE, .starts_row = TRUE };

  *self = (TsrReader){ notation, text, NULL, { text, strchr (text, '\0') }, &none, &none };
}

void
tsr_reader_clear (TsrReader *self)
{
  g_clear_pointer (&self->heading_array, g_array_unref);
  g_clear_pointer (&self->items, g_strfreev);
}

gboolean
tsr_reader_fail (const TsrReader *self, const char *place, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  guint line = 1, column = 1;
  va_list arguments;

  /* Trial readings fail often, and must not pay for counting lines. */
  if (error == NULL)
    return FALSE;
  for (const char *next = self->text; next < place; next = g_utf8_next_char (next))
    {
      line += *next == '\n';
      column = *next == '\n' ? 1 : column + 1;
    }

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  /* Translators: a place in the input, then a sentence that says what is wrong there. */
  return tsr_fail_input (error, _ ("Line %1$u, column %2$u: %3$s"), line, column, cause);
}

gboolean
tsr_reader_refuse_stray (const TsrReader *self, const TsrToken *token, GError **error)
{
  if (token->kind == TSR_TOKEN_END)
    return tsr_reader_fail (self, token->start, error, _ ("The text ends too soon."));
  /* Translators: %s is a piece of the text that was typed. */
  return tsr_reader_refuse (self, token, _ ("“%s” does not belong here."), error);
}

gboolean
tsr_reader_fail_limit (
    TsrReader *self, const char *place, TsrLimit what, guint limit, GError **error)
{
  g_autofree char *count = tsr_format_count (limit);

  self->is_settled = TRUE;
  return tsr_reader_fail (
      self, place, error,
      /* Translators: in this and the next messages, %s is a number. */
      what == TSR_LIMIT_HEADING_LINES
          ? _ ("There are more title and header lines than the limit of %s.")
      : what == TSR_LIMIT_HEADING_KIB
          ? _ ("The title and header lines are longer than the limit of %s KiB.")
      : what == TSR_LIMIT_NESTING ? _ ("Brackets are nested deeper than the limit of %s.")
      : what == TSR_LIMIT_VALUES  ? _ ("The input has more values than the limit of %s.")
      : what == TSR_LIMIT_WORDS   ? _ ("The grid has more words beside it than the limit of %s.")
      : what == TSR_LIMIT_MEMBERS ? _ ("The object has more members than the limit of %s.")
                                  : _ ("The input has more puzzles or games than the limit of %s."),
      count);
}

gboolean
tsr_reader_choose (TsrReader *self, GPtrArray *titles, guint *index, GError **error)
{
  g_autofree char *count = tsr_format_count (titles->len);
  guint64 item = titles->len == 1;

  if (titles->len > TSR_MAX_ITEMS)
    return tsr_reader_fail_limit (self, self->body.start, TSR_LIMIT_ITEMS, TSR_MAX_ITEMS, error);

  self->is_settled = TRUE;
  if (!tsr_options_get_uint (self->options, "item", 1, titles->len, &item, error))
    return FALSE;
  *index = item - 1;
  if (item > 0)
    return TRUE;

  self->items = g_new0 (char *, titles->len + 1);
  for (guint i = 0; i < titles->len; i++)
    self->items[i] = g_strdup (titles->pdata[i]);
  /* Translators: %s is a number. */
  return tsr_fail_input (error,
                         ngettext ("The input holds %s puzzle or game.",
                                   "The input holds %s puzzles or games.", titles->len),
                         count);
}

char *
tsr_reader_dup_note (const TsrReader *self)
{
  g_autofree char *list = NULL;

  for (guint rule = 0; rule < G_N_ELEMENTS (skipped_names); rule++)
    if (self->skipped & (1U << rule))
      {
        const char *name = tsr_pgettext ("skipped", skipped_names[rule]);
        g_autofree char *before = g_steal_pointer (&list);

        if (before == NULL)
          list = g_strdup (name);
        else if (self->skipped >> rule > 1)
          /* Translators: a list, and an item that is not its last. */
          list = g_strdup_printf (C_ ("list", "%1$s, %2$s"), before, name);
        else
          /* Translators: a list, and its last item. */
          list = g_strdup_printf (C_ ("list", "%1$s and %2$s"), before, name);
      }
  /* Translators: %s is a list of what was left out of pasted text: “a title and comments”. */
  return list != NULL ? g_strdup_printf (_ ("Skipped %s."), list) : NULL;
}
