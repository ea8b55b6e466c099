/* SPDX-License-Identifier: MIT */

#include "product-text.h"

#include <glib/gi18n.h>

#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "product-number.h"
#include "puzzles/product/model/product-words.h"

#define NO_FIELD PRODUCT_N_FIELDS

typedef struct
{
  TsrScanner scanner;
  ProductState *state;
  /* Names that still wait for their values: one in `n = 13`, several in a header row. */
  ProductField waiting[PRODUCT_N_FIELDS];
  guint n_waiting;
  gboolean given[PRODUCT_N_FIELDS];
  gboolean in_list; /* commas separate values, so they cannot group digits */
} Parser;

static ProductField
find_field (const TsrToken *token)
{
  static const char *const names[] = { "n|number", "k|parts", "unbounded|bounded", "split" };
  ProductField field = 0;

  while (field < NO_FIELD && !tsr_token_is_any (token, names[field]))
    field++;

  return field;
}

/* Whether the number after @word is meant as n or k, as in “Let n be 13” or “prats 4”. */
static gboolean
names_value (const TsrToken *word, gboolean starts_line)
{
  if (tsr_token_is_any (word, "n|k"))
    return TRUE;
  return starts_line && !tsr_token_is_any (word, "part|party") &&
         (tsr_token_is_any (word, "total|sum") || tsr_token_is_near (word, "number") ||
          tsr_token_is_near (word, "parts") || tsr_token_resembles_digits (word));
}

/* A value in a sentence, or with a slip in it, must be refused and not passed over as a title. */
static gboolean
states_value (TsrScanner line)
{
  TsrToken last = { TSR_TOKEN_NEWLINE };
  gboolean named = FALSE;

  for (TsrToken token = tsr_scanner_next (&line);
       token.kind != TSR_TOKEN_END && token.kind != TSR_TOKEN_NEWLINE;
       last = token, token = tsr_scanner_next (&line))
    {
      if (token.kind == TSR_TOKEN_NUMBER && (named || tsr_token_is_symbol (&last, "=")))
        return TRUE;
      if (last.kind == TSR_TOKEN_NUMBER && tsr_token_is (&token, "parts") &&
          tsr_token_get_number (&last) != PRODUCT_DEFAULT_K)
        return TRUE;
      named |= names_value (&token, last.kind == TSR_TOKEN_NEWLINE);
    }

  return FALSE;
}

static gboolean
line_has_data (TsrScanner line)
{
  const TsrScanner start = line;
  TsrToken token = tsr_scanner_next (&line);

  for (; token.kind != TSR_TOKEN_END && token.kind != TSR_TOKEN_NEWLINE;
       token = tsr_scanner_next (&line))
    {
      if (token.kind == TSR_TOKEN_NUMBER || tsr_token_is_symbol (&token, "{"))
        return TRUE;
      if (token.kind == TSR_TOKEN_WORD && find_field (&token) == NO_FIELD)
        return tsr_token_is_any (&token, "any|best") || states_value (start);
    }

  return TRUE;
}

static gboolean
read_split (Parser *self, TsrToken token, GError **error)
{
  ProductSplit *split = &self->state->split;

  for (split->n_parts = 0;; token = tsr_scanner_next_value (&self->scanner))
    {
      TsrScanner ahead;
      TsrToken next;

      if (token.kind == TSR_TOKEN_END)
        return tsr_token_fail (&token, error, _ ("A number is missing."));
      if (split->n_parts == PRODUCT_MAX_SPLIT_PARTS)
        {
          g_autofree char *limit = product_words_levelling_limit ();

          return tsr_token_fail (&token, error, "%s", limit);
        }
      if (!product_number_read (&self->scanner, token, 0, split->parts[split->n_parts], error))
        return FALSE;
      if (mpz_sgn (split->parts[split->n_parts]) < 0)
        return tsr_token_fail (&token, error, _ ("A part cannot be negative."));

      split->n_parts++;
      ahead = self->scanner;
      next = tsr_scanner_next_value (&ahead);
      if (tsr_token_is_symbol (&next, "+"))
        self->scanner = ahead;
      else if (next.kind != TSR_TOKEN_NUMBER && !tsr_token_is_symbol (&next, "-"))
        return TRUE;
    }
}

static gboolean
read_into_state (Parser *self, ProductField field, TsrToken token, GError **error)
{
  ProductState *state = self->state;
  gboolean quoted = token.attached && token.start[-1] == '"';
  ProductGrouping grouping = PRODUCT_GROUP_BY_SPACE;

  if (quoted || !self->in_list)
    grouping |= PRODUCT_GROUP_BY_COMMA;

  if (field == PRODUCT_FIELD_SPLIT)
    return read_split (self, token, error);
  if (field == PRODUCT_FIELD_N)
    return product_number_read (&self->scanner, token, grouping, state->n, error);

  state->best_k = tsr_token_is_any (&token, "any|best");
  return state->best_k || product_number_read (&self->scanner, token, grouping, state->k, error);
}

static gboolean
read_value (Parser *self, ProductField field, TsrToken token, GError **error)
{
  if (!read_into_state (self, field, token, error))
    return FALSE;
  if (self->given[field])
    return tsr_token_fail (&token, error, _ ("There is a second number where one is wanted."));

  self->given[field] = TRUE;
  return TRUE;
}

static void
read_switch (Parser *self, gboolean lifts_limit)
{
  TsrScanner ahead = self->scanner;
  TsrToken value = tsr_scanner_next_value (&ahead);

  self->state->unbounded = lifts_limit != tsr_token_is (&value, "false");
  if (tsr_token_is_any (&value, "true|false"))
    self->scanner = ahead;
}

/* Moves past the rest of a member of a JSON object. */
static void
skip_member (Parser *self, gboolean in_string)
{
  for (int depth = 0;;)
    {
      TsrToken token = tsr_scanner_next (&self->scanner);

      if (token.kind == TSR_TOKEN_END)
        return;

      if (tsr_token_is_symbol (&token, "\""))
        in_string = !in_string;
      else if (in_string && tsr_token_is_symbol (&token, "\\"))
        tsr_scanner_next (&self->scanner);
      else if (!in_string)
        depth += tsr_token_is_symbol (&token, "[{") - tsr_token_is_symbol (&token, "]}");

      if (depth < 0 || (depth == 0 && !in_string && tsr_token_is_symbol (&token, ",")))
        return;
    }
}

/* An exported answer has members that are no part of the question, its list of parts included. */
static gboolean
is_other_member (const Parser *self, const TsrToken *name)
{
  TsrScanner ahead = self->scanner;
  TsrToken token = tsr_scanner_next (&ahead);

  if (name->kind != TSR_TOKEN_WORD || self->n_waiting > 0)
    return FALSE;
  if (find_field (name) == NO_FIELD || !tsr_token_is_symbol (&token, "\"':"))
    return TRUE;

  while (tsr_token_is_symbol (&token, "\"':"))
    token = tsr_scanner_next (&ahead);

  return tsr_token_is (name, "parts") && tsr_token_is_any (&token, "[|null");
}

static gboolean
read_fields (Parser *self, GError **error)
{
  TsrToken token = tsr_scanner_peek (&self->scanner);
  gboolean in_object = strchr (token.start, '{') != NULL;

  self->in_list |= strpbrk (token.start, "[({") != NULL;
  while ((token = tsr_scanner_next_value (&self->scanner)).kind != TSR_TOKEN_END)
    {
      ProductField field = find_field (&token);

      if (in_object && is_other_member (self, &token))
        skip_member (self, token.attached && token.start[-1] == '"');
      else if (field == PRODUCT_FIELD_UNBOUNDED)
        read_switch (self, tsr_token_is (&token, "unbounded"));
      else if (field != NO_FIELD && self->n_waiting < PRODUCT_N_FIELDS)
        self->waiting[self->n_waiting++] = field;
      else
        {
          self->in_list |= self->n_waiting > 1;
          field = self->n_waiting > 0 ? self->waiting[0] : PRODUCT_FIELD_N;
          if (self->n_waiting > 0)
            memmove (self->waiting, self->waiting + 1, --self->n_waiting * sizeof field);
          if (!read_value (self, field, token, error))
            return FALSE;
        }
    }

  return self->n_waiting == 0 || tsr_token_fail (&token, error, _ ("A number is missing."));
}

/* Reads text that is the value of @field and nothing else. */
static gboolean
read_lone_field (Parser *self, ProductField field, const char *typed, GError **error)
{
  g_autofree char *text = tsr_text_clean (typed, strlen (typed), error);
  TsrToken token;

  if (text == NULL)
    return FALSE;

  self->scanner = tsr_scanner_start (text);
  self->in_list = FALSE;
  self->given[field] = FALSE;
  while ((token = tsr_scanner_next_value (&self->scanner)).kind != TSR_TOKEN_END)
    if (!read_value (self, field, token, error))
      return FALSE;

  return self->given[field] || tsr_fail_input (error, _ ("A number is missing."));
}

static gboolean
read_option (
    Parser *self, const TsrOptions *options, const char *name, ProductField field, GError **error)
{
  const char *value = tsr_options_get (options, name);

  if (value == NULL || read_lone_field (self, field, value, error))
    return TRUE;

  g_prefix_error (error, "--%s: ", name);
  return FALSE;
}

static gboolean
check_range (const char *name, mpz_srcptr value, gboolean unbounded, GError **error)
{
  g_autofree char *limit = NULL;

  if (product_is_in_range (value, unbounded))
    return TRUE;
  if (mpz_sgn (value) <= 0)
    /* Translators: %s is the letter n or k. */
    return tsr_fail_input (error, _ ("%s must be at least 1."), name);
  if (unbounded)
    /* Translators: %s is the letter n or k. */
    return tsr_fail_input (error, _ ("%s can have 1,000 digits at most."), name);

  limit = tsr_format_count (PRODUCT_MAX_N);
  /* Translators: the first %s is the letter n or k, and the second is a number. */
  return tsr_fail_input (error, _ ("%s must be at most %s."), name, limit);
}

/* A split says what n and k are, unless they were given too. */
static gboolean
adopt_split (Parser *self, GError **error)
{
  ProductState *state = self->state;
  g_autofree char *found = NULL;
  g_autofree char *wanted = NULL;
  PRODUCT_INTEGER (sum);

  product_split_set (&state->start, &state->split);
  product_split_sum (&state->split, sum);
  if (!self->given[PRODUCT_FIELD_N])
    mpz_set (state->n, sum);
  if (state->best_k)
    product_best_choose_k (state->k, state->n);

  if (mpz_cmp (sum, state->n) != 0)
    {
      found = product_words_number (sum);
      wanted = product_words_number (state->n);
      /* Translators: both are numbers. */
      return tsr_fail_input (error, _ ("The parts add up to %s, but n is %s."), found, wanted);
    }

  if (mpz_cmp_ui (state->k, state->split.n_parts) == 0)
    return TRUE;

  if (self->given[PRODUCT_FIELD_K])
    {
      found = tsr_format_count (state->split.n_parts);
      wanted = product_words_number (state->k);
      /* Translators: both are numbers. */
      return tsr_fail_input (error, _ ("The number of parts in the split is %s, but k is %s."),
                             found, wanted);
    }

  mpz_set_ui (state->k, state->split.n_parts);
  state->best_k = FALSE;
  return TRUE;
}

/* Takes the parser's state, and returns it if @understood and within the limits. */
static TsrState *
conclude (Parser *self, gboolean understood, GError **error)
{
  g_autoptr (ProductState) state = self->state;

  if (understood && (!self->given[PRODUCT_FIELD_SPLIT] || adopt_split (self, error)) &&
      check_range ("n", state->n, state->unbounded, error) &&
      (state->best_k || check_range ("k", state->k, state->unbounded, error)))
    return product_state_finish (g_steal_pointer (&state));

  /* Translators: the cause follows in a sentence of its own. */
  g_prefix_error (error, "%s ", _ ("The input does not meet the constraints."));
  return NULL;
}

TsrState *
product_text_parse (const char *text,
                    const TsrOptions *options,
                    const TsrState *previous,
                    GError **error)
{
  const ProductState *before = (const ProductState *) previous;
  Parser parser = { tsr_scanner_start (text) };
  guint view = before != NULL ? before->view : PRODUCT_VIEW_ANSWER;
  gboolean understood;

  if (!tsr_options_get_choice (options, "picture", product_view_names, &view, error))
    return NULL;

  parser.state = product_state_copy (before);
  parser.state->view = view;
  parser.state->split.n_parts = 0;
  tsr_scanner_skip_headings (&parser.scanner, line_has_data);
  /* Under a header row of several columns, 13,400 is two cells. */
  parser.in_list = memchr (text, ',', parser.scanner.cursor - text) != NULL;
  understood = read_fields (&parser, error) &&
               read_option (&parser, options, "parts", PRODUCT_FIELD_K, error) &&
               read_option (&parser, options, "split", PRODUCT_FIELD_SPLIT, error);
  parser.state->unbounded |= tsr_options_get (options, "unbounded") != NULL;

  if (understood && !parser.given[PRODUCT_FIELD_N] && !parser.given[PRODUCT_FIELD_SPLIT])
    understood = tsr_fail_input (error, _ ("A number is missing."));

  return conclude (&parser, understood, error);
}

TsrState *
product_text_edit (const ProductState *state, ProductField field, const char *typed, GError **error)
{
  Parser parser = { .state = product_state_copy (state) };

  if (field != PRODUCT_FIELD_UNBOUNDED)
    return conclude (&parser, read_lone_field (&parser, field, typed, error), error);

  parser.scanner = tsr_scanner_start (typed);
  read_switch (&parser, TRUE);
  return conclude (&parser, TRUE, error);
}

char *
product_text_serialize (const TsrState *state)
{
  const ProductState *self = (const ProductState *) state;
  g_autofree char *n = product_integer_to_string (self->n);
  g_autofree char *k = product_integer_to_string (self->k);
  g_autofree char *split = product_split_join (&self->split, " + ");
  GString *text = g_string_new (n);

  if (self->best_k || mpz_cmp_ui (self->k, PRODUCT_DEFAULT_K) != 0)
    g_string_append_printf (text, "; parts %s", self->best_k ? "any" : k);
  if (self->unbounded)
    g_string_append (text, "; unbounded");
  if (self->split.n_parts > 0)
    g_string_append_printf (text, "; split %s", split);

  return g_string_free (text, FALSE);
}
