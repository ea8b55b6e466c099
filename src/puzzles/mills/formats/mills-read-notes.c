/* SPDX-License-Identifier: MIT */

/* What stands between the moves of a record: comments, the commands in them, and results. */

#include "mills-notation.h"
#include "mills-notes.h"
#include "mills-readers.h"

/* None that is written comes near this. */
#define MAX_COMMAND_BYTES 400

gboolean
mills_token_get_result (const TsrToken *token, MillsResult *result)
{
  static const char *const forms[] = {
    [MILLS_NO_RESULT] = "*",
    [MILLS_WHITE_WON] = "1-0|2-0|1:0",
    [MILLS_BLACK_WON] = "0-1|0-2|0:1",
    [MILLS_DRAWN] = "1/2-1/2|½-½|1/2|0.5-0.5|1-1",
  };

  for (MillsResult form = 0; form < G_N_ELEMENTS (forms); form++)
    if (tsr_token_is (token, forms[form]))
      {
        if (result != NULL && form != MILLS_NO_RESULT)
          *result = form;
        return TRUE;
      }
  return FALSE;
}

void
mills_declare_result (TsrReader *reader, const MillsGame *game, GNode *node, MillsResult result)
{
  const MillsResult by_rules = mills_game_get_result (game);

  if (result == MILLS_NO_RESULT || result == by_rules)
    return;
  if (by_rules == MILLS_NO_RESULT)
    mills_branch_get_ply (node)->result = result;
  else
    reader->skipped |= TSR_SKIPPED_RESULT;
}

static char *
dup_written (TsrReader *reader, const TsrToken *group)
{
  const char *end = tsr_token_get_end (group) - (*group->start != ';');

  return tsr_source_dup_original (reader->source, group->start + 1, MAX (end, group->start + 1));
}

char *
mills_dup_prose (TsrReader *reader, const TsrToken *group)
{
  g_autofree char *written = dup_written (reader, group);

  return mills_unescape (written, FALSE);
}

/* @command is without its brackets and its percent sign. Another program's stays in the comment. */
static gboolean
run_command (TsrReader *reader,
             const char *command,
             const MillsGame *game,
             GNode *node,
             MillsReading *reading)
{
  const guint length = mills_game_get_length (game);
  const char *argument = command + strcspn (command, " ");
  MillsResult result = MILLS_NO_RESULT;
  MillsJudgement judgement;

  argument += *argument == ' ';
  if (g_str_equal (command, "shown"))
    reading->shown = node;
  else if (g_str_has_prefix (command, "result ") &&
           mills_token_get_result (&(TsrToken){ argument, strlen (argument) }, &result))
    mills_declare_result (reader, game, node, result);
  else if (g_str_has_prefix (command, "review ") && length > 0 &&
           mills_parse_judgement (argument, mills_game_get_position (game, length - 1),
                                  mills_game_get_move (game, length - 1), &judgement))
    mills_ply_set_judgement (node->data, &judgement);
  else
    return FALSE;
  return TRUE;
}

void
mills_read_comment (TsrReader *reader,
                    const TsrToken *token,
                    const MillsGame *game,
                    GNode *node,
                    MillsReading *reading)
{
  g_autofree char *written = dup_written (reader, token);
  g_autofree char *comment = NULL;
  char *kept = written;

  for (const char *next = written; *next != '\0';)
    {
      const char *end =
          next[0] == '[' && next[1] == '%' ? g_strstr_len (next, MAX_COMMAND_BYTES, "]") : NULL;
      g_autofree char *command = end != NULL ? g_strndup (next + 2, end - next - 2) : NULL;

      if (command != NULL && run_command (reader, command, game, node, reading))
        next = end + 1;
      else
        *kept++ = *next++;
    }
  *kept = '\0';

  comment = mills_unescape (written, FALSE);
  mills_comment_append (&mills_branch_get_ply (node)->comment, comment);
}
