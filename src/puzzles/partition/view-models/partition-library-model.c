/* SPDX-License-Identifier: MIT */

#include "partition-library-model.h"

#include "core/tsr-i18n.h"
#include "partition-maker-model.h"
#include "puzzles/partition/model/partition-lessons.h"
#include "puzzles/partition/model/partition-progress.h"
#include "puzzles/partition/model/partition-starters.h"
#include "puzzles/partition/operations/partition-play.h"

#define N_WEEKDAYS 7
#define N_CALENDAR_TILES (6 * N_WEEKDAYS)
#define MAX_MONTHS_BACK 1200

struct _PartitionLibraryModel
{
  TsrModel parent_instance;

  guint months_back;
};

G_DEFINE_FINAL_TYPE (PartitionLibraryModel, partition_library_model, TSR_TYPE_MODEL)

static TsrSavedGames *
get_games (PartitionLibraryModel *self)
{
  return tsr_document_get_saved_games (tsr_model_get_document (self));
}

void
partition_library_model_open (PartitionLibraryModel *self, const PartitionGameInfo *which)
{
  const PartitionState *kept = partition_progress_find (get_games (self), which);

  if (kept != NULL)
    tsr_model_open (self, partition_state_with_mode (kept, PARTITION_MODE_PLAY));
  else if (which->lesson > 0)
    tsr_model_open (self, partition_lesson_start (which->lesson));
  else if (which->starter > 0)
    tsr_model_open (self, partition_starter_start (which->starter));
  else
    partition_maker_model_generate_day (tsr_model_find_part (self, PARTITION_TYPE_MAKER_MODEL),
                                        which->day);
}

static GDate
get_first_of_month (PartitionLibraryModel *self)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, partition_get_today ());
  g_date_set_day (&date, 1);
  g_date_subtract_months (&date, self->months_back);
  return date;
}

/* Weeks start on Monday, as the puzzles grow harder from there. 0 outside the month. */
static guint
get_day (PartitionLibraryModel *self, guint tile)
{
  const GDate first = get_first_of_month (self);
  const guint index = tile - (g_date_get_weekday (&first) - G_DATE_MONDAY);

  return index < g_date_get_days_in_month (g_date_get_month (&first), g_date_get_year (&first))
             ? g_date_get_julian (&first) + index
             : 0;
}

static void
open_day (PartitionLibraryModel *self, guint tile)
{
  const guint day = get_day (self, tile);

  if (day > 0 && day <= partition_get_today ())
    partition_library_model_open (self, &(PartitionGameInfo){ .day = day });
}

static void
open_lesson (PartitionLibraryModel *self, guint tile)
{
  if (tile < PARTITION_N_LESSONS)
    partition_library_model_open (self, &(PartitionGameInfo){ .lesson = tile + 1 });
}

static void
open_starter (PartitionLibraryModel *self, guint tile)
{
  if (tile < PARTITION_N_STARTERS)
    partition_library_model_open (self, &(PartitionGameInfo){ .starter = tile + 1 });
}

static void
show_earlier_month (PartitionLibraryModel *self)
{
  self->months_back++;
}

static void
show_later_month (PartitionLibraryModel *self)
{
  self->months_back--;
}

/* Returns whether the game is solved. */
static gboolean
add_tile (PartitionLibraryModel *self,
          GStrvBuilder *tiles,
          guint number,
          const PartitionGameInfo *which,
          const char *detail)
{
  static const struct
  {
    const char *sign;
    const char *style;
    const char *words;
  } looks[] = {
    [PARTITION_PROGRESS_NEW] = { "", "new", NC_ ("puzzle", "Not started") },
    [PARTITION_PROGRESS_STARTED] = { "…", "started", NC_ ("puzzle", "In progress") },
    [PARTITION_PROGRESS_SOLVED] = { "✓", "solved", NC_ ("puzzle", "Solved") },
    [PARTITION_PROGRESS_UNAIDED] = { "★", "solved", NC_ ("puzzle", "Solved with no help") },
  };
  const PartitionProgress progress = partition_progress_get (get_games (self), which);
  g_autofree char *name = partition_game_dup_name (which);
  g_autofree char *label = g_strdup_printf ("%u\n%s", number, looks[progress].sign);
  g_autofree char *description =
      g_strjoin (" · ", name, detail, tsr_pgettext ("puzzle", looks[progress].words), NULL);

  g_strv_builder_add_many (tiles, label, which->day > partition_get_today () ? "" : description,
                           looks[progress].style, NULL);
  return progress >= PARTITION_PROGRESS_SOLVED;
}

static void
put_tiles (PartitionLibraryModel *self, const char *name, GStrvBuilder *tiles)
{
  g_auto (GStrv) strings = g_strv_builder_end (tiles);

  tsr_bindable_put_strv (self, name, (const char *const *) strings);
}

static char *
describe_count (guint n_solved, guint n_games)
{
  /* Translators: both placeholders are numbers of puzzles. */
  return g_strdup_printf (_ ("Solved: %1$u of %2$u"), n_solved, n_games);
}

static void
put_courses (PartitionLibraryModel *self)
{
  g_autoptr (GStrvBuilder) tiles = g_strv_builder_new ();
  guint n_solved = 0;

  for (guint number = 1; number <= PARTITION_N_LESSONS; number++)
    n_solved += add_tile (self, tiles, number, &(PartitionGameInfo){ .lesson = number },
                          _ (partition_lesson_get (number)->title));
  put_tiles (self, "lessons", tiles);
  tsr_bindable_take_string (self, "lessons-solved", describe_count (n_solved, PARTITION_N_LESSONS));

  n_solved = 0;
  for (guint number = 1; number <= PARTITION_N_STARTERS; number++)
    n_solved +=
        add_tile (self, tiles, number, &(PartitionGameInfo){ .starter = number },
                  partition_difficulty_get_title (partition_starter_get_difficulty (number)));
  put_tiles (self, "starters", tiles);
  tsr_bindable_take_string (self, "starters-solved",
                            describe_count (n_solved, PARTITION_N_STARTERS));
}

static void
put_calendar (PartitionLibraryModel *self)
{
  const PartitionStreak streak =
      partition_progress_get_streak (get_games (self), partition_get_today ());
  const GDate first = get_first_of_month (self);
  g_autoptr (GStrvBuilder) tiles = g_strv_builder_new ();

  /* The first Julian day is a Monday. */
  for (guint day = 1; day <= N_WEEKDAYS; day++)
    {
      g_autofree char *weekday = partition_format_day (day, "%a");

      g_strv_builder_add (tiles, weekday);
    }
  put_tiles (self, "weekdays", tiles);

  for (guint tile = 0; tile < N_CALENDAR_TILES; tile++)
    if (get_day (self, tile) == 0)
      g_strv_builder_add_many (tiles, "", "", "new", NULL);
    else
      {
        g_autoptr (GDate) date = g_date_new_julian (get_day (self, tile));

        add_tile (self, tiles, g_date_get_day (date),
                  &(PartitionGameInfo){ .day = g_date_get_julian (date) },
                  partition_difficulty_get_title (partition_request_for_day (date).difficulty));
      }
  put_tiles (self, "days", tiles);

  /* Translators: a month and its year, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  tsr_bindable_take_string (self, "month",
                            partition_format_day (g_date_get_julian (&first), _ ("%OB %Y")));
  /* Translators: how many days in a row the puzzle of the day has been solved, now and at best. */
  tsr_bindable_take_string (
      self, "streak",
      g_strdup_printf (_ ("Streak: %1$u · Longest: %2$u"), streak.current, streak.longest));
}

static char *
list_best_times (PartitionLibraryModel *self)
{
  g_autoptr (GPtrArray) best = partition_progress_list_best (get_games (self));
  GString *text = g_string_new (
      best->len == 0 ? _ ("Solve a generated puzzle with no help to set a best time.") : "");

  for (guint i = 0; i < best->len; i++)
    {
      const PartitionState *state = g_ptr_array_index (best, i);
      g_autofree char *time = partition_format_time (state->game->info.finish.seconds);
      g_autofree char *kind = partition_request_describe (
          &(PartitionRequest){ state->grid.rows, state->grid.columns, state->grid.groups,
                               state->game->info.difficulty });

      g_string_append_printf (text, "%s%s — %s", i > 0 ? "\n" : "", time, kind);
    }
  return g_string_free (text, FALSE);
}

static void
partition_library_model_start (TsrModel *self)
{
  g_signal_connect_object (get_games (PARTITION_LIBRARY_MODEL (self)), "changed",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
}

static void
partition_library_model_update (TsrModel *model)
{
  PartitionLibraryModel *self = PARTITION_LIBRARY_MODEL (model);

  put_courses (self);
  put_calendar (self);
  tsr_bindable_take_string (self, "best-times", list_best_times (self));
  tsr_bindable_enable (self, "lesson", TRUE);
  tsr_bindable_enable (self, "starter", TRUE);
  tsr_bindable_enable (self, "day", TRUE);
  tsr_bindable_enable (self, "earlier", self->months_back < MAX_MONTHS_BACK);
  tsr_bindable_enable (self, "later", self->months_back > 0);
}

static void
partition_library_model_class_init (PartitionLibraryModelClass *klass)
{
  const TsrProperty properties[] = {
    { "lessons", G_TYPE_STRV },      { "lessons-solved", G_TYPE_STRING },
    { "starters", G_TYPE_STRV },     { "starters-solved", G_TYPE_STRING },
    { "weekdays", G_TYPE_STRV },     { "days", G_TYPE_STRV },
    { "month", G_TYPE_STRING },      { "streak", G_TYPE_STRING },
    { "best-times", G_TYPE_STRING }, { NULL },
  };
  const TsrAction actions[] = {
    { "lesson", G_CALLBACK (open_lesson), .has_target = TRUE },
    { "starter", G_CALLBACK (open_starter), .has_target = TRUE },
    { "day", G_CALLBACK (open_day), .has_target = TRUE },
    { "earlier", G_CALLBACK (show_earlier_month) },
    { "later", G_CALLBACK (show_later_month) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-library";
  model_class->modes = 1 << PARTITION_MODE_PLAY;
  model_class->start = partition_library_model_start;
  model_class->update = partition_library_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_library_model_init (PartitionLibraryModel *self)
{
}
