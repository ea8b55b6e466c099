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

/* What a token says about its line. */
typedef enum
{
  ROLE_NONE,
  ROLE_WORD,
  ROLE_SHORT_WORD, /* it may be a slip */
  ROLE_KEYWORD,
  ROLE_DATE,
  ROLE_NUMBER, /* but not one that could be a value */
  ROLE_VALUE,
  ROLE_SURE_VALUE,
  N_ROLES
} Role;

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

static Role
find_role (const TsrNotation *notation, const TsrToken *token)
{
  const TsrValueGuess guess = notation->guess_value (token);

  if (is_date (token))
    return ROLE_DATE;
  if (guess == TSR_VALUE_YES)
    return ROLE_SURE_VALUE;
  /* A letter within the line may head a column, as the K of A, B, C… does. */
  if (tsr_token_is (token, notation->keywords))
    return token->length > 1 || token->starts_line ? ROLE_KEYWORD : ROLE_NONE;
  if (is_size (token) || tsr_token_is (token, NUMBERED_THINGS "|vs|vs.") ||
      tsr_token_is (token, notation->labels) || (*token->start == '#' && token->starts_line))
    return ROLE_WORD;
  if (guess == TSR_VALUE_MAYBE)
    return tsr_token_is_serial (token) ? ROLE_NONE : ROLE_VALUE;
  if (is_mistyped_value (notation, token) ||
      (!tsr_is_letter (token->start) && tsr_token_has_digit (token)))
    return ROLE_NUMBER;
  if (tsr_is_letter (token->start) && token->length > 2 &&
      tsr_is_letter (g_utf8_next_char (token->start)))
    return ROLE_WORD;
  return token->kind == TSR_TOKEN_WORD && token->length > 1 ? ROLE_SHORT_WORD : ROLE_NONE;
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
has_list (const TsrLexer *lexer, const TsrToken *first, TsrSpan line)
{
  const char *text = line.start + strspn (line.start, " \t");

  if (*text == '{' || (lexer->skipped & TSR_SKIPPED_ARRAY_NAME) ||
      (lexer->stray_bracket != NULL && strchr ("[{", *lexer->stray_bracket) != NULL))
    return TRUE;
  if (first->kind == TSR_TOKEN_END)
    return *text == '[' || *text == '(';
  return first->is_key && first[1].depth > first->depth && first[1].kind != TSR_TOKEN_END &&
         first[1].kind != TSR_TOKEN_WORD;
}

static TsrToken *
lex_line (TsrLexer *lexer, const TsrNotation *notation, TsrSpan line)
{
  *lexer = (TsrLexer){ .notation = notation, .is_heading = TRUE };
  if (line.end - line.start > MAX_BYTES)
    line.end = g_utf8_prev_char (line.start + MAX_BYTES);
  return tsr_lexer_run (lexer, line, MAX_BYTES);
}

gboolean
tsr_line_is_heading (const TsrNotation *notation, TsrSpan line, TsrSpan next)
{
  TsrLexer lexer, next_lexer;
  g_autofree TsrToken *first = lex_line (&lexer, notation, line);
  g_autofree TsrToken *next_tokens = NULL;
  guint counts[N_ROLES] = { 0 };

  if (tsr_starts_comment (line.start + strspn (line.start, " \t"), line.end))
    return TRUE;
  if (has_list (&lexer, first, line))
    return FALSE;
  if (first->kind == TSR_TOKEN_END)
    return TRUE;
  if (notation->guess_value (first) != TSR_VALUE_NO && !is_size (first) && !is_date (first))
    return FALSE;

  for (const TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    counts[find_role (notation, token)]++;
  if (counts[ROLE_SURE_VALUE] > 0 || starts_with_name (notation, first))
    return FALSE;
  if (counts[ROLE_KEYWORD] == 0)
    counts[ROLE_WORD] += counts[ROLE_SHORT_WORD];
  /* “12/25” and “1.1.26” can also be values, which is for the puzzle to say. */
  if (counts[ROLE_WORD] == 0)
    return counts[ROLE_KEYWORD] + counts[ROLE_NUMBER] + counts[ROLE_VALUE] == 0 &&
           (counts[ROLE_DATE] != 1 || notation->guess_value (first) == TSR_VALUE_NO ||
            strcspn (first->start, "-:") < first->length);

  next_tokens = lex_line (&next_lexer, notation, next);
  /* A value that fills a cell of the table is more likely to be one. */
  if (first[1].delimiter != 0 && next_lexer.n_tokens == lexer.n_tokens && first[1].start[-1] != ' ')
    counts[ROLE_VALUE] *= 2;
  return counts[ROLE_VALUE] <= counts[ROLE_WORD] && !share_label (first, next_tokens);
}

gboolean
tsr_reader_find_headings (TsrReader *self, GError **error)
{
  g_autoptr (GArray) headings = g_array_new (FALSE, FALSE, sizeof (TsrToken));
  TsrSpan line = tsr_find_line (self->body.start, self->body.end);
  TsrSkipped skipped = 0;
  gsize n_bytes = 0;

  for (guint n_lines = 1; line.start < self->body.end; n_lines++)
    {
      const TsrSpan next = tsr_find_line (line.end, self->body.end);
      g_autofree TsrToken *tokens = NULL;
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
      else if (lexer.n_tokens > 0)
        {
          g_array_set_size (headings, MAX (headings->len, 1) - 1);
          g_array_append_vals (headings, tokens, lexer.n_tokens + 1);
          skipped |= TSR_SKIPPED_TITLE;
        }
      line = next;
    }

  if (headings->len > 0)
    {
      self->headings = &g_array_index (headings, TsrToken, 0);
      self->heading_array = g_steal_pointer (&headings);
    }
  for (const TsrToken *token = self->headings; token->kind != TSR_TOKEN_END;
       token = tsr_token_skip_line (token))
    self->last_heading = token;
  self->skipped |= skipped;
  self->body.start = line.start;
  return TRUE;
}
