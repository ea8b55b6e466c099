/* SPDX-License-Identifier: MIT */

#include "bingo-parse.h"

#include <glib/gi18n.h>
#include <string.h>

#include "bingo-tokens.h"
#include "core/tsr-error.h"

#define LABELS "call|calls|ball|balls|letter|column|number|order|bingo|and"
#define LISTS "calls|balls|order"
#define PUNCTUATION "\t,;:=|\"'()[]{}/>*`"
#define FILLER " \t,;"
#define MAX_PATTERN_LENGTH 40

typedef struct
{
  TsrScanner scanner;
  BingoCalls *calls;
  BingoPattern *pattern; /* NULL where only balls may stand */
  gboolean numbered;     /* each line starts with the number of its call */
  gboolean found;        /* there was a ball, a pattern or an empty list */
} Reader;

/* A letter alone in its cell starts a call, unless it starts the header B, I, N, G, O. */
static gboolean
is_letter_cell (const TsrToken *token, TsrScanner rest)
{
  const TsrToken after = tsr_scanner_peek (&rest);
  const TsrToken next = tsr_scanner_next_value (&rest);

  return bingo_token_get_column (token) >= 0 && tsr_token_is_symbol (&after, "\t,;") &&
         !(tsr_token_is (token, "b") && tsr_token_is (&next, "i"));
}

/* The s of "Ana's 40th" is not one. */
static gboolean
is_lone_letter (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_WORD && token->length == 1 &&
         !(*token->start == 's' && token->attached && token->start[-1] == '\'');
}

/* Whether a number after @word is meant as a ball: “B9”, “Ball 9”, or a slip such as “BB9”. */
static gboolean
leads_ball (const TsrToken *word, gboolean starts_line)
{
  if (is_lone_letter (word) || tsr_token_is_any (word, LISTS "|ball|call"))
    return TRUE;
  if (!starts_line || word->kind != TSR_TOKEN_WORD || tsr_token_is_any (word, "no|nr"))
    return FALSE;
  if (word->length == 2)
    return g_ascii_isdigit (word->start[2]) ||
           strchr (BINGO_LETTERS, g_ascii_toupper (*word->start)) != NULL;
  return tsr_token_is_near (word, "ball") || tsr_token_is_near (word, "call") ||
         tsr_token_is_near (word, "number");
}

/* “Bl”, “BlO” or “ll”, with letters typed for its digits. */
static gboolean
is_misspelt_ball (TsrToken word)
{
  if (word.kind != TSR_TOKEN_WORD || word.length > 3)
    return FALSE;
  if (strchr (BINGO_LETTERS, g_ascii_toupper (*word.start)) != NULL)
    {
      word.start++;
      word.length--;
    }
  return tsr_token_resembles_digits (&word);
}

static gboolean
has_data (TsrScanner line)
{
  TsrToken last = { .kind = TSR_TOKEN_NEWLINE };
  guint n_balls = 0;
  guint n_others = 0;
  guint n_items = 0;

  for (TsrToken token = tsr_scanner_next (&line); !bingo_token_ends_line (&token);
       token = tsr_scanner_next (&line))
    {
      if (token.kind == TSR_TOKEN_SYMBOL)
        continue;
      if (bingo_token_ends_line (&last) &&
          (tsr_token_is_near (&token, "pattern") || is_letter_cell (&token, line)))
        return TRUE;
      if (token.kind == TSR_TOKEN_NUMBER)
        {
          if (leads_ball (&last, n_items == 1))
            return TRUE;
          if (tsr_token_get_number (&token) > BINGO_N_BALLS)
            n_others++;
          else if (bingo_token_ends_line (&last))
            return TRUE;
          else
            n_balls++;
        }
      last = token;
      n_items++;
    }
  if (n_items == 1)
    return is_misspelt_ball (last) && !tsr_token_is (&last, "no");
  /* "Game 3" and "Friday 2026-12-25" are titles, but a word before many balls is a slip. */
  return n_balls >= 3 && n_balls > 2 * n_others;
}

static gboolean
add_ball (Reader *self, const TsrToken *token, int column, GError **error)
{
  self->found = TRUE;
  bingo_skip_zero_decimals (&self->scanner);
  return bingo_parse_call (token, column, self->calls, error);
}

/* The next token after punctuation and the names of JSON members, but not past a closing bracket.
 */
static TsrToken
next_in_item (TsrScanner *scanner)
{
  TsrToken token;
  gboolean may_wrap = FALSE;

  do
    {
      token = tsr_scanner_next (scanner);
      may_wrap |= tsr_token_is_symbol (&token, ",");
    }
  while (tsr_token_is_symbol (&token, "\t,;:=|\"'-") || tsr_token_is_any (&token, LABELS) ||
         (may_wrap && token.kind == TSR_TOKEN_NEWLINE));
  return token;
}

static gboolean
read_lettered_ball (Reader *self, const TsrToken *letter, GError **error)
{
  const TsrToken number = next_in_item (&self->scanner);
  const int column = bingo_token_get_column (letter);

  if (number.kind != TSR_TOKEN_NUMBER)
    /* Translators: the placeholder is B, I, N, G or O. */
    return tsr_token_fail (letter, error, _ ("The letter %c has no number after it."),
                           BINGO_LETTERS[column]);
  return add_ball (self, &number, column, error);
}

/* The column that a later member of the same JSON object gives to a bare number, or -1. */
static int
take_trailing_letter (TsrScanner *scanner)
{
  TsrScanner ahead = *scanner;
  const TsrToken letter = next_in_item (&ahead);
  const TsrToken end = tsr_scanner_next (&ahead);
  const TsrToken brace = tsr_scanner_next (&ahead);

  if (bingo_token_get_column (&letter) < 0 || !tsr_token_is_symbol (&end, "\"") ||
      !(tsr_token_is_symbol (&brace, "}") ||
        (brace.kind == TSR_TOKEN_NEWLINE && ahead.cursor[strspn (ahead.cursor, " \t")] == '}')))
    return -1;
  *scanner = ahead;
  return bingo_token_get_column (&letter);
}

static void
skip_to_value (TsrScanner *scanner)
{
  for (TsrToken token = tsr_scanner_peek (scanner); tsr_token_is_symbol (&token, "\t,:=\"'");
       token = tsr_scanner_peek (scanner))
    tsr_scanner_next (scanner);
}

/* Passes the rest of `"call": 3,` if that only counts the calls. */
static void
skip_call_number (Reader *self)
{
  TsrScanner ahead = self->scanner;
  TsrToken value;

  skip_to_value (&ahead);
  value = tsr_scanner_next (&ahead);
  if (g_str_has_prefix (self->scanner.cursor, "\":") && value.kind == TSR_TOKEN_NUMBER &&
      *ahead.cursor == ',' && tsr_token_get_number (&value) == self->calls->n_balls + 1)
    self->scanner = ahead;
}

static gboolean
read_pattern (Reader *self, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  TsrToken first;

  skip_to_value (&self->scanner);
  first = tsr_scanner_peek (&self->scanner);
  for (TsrToken token = first; name->len < MAX_PATTERN_LENGTH;
       token = tsr_scanner_peek (&self->scanner))
    {
      if (bingo_token_ends_line (&token) || tsr_token_is_symbol (&token, "\t,;\"'}") ||
          (name->len > 0 && !token.attached))
        break;
      g_string_append_len (name, token.start, MIN (token.length, MAX_PATTERN_LENGTH));
      tsr_scanner_next (&self->scanner);
    }
  if (!bingo_pattern_parse (self->pattern, name->str, &cause))
    return tsr_token_fail (&first, error, "%s", cause->message);

  if (self->pattern->kind == BINGO_PATTERN_DRAWN)
    self->pattern->rotations = FALSE;
  self->found = TRUE;
  return TRUE;
}

static void
read_rotations (Reader *self)
{
  TsrToken value;

  skip_to_value (&self->scanner);
  value = tsr_scanner_peek (&self->scanner);
  self->pattern->rotations = !tsr_token_is (&value, "false");
  if (tsr_token_is_any (&value, "true|false"))
    tsr_scanner_next (&self->scanner);
}

static gboolean
read_token (Reader *self, const TsrToken *token, GError **error)
{
  g_autofree char *text = NULL;

  /* The 1 of “Ball 1: 9” counts the calls. */
  if (token->kind == TSR_TOKEN_NUMBER && !g_str_has_prefix (self->scanner.cursor, ": "))
    return add_ball (self, token, take_trailing_letter (&self->scanner), error);
  if (token->kind == TSR_TOKEN_WORD && tsr_token_is_any (token, "call|order"))
    skip_call_number (self);
  if (tsr_token_is_symbol (token, "[{"))
    self->found = TRUE;
  if (token->kind == TSR_TOKEN_NEWLINE || tsr_token_is_symbol (token, PUNCTUATION) ||
      tsr_token_is_any (token, LABELS))
    return TRUE;
  /* A dash or a full stop parts two balls, unless it could belong to a number. */
  if (tsr_token_is_symbol (token, "-.") && !g_ascii_isdigit (*self->scanner.cursor))
    return TRUE;
  if (bingo_token_get_column (token) >= 0)
    return read_lettered_ball (self, token, error);
  if (self->pattern != NULL && tsr_token_is (token, "pattern"))
    return read_pattern (self, error);
  if (self->pattern != NULL && tsr_token_is (token, "rotations"))
    {
      read_rotations (self);
      return TRUE;
    }

  text = tsr_token_dup_text (token);
  /* Translators: the placeholder is what was typed. */
  return tsr_token_fail (token, error, _ ("“%s” is not part of a ball such as B9, B-9 or 9."),
                         text);
}

/* Whether each line is its own number and then one ball. */
static gboolean
is_numbered (TsrScanner scanner, guint *n_lines, gboolean *lettered)
{
  guint n_numbers = 0;

  *n_lines = 0;
  *lettered = TRUE;
  for (gboolean has_letter = FALSE;;)
    {
      TsrToken token;

      tsr_scanner_skip (&scanner, n_numbers == 0 && !has_letter ? FILLER "\n" : FILLER);
      token = tsr_scanner_next (&scanner);
      if (token.kind == TSR_TOKEN_NUMBER && n_numbers++ == 0 &&
          (has_letter || tsr_token_get_number (&token) != ++*n_lines))
        return FALSE;
      has_letter |= bingo_token_get_column (&token) >= 0;
      if (!bingo_token_ends_line (&token))
        continue;
      if (n_numbers != 0 && n_numbers != 2)
        return FALSE;
      if (token.kind == TSR_TOKEN_END && n_numbers == 0)
        return *n_lines > 1;
      *lettered &= has_letter || n_numbers == 0;
      n_numbers = 0;
      has_letter = FALSE;
    }
}

static gboolean
read_list (Reader *self, GError **error)
{
  gboolean wants_index = self->numbered;

  for (TsrToken token = tsr_scanner_next (&self->scanner); token.kind != TSR_TOKEN_END;
       token = tsr_scanner_next (&self->scanner))
    {
      if (token.kind == TSR_TOKEN_NEWLINE)
        {
          wants_index = self->numbered;
          tsr_scanner_skip (&self->scanner, FILLER "\n");
        }
      else if (tsr_token_is_symbol (&token, FILLER))
        tsr_scanner_skip (&self->scanner, FILLER);
      else if (token.kind == TSR_TOKEN_NUMBER && wants_index)
        wants_index = FALSE;
      else if (!read_token (self, &token, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_text (Reader *self, GError **error)
{
  const TsrToken first = tsr_scanner_next_value (&(TsrScanner){ self->scanner.cursor, 1, 1 });
  gboolean lettered;
  guint n_lines;

  tsr_scanner_skip_headings (&self->scanner, has_data);
  if (is_numbered (self->scanner, &n_lines, &lettered))
    {
      self->numbered = lettered || self->scanner.line > first.line;
      if (!self->numbered && n_lines > 2)
        return tsr_token_fail (
            &first, error,
            _ ("The first column could be balls or line numbers. Add a header row, or write the balls with their letters."));
    }
  return read_list (self, error);
}

static int
get_depth_change (const TsrToken *token)
{
  return tsr_token_is_symbol (token, "[{") - tsr_token_is_symbol (token, "]}");
}

/* Reads the members of a JSON object that matter, such as those of an exported answer. */
static gboolean
read_object (Reader *self, GError **error)
{
  gboolean in_list = FALSE;
  gboolean has_list = FALSE;
  int depth = 0;

  for (TsrToken token = tsr_scanner_next (&self->scanner); token.kind != TSR_TOKEN_END;
       token = tsr_scanner_next (&self->scanner))
    {
      const gboolean is_name =
          depth == 1 && token.kind == TSR_TOKEN_WORD && token.start[-1] == '"' &&
          *self->scanner.cursor == '"' &&
          self->scanner.cursor[1 + strspn (self->scanner.cursor + 1, " ")] == ':';

      depth += get_depth_change (&token);
      if (is_name)
        {
          in_list = tsr_token_is_any (&token, LISTS);
          has_list |= in_list;
        }
      else if (depth == 1 && token.kind == TSR_TOKEN_SYMBOL && tsr_token_is_symbol (&token, "]"))
        in_list = FALSE;
      if ((in_list || (is_name && tsr_token_is_any (&token, "pattern|rotations"))) &&
          !read_token (self, &token, error))
        return FALSE;
    }
  return has_list ||
         tsr_fail_input (error, _ ("There are no calls. Give balls such as B9, B-9 or 9."));
}

static gboolean
is_object (const char *text)
{
  TsrScanner scanner = tsr_scanner_start (text);
  const TsrToken name = tsr_scanner_next_value (&scanner);

  return text[strspn (text, " \t\n")] == '{' && name.kind == TSR_TOKEN_WORD && name.length > 1 &&
         name.start[-1] == '"' && !tsr_token_is_any (&name, "letter|column|ball");
}

static gboolean
read_any (Reader *self, const char *text, GError **error)
{
  if (is_object (text))
    return read_object (self, error);
  if (text[strspn (text, " \t\n")] == '[' || !bingo_is_table (text))
    return read_text (self, error);
  if (!bingo_parse_table (text, self->calls, error))
    return FALSE;
  self->found = self->calls->n_balls > 0;
  return TRUE;
}

gboolean
bingo_parse_calls (const char *text, BingoCalls *calls, GError **error)
{
  return read_list (&(Reader){ .scanner = tsr_scanner_start (text), .calls = calls }, error);
}

TsrState *
bingo_parse (const char *text, const TsrOptions *options, const TsrState *previous, GError **error)
{
  g_autoptr (BingoState) state = bingo_state_copy ((const BingoState *) previous);
  Reader reader = { tsr_scanner_start (text), &state->calls, &state->pattern };

  state->calls.n_balls = 0;
  if (!read_any (&reader, text, error))
    return NULL;
  if (!reader.found)
    {
      tsr_fail_input (error, _ ("There are no calls. Give balls such as B9, B-9 or 9."));
      return NULL;
    }
  if (!bingo_state_apply_pattern_options (state, options, error))
    return NULL;
  return (TsrState *) g_steal_pointer (&state);
}

char *
bingo_serialize (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;
  const gboolean turns = self->pattern.kind == BINGO_PATTERN_DRAWN && self->pattern.rotations;
  g_autofree char *calls =
      self->calls.n_balls > 0 ? bingo_calls_to_string (&self->calls) : g_strdup ("[]");
  g_autofree char *pattern = bingo_pattern_to_string (&self->pattern);

  if (self->pattern.kind == BINGO_PATTERN_LINE)
    return g_steal_pointer (&calls);
  return g_strdup_printf ("%s\npattern %s%s", calls, pattern, turns ? " rotations" : "");
}
