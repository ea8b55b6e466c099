/* SPDX-License-Identifier: MIT */

/* The tables that are in memory. Once there, a table never changes and stays to the end. */

#include "mills-tables-private.h"

#include <glib/gi18n.h>

#include "mills-retrograde.h"
#include "mills-table-file.h"
#include "puzzles/mills/engine/mills-score.h"

/* A search from more men than these in all seldom gets as far as the tables. */
#define MAX_MEN_TO_BUILD_SMALL 10
#define MAX_MEN_TO_LOAD 12
/* With less time than this, a search builds only the tables that hold its own position. */
#define MIN_SECONDS_TO_BUILD 0.9
#define WAIT_MICROSECONDS 5000

typedef struct
{
  guint larger;
  guint smaller;
  guint cost; /* roughly, its share of the time to build */
} Material;

/* Each comes after those that a removal leads to. */
static const Material materials[] = {
  { 3, 3, 1 },  { 4, 3, 1 },  { 4, 4, 1 },  { 5, 3, 3 },  { 5, 4, 10 },
  { 6, 3, 20 }, { 5, 5, 20 }, { 6, 4, 50 }, { 7, 3, 50 },
};

typedef enum
{
  IDLE,
  LOADING,
  BUILDING,
} Activity;

static GMutex lock;
static GCond activity_ended;
static MillsTable *ready[MILLS_MAX_MEN + 1][MILLS_MAX_MEN + 1];
static Activity activities[G_N_ELEMENTS (materials)];

static gboolean
is_small (const Material *material)
{
  return material->larger <= MILLS_SMALL_TABLE_SIDE;
}

static guint
count_men (const Material *material)
{
  return material->larger + material->smaller;
}

static gboolean
is_cached (const Material *material)
{
  return mills_table_file_exists (material->larger, material->smaller) &&
         mills_table_file_exists (material->smaller, material->larger);
}

static const MillsTable *
get_table (guint n_own, guint n_other)
{
  return g_atomic_pointer_get (&ready[n_own][n_other]);
}

/* The table with the larger side to move is the last of the two to be published. */
static gboolean
is_ready (const Material *material)
{
  return get_table (material->larger, material->smaller) != NULL;
}

static void
add_to_set (const Material *material, MillsTableSet *set)
{
  if (!is_ready (material))
    return;

  set->tables[material->larger][material->smaller] =
      get_table (material->larger, material->smaller);
  set->tables[material->smaller][material->larger] =
      get_table (material->smaller, material->larger);
}

static void
set_activity (const Material *material, Activity activity)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  activities[material - materials] = activity;
  g_cond_broadcast (&activity_ended);
}

/* Waits until no other thread works on @material, and returns whether it is now this one's to load.
 * A caller that would not build it does not wait for another to build it either. */
static gboolean
claim (const Material *material, gboolean may_build, const MillsTableJob *job)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Activity *activity = &activities[material - materials];

  while (!is_ready (material) && (may_build || *activity != BUILDING) &&
         mills_table_job_go_on (job))
    {
      if (*activity == IDLE)
        {
          *activity = LOADING;
          return TRUE;
        }

      g_cond_wait_until (&activity_ended, &lock, g_get_monotonic_time () + WAIT_MICROSECONDS);
    }

  return FALSE;
}

static gboolean
solve (const Material *material, MillsTable *first, MillsTable *second, const MillsTableJob *job)
{
  /* Translators: the numbers of men that the two players have, from 3 to 7. */
  g_autofree char *text = g_strdup_printf (_ ("Building the endgame table for %u against %u"),
                                           material->larger, material->smaller);
  MillsTableSet smaller = { 0 };
  gboolean solved;

  for (const Material *earlier = materials; earlier < material; earlier++)
    add_to_set (earlier, &smaller);

  set_activity (material, BUILDING);
  mills_table_job_report (job, 0, text);
  solved = mills_retrograde_solve (first, second, &smaller, job);
  mills_table_job_report (job, 1, "");
  return solved;
}

/* Loads or builds the tables of @material, and publishes them. Their memory stays reserved, so the
 * job has a child budget, which gives it back in the end. */
static void
make_ready (const Material *material, gboolean from_cache, const MillsTableJob *job)
{
  g_autoptr (MillsTable) first = mills_table_new (material->larger, material->smaller);
  g_autoptr (MillsTable) second = material->larger != material->smaller
                                      ? mills_table_new (material->smaller, material->larger)
                                      : NULL;
  gsize size = second != NULL ? 2 * first->size : first->size;
  gboolean is_filled;

  if (!tsr_budget_reserve (job->budget, size))
    return;

  if (from_cache)
    is_filled = mills_table_file_read (first, job) &&
                (second == NULL || mills_table_file_read (second, job));
  else
    is_filled = solve (material, first, second != NULL ? second : first, job);

  if (!is_filled)
    {
      tsr_budget_release (job->budget, size);
      return;
    }

  if (second != NULL)
    g_atomic_pointer_set (&ready[material->smaller][material->larger], g_steal_pointer (&second));
  g_atomic_pointer_set (&ready[material->larger][material->smaller], g_steal_pointer (&first));
}

/* Returns whether the tables are ready. To build them, all that a removal leads
 * to must be ready. */
static gboolean
obtain (const Material *material, gboolean may_build, const MillsTableJob *job)
{
  if (!claim (material, may_build, job))
    return is_ready (material);

  if (is_cached (material))
    make_ready (material, TRUE, job);

  if (may_build && !is_ready (material) && mills_table_job_go_on (job))
    make_ready (material, FALSE, job);

  set_activity (material, IDLE);
  return is_ready (material);
}

static gboolean
save_table (guint n_own, guint n_other, const MillsTableJob *job, GError **error)
{
  const MillsTable *table = get_table (n_own, n_other);

  return mills_table_file_check (table, job) || mills_table_file_write (table, job, error);
}

/* Writes the files that are missing or damaged. */
static gboolean
save (const Material *material, const MillsTableJob *job, GError **error)
{
  return save_table (material->larger, material->smaller, job, error) &&
         (material->larger == material->smaller ||
          save_table (material->smaller, material->larger, job, error));
}

gboolean
mills_tables_build (guint n_men, TsrBudget *budget, GError **error)
{
  g_autoptr (TsrBudget) child = tsr_budget_new_child (budget);
  MillsTableJob job = { .budget = child, .work_per_step = 1 };
  g_autoptr (GError) save_error = NULL;
  guint n_materials = 0;
  guint total_cost = 0;

  while (n_materials < G_N_ELEMENTS (materials) && count_men (&materials[n_materials]) <= n_men)
    total_cost += materials[n_materials++].cost;

  for (guint i = 0; i < n_materials; i++)
    {
      job.first_fraction = job.last_fraction;
      job.last_fraction = MIN (job.last_fraction + (double) materials[i].cost / total_cost, 1);

      if (obtain (&materials[i], TRUE, &job))
        save (&materials[i], &job, save_error == NULL ? &save_error : NULL);
      else if (tsr_budget_get_stop (budget) == TSR_STOP_NONE)
        tsr_budget_stop (budget, TSR_STOP_MEMORY);

      if (tsr_budget_set_error_if_stopped (budget, error))
        return FALSE;

      mills_table_job_report (&job, 1, NULL);
    }

  if (save_error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&save_error));
  return FALSE;
}

void
mills_tables_prepare (const MillsPosition *position,
                      MillsTableUse use,
                      TsrBudget *budget,
                      MillsTableSet *set)
{
  MillsNode node = mills_node_from_position (position);
  guint larger = MAX (node.own_total, node.other_total);
  guint smaller = MIN (node.own_total, node.other_total);
  guint n_men = larger + smaller;
  gboolean may_build = larger <= MILLS_SMALL_TABLE_SIDE ||
                       (n_men <= MAX_MEN_TO_BUILD_SMALL &&
                        tsr_budget_get_seconds_left (budget) >= MIN_SECONDS_TO_BUILD);
  g_autoptr (TsrBudget) child = tsr_budget_new_child (budget);
  MillsTableJob job = { .budget = child, .last_fraction = 1 };

  *set = (MillsTableSet){ 0 };
  if (use == MILLS_USE_NO_TABLES || (use == MILLS_USE_SMALL_TABLES && !may_build))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (materials); i++)
    if (materials[i].larger == larger && materials[i].smaller == smaller)
      job.outlasts_deadline = is_small (&materials[i]) || is_cached (&materials[i]);

  for (guint i = 0; i < G_N_ELEMENTS (materials); i++)
    {
      const Material *material = &materials[i];

      if (material->larger > larger || material->smaller > smaller ||
          (use == MILLS_USE_SMALL_TABLES && !is_small (material)))
        continue;

      if (n_men <= MAX_MEN_TO_LOAD && !obtain (material, may_build && is_small (material), &job))
        may_build = FALSE;
      if (is_small (material) && is_ready (material) && !is_cached (material))
        save (material, &job, NULL);

      add_to_set (material, set);
    }
}

guint
mills_tables_get_cached_men (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (materials); i++)
    if (!is_cached (&materials[i]))
      return i == 0 ? 0 : count_men (&materials[i]) - 1;

  return MILLS_TABLES_MAX_MEN;
}

gboolean
mills_tables_probe (const MillsPosition *position, MillsValue *value)
{
  MillsNode node = mills_node_from_position (position);
  const MillsTable *table = get_table (node.own_total, node.other_total);
  MillsEntry entry;

  if (table == NULL || node.own_hand > 0 || node.other_hand > 0 || position->must_remove)
    return FALSE;

  entry = *mills_table_locate (table, node.own, node.other);
  *value = mills_score_to_value (mills_entry_to_score (entry), TRUE);
  return TRUE;
}

void
mills_tables_unload (void)
{
  for (guint n_own = 0; n_own <= MILLS_MAX_MEN; n_own++)
    for (guint n_other = 0; n_other <= MILLS_MAX_MEN; n_other++)
      g_clear_pointer (&ready[n_own][n_other], mills_table_free);
}
