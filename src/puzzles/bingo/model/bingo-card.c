/* SPDX-License-Identifier: MIT */

#include "bingo-card.h"

#include <string.h>

BingoMask
bingo_card_get_daubed (const BingoCard *self, const BingoSchedule *schedule, guint n_calls)
{
  BingoMask daubed = 0;

  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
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
  const BingoMask daubed = bingo_card_get_daubed (self, schedule, BINGO_N_BALLS);
  BingoWin win = { 0 };

  for (guint i = 0; i < shapes->n_masks; i++)
    {
      guint last = 0;

      if ((shapes->masks[i] & ~daubed) != 0)
        continue;
      for (BingoMask rest = shapes->masks[i]; rest != 0; rest &= rest - 1)
        last = MAX (last, schedule->call[self->cells[__builtin_ctz (rest)]]);
      if (win.call == 0 || last < win.call)
        win = (BingoWin){ .call = last };
      if (last == win.call)
        win.mask |= shapes->masks[i];
    }
  return win;
}

void
bingo_card_append_text (const BingoCard *self, GString *text, char separator, char row_end)
{
  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      g_string_append_printf (text, "%u%c", self->cells[bingo_cell_at (row, column)],
                              column + 1 < BINGO_SIDE ? separator : row_end);
}

void
bingo_card_add_to_json (const BingoCard *self, JsonBuilder *builder)
{
  json_builder_begin_array (builder);
  for (guint row = 0; row < BINGO_SIDE; row++)
    {
      json_builder_begin_array (builder);
      for (guint column = 0; column < BINGO_SIDE; column++)
        json_builder_add_int_value (builder, self->cells[bingo_cell_at (row, column)]);
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
}

void
bingo_write_card_json (TsrOutput *output,
                       const BingoCard *card,
                       guint winning_call,
                       const BingoPattern *pattern,
                       const BingoCalls *calls)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  json_builder_set_member_name (builder, "card");
  if (bingo_card_is_blank (card))
    json_builder_add_null_value (builder);
  else
    bingo_card_add_to_json (card, builder);
  json_builder_set_member_name (builder, "winning_call");
  bingo_call_add_to_json (winning_call, builder);
  bingo_pattern_add_to_json (pattern, builder);
  bingo_calls_add_to_json (calls, builder, "calls");
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

guint
bingo_card_hash (gconstpointer card)
{
  const BingoCard *self = card;
  guint hash = 0;

  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    hash = hash * 31 + self->cells[cell];
  return hash;
}

gboolean
bingo_card_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (BingoCard)) == 0;
}
