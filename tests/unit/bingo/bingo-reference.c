/* SPDX-License-Identifier: MIT */

#include "bingo-reference.h"

#define PICTURES(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const char *const lines[] = {
  "xxxxx....................",
  ".....xxxxx...............",
  "..........xxxxx..........",
  "...............xxxxx.....",
  "....................xxxxx",
  "x....x....x....x....x....",
  ".x....x....x....x....x...",
  "..x....x....x....x....x..",
  "...x....x....x....x....x.",
  "....x....x....x....x....x",
  "x.....x.....x.....x.....x",
  "....x...x...x...x...x....",
  NULL,
};

const Reference references[] = {
  { "line", FALSE, 1, lines },
  { "two-lines", FALSE, 2, lines },
  { "corners", FALSE, 1, PICTURES ("x...x...............x...x") },
  { "x", FALSE, 1, PICTURES ("x...x.x.x...x...x.x.x...x") },
  { "frame", FALSE, 1, PICTURES ("xxxxxx...xx...xx...xxxxxx") },
  { "blackout", FALSE, 1, PICTURES ("xxxxxxxxxxxxxxxxxxxxxxxxx") },
  { "xxx../x..../...../...../.....", FALSE, 1, PICTURES ("xxx..x...................") },
  { "xxx../x..../...../...../.....", TRUE, 1,
    PICTURES ("xxx..x...................",
              "...xx....x....x..........",
              "...................x..xxx",
              "..........x....x....xx...") },
  { NULL },
};

gboolean
reference_wins (const Reference *self, guint32 daubed)
{
  guint n_covered = 0;

  daubed |= 1u << 12;
  for (const char *const *picture = self->pictures; *picture != NULL; picture++)
    {
      guint cell = 0;

      while (cell < 25 && ((*picture)[cell] == '.' || (daubed >> cell & 1)))
        cell++;
      n_covered += cell == 25;
    }
  return n_covered >= self->n_needed;
}

guint
reference_replay (const Reference *self, const BingoCard *card, const BingoCalls *calls)
{
  guint32 cell_of[256] = { 0 };
  guint32 daubed = 0;

  for (guint cell = 0; cell < 25; cell++)
    {
      const guint number = card->cells[bingo_cell_at (FORMAT, cell / 5, cell % 5)];

      g_assert_true (cell == 12 ? number == 0 : (number + 14) / 15 == cell % 5 + 1);
      g_assert_cmpuint (cell_of[number], ==, 0);
      cell_of[number] = 1u << cell;
    }
  for (guint i = 0; i < calls->n_balls; i++)
    {
      daubed |= cell_of[calls->balls[i]];
      if (cell_of[calls->balls[i]] != 0 && reference_wins (self, daubed))
        return i + 1;
    }
  return 0;
}

BingoState *
reference_new_state (const Reference *self, guint seed, guint n_calls)
{
  BingoState *state = bingo_state_copy (NULL);
  TsrRandom random = tsr_random_seeded (seed, 99999);

  g_assert_true (bingo_pattern_parse (FORMAT, &state->pattern, self->name, NULL));
  state->pattern.rotations = self->rotations;
  state->calls = bingo_calls_shuffled (FORMAT, &random);
  state->calls.n_balls = n_calls;
  return state;
}
