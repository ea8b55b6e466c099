/* SPDX-License-Identifier: MIT */

/* Iterative deepening on all threads, and the analysis that the caller sees. */

#include "mills-search-private.h"

#include "core/jobs/tsr-parallel.h"
#include "mills-root.h"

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

static guint
count_occurrences (const MillsQuery *query, const MillsPosition *position)
{
  guint count = mills_position_equal (position, &query->position);

  for (guint i = 0; i < query->n_earlier; i++)
    count += mills_position_equal (position, &query->earlier[i]);

  return count;
}

static gboolean
has_same_material (const MillsPosition *a, const MillsPosition *b)
{
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    if (a->hand[side] != b->hand[side] ||
        mills_set_count (a->men[side]) != mills_set_count (b->men[side]))
      return FALSE;

  return !a->must_remove;
}

static void
find_repeats (MillsAlphabeta *tree, const MillsQuery *query)
{
  MillsRepeats *repeats = &tree->repeats;

  repeats->nearest_end = G_MAXUINT;
  for (guint back = 1; back <= MIN (query->n_earlier, MILLS_QUIET_PLY_LIMIT); back++)
    {
      const MillsPosition *position = &query->earlier[query->n_earlier - back];
      MillsNode node = mills_node_from_position (position);
      guint side = position->turn != query->position.turn;
      MillsEntry entry;

      if (!has_same_material (position, &query->position) ||
          count_occurrences (query, position) < 2)
        continue;

      repeats->men[side][repeats->n_positions[side]++] = mills_node_get_men (&node);
      if (!mills_table_set_probe (&tree->tables, &node, &entry))
        repeats->nearest_end = 0;
      else if (entry != MILLS_ENTRY_DRAW)
        repeats->nearest_end = MIN (repeats->nearest_end, mills_entry_get_plies (entry));
    }
}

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

/* Finds the quickest win or the longest defence from a table position that is not a draw. */
static gboolean
find_table_move (const MillsTableSet *tables, const MillsPosition *position, MillsMove *move)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (position, moves);
  MillsNode node = mills_node_from_position (position);
  MillsEntry entry, next_entry;

  if (!mills_table_set_probe (tables, &node, &entry) || entry == MILLS_ENTRY_DRAW)
    return FALSE;

  for (guint i = 0; i < n_moves; i++)
    {
      MillsPosition next = mills_position_play (position, moves[i]);

      node = mills_node_from_position (&next);
      if (mills_position_is_lost (&next))
        next_entry = mills_entry_from_plies (0);
      else if (!mills_table_set_probe (tables, &node, &next_entry))
        continue;

      if (next_entry == entry - 1)
        {
          *move = moves[i];
          return TRUE;
        }
    }

  return FALSE;
}

static void
write_line (const Search *search, MillsPosition position, MillsAnalysis *analysis)
{
  const MillsRootMove *best = &search->root->moves[0];
  MillsMove *line = analysis->line;
  guint length = 0;

  line[length++] = best->move;
  for (guint i = best->line.length; i > 0; i--)
    line[length++] = mills_code_to_move (best->line.moves[i - 1]);

  for (guint i = 0; i < length; i++)
    position = mills_position_play (&position, line[i]);

  while (ABS (best->score) >= MILLS_DECISIVE_SCORE && length < MILLS_MAX_LINE &&
         find_table_move (&search->tree.tables, &position, &line[length]))
    position = mills_position_play (&position, line[length++]);

  analysis->line_length = length;
}

static void
write_analysis (const Search *search, const MillsQuery *query, MillsAnalysis *analysis)
{
  const MillsRoot *root = search->root;

  analysis->value = mills_score_to_value (root->moves[0].score, root->is_proved);
  analysis->depth = root->depth;
  analysis->nodes = count_nodes (search);
  write_line (search, query->position, analysis);

  analysis->n_moves = root->values_all_moves ? root->n_moves : 0;
  for (guint i = 0; i < analysis->n_moves; i++)
    {
      analysis->moves[i] = root->moves[i].move;
      analysis->move_values[i] =
          mills_score_to_value (root->moves[i].score, root->moves[i].is_proved);
    }
}

static gboolean
judge_finished_game (const MillsQuery *query, MillsValue *value)
{
  const MillsPosition *position = &query->position;

  if (mills_position_is_lost (position))
    *value = mills_score_to_value (-MILLS_WIN_SCORE, TRUE);
  else if (!position->must_remove && (position->quiet_plies >= MILLS_QUIET_PLY_LIMIT ||
                                      count_occurrences (query, position) >= 3))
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

  *analysis = (MillsAnalysis){ 0 };
  if (judge_finished_game (query, &analysis->value))
    return;

  transpositions = mills_transpositions_new (budget);
  search = g_new0 (Search, 1);
  search->tree.budget = budget;
  search->tree.transpositions = transpositions;
  search->tree.root_men = mills_node_get_men (&node);
  search->tree.node_limit = settings->node_limit;
  mills_tables_prepare (&query->position, settings->tables, budget, &search->tree.tables);
  find_repeats (&search->tree, query);

  search->root = mills_root_new (&query->position, query->value_all_moves, settings->seed);
  search->n_walkers = CLAMP (settings->n_threads, 1, MAX_THREADS);
  search->searchers = g_new0 (MillsWalker, search->n_walkers);
  for (guint i = 0; i < search->n_walkers; i++)
    search->searchers[i].tree = &search->tree;

  while (deepen (search))
    {
      write_analysis (search, query, analysis);
      if (query->on_depth != NULL)
        query->on_depth (analysis, query->user_data);

      if (analysis->depth == max_depth || mills_root_is_settled (search->root) ||
          (settings->node_limit > 0 && 2 * analysis->nodes > settings->node_limit))
        break;
    }

  analysis->nodes = count_nodes (search);
  g_free (search->searchers);
  g_free (search->root);
}

void
mills_search (const MillsQuery *query, TsrBudget *budget, MillsAnalysis *analysis)
{
  MillsHandicap settings = { .tables = MILLS_USE_ALL_TABLES,
                             .n_threads = tsr_budget_get_threads (budget) };

  mills_search_with_settings (query, &settings, budget, analysis);
}
