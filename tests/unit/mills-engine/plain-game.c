/* SPDX-License-Identifier: MIT */

#include "plain-game.h"

#define CELL(game, name) ((game)->cells[(name)[0] - 'a'][(name)[1] - '1'])

/* The two inner rings, the rest of the standard board, and the diagonals. */
static const char *const lines[] = {
  "c3d3e3", "c5d5e5", "c3c4c5", "e3e4e5", "b2d2f2", "b6d6f6", "b2b4b6",
  "f2f4f6", "a1d1g1", "a7d7g7", "a1a4a7", "g1g4g7", "a4b4c4", "e4f4g4",
  "d1d2d3", "d5d6d7", "a7b6c5", "g7f6e5", "a1b2c3", "g1f2e3",
};
static const char all_points[] = "b2b4b6c3c4c5d2d3d5d6e3e4e5f2f4f6a1a4a7d1d7g1g4g7";

static gboolean
has_diagonals (const PlainGame *self)
{
  return self->rules.preset == MILLS_TWELVE || self->rules.preset == MILLS_MORABARABA;
}

static const char *
get_points_end (const PlainGame *self)
{
  return all_points + (self->rules.preset == MILLS_SIX ? 32 : 48);
}

static gboolean
is_at (const char *point, const char *other)
{
  return point[0] == other[0] && point[1] == other[1];
}

static guint
count_mills (const PlainGame *self, const char *point)
{
  const guint n_lines = self->rules.preset == MILLS_SIX ? 8 : has_diagonals (self) ? 20 : 16;
  guint n_mills = 0;

  for (const char *const *line = lines; line < lines + n_lines; line++)
    n_mills += (is_at (point, *line) || is_at (point, *line + 2) || is_at (point, *line + 4)) &&
               CELL (self, *line) == CELL (self, *line + 2) &&
               CELL (self, *line) == CELL (self, *line + 4);
  return n_mills;
}

static gboolean
are_joined (const PlainGame *self, const char *from, const char *to)
{
  for (const char *const *line = lines; line < lines + (has_diagonals (self) ? 20 : 16); line++)
    if ((is_at (from, *line + 2) && (is_at (to, *line) || is_at (to, *line + 4))) ||
        (is_at (to, *line + 2) && (is_at (from, *line) || is_at (from, *line + 4))))
      return TRUE;
  return FALSE;
}

static guint
count_men (const PlainGame *self, guint side, gboolean only_loose)
{
  guint n_men = 0;

  for (const char *point = all_points; point < get_points_end (self); point += 2)
    n_men += CELL (self, point) == "wb"[side] && (!only_loose || count_mills (self, point) == 0);
  return n_men;
}

static gboolean
may_take (const PlainGame *self, const char *point)
{
  return CELL (self, point) == "wb"[!self->turn] &&
         ((self->rules.options & MILLS_TAKE_FROM_MILLS) || count_mills (self, point) == 0 ||
          count_men (self, !self->turn, TRUE) == 0);
}

static void
add_once (GPtrArray *moves, char *move)
{
  if (g_ptr_array_find_with_equal_func (moves, move, g_str_equal, NULL))
    g_free (move);
  else
    g_ptr_array_add (moves, move);
}

static void
add_takings (const PlainGame *self, const char *step, gboolean takes_two, GPtrArray *moves)
{
  for (const char *first = all_points; first < get_points_end (self); first += 2)
    {
      PlainGame rest = *self;

      if (!may_take (self, first))
        continue;
      CELL (&rest, first) = 0;
      if (!takes_two || count_men (&rest, !self->turn, FALSE) == 0)
        add_once (moves, g_strdup_printf ("%sx%.2s", step, first));
      for (const char *second = all_points; takes_two && second < get_points_end (self);
           second += 2)
        if (may_take (&rest, second))
          add_once (moves, strncmp (first, second, 2) < 0
                               ? g_strdup_printf ("%sx%.2sx%.2s", step, first, second)
                               : g_strdup_printf ("%sx%.2sx%.2s", step, second, first));
    }
}

/* @from is NULL for a placing. */
static void
add_move (const PlainGame *self, const char *from, const char *to, GPtrArray *moves)
{
  g_autofree char *step =
      from != NULL ? g_strdup_printf ("%.2s-%.2s", from, to) : g_strndup (to, 2);
  PlainGame next = *self;
  guint n_mills;

  if (from != NULL)
    CELL (&next, from) = 0;
  CELL (&next, to) = "wb"[self->turn];
  n_mills = count_mills (&next, to);

  if (n_mills == 0 || count_men (self, !self->turn, FALSE) == 0)
    g_ptr_array_add (moves, g_steal_pointer (&step));
  else if (!g_str_equal (step, self->barred[self->turn]))
    add_takings (&next, step, n_mills > 1 && (self->rules.options & MILLS_DOUBLE_TAKES_TWO), moves);
}

PlainGame
plain_game_new (MillsRules rules)
{
  static const guint n_men[] = { [MILLS_NINE] = 9,
                                 [MILLS_TWELVE] = 12,
                                 [MILLS_MORABARABA] = 12,
                                 [MILLS_LASKER] = 10,
                                 [MILLS_SIX] = 6 };

  return (PlainGame){ rules, .hand = { n_men[rules.preset], n_men[rules.preset] } };
}

GPtrArray *
plain_game_list_moves (const PlainGame *self)
{
  const guint hand = self->hand[self->turn], n_men = count_men (self, self->turn, FALSE);
  const gboolean steps = hand == 0 || self->rules.preset == MILLS_LASKER;
  const gboolean flies = hand == 0 && n_men == 3 && self->rules.preset != MILLS_SIX &&
                         !(self->rules.options & MILLS_NO_FLYING);
  GPtrArray *moves = g_ptr_array_new_with_free_func (g_free);

  for (const char *to = all_points; to < get_points_end (self) && hand + n_men >= 3; to += 2)
    {
      if (CELL (self, to) != 0)
        continue;
      if (hand > 0)
        add_move (self, NULL, to, moves);
      for (const char *from = all_points; steps && from < get_points_end (self); from += 2)
        if (CELL (self, from) == "wb"[self->turn] && (flies || are_joined (self, from, to)))
          add_move (self, from, to, moves);
    }
  return moves;
}

PlainGame
plain_game_play (const PlainGame *self, const char *move)
{
  const gboolean is_step = move[2] == '-';
  const char *to = move + (is_step ? 3 : 0);
  PlainGame next = *self;

  if (is_step)
    CELL (&next, move) = 0;
  else
    next.hand[self->turn]--;
  CELL (&next, to) = "wb"[self->turn];

  next.barred[self->turn][0] = '\0';
  if (self->rules.preset == MILLS_MORABARABA && is_step && count_mills (self, move) > 0 &&
      count_mills (&next, to) > 0)
    g_snprintf (next.barred[self->turn], sizeof next.barred[0], "%.2s-%.2s", to, move);

  for (const char *taken = to + 2; *taken == 'x'; taken += 3)
    CELL (&next, taken + 1) = 0;
  next.turn = !self->turn;
  return next;
}

guint64
plain_game_perft (const PlainGame *self, guint depth)
{
  g_autoptr (GPtrArray) moves = plain_game_list_moves (self);
  guint64 count = 0;

  if (depth == 1)
    return moves->len;

  for (guint i = 0; i < moves->len; i++)
    {
      const PlainGame next = plain_game_play (self, moves->pdata[i]);

      count += plain_game_perft (&next, depth - 1);
    }
  return count;
}
