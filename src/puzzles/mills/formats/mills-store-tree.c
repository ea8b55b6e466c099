/* SPDX-License-Identifier: MIT */

/* A tree is saved as a flat list, each node before its children, so that no depth is too much. */

#include "mills-notation.h"
#include "mills-notes.h"
#include "mills-store.h"

static void
add_if_set (JsonBuilder *builder, const char *name, const char *value)
{
  if (value != NULL)
    tsr_json_add_string (builder, name, value);
}

static void
add_ply (JsonBuilder *builder, const MillsPly *ply, guint depth)
{
  g_autofree char *review = ply->judgement != NULL ? mills_write_judgement (ply->judgement) : NULL;

  json_builder_begin_object (builder);
  tsr_json_add_int (builder, "ply", depth);
  add_if_set (builder, "move", depth > 0 ? mills_write_move (ply->move).text : NULL);
  add_if_set (builder, "lead", ply->lead);
  add_if_set (builder, "comment", ply->comment);
  add_if_set (builder, "result",
              ply->result != MILLS_NO_RESULT ? mills_write_result (ply->result) : NULL);
  add_if_set (builder, "review", review);
  if (ply->glyphs[0] != 0)
    {
      json_builder_begin_array (json_builder_set_member_name (builder, "marks"));
      for (guint i = 0; i < MILLS_MAX_GLYPHS && ply->glyphs[i] != 0; i++)
        json_builder_add_int_value (builder, ply->glyphs[i]);
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

void
mills_store_add_tree (JsonBuilder *builder, const MillsTree *tree, const GNode *shown)
{
  guint index = 0, shown_index = 0, depth = 0;

  json_builder_begin_array (json_builder_set_member_name (builder, "tags"));
  for (guint i = 0; i < tree->tags->len; i++)
    {
      json_builder_begin_object (builder);
      tsr_json_add_string (builder, "name", g_array_index (tree->tags, MillsTag, i).name);
      tsr_json_add_string (builder, "value", g_array_index (tree->tags, MillsTag, i).value);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  json_builder_begin_array (json_builder_set_member_name (builder, "tree"));
  for (const GNode *node = tree->root; node != NULL; node = mills_branch_get_next (node), index++)
    {
      depth = node->prev != NULL ? mills_branch_get_depth (node) : depth;
      shown_index = node == shown ? index : shown_index;
      add_ply (builder, node->data, depth++);
    }
  json_builder_end_array (builder);
  tsr_json_add_int (builder, "shown", shown_index);
}

static gboolean
get_tags (JsonObject *object, MillsTree *tree, GError **error)
{
  JsonArray *tags = NULL;

  if (!tsr_json_get_array (object, "tags", &tags, error))
    return FALSE;

  for (guint i = 0; tags != NULL && i < json_array_get_length (tags); i++)
    {
      JsonObject *tag = mills_store_get_element (tags, i);
      const char *name = "", *value = "";

      if (tag == NULL || !tsr_json_get_string (tag, "name", &name, NULL) ||
          !tsr_json_get_string (tag, "value", &value, NULL) || !mills_tag_name_is_free (name))
        return tsr_json_fail ("tags", error);
      mills_tree_add_tag (tree, name, value);
    }
  return TRUE;
}

static gboolean
get_glyphs (JsonObject *object, MillsPly *ply, GError **error)
{
  JsonArray *marks = NULL;

  if (!tsr_json_get_array (object, "marks", &marks, error))
    return FALSE;

  for (guint i = 0; marks != NULL && i < json_array_get_length (marks); i++)
    {
      JsonNode *mark = json_array_get_element (marks, i);
      const gint64 glyph =
          json_node_get_value_type (mark) == G_TYPE_INT64 ? json_node_get_int (mark) : 0;

      if (glyph < 1 || glyph > G_MAXUINT8 || !mills_ply_add_glyph (ply, glyph))
        return tsr_json_fail ("marks", error);
    }
  return TRUE;
}

/* @game ends with @ply. The start can have only a comment and a result. */
static gboolean
get_notes (JsonObject *object, const MillsGame *game, MillsPly *ply, GError **error)
{
  const char *const results[] = { mills_write_result (MILLS_NO_RESULT),
                                  mills_write_result (MILLS_WHITE_WON),
                                  mills_write_result (MILLS_BLACK_WON),
                                  mills_write_result (MILLS_DRAWN), NULL };
  const guint length = mills_game_get_length (game);
  const char *lead = "", *comment = "", *review = NULL;
  guint result = MILLS_NO_RESULT;
  MillsJudgement judgement;

  if (!tsr_json_get_string (object, "comment", &comment, error) ||
      !tsr_json_get_choice (object, "result", results, &result, error))
    return FALSE;
  if (result != MILLS_NO_RESULT && mills_game_get_result (game) != MILLS_NO_RESULT)
    return tsr_json_fail ("result", error);
  ply->comment = mills_comment_tidy (comment);
  ply->result = result;
  if (length == 0)
    return TRUE;

  if (!tsr_json_get_string (object, "lead", &lead, error) ||
      !tsr_json_get_string (object, "review", &review, error) || !get_glyphs (object, ply, error))
    return FALSE;
  if (review != NULL && !mills_parse_judgement (review, mills_game_get_position (game, length - 1),
                                                ply->move, &judgement))
    return tsr_json_fail ("review", error);
  ply->lead = mills_comment_tidy (lead);
  mills_ply_set_judgement (ply, review != NULL ? &judgement : NULL);
  return TRUE;
}

/* Adds a node after @last, with which @game ends, and then ends @game with that. */
static GNode *
get_move (JsonObject *object, MillsGame *game, GNode *last, GError **error)
{
  const char *text = "";
  guint depth = 1;
  MillsMove move;

  if (!tsr_json_get_count (object, "ply", mills_game_get_length (game) + 1, &depth, error) ||
      !tsr_json_get_string (object, "move", &text, error))
    return NULL;

  for (guint length = mills_game_get_length (game); length >= depth; length--)
    last = last->parent;
  mills_game_truncate (game, depth - 1);
  if (mills_branch_get_ply (last)->result == MILLS_NO_RESULT && mills_parse_move (text, &move) &&
      mills_game_play (game, move) && mills_game_get_length (game) == depth)
    return mills_branch_add (last, move);

  tsr_json_fail ("move", error);
  return NULL;
}

gboolean
mills_store_get_tree (JsonObject *object, MillsTree *tree, const GNode **shown, GError **error)
{
  g_autoptr (MillsGame) game = mills_tree_replay (tree, tree->root);
  GNode *node = tree->root;
  JsonArray *nodes = NULL;
  guint n_nodes, shown_index = 0;

  if (!tsr_json_get_array (object, "tree", &nodes, error) || !get_tags (object, tree, error))
    return FALSE;
  n_nodes = nodes != NULL ? json_array_get_length (nodes) : 0;
  if (n_nodes == 0 || n_nodes > MILLS_MAX_TREE_PLIES + 1)
    return tsr_json_fail ("tree", error);
  if (!tsr_json_get_uint (object, "shown", n_nodes - 1, &shown_index, error))
    return FALSE;

  for (guint i = 0; i < n_nodes; i++)
    {
      JsonObject *element = mills_store_get_element (nodes, i);

      if (element == NULL)
        return tsr_json_fail ("tree", error);
      if ((i > 0 && (node = get_move (element, game, node, error)) == NULL) ||
          !get_notes (element, game, node->data, error))
        return FALSE;
      if (i == shown_index)
        *shown = node;
    }
  return mills_tree_is_within_limits (tree) || tsr_json_fail ("tree", error);
}
