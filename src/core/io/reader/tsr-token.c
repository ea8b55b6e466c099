/* SPDX-License-Identifier: MIT */

#include "tsr-token.h"

#define MAX_WORD_BYTES 40
#define MIN_SLIP_LETTERS 4

#define DAY "(0?[1-9]|[12]\\d|3[01])"
#define MONTH "(0?[1-9]|1[012])"
#define DATE                                                                                       \
  "\\d{4}[-/.]" MONTH "[-/.]" DAY "|" DAY "[-/.]" DAY "[-/.]\\d{4}|" DAY "\\." MONTH               \
  "\\.\\d\\d|(" MONTH "/" DAY "|" DAY "/" MONTH ")(/\\d\\d)?"
#define TIME "[012]?\\d(:[0-5]\\d){1,2}(\\.\\d+)?([ap]m|z|[-+]\\d\\d:?\\d\\d)?"

gboolean
tsr_is_letter (const char *text)
{
  if ((guchar) *text < 0x80)
    return g_ascii_isalpha (*text);
  return g_unichar_isalpha (g_utf8_get_char (text)) || g_unichar_ismark (g_utf8_get_char (text));
}

TsrToken
tsr_token_from_span (const char *start, const char *end)
{
  TsrToken self = { .start = start, .length = end - start, .kind = TSR_TOKEN_OTHER };
  guint32 n_digits = 0;

  for (const char *next = start; next < end; next++)
    n_digits += g_ascii_isdigit (*next);
  if (n_digits == self.length)
    self.kind = n_digits > 0 ? TSR_TOKEN_NUMBER : TSR_TOKEN_END;
  else if (n_digits == 0 && tsr_is_letter (start))
    self.kind = TSR_TOKEN_WORD;
  return self;
}

TsrToken
tsr_token_join (const TsrToken *first, const TsrToken *end)
{
  return tsr_token_from_span (first->start, tsr_token_get_end (end - 1));
}

TsrToken *
tsr_token_skip_row (const TsrToken *self)
{
  do
    self += self->kind != TSR_TOKEN_END;
  while (!self->starts_row);
  return (TsrToken *) self;
}

TsrToken *
tsr_token_skip_line (const TsrToken *self)
{
  do
    self += self->kind != TSR_TOKEN_END;
  while (!self->starts_line);
  return (TsrToken *) self;
}

gboolean
tsr_token_is (const TsrToken *self, const char *words)
{
  char lower[2 * MAX_WORD_BYTES];
  gsize length = 0;

  if (words == NULL || self->length == 0 || self->length > MAX_WORD_BYTES)
    return FALSE;
  for (const char *next = self->start; next < tsr_token_get_end (self);
       next = g_utf8_next_char (next))
    if ((guchar) *next < 0x80)
      lower[length++] = g_ascii_tolower (*next);
    else
      length += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (next)), lower + length);
  lower[length] = '\0';

  for (const char *found = strstr (words, lower); found != NULL; found = strstr (found + 1, lower))
    if ((found == words || found[-1] == '|') && (found[length] == '|' || found[length] == '\0'))
      return TRUE;
  return FALSE;
}

static gboolean
is_near_word (const TsrToken *self, const char *word, gsize length)
{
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
tsr_token_is_near (const TsrToken *self, const char *words)
{
  for (gsize length; words != NULL && *words != '\0'; words += length + (words[length] == '|'))
    {
      length = strcspn (words, "|");
      if (length >= MIN_SLIP_LETTERS && is_near_word (self, words, length))
        return TRUE;
    }
  return FALSE;
}

gboolean
tsr_token_has_digit (const TsrToken *self)
{
  for (guint32 i = 0; i < self->length; i++)
    if (g_ascii_isdigit (self->start[i]))
      return TRUE;
  return FALSE;
}

gboolean
tsr_token_is_stamp (const TsrToken *self)
{
  static GRegex *stamp;

  if (self->kind != TSR_TOKEN_OTHER || self->length > MAX_WORD_BYTES ||
      !g_ascii_isdigit (*self->start))
    return FALSE;
  if (g_once_init_enter (&stamp))
    g_once_init_leave (&stamp, g_regex_new ("^((" DATE ")(t" TIME ")?|" TIME ")$",
                                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
  return g_regex_match_full (stamp, self->start, self->length, 0, 0, NULL, NULL);
}

guint64
tsr_token_get_number (const TsrToken *self)
{
  return self->length > 0 && g_ascii_isdigit (*self->start)
             ? g_ascii_strtoull (self->start, NULL, 10)
             : 0;
}

void
tsr_token_make_whole (TsrToken *self)
{
  const char *start = self->start + (*self->start == '+');
  const char *end = tsr_token_get_end (self);
  const char *point = start, *next;

  if (self->kind != TSR_TOKEN_OTHER)
    return;
  while (point < end && g_ascii_isdigit (*point))
    point++;
  next = point < end && *point == '.' ? point + 1 + strspn (point + 1, "0") : point;

  if (end - next == 4 && g_ascii_strncasecmp (next, "e+00", 4) == 0)
    next = end;
  else if (next - point == 4) /* Three zeros are a thousand in much of the world. */
    return;
  if (point > start && next == end)
    {
      self->kind = TSR_TOKEN_NUMBER;
      self->start = start;
      self->length = point - start;
    }
}

TsrQuote
tsr_token_quote (const TsrToken *self)
{
  TsrQuote quote = { "" };
  const char *next = self->start;
  char *out = quote.text;

  for (guint i = 0; next < tsr_token_get_end (self) && i < TSR_MAX_QUOTED_CHARS;
       i++, next = g_utf8_next_char (next))
    if (g_ascii_isspace (*next))
      *out++ = ' ';
    else if (g_unichar_iscntrl (g_utf8_get_char (next)))
      out += g_snprintf (out, sizeof "U+0000", "U+%04X", g_utf8_get_char (next));
    else
      out += g_unichar_to_utf8 (g_utf8_get_char (next), out);
  if (next < tsr_token_get_end (self))
    g_stpcpy (out, "…");
  return quote;
}
