/* SPDX-License-Identifier: MIT */

#include "tsr-page.h"

#include "app/compat/tsr-dialog.h"
#include "app/export/tsr-export-dialog.h"
#include "app/widgets/tsr-announce.h"
#include "app/widgets/tsr-split-layout.h"
#include "app/widgets/tsr-toast.h"
#include "app/widgets/tsr-widgets.h"
#include "app/window/tsr-settings.h"
#include "core/tsr-i18n.h"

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
  GtkWidget *panel;
  TsrTextPane *text_pane;

  TsrSession *session;
  TsrDocument *document;
  TsrModel *model;
  GBinding *away_binding; /* while it is mapped */
};

G_DEFINE_FINAL_TYPE (TsrPage, tsr_page, GTK_TYPE_WIDGET)

void
tsr_page_commit (TsrPage *self)
{
  tsr_widgets_commit_focus (GTK_WIDGET (self));
  tsr_text_pane_commit (self->text_pane);
  tsr_model_commit (self->model);
}

static void
on_open (TsrPage *self, const TsrState *state)
{
  /* This page can be the one that makes way. */
  g_autoptr (TsrSession) session = g_object_ref (self->session);

  tsr_page_commit (self);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->sidebar)), 0);
  tsr_session_open_state (session, state, FALSE);
}

static void
on_copy (TsrPage *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  tsr_toast_show (GTK_WIDGET (self), _ ("Copied"));
}

static void
on_export (TsrPage *self, GPtrArray *choices)
{
  const TsrExportChoice *first = g_ptr_array_index (choices, 0);

  tsr_export_dialog_open (GTK_WIDGET (self), self->document, choices,
                          tsr_subject_has_pages (first->subject) ? TSR_FORMAT_PDF : 0);
}

static void
on_confirmed (GAction *action)
{
  g_action_activate (action, NULL);
}

static void
on_confirm (TsrPage *self, const TsrQuestion *question)
{
  GtkWidget *dialog = tsr_dialog_new_question (question->heading, question->body);

  tsr_dialog_add_response (dialog, "confirm", question->verb,
                           question->is_harmless ? ADW_RESPONSE_SUGGESTED
                                                 : ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (on_confirmed), question->action,
                           G_CONNECT_SWAPPED);
  tsr_dialog_present (dialog, GTK_WIDGET (self));
}

/* A control that goes away under the keyboard hands the focus to the board, which has keys for
 * most of the same things. */
static void
on_action_enabled (TsrPage *self, const char *name, gboolean enabled, TsrModel *part)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autofree char *action = g_strconcat (tsr_model_get_name (part), ".", name, NULL);

  if (!enabled && GTK_IS_ACTIONABLE (focus) && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)), action) == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* A menu must not open from a button that has been scrolled off the screen, so the key first
 * brings the button back. */
static gboolean
on_sidebar_key (TsrPage *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkAdjustment *position =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->sidebar));
  graphene_rect_t bounds;
  double top;

  if (focus == NULL || gtk_widget_get_native (focus) != gtk_widget_get_native (self->sidebar) ||
      !(ADW_IS_COMBO_ROW (focus) || GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus))) ||
      !gtk_widget_compute_bounds (focus, self->sidebar, &bounds) ||
      (bounds.origin.y + bounds.size.height > 0 &&
       bounds.origin.y < (float) gtk_widget_get_height (self->sidebar)))
    return GDK_EVENT_PROPAGATE;

  top = gtk_adjustment_get_value (position) + bounds.origin.y;
  gtk_adjustment_clamp_page (position, top, top + bounds.size.height);
  return keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space || keyval == GDK_KEY_Return ||
         keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *index)
{
  TsrPage *self = TSR_PAGE (widget);
  const TsrState *current = tsr_document_get_state (self->document);
  const TsrExample *example = current->puzzle->examples;
  g_autoptr (TsrState) state = NULL;

  for (guint left = g_variant_get_uint32 (index); left > 0 && example->title != NULL; left--)
    example++;
  if (example->title == NULL)
    return;

  /* The mode and settings stay, unless the example cannot be read with them. */
  state = tsr_puzzle_read (current->puzzle, example->text, -1, NULL, current, NULL);
  if (state == NULL)
    state = tsr_puzzle_load_example (current->puzzle, g_variant_get_uint32 (index));
  on_open (self, state);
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

static void
bind_model (TsrPage *self)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self->model);

  for (guint i = 0; i < parts->len; i++)
    {
      TsrModel *part = g_ptr_array_index (parts, i);

      tsr_settings_bind_all (part, tsr_model_get_name (part));
      /* Before the buttons hear of it, and drop the focus. */
      g_signal_connect_object (part, "action-enabled-changed", G_CALLBACK (on_action_enabled), self,
                               G_CONNECT_SWAPPED);
      gtk_widget_insert_action_group (GTK_WIDGET (self), tsr_model_get_name (part),
                                      G_ACTION_GROUP (part));
    }

  g_object_bind_property (self->model, "status", self->status_label, "label",
                          G_BINDING_SYNC_CREATE);
  tsr_announce_changes (self->status_label);
  g_object_bind_property (self->model, "status-icon", self->status_icon, "icon-name",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->model, "has-status-icon", self->status_icon, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->model, "status-style", self->status_icon, "css-classes",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->model, "veiled", self->text_pane, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (self->model, "confirm", G_CALLBACK (on_confirm), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "message", G_CALLBACK (tsr_toast_show), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "copy", G_CALLBACK (on_copy), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "export", G_CALLBACK (on_export), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "open", G_CALLBACK (on_open), self, G_CONNECT_SWAPPED);
  tsr_board_set_model (self->board, self->model);
  g_object_set (self->panel, "model", self->model, NULL);
}

TsrPage *
tsr_page_new (TsrSession *session, TsrDocument *document)
{
  TsrPage *self = g_object_new (TSR_TYPE_PAGE, NULL);
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (document);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  self->model = tsr_model_new (document);
  gtk_label_set_text (self->title_label, _ (puzzle->title));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title_label), _ (puzzle->summary));
  gtk_menu_button_set_create_popup_func (self->examples_button, fill_examples_menu, self, NULL);
  tsr_text_pane_set_document (self->text_pane, document);
  bind_model (self);
  return self;
}

TsrModel *
tsr_page_get_model (TsrPage *self)
{
  return self->model;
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

static void
tsr_page_map (GtkWidget *widget)
{
  TsrPage *self = TSR_PAGE (widget);

  /* Wayland does not tell a window that it is hidden, but a hidden one is never active. */
  self->away_binding =
      g_object_bind_property (gtk_widget_get_root (widget), "is-active", self->model, "away",
                              G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_object_ref (self->away_binding);
  gtk_accessible_reset_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN);
  tsr_document_set_showing (self->document, TRUE);

  GTK_WIDGET_CLASS (tsr_page_parent_class)->map (widget);
}

static void
tsr_page_unmap (GtkWidget *widget)
{
  TsrPage *self = TSR_PAGE (widget);

  g_binding_unbind (self->away_binding);
  g_clear_object (&self->away_binding);
  tsr_page_commit (self);
  GTK_WIDGET_CLASS (tsr_page_parent_class)->unmap (widget);

  /* AdwViewStack leaves the tabs that are not showing within reach of a screen reader. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  tsr_document_set_showing (self->document, FALSE);
}

static void
tsr_page_dispose (GObject *object)
{
  TsrPage *self = TSR_PAGE (object);
  g_autoptr (GPtrArray) parts = self->model != NULL ? tsr_model_list_parts (self->model) : NULL;

  /* Or GTK would let go of them halfway through its own clean-up, and crash as they disable their
   * actions. */
  for (guint i = 0; parts != NULL && i < parts->len; i++)
    gtk_widget_insert_action_group (GTK_WIDGET (self),
                                    tsr_model_get_name (g_ptr_array_index (parts, i)), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), TSR_TYPE_PAGE);
  g_clear_object (&self->model);
  g_clear_object (&self->document);
  g_clear_object (&self->session);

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

  g_type_ensure (TSR_TYPE_TEXT_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, board);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, status_icon);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, title_label);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, examples_button);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, panel);
  gtk_widget_class_bind_template_child (widget_class, TsrPage, text_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_sidebar_key);
}

static void
tsr_page_init (TsrPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
