/* SPDX-License-Identifier: MIT */

/* A decision diagram with one layer for each column. An edge is a choice of the rows that are
 * daubed in that column, and a node is the set of shapes that the choices so far can still cover.
 * An edge weighs as many ways as there are to put called balls in its rows and others in the rest,
 * so the paths from the root weigh as many as there are cards. The column of the last call comes
 * last, where it is plain which cells that ball can win in.
 *
 * Only sums and products of doubles are used, which every machine rounds alike. */

#include "bingo-card-diagram.h"

#include <string.h>

#define N_CHOICES (1 << BINGO_SIDE)
#define LAST_LAYER (BINGO_SIDE - 1)

typedef struct
{
  guint64 words[2];
} ShapeSet;

typedef struct
{
  ShapeSet open;
  guint index;
  guint next[N_CHOICES]; /* an index in the next layer; in the last, whether the card has won */
  double n_cards;
} Node;

typedef struct
{
  guint column;
  GPtrArray *nodes;
  BingoCalls called; /* without a last ball that has to win */
  BingoCalls uncalled;
  double ways[N_CHOICES];
} Layer;

struct _BingoCardDiagram
{
  Layer layers[BINGO_SIDE];
  guint winning_ball; /* or 0 */
};

static guint
hash_node (gconstpointer node)
{
  const ShapeSet *open = &((const Node *) node)->open;

  return tsr_hash_mix (open->words[0] + 3 * open->words[1]);
}

static gboolean
equal_nodes (gconstpointer a, gconstpointer b)
{
  return memcmp (&((const Node *) a)->open, &((const Node *) b)->open, sizeof (ShapeSet)) == 0;
}

static guint
intern_node (Layer *layer, GHashTable *known, ShapeSet open)
{
  Node *node = g_hash_table_lookup (known, &(Node){ .open = open });

  if (node == NULL)
    {
      node = g_new0 (Node, 1);
      node->open = open;
      node->index = layer->nodes->len;
      g_ptr_array_add (layer->nodes, node);
      g_hash_table_add (known, node);
    }
  return node->index;
}

/* @next is NULL for the last layer. */
static void
link_layer (Layer *layer, Layer *next, const BingoShapes *shapes)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_node, equal_nodes);

  for (guint rows = 0; rows < N_CHOICES; rows++)
    {
      ShapeSet covered = { 0 };

      for (guint i = 0; i < shapes->n_masks; i++)
        if ((bingo_mask_get_column (shapes->masks[i], layer->column) & ~rows) == 0)
          covered.words[i / 64] |= (guint64) 1 << (i % 64);

      for (guint i = 0; i < layer->nodes->len; i++)
        {
          Node *node = g_ptr_array_index (layer->nodes, i);
          const ShapeSet open = { { node->open.words[0] & covered.words[0],
                                    node->open.words[1] & covered.words[1] } };

          node->next[rows] =
              next != NULL ? intern_node (next, known, open) : (open.words[0] | open.words[1]) != 0;
        }
    }
}

BingoCardDiagram *
bingo_card_diagram_new (const BingoShapes *shapes, guint last_column)
{
  BingoCardDiagram *self = g_new0 (BingoCardDiagram, 1);
  Node *root = g_new0 (Node, 1);

  for (guint depth = 0; depth < BINGO_SIDE; depth++)
    {
      self->layers[depth].column = (last_column + 1 + depth) % BINGO_SIDE;
      self->layers[depth].nodes = g_ptr_array_new_with_free_func (g_free);
    }
  root->open = (ShapeSet){ { G_MAXUINT64, G_MAXUINT64 } };
  g_ptr_array_add (self->layers[0].nodes, root);
  for (guint depth = 0; depth < BINGO_SIDE; depth++)
    link_layer (&self->layers[depth], depth < LAST_LAYER ? &self->layers[depth + 1] : NULL, shapes);
  return self;
}

void
bingo_card_diagram_free (BingoCardDiagram *self)
{
  for (guint depth = 0; depth < BINGO_SIDE; depth++)
    g_ptr_array_unref (self->layers[depth].nodes);
  g_free (self);
}

static double
count_arrangements (guint n_balls, guint n_cells)
{
  double count = n_cells <= n_balls;

  for (guint i = 0; i < n_cells && i < n_balls; i++)
    count *= n_balls - i;
  return count;
}

static void
weigh_choices (Layer *layer, const BingoSchedule *schedule, guint winning_ball)
{
  const guint first = bingo_column_get_first_ball (layer->column);
  const guint all_rows = bingo_mask_get_column (BINGO_ALL_CELLS, layer->column);
  guint n_cells = bingo_mask_count (all_rows);

  layer->called.n_balls = layer->uncalled.n_balls = 0;
  for (guint ball = first; ball < first + BINGO_COLUMN_BALLS; ball++)
    if (ball == winning_ball)
      n_cells--;
    else
      bingo_calls_append (schedule->call[ball] != 0 ? &layer->called : &layer->uncalled, ball);

  for (guint rows = 0; rows < N_CHOICES; rows++)
    {
      const guint n_daubed = bingo_mask_count (rows);

      layer->ways[rows] = 0;
      if ((rows & ~all_rows) == 0 && n_daubed <= n_cells)
        layer->ways[rows] = count_arrangements (layer->called.n_balls, n_daubed) *
                            count_arrangements (layer->uncalled.n_balls, n_cells - n_daubed);
    }
}

/* The rows of the last column in which one more daub wins. */
static guint
find_winning_rows (const Node *node, guint rows)
{
  guint winning = 0;

  for (guint row = 0; row < BINGO_SIDE; row++)
    if (node->next[rows | 1u << row])
      winning |= 1u << row;
  return winning;
}

static double
weigh_edge (const BingoCardDiagram *self, guint depth, const Node *node, guint rows)
{
  const double ways = self->layers[depth].ways[rows];

  if (depth < LAST_LAYER)
    return ways *
           ((const Node *) g_ptr_array_index (self->layers[depth + 1].nodes, node->next[rows]))
               ->n_cards;
  if (ways == 0 || node->next[rows])
    return 0;
  return self->winning_ball != 0 ? ways * bingo_mask_count (find_winning_rows (node, rows)) : ways;
}

double
bingo_card_diagram_aim (BingoCardDiagram *self, const BingoCalls *calls, BingoGoal goal)
{
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  self->winning_ball = goal == BINGO_GOAL_WIN_ON_LAST ? calls->balls[calls->n_balls - 1] : 0;
  for (guint depth = BINGO_SIDE; depth-- > 0;)
    {
      Layer *layer = &self->layers[depth];

      weigh_choices (layer, &schedule, self->winning_ball);
      for (guint i = 0; i < layer->nodes->len; i++)
        {
          Node *node = g_ptr_array_index (layer->nodes, i);

          node->n_cards = 0;
          for (guint rows = 0; rows < N_CHOICES; rows++)
            node->n_cards += weigh_edge (self, depth, node, rows);
        }
    }
  return ((const Node *) g_ptr_array_index (self->layers[0].nodes, 0))->n_cards;
}

static guint
draw_edge (const BingoCardDiagram *self, guint depth, const Node *node, TsrRandom *random)
{
  double rest = tsr_random_unit (random) * node->n_cards;
  guint chosen = 0;

  /* Should rounding leave something over, the last possible edge takes it. */
  for (guint rows = 0; rows < N_CHOICES && rest >= 0; rows++)
    {
      const double weight = weigh_edge (self, depth, node, rows);

      if (weight > 0)
        chosen = rows;
      rest -= weight;
    }
  return chosen;
}

static void
deal_rows (BingoCard *card, guint column, guint rows, BingoCalls balls, TsrRandom *random)
{
  for (; rows != 0; rows &= rows - 1)
    {
      const guint taken = tsr_random_below (random, balls.n_balls);

      card->cells[bingo_cell_at (__builtin_ctz (rows), column)] = balls.balls[taken];
      balls.balls[taken] = balls.balls[--balls.n_balls];
    }
}

BingoCard
bingo_card_diagram_draw (const BingoCardDiagram *self, TsrRandom *random)
{
  BingoCard card = { 0 };
  guint index = 0;

  for (guint depth = 0; depth < BINGO_SIDE; depth++)
    {
      const Layer *layer = &self->layers[depth];
      const Node *node = g_ptr_array_index (layer->nodes, index);
      const guint rows = draw_edge (self, depth, node, random);
      guint blank = bingo_mask_get_column (BINGO_ALL_CELLS, layer->column) & ~rows;

      if (depth == LAST_LAYER && self->winning_ball != 0)
        {
          guint winning = find_winning_rows (node, rows);

          for (guint skip = tsr_random_below (random, bingo_mask_count (winning)); skip > 0; skip--)
            winning &= winning - 1;
          card.cells[bingo_cell_at (__builtin_ctz (winning), layer->column)] = self->winning_ball;
          blank &= ~(winning & -winning);
        }
      deal_rows (&card, layer->column, rows, layer->called, random);
      deal_rows (&card, layer->column, blank, layer->uncalled, random);
      index = node->next[rows];
    }
  return card;
}
