/* SPDX-License-Identifier: MIT */

/* Inclusion and exclusion over the shapes. Terms with the same union of cells are merged as they
 * arise, which leaves at most 2¹² of them, since every union of lines is one of that many. */

#include "bingo-odds.h"

#include <gmp.h>
#include <math.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/model/bingo-options.h"

typedef struct
{
  BingoMask cells;
  int factor;
} Term;

static int
compare_terms (gconstpointer a, gconstpointer b)
{
  return (int) ((const Term *) a)->cells - (int) ((const Term *) b)->cells;
}

static void
merge_terms (GArray *terms)
{
  guint n_kept = 0;

  g_array_sort (terms, compare_terms);
  for (guint i = 0; i < terms->len;)
    {
      Term sum = { .cells = g_array_index (terms, Term, i).cells };

      for (; i < terms->len && g_array_index (terms, Term, i).cells == sum.cells; i++)
        sum.factor += g_array_index (terms, Term, i).factor;
      if (sum.factor != 0)
        g_array_index (terms, Term, n_kept++) = sum;
    }
  g_array_set_size (terms, n_kept);
}

/* A card has won with the chance Σ factors[k] × (the chance that k given balls have come). */
static void
expand_shapes (const BingoShapes *shapes, long factors[BINGO_MAX_CELLS + 1])
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (Term));

  for (guint shape = 0; shape < shapes->n_masks; shape++)
    {
      const Term alone = { shapes->masks[shape], 1 };

      for (guint i = terms->len; i-- > 0;)
        {
          const Term term = g_array_index (terms, Term, i);
          const Term overlap = { term.cells | alone.cells, -term.factor };

          g_array_append_val (terms, overlap);
        }
      g_array_append_val (terms, alone);
      merge_terms (terms);
    }
  for (guint i = 0; i < terms->len; i++)
    factors[bingo_mask_count (g_array_index (terms, Term, i).cells)] +=
        g_array_index (terms, Term, i).factor;
}

static void
compute_chance_by (mpq_t chance, const long factors[BINGO_MAX_CELLS + 1], guint call, guint n_balls)
{
  mpq_t term;

  mpq_init (term);
  mpq_set_ui (chance, 0, 1);
  for (guint size = 1; size <= MIN (call, BINGO_MAX_CELLS); size++)
    {
      mpz_bin_uiui (mpq_numref (term), call, size);
      mpz_mul_si (mpq_numref (term), mpq_numref (term), factors[size]);
      mpz_bin_uiui (mpq_denref (term), n_balls, size);
      mpq_canonicalize (term);
      mpq_add (chance, chance, term);
    }
  mpq_clear (term);
}

void
bingo_chances_compute (BingoChances *self, const BingoFormat *format, const BingoPattern *pattern)
{
  BingoShapes shapes = bingo_pattern_get_shapes (format, pattern);
  long factors[BINGO_MAX_CELLS + 1] = { 0 };
  mpq_t before, by, on;

  *self = (BingoChances){ 0 };
  /* Where a ticket has its blanks makes no difference to its chances. */
  for (guint i = 0; bingo_format_has_tickets (format) && i < shapes.n_masks; i++)
    shapes.masks[i] &= BINGO_BIT (format->n_rows * format->row_length) - 1;
  expand_shapes (&shapes, factors);

  mpq_inits (before, by, on, NULL);
  for (guint call = 1; call <= format->n_balls; call++)
    {
      compute_chance_by (by, factors, call, format->n_balls);
      mpq_sub (on, by, before);
      mpq_set (before, by);
      self->by_call[call] = mpq_get_d (by);
      self->on_call[call] = mpq_get_d (on);
      self->mean_call += call * self->on_call[call];
    }
  mpq_clears (before, by, on, NULL);
}

static char *
format_large (double value)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const guint exponent = (guint) log10 (value / 0.995);
  g_autofree char *mantissa = NULL;
  g_autofree char *text = NULL;

  if (exponent < 8)
    return tsr_format_count ((guint64) llround (value));
  mantissa = tsr_format_decimal (value / pow (10, exponent), 1);
  text = g_strdup_printf ("%s×10%s%s", mantissa, exponent >= 10 ? superscripts[exponent / 10] : "",
                          superscripts[exponent % 10]);
  return tsr_format_left_to_right (text);
}

char *
bingo_format_chance (double chance)
{
  const double margin = MIN (chance, 1 - chance);
  g_autofree char *number = NULL;

  if (chance > 0 && chance < 1e-5)
    {
      number = format_large (1 / chance);
      /* Translators: a small chance, such as "1 in 799,399". */
      return g_strdup_printf (_ ("1 in %s"), number);
    }

  number =
      tsr_format_decimal (100 * chance, margin > 0 ? (guint) MAX (1, floor (-log10 (margin))) : 0);
  /* Translators: a percentage, such as "12.5%". */
  return g_strdup_printf (_ ("%s%%"), number);
}

static void
describe (TsrResult *result)
{
  const BingoOdds *self = (const BingoOdds *) result;
  g_autofree char *mean = tsr_format_decimal (self->chances.mean_call, 2);
  guint median = 1;

  while (self->chances.by_call[median] < 0.5)
    median++;
  /* Translators: the placeholder is a decimal number, such as 41.37. */
  result->headline = g_strdup_printf (_ ("Average winning call: %s"), mean);
  /* Translators: the placeholder is the place of a ball in the order of calls. */
  result->explanation = g_strdup_printf (
      _ ("Half of all cards have won by call %u. The chances are exact, for one random card."),
      median);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) state = bingo_state_for_job (job, error);
  BingoOdds *self;

  if (state == NULL)
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  bingo_chances_compute (&self->chances, &state->format, &state->pattern);
  self->setup = g_steal_pointer (&state);

  describe (&self->parent);
  return &self->parent;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoChances *chances = &((const BingoOdds *) result)->chances;
  double total = 0;

  for (guint call = 1; call <= BINGO_MAX_BALLS; call++)
    {
      if (chances->on_call[call] < 0)
        return tsr_fail_check (error, "a chance is negative");
      total += chances->on_call[call];
    }
  return fabs (total - 1) < 1e-12 || tsr_fail_check (error, "the chances do not add up to 1");
}

static void
write_json (const BingoOdds *self, TsrOutput *output)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  bingo_pattern_add_to_json (&self->setup->format, &self->setup->pattern, builder);
  tsr_json_add_double (builder, "mean_call", self->chances.mean_call);
  json_builder_set_member_name (builder, "odds");
  json_builder_begin_array (builder);
  for (guint call = 1; call <= self->setup->format.n_balls; call++)
    {
      json_builder_begin_object (builder);
      tsr_json_add_int (builder, "call", call);
      tsr_json_add_double (builder, "on_call", self->chances.on_call[call]);
      tsr_json_add_double (builder, "by_call", self->chances.by_call[call]);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

static void
write_table (const BingoOdds *self, GString *text, char separator)
{
  const BingoChances *chances = &self->chances;
  char on[G_ASCII_DTOSTR_BUF_SIZE];
  char by[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint call = 1; call <= self->setup->format.n_balls; call++)
    g_string_append_printf (text, "%u%c%s%c%s\n", call, separator,
                            g_ascii_formatd (on, sizeof on, "%.10f", chances->on_call[call]),
                            separator,
                            g_ascii_formatd (by, sizeof by, "%.10f", chances->by_call[call]));
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoOdds *self = (const BingoOdds *) result;

  if (output->format == TSR_FORMAT_CSV)
    g_string_append (output->text, "call,on_call,by_call\n");
  if (output->format == TSR_FORMAT_JSON)
    write_json (self, output);
  else
    write_table (self, output->text, output->format == TSR_FORMAT_CSV ? ',' : '\t');
  return TRUE;
}

/* Calls only put their best card on the chart. */
static TsrInputNeed
need_input (const TsrOptions *options)
{
  return TSR_INPUT_OPTIONAL;
}

void
bingo_odds_clear (TsrResult *result)
{
  bingo_state_unref (((BingoOdds *) result)->setup);
}

const TsrOperation bingo_odds_operation = {
  .option = "odds",
  .accepts = (const char *const[]){ BINGO_RULE_OPTIONS, BINGO_WORD_OPTIONS, NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .figure = &bingo_odds_figure,
  .takes_whole_state = TRUE,
  .need_input = need_input,
  .run = run,
  .describe = describe,
  .check = check,
  .write = write_result,
  .clear = bingo_odds_clear,
};
