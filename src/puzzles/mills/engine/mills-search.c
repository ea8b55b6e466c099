/* SPDX-License-Identifier: MIT */

/* Iterative deepening on all threads, and the analysis that the caller sees. */

#include "mills-search-private.h"

#include "core/jobs/tsr-parallel.h"
#include "mills-answer.h"

#define MAX_THREADS 64
/* Until a search has taken this many nodes, starting threads costs more than it saves. */
#define MIN_PARALLEL_NODES 20000
/* Each depth takes about this many times the nodes of all before it. */
#define GROWTH 3

typedef struct
{
  MillsAlphabeta tree;
  MillsWalker *searchers;
  guint n_walkers;
  MillsRoot *root;
  MillsRoot *deeper;
} Search;

/* Every thread searches the whole depth, and the first to finish calls off the rest. */
static void
deepen_on_thread (guint index, gpointer user_data)
{
  Search *search = user_data;
  MillsWalker *searcher = &search->searchers[index];
  g_autoptr (MillsRoot) root = mills_root_copy (search->root);

  mills_walker_check_in (searcher);
  mills_root_deepen (root, searcher);
  if (!searcher->stopped && !atomic_exchange (&search->tree.halt, TRUE))
    search->deeper = g_steal_pointer (&root);

  mills_walker_check_in (searcher);
}

static guint64
count_nodes (const Search *search)
{
  guint64 nodes = 0;

  for (guint i = 0; i < search->n_walkers; i++)
    nodes += search->searchers[i].nodes;

  return nodes;
}

static gboolean
deepen (Search *search)
{
  guint64 nodes = count_nodes (search);

  mills_transpositions_grow (search->tree.transpositions, GROWTH * nodes);
  search->tree.halt = FALSE;
  search->tree.must_finish = search->root->depth == 0;
  search->tree.is_parallel = search->n_walkers > 1 && nodes >= MIN_PARALLEL_NODES;
  tsr_parallel_run (search->tree.is_parallel ? search->n_walkers : 1, deepen_on_thread, search);
  if (search->deeper == NULL)
    return FALSE;

  g_free (search->root);
  search->root = g_steal_pointer (&search->deeper);
  return TRUE;
}

static gboolean
judge_finished_game (const MillsQuery *query, MillsValue *value)
{
  const MillsPosition *position = &query->position;

  if (mills_position_is_lost (position))
    *value = mills_score_to_value (-MILLS_WIN_SCORE, TRUE);
  else if (!position->must_remove &&
           (position->quiet_plies >= MILLS_QUIET_PLY_LIMIT || mills_position_is_full (position) ||
            mills_query_count_occurrences (query, position) >= 3))
    *value = mills_score_to_value (0, TRUE);

  return value->outcome != MILLS_UNKNOWN;
}

void
mills_search_with_settings (const MillsQuery *query,
                            const MillsHandicap *settings,
                            TsrBudget *budget,
                            MillsAnalysis *analysis)
{
  guint max_depth =
      query->max_depth > 0 ? MIN (query->max_depth, MILLS_MAX_DEPTH) : MILLS_MAX_DEPTH;
  MillsNode node = mills_node_from_position (&query->position);
  g_autoptr (MillsTranspositions) transpositions = NULL;
  g_autofree Search *search = NULL;
  MillsTablebase *tablebase =
      settings->tables != MILLS_USE_NO_TABLES ? mills_tablebase_get_default () : NULL;

  *analysis = (MillsAnalysis){ 0 };
  if (judge_finished_game (query, &analysis->value))
    return;

  transpositions = mills_transpositions_new (budget);
  search = g_new0 (Search, 1);
  search->tree.budget = budget;
  search->tree.transpositions = transpositions;
  search->tree.root_men = mills_node_get_men (&node);
  search->tree.node_limit = settings->node_limit;
  mills_endgames_init (&search->tree.endgames, tablebase, &node, settings->tables, budget);
  mills_repeats_init (&search->tree.repeats, query, tablebase);

  search->root = mills_root_new (&query->position, query->value_all_moves, settings->seed);
  if (settings->tables >= MILLS_USE_READY_TABLES)
    mills_answer_consult (search->root, tablebase, query, &search->tree.repeats);
  if (settings->sets_traps)
    mills_answer_set_traps (search->root, tablebase, &query->position);

  search->n_walkers = CLAMP (settings->n_threads, 1, MAX_THREADS);
  search->searchers = g_new0 (MillsWalker, search->n_walkers);
  for (guint i = 0; i < search->n_walkers; i++)
    search->searchers[i].tree = &search->tree;

  while (deepen (search))
    {
      mills_answer_write (search->root, tablebase, &query->position, analysis);
      analysis->nodes = count_nodes (search);
      if (query->on_depth != NULL)
        query->on_depth (analysis, query->user_data);

      if (analysis->depth == max_depth || mills_answer_is_settled (search->root) ||
          (settings->node_limit > 0 && 2 * analysis->nodes > settings->node_limit))
        break;
    }

  analysis->nodes = count_nodes (search);
  mills_endgames_clear (&search->tree.endgames);
  g_free (search->searchers);
  g_free (search->root);
}

void
mills_search (const MillsQuery *query, TsrBudget *budget, MillsAnalysis *analysis)
{
  MillsHandicap settings = { .tables = query->waits_for_tables ? MILLS_USE_ALL_TABLES
                                                               : MILLS_USE_READY_TABLES,
                             .n_threads = tsr_budget_get_threads (budget) };

  mills_search_with_settings (query, &settings, budget, analysis);
}
