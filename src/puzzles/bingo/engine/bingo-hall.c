/* SPDX-License-Identifier: MIT */

#include "bingo-hall.h"

#include <string.h>

typedef struct
{
  guint16 card;
  guint16 cell;
} Place;

typedef struct
{
  BingoMask covered; /* daubed, free or blank */
  guint n_covered;
} Progress;

struct _BingoHall
{
  guint n_cards;
  guint least_covered;
  BingoShapes shapes;
  GArray *places[BINGO_MAX_BALLS + 1];
  BingoShapes through[BINGO_MAX_CELLS];
  Progress *start;
  Progress *progress;
};

BingoHall *
bingo_hall_new (const GArray *cards, const BingoShapes *shapes)
{
  BingoHall *self = g_new0 (BingoHall, 1);

  self->n_cards = cards->len;
  self->least_covered = BINGO_MAX_CELLS;
  self->shapes = *shapes;
  self->start = g_new (Progress, cards->len + 1);
  self->progress = g_new (Progress, cards->len + 1);
  for (guint ball = 0; ball <= BINGO_MAX_BALLS; ball++)
    self->places[ball] = g_array_new (FALSE, FALSE, sizeof (Place));

  for (guint i = 0; i < shapes->n_masks; i++)
    {
      self->least_covered = MIN (self->least_covered, bingo_mask_count (shapes->masks[i]));
      for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
        if (shapes->masks[i] & BINGO_BIT (cell))
          self->through[cell].masks[self->through[cell].n_masks++] = shapes->masks[i];
    }

  for (guint i = 0; i < cards->len; i++)
    {
      const BingoCard *card = &g_array_index (cards, BingoCard, i);

      self->start[i] = (Progress){ ~bingo_card_get_filled (card) };
      for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
        if (self->through[cell].n_masks > 0 && card->cells[cell] != 0)
          g_array_append_vals (self->places[card->cells[cell]], &(Place){ i, cell }, 1);
        else if (self->through[cell].n_masks > 0)
          self->start[i].n_covered++;
    }
  return self;
}

void
bingo_hall_free (BingoHall *self)
{
  for (guint ball = 0; ball <= BINGO_MAX_BALLS; ball++)
    g_array_unref (self->places[ball]);
  g_free (self->start);
  g_free (self->progress);
  g_free (self);
}

static void
restart (BingoHall *self)
{
  memcpy (self->progress, self->start, self->n_cards * sizeof *self->progress);
}

static void
undaub (BingoHall *self, const Place *first, const Place *end)
{
  for (const Place *place = first; place < end; place++)
    {
      self->progress[place->card].covered &= ~BINGO_BIT (place->cell);
      self->progress[place->card].n_covered--;
    }
}

/* Daubs @ball, unless that would make a card win. */
static gboolean
call_without_win (BingoHall *self, guint ball)
{
  const Place *places = (gconstpointer) self->places[ball]->data;
  const guint n_places = self->places[ball]->len;

  for (guint i = 0; i < n_places; i++)
    {
      const BingoShapes *shapes = &self->through[places[i].cell];
      Progress *progress = &self->progress[places[i].card];

      progress->covered |= BINGO_BIT (places[i].cell);
      if (++progress->n_covered < self->least_covered)
        continue;
      for (guint shape = 0; shape < shapes->n_masks; shape++)
        if ((shapes->masks[shape] & ~progress->covered) == 0)
          {
            undaub (self, places, places + i + 1);
            return FALSE;
          }
    }
  return TRUE;
}

guint
bingo_hall_play (BingoHall *self, const BingoCalls *calls)
{
  restart (self);
  for (guint i = 0; i < calls->n_balls; i++)
    if (!call_without_win (self, calls->balls[i]))
      return i + 1;
  return 0;
}

static gboolean
has_won (const BingoHall *self, const BingoCard *card, const BingoCalls *calls)
{
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  return bingo_card_find_win (card, &self->shapes, &schedule).call != 0;
}

gboolean
bingo_hall_stage (BingoHall *self,
                  const BingoCard *card,
                  BingoMask shape,
                  const BingoCalls *balls,
                  guint n_calls,
                  BingoCalls *script)
{
  BingoCalls before = { 0 };
  guint last;

  restart (self);
  for (guint i = 0; i < balls->n_balls; i++)
    {
      const guint8 *cell = memchr (card->cells, balls->balls[i], sizeof card->cells);

      if (cell == NULL || !(shape & BINGO_BIT (cell - card->cells)))
        continue;
      if (!call_without_win (self, *cell))
        return FALSE;
      bingo_calls_append (&before, *cell);
    }
  last = before.balls[--before.n_balls];

  for (guint i = 0; i < balls->n_balls && before.n_balls + 1 < n_calls; i++)
    if (balls->balls[i] != last && bingo_calls_append (&before, balls->balls[i]) &&
        (has_won (self, card, &before) || !call_without_win (self, balls->balls[i])))
      before.n_balls--;
  if (before.n_balls + 1 != n_calls || has_won (self, card, &before))
    return FALSE;

  *script = before;
  bingo_calls_append (script, last);
  return TRUE;
}
