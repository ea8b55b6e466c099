/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>
#include <math.h>

#include "core/tsr-format.h"
#include "partition-draw.h"
#include "puzzles/partition/operations/partition-play.h"
#include "puzzles/partition/operations/partition-sums.h"
#include "render/tsr-booklet.h"

#define ANSWERS_PER_PAGE 6
#define TEXT_SIZE 11.0
#define HEADER_HEIGHT 18.0
#define CAPTION_HEIGHT 30.0
#define LARGEST_CELL 72.0

/* Draws a grid under a line with @title and @note, and over @caption. All but @title can be NULL.
 */
static void
draw_item (TsrCanvas *canvas,
           TsrRect area,
           const PartitionGrid *grid,
           const guint32 *labels,
           const char *title,
           const char *note,
           const char *caption)
{
  const TsrSize size = partition_measure_grid (grid);
  const double text_height = HEADER_HEIGHT + (caption != NULL ? CAPTION_HEIGHT : 0);
  const double scale =
      fmin (fmin (area.width / size.width, (area.height - text_height) / size.height),
            LARGEST_CELL / PARTITION_CELL_SIZE);
  const double width = size.width * scale;
  const double height = size.height * scale;
  const TsrPoint middle = tsr_rect_center (area);
  const double top = middle.y - (height + text_height) / 2;
  /* The header is as wide as the grid, unless that is too narrow to hold it. */
  const double reach = fmin (fmax (width / 2 - PARTITION_MARGIN * scale, 70), area.width / 2);
  TsrTextStyle style = { TEXT_SIZE, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT, reach * 1.1 };

  tsr_canvas_label (canvas, (TsrPoint){ middle.x - reach, top + HEADER_HEIGHT / 2 }, &style, title);
  style = (TsrTextStyle){ TEXT_SIZE, canvas->palette->ink, FALSE, TSR_ALIGN_RIGHT, reach * 0.8 };
  if (note != NULL)
    tsr_canvas_label (canvas, (TsrPoint){ middle.x + reach, top + HEADER_HEIGHT / 2 }, &style,
                      note);

  partition_draw_for_print (
      canvas, (TsrRect){ middle.x - width / 2, top + HEADER_HEIGHT, width, height }, grid, labels);

  style = (TsrTextStyle){ .size = TEXT_SIZE - 1, .color = canvas->palette->ink };
  if (caption != NULL)
    tsr_canvas_paragraph (
        canvas,
        (TsrRect){ area.x, top + HEADER_HEIGHT + height + 2, area.width, CAPTION_HEIGHT - 2 },
        &style, caption);
}

static void
draw_puzzle (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const PartitionBatch *batch = (const PartitionBatch *) result;
  const PartitionGrid grid = partition_draft_get_grid (&batch->drafts[item], &batch->request);
  g_autofree char *number = tsr_format_count (item + 1);
  /* Translators: %s is the number of a puzzle in a booklet. */
  g_autofree char *title = g_strdup_printf (_ ("Puzzle %s"), number);
  g_autofree char *target = NULL;

  partition_describe_target (&grid, &target);
  draw_item (canvas, area, &grid, NULL, title,
             partition_difficulty_get_title (batch->request.difficulty), target);
}

static void
draw_answer (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const PartitionBatch *batch = (const PartitionBatch *) result;
  const PartitionGrid grid = partition_draft_get_grid (&batch->drafts[item], &batch->request);
  g_autofree char *number = tsr_format_count (item + 1);
  /* Translators: %s is the number of a puzzle in a booklet. */
  g_autofree char *title = g_strdup_printf (_ ("Answer %s"), number);

  draw_item (canvas, area, &grid, batch->drafts[item].solution, title, NULL, NULL);
}

void
partition_batch_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  const guint n_drafts = ((const PartitionBatch *) result)->n_drafts;

  tsr_booklet_set_default_title (booklet, _ ("Partition"));
  tsr_booklet_add_section (
      booklet,
      &(TsrSection){ _ ("Cut each grid into connected groups of equal size and equal sum."),
                     n_drafts, 0, draw_puzzle });
  tsr_booklet_add_section (booklet,
                           &(TsrSection){ _ ("Answers"), n_drafts, ANSWERS_PER_PAGE, draw_answer });
}
