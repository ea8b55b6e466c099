/* SPDX-License-Identifier: MIT */

/* The operations on the tables, and what the window says about them. */

#include <math.h>

#include "core/jobs/tsr-limits.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/engine/mills-endgames.h"
#include "puzzles/mills/engine/solver/mills-table-build.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "puzzles/mills/formats/mills-notation.h"

#define MIN_MEN (2 * MILLS_MIN_MEN)

#define SAMPLES_PER_TABLE 100

typedef struct
{
  TsrResult parent;
  MillsTableScope scope;
} BuildResult;

typedef struct
{
  TsrResult parent;
  MillsVerification verification;
} VerifyResult;

MillsReach
mills_get_reach (MillsRules rules)
{
  MillsTablebase *tablebase = mills_tablebase_get_default ();
  const MillsTableScope scope = mills_table_scope_whole (rules);
  g_autoptr (GArray) keys = mills_table_scope_list (scope);
  MillsReach reach = { scope.has_hands ? scope.max_men : 0, scope.max_men, scope.has_hands };

  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);
      const guint in_hand = key.own_hand + key.other_hand;

      if (mills_tablebase_has (tablebase, key))
        continue;

      reach.is_whole = FALSE;
      /* A position is exact once all of its moves lead to a table. */
      if (in_hand > 0)
        reach.n_plies = MIN (reach.n_plies, MAX (scope.max_men - in_hand, 2) - 2);
      else
        reach.n_men = MIN (reach.n_men, key.own + key.other - 1U);
    }

  reach.n_men = reach.n_men >= MIN_MEN ? reach.n_men : 0;
  return reach;
}

gboolean
mills_position_nears_endgames (const MillsPosition *position)
{
  const MillsNode node = mills_node_from_position (position);

  return node.own_hand + node.other_hand == 0 && !mills_position_is_lost (position) &&
         node.own_total + node.other_total <= MILLS_NEAR_ENDGAME_MEN &&
         MAX (node.own_total, node.other_total) > MILLS_SMALL_TABLE_SIDE;
}

char *
mills_take_table_damage (void)
{
  return mills_tablebase_take_damage (mills_tablebase_get_default ());
}

static char *
describe_time (double seconds)
{
  const gboolean is_short = seconds < 90;
  const guint count = (guint) ceil (is_short ? seconds : seconds / 60);

  return g_strdup_printf (is_short ? ngettext ("about %u second", "about %u seconds", count)
                                   : ngettext ("about %u minute", "about %u minutes", count),
                          count);
}

static char *
describe_cost (MillsBuildCost cost)
{
  g_autofree char *time = describe_time (cost.seconds);
  g_autofree char *memory = g_format_size (cost.memory);
  g_autofree char *disk = g_format_size (cost.disk);

  /* Translators: a time such as “about 20 minutes”, and two sizes such as 2.7 GB. */
  return g_strdup_printf (_ ("Time: %s\nMemory: %s\nDisk: about %s"), time, memory, disk);
}

char *
mills_describe_solving_cost (MillsRules rules)
{
  return describe_cost (mills_tables_estimate (
      mills_tablebase_get_default (), mills_table_scope_whole (rules), tsr_limits_get ()->n_cores));
}

static gboolean
read_scope (const TsrOptions *options, MillsTableScope *scope, GError **error)
{
  const char *text = tsr_options_get (options, "build-tables");
  MillsRules rules = MILLS_STANDARD_RULES;
  guint64 n_men = MIN_MEN;

  if (!mills_options_get_rules (options, &rules, error))
    return FALSE;

  *scope = mills_table_scope_whole (rules);
  if (scope->has_hands && g_strcmp0 (text, "all") == 0)
    return TRUE;
  if (tsr_options_get_uint (options, "build-tables", MIN_MEN, scope->max_men, &n_men, NULL))
    {
      *scope = mills_table_scope_up_to (rules, n_men);
      return TRUE;
    }

  return tsr_fail_input (
      error,
      /* Translators: do not translate “--build-tables” and “all”. %s is what was typed. */
      scope->has_hands
          ? _ ("--build-tables takes a number from 6 to %u, or “all”, not “%s”.")
          : _ ("Under these rules --build-tables takes a number from 6 to %u, not “%s”."),
      scope->max_men, text);
}

static TsrResult *
build_run (const TsrJob *job, GError **error)
{
  MillsTablebase *tablebase = mills_tablebase_get_default ();
  const MillsTableJob table_job = { job->budget, .work_per_step = 1, .last_fraction = 1 };
  MillsTableScope scope = { 0 };
  MillsBuildCost cost;
  BuildResult *self;

  if (!read_scope (job->options, &scope, error))
    return NULL;

  cost = mills_tables_estimate (tablebase, scope, tsr_budget_get_threads (job->budget));
  if (cost.n_tables > 0 && scope.max_men > MILLS_ENDGAME_MEN)
    {
      g_autofree char *notice = describe_cost (cost);

      tsr_job_notify (job, notice);
    }
  if (!mills_tables_build (tablebase, scope, &table_job, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->scope = scope;
  self->parent.headline = g_strdup (scope.has_hands ? _ ("The whole game is solved.")
                                                    : _ ("The endgame tables are ready."));
  return &self->parent;
}

static gboolean
build_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsTableScope scope = ((const BuildResult *) result)->scope;
  g_autoptr (JsonBuilder) builder = NULL;

  if (output->format == TSR_FORMAT_JSON)
    {
      builder = json_builder_begin_object (json_builder_new ());
      tsr_json_add_int (builder, "men", scope.max_men);
      if (scope.has_hands)
        tsr_json_add_boolean (builder, "all", TRUE);
      return mills_json_finish (builder, output);
    }

  if (scope.has_hands)
    g_string_append (output->text, "Tables ready for the whole game\n");
  else
    g_string_append_printf (output->text, "Tables ready for up to %u men\n", scope.max_men);
  return TRUE;
}

const TsrOperation mills_tables_operation = {
  .option = "build-tables",
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .need_input = mills_need_no_input,
  .run = build_run,
  .write = build_write,
};

static const char *
advise (const MillsFault *fault)
{
  if (fault->is_in_book)
    return _ ("The opening book is damaged. Installing Tessera again restores it.");
  if (fault->kind == MILLS_FAULT_UNREADABLE)
    /* Translators: do not translate “--build-tables”. */
    return _ ("--build-tables replaces the damaged tables, and keeps the others.");
  return _ ("Delete the tables and build them again.");
}

static TsrResult *
verify_run (const TsrJob *job, GError **error)
{
  const MillsTableJob table_job = { job->budget, .work_per_step = 1, .last_fraction = 1 };
  g_auto (MillsVerification) verification = { 0 };
  MillsRules rules;
  VerifyResult *self;

  /* It checks the tables of all rules, whichever are named. */
  if (!mills_options_get_rules (job->options, &rules, error))
    return NULL;
  if (!mills_tables_verify (mills_tablebase_get_default (), SAMPLES_PER_TABLE, job->seed,
                            &table_job, &verification))
    {
      tsr_budget_set_error_if_stopped (job->budget, error);
      return NULL;
    }

  self = tsr_result_new (job, sizeof *self);
  self->verification = verification;
  self->parent.headline = g_strdup (verification.faults->len == 0 ? _ ("The tables are sound.")
                                                                  : _ ("A table is damaged."));
  if (verification.faults->len > 0)
    {
      self->parent.verdict = TSR_VERDICT_IMPOSSIBLE;
      self->parent.explanation =
          g_strdup (advise (&g_array_index (verification.faults, MillsFault, 0)));
    }
  verification.faults = NULL;
  return &self->parent;
}

static char *
write_fault (const MillsFault *fault)
{
  g_autofree char *name = mills_table_key_dup_name (fault->key);

  return g_strdup_printf ("%s%s %s", name, fault->is_in_book ? " in the opening book" : "",
                          fault->kind == MILLS_FAULT_UNREADABLE
                              ? "is cut short or fails a checksum"
                              : "has a value that does not follow from its successors");
}

static gboolean
verify_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsVerification *verification = &((const VerifyResult *) result)->verification;
  const GArray *faults = verification->faults;
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  const gboolean is_json = output->format == TSR_FORMAT_JSON;

  tsr_json_add_boolean (builder, "valid", faults->len == 0);
  tsr_json_add_int (builder, "tables", verification->n_tables);
  tsr_json_add_int (builder, "blocks", (gint64) verification->n_blocks);
  tsr_json_add_int (builder, "positions", (gint64) verification->n_positions);
  json_builder_set_member_name (builder, "damaged");
  json_builder_begin_array (builder);
  for (guint i = 0; i < faults->len; i++)
    {
      g_autofree char *fault = write_fault (&g_array_index (faults, MillsFault, i));

      json_builder_add_string_value (builder, fault);
      if (!is_json)
        g_string_append_printf (output->text, "%s\n", fault);
    }
  json_builder_end_array (builder);

  if (!is_json && faults->len == 0)
    g_string_append (output->text, "Valid\n");
  return !is_json || mills_json_finish (builder, output);
}

static void
verify_clear (TsrResult *result)
{
  mills_verification_clear (&((VerifyResult *) result)->verification);
}

const TsrOperation mills_verify_operation = {
  .option = "verify-tables",
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .need_input = mills_need_no_input,
  .run = verify_run,
  .write = verify_write,
  .clear = verify_clear,
};
