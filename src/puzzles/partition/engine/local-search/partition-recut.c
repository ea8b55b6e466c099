/* SPDX-License-Identifier: MIT */

/* A cut leaves two connected parts exactly if it is a simple cycle through the faces of the patch.
 * An edge of the spanning tree carries all that lies below it, so the signed sum over the edges of
 * a cut is the part without the root. Listing cuts thus takes only additions. */

#include "partition-recut.h"

/* The number of cuts grows exponentially with the faces that they may pass. */
#define EXTRA_FACES 5
#define MAX_OPEN_FACES 32
#define MAX_PATHS 2048
#define MAX_EDGES (4 * PARTITION_PATCH_CELLS + 3 * MAX_OPEN_FACES + 4)
#define TEMPERATURE 0.26f
/* Of the edges on the outline, from which cuts start. Most cuts have one end among so many. */
#define START_SHARE 0.43f

#define BIT(index) (G_GUINT64_CONSTANT (1) << (index))
#define LENGTH_SHIFT MAX_OPEN_FACES
#define LOAD_SHIFT (LENGTH_SHIFT + 12)

/* A path through the faces is the sum of its edges. */
typedef struct
{
  guint64 cells;
  guint64 fields; /* a bit for each face that it enters, then its length, then its signed load */
} Path;

/* The open faces, of which the outside is 0. */
typedef struct _PartitionCutGraph
{
  Path edges[MAX_EDGES]; /* face by face, in fours */
  guint8 edge_ends[MAX_EDGES];
  guint16 first_edges[MAX_OPEN_FACES + 1];
  Path paths[MAX_PATHS + MAX_EDGES];
  guint8 path_ends[MAX_PATHS + MAX_EDGES];
  Path cuts[MAX_PATHS + MAX_EDGES];
  guint n_cuts;
  guint border_length; /* of the present cut */
} Graph;

void
partition_recut_init (PartitionRecut *self, PartitionRegions *regions)
{
  self->regions = regions;
  self->graph = partition_job_new (regions->job, Graph, 1);
  partition_patch_init (&self->patch, regions->job);
}

/* The faces along the present border, and a few random ones that adjoin them. */
static guint64
choose_faces (PartitionRecut *self)
{
  const PartitionPatch *patch = &self->patch;
  const guint64 second = patch->subtrees[1];
  guint64 neighbours[PARTITION_PATCH_CELLS] = { 0 };
  guint64 open = BIT (patch->outside);
  guint64 near = 0;
  guint n_crossing = 0;

  for (guint i = 0; i < patch->first_arcs[patch->n_faces]; i++)
    {
      const guint arc = patch->arcs[i];
      const guint64 crosses = (second >> arc / 4 ^ second >> patch->heads[arc]) & 1;

      neighbours[patch->faces[arc]] |= BIT (partition_patch_get_opposite (patch, arc));
      open |= crosses << patch->faces[arc];
      n_crossing += crosses;
    }
  self->graph->border_length = n_crossing / 2;

  for (guint64 rest = open ^ BIT (patch->outside); rest != 0; rest &= rest - 1)
    near |= neighbours[__builtin_ctzll (rest)];
  for (guint i = 0; i < EXTRA_FACES && open != BIT (patch->n_faces) - 1; i++)
    {
      const guint64 choice = (near & ~open) != 0 ? near & ~open : BIT (patch->n_faces) - 1 - open;
      const guint64 later =
          choice & -BIT (tsr_random_below (&self->regions->job->random, patch->n_faces));
      const guint face = __builtin_ctzll (later != 0 ? later : choice);

      open |= BIT (face);
      near |= neighbours[face];
    }
  return open;
}

static void
build_graph (Graph *graph, const PartitionPatch *patch, guint64 open)
{
  guint8 faces[MAX_OPEN_FACES] = { patch->outside };
  guint8 numbers[PARTITION_PATCH_CELLS] = { 0 };
  guint64 rest = open ^ BIT (patch->outside);
  guint n_open = 1;
  guint n_edges = 0;

  for (; rest != 0 && n_open < MAX_OPEN_FACES; rest &= rest - 1, n_open++)
    {
      faces[n_open] = __builtin_ctzll (rest);
      numbers[faces[n_open]] = n_open;
    }
  open ^= rest;

  for (guint from = 0; from < n_open; from++)
    {
      for (guint i = patch->first_arcs[faces[from]]; i < patch->first_arcs[faces[from] + 1]; i++)
        {
          const guint tail = patch->arcs[i] / 4;
          const guint head = patch->heads[patch->arcs[i]];
          const guint face = partition_patch_get_opposite (patch, patch->arcs[i]);
          const guint child = MAX (head, tail);
          const gint64 sign = (patch->parents[child] == MIN (head, tail)) * (head > tail ? 1 : -1);

          graph->edges[n_edges] = (Path){ patch->subtrees[child] * (sign != 0),
                                          ((guint64) (sign * patch->loads[child]) << LOAD_SHIFT) +
                                              BIT (LENGTH_SHIFT) + BIT (numbers[face]) };
          graph->edge_ends[n_edges] = numbers[face];
          /* A bridge has one face on both sides, and is listed once. */
          n_edges += open >> face & ((face != faces[from]) | (head > tail));
        }
      /* The padding leads to a face that the path has entered already. */
      for (guint i = 0; i < 3; i++)
        graph->edges[n_edges + i] = (Path){ 0, BIT (from) };
      n_edges = from == 0 ? n_edges : n_edges + (graph->first_edges[from] - n_edges) % 4;
      graph->first_edges[from + 1] = n_edges;
    }
}

/* Lists the cycles through the outside that cut off a signed size that @is_wanted, shortest first.
 */
static guint
list_cuts (Graph *graph, const guint8 is_wanted[256])
{
  guint n_paths = 0;
  guint n_cuts = 0;
  guint next = 0;

  for (guint i = 0; i < graph->first_edges[1]; i++)
    {
      graph->cuts[n_cuts] = graph->paths[n_paths] = graph->edges[i];
      graph->path_ends[n_paths] = graph->edge_ends[i];
      n_cuts += graph->edges[i].fields & is_wanted[(guint8) (graph->edges[i].fields >> LOAD_SHIFT)];
      n_paths += graph->edge_ends[i] != 0;
    }
  n_paths = (guint) ((float) n_paths * START_SHARE + 0.99f);

  for (; next < n_paths && MAX (n_paths, n_cuts) < MAX_PATHS; next++)
    {
      const Path path = graph->paths[next];
      const guint32 blocked = (guint32) path.fields | 1;
      const guint end = graph->first_edges[graph->path_ends[next] + 1];

      for (gsize first = graph->first_edges[graph->path_ends[next]]; first < end; first += 4)
#pragma GCC unroll 4
        for (gsize i = 0; i < 4; i++)
          {
            const Path edge = graph->edges[first + i];
            const Path longer = { path.cells ^ edge.cells, path.fields + edge.fields };

            graph->cuts[n_cuts] = graph->paths[n_paths] = longer;
            graph->path_ends[n_paths] = graph->edge_ends[first + i];
            n_cuts += edge.fields & is_wanted[(guint8) (longer.fields >> LOAD_SHIFT)];
            n_paths += (edge.fields & blocked) == 0;
          }
    }
  graph->n_cuts = n_cuts;
  return next;
}

/* Without a builtin, which is a slow call unless the build may assume the instruction. */
static inline guint
count_bits (guint64 bits)
{
  bits -= bits >> 1 & G_MAXUINT64 / 3;
  bits = (bits & G_MAXUINT64 / 5) + (bits >> 2 & G_MAXUINT64 / 5);
  return ((bits + (bits >> 4)) & G_MAXUINT64 / 17) * (G_MAXUINT64 / 255) >> 56;
}

/* How much dearer the marks get if the @moved cells change groups. */
static float
get_mark_change (const PartitionRecut *self, guint64 moved)
{
  const PartitionPatch *patch = &self->patch;
  const guint64 second = patch->subtrees[1];
  float change = 0;

  for (guint64 rest = moved; rest != 0; rest &= rest - 1)
    for (guint side = 0, cell = __builtin_ctzll (rest); side < 4; side++)
      {
        const guint head = patch->heads[4 * cell + side];

        if (head < patch->n_cells && (moved & BIT (head)) == 0)
          change += ((second >> cell ^ second >> head) & 1 ? -1.0f : 1.0f) *
                    partition_regions_get_mark_cost (
                        self->regions, (PartitionContact){ patch->sites[cell], side });
      }
  partition_job_work (self->regions->job, 20 * (guint64) count_bits (moved));
  return change;
}

/* Returns the cells that change groups in the cheapest cut, after a random discount for each. */
static guint64
choose_cut (const PartitionRecut *self, const PartitionPair *pair)
{
  const PartitionPatch *patch = &self->patch;
  const PartitionRegions *regions = self->regions;
  const guint64 salt = tsr_random_next (&regions->job->random) | 1;
  const PartitionLoad nothing = { 0, 0 };
  guint64 best = 0;
  float best_cost = partition_pair_get_cost (pair, regions, nothing) +
                    partition_pair_get_penalty (pair, nothing) +
                    pair->border_cost * (float) self->graph->border_length -
                    TEMPERATURE * regions->thresholds[(salt >> 32) % PARTITION_N_THRESHOLDS];

  for (const Path *cut = self->graph->cuts; cut < self->graph->cuts + self->graph->n_cuts; cut++)
    {
      /* Either part could be the second group. The groups stay where they are, as prices do. */
      const guint64 differing = cut->cells ^ patch->subtrees[1];
      const gint32 swaps = patch->pinned != 0 ? (differing & patch->pinned) != 0
                                              : 2 * count_bits (differing) > patch->n_cells;
      const guint64 moved = differing ^ patch->subtrees[0] * swaps;
      const gint32 part = ABS ((gint32) ((gint64) cut->fields >> LOAD_SHIFT));
      const gint32 second = part + swaps * (patch->loads[0] - 2 * part);
      const PartitionLoad load = { (second & 255) - (patch->loads[1] & 255),
                                   (second >> 8) - (patch->loads[1] >> 8) };
      float cost =
          partition_pair_get_cost (pair, regions, load) + partition_pair_get_penalty (pair, load) +
          pair->border_cost * (float) (cut->fields % BIT (LOAD_SHIFT) >> LENGTH_SHIFT) -
          TEMPERATURE * regions->thresholds[(moved * salt >> 32) * PARTITION_N_THRESHOLDS >> 32];

      if (regions->mark_costs != NULL && (moved & patch->pinned) == 0)
        cost += get_mark_change (self, moved);
      if (cost < best_cost && moved != 0 && (moved & patch->pinned) == 0)
        {
          best_cost = cost;
          best = moved;
        }
    }
  return best;
}

void
partition_recut_run (PartitionRecut *self, const PartitionPair *pair)
{
  const PartitionPatch *patch = &self->patch;
  /* The sizes may get no further from right. */
  const gint32 fewest = MIN (0, MIN (pair->errors[0].size, -pair->errors[1].size));
  const gint32 most = MAX (0, MAX (pair->errors[0].size, -pair->errors[1].size));
  guint8 is_wanted[256] = { 0 };
  gint32 n_cells, n_second;
  guint n_paths;
  guint64 moved;

  partition_patch_gather (&self->patch, self->regions, pair);
  n_cells = (gint32) patch->n_cells;
  n_second = patch->loads[1] & 255;
  for (gint32 size = MAX (1, n_second + fewest); size <= MIN (n_cells - 1, n_second + most); size++)
    is_wanted[size] = is_wanted[256 - size] = is_wanted[n_cells - size] =
        is_wanted[256 - n_cells + size] = TRUE;

  build_graph (self->graph, patch, choose_faces (self));
  n_paths = list_cuts (self->graph, is_wanted);
  moved = choose_cut (self, pair);
  partition_job_work (self->regions->job,
                      30 * patch->n_cells + 12 * n_paths + 15 * self->graph->n_cuts);

  for (guint cell = 0; moved != 0 && cell < patch->n_cells; cell++)
    {
      const guint32 group = pair->groups[(patch->subtrees[1] ^ moved) >> cell & 1];

      if ((moved & BIT (cell)) != 0)
        partition_regions_move (self->regions, patch->sites[cell], group);
      self->regions->groups[group].anchor = patch->sites[cell];
    }
}
