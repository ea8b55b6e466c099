/* SPDX-License-Identifier: MIT */

#include "partition-hint.h"

#include "partition-deduce.h"
#include "puzzles/partition/model/partition-regions.h"

/* When not all groups can be listed, those round a few regions may be. */
#define MAX_PROBES 48
#define MAX_PROBED_CELLS 2000000

typedef struct
{
  const PartitionGrid *grid;
  const guint8 *marks; /* with all that they imply */
  const PartitionRegions *regions;
  TsrBudget *budget;
} Position;

static PartitionHint *
hint_new (PartitionRule rule, PartitionDifficulty level, guint cell, PartitionSide side)
{
  PartitionHint *self = g_new0 (PartitionHint, 1);

  self->rule = rule;
  self->level = level;
  self->cell = cell;
  self->neighbor = side.cell;
  self->mark = rule == PARTITION_RULE_NEVER ? PARTITION_MARK_BORDER : PARTITION_MARK_JOIN;
  self->edges = g_array_new (FALSE, FALSE, sizeof (guint));
  self->reach = g_array_new (FALSE, FALSE, sizeof (guint));
  self->example = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (self->edges, side.edge);
  return self;
}

void
partition_hint_free (PartitionHint *self)
{
  g_array_unref (self->edges);
  g_array_unref (self->reach);
  g_array_unref (self->example);
  g_free (self);
}

void
partition_hint_apply (const PartitionHint *self, guint8 *marks)
{
  for (guint i = 0; i < self->edges->len; i++)
    marks[g_array_index (self->edges, guint, i)] = self->mark;
}

/* The sides of @cell that are still undecided. */
static guint
get_open_sides (const Position *position, guint cell, PartitionSide sides[4])
{
  const guint n_sides = partition_get_sides (position->grid, cell, sides);
  guint n_open = 0;

  for (guint i = 0; i < n_sides; i++)
    if (position->marks[sides[i].edge] == PARTITION_MARK_NONE)
      sides[n_open++] = sides[i];
  return n_open;
}

/* For each region, how many undecided edges lead out of it. */
static guint *
count_exits (const Position *position)
{
  guint *exits = g_new0 (guint, position->regions->n_items);
  PartitionSide sides[4];

  for (guint cell = 0; cell < partition_grid_count_cells (position->grid); cell++)
    if (position->grid->cells[cell] != PARTITION_HOLE)
      exits[position->regions->of_cell[cell]] += get_open_sides (position, cell, sides);
  return exits;
}

static PartitionHint *
find_one_exit (const Position *position, const guint *exits)
{
  PartitionSide sides[4];

  for (guint cell = 0; cell < partition_grid_count_cells (position->grid); cell++)
    if (get_open_sides (position, cell, sides) == 1 && exits[position->regions->of_cell[cell]] == 1)
      return hint_new (PARTITION_RULE_ONE_EXIT, PARTITION_EASY, cell, sides[0]);
  return NULL;
}

static void
add_reach (PartitionHint *self, const Position *position, const PartitionCandidates *candidates)
{
  const PartitionPiece *whole = &candidates->whole;
  const guint32 site = partition_piece_get_site (whole, self->cell);
  const guint n_cells = partition_grid_count_cells (position->grid);
  g_autofree guint8 *reached = g_new0 (guint8, n_cells);

  for (guint index = 0; index < candidates->n_live; index++)
    if (partition_candidates_holds (candidates, index, site))
      for (guint i = 0; i < candidates->catalog.size; i++)
        reached[partition_piece_get_cell (whole, partition_candidates_get (candidates, index)[i])] =
            TRUE;

  if (self->rule == PARTITION_RULE_ONLY_GROUP)
    g_array_set_size (self->edges, 0);
  for (guint cell = 0; cell < n_cells; cell++)
    if (reached[cell])
      {
        PartitionSide sides[4];
        const guint n_sides = get_open_sides (position, cell, sides);

        g_array_append_val (self->reach, cell);
        for (guint i = 0; self->rule == PARTITION_RULE_ONLY_GROUP && i < n_sides; i++)
          if (sides[i].cell > cell && reached[sides[i].cell])
            g_array_append_val (self->edges, sides[i].edge);
      }
}

/* Of the groups that the last filter dropped, up to @end, one that stood in the hint's way. */
static void
add_example (PartitionHint *self, const PartitionCandidates *candidates, guint end)
{
  const PartitionPiece *whole = &candidates->whole;
  const guint32 site = partition_piece_get_site (whole, self->cell);
  const guint32 neighbor = partition_piece_get_site (whole, self->neighbor);

  for (guint index = candidates->n_live; index < end; index++)
    if (partition_candidates_holds (candidates, index, site) &&
        partition_candidates_holds (candidates, index, neighbor) ==
            (self->mark == PARTITION_MARK_BORDER))
      {
        g_array_set_size (self->example, candidates->catalog.size);
        for (guint i = 0; i < self->example->len; i++)
          g_array_index (self->example, guint, i) =
              partition_piece_get_cell (whole, partition_candidates_get (candidates, index)[i]);
        self->stranded = partition_piece_get_cell (whole, candidates->items[index].stranded);
        return;
      }
}

/* Of the cells at which the tally gives @mark, takes the one with the fewest groups to check.
 * Unless @region is PARTITION_NO_GROUP, only its cells count. */
static PartitionHint *
read_tally (const Position *position,
            const PartitionCandidates *candidates,
            PartitionDifficulty level,
            PartitionMark mark,
            guint32 region)
{
  PartitionRule rule = PARTITION_RULE_NEVER;
  PartitionSide best_side = { 0 };
  guint32 fewest = G_MAXUINT32;
  guint best_cell = 0;
  PartitionHint *hint;

  for (guint cell = 0; cell < partition_grid_count_cells (position->grid); cell++)
    {
      const guint32 site = partition_piece_get_site (&candidates->whole, cell);
      PartitionSide sides[4];

      if (candidates->per_site[site] == 0 || candidates->per_site[site] >= fewest ||
          (region != PARTITION_NO_GROUP && position->regions->of_cell[cell] != region))
        continue;
      for (guint i = get_open_sides (position, cell, sides); i-- > 0;)
        if (partition_deduce_edge (candidates, site,
                                   partition_piece_get_site (&candidates->whole, sides[i].cell)) ==
            mark)
          {
            fewest = candidates->per_site[site];
            best_cell = cell;
            best_side = sides[i];
          }
    }
  if (fewest == G_MAXUINT32)
    return NULL;

  if (mark == PARTITION_MARK_JOIN)
    rule = fewest == 1 ? PARTITION_RULE_ONLY_GROUP : PARTITION_RULE_ALWAYS;
  hint = hint_new (rule, level, best_cell, best_side);
  hint->n_groups = fewest;
  add_reach (hint, position, candidates);
  return hint;
}

static PartitionHint *
deduce_from_all (const Position *position, PartitionCandidates *candidates)
{
  /* An easy border rules out no group, so it is only worth giving when it may close a pocket. */
  static const struct
  {
    PartitionDifficulty level;
    PartitionMark mark;
  } attempts[] = {
    { PARTITION_EASY, PARTITION_MARK_JOIN },   { PARTITION_MEDIUM, PARTITION_MARK_JOIN },
    { PARTITION_EASY, PARTITION_MARK_BORDER }, { PARTITION_MEDIUM, PARTITION_MARK_BORDER },
    { PARTITION_HARD, PARTITION_MARK_JOIN },   { PARTITION_HARD, PARTITION_MARK_BORDER },
  };
  guint n_left[PARTITION_UNGRADED] = { 0 };
  PartitionDifficulty unfiltered = PARTITION_EASY;

  for (guint i = 0; i < G_N_ELEMENTS (attempts); i++)
    {
      const PartitionDifficulty level = attempts[i].level;
      PartitionHint *hint;

      if (level == unfiltered)
        {
          partition_candidates_filter (candidates, unfiltered++);
          n_left[level] = candidates->n_live;
        }
      else
        {
          candidates->n_live = n_left[level];
          partition_candidates_tally (candidates);
        }

      hint = read_tally (position, candidates, level, attempts[i].mark, PARTITION_NO_GROUP);
      if (hint != NULL && level > PARTITION_EASY)
        add_example (hint, candidates, n_left[level - 1]);
      if (hint != NULL)
        return hint;
    }
  return NULL;
}

/* The open region that is nearest to done and, of those, the most hemmed in. */
static guint32
find_promising_region (const PartitionRegions *regions, const guint *exits)
{
  guint32 best = PARTITION_NO_GROUP;

  for (guint region = 0; region < regions->n_items; region++)
    if (exits[region] > 0 &&
        (best == PARTITION_NO_GROUP || regions->items[region].size > regions->items[best].size ||
         (regions->items[region].size == regions->items[best].size && exits[region] < exits[best])))
      best = region;
  return best;
}

/* Uses up @exits. */
static PartitionHint *
deduce_from_probes (const Position *position, PartitionCandidates *candidates, guint *exits)
{
  const guint n_probes = CLAMP (
      MAX_PROBED_CELLS / MAX (partition_grid_count_cells (position->grid), 1), 1, MAX_PROBES);
  g_autoptr (PartitionHint) border = NULL;

  for (guint probe = 0; probe < n_probes && tsr_budget_spend (position->budget, 1); probe++)
    {
      const guint32 region = find_promising_region (position->regions, exits);
      PartitionHint *join;

      if (region == PARTITION_NO_GROUP)
        break;
      exits[region] = 0;
      if (!partition_candidates_list (
              candidates, partition_piece_get_site (&candidates->whole,
                                                    position->regions->items[region].first)))
        continue;

      partition_candidates_tally (candidates);
      join = read_tally (position, candidates, PARTITION_EASY, PARTITION_MARK_JOIN, region);
      if (join != NULL)
        return join;
      if (border == NULL)
        border = read_tally (position, candidates, PARTITION_EASY, PARTITION_MARK_BORDER, region);
    }
  return g_steal_pointer (&border);
}

/* A join that carries on the largest open region, since that helps the most. */
static PartitionHint *
read_solution (const Position *position, const guint32 *solution)
{
  PartitionSide best_side = { 0 };
  guint best_cell = 0;
  guint best_size = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (position->grid); cell++)
    {
      PartitionSide sides[4];

      for (guint i = get_open_sides (position, cell, sides); i-- > 0;)
        if (solution[cell] == solution[sides[i].cell] &&
            partition_regions_at (position->regions, cell)->size > best_size)
          {
            best_size = partition_regions_at (position->regions, cell)->size;
            best_cell = cell;
            best_side = sides[i];
          }
    }
  return best_size > 0 ? hint_new (PARTITION_RULE_SEARCH, PARTITION_UNGRADED, best_cell, best_side)
                       : NULL;
}

static PartitionHint *
deduce (const Position *position)
{
  g_autofree guint *exits = count_exits (position);
  g_autoptr (PartitionCandidates) candidates = NULL;
  PartitionHint *hint = find_one_exit (position, exits);

  if (hint != NULL)
    return hint;

  candidates = partition_candidates_new (&(PartitionProblem){ *position->grid, position->marks },
                                         position->budget);
  if (candidates == NULL)
    return NULL;
  return partition_candidates_list (candidates, 0)
             ? deduce_from_all (position, candidates)
             : deduce_from_probes (position, candidates, exits);
}

PartitionHint *
partition_hint_find (const PartitionGrid *grid,
                     const guint8 *marks,
                     const guint32 *solution,
                     TsrBudget *budget)
{
  g_autoptr (PartitionRegions) regions = partition_regions_new (grid, marks);
  g_autofree guint8 *implied = g_memdup2 (marks, partition_count_edges (grid));
  const Position position = { grid, implied, regions, budget };
  PartitionHint *hint;

  if (regions->target.size == 0 || regions->n_broken > 0 || partition_regions_are_solved (regions))
    return NULL;

  partition_regions_imply (regions, grid, implied);
  hint = deduce (&position);
  return hint == NULL && solution != NULL ? read_solution (&position, solution) : hint;
}
