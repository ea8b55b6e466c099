/* SPDX-License-Identifier: MIT */

/* A tree as a game record, in the manner of chess's PGN. */

#include "mills-notation.h"
#include "mills-notes.h"

typedef struct
{
  const MillsTree *tree;
  const GNode *end;   /* of the main line */
  const GNode *shown; /* NULL if that is the end */
  GString *text;
} Writer;

static void
append_tag (GString *text, const char *name, const char *value)
{
  g_string_append_printf (text, "[%s \"", name);
  mills_append_tag_value (text, value);
  g_string_append (text, "\"]\n");
}

/* Where it starts with a comment, or has no moves, only its tags show that it is a record. */
static void
append_tags (const Writer *self, const char *result)
{
  const MillsTree *tree = self->tree;
  const GNode *first = tree->root->children;
  const MillsPosition opening = mills_position_opening (tree->start.rules);
  g_autoptr (MillsGame) start = mills_tree_replay (tree, tree->root);
  g_autofree char *sanmill = mills_write_sanmill (start, 0);
  g_autofree char *rules = mills_rules_dup_name (tree->start.rules);
  gboolean needs_result = tree->tags->len > 0 || self->shown == tree->root ||
                          mills_branch_get_ply (tree->root)->comment != NULL ||
                          (first != NULL && mills_branch_get_ply (first)->lead != NULL);

  for (guint i = 0; i < tree->tags->len; i++)
    {
      const MillsTag *tag = &g_array_index (tree->tags, MillsTag, i);

      append_tag (self->text, tag->name, tag->value);
      if (needs_result && g_str_equal (tag->name, "Black"))
        append_tag (self->text, "Result", result);
      needs_result &= !g_str_equal (tag->name, "Black");
    }
  if (needs_result)
    append_tag (self->text, "Result", result);
  if (!mills_rules_are_standard (tree->start.rules))
    append_tag (self->text, "Variant", rules);

  if (!mills_position_equal (&tree->start, &opening) || tree->start.quiet_plies > 0 ||
      tree->first_number > 1 || (first == NULL && self->text->len == 0))
    {
      append_tag (self->text, "FEN", sanmill);
      append_tag (self->text, "SetUp", "1");
    }
}

/* The comment after @node, with the commands that hold what PGN has no place for. */
static void
append_comment (const Writer *self, const GNode *node, const char *space)
{
  const MillsPly *ply = mills_branch_get_ply (node);
  g_autoptr (GString) words = g_string_new (NULL);

  if (ply->comment != NULL)
    mills_append_comment (g_string_append_c (words, ' '), ply->comment);
  if (ply->judgement != NULL)
    {
      g_autofree char *judgement = mills_write_judgement (ply->judgement);

      g_string_append_printf (words, " [%%review %s]", judgement);
    }
  if (ply->result != MILLS_NO_RESULT && node != self->end)
    g_string_append_printf (words, " [%%result %s]", mills_write_result (ply->result));
  if (node == self->shown)
    g_string_append (words, " [%shown]");

  if (words->len > 0)
    g_string_append_printf (self->text, "%s{%s}", space, words->str + 1);
}

static void
append_lead (const Writer *self, const MillsPly *ply)
{
  if (ply->lead == NULL)
    return;

  mills_append_comment (g_string_append_c (self->text, '{'), ply->lead);
  g_string_append (self->text, "} ");
}

/* A side line's first comment comes before its number, and any other move's after it. */
static void
append_move (const Writer *self, const GNode *node, guint depth, gboolean has_number)
{
  const MillsPly *ply = mills_branch_get_ply (node);
  const gboolean is_white = mills_tree_get_mover (self->tree, depth) == MILLS_WHITE;
  const guint8 move_glyph = mills_ply_get_move_glyph (ply);

  if (node->prev != NULL)
    append_lead (self, ply);
  if (has_number || is_white || ply->lead != NULL)
    g_string_append_printf (self->text, "%u%s ", mills_tree_get_number (self->tree, depth),
                            is_white ? "." : "...");
  if (node->prev == NULL)
    append_lead (self, ply);

  g_string_append (self->text, mills_write_move (ply->move).text);
  if (move_glyph != 0)
    g_string_append (self->text, mills_glyph_get_symbol (move_glyph));
  for (guint i = move_glyph != 0; i < MILLS_MAX_GLYPHS && ply->glyphs[i] != 0; i++)
    g_string_append_printf (self->text, " $%u", ply->glyphs[i]);
  append_comment (self, node, " ");
}

/* The main line has a row of text for each move number. */
static void
append_line (const Writer *self, const GNode *first, guint depth, gboolean is_main)
{
  gboolean has_number = TRUE;

  for (const GNode *node = first; node != NULL; node = node->children, depth++)
    {
      if (node != first)
        g_string_append_c (
            self->text,
            is_main && mills_tree_get_mover (self->tree, depth) == MILLS_WHITE ? '\n' : ' ');
      append_move (self, node, depth, has_number);

      has_number = node->prev == NULL && node->next != NULL;
      for (const GNode *other = node->next; has_number && other != NULL; other = other->next)
        {
          g_string_append (self->text, " (");
          append_line (self, other, depth, FALSE);
          g_string_append_c (self->text, ')');
        }
    }
}

char *
mills_write_record (const MillsTree *tree, const GNode *shown)
{
  const GNode *end = mills_branch_get_end (tree->root);
  const Writer self = { tree, end, shown != end ? shown : NULL, g_string_new (NULL) };
  const char *result = mills_write_result (mills_tree_get_result (tree, end));

  append_tags (&self, result);
  append_comment (&self, tree->root, "\n");
  if (self.text->len > 0)
    g_string_append_c (self.text, '\n');
  append_line (&self, tree->root->children, 0, TRUE);
  g_string_append_printf (self.text, "%s%s", end != tree->root ? " " : "", result);
  return g_string_free (self.text, FALSE);
}
