/* SPDX-License-Identifier: MIT */

/* Tells the notations apart by their first few tokens. */

#include <glib/gi18n.h>

#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "mills-notation.h"
#include "mills-readers.h"

/* Enough to get past the placings of a record that has no move numbers. */
#define LOOKAHEAD_TOKENS 200

static gboolean
ends_line (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE;
}

static gboolean
is_at_number (TsrScanner scanner)
{
  TsrToken token = tsr_scanner_next_value (&scanner);

  if (tsr_token_is_symbol (&token, "+-"))
    token = tsr_scanner_next (&scanner);
  return token.kind == TSR_TOKEN_NUMBER;
}

/* Whether a lone letter and its number come next, as in `{b: -1}`. */
static gboolean
is_at_key (TsrScanner scanner)
{
  TsrToken key = tsr_scanner_next_value (&scanner);

  return key.kind == TSR_TOKEN_WORD && key.length == 1 && !mills_starts_point (&key, &scanner) &&
         is_at_number (scanner);
}

/* “al” or “alw”, with a letter typed for the 1. */
static gboolean
is_misspelt_point (const TsrToken *word)
{
  return (word->length == 2 || (word->length == 3 && strchr ("wbWB", word->start[2]) != NULL)) &&
         strchr ("adgADG", word->start[0]) != NULL && strchr ("lI", word->start[1]) != NULL;
}

/* Men, the turn or the hands with a slip in them must be refused, and not passed over as a title.
 */
static gboolean
resembles_data (TsrScanner line)
{
  gboolean names[2] = { FALSE, FALSE };
  gboolean has_point = FALSE, has_turn = FALSE, has_hand = FALSE;
  guint n_long_words = 0, n_numbers = 0;
  MillsSide side;

  for (TsrToken token = tsr_scanner_next (&line); !ends_line (&token);
       token = tsr_scanner_next (&line))
    if (token.kind != TSR_TOKEN_WORD)
      n_numbers += token.kind == TSR_TOKEN_NUMBER;
    else if (is_misspelt_point (&token) && !tsr_token_is (&token, "alb"))
      has_point = TRUE;
    else if (mills_token_get_side (&token, &side))
      names[side] = TRUE;
    else
      {
        has_turn |= tsr_token_is_near (&token, "turn") || tsr_token_is_near (&token, "move") ||
                    tsr_token_is_near (&token, "play");
        has_hand |= tsr_token_is_near (&token, "hand");
        n_long_words += token.length > 2 && !tsr_token_is (&token, "and");
      }

  if (n_long_words == 0)
    return has_point || names[MILLS_WHITE] != names[MILLS_BLACK];
  /* White has the turn anyway, so “White to play and win” loses nothing as a title. */
  return (has_turn && names[MILLS_BLACK] && !names[MILLS_WHITE]) || (has_hand && n_numbers == 2);
}

/* A title may have a colour in it, but is never taken for data unless all its words could be. */
static gboolean
line_has_data (TsrScanner line)
{
  gboolean only_keywords = TRUE;
  gboolean after_to = FALSE;
  guint n_words = 0;

  if (mills_is_at_tag (line) || is_at_key (line) || resembles_data (line))
    return TRUE;

  while (!mills_is_at_sanmill (line))
    {
      TsrToken token = tsr_scanner_next (&line);

      if (ends_line (&token))
        return only_keywords;
      if (token.kind != TSR_TOKEN_WORD)
        continue;
      if (mills_starts_point (&token, &line) && (token.length <= 2 || only_keywords))
        return TRUE;
      if (n_words++ == 0 && tsr_token_is_any (&token, "turn|hand"))
        return TRUE;
      only_keywords &= mills_token_is_keyword (&token) || tsr_token_is (&token, "to") ||
                       (after_to && tsr_token_is_any (&token, "move|play"));
      after_to = tsr_token_is (&token, "to");
    }
  return TRUE;
}

/* Whether a step or a removal goes on from the point that was just read. */
static gboolean
continues_move (TsrScanner scanner)
{
  TsrToken token = tsr_scanner_next (&scanner);

  if (tsr_token_is_symbol (&token, "-") || tsr_token_is (&token, "x"))
    token = tsr_scanner_next (&scanner);
  else if (g_ascii_tolower (token.start[0]) != 'x')
    return FALSE;
  return mills_starts_point (&token, &scanner);
}

/* A record has a tag, or points with no colours and some sign that they are moves. A bare list of
 * points could be either, and is left to be refused for its missing colours. */
static gboolean
is_record (TsrScanner scanner)
{
  gboolean numbered = is_at_number (scanner);
  gboolean has_point = FALSE;

  if (mills_is_at_tag (scanner))
    return TRUE;

  for (guint i = 0; i < LOOKAHEAD_TOKENS; i++)
    {
      TsrToken token = tsr_scanner_next (&scanner);

      if (mills_starts_point (&token, &scanner))
        {
          tsr_scanner_next (&scanner);
          if (continues_move (scanner))
            return TRUE;
          has_point = TRUE;
        }
      else if (token.kind == TSR_TOKEN_WORD && (!has_point || mills_token_is_keyword (&token)))
        return FALSE;
      else if (token.kind == TSR_TOKEN_END || (has_point && tsr_token_is_symbol (&token, "{")))
        break;
    }
  return numbered && has_point;
}

/* Moves to a Sanmill string on the first line, past a label such as `FEN:` or `position fen`. */
static gboolean
find_sanmill (TsrScanner *scanner)
{
  TsrScanner ahead = *scanner;

  for (;;)
    {
      TsrToken token;

      tsr_scanner_skip (&ahead, " \n\t\"'`[{(,;:=");
      if (mills_is_at_sanmill (ahead))
        break;
      token = tsr_scanner_next (&ahead);
      if (!tsr_token_is_any (&token, "position|fen|sanmill"))
        return FALSE;
    }
  *scanner = ahead;
  return TRUE;
}

static MillsGame *
read_lone_sanmill (TsrScanner *scanner, GError **error)
{
  g_autoptr (MillsGame) game = mills_read_sanmill (scanner, error);
  TsrToken rest;

  if (game == NULL)
    return NULL;

  rest = tsr_scanner_next_value (scanner);
  if (rest.kind != TSR_TOKEN_END && !tsr_token_is_symbol (&rest, "`"))
    {
      mills_fail_unexpected (&rest, error);
      return NULL;
    }
  return g_steal_pointer (&game);
}

static MillsGame *
read_notation (const char *text, GError **error)
{
  TsrScanner scanner = tsr_scanner_start (text);

  if (text[strspn (text, " \t\n")] == '\0')
    {
      tsr_fail_input (error, _ ("There is no position. Type [] for the empty board."));
      return NULL;
    }

  tsr_scanner_skip_headings (&scanner, line_has_data);
  if (is_record (scanner))
    return mills_read_record (&scanner, error);
  if (find_sanmill (&scanner))
    return read_lone_sanmill (&scanner, error);
  if (is_at_key (scanner))
    return mills_read_keys (&scanner, error);

  return is_at_number (scanner) ? mills_read_squares (&scanner, error)
                                : mills_read_men (&scanner, error);
}

/* The JSON that is exported has its position or its game as text, in a member of the outer object.
 */
static char *
dup_wrapped_text (const char *text)
{
  TsrScanner scanner = tsr_scanner_start (text + strspn (text, " \t\n"));
  TsrToken token = tsr_scanner_next (&scanner);
  guint depth = tsr_token_is_symbol (&token, "{");

  while (depth > 0 && (token = tsr_scanner_next (&scanner)).kind != TSR_TOKEN_END)
    if (tsr_token_is_symbol (&token, "{["))
      depth++;
    else if (tsr_token_is_symbol (&token, "}]"))
      depth--;
    else if (depth == 1 && tsr_token_is_any (&token, "position|record"))
      {
        const char *start = scanner.cursor + strspn (scanner.cursor, "\": \t\n");
        const char *end = start;
        g_autofree char *escaped = NULL;

        if (start[-1] != '"' || memchr (scanner.cursor, ':', start - scanner.cursor) == NULL)
          continue;
        while (*end != '\0' && *end != '"')
          end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
        if (*end == '\0')
          return NULL;

        escaped = g_strndup (start, end - start);
        return g_strcompress (escaped);
      }
  return NULL;
}

MillsGame *
mills_read (const char *text, GError **error)
{
  g_autofree char *wrapped = NULL;
  g_autofree char *clean = NULL;

  if (!tsr_text_check_nesting (text, error))
    return NULL;

  wrapped = dup_wrapped_text (text);
  if (wrapped == NULL)
    return read_notation (text, error);

  clean = tsr_text_clean (wrapped, strlen (wrapped), error);
  return clean != NULL ? read_notation (clean, error) : NULL;
}
