/* SPDX-License-Identifier: MIT */

/* The moves of one game, in letters, in PlayOK's numbers or in GoldToken's words. */

#include <glib/gi18n.h>

#include "mills-notation.h"
#include "mills-readers.h"

#define REMOVALS "x|take|takes|remove|removes|capture|captures"
#define MARKS "!|?|+|-|/|#|$|~|±|∓|⩲|⩱|∞|‼|⁇|⁉|⁈"

typedef struct
{
  TsrReader *reader;
  MillsGame *game;
  const TsrToken *token; /* the next one to read */
  gboolean in_numbers;   /* points are numbered */
  gboolean has_marks;    /* move numbers have a full stop or another mark */
  gboolean numbers_rows; /* without marks, the first two lines start with 1 and 2 */
  guint64 first_number;
  guint64 last_number;
  guint first_ply;
  guint n_numbers;
  gboolean counts_moves; /* every move number so far fits a count of whole moves */
  gboolean counts_plies;
} Parser;

static gboolean
is_marked_number (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_NUMBER &&
         (strspn (tsr_token_get_end (token), ".):") > 0 || tsr_token_is (token + 1, ".|…"));
}

static gboolean
is_move_number (const Parser *self, const TsrToken *token)
{
  return is_marked_number (token) ||
         (token->kind == TSR_TOKEN_NUMBER && !self->has_marks &&
          (!self->in_numbers || (self->numbers_rows && token->starts_line)));
}

static gboolean
starts_point (const Parser *self, const TsrToken *token)
{
  return self->in_numbers ? token->kind == TSR_TOKEN_NUMBER && !is_move_number (self, token)
                          : mills_starts_point (token);
}

/* PlayOK numbers the points from 1 in reading order. */
static gboolean
read_point (Parser *self, const TsrToken *token, guint *point, GError **error)
{
  const gboolean is_number = token->kind == TSR_TOKEN_NUMBER && self->in_numbers;

  *point =
      is_number ? mills_find_nth_point (tsr_token_get_number (token) - 1, TRUE) : MILLS_NO_POINT;
  if (*point == MILLS_NO_POINT && !mills_read_point (self->reader, token, point, error))
    return FALSE;
  self->token = token + (is_number ? 1 : 2);
  return TRUE;
}

/* In `xf2`, the x and the f are one word. */
static gboolean
starts_removal (const TsrToken *token)
{
  return tsr_token_is (token, REMOVALS) ||
         (token->length == 2 && g_ascii_tolower (*token->start) == 'x');
}

static gboolean
read_removal (Parser *self, guint *point, GError **error)
{
  const TsrToken *word = self->token;
  const TsrToken name[] = { { word->start + 1, 1, .kind = TSR_TOKEN_WORD }, word[1] };

  if (tsr_token_is (word, REMOVALS))
    return read_point (self, word + 1, point, error);
  self->token += 1 + mills_starts_point (word);
  return mills_read_point (self->reader, name, point, error);
}

static gboolean
read_move (Parser *self, MillsMove *move, GError **error)
{
  const MillsPosition *position =
      mills_game_get_position (self->game, mills_game_get_length (self->game));
  guint from = MILLS_NO_POINT, to = MILLS_NO_POINT, removed = MILLS_NO_POINT;

  if (!starts_removal (self->token))
    {
      const TsrToken *link;

      if (!read_point (self, self->token, &to, error))
        return FALSE;
      link = self->token;
      link += (link->kind == TSR_TOKEN_ARROW || tsr_token_is (link, "-|to")) &&
              link->delimiter == 0 &&
              (starts_point (self, link + 1) || link[1].kind == TSR_TOKEN_END);
      /* With no men to place, `d6d5` can only be a step. */
      if (link > self->token ||
          (position->hand[position->turn] == 0 && tsr_token_is_attached (link) &&
           mills_starts_point (link) && !starts_removal (link)))
        {
          from = to;
          if (!read_point (self, link, &to, error))
            return FALSE;
        }
    }
  if (starts_removal (self->token) && !read_removal (self, &removed, error))
    return FALSE;
  *move = (MillsMove){ from, to, removed };
  return TRUE;
}

static gboolean
play_move (Parser *self, GError **error)
{
  const guint length = mills_game_get_length (self->game);
  const char *place = self->token->start;
  MillsMove move;

  if (!read_move (self, &move, error))
    return FALSE;
  if (mills_game_play (self->game, move))
    return TRUE;
  return tsr_reader_fail (
      self->reader, place, error,
      mills_game_get_ending (self->game, length).reason != MILLS_NOT_OVER
          /* Translators: %s is a move, such as d6-d5. */
          ? _ ("The game is over before the move %s.")
          : mills_game_get_position (self->game, length)->must_remove && move.to != MILLS_NO_POINT
                /* Translators: %s is a move, such as d6-d5. */
                ? _ ("A mill was closed, so a man must be removed before the move %s.")
                /* Translators: %s is a move, such as d6-d5. */
                : _ ("The move %s is not legal here."),
      mills_write_move (move).text);
}

/* The numbers show a move that is missing, or that was not read as one. */
static gboolean
check_move_number (Parser *self, GError **error)
{
  const TsrToken *token = self->token++;
  const guint64 number = tsr_token_get_number (token);
  const guint ply = mills_game_get_length (self->game);
  const MillsPosition *position = mills_game_get_position (self->game, ply);
  const char *marks = tsr_token_get_end (token) + strspn (tsr_token_get_end (token), ". ");
  const gboolean has_dots = g_strstr_len (token->start, marks - token->start, "..") != NULL ||
                            g_str_has_prefix (marks, "…");
  const gboolean is_first = self->n_numbers == 0;
  guint n_moves;

  if (is_first)
    {
      self->first_number = mills_position_equal (position, &mills_opening_position)
                               ? MIN (number, mills_game_get_number (self->game, ply))
                               : number;
      self->first_ply = ply;
    }
  n_moves =
      mills_game_get_number (self->game, ply) - mills_game_get_number (self->game, self->first_ply);
  self->counts_plies &= number == self->first_number + self->n_numbers && !has_dots &&
                        ply - self->first_ply <= self->n_numbers;
  self->counts_moves &=
      number == self->first_number + n_moves &&
      (position->turn == MILLS_WHITE ? !has_dots || position->must_remove
                                     : has_dots || is_first || number == self->last_number);
  self->last_number = number;
  self->n_numbers++;
  if (self->counts_moves || self->counts_plies)
    return TRUE;
  /* Translators: %s is the number of a move in a game record. */
  return tsr_reader_refuse (
      self->reader, token,
      _ ("The number %s does not fit the moves before it, so one may be missing."), error);
}

static gboolean
refuse_number (const Parser *self, GError **error)
{
  return tsr_reader_refuse (
      self->reader, self->token,
      /* Translators: %s is a number. */
      _ ("“%s” could be the number of a point or of a move. Write all points alike, and a full stop after the number of each move."),
      error);
}

gboolean
mills_read_moves (TsrReader *reader, const TsrToken *first, MillsGame *game, GError **error)
{
  Parser self = {
    reader, game, first, .in_numbers = TRUE, .counts_moves = TRUE, .counts_plies = TRUE
  };
  gboolean understood = TRUE;

  for (const TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    {
      self.in_numbers &= !mills_starts_point (token) || tsr_token_is (token, "x");
      self.has_marks |=
          (token == first || !mills_starts_point (token - 1)) && is_marked_number (token);
    }
  self.numbers_rows = tsr_token_is (first, "1") && !first[1].starts_line &&
                      tsr_token_is (tsr_token_skip_line (first), "2");
  if (self.in_numbers && !self.has_marks && tsr_token_is (first, "1") &&
      tsr_token_skip_line (first) - first > 3 && tsr_token_is (first + 3, "2"))
    return refuse_number (&self, error);

  while (understood && self.token->kind != TSR_TOKEN_END)
    if (is_move_number (&self, self.token))
      understood = check_move_number (&self, error);
    else if (starts_point (&self, self.token) || starts_removal (self.token))
      understood = play_move (&self, error);
    else if (tsr_token_is (self.token, MARKS) && !g_str_has_prefix (self.token->start, "--"))
      {
        reader->skipped |= TSR_SKIPPED_EVALUATIONS;
        self.token += 1 + (*self.token->start == '$' && self.token[1].kind == TSR_TOKEN_NUMBER);
      }
    else if (tsr_token_is (self.token, ".|…|)|place|move|moves|fly|from|to"))
      self.token++;
    else if (self.token->kind == TSR_TOKEN_NUMBER)
      return refuse_number (&self, error);
    else
      return tsr_reader_refuse_stray (reader, self.token, error);
  return understood;
}
