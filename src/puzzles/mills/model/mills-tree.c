/* SPDX-License-Identifier: MIT */

#include "mills-tree.h"

static void
clear_tag (gpointer data)
{
  MillsTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

static MillsTree *
tree_new (const MillsPosition *start, guint first_number, GNode *root)
{
  MillsTree *self = g_atomic_rc_box_new (MillsTree);

  *self = (MillsTree){ *start, first_number, g_array_new (FALSE, FALSE, sizeof (MillsTag)), root };
  g_array_set_clear_func (self->tags, clear_tag);
  return self;
}

MillsTree *
mills_tree_new (const MillsGame *game)
{
  GNode *node = g_node_new (mills_ply_new ((MillsMove){ MILLS_NO_POINT, MILLS_NO_POINT }));
  MillsTree *self =
      tree_new (mills_game_get_position (game, 0), mills_game_get_number (game, 0), node);

  for (guint ply = 0; ply < mills_game_get_length (game); ply++)
    node = mills_branch_add (node, mills_game_get_move (game, ply));
  return self;
}

static gpointer
copy_ply (gconstpointer ply, gpointer user_data)
{
  return mills_ply_copy (ply);
}

MillsTree *
mills_tree_copy (const MillsTree *self, const GNode *node, GNode **twin)
{
  MillsTree *copy =
      tree_new (&self->start, self->first_number, g_node_copy_deep (self->root, copy_ply, NULL));

  for (guint i = 0; i < self->tags->len; i++)
    mills_tree_add_tag (copy, g_array_index (self->tags, MillsTag, i).name,
                        g_array_index (self->tags, MillsTag, i).value);

  *twin = copy->root;
  for (const GNode *other = self->root; other != node; other = mills_branch_get_next (other))
    *twin = mills_branch_get_next (*twin);
  return copy;
}

MillsTree *
mills_tree_ref (const MillsTree *self)
{
  return g_atomic_rc_box_acquire ((MillsTree *) self);
}

static void
tree_clear (gpointer data)
{
  MillsTree *self = data;

  g_array_unref (self->tags);
  mills_branch_free (self->root);
}

void
mills_tree_unref (MillsTree *self)
{
  g_atomic_rc_box_release_full (self, tree_clear);
}

gsize
mills_tree_get_weight (const MillsTree *self)
{
  gsize weight = sizeof *self;

  for (guint i = 0; i < self->tags->len; i++)
    weight += sizeof (MillsTag) + strlen (g_array_index (self->tags, MillsTag, i).value);
  for (const GNode *node = self->root; node != NULL; node = mills_branch_get_next (node))
    weight += sizeof *node + mills_ply_get_weight (node->data);
  return weight;
}

gboolean
mills_tree_is_bare (const MillsTree *self)
{
  for (const GNode *node = self->root; node != NULL; node = node->children)
    {
      const MillsPly *ply = node->data;

      if (node->next != NULL || mills_ply_has_notes (ply) || ply->result != MILLS_NO_RESULT ||
          ply->judgement != NULL)
        return FALSE;
    }
  return self->tags->len == 0;
}

static guint
measure_nesting (const GNode *line)
{
  guint nesting = 0;

  for (const GNode *node = line->children; node != NULL; node = node->children)
    for (const GNode *side_line = node->next; side_line != NULL; side_line = side_line->next)
      {
        const guint within = measure_nesting (side_line);

        nesting = MAX (nesting, within + 1);
      }
  return nesting;
}

gboolean
mills_tree_is_within_limits (const MillsTree *self)
{
  return self->tags->len <= MILLS_MAX_TAGS &&
         g_node_n_nodes (self->root, G_TRAVERSE_ALL) <= MILLS_MAX_TREE_PLIES + 1 &&
         measure_nesting (self->root) <= MILLS_MAX_NESTING;
}

MillsGame *
mills_tree_replay (const MillsTree *self, const GNode *node)
{
  const guint length = mills_branch_get_depth (node);
  g_autofree MillsMove *moves = g_new0 (MillsMove, length + 1);
  MillsGame *game = mills_game_new (&self->start, self->first_number);

  for (guint ply = length; ply > 0; ply--, node = node->parent)
    moves[ply - 1] = mills_branch_get_ply (node)->move;
  for (guint ply = 0; ply < length; ply++)
    mills_game_play (game, moves[ply]);
  return game;
}

MillsResult
mills_tree_get_result (const MillsTree *self, const GNode *node)
{
  g_autoptr (MillsGame) game = mills_tree_replay (self, node);
  const MillsResult declared = mills_branch_get_ply (node)->result;

  return declared != MILLS_NO_RESULT ? declared : mills_game_get_result (game);
}

MillsSide
mills_tree_get_mover (const MillsTree *self, guint ply)
{
  return (self->start.turn + ply) % 2;
}

guint
mills_tree_get_number (const MillsTree *self, guint ply)
{
  return self->first_number + (self->start.turn + ply) / 2;
}

gboolean
mills_tag_name_is_free (const char *name)
{
  static const char *const derived[] = { "fen", "setup", "result", "rules", "variant", NULL };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_ascii_isalpha (name[0]) && name[1] != '\0' &&
         lower[strspn (lower, G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0' &&
         !g_strv_contains (derived, lower);
}

/* The number of tags if there is none. */
static guint
find_tag (const MillsTree *self, const char *name)
{
  guint index = 0;

  while (index < self->tags->len &&
         g_ascii_strcasecmp (g_array_index (self->tags, MillsTag, index).name, name) != 0)
    index++;
  return index;
}

const char *
mills_tree_get_tag (const MillsTree *self, const char *name)
{
  const guint index = find_tag (self, name);

  return index < self->tags->len ? g_array_index (self->tags, MillsTag, index).value : NULL;
}

static void
insert_tag (MillsTree *self, guint index, const char *name, const char *value)
{
  const MillsTag tag = { g_strdup (name), g_strdelimit (g_strdup (value), "\r\n", ' ') };

  g_array_insert_val (self->tags, index, tag);
}

void
mills_tree_add_tag (MillsTree *self, const char *name, const char *value)
{
  insert_tag (self, self->tags->len, name, value);
}

void
mills_tree_set_tag (MillsTree *self, const char *name, const char *value)
{
  const guint index = find_tag (self, name);

  if (index < self->tags->len)
    g_array_remove_index (self->tags, index);
  if (*value != '\0')
    insert_tag (self, index, name, value);
}

guint
mills_branch_get_depth (const GNode *node)
{
  return g_node_depth ((GNode *) node) - 1;
}

GNode *
mills_branch_get_next (const GNode *node)
{
  if (node->children != NULL)
    return node->children;

  while (node != NULL && node->next == NULL)
    node = node->parent;
  return node != NULL ? node->next : NULL;
}

GNode *
mills_branch_get_end (const GNode *node)
{
  while (node->children != NULL)
    node = node->children;
  return (GNode *) node;
}

GNode *
mills_branch_get_side_line (const GNode *node)
{
  while (node != NULL && node->prev == NULL)
    node = node->parent;
  return (GNode *) node;
}

GNode *
mills_branch_find (const GNode *node, MillsMove move)
{
  GNode *child = node->children;

  while (child != NULL && !mills_move_equal (mills_branch_get_ply (child)->move, move))
    child = child->next;
  return child;
}

GNode *
mills_branch_add (GNode *node, MillsMove move)
{
  return g_node_append_data (node, mills_ply_new (move));
}

void
mills_branch_free (GNode *node)
{
  g_node_unlink (node);
  for (const GNode *next = node; next != NULL; next = mills_branch_get_next (next))
    mills_ply_free (next->data);
  g_node_destroy (node);
}
