/* SPDX-License-Identifier: MIT */

#include "partition-play-figure.h"

#define CELL PARTITION_CELL_SIZE
#define RING_RADIUS (0.29 * CELL)
#define CORNER (0.33 * CELL) /* from the middle of a cell to a dot or a cross */

static void
draw_ring (const PartitionView *view, guint cell, double width)
{
  const TsrPalette *palette = view->canvas->palette;

  tsr_canvas_circle (view->canvas, partition_locate_middle (view->grid, cell), RING_RADIUS);
  tsr_canvas_fill_and_stroke (view->canvas, tsr_color_fade (palette->accent, 0.12), palette->accent,
                              width);
}

static void
draw_reach (const PartitionView *view, const GArray *reach)
{
  for (guint i = 0; i < reach->len; i++)
    {
      const TsrPoint middle = partition_locate_middle (view->grid, g_array_index (reach, guint, i));

      tsr_canvas_circle (view->canvas, (TsrPoint){ middle.x + CORNER, middle.y + CORNER },
                         0.06 * CELL);
    }
  tsr_canvas_fill (view->canvas, view->canvas->palette->accent);
}

static void
draw_example (const PartitionView *view, const PartitionHint *hint)
{
  const TsrPoint middle = partition_locate_middle (view->grid, hint->stranded);
  const TsrPoint cross = { middle.x + 0.9 * CORNER, middle.y - 0.9 * CORNER };
  const TsrColor color = view->canvas->palette->strong[TSR_HUE_ORANGE];
  const double arm = 0.08 * CELL;
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < hint->example->len; i++)
    g_hash_table_add (cells, GUINT_TO_POINTER (g_array_index (hint->example, guint, i)));
  for (guint i = 0; i < hint->example->len; i++)
    partition_draw_cell_fill (view, g_array_index (hint->example, guint, i),
                              tsr_color_fade (color, 0.1));

  for (guint i = 0; i < hint->example->len; i++)
    {
      const guint cell = g_array_index (hint->example, guint, i);
      PartitionSide sides[4];

      for (guint side = partition_get_sides (view->grid, cell, sides); side-- > 0;)
        if (!g_hash_table_contains (cells, GUINT_TO_POINTER (sides[side].cell)))
          partition_trace_edge (view, cell, sides[side].cell);
    }
  partition_stroke_dashed (view, color);

  tsr_canvas_line (view->canvas, (TsrPoint){ cross.x - arm, cross.y - arm },
                   (TsrPoint){ cross.x + arm, cross.y + arm });
  tsr_canvas_line (view->canvas, (TsrPoint){ cross.x - arm, cross.y + arm },
                   (TsrPoint){ cross.x + arm, cross.y - arm });
  tsr_canvas_stroke (view->canvas, color, 3);
}

static void
draw_move (const PartitionView *view, const PartitionHint *hint)
{
  for (guint i = 0; i < hint->edges->len; i++)
    {
      const guint edge = g_array_index (hint->edges, guint, i);

      (hint->mark == PARTITION_MARK_JOIN ? partition_trace_join : partition_trace_edge) (
          view, partition_edge_get_first (edge), partition_edge_get_second (view->grid, edge));
    }
  tsr_canvas_stroke (view->canvas, view->canvas->palette->accent, 1.5 * PARTITION_BORDER_WIDTH);
}

void
partition_draw_hint (const PartitionView *view, const PartitionHint *hint, PartitionStage stage)
{
  if (stage == PARTITION_STAGE_WHY && hint->example->len > 0)
    draw_example (view, hint);
  if (stage >= PARTITION_STAGE_WHY)
    draw_reach (view, hint->reach);
  if (stage >= PARTITION_STAGE_WHY && hint->rule != PARTITION_RULE_ONLY_GROUP)
    draw_ring (view, hint->neighbor, 1.2);
  if (stage == PARTITION_STAGE_MOVE)
    draw_move (view, hint);
  draw_ring (view, hint->cell, 3.5);
}
