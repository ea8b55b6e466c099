/* SPDX-License-Identifier: MIT */

/* Game records, in the manner of chess's PGN: which game is meant, its tags, and all else that
 * stands around its moves. */

#include "core/io/reader/tsr-headings.h"
#include "core/io/reader/tsr-lexer.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "mills-notation.h"
#include "mills-notes.h"
#include "mills-readers.h"

#define MAX_RESULT_WORDS 16

/* How a game ends by its tags or its last words. A result among the moves comes before both. */
typedef struct
{
  MillsResult result;
  char *words;
} Ending;

gboolean
mills_is_tag (const char *text)
{
  const char *name = text + (*text == '['), *end = name;

  while (g_ascii_isalnum (*end) || *end == '_')
    end++;
  return name > text && g_ascii_isalpha (*name) && end - name > 1 && end[strspn (end, " ")] == '"';
}

/* What follows a semicolon is a comment if it starts with words, and not with more moves. */
static gboolean
starts_comment (const char *text)
{
  for (guint i = 0; i < 2; i++)
    {
      const char *start = text + strspn (text, " \"");
      const TsrToken word = tsr_token_from_span (start, start + strcspn (start, " \t\n;\""));

      text = tsr_token_get_end (&word);
      if (word.kind == TSR_TOKEN_WORD && !tsr_token_is (&word, "x|place|to|take"))
        return TRUE;
    }
  return FALSE;
}

/* One that is not closed runs to the end, and is refused later. */
static const char *
scan_group (const char *start, const char *end)
{
  const char closing = *start == '(' ? ')' : *start == '[' ? ']' : '}';
  gboolean quoted = FALSE;
  guint depth = 0;

  if (*start == ';')
    return starts_comment (start + 1) ? tsr_find_line_end (start, end) : NULL;
  if (*start == '[' && !mills_is_tag (start))
    return NULL;
  for (const char *next = start; next < end; next++)
    if (*start == '[' && (*next == '"' || *next == '\\'))
      {
        quoted ^= *next == '"';
        next += *next == '\\';
      }
    else if (*start == '(' && *next == '{')
      next = scan_group (next, end) - 1;
    else if (*next == *start && !quoted)
      depth++;
    else if (*next == closing && !quoted && --depth == 0)
      return next + 1;
  return end;
}

static gboolean
is_tag (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_GROUP && *token->start == '[';
}

/* The value of @tag if it has the @name, and else an END. */
static TsrToken
get_tag_value (const TsrToken *tag, const char *name)
{
  const char *open = memchr (tag->start, '"', tag->length);
  const char *close = g_strrstr_len (tag->start, tag->length, "\"");

  if (!is_tag (tag) || open == NULL || open == close ||
      !tsr_token_is (&(TsrToken){ tag->start + 1, strcspn (tag->start + 1, " \"") }, name))
    return (TsrToken){ tag->start };
  return tsr_token_from_span (open + 1, close);
}

static gboolean
is_move_or_number (const TsrToken *token)
{
  return token->kind != TSR_TOKEN_GROUP && tsr_token_has_digit (token) &&
         !mills_token_get_result (token, NULL) && *token->start != '$';
}

static TsrToken
drop_full_stop (const TsrToken *word)
{
  return (TsrToken){ word->start,
                     word->length - (strchr (".!", tsr_token_get_end (word)[-1]) != NULL) };
}

/* The end of a result such as “White resigns” that starts at @token, after a move; or else NULL. */
static TsrToken *
find_result_end (TsrToken *token)
{
  gboolean has_ending = FALSE;
  TsrToken *end = token;

  if (token->kind != TSR_TOKEN_WORD || (!token->starts_line && token[-1].kind == TSR_TOKEN_WORD))
    return NULL;
  do
    {
      const TsrToken word = drop_full_stop (end);

      if (end - token == MAX_RESULT_WORDS || mills_notation.guess_value (end) == TSR_VALUE_YES)
        return NULL;
      has_ending |= tsr_token_is (&word, MILLS_ENDING_WORDS);
      end++;
    }
  while (!end->starts_line && end->kind != TSR_TOKEN_GROUP);
  return has_ending ? end : NULL;
}

static gboolean
starts_title (const TsrToken *token)
{
  const char *end;

  if (!token->starts_line || token->kind != TSR_TOKEN_WORD)
    return FALSE;
  end = tsr_token_get_end (tsr_token_skip_line (token) - 1);
  return tsr_line_is_heading (&mills_notation, (TsrSpan){ token->start, end },
                              (TsrSpan){ end, end });
}

/* `1.` or `1.e3`, but not `1...`. */
static gboolean
is_first_number (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_OTHER && g_str_has_prefix (token->start, "1.") &&
         token->length < 5 && token->start[2] != '.' && !tsr_token_is (token + 1, "...|…");
}

/* Whether @token starts another game, though the one before it has no result. */
static gboolean
interrupts_game (const TsrToken *token, gboolean has_first_number)
{
  if (starts_title (token))
    token = tsr_token_skip_line (token);
  return is_tag (token) || tsr_token_is (token, "position") ||
         (has_first_number && is_first_number (token));
}

static TsrToken *
find_game_end (TsrToken *token)
{
  gboolean has_moves = FALSE, has_first_number = FALSE, is_over = FALSE;

  for (; token->kind != TSR_TOKEN_END; token++)
    {
      TsrToken *result_end = has_moves ? find_result_end (token) : NULL;

      if (result_end != NULL)
        token = result_end - 1;
      else if (is_over ? is_tag (token) || is_move_or_number (token) || starts_title (token)
                       : has_moves && interrupts_game (token, has_first_number))
        break;
      is_over |= result_end != NULL || mills_token_get_result (token, NULL);
      has_first_number |= is_first_number (token);
      has_moves |= is_move_or_number (token);
    }
  return token;
}

/* “Ana – Bob, Club night”, or else how the game starts. */
static char *
make_title (const TsrToken *first, const TsrToken *end)
{
  static const char *const names[] = { "white", "black", "event", "date" };
  static const char *const links[] = { "", " – ", ", ", ", " };
  GString *title = g_string_new (NULL);
  TsrToken moves;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (const TsrToken *tag = first; tag < end && is_tag (tag); tag++)
      {
        const TsrToken value = get_tag_value (tag, names[i]);

        if (value.length > 0 && *value.start != '?')
          g_string_append_printf (title, "%s%s", title->len > 0 ? links[i] : "",
                                  tsr_token_quote (&value).text);
      }
  while (first < end - 1 && is_tag (first))
    first++;
  moves = tsr_token_join (first, end);
  if (title->len == 0)
    g_string_append (title, tsr_token_quote (&moves).text);
  return g_string_free (title, FALSE);
}

/* Drops all games but the one that is asked for. */
static gboolean
choose_game (TsrTable *table, GError **error)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();
  TsrToken *game = table->tokens, *end = table->tokens + table->n_tokens;
  guint index = 0;

  for (TsrToken *next; game < end && titles->len <= TSR_MAX_ITEMS; game = next)
    {
      next = find_game_end (game);
      /* Words after the result, with no moves under them, are no game. */
      if (titles->len > 0 && !is_tag (game) && tsr_token_join (game, next).kind == TSR_TOKEN_WORD)
        {
          tsr_table_drop (table, game, next - game, TSR_SKIPPED_COMMENTS);
          continue;
        }
      g_ptr_array_add (starts, game);
      g_ptr_array_add (titles, make_title (game, next));
    }
  if (titles->len < 2)
    return TRUE;
  if (table->reader->is_piece)
    return tsr_reader_refuse_stray (table->reader, (TsrToken *) starts->pdata[1], error);
  if (!tsr_reader_choose (table->reader, titles, &index, error))
    return FALSE;

  game = starts->pdata[index];
  tsr_table_drop (table, table->tokens, game - table->tokens, 0);
  tsr_table_drop (table, find_game_end (game), end - find_game_end (game), 0);
  for (; index > 0 && game < end && starts_title (game); game = tsr_token_skip_line (game))
    tsr_table_drop (table, game, tsr_token_skip_line (game) - game, TSR_SKIPPED_TITLE);
  tsr_table_sweep (table);
  return TRUE;
}

gboolean
mills_refuse_size (TsrReader *reader, const char *place, GError **error)
{
  g_autofree char *n_plies = tsr_format_count (MILLS_MAX_TREE_PLIES);
  g_autofree char *n_tags = tsr_format_count (MILLS_MAX_TAGS);

  reader->is_settled = TRUE;
  /* Translators: both are numbers. */
  return tsr_reader_fail (reader, place, error,
                          _ ("The game is past the limit of %s moves or %s tags."), n_plies,
                          n_tags);
}

/* The rules come first, as the start has to fit them. */
static gboolean
read_start (const TsrTable *table, MillsReading *reading, GError **error)
{
  for (const TsrToken *tag = table->tokens; tag->kind != TSR_TOKEN_END; tag++)
    {
      const TsrToken name = get_tag_value (tag, "variant|rules");

      if (name.length > 0 && !mills_read_rules (table->reader, &name, reading, error))
        return FALSE;
    }

  for (const TsrToken *tag = table->tokens; tag->kind != TSR_TOKEN_END; tag++)
    {
      const TsrToken fen = get_tag_value (tag, "fen");

      if (fen.length > 0 && reading->game != NULL)
        return tsr_reader_refuse_stray (table->reader, tag, error);
      if (fen.length > 0 &&
          !mills_read_lone_sanmill (table->reader, tsr_token_get_span (&fen), reading, error))
        return FALSE;
    }
  return TRUE;
}

static void
read_tag (TsrReader *reader, const TsrToken *tag, MillsTree *tree, MillsResult *result)
{
  const char *open = memchr (tag->start, '"', tag->length);
  const char *close = g_strrstr_len (tag->start, tag->length, "\"");
  const TsrToken stated = get_tag_value (tag, "result");
  g_autofree char *name = g_strndup (tag->start + 1, strcspn (tag->start + 1, " \""));
  g_autofree char *written =
      tsr_source_dup_original (reader->source, open + 1, MAX (close, open + 1));
  g_autofree char *value = mills_unescape (written, TRUE);

  if (mills_tag_name_is_free (name))
    mills_tree_add_tag (tree, name, value);
  else if (stated.length > 0 && !mills_token_get_result (&stated, result))
    reader->skipped |= TSR_SKIPPED_RESULT;
}

/* “White resigns”, “Black wins on time” or “Draw agreed”. */
static MillsResult
find_result_in_words (const TsrToken *first, const TsrToken *end)
{
  for (const TsrToken *token = first; token < end; token++)
    {
      const TsrToken word = drop_full_stop (token);
      MillsSide side;

      if (tsr_token_is (&word, MILLS_DRAW_WORDS))
        return MILLS_DRAWN;
      if (token + 1 < end && mills_token_get_side (token, &side))
        {
          const TsrToken verb = drop_full_stop (token + 1);

          if (tsr_token_is (&verb, MILLS_WIN_WORDS "|" MILLS_LOSS_WORDS))
            return tsr_token_is (&verb, MILLS_WIN_WORDS) == (side == MILLS_WHITE) ? MILLS_WHITE_WON
                                                                                  : MILLS_BLACK_WON;
        }
    }
  return MILLS_NO_RESULT;
}

/* An engine's `position fen … moves`. */
static gboolean
read_command (TsrTable *table, TsrToken *command, MillsReading *reading, GError **error)
{
  const TsrToken *token = command;

  while (tsr_token_is (token, "position|fen|startpos"))
    token++;
  if (mills_is_sanmill_board (token->start) && reading->game == NULL &&
      !mills_read_sanmill (table->reader, &token, reading, error))
    return FALSE;
  tsr_table_drop (table, command, token - command, 0);
  return TRUE;
}

/* Takes out an engine's command, and a result in words, which is left in @ending. */
static gboolean
take_asides (TsrTable *table, MillsReading *reading, Ending *ending, GError **error)
{
  TsrReader *reader = table->reader;
  gboolean has_moves = FALSE;

  for (TsrToken *token = table->tokens, *end; token->kind != TSR_TOKEN_END; token++)
    if (token->dropped || mills_token_get_result (token, NULL) || tsr_token_is_stamp (token))
      continue;
    else if (token->kind == TSR_TOKEN_GROUP)
      {
        if (*token->start != ';' && strchr (")]}", tsr_token_get_end (token)[-1]) == NULL)
          return tsr_reader_fail (reader, token->start, error, _ ("A bracket is not closed."));
        if (*token->start == '(' && !has_moves)
          return tsr_reader_refuse_stray (reader, token, error);
      }
    else if (!has_moves &&
             (tsr_token_is (token, "position|fen") || mills_is_sanmill_board (token->start)))
      {
        if (!read_command (table, token, reading, error))
          return FALSE;
      }
    else if (has_moves && (end = find_result_end (token)) != NULL)
      {
        g_autofree char *words =
            tsr_source_dup_original (reader->source, token->start, tsr_token_get_end (end - 1));

        mills_comment_append (&ending->words, words);
        ending->result = find_result_in_words (token, end);
        tsr_table_drop (table, token, end - token, 0);
      }
    else
      has_moves = TRUE;

  return has_moves || reading->game != NULL || table->tokens->kind != TSR_TOKEN_GROUP ||
         is_tag (table->tokens) || tsr_reader_refuse_stray (reader, table->tokens, error);
}

static gboolean
read_tree (TsrTable *table, MillsReading *reading, Ending *ending, GError **error)
{
  const MillsPosition opening = mills_position_opening (reading->rules);
  GNode *end;

  if (reading->game == NULL)
    reading->game = mills_game_new (&opening, 1);
  reading->tree = mills_tree_new (reading->game);

  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (is_tag (token) && !token->dropped)
      {
        read_tag (table->reader, token, reading->tree, &ending->result);
        tsr_table_drop (table, token, 1, 0);
      }
  tsr_table_sweep (table);
  if (!mills_read_moves (table, reading, error))
    return FALSE;

  end = mills_branch_get_end (reading->tree->root);
  if (ending->words != NULL)
    mills_comment_append (&mills_branch_get_ply (end)->comment, ending->words);
  if (mills_branch_get_ply (end)->result == MILLS_NO_RESULT)
    mills_declare_result (table->reader, reading->game, end, ending->result);
  return mills_tree_is_within_limits (reading->tree) ||
         mills_refuse_size (table->reader, table->reader->body.start, error);
}

gboolean
mills_read_record (TsrReader *reader, MillsReading *reading, GError **error)
{
  TsrNotation with_groups = mills_notation;
  g_auto (TsrTable) table = { 0 };
  Ending ending = { MILLS_NO_RESULT };
  const TsrToken *first;
  gboolean understood;

  with_groups.scan_group = scan_group;
  reader->notation = &with_groups;
  understood = tsr_table_read (&table, reader, reader->body, error);
  if (understood)
    tsr_table_drop_fields (&table, TSR_SIDE_FIELDS "|player|side|colour|color");
  understood = understood && choose_game (&table, error) && read_start (&table, reading, error) &&
               take_asides (&table, reading, &ending, error) &&
               read_tree (&table, reading, &ending, error);
  reader->notation = &mills_notation;
  g_free (ending.words);
  if (!understood)
    return FALSE;

  for (first = table.tokens; first->kind == TSR_TOKEN_GROUP;)
    first++;
  /* Only blank lines part games that have no numbers. */
  reader->may_be_several |= first->kind == TSR_TOKEN_WORD;
  reader->is_complete |=
      mills_game_get_length (reading->game) > 2 && (tsr_token_is (first, "1") || reader->is_block);
  return TRUE;
}
