/* SPDX-License-Identifier: MIT */

#include "partition-few-groups.h"

#include "partition-evidence.h"

/* On a large board only the most promising regions are looked at. */
#define MAX_PROBED_REGIONS 256
/* Short listings are looked for everywhere before long ones are looked for anywhere. */
#define FIRST_LIMIT 8
#define LIMIT_GROWTH 4
/* A hint that nothing fits only gives one border, so it has to be this much cheaper to win. */
#define NO_FIT_HANDICAP 3

typedef struct
{
  guint32 region;
  guint n_exits;
  guint size;
  gboolean is_spent; /* a longer listing would tell no more */
} Probe;

typedef struct
{
  PartitionRegionGraph *graph;
  PartitionHint *best;
  guint best_rank;
} Search;

static int
compare_probes (gconstpointer a, gconstpointer b)
{
  const Probe *first = a;
  const Probe *second = b;

  if (first->size != second->size)
    return first->size > second->size ? -1 : 1;
  if (first->n_exits != second->n_exits)
    return first->n_exits < second->n_exits ? -1 : 1;
  return first->region < second->region ? -1 : first->region > second->region;
}

/* The regions that are nearest to done and, of those, the most hemmed in. */
static GArray *
list_probes (const PartitionRegionGraph *graph)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (Probe));

  for (guint32 region = 0; region < graph->regions->n_items; region++)
    {
      Probe probe = { region, .size = graph->regions->items[region].size };

      for (const PartitionLink *link = partition_region_graph_get_links (graph, region);
           link < partition_region_graph_get_links (graph, region + 1); link++)
        probe.n_exits += link->is_open;
      if (probe.n_exits > 0)
        g_array_append_val (probes, probe);
    }
  g_array_sort (probes, compare_probes);
  return g_array_set_size (probes, MIN (probes->len, MAX_PROBED_REGIONS));
}

static void
offer (Search *search, PartitionHint *hint, guint rank)
{
  if (rank >= search->best_rank)
    {
      partition_hint_free (hint);
      return;
    }
  g_clear_pointer (&search->best, partition_hint_free);
  search->best = hint;
  search->best_rank = rank;
}

/* Adds as moves all that the groups which stand have in common. */
static gboolean
conclude (const PartitionRegionGraph *graph, PartitionHint *hint)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) common = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_standing = 0;

  for (const PartitionShownGroup *group = hint->groups; group < hint->groups + hint->n_groups;
       group++)
    if (group->pocket->len == 0)
      {
        g_array_append_vals (all, group->cells->data, group->cells->len);
        n_standing++;
      }
  partition_cells_sort (all);
  for (guint i = 0; n_standing > 0 && i + n_standing <= all->len; i++)
    if (g_array_index (all, guint, i) == g_array_index (all, guint, i + n_standing - 1))
      g_array_append_vals (common, &g_array_index (all, guint, i), 1);

  partition_evidence_decide (graph, hint, common, common, PARTITION_MARK_JOIN);
  partition_evidence_wall_off (graph, hint, common, all);
  return hint->moves->len > 0;
}

/* Adds to @pocket the smallest area that the group of @regions would cut off, and that cannot be
 * made of whole groups. */
static void
find_cut_off (PartitionRegionGraph *graph, const guint32 *regions, guint n_regions, GArray *pocket)
{
  const PartitionTarget target = graph->regions->target;

  for (guint i = 0; i < n_regions; i++)
    graph->barred[regions[i]] = TRUE;
  for (guint i = 0; i < n_regions; i++)
    for (const PartitionLink *link = partition_region_graph_get_links (graph, regions[i]);
         link < partition_region_graph_get_links (graph, regions[i] + 1); link++)
      {
        const PartitionFlood flood = link->is_open && !graph->barred[link->to]
                                         ? partition_region_graph_flood (graph, link->to)
                                         : (PartitionFlood){ 0 };

        if (flood.n_regions > 0 && (pocket->len == 0 || flood.size < pocket->len) &&
            (flood.size % target.size != 0 || flood.sum != flood.size / target.size * target.sum))
          partition_evidence_add_cells (graph, graph->queue, flood.n_regions,
                                        g_array_set_size (pocket, 0));
      }
  for (guint i = 0; i < n_regions; i++)
    graph->barred[regions[i]] = FALSE;
}

static void
probe_groups (Search *search, Probe *probe, guint limit)
{
  PartitionRegionGraph *graph = search->graph;
  PartitionListing listing = { MIN (limit, search->best_rank), PARTITION_MAX_SHOWN_GROUPS };
  const gboolean is_complete =
      partition_region_graph_list (graph, probe->region, probe->region, &listing);
  g_autoptr (PartitionHint) hint = NULL;
  guint effort;

  probe->is_spent = is_complete || listing.n_groups > listing.max_groups;
  if (!is_complete)
    return;

  hint = partition_evidence_start (graph,
                                   listing.n_groups == 1 ? PARTITION_TECHNIQUE_ONLY_GROUP
                                                         : PARTITION_TECHNIQUE_GROUPS_AGREE,
                                   probe->region, NULL);
  hint->tries = listing.tries;
  for (guint i = 0; i < listing.n_groups; i++)
    partition_evidence_add_cells (graph, listing.groups[i], listing.lengths[i],
                                  partition_hint_add_group (hint)->cells);
  if (!conclude (graph, hint))
    {
      hint->technique = PARTITION_TECHNIQUE_CUT_OFF;
      for (guint i = 0; i < listing.n_groups; i++)
        find_cut_off (graph, listing.groups[i], listing.lengths[i], hint->groups[i].pocket);
      if (!conclude (graph, hint))
        return;
    }
  effort = partition_hint_get_effort (hint);
  offer (search, g_steal_pointer (&hint), effort);
}

static void
probe_no_fit (Search *search, guint32 region, const PartitionLink *link, guint limit)
{
  PartitionListing listing = { MIN (limit, search->best_rank) / NO_FIT_HANDICAP };
  PartitionHint *hint;

  if (!partition_region_graph_list (search->graph, region, link->to, &listing))
    return;

  hint = partition_evidence_start (search->graph, PARTITION_TECHNIQUE_NO_FIT, region, link);
  hint->tries = listing.tries;
  partition_evidence_decide (search->graph, hint, hint->region, hint->other, PARTITION_MARK_BORDER);
  offer (search, hint, NO_FIT_HANDICAP * partition_hint_get_effort (hint));
}

/* Lists again, to learn which cells were tried, and cites the marks that had a say in that. */
static void
add_evidence (PartitionRegionGraph *graph, PartitionHint *hint)
{
  const guint32 region = graph->regions->of_cell[hint->cell];
  const guint32 other = graph->regions->of_cell[hint->neighbor];
  g_autofree guint8 *reached = g_new0 (guint8, graph->regions->n_items);
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) refused = g_array_new (FALSE, FALSE, sizeof (guint));
  PartitionListing listing = { hint->tries, hint->n_groups, reached };

  partition_region_graph_list (graph, region, other, &listing);
  for (guint32 next = 0; next < graph->regions->n_items; next++)
    if (reached[next])
      {
        partition_evidence_add_cells (graph, &next, 1, tried);
        if (next != region && next != other)
          partition_evidence_add_cells (graph, &next, 1, hint->area);
        for (const PartitionLink *link = partition_region_graph_get_links (graph, next);
             link < partition_region_graph_get_links (graph, next + 1); link++)
          if (link->is_open && !reached[link->to])
            partition_evidence_add_cells (graph, &link->to, 1, refused);
      }

  partition_evidence_cite (graph, hint, tried, NULL, PARTITION_MARK_BORDER);
  partition_evidence_cite (graph, hint, tried, NULL, PARTITION_MARK_JOIN);
  partition_evidence_cite (graph, hint, refused, NULL, PARTITION_MARK_JOIN);
  for (guint i = 0; i < hint->n_groups; i++)
    partition_evidence_cite_walls (graph, hint, hint->groups[i].pocket);
}

static void
probe_all (Search *search, GArray *probes, guint limit, TsrBudget *budget)
{
  const PartitionRegionGraph *graph = search->graph;

  for (guint i = 0; i < probes->len; i++)
    if (!g_array_index (probes, Probe, i).is_spent)
      probe_groups (search, &g_array_index (probes, Probe, i), MIN (limit, PARTITION_MAX_TRIES));

  for (guint i = 0; i < probes->len && tsr_budget_spend (budget, limit); i++)
    {
      const Probe *probe = &g_array_index (probes, Probe, i);

      for (const PartitionLink *link = partition_region_graph_get_links (graph, probe->region);
           link < partition_region_graph_get_links (graph, probe->region + 1); link++)
        {
          const guint size = graph->regions->items[link->to].size;

          /* Each pair once, from its larger region. */
          if (link->is_open &&
              (size < probe->size || (size == probe->size && link->to > probe->region)))
            probe_no_fit (search, probe->region, link, limit);
        }
    }
}

PartitionHint *
partition_few_groups_find_hint (PartitionRegionGraph *graph, TsrBudget *budget)
{
  const guint last_limit = NO_FIT_HANDICAP * PARTITION_MAX_TRIES;
  g_autoptr (GArray) probes = NULL;
  Search search = { graph, NULL, G_MAXUINT };

  if (graph->regions->target.size > PARTITION_MAX_LISTED_SIZE)
    return NULL;

  probes = list_probes (graph);
  for (guint limit = FIRST_LIMIT; search.best == NULL && limit < LIMIT_GROWTH * last_limit;
       limit *= LIMIT_GROWTH)
    probe_all (&search, probes, MIN (limit, last_limit), budget);
  if (search.best != NULL)
    add_evidence (graph, search.best);
  return search.best;
}
