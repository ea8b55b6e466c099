/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "play-support.h"
#include "puzzles/partition/figures/partition-play-figure.h"
#include "puzzles/partition/figures/partition-stroke.h"

/* 1a 5a 6b
 * 7c 9a 0b
 * 8c 0c 9b */
#define SMALL "156/790/809 3"

static void
assert_region (
    const TsrHistory *history, guint cell, guint size, guint sum, PartitionRegionStatus status)
{
  g_autoptr (PartitionRegions) regions = play_get_regions (history);
  const PartitionRegion *region = partition_regions_at (regions, cell);

  g_assert_cmpuint (region->size, ==, size);
  g_assert_cmpuint (region->sum, ==, sum);
  g_assert_cmpint (region->status, ==, status);
}

static void
draw_border (TsrHistory *history, guint a, guint b)
{
  const PartitionState *state = play_get_state (history);
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);

  marks[partition_edge_between (&state->grid, a, b)] ^= PARTITION_MARK_BORDER;
  play_push (history, partition_state_with_marks (state, marks));
}

static void
erase (TsrHistory *history, guint cell)
{
  const PartitionState *state = play_get_state (history);
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);

  partition_marks_erase_cell (&state->grid, marks, cell);
  play_push (history, partition_state_with_marks (state, marks));
}

static void
test_painting (void)
{
  g_autoptr (TsrHistory) history = play_start_text (SMALL);

  play_paint (history, (guint[]){ 0, 1 }, 2);
  assert_region (history, 1, 2, 6, PARTITION_REGION_OPEN);
  play_paint (history, (guint[]){ 1, 2 }, 2);
  assert_region (history, 0, 3, 12, PARTITION_REGION_BROKEN);
  erase (history, 2);
  play_paint (history, (guint[]){ 3, 4 }, 2);
  assert_region (history, 4, 2, 16, PARTITION_REGION_BROKEN);

  /* Four cells would not fit, so the 9 leaves the 7. */
  play_paint (history, (guint[]){ 1, 4 }, 2);
  assert_region (history, 0, 3, 15, PARTITION_REGION_FINISHED);
  assert_region (history, 3, 1, 7, PARTITION_REGION_OPEN);

  draw_border (history, 5, 8);
  assert_region (history, 2, 2, 6, PARTITION_REGION_BROKEN);
}

static void
test_borders_alone (void)
{
  static const guint borders[][2] = { { 0, 3 }, { 3, 4 }, { 4, 7 }, { 7, 8 }, { 4, 5 }, { 1, 2 } };
  g_autoptr (TsrHistory) history = play_start_text (SMALL);

  for (guint i = 0; i < G_N_ELEMENTS (borders); i++)
    {
      g_autoptr (PartitionRegions) regions = NULL;

      draw_border (history, borders[i][0], borders[i][1]);
      regions = play_get_regions (history);
      g_assert_cmpint (partition_regions_are_solved (regions), ==, i + 1 == G_N_ELEMENTS (borders));
    }
}

static void
test_border_inside_a_group (void)
{
  g_autoptr (TsrHistory) history = play_start_text ("1111/1111 2");

  play_paint (history, (guint[]){ 0, 1, 5, 4 }, 4);
  assert_region (history, 0, 4, 4, PARTITION_REGION_FINISHED);
  draw_border (history, 0, 4);
  assert_region (history, 0, 4, 4, PARTITION_REGION_BROKEN);
}

static PartitionGame *
load_game (const char *json, const PartitionGrid *grid, GError **error)
{
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  g_assert_nonnull (object);
  return partition_game_load (object, grid, error);
}

static void
test_saved_form (void)
{
  static const char saved[] =
      "{\"marks\":\"=|......\",\"seconds\":75,\"hints\":2,\"clock_hidden\":true,"
      "\"revealed\":false,\"difficulty\":\"medium\",\"day\":739975,\"helped\":true}";
  static const char *const damaged[] = {
    "{}",
    "{\"marks\":\"=|\"}",
    "{\"marks\":\"?.......\"}",
    "{\"marks\":\"..|.....\"}",
    "{\"marks\":\"...=....\"}",
    "{\"marks\":\"........\",\"difficulty\":\"evil\"}",
    "{\"marks\":\"........\",\"day\":4000000}",
  };
  const PartitionGrid grid = { 2, 2, 1, (const guint8[]){ 1, 2, 3, PARTITION_HOLE } };
  g_autoptr (PartitionGame) game = load_game (saved, &grid, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  g_assert_cmpint (game->marks[partition_edge_between (&grid, 0, 1)], ==, PARTITION_MARK_JOIN);
  g_assert_cmpint (game->marks[partition_edge_between (&grid, 0, 2)], ==, PARTITION_MARK_BORDER);
  json_builder_begin_object (builder);
  partition_game_save (game, builder);
  json_builder_end_object (builder);
  text = tsr_json_to_string (builder, FALSE);
  g_assert_cmpstr (g_strchomp (text), ==, saved);

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_game (damaged[i], &grid, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

/* Drags through points that are given in cells, and returns the marks as they are saved. */
static char *
drag (const TsrPoint *points, guint n_points)
{
  const PartitionGrid grid = { 2, 3, 1, (const guint8[6]){ 0 } };
  g_autoptr (PartitionStroke) stroke = NULL;
  guint8 marks[12] = { 0 };
  char *text = g_malloc0 (sizeof marks + 1);

  for (guint i = 0; i < n_points; i++)
    {
      const TsrPoint point = { PARTITION_MARGIN + points[i].x * PARTITION_CELL_SIZE,
                               PARTITION_MARGIN + points[i].y * PARTITION_CELL_SIZE };

      if (stroke == NULL)
        stroke = partition_stroke_new (&grid, point);
      partition_stroke_move (stroke, point);
    }
  partition_stroke_apply (stroke, marks);
  for (guint edge = 0; edge < sizeof marks; edge++)
    text[edge] = ".|="[marks[edge]];
  return text;
}

static void
test_strokes (void)
{
  static const struct
  {
    const char *marks;
    guint n_points;
    TsrPoint points[3];
  } cases[] = {
    { "=.=.........", 2, { { 0.5, 0.5 }, { 2.5, 0.5 } } },               /* in one leap */
    { "=...........", 3, { { 0.5, 0.5 }, { 2.5, 0.5 }, { 1.5, 0.5 } } }, /* and back */
    { "=..=........", 2, { { 0.5, 0.4 }, { 1.6, 1.4 } } },               /* cutting a corner */
    { "=...........", 2, { { 0.9, 0.5 }, { 1.5, 0.5 } } },               /* from the rim */
    { ".|.|.|......", 2, { { 0.1, 1.0 }, { 2.9, 1.05 } } },              /* along a line */
    { "|...........", 2, { { 0.95, 0.5 }, { 1.08, 0.55 } } },            /* an unsteady click */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *marks = drag (cases[i].points, cases[i].n_points);

      g_assert_cmpstr (marks, ==, cases[i].marks);
    }
}

static void
test_colors_stay (void)
{
  g_autoptr (TsrHistory) history = play_start_text (SMALL);
  const PartitionGrid *grid = &play_get_state (history)->grid;
  g_autoptr (PartitionPainting) before = NULL;
  g_autoptr (PartitionPainting) after = NULL;

  play_paint (history, (guint[]){ 6, 7 }, 2);
  before = partition_painting_new (grid, play_get_state (history)->game->marks, NULL);
  play_paint (history, (guint[]){ 0, 3 }, 2);
  after = partition_painting_new (grid, play_get_state (history)->game->marks, before);

  g_assert_cmpint (after->grouping->groups[after->grouping->labels[6]].hue, ==,
                   before->grouping->groups[0].hue);
  g_assert_cmpint (after->grouping->groups[after->grouping->labels[0]].hue, !=,
                   before->grouping->groups[0].hue);
}

static void
test_described (void)
{
  g_autoptr (TsrHistory) history = play_start_text (SMALL);
  g_autofree char *name = NULL;

  play_paint (history, (guint[]){ 0, 1 }, 2);
  draw_border (history, 1, 2);
  name = partition_play_figure.describe_target (
      &(TsrScene){ .state = tsr_history_get_current (history) }, 1);
  g_assert_cmpstr (name, ==,
                   "Row 1, column 2: 5; in a region of size 2 and sum 6; border on the right");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/game/painting", test_painting);
  g_test_add_func ("/play/game/borders-alone", test_borders_alone);
  g_test_add_func ("/play/game/border-inside-a-group", test_border_inside_a_group);
  g_test_add_func ("/play/game/saved-form", test_saved_form);
  g_test_add_func ("/play/game/strokes", test_strokes);
  g_test_add_func ("/play/game/colors-stay", test_colors_stay);
  g_test_add_func ("/play/game/described", test_described);
  return g_test_run ();
}
