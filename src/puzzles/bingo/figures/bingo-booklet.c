/* SPDX-License-Identifier: MIT */

#include "bingo-booklet.h"

#include <glib/gi18n.h>

#include "bingo-paint.h"
#include "puzzles/bingo/operations/bingo-cards.h"

#define FOOTER 0.09 /* of a card's width */
#define CALL_COLUMNS 15
#define TABLE_COLUMNS 8
#define TABLE_ROWS 44
#define TABLE_ROWS_UNDER_CALLS 22
#define ROW_HEIGHT 14.0

static char *
describe_seed (const BingoCards *set)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, set->setup->request.seed);

  /* Translators: the placeholder is the number from which random cards were made. */
  return g_strdup_printf (_ ("Seed %s"), seed);
}

static void
draw_card (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const BingoCards *set = (const BingoCards *) result;
  const TsrRect place = tsr_rect_fit (area, (TsrSize){ 1, BINGO_CARD_ASPECT + FOOTER });
  const TsrRect card = { place.x, place.y, place.width, place.width * BINGO_CARD_ASPECT };
  const double baseline = card.y + card.height + 0.6 * FOOTER * card.width;
  const TsrTextStyle number = { 0.05 * card.width, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT,
                                0.45 * card.width };
  const TsrTextStyle small = { 0.03 * card.width, canvas->palette->dim_ink, FALSE, TSR_ALIGN_RIGHT,
                               0.5 * card.width };
  g_autofree char *seed = describe_seed (set);

  bingo_paint_card (canvas, card, &set->cards[item], (BingoMarks){ 0 });
  /* Translators: the placeholder is the number of a bingo card. */
  tsr_canvas_labelf (canvas, (TsrPoint){ card.x, baseline }, &number, _ ("Card %u"), item + 1);
  tsr_canvas_label (canvas, (TsrPoint){ card.x + card.width, baseline }, &small, seed);
}

/* Each of these draws at the top of @area, and takes what it used off it. */

static void
take_height (TsrRect *area, double height)
{
  area->y += height;
  area->height -= height;
}

static void
draw_heading (TsrCanvas *canvas, TsrRect *area, const char *text)
{
  const TsrTextStyle style = {
    .size = 11, .color = canvas->palette->ink, .bold = TRUE, .align = TSR_ALIGN_LEFT
  };

  tsr_canvas_paragraph (canvas, (TsrRect){ area->x, area->y + 4, area->width, 16 }, &style, text);
  take_height (area, 24);
}

static void
draw_summary (const BingoCards *set, TsrCanvas *canvas, TsrRect *area)
{
  const TsrTextStyle style = { .size = 11, .color = canvas->palette->ink, .align = TSR_ALIGN_LEFT };
  g_autofree char *seed = describe_seed (set);
  g_autofree char *text =
      g_strjoin ("\n", set->parent.headline, set->parent.explanation,
                 bingo_pattern_kind_get_title (set->setup->pattern.kind), seed, NULL);

  tsr_canvas_paragraph (canvas, (TsrRect){ area->x, area->y, 0.58 * area->width, 80 }, &style,
                        text);
  bingo_paint_shapes (canvas,
                      (TsrRect){ area->x + 0.6 * area->width, area->y, 0.4 * area->width, 80 },
                      &set->setup->pattern);
  take_height (area, 86);
}

static void
draw_calls (const BingoCalls *calls, TsrCanvas *canvas, TsrRect *area)
{
  const double width = area->width / CALL_COLUMNS;
  const double height = 32;

  draw_heading (canvas, area, _ ("Order of Calls"));
  for (guint i = 0; i < calls->n_balls; i++)
    {
      const guint row = i / CALL_COLUMNS;

      bingo_paint_call (canvas,
                        tsr_rect_inset ((TsrRect){ area->x + i % CALL_COLUMNS * width,
                                                   area->y + row * height, width, height },
                                        1.5),
                        i + 1, calls->balls[i], FALSE);
    }
  take_height (area, BINGO_SIDE * height + 8);
}

static void
draw_table (const BingoCards *set, guint first, guint n_rows, TsrCanvas *canvas, TsrRect area)
{
  const guint n_cards = MIN (n_rows * TABLE_COLUMNS, set->setup->request.n_cards - first);
  const double width = area.width / TABLE_COLUMNS;
  const double height = MIN (ROW_HEIGHT, (area.height - 24) / n_rows);
  guint earliest = BINGO_N_BALLS;

  for (guint i = 0; i < set->setup->request.n_cards; i++)
    if (set->winning_calls[i] != 0)
      earliest = MIN (earliest, set->winning_calls[i]);

  draw_heading (canvas, &area, _ ("Each Card and Its Winning Call"));
  for (guint i = 0; i < n_cards; i++)
    {
      const guint call = set->winning_calls[first + i];
      const guint row = i / TABLE_COLUMNS;
      const TsrRect cell = { area.x + i % TABLE_COLUMNS * width, area.y + row * height, width,
                             height };
      const TsrTextStyle style = { .size = 0.64 * height,
                                   .color = canvas->palette->ink,
                                   .bold = call == earliest,
                                   .max_width = width - 4 };

      cairo_rectangle (canvas->cr, cell.x, cell.y, cell.width, cell.height);
      tsr_canvas_fill_and_stroke (canvas,
                                  call == earliest ? canvas->palette->tint[TSR_HUE_GREEN]
                                                   : canvas->palette->surface,
                                  canvas->palette->line, 0.5);
      if (call != 0)
        tsr_canvas_labelf (canvas, tsr_rect_center (cell), &style, "#%u: %u", first + i + 1, call);
      else
        tsr_canvas_labelf (canvas, tsr_rect_center (cell), &style, "#%u: –", first + i + 1);
    }
}

static void
draw_host_page (const TsrResult *result, guint page, TsrCanvas *canvas, TsrRect area)
{
  const BingoCards *set = (const BingoCards *) result;

  if (page > 0)
    {
      draw_table (set, (TABLE_ROWS_UNDER_CALLS + (page - 1) * TABLE_ROWS) * TABLE_COLUMNS,
                  TABLE_ROWS, canvas, area);
      return;
    }
  draw_summary (set, canvas, &area);
  draw_calls (&set->setup->calls, canvas, &area);
  draw_table (set, 0, TABLE_ROWS_UNDER_CALLS, canvas, area);
}

static void
draw_refusal (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  tsr_canvas_paragraph (canvas, area, &(TsrTextStyle){ .size = 12, .color = canvas->palette->ink },
                        result->explanation);
}

void
bingo_booklet_fill (const TsrResult *result, TsrBooklet *booklet)
{
  const BingoCards *set = (const BingoCards *) result;
  const guint n_cards = set->setup->request.n_cards;
  const guint n_rows = (n_cards + TABLE_COLUMNS - 1) / TABLE_COLUMNS;
  const guint n_host_pages = (n_rows + 2 * TABLE_ROWS - TABLE_ROWS_UNDER_CALLS - 1) / TABLE_ROWS;

  tsr_booklet_set_default_title (booklet, _ ("Bingo"));
  if (set->cards == NULL)
    {
      tsr_booklet_add_section (booklet, &(TsrSection){ result->headline, 1, 1, draw_refusal });
      return;
    }
  tsr_booklet_add_section (booklet, &(TsrSection){ NULL, n_cards, 0, draw_card });
  if (set->setup->calls.n_balls > 0)
    /* Translators: the page that the person who runs a bingo game keeps. */
    tsr_booklet_add_section (booklet,
                             &(TsrSection){ _ ("Host’s Sheet"), n_host_pages, 1, draw_host_page });
}
