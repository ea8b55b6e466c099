/* SPDX-License-Identifier: MIT */

#include "mills-endgames.h"

#include "puzzles/mills/engine/solver/mills-table-build.h"

/* With less time than this, a search builds the small tables only if they hold its own position. */
#define MIN_SECONDS_TO_BUILD 0.9
/* Larger tables are built only if the time left is so many times the estimate. */
#define BUILD_TIME_MARGIN 2

static MillsTableScope
get_small_scope (const MillsNode *node)
{
  MillsTableScope scope = mills_table_scope_after (node, MILLS_ENDGAME_MEN);

  scope.max_larger = MIN (scope.max_larger, MILLS_SMALL_TABLE_SIDE);
  return scope;
}

/* Reading the position's own entry finds damage in time to repair it. */
static gboolean
is_ready (MillsTablebase *tablebase, MillsTableScope scope, const MillsNode *node)
{
  g_autoptr (GArray) keys = mills_table_scope_list (scope);
  MillsEntry entry;

  mills_tablebase_probe (tablebase, node, MILLS_TO_END, &entry);
  for (guint i = 0; i < keys->len; i++)
    {
      g_autoptr (MillsTableFile) file =
          mills_tablebase_open (tablebase, g_array_index (keys, MillsTableKey, i));

      if (file == NULL)
        return FALSE;
    }

  return TRUE;
}

/* Lack of memory stops only the build, and whoever asks for the tables is told why they fail. */
static void
build (MillsTablebase *tablebase, MillsTableScope scope, gboolean at_any_price, TsrBudget *budget)
{
  g_autoptr (TsrBudget) child = tsr_budget_new_child (budget);
  const MillsTableJob job = { child, .outlasts_deadline = at_any_price, .last_fraction = 1 };

  mills_tables_build (tablebase, scope, &job, NULL);
}

static gboolean
has_time_for (MillsTablebase *tablebase, MillsTableScope scope, TsrBudget *budget)
{
  return tsr_budget_get_seconds_left (budget) >=
         BUILD_TIME_MARGIN *
             mills_tables_estimate (tablebase, scope, tsr_budget_get_threads (budget)).seconds;
}

static void
build_own_endgame (MillsTablebase *tablebase,
                   const MillsNode *node,
                   MillsTableUse use,
                   TsrBudget *budget)
{
  const MillsTableKey key = mills_table_key_for_node (node, MILLS_TO_END);
  const MillsTableScope scope = mills_table_scope_after (node, MILLS_ENDGAME_MEN);
  /* Whoever built them in the old format had exact answers here, and still has to get them. */
  const gboolean is_owed = mills_tablebase_has_outdated (tablebase, key);

  if (mills_table_key_is_valid (key) && (is_owed || use == MILLS_USE_ALL_TABLES) &&
      !is_ready (tablebase, scope, node) && (is_owed || has_time_for (tablebase, scope, budget)))
    build (tablebase, scope, is_owed, budget);
}

void
mills_endgames_init (MillsEndgames *self,
                     MillsTablebase *tablebase,
                     const MillsNode *node,
                     MillsTableUse use,
                     TsrBudget *budget)
{
  const guint n_men = node->own_total + node->other_total;
  const gboolean is_small = MAX (node->own_total, node->other_total) <= MILLS_SMALL_TABLE_SIDE;
  const gboolean may_build =
      is_small ||
      (n_men <= MILLS_ENDGAME_MEN && tsr_budget_get_seconds_left (budget) >= MIN_SECONDS_TO_BUILD);
  const MillsTableScope small = get_small_scope (node);
  g_autoptr (GArray) keys = NULL;

  *self = (MillsEndgames){ 0 };
  if (use == MILLS_USE_NO_TABLES || (use == MILLS_USE_SMALL_TABLES && !may_build) ||
      n_men > MILLS_NEAR_ENDGAME_MEN)
    return;

  if (may_build && !is_ready (tablebase, small, node))
    build (tablebase, small, is_small, budget);
  if (use > MILLS_USE_SMALL_TABLES)
    build_own_endgame (tablebase, node, use, budget);

  keys = mills_table_scope_list (
      use == MILLS_USE_SMALL_TABLES ? small : mills_table_scope_after (node, MILLS_ENDGAME_MEN));
  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);

      if (key.metric == MILLS_TO_END)
        self->files[key.own][key.other] = mills_tablebase_open (tablebase, key);
    }
}

void
mills_endgames_clear (MillsEndgames *self)
{
  for (guint own = 0; own <= MILLS_MAX_MEN; own++)
    for (guint other = 0; other <= MILLS_MAX_MEN; other++)
      g_clear_pointer (&self->files[own][other], mills_table_file_unref);
}
