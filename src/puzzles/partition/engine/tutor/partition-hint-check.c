/* SPDX-License-Identifier: MIT */

#include "partition-hint-check.h"

#include <string.h>

#include "core/tsr-error.h"

typedef struct
{
  const PartitionHint *hint;
  const PartitionGrid *grid;
  PartitionTarget target;
  const guint8 *cited; /* the premises, on a board that is otherwise blank */
} Claim;

static guint
cell_at (const GArray *cells, guint index)
{
  return g_array_index (cells, guint, index);
}

static gboolean
are_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (guint)) == 0);
}

static gboolean
is_digit (const PartitionGrid *grid, guint cell)
{
  return cell < partition_grid_count_cells (grid) && grid->cells[cell] != PARTITION_HOLE;
}

static gboolean
is_cell_list (const PartitionGrid *grid, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (!is_digit (grid, cell_at (cells, i)) ||
        (i > 0 && cell_at (cells, i - 1) >= cell_at (cells, i)))
      return FALSE;
  return TRUE;
}

static gboolean
is_mark_list (const PartitionGrid *grid, const GArray *marks)
{
  for (guint i = 0; i < marks->len; i++)
    {
      const PartitionEdgeMark item = g_array_index (marks, PartitionEdgeMark, i);

      if (item.edge >= partition_count_edges (grid) || !partition_edge_is_inner (grid, item.edge) ||
          (item.mark != PARTITION_MARK_JOIN && item.mark != PARTITION_MARK_BORDER))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_well_formed (const PartitionHint *hint, const PartitionGrid *grid)
{
  if (hint->n_groups > PARTITION_MAX_SHOWN_GROUPS || hint->tries > PARTITION_MAX_TRIES)
    return FALSE;
  for (guint i = 0; i < hint->n_groups; i++)
    if (!is_cell_list (grid, hint->groups[i].cells) || !is_cell_list (grid, hint->groups[i].pocket))
      return FALSE;
  return is_digit (grid, hint->cell) && is_digit (grid, hint->neighbor) &&
         is_cell_list (grid, hint->region) && is_cell_list (grid, hint->other) &&
         is_cell_list (grid, hint->area) && is_mark_list (grid, hint->premises) &&
         is_mark_list (grid, hint->moves) && hint->moves->len > 0;
}

/* @cells, if any, with @start and all that the premises join to it. */
static GArray *
add_joined (const Claim *claim, const GArray *cells, guint start)
{
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (guint));

  g_hash_table_add (met, GUINT_TO_POINTER (start));
  g_array_append_val (all, start);
  for (guint next = 0; next < all->len; next++)
    {
      PartitionSide sides[4];

      for (guint i = partition_get_sides (claim->grid, cell_at (all, next), sides); i-- > 0;)
        if (claim->cited[sides[i].edge] == PARTITION_MARK_JOIN &&
            g_hash_table_add (met, GUINT_TO_POINTER (sides[i].cell)))
          g_array_append_val (all, sides[i].cell);
    }
  if (cells != NULL)
    g_array_append_vals (all, cells->data, cells->len);
  partition_cells_sort (all);
  return all;
}

static gboolean
is_joined_to (const Claim *claim, const GArray *cells, guint cell)
{
  g_autoptr (GArray) joined = add_joined (claim, NULL, cell);

  return are_equal (joined, cells);
}

/* Whether every way out of @area that has no border leads from one of @from to one of @to. Without
 * them there may be none. */
static gboolean
is_sealed (const Claim *claim, const GArray *area, const GArray *from, const GArray *to)
{
  for (guint i = 0; i < area->len; i++)
    {
      PartitionSide sides[4];

      for (guint side = partition_get_sides (claim->grid, cell_at (area, i), sides); side-- > 0;)
        if (claim->cited[sides[side].edge] != PARTITION_MARK_BORDER &&
            !partition_cells_contain (area, sides[side].cell) &&
            !(to != NULL && partition_cells_contain (from, cell_at (area, i)) &&
              partition_cells_contain (to, sides[side].cell)))
          return FALSE;
    }
  return TRUE;
}

static gboolean
has_border_between (const Claim *claim, const GArray *cells, const GArray *others)
{
  for (guint i = 0; i < cells->len; i++)
    {
      PartitionSide sides[4];

      for (guint side = partition_get_sides (claim->grid, cell_at (cells, i), sides); side-- > 0;)
        if (claim->cited[sides[side].edge] == PARTITION_MARK_BORDER &&
            partition_cells_contain (others, sides[side].cell))
          return TRUE;
    }
  return FALSE;
}

static guint
count_common (const GArray *cells, const GArray *others)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += partition_cells_contain (others, cell_at (cells, i));
  return count;
}

static gboolean
could_become_group (const Claim *claim, const GArray *shape)
{
  const guint sum = partition_cells_add_up (shape, claim->grid);

  return shape->len <= claim->target.size && sum <= claim->target.sum &&
         sum + 9 * (claim->target.size - shape->len) >= claim->target.sum &&
         !has_border_between (claim, shape, shape);
}

/* Takes @shape. */
static void
add_shape (const Claim *claim, GPtrArray *shapes, GHashTable *met, GArray *shape)
{
  if (g_hash_table_add (met, g_bytes_new (shape->data, shape->len * sizeof (guint))) &&
      could_become_group (claim, shape))
    g_ptr_array_add (shapes, shape);
  else
    g_array_unref (shape);
}

/* Every shape that holds the hint's regions and could be or become a group, breadth first. It stops
 * once there are more than the hint says. */
static GPtrArray *
list_shapes (const Claim *claim)
{
  GPtrArray *shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) met =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  add_shape (claim, shapes, met, add_joined (claim, claim->hint->other, claim->hint->cell));
  for (guint next = 0; next < shapes->len && shapes->len <= claim->hint->tries; next++)
    {
      const GArray *shape = g_ptr_array_index (shapes, next);

      for (guint i = 0; shape->len < claim->target.size && i < shape->len; i++)
        {
          PartitionSide sides[4];

          for (guint side = partition_get_sides (claim->grid, cell_at (shape, i), sides);
               side-- > 0;)
            if (!partition_cells_contain (shape, sides[side].cell))
              add_shape (claim, shapes, met, add_joined (claim, shape, sides[side].cell));
        }
    }
  return shapes;
}

static gboolean
is_shown (const PartitionHint *hint, const GArray *group)
{
  for (guint i = 0; i < hint->n_groups; i++)
    if (are_equal (hint->groups[i].cells, group))
      return TRUE;
  return FALSE;
}

/* Whether the groups, the tries and the cells that they reach are just as the hint shows them. */
static gboolean
shows_every_group (const Claim *claim)
{
  const PartitionHint *hint = claim->hint;
  g_autoptr (GPtrArray) shapes = list_shapes (claim);
  guint n_groups = 0;

  for (guint i = 0; i < shapes->len; i++)
    {
      const GArray *shape = g_ptr_array_index (shapes, i);

      if (count_common (shape, hint->area) + hint->region->len + hint->other->len != shape->len ||
          (shape->len == claim->target.size && !is_shown (hint, shape)))
        return FALSE;
      n_groups += shape->len == claim->target.size;
    }
  return shapes->len == hint->tries && n_groups == hint->n_groups;
}

static gboolean
cuts_off_bad_pocket (const Claim *claim, const PartitionShownGroup *group)
{
  const GArray *pocket = group->pocket;

  return pocket->len <= PARTITION_MAX_POCKET_CELLS && count_common (pocket, group->cells) == 0 &&
         is_sealed (claim, pocket, pocket, group->cells) &&
         (pocket->len % claim->target.size != 0 ||
          partition_cells_add_up (pocket, claim->grid) !=
              pocket->len / claim->target.size * claim->target.sum);
}

static gboolean
are_groups_right (const Claim *claim)
{
  const PartitionHint *hint = claim->hint;
  guint n_ruled_out = 0;

  for (guint i = 0; i < hint->n_groups; i++)
    if (hint->groups[i].pocket->len > 0)
      {
        if (!cuts_off_bad_pocket (claim, &hint->groups[i]))
          return FALSE;
        n_ruled_out++;
      }
  return n_ruled_out < hint->n_groups &&
         (n_ruled_out > 0) == (hint->technique == PARTITION_TECHNIQUE_CUT_OFF) &&
         (hint->n_groups == 1) == (hint->technique == PARTITION_TECHNIQUE_ONLY_GROUP) &&
         shows_every_group (claim);
}

/* What @group, if it is one, says of the edge between @a and @b. */
static PartitionMark
read_group (const GArray *group, guint a, guint b)
{
  const guint n_inside = partition_cells_contain (group, a) + partition_cells_contain (group, b);

  return n_inside == 2   ? PARTITION_MARK_JOIN
         : n_inside == 1 ? PARTITION_MARK_BORDER
                         : PARTITION_MARK_NONE;
}

/* Whether each move is what @group says. */
static gboolean
moves_keep_group (const Claim *claim, const GArray *group)
{
  for (guint i = 0; i < claim->hint->moves->len; i++)
    {
      const PartitionEdgeMark move = g_array_index (claim->hint->moves, PartitionEdgeMark, i);

      if (move.mark != read_group (group, partition_edge_get_first (move.edge),
                                   partition_edge_get_second (claim->grid, move.edge)))
        return FALSE;
    }
  return TRUE;
}

/* Whether each move puts @mark between the two regions. */
static gboolean
moves_decide_pair (const Claim *claim, PartitionMark mark)
{
  for (guint i = 0; i < claim->hint->moves->len; i++)
    {
      const PartitionEdgeMark move = g_array_index (claim->hint->moves, PartitionEdgeMark, i);
      const guint a = partition_edge_get_first (move.edge);
      const guint b = partition_edge_get_second (claim->grid, move.edge);

      if (move.mark != mark || read_group (claim->hint->region, a, b) != PARTITION_MARK_BORDER ||
          read_group (claim->hint->other, a, b) != PARTITION_MARK_BORDER)
        return FALSE;
    }
  return TRUE;
}

static gboolean
follows_for_pocket (const Claim *claim)
{
  const PartitionHint *hint = claim->hint;

  return hint->area->len <= PARTITION_MAX_POCKET_CELLS &&
         count_common (hint->region, hint->area) == hint->region->len &&
         count_common (hint->other, hint->area) == 0 &&
         is_sealed (claim, hint->area, hint->region, hint->other) &&
         moves_decide_pair (claim, hint->area->len % claim->target.size != 0
                                       ? PARTITION_MARK_JOIN
                                       : PARTITION_MARK_BORDER);
}

static gboolean
follows_for_pair (const Claim *claim, const guint32 *solution)
{
  const PartitionHint *hint = claim->hint;
  const PartitionTarget target = claim->target;
  const guint size = hint->region->len + hint->other->len;
  const guint sum = partition_cells_add_up (hint->region, claim->grid) +
                    partition_cells_add_up (hint->other, claim->grid);
  const gboolean parts = moves_decide_pair (claim, PARTITION_MARK_BORDER);
  const gboolean joins = moves_decide_pair (claim, PARTITION_MARK_JOIN);

  if (hint->n_groups > 0 ||
      partition_edge_between (claim->grid, hint->cell, hint->neighbor) == PARTITION_NO_EDGE ||
      !is_joined_to (claim, hint->region, hint->cell) ||
      !is_joined_to (claim, hint->other, hint->neighbor) || are_equal (hint->region, hint->other))
    return FALSE;

  switch ((int) hint->technique)
    {
    case PARTITION_TECHNIQUE_ONE_WAY_OUT:
      return joins && hint->region->len < target.size &&
             is_sealed (claim, hint->region, hint->region, hint->other);
    case PARTITION_TECHNIQUE_KEPT_APART:
      return parts && has_border_between (claim, hint->region, hint->other);
    case PARTITION_TECHNIQUE_TOO_MANY_CELLS:
      return parts && size > target.size;
    case PARTITION_TECHNIQUE_SUM_TOO_LARGE:
      return parts && sum > target.sum;
    case PARTITION_TECHNIQUE_SUM_TOO_SMALL:
      return parts && size <= target.size && sum + 9 * (target.size - size) < target.sum;
    case PARTITION_TECHNIQUE_POCKET:
      return follows_for_pocket (claim);
    case PARTITION_TECHNIQUE_NO_FIT:
      return parts && hint->tries > 0 && shows_every_group (claim);
    case PARTITION_TECHNIQUE_SEARCH:
      return joins && solution != NULL && solution[hint->cell] == solution[hint->neighbor];
    default:
      return FALSE;
    }
}

static gboolean
follows_for_region (const Claim *claim)
{
  const PartitionHint *hint = claim->hint;
  const gboolean is_whole = hint->n_groups == 0 && hint->region->len == claim->target.size &&
                            moves_keep_group (claim, hint->region);

  if (hint->other->len > 0)
    return FALSE;
  if (hint->technique == PARTITION_TECHNIQUE_WALLED_IN)
    return is_whole && partition_cells_contain (hint->region, hint->cell) &&
           is_sealed (claim, hint->region, NULL, NULL);
  if (!is_joined_to (claim, hint->region, hint->cell))
    return FALSE;
  if (hint->technique == PARTITION_TECHNIQUE_FULL)
    return is_whole;

  for (guint i = 0; i < hint->n_groups; i++)
    if (hint->groups[i].pocket->len == 0 && !moves_keep_group (claim, hint->groups[i].cells))
      return FALSE;
  return hint->technique >= PARTITION_TECHNIQUE_ONLY_GROUP &&
         hint->technique <= PARTITION_TECHNIQUE_CUT_OFF && are_groups_right (claim);
}

gboolean
partition_hint_check (const PartitionHint *hint,
                      const PartitionGrid *grid,
                      const guint8 *board,
                      const guint32 *solution,
                      GError **error)
{
  g_autofree guint8 *cited = g_new0 (guint8, partition_count_edges (grid));
  Claim claim = { hint, grid, .cited = cited };

  if (!partition_grid_get_target (grid, &claim.target) || !is_well_formed (hint, grid))
    return tsr_fail_check (error, "a hint is malformed");

  for (guint i = 0; i < hint->premises->len; i++)
    {
      const PartitionEdgeMark premise = g_array_index (hint->premises, PartitionEdgeMark, i);

      if (board[premise.edge] != premise.mark)
        return tsr_fail_check (error, "a hint relies on a mark that is not on the board");
      cited[premise.edge] = premise.mark;
    }
  for (guint i = 0; i < hint->moves->len; i++)
    if (board[g_array_index (hint->moves, PartitionEdgeMark, i).edge] != PARTITION_MARK_NONE)
      return tsr_fail_check (error, "a hint marks an edge that has a mark");

  return (hint->cell == hint->neighbor ? follows_for_region (&claim)
                                       : follows_for_pair (&claim, solution)) ||
         tsr_fail_check (error, "a hint does not follow from its evidence");
}
