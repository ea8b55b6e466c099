/* SPDX-License-Identifier: MIT */

#include "tsr-export-dialog.h"

#include "app/widgets/tsr-chooser.h"
#include "app/widgets/tsr-problem.h"
#include "app/widgets/tsr-toast.h"
#include "app/widgets/tsr-widgets.h"
#include "core/io/tsr-file.h"
#include "core/io/tsr-store.h"
#include "core/tsr-i18n.h"
#include "tsr-export-model.h"
#include "tsr-print.h"

struct _TsrExportDialog
{
  AdwWindow parent_instance;

  TsrExportModel *model;
  GtkWidget *preview_text;
  GtkWidget *omission;

  char *stem; /* of the name to suggest */
};

G_DEFINE_FINAL_TYPE (TsrExportDialog, tsr_export_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
get_parent (TsrExportDialog *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* From the keyboard a click comes late, by when the choice may have changed. */
static gboolean
get_ready (TsrExportDialog *self)
{
  tsr_widgets_commit_focus (GTK_WIDGET (self));
  return tsr_bindable_get_boolean (self->model, "is-ready");
}

static void
on_saved (TsrExportDialog *self, const char *name)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  tsr_toast_show (get_parent (self), message);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_rendered (TsrExportDialog *self, const TsrRendering *rendering)
{
  tsr_rendering_copy (rendering, get_parent (self));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    tsr_export_model_save (TSR_EXPORT_DIALOG (window)->model, file);
}

static void
on_save_clicked (TsrExportDialog *self)
{
  g_autofree char *name = g_strconcat (
      self->stem, ".",
      tsr_format_get_extension (tsr_export_model_get_settings (self->model).format), NULL);

  if (get_ready (self))
    tsr_chooser_save (GTK_WINDOW (self), "export-folder", name, TRUE, on_file_chosen);
}

static void
on_copy_clicked (TsrExportDialog *self)
{
  if (get_ready (self))
    tsr_export_model_copy (self->model);
}

static void
on_print_clicked (TsrExportDialog *self)
{
  const TsrExportSettings settings = tsr_export_model_get_settings (self->model);
  GtkWindow *parent = GTK_WINDOW (get_parent (self));
  g_autoptr (GtkPrintOperation) operation = NULL;

  if (!get_ready (self))
    return;
  operation = tsr_print_operation_new (tsr_export_model_get_subject (self->model), &settings.pages);
  gtk_print_operation_set_job_name (operation, self->stem);
  gtk_window_close (GTK_WINDOW (self));
  tsr_print_run (operation, parent);
}

void
tsr_export_dialog_open (GtkWidget *parent,
                        TsrDocument *document,
                        GPtrArray *choices,
                        TsrFormat format)
{
  TsrExportDialog *self =
      g_object_new (TSR_TYPE_EXPORT_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (document);
  GFile *file = tsr_document_get_file (document);

  self->stem = file != NULL ? tsr_file_dup_name (file) : g_strdup (_ (puzzle->title));
  if (g_str_has_suffix (self->stem, "." TSR_STORE_ENDING))
    *strrchr (self->stem, '.') = '\0';
  if (tsr_document_get_refused_text (document) != NULL || tsr_problem_marks_a_field (parent))
    g_object_set (self->omission, "text", _ ("The text that could not be read is left out."), NULL);
  tsr_export_model_start (self->model, puzzle, choices, format);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
tsr_export_dialog_close_request (GtkWindow *window)
{
  tsr_export_model_stop (TSR_EXPORT_DIALOG (window)->model);
  return GTK_WINDOW_CLASS (tsr_export_dialog_parent_class)->close_request (window);
}

static void
tsr_export_dialog_finalize (GObject *object)
{
  g_free (TSR_EXPORT_DIALOG (object)->stem);

  G_OBJECT_CLASS (tsr_export_dialog_parent_class)->finalize (object);
}

static void
tsr_export_dialog_class_init (TsrExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tsr_export_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = tsr_export_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (TSR_TYPE_EXPORT_MODEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, model);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, preview_text);
  gtk_widget_class_bind_template_child (widget_class, TsrExportDialog, omission);
  gtk_widget_class_bind_template_callback (widget_class, on_saved);
  gtk_widget_class_bind_template_callback (widget_class, on_rendered);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
tsr_export_dialog_init (TsrExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->preview_text, GTK_TEXT_DIR_LTR);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "export", G_ACTION_GROUP (self->model));
}
