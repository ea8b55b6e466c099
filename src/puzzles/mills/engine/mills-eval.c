/* SPDX-License-Identifier: MIT */

/* All of it is in whole numbers, so that a seed gives the same game on every machine. */

#include "mills-eval.h"

#include <gio/gio.h>

#include "mills-network.h"
#include "mills-search.h"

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

int
mills_evaluate (const MillsNode *node)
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
