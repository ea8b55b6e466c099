/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "core/tsr-language.h"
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
  for (guint i = 0, point; i < 2 && mills_set_pop (&move.removed, &point); i++)
    end = g_stpcpy (g_stpcpy (end, "x"), mills_point_get_name (point));
  return written;
}

/* Moves @text past the point, if there is one after @prefix. */
static guint
parse_point (const char **text, const char *prefix)
{
  const char *name = *text + strlen (prefix);

  for (guint point = 0; point < MILLS_N_POINTS && g_str_has_prefix (*text, prefix); point++)
    if (g_str_has_prefix (name, mills_point_get_name (point)))
      {
        *text = name + 2;
        return point;
      }
  return MILLS_NO_POINT;
}

gboolean
mills_parse_move (const char *text, MillsMove *move)
{
  const char *rest = text;
  const guint first = parse_point (&rest, "");
  const guint second = parse_point (&rest, "-");

  *move = second != MILLS_NO_POINT ? (MillsMove){ first, second }
                                   : (MillsMove){ MILLS_NO_POINT, first };
  for (guint point; (point = parse_point (&rest, "x")) != MILLS_NO_POINT;)
    move->removed |= MILLS_BIT (point);
  return *text != '\0' && g_str_equal (mills_write_move (*move).text, text);
}

char *
mills_write_moves (const MillsMove *moves, guint n_moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", mills_write_move (moves[i]).text);
  return g_string_free (text, FALSE);
}

char *
mills_write_line (const MillsPosition *position,
                  guint number,
                  const MillsMove *moves,
                  guint n_moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++)
    {
      const gboolean white = (position->turn + i) % 2 == MILLS_WHITE;

      if (i > 0)
        g_string_append_c (text, ' ');
      if (i == 0 || white)
        g_string_append_printf (text, "%u%s\u00a0", number + (position->turn + i) / 2,
                                white ? "." : "…");
      g_string_append (text, mills_write_move (moves[i]).text);
    }
  /* No line of text breaks within a move. */
  g_string_replace (text, "-", "-\u2060", 0);
  return g_string_free (text, FALSE);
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

static const char *
name_side (MillsSide side)
{
  /* Translators: one word of “white a4 d1; black b4; turn white; hand 7 8”. It must be listed in
   * mills-readers.h. */
  return side == MILLS_WHITE ? C_ ("mills text", "white") : C_ ("mills text", "black");
}

static char *
write_without_rules (const MillsGame *game, guint ply)
{
  const MillsPosition *position = mills_game_get_position (game, ply);
  GString *text;

  if (position->must_remove || mills_position_has_bars (position) ||
      (ply == 0 && (position->quiet_plies > 0 || mills_game_get_number (game, 0) > 1)))
    return mills_write_sanmill (game, ply);

  text = g_string_new (NULL);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      g_autofree char *points = mills_write_points (position->men[side], " ");

      g_string_append_printf (text, "%s%s%s; ", name_side (side), *points != '\0' ? " " : "",
                              points);
    }
  /* Translators: one word each, before the side to move and before the men still to place. They
   * must be listed in mills-readers.h. */
  g_string_append_printf (text, "%s %s; %s %u %u", C_ ("mills text", "turn"),
                          name_side (position->turn), C_ ("mills text", "hand"),
                          position->hand[MILLS_WHITE], position->hand[MILLS_BLACK]);
  return g_string_free (text, FALSE);
}

char *
mills_write_position_translated (const MillsGame *game, guint ply)
{
  const MillsRules rules = mills_game_get_position (game, ply)->rules;
  g_autofree char *text = write_without_rules (game, ply);
  g_autofree char *name = mills_rules_dup_name (rules);

  return mills_rules_are_standard (rules) ? g_steal_pointer (&text)
                                          : g_strconcat (text, "; rules ", name, NULL);
}

char *
mills_write_position (const MillsGame *game, guint ply)
{
  TSR_IN_LANGUAGE (tsr_language_find ("en"));

  return mills_write_position_translated (game, ply);
}

const char *
mills_write_result (MillsResult result)
{
  static const char *const names[] = { "*", "1-0", "0-1", "1/2-1/2" };

  return names[result];
}
