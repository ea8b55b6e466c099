/* SPDX-License-Identifier: MIT */

#include "tsr-scanner.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"

#define MAX_QUOTED_CHARS 24
/* Words cost far more to read than data, so text that is all words is refused early. */
#define MAX_HEADING_LINES 100
#define MAX_HEADING_BYTES ((gsize) 256 * 1024)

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

void
tsr_scanner_skip (TsrScanner *self, const char *characters)
{
  for (const char *end = self->cursor + strspn (self->cursor, characters); self->cursor < end;
       self->cursor++)
    if (*self->cursor == '\n')
      {
        self->line++;
        self->column = 1;
      }
    else
      self->column++;
}

TsrToken
tsr_scanner_next_value (TsrScanner *self)
{
  const char *start = self->cursor;
  TsrToken token;

  tsr_scanner_skip (self, " \n\t\"'()[]{},;:=|");
  token = tsr_scanner_next (self);
  token.attached &= token.start == start || token.start[-1] != ' ';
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

/* A word that leads a number on two lines running is a label of data, in any language. */
static gboolean
share_label (TsrScanner line, TsrScanner next_line)
{
  const TsrToken label = tsr_scanner_next (&line);
  const TsrToken next_label = tsr_scanner_next (&next_line);

  return label.kind == TSR_TOKEN_WORD && label.length == next_label.length &&
         memcmp (label.start, next_label.start, label.length) == 0 &&
         tsr_scanner_next (&line).kind == TSR_TOKEN_NUMBER &&
         tsr_scanner_next (&next_line).kind == TSR_TOKEN_NUMBER;
}

static void
skip_empty_rows (TsrScanner *self)
{
  const char *end = self->cursor + strspn (self->cursor, " \t\n,;");

  for (const char *next = self->cursor; next < end; next++)
    if (*next == '\n')
      *self = (TsrScanner){ .cursor = next + 1, .line = self->line + 1, .column = 1 };
}

void
tsr_scanner_skip_headings (TsrScanner *self, TsrDataLineFunc has_data)
{
  TsrScanner after_headings = *self;
  TsrScanner line = *self;
  guint n_headings = 0;
  gsize n_bytes = 0;

  for (skip_empty_rows (&line); *line.cursor != '\0'; skip_empty_rows (&line))
    {
      const TsrScanner start = line;
      gboolean has_words, has_numbers;

      n_bytes += strcspn (line.cursor, "\n");
      if (n_bytes > MAX_HEADING_BYTES || n_headings == MAX_HEADING_LINES)
        {
          *self = after_headings;
          return;
        }
      skip_line (&line, &has_words, &has_numbers);
      if (!has_words && !has_numbers)
        continue;
      if (!has_words || share_label (start, line) || has_data (start))
        {
          *self = after_headings;
          return;
        }
      after_headings = line;
      n_headings++;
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
  gsize at = 0;

  /* A token that only stands for a kind or a place has no text to point into. */
  for (; at < self->length && text < text_end;
       at += g_utf8_skip[(guchar) self->start[at]], text = g_utf8_next_char (text))
    if (read_lower_case (self->start + at) != read_lower_case (text))
      return FALSE;
  return at == self->length && text == text_end;
}

gboolean
tsr_token_is (const TsrToken *self, const char *text)
{
  return token_matches (self, text, text + strlen (text));
}

gboolean
tsr_token_is_any (const TsrToken *self, const char *words)
{
  /* Filler comes by the million, and one search rules it out. */
  if (self->kind == TSR_TOKEN_SYMBOL && self->length == 1 && strchr (words, *self->start) == NULL)
    return FALSE;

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
tsr_token_is_near (const TsrToken *self, const char *word)
{
  const gsize length = strlen (word);
  const gsize shorter = MIN (self->length, length);
  gsize head = 0, tail = 0;

  while (head < shorter && g_ascii_tolower (self->start[head]) == word[head])
    head++;
  while (head + tail < shorter &&
         g_ascii_tolower (self->start[self->length - 1 - tail]) == word[length - 1 - tail])
    tail++;

  if (head == 0)
    return FALSE;
  if (self->length == length && head + tail + 2 == length)
    return g_ascii_tolower (self->start[head]) == word[head + 1] &&
           g_ascii_tolower (self->start[head + 1]) == word[head];
  return head + tail + 1 >= MAX (self->length, length);
}

gboolean
tsr_token_resembles_digits (const TsrToken *self)
{
  return self->kind == TSR_TOKEN_WORD && strspn (self->start, "lIOo") >= self->length;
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
  gsize at = 0;

  for (guint i = 0; at < self->length && i < MAX_QUOTED_CHARS;
       i++, at += g_utf8_skip[(guchar) self->start[at]])
    {
      const gunichar character = g_utf8_get_char (self->start + at);

      if (g_unichar_iscntrl (character))
        g_string_append_printf (text, "U+%04X", character);
      else
        g_string_append_unichar (text, character);
    }
  if (at < self->length)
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
