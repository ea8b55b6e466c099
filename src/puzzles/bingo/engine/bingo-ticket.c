/* SPDX-License-Identifier: MIT */

#include "bingo-ticket.h"

#include <string.h>

#define N_ROWS 3
#define N_ROW_SETS (1u << N_ROWS)

typedef struct
{
  guint8 of[BINGO_STRIP_LENGTH][BINGO_MAX_COLUMNS];
} Heights;

/* Each ticket has one ball of each column, and an equal share of the rest, drawn by lot. FALSE if
 * that overfills a column. */
static gboolean
share_columns (const BingoFormat *format, TsrRandom *random, Heights *heights)
{
  guint8 lots[BINGO_MAX_BALLS];
  guint n_lots = 0;

  for (guint column = 0; column < format->n_columns; column++)
    for (guint ball = format->pool_starts[column] + BINGO_STRIP_LENGTH;
         ball < format->pool_starts[column + 1]; ball++)
      lots[n_lots++] = column;
  tsr_random_shuffle (random, lots, n_lots, sizeof *lots);

  memset (heights, 1, sizeof *heights);
  for (guint i = 0; i < n_lots; i++)
    if (++heights->of[i % BINGO_STRIP_LENGTH][lots[i]] > N_ROWS)
      return FALSE;
  return TRUE;
}

/* Picks the @rows of each column at random. FALSE if that overfills a row. */
static gboolean
choose_rows (const BingoFormat *format,
             const guint8 *heights,
             TsrRandom *random,
             guint rows[BINGO_MAX_COLUMNS])
{
  guint lengths[N_ROWS] = { 0 };

  for (guint column = 0; column < format->n_columns; column++)
    {
      const guint odd_row = BINGO_BIT (tsr_random_below (random, N_ROWS));

      rows[column] =
          heights[column] == 1 ? odd_row : (N_ROW_SETS - 1) & ~(heights[column] == 2 ? odd_row : 0);
      for (guint row = 0; row < N_ROWS; row++)
        if ((rows[column] & BINGO_BIT (row)) && ++lengths[row] > format->row_length)
          return FALSE;
    }
  return TRUE;
}

void
bingo_strip_deal (const BingoFormat *format,
                  TsrRandom *random,
                  BingoCard tickets[BINGO_STRIP_LENGTH])
{
  guint rows[BINGO_STRIP_LENGTH][BINGO_MAX_COLUMNS] = { 0 };
  Heights heights;

  g_assert (format->n_rows == N_ROWS);
  while (!share_columns (format, random, &heights))
    continue;
  for (guint ticket = 0; ticket < BINGO_STRIP_LENGTH; ticket++)
    while (!choose_rows (format, heights.of[ticket], random, rows[ticket]))
      continue;

  memset (tickets, 0, BINGO_STRIP_LENGTH * sizeof *tickets);
  for (guint column = 0; column < format->n_columns; column++)
    {
      guint8 owners[BINGO_STRIP_LENGTH * N_ROWS];
      guint n_balls = 0;

      for (guint ticket = 0; ticket < BINGO_STRIP_LENGTH; ticket++)
        for (guint i = 0; i < heights.of[ticket][column]; i++)
          owners[n_balls++] = ticket;
      tsr_random_shuffle (random, owners, n_balls, sizeof *owners);

      /* Handing the balls out in order makes each ticket's column rise. */
      for (guint i = 0; i < n_balls; i++)
        {
          guint *open = &rows[owners[i]][column];

          tickets[owners[i]].cells[bingo_cell_at (format, __builtin_ctz (*open), column)] =
              format->pool_starts[column] + i;
          *open &= *open - 1;
        }
    }
}

/* A search column by column. All that matters of the columns so far is how long each row has
 * become. */
typedef struct
{
  const BingoFormat *format;
  const BingoSchedule *schedule;
  guint winning_rows;
  BingoCard *ticket;
  guint lengths[N_ROWS];
  guint8 tried[BINGO_MAX_COLUMNS][BINGO_MAX_COLUMNS + 1][BINGO_MAX_COLUMNS + 1]
              [BINGO_MAX_COLUMNS + 1];
} Search;

/* The smallest balls that will do leave the most room below. */
static gboolean
fill_column (Search *self, guint column, guint rows)
{
  const guint end = self->format->pool_starts[column + 1];
  guint ball = self->format->pool_starts[column];

  for (guint row = 0; row < N_ROWS; row++)
    {
      guint8 *cell = &self->ticket->cells[bingo_cell_at (self->format, row, column)];

      *cell = 0;
      if (!(rows & BINGO_BIT (row)))
        continue;
      while (ball < end && (self->winning_rows & BINGO_BIT (row)) &&
             self->schedule->call[ball] == 0)
        ball++;
      if (ball == end || self->lengths[row] == self->format->row_length)
        return FALSE;
      *cell = ball++;
    }
  return TRUE;
}

static gboolean
extend (Search *self, guint column)
{
  guint *lengths = self->lengths;

  if (column == self->format->n_columns)
    return lengths[0] + lengths[1] + lengths[2] == N_ROWS * self->format->row_length;
  if (self->tried[column][lengths[0]][lengths[1]][lengths[2]])
    return FALSE;
  self->tried[column][lengths[0]][lengths[1]][lengths[2]] = TRUE;

  for (guint i = 0; i + 1 < N_ROW_SETS; i++)
    {
      /* Starting elsewhere in each column scatters the blanks. */
      const guint rows = (i + 4 * column) % (N_ROW_SETS - 1) + 1;

      if (!fill_column (self, column, rows))
        continue;
      for (guint row = 0; row < N_ROWS; row++)
        lengths[row] += rows >> row & 1;
      if (extend (self, column + 1))
        return TRUE;
      for (guint row = 0; row < N_ROWS; row++)
        lengths[row] -= rows >> row & 1;
    }
  return FALSE;
}

gboolean
bingo_ticket_build (const BingoFormat *format,
                    BingoMask shape,
                    const BingoSchedule *schedule,
                    BingoCard *ticket)
{
  Search search = { format, schedule, bingo_mask_get_column (format, shape, 0), ticket };

  *ticket = (BingoCard){ 0 };
  return extend (&search, 0);
}
