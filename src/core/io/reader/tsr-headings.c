/* SPDX-License-Identifier: MIT */

#include "tsr-headings.h"

#include "tsr-lexer.h"

#define MAX_LINES 100
#define MAX_KIB 256
#define MAX_BYTES (MAX_KIB * 1024)
#define MAX_SLIP_BYTES 8

#define NUMBERED_THINGS                                                                            \
  "#|no|no.|nr|nr.|puzzle|problem|example|exercise|level|game|bingo|round|part|party|day|week|"    \
  "page|test|case"
#define MONTHS                                                                                     \
  "january|february|march|april|may|june|july|august|september|october|november|december|"         \
  "jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec"

/* What the tokens of a line are. */
typedef struct
{
  guint n_tokens;
  guint n_words;
  guint n_short_words;
  guint n_keywords;
  guint n_numbers;
  guint n_values;
  guint n_stamps;
  gboolean has_sure_value;
  gboolean has_slip;
} Census;

gboolean
tsr_token_is_serial (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_NUMBER && !token->starts_line &&
         tsr_token_is (token - 1, NUMBERED_THINGS);
}

/* “Bl5” and “O56” would be values, had digits been typed for the letters that look like them. */
static gboolean
is_mistyped_value (const TsrNotation *notation, const TsrToken *token)
{
  char text[MAX_SLIP_BYTES + 1] = "";
  const char *tail;
  TsrToken mended;

  if (token->length < 2 || token->length > MAX_SLIP_BYTES || tsr_token_is (token, NUMBERED_THINGS))
    return FALSE;
  memcpy (text, token->start, token->length);
  g_strdelimit (g_strdelimit (text, "lI", '1'), "Oo", '0');
  mended = tsr_token_from_span (text, text + token->length);
  mended.starts_line = token->starts_line;
  tail = text + 1 + strspn (text + 1, "0123456789");
  return memcmp (text, token->start, token->length) != 0 &&
         notation->guess_value (&mended) != TSR_VALUE_NO &&
         (*tail == '\0' || tsr_token_is (&(TsrToken){ tail, strlen (tail) }, notation->keywords));
}

/* “3x3” */
static gboolean
is_size (const TsrToken *token)
{
  const char *cross = token->start + strspn (token->start, "0123456789");

  return cross > token->start && g_ascii_tolower (*cross) == 'x' && g_ascii_isdigit (cross[1]) &&
         cross + 1 + strspn (cross + 1, "0123456789") == tsr_token_get_end (token);
}

static gboolean
is_date (const TsrToken *token)
{
  return tsr_token_is_stamp (token) ||
         (g_ascii_isdigit (*token->start) &&
          (tsr_token_is (token + 1, MONTHS) ||
           (!token->starts_line && tsr_token_is (token - 1, MONTHS))));
}

static Census
take_census (const TsrNotation *notation, const TsrToken *line)
{
  Census census = { 0 };

  for (const TsrToken *token = line; token->kind != TSR_TOKEN_END; token++, census.n_tokens++)
    {
      const TsrValueGuess guess = notation->guess_value (token);
      const char *text = token->start + (*token->start == '#');

      if (is_date (token))
        census.n_stamps++;
      else if (guess == TSR_VALUE_YES)
        census.has_sure_value = TRUE;
      else if (tsr_token_is (token, notation->keywords))
        census.n_keywords += token->length > 1 || token == line; /* not the K of A, B, C… */
      else if (is_size (token) || tsr_token_is (token, NUMBERED_THINGS "|vs|vs.") ||
               tsr_token_is (token, notation->labels) || (text > token->start && token == line))
        census.n_words++;
      else if (guess == TSR_VALUE_MAYBE)
        census.n_values += !tsr_token_is_serial (token);
      else if (is_mistyped_value (notation, token))
        census.has_slip = TRUE;
      else if (!tsr_is_letter (text))
        census.n_numbers += tsr_token_has_digit (token);
      else if (token->length > 2 && tsr_is_letter (g_utf8_next_char (text)))
        census.n_words++;
      else
        census.n_short_words += token->length > 1 && token->kind == TSR_TOKEN_WORD;
    }
  return census;
}

static gboolean
starts_with_number (const TsrToken *token)
{
  return token->kind != TSR_TOKEN_END &&
         g_ascii_isdigit (token->start[*token->start == '-' || *token->start == '+']);
}

/* “k=3”, “Ball 9”, “gruops 3” or “trun black”. */
static gboolean
starts_with_name (const TsrNotation *notation, const TsrToken *line)
{
  const TsrToken *value = line + 1;
  const gboolean is_known =
      tsr_token_is (line, notation->keywords) || tsr_token_is (line, notation->labels);
  const gboolean is_near = tsr_token_is_near (line, notation->keywords);

  if (tsr_token_is (line, NUMBERED_THINGS) && !(is_known && line->is_key))
    return FALSE;
  if (is_known && line->is_key && (value->length == 1 || starts_with_number (value)))
    return TRUE;
  if (starts_with_number (value) && !is_date (value))
    return is_known ||
           (value->length <= 2 && (is_near || tsr_token_is_near (line, notation->labels)));
  return tsr_token_is (value, notation->keywords) && (line->is_key || value->delimiter == 0) &&
         value[1].kind == TSR_TOKEN_END && (is_known || is_near);
}

/* A word that leads a number on two lines running is a label of data, in any language. */
static gboolean
share_label (const TsrToken *line, const TsrToken *next)
{
  return line->kind == TSR_TOKEN_WORD && line->length == next->length &&
         memcmp (line->start, next->start, line->length) == 0 && starts_with_number (line + 1) &&
         starts_with_number (next + 1) && !tsr_token_is_serial (line + 1) &&
         line[2].kind != TSR_TOKEN_WORD;
}

/* Brackets that are empty, stay open, make an object or are given a name hold data. */
static gboolean
has_list (const TsrLexer *lexer, TsrSpan line)
{
  const TsrToken *first = (const TsrToken *) lexer->tokens->data;
  const char *text = line.start + strspn (line.start, " \t");

  if (*text == '{' || (lexer->skipped & TSR_SKIPPED_ARRAY_NAME) ||
      (lexer->stray_bracket != NULL && strchr ("[{", *lexer->stray_bracket) != NULL))
    return TRUE;
  if (first->kind == TSR_TOKEN_END)
    return *text == '[' || *text == '(';
  return first->is_key && first[1].depth > first->depth && first[1].kind != TSR_TOKEN_END &&
         first[1].kind != TSR_TOKEN_WORD;
}

static GArray *
lex_line (TsrLexer *lexer, const TsrNotation *notation, TsrSpan line)
{
  *lexer = (TsrLexer){ .notation = notation, .is_heading = TRUE };
  if (line.end - line.start > MAX_BYTES)
    line.end = g_utf8_prev_char (line.start + MAX_BYTES);
  tsr_lexer_run (lexer, line, MAX_BYTES);
  return lexer->tokens;
}

gboolean
tsr_line_is_heading (const TsrNotation *notation, TsrSpan line, TsrSpan next)
{
  TsrLexer lexer, next_lexer;
  g_autoptr (GArray) tokens = lex_line (&lexer, notation, line);
  g_autoptr (GArray) next_tokens = NULL;
  const TsrToken *first = (const TsrToken *) tokens->data;
  Census census;

  if (tsr_starts_comment (line.start + strspn (line.start, " \t"), line.end))
    return TRUE;
  if (has_list (&lexer, line))
    return FALSE;
  if (first->kind == TSR_TOKEN_END)
    return TRUE;
  if (notation->guess_value (first) != TSR_VALUE_NO && !is_size (first) && !is_date (first))
    return FALSE;

  census = take_census (notation, first);
  if (census.has_sure_value || starts_with_name (notation, first))
    return FALSE;
  if (census.n_keywords == 0)
    census.n_words += census.n_short_words;
  /* “12/25” and “1.1.26” can also be values, which is for the puzzle to say. */
  if (census.n_words == 0)
    return census.n_keywords + census.n_numbers + census.n_values + census.has_slip == 0 &&
           (census.n_stamps != 1 || notation->guess_value (first) == TSR_VALUE_NO ||
            strcspn (first->start, "-:") < first->length);

  next_tokens = lex_line (&next_lexer, notation, next);
  /* A value that fills a cell of the table is more likely to be one. */
  if (first[1].delimiter != 0 && next_tokens->len == tokens->len && first[1].start[-1] != ' ')
    census.n_values *= 2;
  return census.n_values <= census.n_words &&
         !share_label (first, (const TsrToken *) next_tokens->data);
}

static TsrSpan
find_line (const char *start, const char *end)
{
  start = tsr_skip_blank_lines (start, end);
  return (TsrSpan){ start, tsr_find_line_end (start, end) };
}

gboolean
tsr_reader_find_headings (TsrReader *self, GError **error)
{
  g_autoptr (GArray) headings = g_array_new (FALSE, FALSE, sizeof (TsrToken));
  TsrSpan line = find_line (self->body.start, self->body.end);
  TsrSkipped skipped = 0;
  gsize n_bytes = 0;

  for (guint n_lines = 1; line.start < self->body.end; n_lines++)
    {
      const TsrSpan next = find_line (line.end, self->body.end);
      g_autoptr (GArray) tokens = NULL;
      TsrLexer lexer;

      if (!tsr_line_is_heading (self->notation, line, next))
        break;
      if (next.start == self->body.end)
        return TRUE;

      n_bytes += line.end - line.start;
      if (n_lines > MAX_LINES)
        return tsr_reader_fail_limit (self, line.start, TSR_LIMIT_HEADING_LINES, MAX_LINES, error);
      if (n_bytes > MAX_BYTES)
        return tsr_reader_fail_limit (self, line.start, TSR_LIMIT_HEADING_KIB, MAX_KIB, error);

      tokens = lex_line (&lexer, self->notation, line);
      if (tsr_line_is_ruled (line))
        skipped |= TSR_SKIPPED_FRAME;
      else if (tokens->len > 1)
        {
          g_array_set_size (headings, MAX (headings->len, 1) - 1);
          g_array_append_vals (headings, tokens->data, tokens->len);
          skipped |= TSR_SKIPPED_TITLE;
        }
      line = next;
    }

  if (headings->len > 0)
    self->headings = g_steal_pointer (&headings);
  self->skipped |= skipped;
  self->body.start = line.start;
  return TRUE;
}

const TsrToken *
tsr_reader_get_headings (const TsrReader *self)
{
  static const TsrToken none = { .start = "", .starts_line = TRUE, .starts_row = TRUE };

  return self->headings != NULL ? (const TsrToken *) self->headings->data : &none;
}

const TsrToken *
tsr_reader_get_last_heading (const TsrReader *self)
{
  const TsrToken *last = tsr_reader_get_headings (self);

  for (const TsrToken *token = last; token->kind != TSR_TOKEN_END; token++)
    if (token->starts_line)
      last = token;
  return last;
}
