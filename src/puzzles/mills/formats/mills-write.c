/* SPDX-License-Identifier: MIT */

#include "mills-notation.h"

const char *
mills_write_side (MillsSide side)
{
  return side == MILLS_WHITE ? "white" : "black";
}

MillsMoveText
mills_write_move (MillsMove move)
{
  MillsMoveText written = { "" };
  char *end = written.text;

  if (move.from != MILLS_NO_POINT)
    end = g_stpcpy (g_stpcpy (end, mills_point_get_name (move.from)), "-");
  if (move.to != MILLS_NO_POINT)
    end = g_stpcpy (end, mills_point_get_name (move.to));
  if (move.removed != MILLS_NO_POINT)
    g_stpcpy (g_stpcpy (end, "x"), mills_point_get_name (move.removed));
  return written;
}

char *
mills_write_points (MillsSet points, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint file = 0; file < 7; file++)
    for (guint rank = 0; rank < 7; rank++)
      {
        guint point = mills_point_at (file, rank);

        if (point != MILLS_NO_POINT && (points & MILLS_BIT (point)) != 0)
          g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                                  mills_point_get_name (point));
      }
  return g_string_free (text, FALSE);
}

char *
mills_write_position (const MillsGame *game, guint ply)
{
  const MillsPosition *position = mills_game_get_position (game, ply);
  GString *text;

  if (position->must_remove ||
      (ply == 0 && (position->quiet_plies > 0 || mills_game_get_number (game, 0) > 1)))
    return mills_write_sanmill (game, ply);

  text = g_string_new (NULL);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      g_autofree char *points = mills_write_points (position->men[side], " ");

      g_string_append_printf (text, "%s%s%s; ", mills_write_side (side), *points != '\0' ? " " : "",
                              points);
    }
  g_string_append_printf (text, "turn %s; hand %u %u", mills_write_side (position->turn),
                          position->hand[MILLS_WHITE], position->hand[MILLS_BLACK]);
  return g_string_free (text, FALSE);
}
