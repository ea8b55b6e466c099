/* SPDX-License-Identifier: MIT */

#include "bingo-card.h"

#include <string.h>

BingoMask
bingo_card_get_filled (const BingoCard *self)
{
  BingoMask filled = 0;

  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    if (self->cells[cell] != 0)
      filled |= BINGO_BIT (cell);
  return filled;
}

/* Full rows, and columns that rise and are not empty. */
static gboolean
is_laid_out_as_ticket (const BingoFormat *format, const BingoCard *self)
{
  guint row_lengths[BINGO_MAX_ROWS] = { 0 };

  for (guint column = 0; column < format->n_columns; column++)
    {
      guint above = 0;

      for (guint row = 0; row < format->n_rows; row++)
        {
          const guint ball = self->cells[bingo_cell_at (format, row, column)];

          if (ball != 0 && (ball < above || ++row_lengths[row] > format->row_length))
            return FALSE;
          above = MAX (above, ball);
        }
      if (above == 0)
        return FALSE;
    }
  return bingo_mask_count (bingo_card_get_filled (self)) == format->n_rows * format->row_length;
}

gboolean
bingo_card_is_valid (const BingoFormat *format, const BingoCard *self)
{
  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    {
      const guint ball = self->cells[cell];

      if (ball != 0 && (ball > format->n_balls || memchr (self->cells, ball, cell) != NULL ||
                        bingo_ball_get_pool (format, ball) != bingo_cell_get_pool (format, cell)))
        return FALSE;
    }
  return bingo_format_has_tickets (format)
             ? is_laid_out_as_ticket (format, self)
             : bingo_card_get_filled (self) == bingo_format_get_cells (format);
}

BingoMask
bingo_card_get_daubed (const BingoCard *self, const BingoSchedule *schedule, guint n_calls)
{
  BingoMask daubed = 0;

  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    {
      const guint call = schedule->call[self->cells[cell]];

      if (call != 0 && call <= n_calls)
        daubed |= BINGO_BIT (cell);
    }
  return daubed;
}

BingoWin
bingo_card_find_win (const BingoCard *self,
                     const BingoShapes *shapes,
                     const BingoSchedule *schedule)
{
  const BingoMask filled = bingo_card_get_filled (self);
  const BingoMask daubed = bingo_card_get_daubed (self, schedule, BINGO_MAX_BALLS);
  BingoWin win = { 0 };

  for (guint i = 0; i < shapes->n_masks; i++)
    {
      const BingoMask shape = shapes->masks[i] & filled;
      guint last = 0;

      if ((shape & ~daubed) != 0)
        continue;
      for (BingoMask rest = shape; rest != 0; rest &= rest - 1)
        last = MAX (last, schedule->call[self->cells[__builtin_ctz (rest)]]);
      if (win.call == 0 || last < win.call)
        win = (BingoWin){ .call = last };
      if (last == win.call)
        win.mask |= shape;
    }
  return win;
}

BingoMask
bingo_card_find_missing (const BingoCard *self,
                         const BingoShapes *shapes,
                         const BingoSchedule *schedule)
{
  const BingoMask open =
      bingo_card_get_filled (self) & ~bingo_card_get_daubed (self, schedule, BINGO_MAX_BALLS);
  BingoMask fewest = open;

  for (guint i = 0; i < shapes->n_masks; i++)
    if (bingo_mask_count (shapes->masks[i] & open) < bingo_mask_count (fewest))
      fewest = shapes->masks[i] & open;
  return fewest;
}

void
bingo_card_append_text (const BingoFormat *format,
                        const BingoCard *self,
                        GString *text,
                        char row_end)
{
  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      {
        const guint ball = self->cells[bingo_cell_at (format, row, column)];

        if (format->words == NULL)
          bingo_append_ball_number (text, ball);
        else if (ball != 0)
          g_string_append (text, bingo_ball_get_word (format, ball)->text);
        g_string_append_c (text, column + 1 == format->n_columns ? row_end
                                 : format->words != NULL         ? '\t'
                                                                 : ' ');
      }
}

static void
add_to_json (const BingoFormat *format, const BingoCard *self, JsonBuilder *builder)
{
  json_builder_begin_array (builder);
  for (guint row = 0; row < format->n_rows; row++)
    {
      json_builder_begin_array (builder);
      for (guint column = 0; column < format->n_columns; column++)
        {
          const guint ball = self->cells[bingo_cell_at (format, row, column)];

          if (format->words != NULL)
            json_builder_add_string_value (
                builder, ball != 0 ? bingo_ball_get_word (format, ball)->text : "");
          else
            json_builder_add_int_value (builder, ball);
        }
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
}

void
bingo_write_card_json (TsrOutput *output,
                       const BingoFormat *format,
                       const BingoCard *card,
                       guint winning_call,
                       const BingoPattern *pattern,
                       const BingoCalls *calls)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  json_builder_set_member_name (builder, "card");
  if (bingo_card_get_filled (card) == 0)
    json_builder_add_null_value (builder);
  else
    add_to_json (format, card, builder);
  json_builder_set_member_name (builder, "winning_call");
  bingo_call_add_to_json (winning_call, builder);
  bingo_pattern_add_to_json (format, pattern, builder);
  bingo_calls_add_to_json (calls, builder, "calls");
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

guint
bingo_card_hash (gconstpointer card)
{
  const BingoCard *self = card;
  guint hash = 0;

  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    hash = hash * 31 + self->cells[cell];
  return hash;
}

gboolean
bingo_card_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (BingoCard)) == 0;
}
