/* SPDX-License-Identifier: MIT */

#include "tsr-export-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-chooser.h"
#include "app/widgets/tsr-job-bar.h"
#include "app/widgets/tsr-toast.h"
#include "app/window/tsr-settings.h"
#include "tsr-print.h"
#include "tsr-transfer.h"

static const struct
{
  TsrFormat format;
  const char *key; /* in the settings */
  const char *title;
} formats[] = {
  { TSR_FORMAT_PNG, "png", "PNG" },
  { TSR_FORMAT_SVG, "svg", "SVG" },
  { TSR_FORMAT_PDF, "pdf", "PDF" },
  /* Translators: a file format. */
  { TSR_FORMAT_TEXT, "text", N_ ("Text") },
  /* Translators: a file format, with each answer on one line. */
  { TSR_FORMAT_COMPACT, "compact", N_ ("Compact Text") },
  { TSR_FORMAT_JSON, "json", "JSON" },
  { TSR_FORMAT_CSV, "csv", "CSV" },
};

static const guint per_page_choices[] = { 1, 2, 4, 6 };

struct _TsrExportDialog
{
  AdwWindow parent_instance;

  GtkStack *preview_stack;
  GtkPicture *preview_picture;
  GtkLabel *preview_text;
  TsrJobBar *job_bar;
  AdwComboRow *choice_row;
  AdwComboRow *format_row;
  GtkWidget *width_row;
  GtkSpinButton *width_spin;
  GtkWidget *dark_row;
  GtkSwitch *dark_switch;
  AdwComboRow *paper_row;
  AdwComboRow *per_page_row;
  GtkEditable *title_row;
  GtkWidget *retry_button;
  GtkWidget *copy_button;
  GtkWidget *print_button;
  GtkWidget *save_button;

  const TsrPuzzle *puzzle;
  GPtrArray *choices;
  guint
      offered[G_N_ELEMENTS (formats)]; /* for each item of the format row, its place in `formats` */
  TsrFormat wanted_format;
  gboolean is_filling;
  TsrRunner *worker; /* runs the chosen subject's operation, then saves or copies */
  TsrRunner *previewer;
  char *saved_name;
};

G_DEFINE_FINAL_TYPE (TsrExportDialog, tsr_export_dialog, ADW_TYPE_WINDOW)

static TsrExportChoice *
get_choice (TsrExportDialog *self)
{
  return g_ptr_array_index (
      self->choices, MIN (adw_combo_row_get_selected (self->choice_row), self->choices->len - 1));
}

static gboolean
is_resolved (const TsrSubject *subject)
{
  return subject->result != NULL || subject->operation == NULL;
}

static guint
get_format_index (TsrExportDialog *self)
{
  return self
      ->offered[MIN (adw_combo_row_get_selected (self->format_row), G_N_ELEMENTS (formats) - 1)];
}

static TsrExportSettings
read_settings (TsrExportDialog *self)
{
  return (TsrExportSettings){
    .format = formats[get_format_index (self)].format,
    .width = (guint) gtk_spin_button_get_value_as_int (self->width_spin),
    .dark = gtk_switch_get_active (self->dark_switch),
    .pages.paper = adw_combo_row_get_selected (self->paper_row),
    .pages.per_page = per_page_choices[adw_combo_row_get_selected (self->per_page_row)],
    .pages.title = gtk_editable_get_text (self->title_row),
  };
}

static void
update_widgets (TsrExportDialog *self)
{
  const TsrSubject *subject = get_choice (self)->subject;
  const TsrFormat format = read_settings (self).format;
  const gboolean is_ready = is_resolved (subject) && !tsr_runner_is_running (self->worker);

  gtk_widget_set_visible (self->width_row, format == TSR_FORMAT_PNG);
  gtk_widget_set_visible (self->dark_row, (format & TSR_FORMATS_PICTURE) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->paper_row), format == TSR_FORMAT_PDF);
  gtk_widget_set_visible (GTK_WIDGET (self->per_page_row),
                          format == TSR_FORMAT_PDF && tsr_subject_has_pages (subject));
  gtk_widget_set_visible (GTK_WIDGET (self->title_row), format == TSR_FORMAT_PDF);
  gtk_widget_set_visible (self->print_button, format == TSR_FORMAT_PDF);
  gtk_widget_set_visible (self->copy_button, format != TSR_FORMAT_PDF);
  gtk_widget_set_visible (self->retry_button,
                          !is_resolved (subject) && !tsr_runner_is_running (self->worker));
  gtk_widget_set_sensitive (self->print_button, is_ready);
  gtk_widget_set_sensitive (self->copy_button, is_ready);
  gtk_widget_set_sensitive (self->save_button, is_ready);
}

static void
on_settings_changed (TsrExportDialog *self)
{
  TsrExportSettings settings;

  if (self->choices == NULL || self->is_filling)
    return;
  settings = read_settings (self);
  self->wanted_format = settings.format;
  update_widgets (self);
  if (is_resolved (get_choice (self)->subject))
    tsr_transfer_preview (self->previewer, get_choice (self)->subject, &settings);
  else
    {
      tsr_runner_clear (self->previewer);
      gtk_label_set_text (self->preview_text, "");
      gtk_stack_set_visible_child_name (self->preview_stack, "text");
    }
}

static void
fill_formats (TsrExportDialog *self, TsrFormat available)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint n_offered = 0;
  guint selected = 0;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (available & formats[i].format)
      {
        if (formats[i].format == self->wanted_format)
          selected = n_offered;
        self->offered[n_offered++] = i;
        gtk_string_list_append (titles, _ (formats[i].title));
      }
  self->is_filling = TRUE;
  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, selected);
  self->is_filling = FALSE;
}

static void
on_choice_changed (TsrExportDialog *self)
{
  const TsrSubject *subject;

  if (self->choices == NULL)
    return;
  subject = get_choice (self)->subject;
  fill_formats (self, tsr_subject_get_formats (subject));
  g_clear_pointer (&self->saved_name, g_free);
  if (is_resolved (subject))
    tsr_runner_clear (self->worker);
  else
    tsr_runner_start (self->worker, subject->operation, subject->state, subject->options);
  on_settings_changed (self);
}

static void
on_previewed (TsrExportDialog *self)
{
  const TsrRendering *preview = (const TsrRendering *) tsr_runner_get_result (self->previewer);
  GdkTexture *picture = preview != NULL ? preview->picture : NULL;

  gtk_picture_set_paintable (self->preview_picture, GDK_PAINTABLE (picture));
  gtk_label_set_text (self->preview_text,
                      preview != NULL && preview->text != NULL ? preview->text : "");
  gtk_stack_set_visible_child_name (self->preview_stack, picture != NULL ? "picture" : "text");
}

static void
remember_settings (TsrExportDialog *self)
{
  const TsrExportSettings settings = read_settings (self);

  g_settings_set_string (tsr_settings_get (), "export-format",
                         formats[get_format_index (self)].key);
  g_settings_set_uint (tsr_settings_get (), "png-width", settings.width);
  g_settings_set_uint (tsr_settings_get (), "per-page", settings.pages.per_page);
  g_settings_set_string (tsr_settings_get (), "paper",
                         settings.pages.paper == TSR_PAPER_LETTER ? "letter" : "a4");
}

static void
recall_settings (TsrExportDialog *self)
{
  g_autofree char *format = g_settings_get_string (tsr_settings_get (), "export-format");
  g_autofree char *paper = g_settings_get_string (tsr_settings_get (), "paper");
  const gboolean is_letter =
      *paper != '\0' ? g_str_equal (paper, "letter")
                     : g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (format, formats[i].key))
      self->wanted_format = formats[i].format;
  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++)
    if (g_settings_get_uint (tsr_settings_get (), "per-page") == per_page_choices[i])
      adw_combo_row_set_selected (self->per_page_row, i);
  adw_combo_row_set_selected (self->paper_row, is_letter ? TSR_PAPER_LETTER : TSR_PAPER_A4);
  gtk_spin_button_set_value (self->width_spin,
                             g_settings_get_uint (tsr_settings_get (), "png-width"));
}

static void
on_work_finished (TsrExportDialog *self)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const TsrResult *result = tsr_runner_get_result (self->worker);
  TsrSubject *subject = get_choice (self)->subject;

  if (tsr_runner_get_error (self->worker) != NULL)
    return;
  if (!is_resolved (subject))
    {
      subject->result = tsr_result_ref (result);
      on_settings_changed (self);
      return;
    }

  if (result != NULL)
    tsr_rendering_copy ((const TsrRendering *) result, parent);
  else
    {
      /* Translators: %s is the name of a file. */
      g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), self->saved_name);

      tsr_toast_show (parent, message);
    }
  remember_settings (self);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  TsrExportDialog *self = TSR_EXPORT_DIALOG (window);
  TsrExportSettings settings = read_settings (self);
  const TsrSubject *subject = get_choice (self)->subject;
  TsrFormat by_ending;

  g_free (self->saved_name);
  self->saved_name = tsr_file_dup_name (file);
  /* Someone who types another ending means it. */
  by_ending = tsr_format_from_filename (self->saved_name) & tsr_subject_get_formats (subject);
  if (by_ending != 0 && !(by_ending == TSR_FORMAT_TEXT && settings.format == TSR_FORMAT_COMPACT))
    settings.format = by_ending;
  tsr_transfer_save (self->worker, subject, &settings, file);
}

static void
on_save_clicked (TsrExportDialog *self)
{
  gtk_spin_button_update (self->width_spin);
  tsr_chooser_save (GTK_WINDOW (self), _ (self->puzzle->title),
                    tsr_format_get_extension (read_settings (self).format), on_file_chosen);
}

static void
on_copy_clicked (TsrExportDialog *self)
{
  const TsrExportSettings settings = read_settings (self);

  tsr_transfer_render (self->worker, get_choice (self)->subject, &settings);
}

static void
on_print_done (GtkWidget *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    tsr_toast_show (parent, error->message);
}

static void
on_print_clicked (TsrExportDialog *self)
{
  const TsrExportSettings settings = read_settings (self);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GtkPrintOperation) operation =
      tsr_print_operation_new (get_choice (self)->subject, &settings.pages);

  gtk_print_operation_set_job_name (operation, _ (self->puzzle->title));
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), parent,
                           G_CONNECT_SWAPPED);
  remember_settings (self);
  gtk_window_close (GTK_WINDOW (self));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

void
tsr_export_dialog_open (GtkWidget *parent,
                        const TsrPuzzle *puzzle,
                        GPtrArray *choices,
                        TsrFormat format)
{
  TsrExportDialog *self =
      g_object_new (TSR_TYPE_EXPORT_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    gtk_string_list_append (titles, ((TsrExportChoice *) g_ptr_array_index (choices, i))->title);
  adw_combo_row_set_model (self->choice_row, G_LIST_MODEL (titles));
  recall_settings (self);
  if (format != 0)
    self->wanted_format = format;

  self->puzzle = puzzle;
  self->choices = g_ptr_array_ref (choices);
  on_choice_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
tsr_export_dialog_close_request (GtkWindow *window)
{
  tsr_runner_clear (TSR_EXPORT_DIALOG (window)->worker);
  tsr_runner_clear (TSR_EXPORT_DIALOG (window)->previewer);

  return GTK_WINDOW_CLASS (tsr_export_dialog_parent_class)->close_request (window);
}

static void
tsr_export_dialog_dispose (GObject *object)
{
  TsrExportDialog *self = TSR_EXPORT_DIALOG (object);

  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_clear_object (&self->worker);
  g_clear_object (&self->previewer);
  g_clear_pointer (&self->saved_name, g_free);

  G_OBJECT_CLASS (tsr_export_dialog_parent_class)->dispose (object);
}

static void
tsr_export_dialog_class_init (TsrExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tsr_export_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, preview_stack);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, preview_picture);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, preview_text);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, choice_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, width_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, width_spin);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, dark_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, dark_switch);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, retry_button);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, save_button);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_settings_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
tsr_export_dialog_init (TsrExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->preview_text), GTK_TEXT_DIR_LTR);
  self->worker = tsr_runner_new ();
  self->previewer = tsr_runner_new ();
  tsr_job_bar_set_runner (self->job_bar, self->worker);
  g_signal_connect_object (self->worker, "changed", G_CALLBACK (update_widgets), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->worker, "finished", G_CALLBACK (on_work_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->previewer, "finished", G_CALLBACK (on_previewed), self,
                           G_CONNECT_SWAPPED);
}
