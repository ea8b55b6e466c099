/* SPDX-License-Identifier: MIT */

/* Game records, in the manner of chess's PGN. */

#include <glib/gi18n.h>

#include "mills-notation.h"
#include "mills-readers.h"

gboolean
mills_is_at_tag (TsrScanner scanner)
{
  TsrToken bracket, name, quote;

  do
    bracket = tsr_scanner_next (&scanner);
  while (bracket.kind == TSR_TOKEN_NEWLINE || tsr_token_is_symbol (&bracket, "\t\""));
  name = tsr_scanner_next (&scanner);
  quote = tsr_scanner_next (&scanner);

  return tsr_token_is_symbol (&bracket, "[") && name.kind == TSR_TOKEN_WORD && name.length > 1 &&
         tsr_token_is_symbol (&quote, "\"");
}

static gboolean
is_removal (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_WORD && token->length <= 2 &&
         g_ascii_tolower (token->start[0]) == 'x';
}

/* The scanner sees the `x` and the letter after it as one word. */
static gboolean
read_removal (TsrScanner *scanner, guint *point, GError **error)
{
  TsrToken token = tsr_scanner_next (scanner);

  token.start++;
  token.column++;
  if (--token.length == 0)
    token = tsr_scanner_next (scanner);
  return mills_read_point (&token, scanner, point, error);
}

gboolean
mills_read_move (TsrScanner *scanner, MillsMove *move, GError **error)
{
  guint from = MILLS_NO_POINT, to = MILLS_NO_POINT, removed = MILLS_NO_POINT;
  TsrToken token = tsr_scanner_peek (scanner);

  if (!is_removal (&token))
    {
      tsr_scanner_next (scanner);
      if (!mills_read_point (&token, scanner, &to, error))
        return FALSE;

      token = tsr_scanner_peek (scanner);
      if (tsr_token_is_symbol (&token, "-"))
        {
          from = to;
          tsr_scanner_next (scanner);
          token = tsr_scanner_next (scanner);
          if (!mills_read_point (&token, scanner, &to, error))
            return FALSE;
          token = tsr_scanner_peek (scanner);
        }
    }
  if (is_removal (&token) && !read_removal (scanner, &removed, error))
    return FALSE;

  *move = (MillsMove){ from, to, removed };
  return TRUE;
}

static gboolean
play_move (TsrScanner *scanner, MillsGame *game, GError **error)
{
  guint length = mills_game_get_length (game);
  TsrToken place = tsr_scanner_peek (scanner);
  MillsMoveText written;
  MillsMove move;

  if (!mills_read_move (scanner, &move, error))
    return FALSE;
  if (mills_game_play (game, move))
    return TRUE;

  written = mills_write_move (move);
  if (mills_game_get_ending (game, length).reason != MILLS_NOT_OVER)
    /* Translators: %s is a move, such as d6-d5. */
    return tsr_token_fail (&place, error, _ ("The game is over before the move %s."), written.text);
  if (mills_game_get_position (game, length)->must_remove && move.to != MILLS_NO_POINT)
    /* Translators: %s is a move, such as d6-d5. */
    return tsr_token_fail (&place, error,
                           _ ("A mill was closed, so a man must be removed before the move %s."),
                           written.text);
  /* Translators: %s is a move, such as d6-d5. */
  return tsr_token_fail (&place, error, _ ("The move %s is not legal here."), written.text);
}

/* Passes over what follows an opening bracket, up to the one that closes it. */
static gboolean
skip_bracketed (TsrScanner *scanner, const char *opening, const char *closing, GError **error)
{
  for (guint depth = 1; depth > 0;)
    {
      TsrToken token = tsr_scanner_next (scanner);

      if (token.kind == TSR_TOKEN_END)
        return mills_fail_unexpected (&token, error);
      depth += tsr_token_is_symbol (&token, opening);
      depth -= tsr_token_is_symbol (&token, closing);
    }
  return TRUE;
}

static MillsGame *
read_tags (TsrScanner *scanner, GError **error)
{
  g_autoptr (MillsGame) game = NULL;

  while (mills_is_at_tag (*scanner))
    {
      TsrToken name = tsr_scanner_next_value (scanner);

      tsr_scanner_next (scanner);
      if (tsr_token_is (&name, "FEN"))
        {
          if (game != NULL)
            {
              mills_fail_unexpected (&name, error);
              return NULL;
            }
          game = mills_read_sanmill (scanner, error);
          if (game == NULL)
            return NULL;
        }
      if (!skip_bracketed (scanner, "[", "]", error))
        return NULL;
    }
  return game != NULL ? g_steal_pointer (&game) : mills_game_new (&mills_opening_position, 1);
}

MillsGame *
mills_read_record (TsrScanner *scanner, GError **error)
{
  g_autoptr (MillsGame) game = read_tags (scanner, error);
  gboolean valid = game != NULL;

  while (valid)
    {
      TsrToken token = tsr_scanner_peek (scanner);

      if (token.kind == TSR_TOKEN_END)
        return g_steal_pointer (&game);

      if (token.kind == TSR_TOKEN_WORD)
        {
          valid = play_move (scanner, game, error);
          continue;
        }
      if (tsr_token_is_symbol (&token, "[") && mills_is_at_tag (*scanner))
        {
          valid = tsr_token_fail (&token, error,
                                  _ ("A second game starts here. Give one game at a time."));
          continue;
        }

      /* Move numbers, the result, comments, side lines and marks add nothing to the moves. */
      tsr_scanner_next (scanner);
      if (tsr_token_is_symbol (&token, "{"))
        valid = skip_bracketed (scanner, "{", "}", error);
      else if (tsr_token_is_symbol (&token, "("))
        valid = skip_bracketed (scanner, "(", ")", error);
      else if (token.kind == TSR_TOKEN_SYMBOL &&
               !tsr_token_is_symbol (&token, ".-/*!?$#\t,;|\"'[]") &&
               !tsr_token_is_any (&token, "…|½"))
        valid = mills_fail_unexpected (&token, error);
    }
  return NULL;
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
