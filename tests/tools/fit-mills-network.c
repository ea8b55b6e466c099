/* SPDX-License-Identifier: MIT */

/* Usage: fit-mills-network sample SAMPLES
 *        fit-mills-network fit SAMPLES NETWORK
 *
 * Fits the evaluation to the solved game, which has to be in the cache. The first step plays games
 * and notes the results of their positions; it needs 12 GB of memory. The second is a stochastic
 * gradient descent. Both give the same file each time. */

#include <math.h>

#include "puzzles/mills/engine/mills-network.h"
#include "unit/mills-engine/engine-support.h"

#define N_GAMES 400000
#define MAX_PLIES 70
#define SAMPLES_PER_PLY 5
#define N_STEPS 300000000
#define N_REPORTS 10
#define N_HELD_OUT 500000
#define FIRST_RATE 0.002F
/* Each pattern is seen seldom, and so learns faster. */
#define PATTERN_RATE 4
/* How much it counts that nearer and larger wins score more. */
#define SHAPING 0.02F
#define MAX_WEIGHT ((float) G_MAXINT8 / MILLS_WEIGHT_ONE)

typedef struct
{
  MillsSet own;
  MillsSet other;
  guint8 own_hand;
  guint8 other_hand;
  MillsEntry entry;
  guint8 unused;
} Sample;

typedef union
{
  MILLS_WEIGHTS_OF (float) weights;
  float in_order[MILLS_N_WEIGHTS];
} Model;

static void
add_sample (GArray *samples, const MillsPosition *position)
{
  const MillsNode node = mills_node_from_position (position);
  Sample sample = { node.own, node.other, node.own_hand, node.other_hand };

  if (!mills_position_is_lost (position) &&
      mills_tablebase_probe (mills_tablebase_get_default (), &node, MILLS_TO_PROGRESS,
                             &sample.entry))
    g_array_append_val (samples, sample);
}

/* Returns whether the game goes on. One that is decided is soon left. */
static gboolean
play_ply (MillsPosition *position, double error_rate, TsrRandom *random, GArray *samples)
{
  MillsLookup lookup = engine_look_up_moves (position);

  if (lookup.n_moves == 0 || (lookup.best != MILLS_ENTRY_DRAW && tsr_random_unit (random) < 0.12))
    return FALSE;

  for (guint i = 0; i < lookup.n_moves; i++)
    if (tsr_random_below (random, lookup.n_moves) < SAMPLES_PER_PLY)
      {
        const MillsPosition next = mills_position_play (position, lookup.moves[i]);

        add_sample (samples, &next);
      }

  *position = mills_position_play (position, engine_draw_move (&lookup, error_rate, random));
  return TRUE;
}

/* All games take a ply together, so that each table is unpacked once. */
static gboolean
write_samples (const char *path, GError **error)
{
  static const double error_rates[] = { 0, 0.05, 0.15, 0.4 };
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autofree MillsPosition *games = g_new (MillsPosition, N_GAMES);
  g_autofree gboolean *is_over = g_new0 (gboolean, N_GAMES);
  TsrRandom random = tsr_random_seeded (1, 0);

  mills_tablebase_set_memory_limit (mills_tablebase_get_default (), 10000 * TSR_MIB);
  for (guint game = 0; game < N_GAMES; game++)
    games[game] = ENGINE_START;

  for (guint ply = 0; ply < MAX_PLIES; ply++)
    for (guint game = 0; game < N_GAMES; game++)
      is_over[game] =
          is_over[game] || !play_ply (&games[game], error_rates[game % G_N_ELEMENTS (error_rates)],
                                      &random, samples);

  tsr_random_shuffle (&random, samples->data, samples->len, sizeof (Sample));
  g_print ("%u samples\n", samples->len);
  return g_file_set_contents (path, samples->data, (gssize) (samples->len * sizeof (Sample)),
                              error);
}

static float
logistic (float x)
{
  return 1 / (1 + expf (-x));
}

/* The slope of the loss at @estimate, in which 1 is the border between a draw and a win. */
static float
get_slope (float estimate, const MillsNode *node, MillsEntry entry)
{
  const int result = mills_entry_get_result (entry);
  const float lead = (float) (node->own_total - node->other_total);
  const float nearness =
      node->own_hand > 0 ? 0.5F : fmaxf (1 - (float) mills_entry_get_distance (entry) / 24, 0);
  const float aim = (float) result * (2 + nearness) + lead / 2;

  return logistic (MILLS_STEEPNESS * (estimate - 1)) - (float) (result > 0) +
         logistic (MILLS_STEEPNESS * (estimate + 1)) - (float) (result >= 0) +
         (result != 0 ? SHAPING * (estimate - aim) : 0);
}

static void
descend (float *restrict weights, const float *restrict slopes, float rate)
{
  for (guint i = 0; i < MILLS_N_FEATURES; i++)
    weights[i] = CLAMP (weights[i] - rate * slopes[i], -MAX_WEIGHT, MAX_WEIGHT);
}

/* Takes a step of @rate towards @sample, and returns whether its result was guessed before. */
static gboolean
learn (Model *model, const MillsPatterns *index, const Sample *sample, float rate)
{
  const MillsNode node = mills_node_from_position (
      &(MillsPosition){ { sample->own, sample->other }, { sample->own_hand, sample->other_hand } });
  const guint phase = mills_network_get_phase (&node);
  float *material = model->weights.materials[mills_network_get_material (&node)];
  float *biases = model->weights.biases[phase];
  float *outputs = model->weights.outputs[phase];
  float estimate =
      (float) (MILLS_LEAD_SCORE * (node.own_total - node.other_total)) / MILLS_WINNING_SCORE;
  float features[MILLS_N_FEATURES], slopes[MILLS_N_FEATURES] = { 0 }, units[MILLS_N_UNITS];
  guint patterns[MILLS_PATTERNS_PER_POSITION];
  float slope;

  mills_patterns_find (index, &node, patterns);
  memcpy (features, material, sizeof features);
  for (guint j = 0; j < MILLS_PATTERNS_PER_POSITION; j++)
    for (guint i = 0; i < MILLS_N_FEATURES; i++)
      features[i] += model->weights.patterns[patterns[j]][i];
  for (guint i = 0; i < MILLS_N_FEATURES; i++)
    features[i] = MAX (features[i], 0);

  for (guint unit = 0; unit < MILLS_N_UNITS; unit++)
    {
      float sum = biases[unit];

      for (guint i = 0; i < MILLS_N_FEATURES; i++)
        sum += model->weights.inputs[phase][unit][i] * features[i];
      units[unit] = MAX (sum, 0);
      estimate += outputs[unit] * units[unit];
    }

  slope = get_slope (estimate, &node, sample->entry);
  for (guint unit = 0; unit < MILLS_N_UNITS; unit++)
    {
      const float unit_slope = units[unit] > 0 ? slope * outputs[unit] : 0;

      for (guint i = 0; i < MILLS_N_FEATURES; i++)
        slopes[i] += unit_slope * model->weights.inputs[phase][unit][i];
      descend (model->weights.inputs[phase][unit], features, rate * unit_slope);
      biases[unit] = CLAMP (biases[unit] - rate * unit_slope, -MAX_WEIGHT, MAX_WEIGHT);
      outputs[unit] = CLAMP (outputs[unit] - rate * slope * units[unit], -MAX_WEIGHT, MAX_WEIGHT);
    }

  for (guint i = 0; i < MILLS_N_FEATURES; i++)
    slopes[i] = features[i] > 0 ? slopes[i] : 0;
  descend (material, slopes, rate);
  for (guint j = 0; j < MILLS_PATTERNS_PER_POSITION; j++)
    descend (model->weights.patterns[patterns[j]], slopes, PATTERN_RATE * rate);

  return (estimate > 1) - (estimate < -1) == mills_entry_get_result (sample->entry);
}

/* Every phase starts alike, so that all learn to read the same features. */
static Model *
model_new (void)
{
  Model *model = g_new0 (Model, 1);
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint pattern = 0; pattern < MILLS_N_PATTERNS; pattern++)
    for (guint i = 0; i < MILLS_N_FEATURES; i++)
      model->weights.patterns[pattern][i] = 0.04F * (float) (tsr_random_unit (&random) - 0.4);

  for (guint phase = 0; phase < MILLS_N_PHASES; phase++)
    {
      random = tsr_random_seeded (3, 0);
      for (guint unit = 0; unit < MILLS_N_UNITS; unit++)
        {
          model->weights.outputs[phase][unit] = unit % 2 == 0 ? 0.5F : -0.5F;
          for (guint i = 0; i < MILLS_N_FEATURES; i++)
            model->weights.inputs[phase][unit][i] = (float) (tsr_random_unit (&random) - 0.5);
        }
    }

  return model;
}

static gboolean
fit (const char *samples_path, const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (samples_path, FALSE, error);
  g_autofree MillsPatterns *index = g_new (MillsPatterns, 1);
  g_autofree gint8 *stored = g_malloc (MILLS_N_WEIGHTS);
  g_autofree Model *model = model_new ();
  const Sample *samples;
  gsize n_taught;

  if (file == NULL)
    return FALSE;

  samples = (gconstpointer) g_mapped_file_get_contents (file);
  n_taught = g_mapped_file_get_length (file) / sizeof *samples - N_HELD_OUT;
  mills_patterns_init (index);
  for (guint step = 1; step <= N_STEPS; step++)
    {
      guint n_right = 0;

      learn (model, index, &samples[N_HELD_OUT + step % n_taught],
             FIRST_RATE * (1 - (float) step / N_STEPS));
      if (step % (N_STEPS / N_REPORTS) != 0)
        continue;

      for (guint i = 0; i < N_HELD_OUT; i++)
        n_right += learn (model, index, &samples[i], 0);
      g_print ("%u steps: %.2f%% of the held-out results right\n", step,
               100.0 * n_right / N_HELD_OUT);
    }

  for (gsize i = 0; i < MILLS_N_WEIGHTS; i++)
    stored[i] = (gint8) lroundf (model->in_order[i] * MILLS_WEIGHT_ONE);
  return g_file_set_contents (path, (const char *) stored, MILLS_N_WEIGHTS, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc == 3 && g_str_equal (argv[1], "sample"))
    write_samples (argv[2], &error);
  else if (argc == 4 && g_str_equal (argv[1], "fit"))
    fit (argv[2], argv[3], &error);
  else
    g_set_error (&error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 "Usage: %s sample SAMPLES | fit SAMPLES NETWORK", argv[0]);

  if (error != NULL)
    g_printerr ("%s\n", error->message);
  return error != NULL;
}
