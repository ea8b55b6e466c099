/* SPDX-License-Identifier: MIT */

#include "partition-maker.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/tsr-job-bar.h"
#include "core/tsr-format.h"
#include "puzzles/partition/operations/partition-play.h"

struct _PartitionMaker
{
  TsrPanel parent_instance;

  AdwExpanderRow *request_row;
  GtkSpinButton *request_rows;
  GtkSpinButton *request_columns;
  AdwComboRow *request_groups;
  AdwComboRow *request_difficulty;
  GtkStringList *group_names;
  GtkStringList *difficulty_names;
  GtkSpinButton *booklet_length;
  GtkLabel *refusal_label;
  GtkButton *generate_button;
  GtkWidget *booklet_button;
  TsrJobBar *generate_bar;

  TsrRunner *runner;
  PartitionRequest request;
  PartitionRequest followed; /* that of the last generated puzzle on the board */
  guint group_choices[PARTITION_MAX_SET_SIZE];
  guint n_group_choices;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PartitionMaker, partition_maker, TSR_TYPE_PANEL)

static char *
describe_groups (guint groups, guint size)
{
  /* Translators: %1$u is a number of groups, from 2 to 72, and %2$u how many cells each has. */
  return g_strdup_printf (ngettext ("%1$u group of %2$u", "%1$u groups of %2$u", groups), groups,
                          size);
}

/* Lists the numbers of groups that suit the grid, and takes the one nearest to groups of @size. */
static void
list_groups (PartitionMaker *self, guint size)
{
  const guint n_cells = self->request.rows * self->request.columns;
  guint best = 0;

  self->n_group_choices = partition_request_list_groups (self->request.rows, self->request.columns,
                                                         self->group_choices);
  gtk_string_list_splice (self->group_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->group_names)), NULL);
  for (guint i = 0; i < self->n_group_choices; i++)
    {
      const int offered = (int) (n_cells / self->group_choices[i]);

      gtk_string_list_take (self->group_names, describe_groups (self->group_choices[i], offered));
      if (ABS (offered - (int) size) <
          ABS ((int) (n_cells / self->group_choices[best]) - (int) size))
        best = i;
    }
  if (self->n_group_choices > 0)
    self->request.groups = self->group_choices[best];
  adw_combo_row_set_selected (self->request_groups, best);
}

static void
show_verdict (PartitionMaker *self)
{
  const PartitionRequest *request = &self->request;
  g_autoptr (GError) error = NULL;
  const gboolean valid = partition_request_validate (request, &error);
  g_autofree char *groups =
      describe_groups (request->groups, request->rows * request->columns / request->groups);
  g_autofree char *sides = g_strdup_printf ("%u×%u", request->rows, request->columns);
  g_autofree char *size = tsr_format_left_to_right (sides);
  g_autofree char *summary = g_strjoin (" · ", partition_difficulty_get_title (request->difficulty),
                                        size, self->n_group_choices > 0 ? groups : NULL, NULL);

  adw_expander_row_set_subtitle (self->request_row, summary);
  gtk_label_set_text (self->refusal_label, valid ? "" : error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal_label), !valid);
  gtk_widget_set_sensitive (GTK_WIDGET (self->generate_button), valid);
  gtk_widget_set_sensitive (self->booklet_button, valid);
}

static void
show_request (PartitionMaker *self, PartitionRequest request, guint size)
{
  self->showing = TRUE;
  self->request = request;
  gtk_spin_button_set_value (self->request_rows, request.rows);
  gtk_spin_button_set_value (self->request_columns, request.columns);
  adw_combo_row_set_selected (self->request_difficulty, request.difficulty);
  list_groups (self, size);
  show_verdict (self);
  self->showing = FALSE;
}

static void
on_size_changed (PartitionMaker *self)
{
  PartitionRequest request = self->request;

  if (self->showing || tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  request.rows = gtk_spin_button_get_value_as_int (self->request_rows);
  request.columns = gtk_spin_button_get_value_as_int (self->request_columns);
  show_request (self, request, self->request.rows * self->request.columns / self->request.groups);
}

static void
on_choice_changed (PartitionMaker *self)
{
  const guint choice = adw_combo_row_get_selected (self->request_groups);

  if (self->showing || tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  if (choice < self->n_group_choices)
    self->request.groups = self->group_choices[choice];
  self->request.difficulty =
      MIN (adw_combo_row_get_selected (self->request_difficulty), PARTITION_HARD);
  show_verdict (self);
}

void
partition_maker_generate (PartitionMaker *self)
{
  g_autoptr (TsrOptions) options = partition_request_to_options (&self->request);

  tsr_runner_start (self->runner, &partition_generate_operation, NULL, options);
}

static void
generate_daily (PartitionMaker *self)
{
  tsr_runner_start (self->runner, &partition_daily_operation, NULL, NULL);
}

static void
export_booklet (PartitionMaker *self)
{
  g_autoptr (TsrOptions) options = partition_request_to_options (&self->request);

  gtk_spin_button_update (self->booklet_length);
  tsr_options_set_uint (options, "puzzles",
                        gtk_spin_button_get_value_as_int (self->booklet_length));
  /* With a seed, what is printed is what the preview showed. */
  tsr_options_set_uint (options, "seed", g_random_int ());
  tsr_panel_export (
      TSR_PANEL (self), _ ("Booklet"),
      &(TsrSubject){ .operation = &partition_generate_operation, .options = options });
}

/* Any edit clears the runner, so a puzzle that arrives was asked for on this very state. */
static void
on_generated (PartitionMaker *self)
{
  TsrPanel *panel = TSR_PANEL (self);
  const PartitionBatch *batch = (const PartitionBatch *) tsr_runner_get_result (self->runner);
  const PartitionState *state = tsr_panel_get_state (panel);

  if (batch == NULL)
    return;
  tsr_document_edit (tsr_panel_get_document (panel), partition_batch_to_state (batch, state->mode));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (tsr_panel_get_board (panel)));
}

static void
partition_maker_attached (TsrPanel *panel)
{
  PartitionMaker *self = PARTITION_MAKER (panel);

  self->runner = tsr_document_add_runner (tsr_panel_get_document (panel));
  tsr_job_bar_set_runner (self->generate_bar, self->runner);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_generated), self,
                           G_CONNECT_SWAPPED);
  show_request (self, (PartitionRequest){ 5, 5, 5, PARTITION_EASY }, 5);
}

/* Offers more of the kind that is on the board, which also brings the choice back after a restart.
 */
static void
partition_maker_update (TsrPanel *panel)
{
  PartitionMaker *self = PARTITION_MAKER (panel);
  const PartitionState *state = tsr_panel_get_state (panel);
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const PartitionRequest request = { state->grid.rows, state->grid.columns, state->grid.groups,
                                     info.difficulty };

  gtk_button_set_label (self->generate_button,
                        state->mode == PARTITION_MODE_PLAY ? _ ("New Game") : _ ("Generate"));
  if (info.day == 0 && memcmp (&request, &self->followed, sizeof request) != 0 &&
      partition_request_validate (&request, NULL))
    {
      self->followed = request;
      show_request (self, request, request.rows * request.columns / request.groups);
    }
}

static void
partition_maker_class_init (PartitionMakerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->attached = partition_maker_attached;
  TSR_PANEL_CLASS (klass)->update = partition_maker_update;

  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/partition/partition-maker.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, request_row);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, request_rows);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, request_columns);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, request_groups);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, request_difficulty);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, group_names);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, difficulty_names);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, booklet_length);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, refusal_label);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, generate_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, booklet_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionMaker, generate_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, partition_maker_generate);
  gtk_widget_class_bind_template_callback (widget_class, generate_daily);
  gtk_widget_class_bind_template_callback (widget_class, export_booklet);
}

static void
partition_maker_init (PartitionMaker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PartitionDifficulty difficulty = PARTITION_EASY; difficulty <= PARTITION_HARD; difficulty++)
    gtk_string_list_append (self->difficulty_names, partition_difficulty_get_title (difficulty));
}
