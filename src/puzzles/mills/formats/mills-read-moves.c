/* SPDX-License-Identifier: MIT */

/* The moves of one game and of its side lines, in letters, in PlayOK's numbers or in GoldToken's
 * words. */

#include "core/tsr-i18n.h"
#include "mills-notation.h"
#include "mills-notes.h"
#include "mills-readers.h"

#define REMOVALS "x|take|takes|remove|removes|capture|captures"
#define MARKS "!|?|+|-|/|#|$|~|±|∓|⩲|⩱|∞|‼|⁇|⁉|⁈"

typedef struct
{
  TsrReader *reader;
  MillsReading *reading;
  MillsGame *game; /* up to `node` */
  GNode *node;
  guint nesting;         /* of side lines */
  const TsrToken *token; /* the next one to read */
  char *lead;            /* the comment before the next move */
  gboolean awaits_move;  /* a number or the start of a side line has come since the last one */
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

/* The bracket after the last token closes a side line. */
static gboolean
is_marked_number (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_NUMBER &&
         (strspn (tsr_token_get_end (token), token[1].kind != TSR_TOKEN_END ? ".):" : ".:") > 0 ||
          tsr_token_is (token + 1, ".|…"));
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
  guint from = MILLS_NO_POINT, to = MILLS_NO_POINT;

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
  *move = (MillsMove){ from, to };
  for (guint i = 0, point; i < 2 && starts_removal (self->token); i++)
    {
      if (!read_removal (self, &point, error))
        return FALSE;
      move->removed |= MILLS_BIT (point);
    }
  return TRUE;
}

/* The game has just gained a ply, or the rest of the last one if it still has its old @length. */
static void
note_move (Parser *self, guint length)
{
  const MillsMove move = mills_game_get_move (self->game, mills_game_get_length (self->game) - 1);
  g_autofree char *lead = g_steal_pointer (&self->lead);
  MillsPly *ply = mills_branch_get_ply (self->node);

  /* Only the end of a line has a result. */
  if (ply->result != MILLS_NO_RESULT)
    self->reader->skipped |= TSR_SKIPPED_RESULT;
  ply->result = MILLS_NO_RESULT;

  if (mills_game_get_length (self->game) > length)
    self->node = mills_branch_add (self->node, move);
  ply = mills_branch_get_ply (self->node);
  ply->move = move;
  if (lead != NULL)
    mills_comment_append (&ply->lead, lead);
  self->awaits_move = FALSE;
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
    {
      note_move (self, length);
      return TRUE;
    }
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
  const MillsPosition opening = mills_position_opening (position->rules);
  const gboolean is_first = self->n_numbers == 0;
  guint n_moves;

  if (is_first)
    {
      self->first_number = mills_position_equal (position, &opening)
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
  self->awaits_move = TRUE;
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

static gboolean
has_move (const Parser *self)
{
  return self->node->parent != NULL;
}

static void
add_glyph (Parser *self, guint64 glyph)
{
  if (!has_move (self) || glyph == 0 || glyph > G_MAXUINT8 ||
      !mills_ply_add_glyph (self->node->data, glyph))
    self->reader->skipped |= TSR_SKIPPED_EVALUATIONS;
}

/* An equals sign is no token, so a symbol is looked for in the text itself. */
static void
read_glyph (Parser *self)
{
  const char *start = self->token->start;
  guint8 glyph = 0;
  gsize length;

  if (*start == '$' && self->token[1].kind == TSR_TOKEN_NUMBER)
    {
      add_glyph (self, tsr_token_get_number (self->token + 1));
      self->token += 2;
      return;
    }

  start -= has_move (self) && start[-1] == '=' && (*start == '+' || *start == '/');
  length = mills_glyph_scan (start, &glyph);
  add_glyph (self, glyph);
  do
    self->token++;
  while (self->token->kind != TSR_TOKEN_END && self->token->start < start + length);
}

static void
read_lone_equals (Parser *self)
{
  const char *gap = tsr_token_get_end (self->token - 1);
  const char *sign = gap + strspn (gap, " ");
  guint8 glyph;

  if (*sign == '=' && sign < self->token->start && mills_glyph_scan (sign, &glyph) == 1)
    add_glyph (self, glyph);
}

static gboolean read_line (Parser *self, TsrTable *table, GError **error);

/* It is read below a stand-in for the node that it leaves, so that a failure leaves no trace. */
static gboolean
read_side_line (const Parser *self, const TsrToken *group)
{
  const TsrSpan span = { group->start + 1, tsr_token_get_end (group) - 1 };
  const TsrSkipped skipped = self->reader->skipped;
  const GNode *shown = self->reading->shown;
  g_autoptr (MillsGame) game = mills_game_copy (self->game, mills_game_get_length (self->game) - 1);
  GNode *stand_in = g_node_new (mills_ply_new ((MillsMove){ 0 }));
  Parser line = { self->reader,
                  self->reading,
                  game,
                  stand_in,
                  self->nesting + 1,
                  .awaits_move = TRUE,
                  .in_numbers = self->in_numbers };
  g_auto (TsrTable) table = { 0 };
  const gboolean understood = tsr_table_read (&table, self->reader, span, NULL) &&
                              read_line (&line, &table, NULL) && has_move (&line);

  while (understood && stand_in->children != NULL)
    {
      GNode *first = stand_in->children;

      g_node_unlink (first);
      g_node_append (self->node->parent, first);
    }
  if (!understood)
    {
      self->reader->skipped = skipped;
      self->reading->shown = shown;
    }
  mills_branch_free (stand_in);
  return understood;
}

/* Round brackets that hold no legal side line hold a comment. */
static gboolean
read_group (Parser *self, GError **error)
{
  const TsrToken *group = self->token++;
  g_autofree char *prose = NULL;

  if (*group->start == '(' && has_move (self) && self->nesting < MILLS_MAX_NESTING &&
      read_side_line (self, group))
    return ++self->reading->n_side_lines <= MILLS_MAX_TREE_PLIES ||
           mills_refuse_size (self->reader, group->start, error);

  if (*group->start == '(')
    self->reader->skipped |= TSR_SKIPPED_SIDE_LINES;
  if (*group->start != '(' && !self->awaits_move)
    {
      mills_read_comment (self->reader, group, self->game, self->node, self->reading);
      return TRUE;
    }

  prose = mills_dup_prose (self->reader, group);
  mills_comment_append (
      self->awaits_move ? &self->lead : &mills_branch_get_ply (self->node)->comment, prose);
  return TRUE;
}

static gboolean
read_item (Parser *self, GError **error)
{
  if (self->token->kind == TSR_TOKEN_GROUP)
    return read_group (self, error);
  if (is_move_number (self, self->token))
    return check_move_number (self, error);

  if (starts_point (self, self->token) || starts_removal (self->token))
    {
      if (!play_move (self, error))
        return FALSE;
      read_lone_equals (self);
    }
  else if (tsr_token_is (self->token, MARKS) && !g_str_has_prefix (self->token->start, "--"))
    read_glyph (self);
  else if (tsr_token_is (self->token, ".|…|)|place|move|moves|fly|from|to"))
    self->token++;
  else if (self->token->kind == TSR_TOKEN_NUMBER)
    return refuse_number (self, error);
  else
    return tsr_reader_refuse_stray (self->reader, self->token, error);
  return TRUE;
}

/* Finds out how points and moves are numbered. FALSE if that could be either. */
static gboolean
survey (Parser *self, GError **error)
{
  const TsrToken *first = self->token;

  while (first->kind == TSR_TOKEN_GROUP)
    first++;
  for (const TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    {
      self->in_numbers &= !mills_starts_point (token) || tsr_token_is (token, "x");
      self->has_marks |=
          (token == first || !mills_starts_point (token - 1)) && is_marked_number (token);
    }
  self->counts_moves = self->counts_plies = TRUE;
  self->numbers_rows = tsr_token_is (first, "1") && !first[1].starts_line &&
                       tsr_token_is (tsr_token_skip_line (first), "2");

  return !self->in_numbers || self->has_marks || !tsr_token_is (first, "1") ||
         tsr_token_skip_line (first) - first <= 3 || !tsr_token_is (first + 3, "2") ||
         refuse_number (self, error);
}

static gboolean
read_line (Parser *self, TsrTable *table, GError **error)
{
  MillsResult result = MILLS_NO_RESULT;
  g_autofree char *stray_lead = NULL;
  gboolean understood;

  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (mills_token_get_result (token, &result))
      tsr_table_drop (table, token, 1, 0);
    else if (tsr_token_is_stamp (token))
      tsr_table_drop (table, token, 1, TSR_SKIPPED_STAMPS);
  tsr_table_sweep (table);
  if (!tsr_table_split_tokens (table, error))
    return FALSE;

  self->token = table->tokens;
  understood = survey (self, error);
  while (understood && self->token->kind != TSR_TOKEN_END)
    understood = read_item (self, error);

  if ((stray_lead = self->lead) != NULL)
    mills_comment_append (&mills_branch_get_ply (self->node)->comment, stray_lead);
  mills_declare_result (self->reader, self->game, self->node, result);
  return understood;
}

gboolean
mills_read_moves (TsrTable *table, MillsReading *reading, GError **error)
{
  Parser self = { table->reader, reading, reading->game, reading->tree->root, .in_numbers = TRUE };

  return read_line (&self, table, error);
}
