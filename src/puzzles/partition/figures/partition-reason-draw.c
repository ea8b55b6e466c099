/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "partition-figure.h"
#include "partition-play-figure.h"

void
partition_draw_reason (TsrCanvas *canvas, const PartitionGrid *grid, const PartitionReason *reason)
{
  const PartitionView view = partition_view_start (canvas, grid);
  const guint32 *labels = reason->shading->labels;
  const gboolean has_weights = reason->proof->kind == PARTITION_PROOF_WEIGHTS;
  guint cell = TSR_NO_TARGET;

  if (view.detail == PARTITION_DETAIL_OVERVIEW)
    partition_draw_overview (&view, reason->shading);
  else
    {
      partition_draw_cells (&view, reason->shading);
      partition_draw_rules (&view);
      partition_draw_borders (&view, NULL);
      partition_draw_digits (&view);
    }

  /* A ring that can be found however small the cell is. */
  if (reason->proof->kind == PARTITION_PROOF_CELL)
    {
      const double pixel = canvas->vector ? 0 : 1 / view.scale;

      tsr_canvas_circle (canvas, partition_locate_middle (grid, reason->proof->cell),
                         MAX (0.38 * PARTITION_CELL_SIZE, 10 * pixel));
      tsr_canvas_stroke (canvas, canvas->palette->error, MAX (PARTITION_BORDER_WIDTH, 2 * pixel));
      return;
    }

  while (view.detail != PARTITION_DETAIL_OVERVIEW &&
         (cell = partition_view_next_cell (&view, cell)) != TSR_NO_TARGET)
    if (labels[cell] != PARTITION_NO_GROUP && has_weights)
      {
        const gint32 weight = partition_proof_get (reason->proof, cell);
        g_autofree char *note = g_strdup_printf ("%s%d", weight < 0 ? "−" : "", ABS (weight));

        partition_draw_note (&view, cell, note, canvas->palette->ink);
      }
    else if (labels[cell] != PARTITION_NO_GROUP)
      {
        PartitionSide sides[4];

        for (guint i = partition_get_sides (grid, cell, sides); i-- > 0;)
          if (labels[sides[i].cell] == PARTITION_NO_GROUP)
            partition_trace_edge (&view, cell, sides[i].cell);
      }
  partition_stroke_dashed (&view, canvas->palette->strong[TSR_HUE_ORANGE]);
}

char *
partition_describe_reason_cell (const PartitionGrid *grid,
                                const PartitionReason *reason,
                                guint cell)
{
  g_autofree char *name = partition_describe_cell (grid, cell);

  if (reason->shading->labels[cell] == PARTITION_NO_GROUP)
    return g_steal_pointer (&name);
  if (reason->proof->kind == PARTITION_PROOF_WEIGHTS)
    /* Translators: a screen reader says this. %1$s names a cell, and %2$d is a number on it. */
    return g_strdup_printf (_ ("%1$s; weight %2$d"), name,
                            partition_proof_get (reason->proof, cell));
  /* Translators: a screen reader says this. %s names a cell. */
  return g_strdup_printf (_ ("%s; shaded"), name);
}
