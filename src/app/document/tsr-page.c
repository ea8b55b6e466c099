/* SPDX-License-Identifier: MIT */

#include "tsr-page.h"

#include <glib/gi18n.h>

#include "app/panels/tsr-panels.h"
#include "app/widgets/tsr-split-layout.h"

struct _TsrPage
{
  GtkWidget parent_instance;

  GtkWidget *stage;
  GtkWidget *sidebar;
  TsrBoard *board;
  GtkImage *status_icon;
  GtkLabel *status_label;
  GtkLabel *title_label;
  GtkMenuButton *examples_button;
  AdwBin *panel_bin;
  TsrTextPane *text_pane;

  TsrDocument *document;
  TsrPanel *panel;
};

G_DEFINE_FINAL_TYPE (TsrPage, tsr_page, GTK_TYPE_WIDGET)

static void
update (TsrPage *self)
{
  if (self->panel != NULL)
    tsr_panel_update (self->panel);
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *index)
{
  TsrPage *self = TSR_PAGE (widget);
  const TsrState *current = tsr_document_get_state (self->document);
  const TsrExample *example = current->puzzle->examples;
  TsrState *state;

  for (guint left = g_variant_get_uint32 (index); left > 0 && example->title != NULL; left--)
    example++;
  if (example->title == NULL)
    return;

  /* The tab's mode and settings stay, unless the example cannot be read with them. */
  state = tsr_puzzle_read (current->puzzle, example->text, -1, NULL, current, NULL);
  if (state == NULL)
    state = tsr_puzzle_load_example (current->puzzle, g_variant_get_uint32 (index));
  tsr_document_set_file (self->document, NULL);
  tsr_document_edit (self->document, state);
}

/* A menu takes milliseconds to build, which the first frame should not wait for. */
static void
fill_examples_menu (GtkMenuButton *button, gpointer data)
{
  const TsrExample *examples = tsr_document_get_puzzle (TSR_PAGE (data)->document)->examples;
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = g_menu_new ();
  for (guint i = 0; examples[i].title != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("page.open-example(uint32 %u)", i);

      g_menu_append (menu, _ (examples[i].title), action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

TsrPage *
tsr_page_new (TsrDocument *document)
{
  TsrPage *self = g_object_new (TSR_TYPE_PAGE, NULL);
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (document);

  self->document = g_object_ref (document);
  gtk_label_set_text (self->title_label, _ (puzzle->title));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title_label), _ (puzzle->summary));
  gtk_menu_button_set_create_popup_func (self->examples_button, fill_examples_menu, self, NULL);
  tsr_text_pane_set_document (self->text_pane, document);

  self->panel = tsr_panels_create (puzzle);
  adw_bin_set_child (self->panel_bin, GTK_WIDGET (self->panel));
  tsr_panel_attach (self->panel, document, self->board);
  /* After the panel's own handlers, which reset what it keeps about the old state. */
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (document, "answered", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update (self);
  return self;
}

TsrDocument *
tsr_page_get_document (TsrPage *self)
{
  return self->document;
}

TsrBoard *
tsr_page_get_board (TsrPage *self)
{
  return self->board;
}

TsrTextPane *
tsr_page_get_text_pane (TsrPage *self)
{
  return self->text_pane;
}

GPtrArray *
tsr_page_list_exports (TsrPage *self)
{
  GPtrArray *choices = tsr_export_choices_new ();

  tsr_panel_list_exports (self->panel, choices);
  if (choices->len == 0)
    tsr_export_choices_add (choices, _ ("Puzzle"),
                            &(TsrSubject){ .state = tsr_document_get_state (self->document) });
  return choices;
}

void
tsr_page_set_status (TsrPage *self, TsrStatusKind kind, const char *text)
{
  const gboolean is_problem = kind == TSR_STATUS_PROBLEM;

  if (self->status_label == NULL)
    return;
  gtk_label_set_text (self->status_label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->status_icon), kind != TSR_STATUS_PLAIN);
  gtk_image_set_from_icon_name (self->status_icon,
                                is_problem ? "dialog-warning-symbolic" : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->status_icon),
                              (const char *[]){ is_problem ? "warning" : "success", NULL });
}

static void
tsr_page_map (GtkWidget *widget)
{
  gtk_accessible_reset_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN);
  tsr_document_set_active (TSR_PAGE (widget)->document, TRUE);

  GTK_WIDGET_CLASS (tsr_page_parent_class)->map (widget);
}

static void
tsr_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tsr_page_parent_class)->unmap (widget);

  /* AdwViewStack leaves the tabs that are not showing within reach of a screen reader. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  tsr_document_set_active (TSR_PAGE (widget)->document, FALSE);
}

static void
tsr_page_dispose (GObject *object)
{
  TsrPage *self = TSR_PAGE (object);

  /* The scene's overlay belongs to the panel. */
  if (self->board != NULL)
    tsr_board_show (self->board, NULL, NULL);
  self->panel = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), TSR_TYPE_PAGE);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (tsr_page_parent_class)->dispose (object);
}

static void
tsr_page_class_init (TsrPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_page_dispose;
  widget_class->map = tsr_page_map;
  widget_class->unmap = tsr_page_unmap;
  gtk_widget_class_set_layout_manager_type (widget_class, TSR_TYPE_SPLIT_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "page.open-example", "u", open_example);

  g_type_ensure (TSR_TYPE_BOARD);
  g_type_ensure (TSR_TYPE_TEXT_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, board);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, status_icon);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, title_label);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, examples_button);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, panel_bin);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, text_pane);
}

static void
tsr_page_init (TsrPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
