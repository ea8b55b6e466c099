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

const char *
mills_write_result (const MillsGame *game)
{
  guint length = mills_game_get_length (game);
  MillsOutcome outcome = mills_game_get_ending (game, length).outcome;

  if (outcome == MILLS_UNKNOWN)
    return "*";
  if (outcome == MILLS_DRAW)
    return "1/2-1/2";
  return (outcome == MILLS_WIN) == (mills_game_get_position (game, length)->turn == MILLS_WHITE)
             ? "1-0"
             : "0-1";
}

char *
mills_write_record (const MillsGame *game, char *const *notes)
{
  g_autoptr (MillsGame) opening = mills_game_new (&mills_opening_position, 1);
  g_autoptr (MillsGame) start = mills_game_copy (game, 0);
  GString *text = g_string_new (NULL);

  /* With no moves, only the tags show that this is a record. */
  if (!mills_game_equal (start, opening) || mills_game_get_length (game) == 0)
    {
      g_autofree char *sanmill = mills_write_sanmill (game, 0);

      g_string_append_printf (text, "[FEN \"%s\"]\n[SetUp \"1\"]\n", sanmill);
    }

  for (guint ply = 0; ply < mills_game_get_length (game); ply++)
    {
      gboolean white = mills_game_get_position (game, ply)->turn == MILLS_WHITE;

      if (ply == 0 || white)
        g_string_append_printf (text, "%s%u%s", text->len > 0 ? "\n" : "",
                                mills_game_get_number (game, ply), white ? "." : "...");
      g_string_append_printf (text, " %s%s",
                              mills_write_move (mills_game_get_move (game, ply)).text,
                              notes != NULL ? notes[ply] : "");
    }
  g_string_append_printf (text, "%s%s", mills_game_get_length (game) > 0 ? " " : "\n",
                          mills_write_result (game));
  return g_string_free (text, FALSE);
}
