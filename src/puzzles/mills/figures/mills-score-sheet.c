/* SPDX-License-Identifier: MIT */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "mills-diagram.h"
#include "mills-graph.h"
#include "mills-sheets.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/formats/mills-notes.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

#define N_COLUMNS 2
#define N_ROWS 30
#define ROWS_PER_PAGE (N_COLUMNS * N_ROWS)
#define COLUMN_GAP 20.0
#define NUMBER_WIDTH 34.0
#define GRAPH_HEIGHT 100.0
#define TEXT_SIZE 10.5
#define CAPTION_HEIGHT 86.0
#define COMMENTS_PER_PAGE 8

static const MillsState *
get_state (const TsrResult *result)
{
  return ((const MillsReviewResult *) result)->reviewed;
}

static char *
write_marked_move (const MillsPly *ply)
{
  g_autofree char *marks = mills_write_marks (ply);

  return g_strconcat (mills_write_move (ply->move).text, marks, NULL);
}

/* "12… d6?" */
static char *
name_node (const MillsTree *tree, const GNode *node)
{
  const guint ply = mills_branch_get_depth (node);
  g_autofree char *move = write_marked_move (node->data);
  g_autofree char *name = NULL;

  if (ply == 0)
    return g_strdup (_ ("First Position"));
  name = g_strdup_printf ("%u%s %s", mills_tree_get_number (tree, ply - 1),
                          mills_tree_get_mover (tree, ply - 1) == MILLS_WHITE ? "." : "…", move);
  return tsr_format_left_to_right (name);
}

static void
draw_row (
    const MillsState *state, const GNode *const *line, guint row, TsrCanvas *canvas, TsrRect area)
{
  const double width = (area.width - NUMBER_WIDTH) / 2, middle = tsr_rect_center (area).y;
  TsrTextStyle style = { TEXT_SIZE, canvas->palette->dim_ink, FALSE, TSR_ALIGN_RIGHT,
                         NUMBER_WIDTH - 8 };

  tsr_canvas_labelf (canvas, (TsrPoint){ area.x + NUMBER_WIDTH - 8, middle }, &style, "%u",
                     state->tree->first_number + row);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      const guint ply = 2 * row + side - state->tree->start.turn;
      g_autofree char *move = ply < state->ply ? write_marked_move (line[ply]->data) : NULL;

      if (move == NULL)
        continue;
      style = (TsrTextStyle){ TEXT_SIZE, canvas->palette->ink,
                              mills_ply_get_mistake (line[ply]->data) != NULL, TSR_ALIGN_LEFT,
                              width - 6 };
      tsr_canvas_label (canvas, (TsrPoint){ area.x + NUMBER_WIDTH + side * width, middle }, &style,
                        move);
    }

  tsr_canvas_line (canvas, (TsrPoint){ area.x, area.y + area.height },
                   (TsrPoint){ area.x + area.width, area.y + area.height });
  tsr_canvas_stroke (canvas, canvas->palette->line, 0.5);
}

static guint
count_rows (const MillsState *state)
{
  return (state->tree->start.turn + state->ply + 1) / 2;
}

/* A short game shares its rows between the columns. */
static void
draw_moves (const TsrResult *result, guint page, TsrCanvas *canvas, TsrRect area)
{
  const MillsState *state = get_state (result);
  g_autofree const GNode **line = mills_state_list_line (state);
  const guint n_rows = MIN (count_rows (state) - page * ROWS_PER_PAGE, ROWS_PER_PAGE);
  const guint per_column = (n_rows + N_COLUMNS - 1) / N_COLUMNS;
  const double pitch = (area.width + COLUMN_GAP) / N_COLUMNS;
  const double height = (area.height - GRAPH_HEIGHT - COLUMN_GAP) / N_ROWS;

  for (guint i = 0; i < n_rows; i++)
    {
      const guint column = i / per_column;

      draw_row (state, line, page * ROWS_PER_PAGE + i, canvas,
                (TsrRect){ area.x + column * pitch, area.y + i % per_column * height,
                           pitch - COLUMN_GAP, height });
    }
  if (state->ply > 0)
    mills_graph_draw (
        state, canvas,
        (TsrRect){ area.x, area.y + per_column * height + COLUMN_GAP, area.width, GRAPH_HEIGHT });
}

typedef gboolean (*PlyFilter) (const MillsPly *ply);

static gboolean
is_mistake (const MillsPly *ply)
{
  return mills_ply_get_mistake (ply) != NULL;
}

static gboolean
has_comment (const MillsPly *ply)
{
  return ply->comment != NULL || ply->lead != NULL;
}

static guint
count_nodes (const MillsState *state, PlyFilter filter)
{
  guint count = 0;

  for (const GNode *node = state->shown; node != NULL; node = node->parent)
    count += filter (node->data);
  return count;
}

static const GNode *
find_node (const MillsState *state, PlyFilter filter, guint index)
{
  const GNode *node = state->shown;

  for (guint later = count_nodes (state, filter) - index; node->parent != NULL; node = node->parent)
    if (filter (node->data) && --later == 0)
      break;
  return node;
}

static void
draw_turning_point (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const MillsState *state = get_state (result);
  const GNode *node = find_node (state, is_mistake, item);
  const MillsPly *ply = mills_branch_get_ply (node);
  const guint depth = mills_branch_get_depth (node);
  g_autofree char *title = name_node (state->tree, node);
  g_autofree char *reason = mills_words_mistake (state->game, depth - 1, ply->judgement);
  g_autofree char *values = mills_words_judgement (state->game, depth - 1, ply->judgement);
  g_autofree char *line = mills_write_line (
      mills_game_get_position (state->game, depth), mills_game_get_number (state->game, depth),
      ply->judgement->refutation, ply->judgement->refutation_length);
  g_autofree char *isolated = tsr_format_left_to_right (line);
  g_autofree char *caption = g_strjoin ("\n", reason, values, isolated, NULL);
  const MillsDiagram diagram = {
    .position = mills_game_get_position (state->game, depth - 1),
    .move = &ply->judgement->best,
    .played = &ply->move,
    .title = title,
    .caption = caption,
    .caption_height = CAPTION_HEIGHT,
  };

  mills_diagram_draw (&diagram, canvas, area);
}

static void
draw_comment (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const MillsState *state = get_state (result);
  const GNode *node = find_node (state, has_comment, item);
  const MillsPly *ply = mills_branch_get_ply (node);
  g_autofree char *title = name_node (state->tree, node);
  g_autofree char *text =
      ply->lead != NULL ? g_strjoin ("\n", ply->lead, ply->comment, NULL) : g_strdup (ply->comment);
  TsrTextStyle style = { TEXT_SIZE, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT };
  const double height = tsr_canvas_paragraph (canvas, area, &style, title) + 3;

  style.bold = FALSE;
  tsr_canvas_paragraph (
      canvas, (TsrRect){ area.x, area.y + height, area.width, area.height - height }, &style, text);
}

static void
add_detail (GString *text, const char *detail, const char *separator)
{
  if (detail != NULL && *detail != '\0' && *detail != '?')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", detail);
}

static void
add_headings (const MillsState *state, TsrBooklet *booklet)
{
  static const char *const details[] = { "Event", "Site", "Round", "Date" };
  g_autoptr (GString) players = g_string_new (NULL);
  g_autoptr (GString) occasion = g_string_new (NULL);
  g_autofree char *rules = mills_words_rules (state->tree->start.rules);

  add_detail (players, mills_tree_get_tag (state->tree, "White"), " – ");
  add_detail (players, mills_tree_get_tag (state->tree, "Black"), " – ");
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    add_detail (occasion, mills_tree_get_tag (state->tree, details[i]), " · ");
  add_detail (occasion, rules, " · ");

  tsr_booklet_set_default_title (booklet, players->len > 0 ? players->str : _ ("Score Sheet"));
  tsr_booklet_set_author (booklet, occasion->str);
}

void
mills_score_sheet_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  const MillsState *state = get_state (result);
  const MillsEnding ending = mills_state_get_result (state);
  const guint n_pages = MAX ((count_rows (state) + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE, 1);
  g_autofree char *heading =
      g_strjoin (" · ", result->headline,
                 ending.reason != MILLS_NOT_OVER
                     ? mills_words_winner (ending, mills_state_get_position (state)->turn)
                     : NULL,
                 NULL);

  add_headings (state, booklet);
  tsr_booklet_add_section (booklet, &(TsrSection){ heading, n_pages, 1, draw_moves });
  tsr_booklet_add_section (
      booklet,
      &(TsrSection){ _ ("Turning points: the grey arrow was played, and the black one is better."),
                     count_nodes (state, is_mistake), 0, draw_turning_point });
  tsr_booklet_add_section (booklet, &(TsrSection){ _ ("Comments"), count_nodes (state, has_comment),
                                                   COMMENTS_PER_PAGE, draw_comment });
}
