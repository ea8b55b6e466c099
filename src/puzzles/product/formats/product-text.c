/* SPDX-License-Identifier: MIT */

#include "product-text.h"

#include "core/io/reader/tsr-object.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "product-number.h"
#include "puzzles/product/model/product-words.h"

#define NO_FIELD PRODUCT_N_FIELDS
#define NAMES "n|number|total|sum|k|parts|split"

static const char *const field_names[] = { "n|number|total|sum", "k|parts", "unbounded|bounded",
                                           "split" };

typedef struct
{
  TsrReader *reader;
  ProductState *state;
  const TsrToken *token; /* the next one to read */
  /* Names that still wait for their values: one in `n = 13`, several in a header row. */
  ProductField waiting[PRODUCT_N_FIELDS];
  guint n_waiting;
  gboolean given[PRODUCT_N_FIELDS];
  gboolean in_table; /* commas separate values, so they cannot group digits */
} Parser;

static TsrValueGuess
guess_value (const TsrToken *token)
{
  return token->starts_line && g_ascii_isdigit (token->start[strspn (token->start, "+-")]) &&
                 !tsr_token_is_stamp (token)
             ? TSR_VALUE_MAYBE
             : TSR_VALUE_NO;
}

const TsrNotation product_notation = {
  .guess_value = guess_value,
  .keywords = "unbounded|bounded|any|best",
  .labels = NAMES,
};

static ProductField
find_field (const TsrToken *token)
{
  ProductField field = 0;

  while (field < NO_FIELD && !tsr_token_is (token, field_names[field]))
    field++;
  return field;
}

static gboolean
fail_missing (const Parser *self, GError **error)
{
  return tsr_reader_fail (self->reader, self->token->start, error, _ ("A number is missing."));
}

static gboolean
read_split (Parser *self, GError **error)
{
  ProductSplit *split = &self->state->split;

  for (split->n_parts = 0;; self->token += *self->token->start == '+')
    {
      const char *place = self->token->start;

      if (self->token->kind == TSR_TOKEN_END)
        return fail_missing (self, error);
      if (split->n_parts == PRODUCT_MAX_SPLIT_PARTS)
        {
          g_autofree char *limit = product_words_levelling_limit ();

          return tsr_reader_fail (self->reader, place, error, "%s", limit);
        }
      if (!product_number_read (self->reader, &self->token, 0, split->parts[split->n_parts], error))
        return FALSE;
      if (mpz_sgn (split->parts[split->n_parts]) < 0)
        return tsr_reader_fail (self->reader, place, error, _ ("A part cannot be negative."));
      split->n_parts++;
      if (self->token->kind != TSR_TOKEN_NUMBER && !tsr_token_is (self->token, "+|-"))
        return TRUE;
    }
}

static gboolean
read_value (Parser *self, ProductField field, GError **error)
{
  const TsrToken *first = self->token;
  const gboolean commas_divide = !first->quoted && (self->in_table || first->depth > 0);
  ProductState *state = self->state;

  if (field == PRODUCT_FIELD_K)
    state->best_k = tsr_token_is (first, "any|best");

  if (field == PRODUCT_FIELD_UNBOUNDED)
    {
      state->unbounded = !tsr_token_is (first, "false");
      self->token += tsr_token_is (first, "true|false");
      return TRUE;
    }
  if (field == PRODUCT_FIELD_K && state->best_k)
    self->token++;
  else if (field == PRODUCT_FIELD_SPLIT
               ? !read_split (self, error)
               : !product_number_read (self->reader, &self->token,
                                       PRODUCT_GROUP_BY_SPACE |
                                           (commas_divide ? 0 : PRODUCT_GROUP_BY_COMMA),
                                       field == PRODUCT_FIELD_N ? state->n : state->k, error))
    return FALSE;

  if (self->given[field])
    return tsr_reader_fail (self->reader, first->start, error,
                            _ ("There is a second number where one is wanted."));
  self->given[field] = TRUE;
  return TRUE;
}

/* Reads @span as the value of @field and nothing else. */
static gboolean
read_lone_field (Parser *self, ProductField field, TsrSpan span, GError **error)
{
  g_auto (TsrTable) table = { 0 };

  if (!tsr_table_read (&table, self->reader, span, error) ||
      !tsr_table_split_tokens (&table, error))
    return FALSE;
  self->in_table = self->given[field] = FALSE;
  self->token = table.tokens;
  if (table.n_tokens == 0)
    return tsr_fail_input (error, _ ("A number is missing."));
  do
    if (!read_value (self, field, error))
      return FALSE;
  while (self->token->kind != TSR_TOKEN_END && field != PRODUCT_FIELD_UNBOUNDED);
  return self->token->kind == TSR_TOKEN_END ||
         tsr_reader_refuse_stray (self->reader, self->token, error);
}

static gboolean
read_typed_field (Parser *self, ProductField field, const char *typed, GError **error)
{
  g_autofree char *text = tsr_text_clean (typed, strlen (typed), error);
  g_auto (TsrReader) reader = { 0 };
  gboolean understood;

  if (text == NULL)
    return FALSE;
  tsr_reader_init (&reader, &product_notation, text);
  self->reader = &reader;
  understood = read_lone_field (self, field, reader.body, error);
  self->reader = NULL;
  return understood;
}

static gboolean
read_option (
    Parser *self, const TsrOptions *options, const char *name, ProductField field, GError **error)
{
  const char *value = tsr_options_get (options, name);

  if (value == NULL || read_typed_field (self, field, value, error))
    return TRUE;

  g_prefix_error (error, "--%s: ", name);
  return FALSE;
}

static gboolean
read_object (Parser *self, GError **error)
{
  g_auto (TsrObject) object = { 0 };
  const TsrToken *value;

  if (!tsr_object_read (&object, self->reader, error))
    return FALSE;
  /* An exported answer has "parts" too, as a list. */
  for (ProductField field = 0; field < NO_FIELD; field++)
    {
      const char *names[] = { "n|number", "k|parts", "unbounded", "split" };

      value = tsr_object_take (&object, names[field],
                               field == PRODUCT_FIELD_K ? tsr_value_is_scalar : NULL);
      if (value != NULL && !read_lone_field (self, field, tsr_token_get_span (value), error))
        return FALSE;
    }
  if ((value = tsr_object_take (&object, "bounded", NULL)) != NULL)
    self->state->unbounded = tsr_token_is (value, "false");
  if ((value = tsr_object_take (&object, "best_k", NULL)) != NULL)
    self->state->best_k |= tsr_token_is (value, "true");
  return tsr_object_finish (&object, "parts|groups|product|powers|digits|steps", error);
}

/* A title can give k, as in “Split into 4 parts”. Any other value in a sentence is refused. */
static gboolean
read_headings (Parser *self, GError **error)
{
  const TsrToken *name = NULL;

  for (const TsrToken *token = self->reader->headings; token->kind != TSR_TOKEN_END; token++)
    {
      name = tsr_token_is (token, token->starts_line ? "n|k|total|sum" : "n|k") ? token
             : token->starts_line                                               ? NULL
                                                                                : name;
      if (token->kind != TSR_TOKEN_NUMBER || token->starts_line)
        continue;
      if (!token[1].starts_line && tsr_token_is (token + 1, "parts"))
        {
          if (!read_lone_field (self, PRODUCT_FIELD_K, tsr_token_get_span (token), error))
            return FALSE;
        }
      else if (name != NULL ||
               token[-1].start[token[-1].length + strspn (tsr_token_get_end (token - 1), " ")] ==
                   '=')
        return tsr_reader_refuse_stray (self->reader, token - 1, error);
    }
  return TRUE;
}

static gboolean
wait_for (Parser *self, const TsrToken *name)
{
  const ProductField field = find_field (name);

  if (field == NO_FIELD || self->n_waiting == PRODUCT_N_FIELDS)
    return FALSE;
  self->waiting[self->n_waiting++] = field;
  self->in_table |= self->n_waiting > 1 && name->delimiter != 0;
  return TRUE;
}

/* The line over the values names them if it is a header row, or has nothing but names. */
static gboolean
read_header (Parser *self, TsrTable *table, GError **error)
{
  const TsrToken *name = self->reader->last_heading;

  self->in_table = table->header != NULL;
  if (table->header != NULL && tsr_table_has_field (table, "n|number|split"))
    {
      for (; name->kind != TSR_TOKEN_END; name++)
        wait_for (self, name);
      return tsr_table_keep_fields (table, NAMES, error);
    }
  while (wait_for (self, name))
    name++;
  if (name->kind != TSR_TOKEN_END || tsr_token_is (table->tokens, NAMES))
    self->n_waiting = 0;
  return TRUE;
}

static gboolean
read_fields (Parser *self, GError **error)
{
  g_auto (TsrTable) table = { 0 };

  if (!read_headings (self, error) ||
      !tsr_table_read (&table, self->reader, self->reader->body, error) ||
      !read_header (self, &table, error) || !tsr_table_drop_numbering (&table, error) ||
      !tsr_table_split_tokens (&table, error))
    return FALSE;

  for (self->token = table.tokens; self->token->kind != TSR_TOKEN_END;)
    {
      const TsrToken *token = self->token;
      ProductField field = self->n_waiting > 0 ? self->waiting[0] : PRODUCT_FIELD_N;

      if (find_field (token) == PRODUCT_FIELD_UNBOUNDED)
        {
          self->token++;
          read_value (self, PRODUCT_FIELD_UNBOUNDED, NULL);
          self->state->unbounded ^= tsr_token_is (token, "bounded");
        }
      else if (wait_for (self, token) || tsr_token_is (token, "in|into"))
        self->token++;
      else if (self->given[PRODUCT_FIELD_N] && self->n_waiting == 0 &&
               tsr_token_is (token + 1, "parts"))
        {
          if (!read_value (self, PRODUCT_FIELD_K, error))
            return FALSE;
          self->token += self->token == token + 1;
        }
      else
        {
          if (self->n_waiting > 0)
            memmove (self->waiting, self->waiting + 1, --self->n_waiting * sizeof field);
          if (!read_value (self, field, error))
            return FALSE;
        }
    }
  return self->n_waiting == 0 || fail_missing (self, error);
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

  if (state->best_k)
    {
      product_split_set (&state->attempt, &state->split);
      return TRUE;
    }
  if (self->given[PRODUCT_FIELD_K])
    {
      found = tsr_format_count (state->split.n_parts);
      wanted = product_words_number (state->k);
      /* Translators: both are numbers. */
      return tsr_fail_input (error, _ ("The number of parts in the split is %s, but k is %s."),
                             found, wanted);
    }

  mpz_set_ui (state->k, state->split.n_parts);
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
product_text_parse (TsrReader *reader, GError **error)
{
  const ProductState *before = (const ProductState *) reader->previous;
  const TsrOptions *options = reader->options;
  Parser parser = { reader };
  guint view = before != NULL ? before->view : PRODUCT_VIEW_ANSWER;
  gboolean understood;

  if (!tsr_options_get_choice (options, "picture", product_view_names, &view, error))
    return NULL;

  parser.state = product_state_copy (before);
  parser.state->view = view;
  parser.state->split.n_parts = 0;
  parser.state->attempt.n_parts = 0;
  reader->is_complete = TRUE;
  understood = (tsr_reader_has_object (reader) ? read_object : read_fields) (&parser, error) &&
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

  /* An attempt answers the question that is there, and never changes it. */
  parser.given[PRODUCT_FIELD_N] = field == PRODUCT_FIELD_SPLIT;
  parser.given[PRODUCT_FIELD_K] = field == PRODUCT_FIELD_SPLIT;

  return conclude (&parser, read_typed_field (&parser, field, typed, error), error);
}

char *
product_text_serialize (const TsrState *state)
{
  const ProductState *self = (const ProductState *) state;
  g_autofree char *n = product_integer_to_string (self->n);
  g_autofree char *k = product_integer_to_string (self->k);
  g_autofree char *split = product_split_join (product_state_get_own_split (self), " + ");
  GString *text = g_string_new (n);

  if (self->best_k || mpz_cmp_ui (self->k, PRODUCT_DEFAULT_K) != 0)
    g_string_append_printf (text, "; parts %s", self->best_k ? "any" : k);
  if (self->unbounded)
    g_string_append (text, "; unbounded");
  if (*split != '\0')
    g_string_append_printf (text, "; split %s", split);

  return g_string_free (text, FALSE);
}
