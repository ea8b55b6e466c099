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

#define ANY_SHAPE G_MAXUINT
#define MAX_CHOICES (1 << BINGO_MAX_ROWS)

typedef struct
{
  guint64 words[2];
} ShapeSet;

typedef struct
{
  ShapeSet open;
  guint index;
  guint next[MAX_CHOICES]; /* an index in the next layer; in the last, whether the card has won */
  double n_cards;
} Node;

typedef struct
{
  guint column;
  GPtrArray *nodes;
  BingoCalls called; /* without a last ball that has to win */
  BingoCalls uncalled;
  double ways[MAX_CHOICES];
} Layer;

struct _BingoCardDiagram
{
  BingoFormat format;
  guint n_choices;
  guint last_layer;
  Layer layers[BINGO_MAX_COLUMNS];
  guint winning_ball; /* or 0 */
  guint required_shape;
  guint required_rows; /* of that shape in the last column */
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
link_layer (const BingoCardDiagram *self, Layer *layer, Layer *next, const BingoShapes *shapes)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_node, equal_nodes);

  for (guint rows = 0; rows < self->n_choices; rows++)
    {
      ShapeSet covered = { 0 };

      for (guint i = 0; i < shapes->n_masks; i++)
        if ((bingo_mask_get_column (&self->format, shapes->masks[i], layer->column) & ~rows) == 0)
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
bingo_card_diagram_new (const BingoFormat *format, const BingoShapes *shapes, guint last_column)
{
  BingoCardDiagram *self = g_new0 (BingoCardDiagram, 1);
  Node *root = g_new0 (Node, 1);

  *self = (BingoCardDiagram){ *format, BINGO_BIT (format->n_rows), format->n_columns - 1,
                              .required_shape = ANY_SHAPE };

  for (guint depth = 0; depth <= self->last_layer; depth++)
    {
      self->layers[depth].column = (last_column + 1 + depth) % format->n_columns;
      self->layers[depth].nodes = g_ptr_array_new_with_free_func (g_free);
    }
  root->open = (ShapeSet){ { G_MAXUINT64, G_MAXUINT64 } };
  g_ptr_array_add (self->layers[0].nodes, root);
  for (guint depth = 0; depth <= self->last_layer; depth++)
    link_layer (self, &self->layers[depth],
                depth < self->last_layer ? &self->layers[depth + 1] : NULL, shapes);
  return self;
}

void
bingo_card_diagram_free (BingoCardDiagram *self)
{
  for (guint depth = 0; depth <= self->last_layer; depth++)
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
weigh_choices (const BingoCardDiagram *self, Layer *layer, const BingoSchedule *schedule)
{
  const guint8 *starts = &self->format.pool_starts[layer->column];
  const guint all_rows =
      bingo_mask_get_column (&self->format, bingo_format_get_cells (&self->format), layer->column);
  guint n_cells = bingo_mask_count (all_rows);

  layer->called.n_balls = layer->uncalled.n_balls = 0;
  for (guint ball = starts[0]; ball < starts[1]; ball++)
    if (ball == self->winning_ball)
      n_cells--;
    else
      bingo_calls_append (schedule->call[ball] != 0 ? &layer->called : &layer->uncalled, ball);

  for (guint rows = 0; rows < self->n_choices; rows++)
    {
      const guint n_daubed = bingo_mask_count (rows);

      layer->ways[rows] = 0;
      if ((rows & ~all_rows) == 0 && n_daubed <= n_cells)
        layer->ways[rows] = count_arrangements (layer->called.n_balls, n_daubed) *
                            count_arrangements (layer->uncalled.n_balls, n_cells - n_daubed);
    }
}

void
bingo_card_diagram_require_shape (BingoCardDiagram *self, const BingoShapes *shapes, guint index)
{
  self->required_shape = index;
  self->required_rows = bingo_mask_get_column (&self->format, shapes->masks[index],
                                               self->layers[self->last_layer].column);
}

static gboolean
has_won (const BingoCardDiagram *self, const Node *node, guint rows)
{
  const guint shape = self->required_shape;

  if (shape == ANY_SHAPE)
    return node->next[rows];
  return (node->open.words[shape / 64] >> (shape % 64) & 1) && (self->required_rows & ~rows) == 0;
}

/* The rows of the last column in which one more daub wins. */
static guint
find_winning_rows (const BingoCardDiagram *self, const Node *node, guint rows)
{
  guint winning = 0;

  for (guint row = 0; row < self->format.n_rows; row++)
    if (has_won (self, node, rows | 1u << row))
      winning |= 1u << row;
  return winning;
}

static double
weigh_edge (const BingoCardDiagram *self, guint depth, const Node *node, guint rows)
{
  const double ways = self->layers[depth].ways[rows];

  if (depth < self->last_layer)
    return ways *
           ((const Node *) g_ptr_array_index (self->layers[depth + 1].nodes, node->next[rows]))
               ->n_cards;
  if (ways == 0 || node->next[rows])
    return 0;
  return self->winning_ball != 0 ? ways * bingo_mask_count (find_winning_rows (self, node, rows))
                                 : ways;
}

double
bingo_card_diagram_aim (BingoCardDiagram *self, const BingoCalls *calls, BingoGoal goal)
{
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  self->winning_ball = goal == BINGO_GOAL_WIN_ON_LAST ? calls->balls[calls->n_balls - 1] : 0;
  for (guint depth = self->last_layer + 1; depth-- > 0;)
    {
      Layer *layer = &self->layers[depth];

      weigh_choices (self, layer, &schedule);
      for (guint i = 0; i < layer->nodes->len; i++)
        {
          Node *node = g_ptr_array_index (layer->nodes, i);

          node->n_cards = 0;
          for (guint rows = 0; rows < self->n_choices; rows++)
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
  for (guint rows = 0; rows < self->n_choices && rest >= 0; rows++)
    {
      const double weight = weigh_edge (self, depth, node, rows);

      if (weight > 0)
        chosen = rows;
      rest -= weight;
    }
  return chosen;
}

static void
deal_rows (guint8 *column, guint rows, BingoCalls balls, TsrRandom *random)
{
  for (; rows != 0; rows &= rows - 1)
    {
      const guint taken = tsr_random_below (random, balls.n_balls);

      column[__builtin_ctz (rows)] = balls.balls[taken];
      balls.balls[taken] = balls.balls[--balls.n_balls];
    }
}

BingoCard
bingo_card_diagram_draw (const BingoCardDiagram *self, TsrRandom *random)
{
  BingoCard card = { 0 };
  guint index = 0;

  for (guint depth = 0; depth <= self->last_layer; depth++)
    {
      const Layer *layer = &self->layers[depth];
      const Node *node = g_ptr_array_index (layer->nodes, index);
      const guint rows = draw_edge (self, depth, node, random);
      guint8 *column = &card.cells[bingo_cell_at (&self->format, 0, layer->column)];
      guint blank = bingo_mask_get_column (&self->format, bingo_format_get_cells (&self->format),
                                           layer->column) &
                    ~rows;

      if (depth == self->last_layer && self->winning_ball != 0)
        {
          guint winning = find_winning_rows (self, node, rows);

          for (guint skip = tsr_random_below (random, bingo_mask_count (winning)); skip > 0; skip--)
            winning &= winning - 1;
          column[__builtin_ctz (winning)] = self->winning_ball;
          blank &= ~(winning & -winning);
        }
      deal_rows (column, rows, layer->called, random);
      deal_rows (column, blank, layer->uncalled, random);
      index = node->next[rows];
    }
  return card;
}
