/* SPDX-License-Identifier: MIT */

/* The two notations that write a man as 1 or -1. They disagree on which is which. */

#include <glib/gi18n.h>

#include "mills-readers.h"

#define N_SQUARES 3
#define CELLS_IN_SQUARE 9

/* @point is MILLS_NO_POINT for the middle of a square. */
static gboolean
read_value (
    TsrScanner *scanner, MillsPosition *position, guint point, MillsSide positive, GError **error)
{
  TsrToken first = tsr_scanner_next_value (scanner);
  TsrToken number = tsr_token_is_symbol (&first, "+-") ? tsr_scanner_next (scanner) : first;
  TsrToken next = tsr_scanner_peek (scanner);

  if (number.kind != TSR_TOKEN_NUMBER || tsr_token_get_number (&number) > 1 ||
      tsr_token_is_symbol (&next, "."))
    return tsr_token_fail (&first, error, _ ("The value of a point must be 1, 0 or -1."));
  if (tsr_token_get_number (&number) == 0)
    return TRUE;
  if (point == MILLS_NO_POINT)
    return tsr_token_fail (&first, error,
                           _ ("The middle of a square is not a point, so it must be 0."));

  return mills_add_man (position, point, tsr_token_is_symbol (&first, "-") ? !positive : positive,
                        &first, error);
}

/* Keys run from left to right, from the bottom row up. */
static guint
find_point_of_key (const TsrToken *key)
{
  char letter = 'a';

  for (guint rank = 0; key->length == 1 && rank < 7; rank++)
    for (guint file = 0; file < 7; file++)
      if (mills_point_at (file, rank) != MILLS_NO_POINT &&
          letter++ == g_ascii_tolower (key->start[0]))
        return mills_point_at (file, rank);
  return MILLS_NO_POINT;
}

MillsGame *
mills_read_keys (TsrScanner *scanner, GError **error)
{
  MillsPosition position = { 0 };
  MillsSet given = 0;
  TsrToken key;

  while ((key = tsr_scanner_next_value (scanner)).kind != TSR_TOKEN_END)
    {
      guint point = find_point_of_key (&key);

      if (point == MILLS_NO_POINT || (given & MILLS_BIT (point)) != 0 ||
          mills_starts_point (&key, scanner))
        {
          tsr_token_fail (&key, error, _ ("Each key must be a different letter from a to x."));
          return NULL;
        }
      given |= MILLS_BIT (point);
      if (!read_value (scanner, &position, point, MILLS_WHITE, error))
        return NULL;
    }
  return mills_game_new_without_hands (&position);
}

MillsGame *
mills_read_squares (TsrScanner *scanner, GError **error)
{
  MillsPosition position = { 0 };

  for (guint i = 0;; i++)
    {
      TsrScanner ahead = *scanner;
      TsrToken next = tsr_scanner_next_value (&ahead);
      gboolean complete = i == N_SQUARES * CELLS_IN_SQUARE;
      int radius = N_SQUARES - i / CELLS_IN_SQUARE;
      int column = (int) (i % 3) - 1;
      int row = (int) (i / 3 % 3) - 1;

      if (complete != (next.kind == TSR_TOKEN_END))
        {
          tsr_token_fail (&next, error,
                          _ ("A board in numbers has 27 of them: three squares of three rows."));
          return NULL;
        }
      if (complete)
        return mills_game_new_without_hands (&position);
      if (!read_value (scanner, &position, mills_point_at (3 + column * radius, 3 - row * radius),
                       MILLS_BLACK, error))
        return NULL;
    }
}
