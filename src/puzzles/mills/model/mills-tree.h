/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-ply.h"

G_BEGIN_DECLS

#define MILLS_MAX_TREE_PLIES 20000
#define MILLS_MAX_TAGS 1000
/* Of side lines. A record needs a few more levels of brackets for the comments in the deepest. */
#define MILLS_MAX_NESTING 24

typedef struct
{
  char *name;
  char *value;
} MillsTag;

/* A game with its side lines. Each node holds a MillsPly; the root stands for the start, and has no
 * move. The first child of a node carries its line on, and each other one starts a side line.
 *
 * It is ref-counted, and never changes once a state holds it. */
typedef struct
{
  MillsPosition start;
  guint first_number;
  GArray *tags; /* of MillsTag, without those that follow from the rest */
  GNode *root;
} MillsTree;

/* Its main line is @game. */
MillsTree *mills_tree_new (const MillsGame *game);
/* Sets @twin to the node of the copy that stands for @node. */
MillsTree *mills_tree_copy (const MillsTree *self, const GNode *node, GNode **twin);
MillsTree *mills_tree_ref (const MillsTree *self);
void mills_tree_unref (MillsTree *self);
gsize mills_tree_get_weight (const MillsTree *self);

/* Whether it holds no more than a MillsGame would. */
gboolean mills_tree_is_bare (const MillsTree *self);
gboolean mills_tree_is_within_limits (const MillsTree *self);
/* The moves that lead to @node. */
MillsGame *mills_tree_replay (const MillsTree *self, const GNode *node);
/* Of the line that ends at @node, by the rules or as declared. */
MillsResult mills_tree_get_result (const MillsTree *self, const GNode *node);
/* Of the move that is made after @ply plies. */
MillsSide mills_tree_get_mover (const MillsTree *self, guint ply);
guint mills_tree_get_number (const MillsTree *self, guint ply);

/* Whether a tag can have this @name: it is a word, and none of those that follow from the rest. */
gboolean mills_tag_name_is_free (const char *name);
/* NULL if there is none. */
const char *mills_tree_get_tag (const MillsTree *self, const char *name);
void mills_tree_add_tag (MillsTree *self, const char *name, const char *value);
/* An empty @value removes it. */
void mills_tree_set_tag (MillsTree *self, const char *name, const char *value);

/* For the nodes of a tree. */

static inline MillsPly *
mills_branch_get_ply (const GNode *node)
{
  return node->data;
}

/* How many plies lead to it. */
guint mills_branch_get_depth (const GNode *node);
/* The node that comes after @node when each is followed by its children. NULL after the last. */
GNode *mills_branch_get_next (const GNode *node);
/* The last node of its line. */
GNode *mills_branch_get_end (const GNode *node);
/* The first node of the side line that it is in, or NULL in the main line. */
GNode *mills_branch_get_side_line (const GNode *node);
/* The first child with @move, or NULL. */
GNode *mills_branch_find (const GNode *node, MillsMove move);
/* Adds a last child. */
GNode *mills_branch_add (GNode *node, MillsMove move);
/* Takes it out of its tree, with all that follows it. */
void mills_branch_free (GNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsTree, mills_tree_unref)

G_END_DECLS
