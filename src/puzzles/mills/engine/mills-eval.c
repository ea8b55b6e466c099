/* SPDX-License-Identifier: MIT */

/* All of it is in whole numbers, so that a seed gives the same game on every machine. */

#include "mills-eval.h"

#include <gio/gio.h>

#include "mills-network.h"
#include "mills-search.h"

/* For a man, a point within reach, an open two, and a man in a mill. */
#define MAN_SCORE 55
#define REACH_SCORE 5
#define TWO_SCORE 12
#define MILL_SCORE 2
/* A side that flies reaches every point, but is none the better for most. */
#define FLYING_REACH 8

typedef MILLS_WEIGHTS_OF (gint16) Weights;

typedef struct
{
  /* A pattern's features then fill exactly one cache line. */
  _Alignas(64) union
  {
    Weights weights;
    gint16 in_order[MILLS_N_WEIGHTS];
  };
  MillsPatterns patterns;
} Network;

static void
load (Network *network)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/org/tessera/Tessera/mills/network.bin",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const gint8 *stored = g_bytes_get_data (bytes, NULL);

  g_assert (g_bytes_get_size (bytes) == MILLS_N_WEIGHTS);
  for (gsize i = 0; i < MILLS_N_WEIGHTS; i++)
    network->in_order[i] = (gint16) stored[i];
  mills_patterns_init (&network->patterns);
}

static inline const Network *
get_network (void)
{
  static Network network;
  static gsize is_loaded;

  if (g_once_init_enter (&is_loaded))
    {
      load (&network);
      g_once_init_leave (&is_loaded, TRUE);
    }

  return &network;
}

static int
weigh_side (const MillsPosition *position, MillsSide side)
{
  const MillsBoard *board = mills_position_get_board (position);
  const MillsSet men = position->men[side];
  const MillsSet empty = mills_position_get_empty (position);
  const MillsSet gaps = mills_board_get_closers (board, men) & empty;
  const gboolean flies = mills_position_can_fly (position, side);
  const MillsSet reach = mills_board_get_neighbors (board, men) & empty;
  const guint n_points = flies ? FLYING_REACH : mills_bits_count (reach);

  return (int) (MAN_SCORE * (mills_bits_count (men) + position->hand[side]) +
                REACH_SCORE * n_points + TWO_SCORE * mills_bits_count (gaps) +
                MILL_SCORE * mills_bits_count (mills_board_get_in_mills (board, men)));
}

/* The network knows only the standard board and numbers of men. */
static G_GNUC_NO_INLINE int
evaluate_by_counting (const MillsNode *node)
{
  const MillsPosition position = mills_node_to_position (node);

  return weigh_side (&position, MILLS_WHITE) - weigh_side (&position, MILLS_BLACK);
}

static inline int
evaluate_by_network (const MillsNode *node)
{
  const Network *network = get_network ();
  const Weights *weights = &network->weights;
  const gint16 *material = weights->materials[mills_network_get_material (node)];
  const guint phase = mills_network_get_phase (node);
  guint patterns[MILLS_PATTERNS_PER_POSITION];
  gint16 features[MILLS_N_FEATURES];
  int output = 0;

  mills_patterns_find (&network->patterns, node, patterns);
  for (guint i = 0; i < MILLS_N_FEATURES; i++)
    {
      gint16 sum = material[i];

#pragma GCC unroll 16
      for (guint j = 0; j < MILLS_PATTERNS_PER_POSITION; j++)
        sum = (gint16) (sum + weights->patterns[patterns[j]][i]);
      features[i] = MAX (sum, 0);
    }

  for (guint unit = 0; unit < MILLS_N_UNITS; unit++)
    {
      int sum = weights->biases[phase][unit] * MILLS_WEIGHT_ONE;

#pragma GCC unroll 4
      for (guint i = 0; i < MILLS_N_FEATURES; i++)
        sum += weights->inputs[phase][unit][i] * features[i];
      output += weights->outputs[phase][unit] * (MAX (sum, 0) / MILLS_WEIGHT_ONE);
    }

  output = CLAMP (output / MILLS_WEIGHT_ONE * MILLS_WINNING_SCORE / MILLS_WEIGHT_ONE,
                  -MILLS_DECISIVE_SCORE / 2, MILLS_DECISIVE_SCORE / 2);
  return output + MILLS_LEAD_SCORE * (node->own_total - node->other_total);
}

int
mills_evaluate (const MillsNode *node)
{
  return G_LIKELY (node->rules.preset == MILLS_NINE) ? evaluate_by_network (node)
                                                     : evaluate_by_counting (node);
}
