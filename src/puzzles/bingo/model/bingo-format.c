/* SPDX-License-Identifier: MIT */

#include "bingo-format.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "core/tsr-random.h"

const char *const bingo_kind_names[] = { "75", "90", "80", "30", "words", NULL };

const BingoFormat *
bingo_format_get (BingoKind kind)
{
  static const BingoFormat formats[] = {
    { BINGO_KIND_75, 5, 5, 75, 5, { 1, 16, 31, 46, 61, 76 }, BINGO_BIT (12), .letters = "BINGO" },
    { BINGO_KIND_90, 3, 9, 90, 9, { 1, 10, 20, 30, 40, 50, 60, 70, 80, 91 }, .row_length = 5 },
    { BINGO_KIND_80, 4, 4, 80, 4, { 1, 21, 41, 61, 81 } },
    { BINGO_KIND_30, 3, 3, 30, 3, { 1, 11, 21, 31 } },
  };

  g_assert (kind < G_N_ELEMENTS (formats));
  return &formats[kind];
}

gboolean
bingo_format_init_words (
    BingoFormat *self, GArray *words, guint side, gboolean has_free_centre, GError **error)
{
  guint n_needed;

  *self = (BingoFormat){ BINGO_KIND_WORDS,      side,          side, words->len, 1,
                         { 1, words->len + 1 }, .words = words };
  if (has_free_centre && side % 2 == 1)
    self->free_cells = BINGO_BIT (side * side / 2);

  n_needed = bingo_mask_count (bingo_format_get_cells (self));
  return words->len >= n_needed ||
         /* Translators: for example, "These cards need at least 25 different entries, and the list
            has 20." */
         tsr_fail_input (
             error,
             ngettext ("These cards need at least %1$u different entry, and the list has %2$u.",
                       "These cards need at least %1$u different entries, and the list has %2$u.",
                       n_needed),
             n_needed, words->len);
}

gboolean
bingo_format_equal (const BingoFormat *a, const BingoFormat *b)
{
  return a->kind == b->kind && a->n_rows == b->n_rows && a->free_cells == b->free_cells &&
         a->words == b->words;
}

void
bingo_format_save (const BingoFormat *self, JsonBuilder *builder)
{
  if (self->kind != BINGO_KIND_75)
    tsr_json_add_string (builder, "kind", bingo_kind_names[self->kind]);
  if (self->words == NULL)
    return;
  tsr_json_add_int (builder, "size", self->n_rows);
  tsr_json_add_boolean (builder, "free_centre", self->free_cells != 0);
  bingo_words_save (self->words, builder);
}

gboolean
bingo_format_load (BingoFormat *self, JsonObject *object, GArray **words, GError **error)
{
  guint kind = BINGO_KIND_75;
  guint side = 0;
  gboolean has_free_centre = FALSE;

  if (!tsr_json_get_choice (object, "kind", bingo_kind_names, &kind, error))
    return FALSE;
  if (kind != BINGO_KIND_WORDS)
    {
      *self = *bingo_format_get (kind);
      return TRUE;
    }

  *words = bingo_words_load (object, error);
  return *words != NULL && tsr_json_get_count (object, "size", BINGO_MAX_ROWS, &side, error) &&
         tsr_json_get_boolean (object, "free_centre", &has_free_centre, error) &&
         ((side >= BINGO_MIN_SIDE &&
           bingo_format_init_words (self, *words, side, has_free_centre, NULL)) ||
          tsr_json_fail ("size", error));
}

const char *
bingo_kind_get_title (BingoKind kind)
{
  /* Translators: the kinds of bingo. */
  static const char *const titles[] = { N_ ("75 Balls"), N_ ("90 Balls"), N_ ("80 Balls"),
                                        N_ ("30 Balls"), N_ ("Words or Pictures") };

  return _ (titles[kind]);
}

guint
bingo_ball_get_pool (const BingoFormat *format, guint ball)
{
  guint pool = 0;

  while (pool + 1 < format->n_pools && ball >= format->pool_starts[pool + 1])
    pool++;
  return pool;
}

const BingoWord *
bingo_ball_get_word (const BingoFormat *format, guint ball)
{
  return format->words != NULL ? &g_array_index (format->words, BingoWord, ball - 1) : NULL;
}

BingoBallName
bingo_ball_get_name (const BingoFormat *format, guint ball)
{
  BingoBallName name;

  if (format->words != NULL)
    g_strlcpy (name.text, bingo_ball_get_word (format, ball)->text, sizeof name.text);
  else if (format->letters != NULL)
    g_snprintf (name.text, sizeof name.text, "%c%u",
                format->letters[bingo_ball_get_pool (format, ball)], ball);
  else
    g_snprintf (name.text, sizeof name.text, "%u", ball);
  return name;
}

BingoBallName
bingo_ball_get_cry (const BingoFormat *format, guint ball, guint seed)
{
  const BingoWord *word = bingo_ball_get_word (format, ball);
  BingoBallName cry = bingo_ball_get_name (format, ball);

  if (word != NULL && word->clues->len > 0)
    g_strlcpy (cry.text,
               g_ptr_array_index (word->clues, tsr_hash_mix (seed + ball) % word->clues->len),
               sizeof cry.text);
  return cry;
}

BingoBallName
bingo_pool_get_name (const BingoFormat *format, guint pool)
{
  BingoBallName name;

  if (format->letters != NULL)
    g_snprintf (name.text, sizeof name.text, "%c", format->letters[pool]);
  else
    g_snprintf (name.text, sizeof name.text, "%d–%d", format->pool_starts[pool],
                format->pool_starts[pool + 1] - 1);
  return name;
}
