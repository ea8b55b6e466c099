/* SPDX-License-Identifier: MIT */

#include "bingo-booklet.h"

#include "bingo-paint-balls.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-cards.h"

#define CUT_MARK 5.0
#define CUT_OFFSET 10.0 /* half of the gap between items */
#define ENTRIES_ON_SHEET 60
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

/* A cross at each corner of @place. */
static void
draw_cut_marks (TsrCanvas *canvas, TsrRect place)
{
  for (guint corner = 0; corner < 4; corner++)
    {
      const TsrPoint at = { place.x + (corner & 1) * place.width,
                            place.y + (corner >> 1) * place.height };

      tsr_canvas_line (canvas, (TsrPoint){ at.x - CUT_MARK, at.y },
                       (TsrPoint){ at.x + CUT_MARK, at.y });
      tsr_canvas_line (canvas, (TsrPoint){ at.x, at.y - CUT_MARK },
                       (TsrPoint){ at.x, at.y + CUT_MARK });
    }
  tsr_canvas_stroke (canvas, canvas->palette->dim_ink, 0.4);
}

/* A card has the set's name over it, and under it its number and the set's code. A ticket has all
 * three on one line. */
static void
draw_labelled_card (const BingoCards *set, guint index, TsrCanvas *canvas, TsrRect area)
{
  const BingoFormat *format = &set->setup->format;
  const char *name = set->setup->request.name.text;
  const gboolean is_ticket = bingo_format_has_tickets (format);
  const double foot = is_ticket ? 0.045 : 0.09; /* these three are parts of the width */
  const double head = is_ticket || *name == '\0' ? 0 : 0.11;
  const double aspect = bingo_card_get_aspect (format);
  const TsrRect place = tsr_rect_fit (area, (TsrSize){ 1, head + aspect + foot });
  const TsrRect card = { place.x, place.y + head * place.width, place.width, aspect * place.width };
  const TsrRect line = { card.x, card.y + card.height + 0.2 * foot * card.width, card.width,
                         0.8 * foot * card.width };
  const TsrTextStyle number = { 0.7 * line.height, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT,
                                0.25 * card.width };
  const TsrTextStyle small = { (is_ticket ? 0.55 : 0.42) * line.height, canvas->palette->dim_ink,
                               FALSE, TSR_ALIGN_RIGHT, (is_ticket ? 0.3 : 0.7) * card.width };
  g_autofree char *seed = describe_seed (set);

  if (*name != '\0')
    tsr_canvas_fit_text (
        canvas,
        is_ticket ? (TsrRect){ line.x + 0.27 * line.width, line.y, 0.41 * line.width, line.height }
                  : (TsrRect){ place.x, place.y, place.width, 0.9 * head * place.width },
        &(TsrTextStyle){ .size = line.height, .color = canvas->palette->ink, .bold = TRUE }, name);
  bingo_paint_card (canvas, card, format, &set->set->cards[index],
                    (BingoMarks){ .saves_ink = set->saves_ink });
  /* Translators: the placeholder is the number of a bingo card. */
  tsr_canvas_labelf (canvas, (TsrPoint){ line.x, tsr_rect_center (line).y }, &number, _ ("Card %u"),
                     index + 1);
  tsr_canvas_labelf (canvas, (TsrPoint){ line.x + line.width, tsr_rect_center (line).y }, &small,
                     "%s · %s", set->set->code, seed);
}

static void
draw_card (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const BingoCards *set = (const BingoCards *) result;

  draw_labelled_card (set, g_array_index (set->printed, guint, item), canvas, area);
  if (set->has_cut_marks)
    draw_cut_marks (canvas, (TsrRect){ area.x - CUT_OFFSET, area.y - CUT_MARK / 2,
                                       area.width + 2 * CUT_OFFSET, area.height + 2 * CUT_OFFSET });
}

static void
draw_strip (const TsrResult *result, guint strip, TsrCanvas *canvas, TsrRect area)
{
  const BingoCards *set = (const BingoCards *) result;
  const double pitch = area.height / BINGO_STRIP_LENGTH;
  const double width = MIN (area.width, 2.7 * pitch);

  for (guint i = 0; i < MIN (BINGO_STRIP_LENGTH, set->printed->len - strip * BINGO_STRIP_LENGTH);
       i++)
    {
      const TsrRect place = { area.x + (area.width - width) / 2, area.y + i * pitch, width, pitch };

      draw_labelled_card (set, g_array_index (set->printed, guint, strip * BINGO_STRIP_LENGTH + i),
                          canvas, tsr_rect_inset (place, 4));
      if (set->has_cut_marks)
        draw_cut_marks (canvas, place);
    }
}

/* An entry with its questions: "6 × 4, 8 × 3 = 24". */
static char *
describe_entry (const BingoWord *word)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < word->clues->len; i++)
    g_string_append_printf (text, "%s%s", (const char *) g_ptr_array_index (word->clues, i),
                            i + 1 < word->clues->len ? ", " : " = ");
  return g_string_free (g_string_append (text, word->text), FALSE);
}

static guint
count_on_call_sheet (const BingoFormat *format)
{
  return format->words != NULL ? MIN (format->n_balls, ENTRIES_ON_SHEET) : format->n_balls;
}

/* Every ball in a box of its own, to tick off, or to cut out and draw from a hat. */
static void
draw_call_sheet (const TsrResult *result, guint page, TsrCanvas *canvas, TsrRect area)
{
  const BingoFormat *format = &((const BingoCards *) result)->setup->format;
  const guint count = count_on_call_sheet (format);

  for (guint ball = page * count + 1; ball <= MIN (format->n_balls, (page + 1) * count); ball++)
    {
      const BingoWord *word = bingo_ball_get_word (format, ball);
      const guint pool = bingo_ball_get_pool (format, ball);
      const double height = area.height / (format->pool_starts[format->n_pools] -
                                           format->pool_starts[format->n_pools - 1]);
      const TsrRect box = word != NULL
                              ? bingo_locate_in_grid (area, count, word->picture != NULL ? 1 : 2.5,
                                                      (ball - 1) % count)
                              : (TsrRect){ area.x + pool * area.width / format->n_pools,
                                           area.y + (ball - format->pool_starts[pool]) * height,
                                           area.width / format->n_pools, height };
      g_autofree char *text =
          word != NULL ? describe_entry (word) : g_strdup (bingo_ball_get_name (format, ball).text);

      tsr_canvas_rounded_rect (canvas, box, 0);
      tsr_canvas_rounded_rect (canvas, (TsrRect){ box.x + 4, box.y + 4, 8, 8 }, 1.5);
      tsr_canvas_stroke (canvas, canvas->palette->dim_ink, 0.5);
      bingo_paint_word (canvas, (TsrRect){ box.x + 15, box.y + 4, box.width - 20, box.height - 8 },
                        &(BingoWord){ text, .picture = word != NULL ? word->picture : NULL },
                        &(TsrTextStyle){ .size = 16, .color = canvas->palette->ink });
    }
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

/* The host's sheet is read like text, so in a right-to-left language it starts on the right. */
static TsrRect
in_reading_order (TsrRect place, const TsrRect *area)
{
  if (tsr_language_is_right_to_left ())
    place.x = 2 * area->x + area->width - place.x - place.width;
  return place;
}

static void
draw_summary (const BingoCards *set, TsrCanvas *canvas, TsrRect *area)
{
  const TsrTextStyle style = { .size = 11, .color = canvas->palette->ink, .align = TSR_ALIGN_LEFT };
  g_autofree char *seed = describe_seed (set);
  g_autofree char *name = bingo_set_describe (set->set);
  g_autofree char *text =
      g_strjoin ("\n", set->parent.headline, set->parent.explanation,
                 bingo_pattern_kind_get_title (&set->setup->format, set->setup->pattern.kind), seed,
                 name, NULL);

  tsr_canvas_paragraph (
      canvas, in_reading_order ((TsrRect){ area->x, area->y, 0.58 * area->width, 80 }, area),
      &style, text);
  bingo_paint_shapes (
      canvas,
      in_reading_order ((TsrRect){ area->x + 0.6 * area->width, area->y, 0.4 * area->width, 80 },
                        area),
      &set->setup->format, &set->setup->pattern);
  take_height (area, 86);
}

static void
draw_calls (const BingoFormat *format, const BingoCalls *calls, TsrCanvas *canvas, TsrRect *area)
{
  const guint n_rows = (format->n_balls + CALL_COLUMNS - 1) / CALL_COLUMNS;
  const double width = area->width / CALL_COLUMNS;
  const double height = MIN (32, 192.0 / n_rows);

  draw_heading (canvas, area, _ ("Order of Calls"));
  for (guint i = 0; i < calls->n_balls; i++)
    {
      const guint row = i / CALL_COLUMNS;

      bingo_paint_call (
          canvas,
          tsr_rect_inset (in_reading_order ((TsrRect){ area->x + i % CALL_COLUMNS * width,
                                                       area->y + row * height, width, height },
                                            area),
                          1.5),
          format, i + 1, calls->balls[i], FALSE);
    }
  take_height (area, n_rows * height + 8);
}

static void
draw_table (const BingoCards *set, guint first, guint n_rows, TsrCanvas *canvas, TsrRect area)
{
  const guint n_cards = MIN (n_rows * TABLE_COLUMNS, set->setup->request.n_cards - first);
  const double width = area.width / TABLE_COLUMNS;
  const double height = MIN (ROW_HEIGHT, (area.height - 24) / n_rows);
  guint earliest = BINGO_MAX_BALLS;

  for (guint i = 0; i < set->setup->request.n_cards; i++)
    if (set->winning_calls[i] != 0)
      earliest = MIN (earliest, set->winning_calls[i]);

  draw_heading (canvas, &area, _ ("Each Card and Its Winning Call"));
  for (guint i = 0; i < n_cards; i++)
    {
      const guint call = set->winning_calls[first + i];
      const guint row = i / TABLE_COLUMNS;
      const TsrRect cell = in_reading_order (
          (TsrRect){ area.x + i % TABLE_COLUMNS * width, area.y + row * height, width, height },
          &area);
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
  draw_calls (&set->setup->format, &set->setup->calls, canvas, &area);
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
  const BingoFormat *format = &set->setup->format;
  const guint n_rows = (n_cards + TABLE_COLUMNS - 1) / TABLE_COLUMNS;
  const guint n_host_pages = (n_rows + 2 * TABLE_ROWS - TABLE_ROWS_UNDER_CALLS - 1) / TABLE_ROWS;

  tsr_booklet_set_default_title (booklet, _ ("Bingo"));
  if (set->set == NULL)
    {
      tsr_booklet_add_section (booklet, &(TsrSection){ result->headline, 1, 1, draw_refusal });
      return;
    }
  if (bingo_format_has_tickets (format))
    tsr_booklet_add_section (
        booklet,
        &(TsrSection){ NULL, (set->printed->len - 1) / BINGO_STRIP_LENGTH + 1, 1, draw_strip });
  else
    tsr_booklet_add_section (booklet, &(TsrSection){ NULL, set->printed->len, 0, draw_card });
  if (set->has_call_sheet)
    /* Translators: a page with every ball of a bingo game, on which the caller ticks them off. */
    tsr_booklet_add_section (
        booklet,
        &(TsrSection){ _ ("Call Sheet"), (format->n_balls - 1) / count_on_call_sheet (format) + 1,
                       1, draw_call_sheet });
  if (set->setup->calls.n_balls > 0 && set->printed->len == n_cards)
    /* Translators: the page that the person who runs a bingo game keeps. */
    tsr_booklet_add_section (booklet,
                             &(TsrSection){ _ ("Host’s Sheet"), n_host_pages, 1, draw_host_page });
}
