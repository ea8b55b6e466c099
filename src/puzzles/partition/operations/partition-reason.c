/* SPDX-License-Identifier: MIT */

#include "partition-reason.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-operations.h"
#include "partition-sums.h"

/* A few seconds' worth. */
#define MAX_CHECK_WORK 300000000

static char *
format_signed (gint64 number)
{
  g_autofree char *digits = tsr_format_count (ABS (number));
  g_autofree char *text = g_strconcat (number < 0 ? "−" : "", digits, NULL);

  return number < 0 ? tsr_format_left_to_right (text) : g_steal_pointer (&text);
}

static char *
describe (const PartitionProof *proof, const PartitionGrid *grid, const gint64 figures[2])
{
  const guint row = proof->cell / grid->columns + 1;
  const guint column = proof->cell % grid->columns + 1;
  g_autofree char *first = format_signed (figures[0]);
  g_autofree char *second = format_signed (figures[1]);
  g_autofree char *sum = NULL;
  PartitionTarget target = { 1, 0 };
  char *text;

  partition_grid_get_target (grid, &target);
  sum = tsr_format_count (target.sum);
  switch (proof->kind)
    {
    case PARTITION_PROOF_TOTALS:
      partition_describe_target (grid, &text);
      return text;
    case PARTITION_PROOF_PIECE:
      return g_strdup_printf (
          figures[0] % target.size != 0
              ? _ ("Holes cut off the area at row %1$u, column %2$u, and its cells do not make whole groups.")
              : _ ("Holes cut off the area at row %1$u, column %2$u, and its total does not suit its size."),
          row, column);
    case PARTITION_PROOF_TOO_HIGH:
      /* Translators: a number of cells, a digit, and the sum that each group needs. */
      return g_strdup_printf (
          _ ("Some group must hold at least %1$s of the digits from %2$d up, and then it adds up to more than %3$s."),
          first, partition_proof_get (proof, 0), sum);
    case PARTITION_PROOF_TOO_LOW:
      /* Translators: a number of cells, a digit, and the sum that each group needs. */
      return g_strdup_printf (
          _ ("Some group must hold at least %1$s of the digits from %2$d down, and then it adds up to less than %3$s."),
          first, partition_proof_get (proof, 0), sum);
    case PARTITION_PROOF_REMAINDER:
      if (figures[0] == 0 && partition_proof_get (proof, 1) == 0)
        /* Translators: a number from 2 to 9, then the sum that each group needs. */
        return g_strdup_printf (
            _ ("Every digit is a multiple of %1$u, so no group can add up to %2$s."),
            (guint) partition_proof_get (proof, 0), sum);
      /* Translators: a remainder, a number from 2 to 9, and the sum that each group needs. */
      return g_strdup_printf (
          _ ("Some group has only digits that leave a remainder of %1$d when divided by %2$d, as there are too few others to go round. It cannot add up to %3$s."),
          partition_proof_get (proof, 1), partition_proof_get (proof, 0), sum);
    case PARTITION_PROOF_CELL:
      /* Translators: a digit, its place, and the sum that each group needs. */
      return g_strdup_printf (
          _ ("No connected group of the right size that holds the %1$u in row %2$u, column %3$u adds up to %4$s."),
          grid->cells[proof->cell], row, column, sum);
    case PARTITION_PROOF_REGION:
      /* Translators: both placeholders are sums of digits. */
      return g_strdup_printf (
          _ ("The shaded region is at least %1$s short of its share of the total. Only groups that cross its edge can make that up, and the cells within their reach can give at most %2$s."),
          first, second);
    case PARTITION_PROOF_WEIGHTS:
      /* Translators: both placeholders are numbers. */
      return g_strdup_printf (
          _ ("Give each shaded cell the weight in its corner, and the others none. The weights add up to %1$s, so some group must weigh at least %2$s. But every group of the right size and sum weighs less."),
          first, second);
    case PARTITION_PROOF_COVER:
    case PARTITION_PROOF_COLORING:
    case PARTITION_PROOF_SEARCH:
    default:
      /* Translators: %s is a number. */
      return g_strdup_printf (
          ngettext (
              "Every way to put the shaded cells into groups fails. The search met %s dead end, and a separate checker confirmed it.",
              "Every way to put the shaded cells into groups fails. The search met %s dead ends, and a separate checker confirmed each.",
              figures[0]),
          first);
    }
}

/* Negative weights get a colour of their own. */
static PartitionGrouping *
shade (const PartitionProof *proof, const PartitionGrid *grid, const guint8 *is_shown)
{
  g_autofree guint32 *labels = g_new (guint32, partition_grid_count_cells (grid));
  PartitionGrouping *shading;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    labels[cell] = !is_shown[cell] ? PARTITION_NO_GROUP
                                   : proof->kind == PARTITION_PROOF_WEIGHTS &&
                                         partition_proof_get (proof, cell) < 0;
  shading = partition_grouping_new (grid, labels);
  for (guint i = 0; i < shading->n_groups; i++)
    shading->groups[i].hue = shading->groups[i].name == 0 ? TSR_HUE_ORANGE : TSR_HUE_BLUE;

  return shading;
}

PartitionReason *
partition_reason_new (PartitionProof *proof,
                      const PartitionGrid *grid,
                      TsrBudget *budget,
                      GError **error)
{
  g_autoptr (PartitionReason) self = g_atomic_rc_box_new0 (PartitionReason);
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_auto (PartitionEvidence) evidence = { 0 };

  self->proof = proof;
  tsr_budget_set_work_limit (share, MAX_CHECK_WORK);
  if (proof->kind != PARTITION_PROOF_SEARCH)
    {
      const char *flaw;

      tsr_budget_report (budget, -1, _ ("Checking the proof…"));
      flaw = partition_proof_find_flaw (proof, grid, share, &evidence);
      if (flaw != NULL && tsr_budget_get_stop (share) == TSR_STOP_NONE)
        {
          tsr_fail_check (error, flaw);
          return NULL;
        }
      self->is_checked = flaw == NULL;
      if (self->is_checked)
        {
          memcpy (self->figures, evidence.figures, sizeof self->figures);
          self->shading = shade (proof, grid, evidence.is_shown);
        }
    }

  return g_steal_pointer (&self);
}

PartitionReason *
partition_reason_ref (PartitionReason *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_reason (gpointer data)
{
  PartitionReason *self = data;

  partition_proof_free (self->proof);
  g_clear_pointer (&self->shading, partition_grouping_free);
}

void
partition_reason_unref (PartitionReason *self)
{
  g_atomic_rc_box_release_full (self, clear_reason);
}

char *
partition_reason_describe (const PartitionReason *self, const PartitionGrid *grid)
{
  if (self->is_checked)
    return describe (self->proof, grid, self->figures);
  return g_strdup (_ (
      "A complete search found no connected groups that fit. This rests on the search alone, as its proof is too large to check."));
}

void
partition_reason_explain (const PartitionReason *self, TsrResult *result)
{
  result->verdict = TSR_VERDICT_IMPOSSIBLE;
  result->headline = g_strdup (_ ("No solution"));
  result->explanation = partition_reason_describe (self, partition_result_get_grid (result));
}
