/* SPDX-License-Identifier: MIT */

#include "tsr-scanner.h"

#include <glib/gi18n.h>

#include "tsr-error.h"

#define MAX_QUOTED_CHARS 24

TsrScanner
tsr_scanner_start (const char *text)
{
  return (TsrScanner){ .cursor = text, .line = 1, .column = 1 };
}

static gboolean
is_letter (const char *text)
{
  gunichar character;

  if ((guchar) *text < 0x80)
    return g_ascii_isalpha (*text);
  character = g_utf8_get_char (text);
  return g_unichar_isalpha (character) || g_unichar_ismark (character);
}

static void
advance (TsrScanner *self)
{
  self->cursor = g_utf8_next_char (self->cursor);
  self->column++;
}

TsrToken
tsr_scanner_next (TsrScanner *self)
{
  TsrToken token = { .attached = self->column > 1 && *self->cursor != ' ' };

  while (*self->cursor == ' ')
    advance (self);
  token.start = self->cursor;
  token.line = self->line;
  token.column = self->column;

  if (*self->cursor == '\0')
    token.kind = TSR_TOKEN_END;
  else if (*self->cursor == '\n')
    {
      token.kind = TSR_TOKEN_NEWLINE;
      *self = (TsrScanner){ .cursor = self->cursor + 1, .line = self->line + 1, .column = 1 };
    }
  else if (g_ascii_isdigit (*self->cursor))
    {
      token.kind = TSR_TOKEN_NUMBER;
      while (g_ascii_isdigit (*self->cursor))
        advance (self);
    }
  else if (is_letter (self->cursor))
    {
      token.kind = TSR_TOKEN_WORD;
      while (is_letter (self->cursor))
        advance (self);
    }
  else
    {
      token.kind = TSR_TOKEN_SYMBOL;
      advance (self);
    }
  token.length = (gsize) (self->cursor - token.start);
  return token;
}

TsrToken
tsr_scanner_peek (const TsrScanner *self)
{
  TsrScanner ahead = *self;

  return tsr_scanner_next (&ahead);
}

TsrToken
tsr_scanner_next_value (TsrScanner *self)
{
  TsrToken token;

  do
    token = tsr_scanner_next (self);
  while (token.kind == TSR_TOKEN_NEWLINE || tsr_token_is_symbol (&token, "\t\"'()[]{},;:=|"));
  return token;
}

/* Moves to the start of the next line, and says what this one held. */
static void
skip_line (TsrScanner *self, gboolean *has_words, gboolean *has_numbers)
{
  TsrToken token;

  *has_words = *has_numbers = FALSE;
  do
    {
      token = tsr_scanner_next (self);
      *has_words |= token.kind == TSR_TOKEN_WORD;
      *has_numbers |= token.kind == TSR_TOKEN_NUMBER;
    }
  while (token.kind != TSR_TOKEN_NEWLINE && token.kind != TSR_TOKEN_END);
}

void
tsr_scanner_skip_headings (TsrScanner *self, TsrDataLineFunc has_data)
{
  TsrScanner after_headings = *self;

  for (TsrScanner line = *self; *line.cursor != '\0';)
    {
      const TsrScanner start = line;
      gboolean has_words, has_numbers;

      skip_line (&line, &has_words, &has_numbers);
      if (!has_words && !has_numbers)
        continue;
      if (!has_words || has_data (start))
        {
          *self = after_headings;
          return;
        }
      after_headings = line;
    }
}

static gunichar
read_lower_case (const char *text)
{
  return (guchar) *text < 0x80 ? (gunichar) g_ascii_tolower (*text)
                               : g_unichar_tolower (g_utf8_get_char (text));
}

static gboolean
token_matches (const TsrToken *self, const char *text, const char *text_end)
{
  const char *own = self->start;
  const char *own_end = own + self->length;

  for (; own < own_end && text < text_end;
       own = g_utf8_next_char (own), text = g_utf8_next_char (text))
    if (read_lower_case (own) != read_lower_case (text))
      return FALSE;
  return own == own_end && text == text_end;
}

gboolean
tsr_token_is (const TsrToken *self, const char *text)
{
  return token_matches (self, text, text + strlen (text));
}

gboolean
tsr_token_is_any (const TsrToken *self, const char *words)
{
  while (*words != '\0')
    {
      const char *end = words + strcspn (words, "|");

      if (end > words && token_matches (self, words, end))
        return TRUE;
      words = *end == '|' ? end + 1 : end;
    }
  return FALSE;
}

gboolean
tsr_token_is_symbol (const TsrToken *self, const char *symbols)
{
  if (self->kind != TSR_TOKEN_SYMBOL)
    return FALSE;
  return (self->length == 1 ? strchr (symbols, *self->start)
                            : g_utf8_strchr (symbols, -1, g_utf8_get_char (self->start))) != NULL;
}

guint64
tsr_token_get_number (const TsrToken *self)
{
  guint64 value = 0;

  for (gsize i = 0; i < self->length; i++)
    if (!g_uint64_checked_mul (&value, value, 10) ||
        !g_uint64_checked_add (&value, value, (guint64) (self->start[i] - '0')))
      return G_MAXUINT64;
  return value;
}

char *
tsr_token_dup_text (const TsrToken *self)
{
  GString *text = g_string_new (NULL);
  const char *next = self->start;
  const char *end = self->start + self->length;

  for (guint i = 0; next < end && i < MAX_QUOTED_CHARS; i++, next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);

      if (g_unichar_iscntrl (character))
        g_string_append_printf (text, "U+%04X", character);
      else
        g_string_append_unichar (text, character);
    }
  if (next < end)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}

gboolean
tsr_token_fail (const TsrToken *self, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a place in the input, then a sentence that says what is wrong there. */
  return tsr_fail_input (error, _ ("Line %1$u, column %2$u: %3$s"), self->line, self->column,
                         cause);
}
