/* SPDX-License-Identifier: MIT */

#include "partition-play-figure.h"

#define CELL PARTITION_CELL_SIZE
#define RING_RADIUS (0.27 * CELL)
#define CORNER (0.33 * CELL) /* from the middle of a cell to a dot or a cross */

void
partition_draw_ring (const PartitionView *view, guint cell, double width)
{
  tsr_canvas_circle (view->canvas, partition_locate_middle (view->grid, cell), RING_RADIUS);
  tsr_canvas_stroke (view->canvas, view->canvas->palette->accent, width);
}

static void
draw_dots (const PartitionView *view, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const TsrPoint middle = partition_locate_middle (view->grid, g_array_index (cells, guint, i));

      tsr_canvas_circle (view->canvas, (TsrPoint){ middle.x + CORNER, middle.y + CORNER },
                         0.06 * CELL);
    }
  tsr_canvas_fill (view->canvas, view->canvas->palette->accent);
}

static void
draw_group (const PartitionView *view, const PartitionShownGroup *group)
{
  const TsrColor color = view->canvas->palette->strong[TSR_HUE_ORANGE];
  const double arm = 0.08 * CELL;

  for (guint i = 0; i < group->cells->len; i++)
    partition_draw_cell_fill (view, g_array_index (group->cells, guint, i),
                              tsr_color_fade (color, 0.22));
  partition_trace_outline (view, group->cells);
  partition_stroke_dashed (view, color);

  for (guint i = 0; i < group->pocket->len; i++)
    {
      const TsrPoint middle =
          partition_locate_middle (view->grid, g_array_index (group->pocket, guint, i));
      const TsrPoint at = { middle.x + 0.9 * CORNER, middle.y - 0.9 * CORNER };

      tsr_canvas_line (view->canvas, (TsrPoint){ at.x - arm, at.y - arm },
                       (TsrPoint){ at.x + arm, at.y + arm });
      tsr_canvas_line (view->canvas, (TsrPoint){ at.x - arm, at.y + arm },
                       (TsrPoint){ at.x + arm, at.y - arm });
    }
  tsr_canvas_stroke (view->canvas, view->canvas->palette->error, 3);
}

static void
draw_marks (const PartitionView *view,
            const GArray *marks,
            PartitionMark mark,
            TsrColor color,
            double cells)
{
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, PartitionEdgeMark, i).mark == mark)
      partition_trace_mark (view, g_array_index (marks, PartitionEdgeMark, i).edge, mark);
  partition_stroke_band (view, color, cells);
}

/* Each mark is drawn afresh, since the board leaves out those that go without saying. */
static void
draw_premises (const PartitionView *view, const GArray *premises)
{
  const TsrPalette *palette = view->canvas->palette;
  const TsrColor glow = tsr_color_fade (palette->strong[TSR_HUE_GREEN], 0.35);

  draw_marks (view, premises, PARTITION_MARK_JOIN, glow, PARTITION_JOIN_WIDTH);
  draw_marks (view, premises, PARTITION_MARK_BORDER, glow, 0.2);
  draw_marks (view, premises, PARTITION_MARK_BORDER, palette->ink, PARTITION_BORDER_WIDTH / CELL);
}

void
partition_draw_hint (const PartitionView *view, const PartitionHintView *shown)
{
  const PartitionHint *hint = shown->hint;
  const TsrColor accent = view->canvas->palette->accent;

  if (shown->stage >= PARTITION_STAGE_WHY)
    {
      draw_premises (view, hint->premises);
      if (hint->n_groups > 0)
        draw_group (view, &hint->groups[shown->group]);
      draw_dots (view, hint->area);
    }
  if (shown->stage == PARTITION_STAGE_MOVE)
    {
      draw_marks (view, hint->moves, PARTITION_MARK_JOIN, tsr_color_fade (accent, 0.4),
                  PARTITION_JOIN_WIDTH);
      draw_marks (view, hint->moves, PARTITION_MARK_BORDER, accent, 0.09);
    }
  partition_draw_ring (view, hint->neighbor, 1.4);
  partition_draw_ring (view, hint->cell, 3.5);
}
