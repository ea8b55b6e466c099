/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-draw.h"
#include "puzzles/partition/operations/partition-setting.h"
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
  const TsrTextStyle note_style = { TEXT_SIZE, canvas->palette->ink, FALSE, TSR_ALIGN_RIGHT,
                                    reach * 0.8 };
  const double note_width =
      note != NULL ? tsr_canvas_measure_label (canvas, &note_style, note) + TEXT_SIZE : 0;
  TsrTextStyle style = { TEXT_SIZE, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT };
  const double title_width = fmax (2 * reach - note_width, reach);
  const double title_height = fmin (
      tsr_canvas_measure_paragraph (canvas, title_width, &style, title), 2 * HEADER_HEIGHT - 6);

  /* A long title takes a second line from the gap above. */
  tsr_canvas_paragraph (canvas,
                        (TsrRect){ middle.x - reach, top + HEADER_HEIGHT - 2 - title_height,
                                   title_width, title_height },
                        &style, title);
  if (note != NULL)
    tsr_canvas_label (canvas, (TsrPoint){ middle.x + reach, top + HEADER_HEIGHT / 2 }, &note_style,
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

typedef struct
{
  PartitionGrid grid;
  const guint32 *solution;
  const char *title;
  PartitionDifficulty difficulty;
} Puzzle;

static Puzzle
get_puzzle (const TsrResult *result, guint item)
{
  const PartitionBatch *batch = (const PartitionBatch *) result;
  const PartitionEntry *entry;

  if (result->operation != &partition_collection_operation)
    return (Puzzle){ partition_draft_get_grid (&batch->drafts[item], &batch->request),
                     batch->drafts[item].solution, "", batch->request.difficulty };
  entry = partition_collection_get (((const PartitionCollected *) result)->collection, item);
  return (Puzzle){ entry->solved->grid, entry->solved->labels, entry->title,
                   entry->rating.difficulty };
}

/* A titled puzzle keeps its number, by which its answer is found. */
static char *
dup_heading (const Puzzle *puzzle, guint item, gboolean is_answer)
{
  g_autofree char *number = tsr_format_count (item + 1);

  if (*puzzle->title != '\0')
    return partition_entry_dup_numbered_name (puzzle->title, item);
  /* Translators: %s is the number of a puzzle in a booklet. */
  return is_answer ? g_strdup_printf (_ ("Answer %s"), number)
                   : partition_entry_dup_name ("", item);
}

static void
draw_puzzle (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const Puzzle puzzle = get_puzzle (result, item);
  g_autofree char *title = dup_heading (&puzzle, item, FALSE);
  g_autofree char *target = NULL;

  partition_describe_target (&puzzle.grid, &target);
  draw_item (canvas, area, &puzzle.grid, NULL, title,
             partition_difficulty_get_title (puzzle.difficulty), target);
}

static void
draw_answer (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const Puzzle puzzle = get_puzzle (result, item);
  g_autofree char *title = dup_heading (&puzzle, item, TRUE);

  draw_item (canvas, area, &puzzle.grid, puzzle.solution, title, NULL, NULL);
}

static void
add_pages (TsrBooklet *booklet, guint n_puzzles)
{
  tsr_booklet_set_default_title (booklet, _ ("Partition"));
  tsr_booklet_add_section (
      booklet,
      &(TsrSection){ _ ("Cut each grid into connected groups of equal size and equal sum."),
                     n_puzzles, 0, draw_puzzle });
  tsr_booklet_add_section (
      booklet, &(TsrSection){ _ ("Answers"), n_puzzles, ANSWERS_PER_PAGE, draw_answer });
}

void
partition_batch_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  add_pages (booklet, ((const PartitionBatch *) result)->n_drafts);
}

void
partition_collected_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  const PartitionCollection *collection = ((const PartitionCollected *) result)->collection;

  if (*collection->title != '\0')
    tsr_booklet_set_default_title (booklet, collection->title);
  tsr_booklet_set_author (booklet, collection->author);
  add_pages (booklet, collection->entries->len);
}
