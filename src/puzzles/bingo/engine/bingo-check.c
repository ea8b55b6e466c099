/* SPDX-License-Identifier: MIT */

#include "bingo-check.h"

#include "core/tsr-error.h"

typedef struct
{
  const BingoFormat *format;
  gboolean at[BINGO_MAX_ROWS][BINGO_MAX_COLUMNS];
} Daubs;

static gboolean
is_free (const BingoFormat *format, guint row, guint column)
{
  return format->free_cells >> bingo_cell_at (format, row, column) & 1;
}

static guint
count_lines (const Daubs *daubs)
{
  const guint n_rows = daubs->format->n_rows;
  const gboolean is_square = daubs->format->row_length == 0;
  gboolean falling = is_square;
  gboolean rising = is_square;
  guint count = 0;

  for (guint i = 0; i < n_rows; i++)
    {
      gboolean row = TRUE;
      gboolean column = is_square;

      for (guint j = 0; j < daubs->format->n_columns; j++)
        {
          row &= daubs->at[i][j];
          column = column && daubs->at[j][i];
        }
      count += row + column;
      falling &= daubs->at[i][i];
      rising &= daubs->at[i][n_rows - 1 - i];
    }
  return count + falling + rising;
}

static gboolean
is_required (
    const BingoFormat *format, const BingoPattern *pattern, guint row, guint column, guint n_turns)
{
  const guint last = format->n_rows - 1;
  const guint turned_rows[4] = { row, column, last - row, last - column };
  const guint turned_columns[4] = { column, last - row, last - column, row };

  switch (pattern->kind)
    {
    case BINGO_PATTERN_CORNERS:
      return (row == 0 || row == last) && (column == 0 || column == last);
    case BINGO_PATTERN_X:
      return row == column || row + column == last;
    case BINGO_PATTERN_FRAME:
      return row == 0 || row == last || column == 0 || column == last;
    case BINGO_PATTERN_DRAWN:
      return (pattern->drawing >>
              bingo_cell_at (format, turned_rows[n_turns], turned_columns[n_turns])) &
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

      for (guint row = 0; covered && row < daubs->format->n_rows; row++)
        for (guint column = 0; covered && column < daubs->format->n_columns; column++)
          covered =
              daubs->at[row][column] || !is_required (daubs->format, pattern, row, column, n_turns);
      if (covered)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_won (const BingoFormat *format,
         const BingoCard *card,
         const BingoPattern *pattern,
         const BingoCalls *calls,
         guint n_calls)
{
  guint8 called[G_MAXUINT8 + 1] = { TRUE };
  Daubs daubs = { format };

  for (guint i = 0; i < n_calls; i++)
    called[calls->balls[i]] = TRUE;
  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      daubs.at[row][column] = called[card->cells[bingo_cell_at (format, row, column)]];
  return wins (&daubs, pattern);
}

static gboolean
is_valid (const BingoFormat *format, const BingoCard *card)
{
  const gboolean is_ticket = format->row_length != 0;
  guint8 seen[G_MAXUINT8 + 1] = { FALSE };
  guint above[BINGO_MAX_COLUMNS] = { 0 };
  guint n_columns_used = 0;

  for (guint row = 0; row < format->n_rows; row++)
    {
      guint length = 0;

      for (guint column = 0; column < format->n_columns; column++)
        {
          const guint number = card->cells[bingo_cell_at (format, row, column)];
          const guint8 *range = &format->pool_starts[format->n_pools > 1 ? column : 0];

          if (number == 0 && (is_ticket || is_free (format, row, column)))
            continue;
          if (is_free (format, row, column) || number < range[0] || number >= range[1] ||
              seen[number] || (is_ticket && number < above[column]))
            return FALSE;
          n_columns_used += above[column] == 0;
          above[column] = number;
          seen[number] = TRUE;
          length++;
        }
      if (is_ticket && length != format->row_length)
        return FALSE;
    }
  return n_columns_used == format->n_columns;
}

gboolean
bingo_check_card (const BingoFormat *format,
                  const BingoCard *card,
                  const BingoPattern *pattern,
                  const BingoCalls *calls,
                  guint call,
                  GError **error)
{
  if (!is_valid (format, card))
    return tsr_fail_check (error, "the card is not valid");
  if (call > calls->n_balls || (call != 0 && !has_won (format, card, pattern, calls, call)))
    return tsr_fail_check (error, "the card does not win on its call");
  if (has_won (format, card, pattern, calls, call != 0 ? call - 1 : calls->n_balls))
    return tsr_fail_check (error, "the card wins before its call");
  return TRUE;
}

/* For each pool. */
typedef struct
{
  guint balls[BINGO_MAX_COLUMNS];
  guint cells[BINGO_MAX_COLUMNS];
} Left;

/* Tries every way to spread the balls that are left over the cells from @cell on. */
static gboolean
can_win (Daubs *daubs, const BingoPattern *pattern, Left *left, guint cell)
{
  const BingoFormat *format = daubs->format;
  const guint row = cell % format->n_rows;
  const guint column = cell / format->n_rows;
  const guint pool = format->n_pools > 1 ? column : 0;
  gboolean found = FALSE;

  if (column == format->n_columns)
    return wins (daubs, pattern);
  if (is_free (format, row, column))
    return can_win (daubs, pattern, left, cell + 1);

  left->cells[pool]--;
  if (left->balls[pool] > 0)
    {
      daubs->at[row][column] = TRUE;
      left->balls[pool]--;
      found = can_win (daubs, pattern, left, cell + 1);
      left->balls[pool]++;
      daubs->at[row][column] = FALSE;
    }
  /* A daub never harms, so a cell stays blank only if the rest can take all the balls. */
  found =
      found || (left->balls[pool] <= left->cells[pool] && can_win (daubs, pattern, left, cell + 1));
  left->cells[pool]++;
  return found;
}

/* Some lines can take no more balls from a column than there are of them, and the house needs every
 * column. */
static gboolean
has_balls_for_ticket (const BingoFormat *format, const BingoPattern *pattern, const Left *left)
{
  const guint n_lines = pattern->kind == BINGO_PATTERN_LINE        ? 1
                        : pattern->kind == BINGO_PATTERN_TWO_LINES ? 2
                                                                   : 3;
  guint n_usable = 0;

  for (guint column = 0; column < format->n_columns; column++)
    {
      if (n_lines == format->n_rows && left->balls[column] == 0)
        return FALSE;
      n_usable += MIN (left->balls[column], n_lines);
    }
  return n_usable >= n_lines * format->row_length;
}

gboolean
bingo_check_no_winner (const BingoFormat *format,
                       const BingoPattern *pattern,
                       const BingoCalls *calls,
                       GError **error)
{
  Daubs daubs = { format };
  Left left = { 0 };

  g_assert (format->n_rows > 0);
  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      {
        daubs.at[row][column] = is_free (format, row, column);
        left.cells[format->n_pools > 1 ? column : 0] += !daubs.at[row][column];
      }
  for (guint i = 0; i < calls->n_balls; i++)
    for (guint pool = 0; pool < format->n_pools; pool++)
      left.balls[pool] += calls->balls[i] >= format->pool_starts[pool] &&
                          calls->balls[i] < format->pool_starts[pool + 1];

  return !(format->row_length != 0 ? has_balls_for_ticket (format, pattern, &left)
                                   : can_win (&daubs, pattern, &left, 0)) ||
         tsr_fail_check (error, "some card wins sooner");
}

gboolean
bingo_check_strip (const BingoCard *tickets, guint n_tickets, GError **error)
{
  guint8 seen[G_MAXUINT8 + 1] = { 0 };

  for (guint ticket = 0; ticket < n_tickets; ticket++)
    for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
      if (tickets[ticket].cells[cell] != 0 && seen[tickets[ticket].cells[cell]]++ > 0)
        return tsr_fail_check (error, "a strip has a ball twice");
  return TRUE;
}
