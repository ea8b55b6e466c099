/* SPDX-License-Identifier: MIT */

#include "tsr-panel.h"

#include "app/document/tsr-page.h"
#include "app/export/tsr-export-dialog.h"
#include "app/widgets/tsr-buttons.h"
#include "app/widgets/tsr-column-layout.h"
#include "app/widgets/tsr-toast.h"

typedef struct
{
  TsrDocument *document;
  TsrBoard *board;
  guint update_depth;
} TsrPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TsrPanel, tsr_panel, ADW_TYPE_BIN)

/* A stack leaves the panels that are not showing within reach of a screen reader. */
static void
update_hidden_state (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
tsr_panel_attach (TsrPanel *self, TsrDocument *document, TsrBoard *board)
{
  TsrPanelPrivate *priv = tsr_panel_get_instance_private (self);

  g_set_object (&priv->document, document);
  g_set_object (&priv->board, board);
  if (TSR_PANEL_GET_CLASS (self)->attached != NULL)
    TSR_PANEL_GET_CLASS (self)->attached (self);
  tsr_buttons_prepare (GTK_WIDGET (self));
  update_hidden_state (GTK_WIDGET (self));
}

void
tsr_panel_update (TsrPanel *self)
{
  TsrPanelPrivate *priv = tsr_panel_get_instance_private (self);

  priv->update_depth++;
  TSR_PANEL_GET_CLASS (self)->update (self);
  priv->update_depth--;
}

void
tsr_panel_list_exports (TsrPanel *self, GPtrArray *choices)
{
  if (TSR_PANEL_GET_CLASS (self)->list_exports != NULL)
    TSR_PANEL_GET_CLASS (self)->list_exports (self, choices);
}

gboolean
tsr_panel_is_updating (TsrPanel *self)
{
  const TsrPanelPrivate *priv = tsr_panel_get_instance_private (self);

  /* A template sets its widgets before there is a document to edit. */
  return priv->update_depth > 0 || priv->document == NULL;
}

TsrDocument *
tsr_panel_get_document (TsrPanel *self)
{
  const TsrPanelPrivate *priv = tsr_panel_get_instance_private (self);

  return priv->document;
}

TsrBoard *
tsr_panel_get_board (TsrPanel *self)
{
  const TsrPanelPrivate *priv = tsr_panel_get_instance_private (self);

  return priv->board;
}

gconstpointer
tsr_panel_get_state (TsrPanel *self)
{
  return tsr_document_get_state (tsr_panel_get_document (self));
}

void
tsr_panel_set_status (TsrPanel *self, TsrStatusKind kind, const char *text)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), TSR_TYPE_PAGE);

  if (page != NULL)
    tsr_page_set_status (TSR_PAGE (page), kind, text);
}

void
tsr_panel_toast (TsrPanel *self, const char *text)
{
  tsr_toast_show (GTK_WIDGET (self), text);
}

void
tsr_panel_export (TsrPanel *self, const char *title, const TsrSubject *subject)
{
  g_autoptr (GPtrArray) choices = tsr_export_choices_new ();

  tsr_export_choices_add (choices, title, subject);
  tsr_export_dialog_open (GTK_WIDGET (self),
                          tsr_document_get_puzzle (tsr_panel_get_document (self)), choices,
                          tsr_subject_has_pages (subject) ? TSR_FORMAT_PDF : 0);
}

static void
export_choice_free (gpointer data)
{
  TsrExportChoice *choice = data;

  g_free (choice->title);
  tsr_subject_free (choice->subject);
  g_free (choice);
}

GPtrArray *
tsr_export_choices_new (void)
{
  return g_ptr_array_new_with_free_func (export_choice_free);
}

void
tsr_export_choices_add (GPtrArray *choices, const char *title, const TsrSubject *subject)
{
  TsrExportChoice *choice = g_new (TsrExportChoice, 1);

  choice->title = g_strdup (title);
  choice->subject = tsr_subject_copy (subject);
  g_ptr_array_add (choices, choice);
}

static void
tsr_panel_finalize (GObject *object)
{
  TsrPanelPrivate *priv = tsr_panel_get_instance_private (TSR_PANEL (object));

  g_clear_object (&priv->document);
  g_clear_object (&priv->board);

  G_OBJECT_CLASS (tsr_panel_parent_class)->finalize (object);
}

static void
tsr_panel_class_init (TsrPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tsr_panel_finalize;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), TSR_TYPE_COLUMN_LAYOUT);
}

static void
tsr_panel_init (TsrPanel *self)
{
  g_signal_connect_after (self, "map", G_CALLBACK (update_hidden_state), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_hidden_state), NULL);
}
