/* SPDX-License-Identifier: MIT */

#include "bingo-check.h"

#include "core/tsr-error.h"

typedef struct
{
  gboolean at[5][5]; /* by row, then column */
} Daubs;

static guint
count_lines (const Daubs *daubs)
{
  gboolean falling = TRUE;
  gboolean rising = TRUE;
  guint count = 0;

  for (guint i = 0; i < 5; i++)
    {
      gboolean row = TRUE;
      gboolean column = TRUE;

      for (guint j = 0; j < 5; j++)
        {
          row &= daubs->at[i][j];
          column &= daubs->at[j][i];
        }
      count += row + column;
      falling &= daubs->at[i][i];
      rising &= daubs->at[i][4 - i];
    }
  return count + falling + rising;
}

static gboolean
is_required (const BingoPattern *pattern, guint row, guint column, guint n_turns)
{
  const guint turned_rows[4] = { row, column, 4 - row, 4 - column };
  const guint turned_columns[4] = { column, 4 - row, 4 - column, row };

  switch (pattern->kind)
    {
    case BINGO_PATTERN_CORNERS:
      return row % 4 == 0 && column % 4 == 0;
    case BINGO_PATTERN_X:
      return row == column || row + column == 4;
    case BINGO_PATTERN_FRAME:
      return row % 4 == 0 || column % 4 == 0;
    case BINGO_PATTERN_DRAWN:
      return (pattern->drawing >> bingo_cell_at (turned_rows[n_turns], turned_columns[n_turns])) &
             1;
    default:
      return TRUE;
    }
}

static gboolean
wins (const Daubs *daubs, const BingoPattern *pattern)
{
  if (pattern->kind == BINGO_PATTERN_LINE)
    return count_lines (daubs) >= 1;
  if (pattern->kind == BINGO_PATTERN_TWO_LINES)
    return count_lines (daubs) >= 2;

  for (guint n_turns = 0; n_turns < (pattern->rotations ? 4 : 1); n_turns++)
    {
      gboolean covered = TRUE;

      for (guint i = 0; covered && i < 25; i++)
        covered = daubs->at[i / 5][i % 5] || !is_required (pattern, i / 5, i % 5, n_turns);
      if (covered)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_won (const BingoCard *card, const BingoPattern *pattern, const BingoCalls *calls, guint n_calls)
{
  gboolean called[BINGO_N_BALLS + 1] = { TRUE };
  Daubs daubs;

  for (guint i = 0; i < n_calls; i++)
    called[calls->balls[i]] = TRUE;
  for (guint row = 0; row < 5; row++)
    for (guint column = 0; column < 5; column++)
      daubs.at[row][column] = called[card->cells[bingo_cell_at (row, column)]];
  return wins (&daubs, pattern);
}

static gboolean
is_valid (const BingoCard *card)
{
  gboolean seen[G_MAXUINT8 + 1] = { FALSE };

  for (guint row = 0; row < 5; row++)
    for (guint column = 0; column < 5; column++)
      {
        const guint number = card->cells[bingo_cell_at (row, column)];
        const gboolean fits = row == 2 && column == 2
                                  ? number == 0
                                  : number > 15 * column && number <= 15 * (column + 1);

        if (!fits || seen[number])
          return FALSE;
        seen[number] = TRUE;
      }
  return TRUE;
}

gboolean
bingo_check_card (const BingoCard *card,
                  const BingoPattern *pattern,
                  const BingoCalls *calls,
                  guint call,
                  GError **error)
{
  if (!is_valid (card))
    return tsr_fail_check (error, "the card is not valid");
  if (call > calls->n_balls || (call != 0 && !has_won (card, pattern, calls, call)))
    return tsr_fail_check (error, "the card does not win on its call");
  if (has_won (card, pattern, calls, call != 0 ? call - 1 : calls->n_balls))
    return tsr_fail_check (error, "the card wins before its call");
  return TRUE;
}

/* Tries every way to spread the balls that each column has left over the cells from @cell on. */
static gboolean
can_win (Daubs *daubs, const BingoPattern *pattern, guint left[5], guint cell)
{
  const guint row = cell % 5;
  const guint column = cell / 5;
  guint cells_below;
  gboolean found = FALSE;

  if (cell == 25)
    return wins (daubs, pattern);
  if (cell == 12)
    return can_win (daubs, pattern, left, cell + 1);

  if (left[column] > 0)
    {
      daubs->at[row][column] = TRUE;
      left[column]--;
      found = can_win (daubs, pattern, left, cell + 1);
      left[column]++;
      daubs->at[row][column] = FALSE;
    }
  /* A daub never harms, so a cell stays blank only if the rest can take all the balls. */
  cells_below = 4 - row - (column == 2 && row < 2);
  return found || (left[column] <= cells_below && can_win (daubs, pattern, left, cell + 1));
}

gboolean
bingo_check_no_winner (const BingoPattern *pattern, const BingoCalls *calls, GError **error)
{
  Daubs daubs = { .at[2][2] = TRUE };
  guint left[5] = { 0 };

  for (guint i = 0; i < calls->n_balls; i++)
    left[(calls->balls[i] - 1) / 15]++;
  return !can_win (&daubs, pattern, left, 0) || tsr_fail_check (error, "some card wins sooner");
}
