/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "app/document/tsr-load.h"
#include "app/export/tsr-export-dialog.h"
#include "app/widgets/tsr-chooser.h"
#include "puzzles/tsr-registry.h"
#include "tsr-help.h"
#include "tsr-settings.h"
#include "tsr-window-private.h"

#define ZOOM_STEP 1.5

G_DEFINE_FINAL_TYPE (TsrWindow, tsr_window, ADW_TYPE_APPLICATION_WINDOW)

TsrPage *
tsr_window_get_page (TsrWindow *self)
{
  return TSR_PAGE (adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->tabs))));
}

TsrDocument *
tsr_window_get_document (TsrWindow *self)
{
  return tsr_session_get_document (
      self->session, tsr_registry_find (adw_view_stack_get_visible_child_name (self->tabs)));
}

static void
enable_action (TsrWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_header (TsrWindow *self)
{
  TsrDocument *document = tsr_window_get_document (self);
  const TsrHistory *history = tsr_document_get_history (document);
  GFile *file = tsr_document_get_file (document);
  g_autofree char *name = file != NULL ? tsr_file_dup_name (file) : NULL;
  g_autofree char *title = name != NULL ? g_strconcat (name, " – Tessera", NULL) : NULL;

  enable_action (self, "undo", tsr_history_get_position (history) > 0);
  enable_action (self, "redo",
                 tsr_history_get_position (history) + 1 < tsr_history_get_length (history));
  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : "Tessera");
  adw_view_switcher_title_set_subtitle (self->switcher_title, name != NULL ? name : "");
}

/* A tab is built when it is first shown, which keeps the start quick and small. */
static void
on_tab_changed (TsrWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->tabs));

  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, GTK_WIDGET (tsr_page_new (tsr_window_get_document (self))));
  g_settings_set_string (tsr_settings_get (), "tab",
                         adw_view_stack_get_visible_child_name (self->tabs));
  update_header (self);
}

void
tsr_window_show_puzzle (TsrWindow *self, const TsrPuzzle *puzzle)
{
  adw_view_stack_set_visible_child_name (self->tabs, puzzle->id);
  gtk_widget_grab_focus (GTK_WIDGET (tsr_page_get_board (tsr_window_get_page (self))));
}

TsrDocument *
tsr_window_accept (TsrWindow *self, const TsrResult *loaded)
{
  const TsrInput *input = &((const TsrLoaded *) loaded)->input;
  const TsrState *state =
      input->state != NULL ? input->state : tsr_history_get_current (input->document);
  TsrDocument *document = tsr_session_get_document (self->session, state->puzzle);

  if (input->document != NULL)
    tsr_document_adopt (document, input->document);
  else
    tsr_document_edit (document, tsr_state_ref (state));
  tsr_window_show_puzzle (self, state->puzzle);
  return document;
}

gboolean
tsr_window_is_reading (TsrWindow *self)
{
  return self->n_clipboard_reads > 0 || tsr_runner_is_running (self->paster) ||
         tsr_runner_is_running (self->opener);
}

static void
on_warning_changed (TsrWindow *self)
{
  g_autofree char *warning = NULL;

  g_object_get (self->session, "warning", &warning, NULL);
  gtk_label_set_text (self->warning_label, warning != NULL ? warning : "");
  gtk_widget_set_visible (GTK_WIDGET (self->warning_bar), warning != NULL);
}

static gboolean
place_switcher (gpointer data)
{
  TsrWindow *self = data;

  self->switcher_source = 0;
  adw_view_switcher_bar_set_reveal (
      self->switcher_bar, adw_view_switcher_title_get_title_visible (self->switcher_title));
  return G_SOURCE_REMOVE;
}

/* This comes during layout, when revealing the bar without an animation would corrupt it. */
static void
on_title_visible_changed (TsrWindow *self)
{
  if (self->switcher_source == 0)
    self->switcher_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, place_switcher, self, NULL);
}

static void
activate_travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_document_travel (tsr_window_get_document (self),
                       g_str_equal (g_action_get_name (G_ACTION (action)), "undo") ? -1 : 1);
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_document_stop (tsr_window_get_document (self));
  tsr_runner_clear (TSR_WINDOW (self)->copier);
}

static void
activate_show_tab (GSimpleAction *action, GVariant *id, gpointer self)
{
  const TsrPuzzle *puzzle = tsr_registry_find (g_variant_get_string (id, NULL));

  if (puzzle != NULL)
    tsr_window_show_puzzle (self, puzzle);
}

static void
activate_zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const double factor = g_str_equal (name, "zoom-in")    ? ZOOM_STEP
                        : g_str_equal (name, "zoom-out") ? 1 / ZOOM_STEP
                                                         : 0;

  tsr_board_zoom (tsr_page_get_board (tsr_window_get_page (self)), factor);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GPtrArray) choices = tsr_page_list_exports (tsr_window_get_page (self));
  const gboolean is_print = g_str_equal (g_action_get_name (G_ACTION (action)), "print");

  tsr_export_dialog_open (self, tsr_document_get_puzzle (tsr_window_get_document (self)), choices,
                          is_print ? TSR_FORMAT_PDF : 0);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_help_show_rules (self, tsr_document_get_puzzle (tsr_window_get_document (self)));
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_help_show_shortcuts (self);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_help_show_about (self);
}

static void
attach_primary_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (TSR_WINDOW (self)->primary_menu));
}

static void
add_tab (TsrWindow *self, const TsrPuzzle *puzzle, guint index)
{
  TsrDocument *document = tsr_session_get_document (self->session, puzzle);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  adw_view_stack_add_titled_with_icon (self->tabs, adw_bin_new (), puzzle->id, _ (puzzle->title),
                                       puzzle->icon_name);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "amended", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_1 + index, GDK_ALT_MASK),
                                       gtk_named_action_new ("win.show-tab"), "s", puzzle->id));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

TsrWindow *
tsr_window_new (GtkApplication *application, TsrSession *session)
{
  TsrWindow *self = g_object_new (TSR_TYPE_WINDOW, "application", application, NULL);
  const TsrPuzzle *const *puzzles = tsr_registry_list ();
  g_autofree char *last_tab = g_settings_get_string (tsr_settings_get (), "tab");

  self->session = g_object_ref (session);
  for (guint i = 0; puzzles[i] != NULL; i++)
    add_tab (self, puzzles[i], i);
  if (tsr_registry_find (last_tab) != NULL)
    adw_view_stack_set_visible_child_name (self->tabs, last_tab);
  g_signal_connect_swapped (self->tabs, "notify::visible-child", G_CALLBACK (on_tab_changed), self);
  g_signal_connect_swapped (self->switcher_title, "notify::title-visible",
                            G_CALLBACK (on_title_visible_changed), self);
  on_tab_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (tsr_page_get_board (tsr_window_get_page (self))));

  g_signal_connect_object (session, "notify::warning", G_CALLBACK (on_warning_changed), self,
                           G_CONNECT_SWAPPED);
  on_warning_changed (self);
  return self;
}

static void
tsr_window_dispose (GObject *object)
{
  TsrWindow *self = TSR_WINDOW (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->tabs, self);
      g_signal_handlers_disconnect_by_data (self->switcher_title, self);
      for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
        g_signal_handlers_disconnect_by_data (tsr_session_get_document (self->session, *puzzle),
                                              self);
    }
  g_clear_handle_id (&self->switcher_source, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->opener);
  g_clear_object (&self->paster);
  g_clear_object (&self->copier);
  g_clear_pointer (&self->pasted, g_bytes_unref);
  g_queue_clear_full (&self->files_to_open, g_object_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tsr_window_parent_class)->dispose (object);
}

static void
tsr_window_class_init (TsrWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_window_dispose;

  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, switcher_title);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, warning_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, warning_label);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, copy_bar);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
tsr_window_init (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", activate_travel },         { "redo", activate_travel },
    { "stop", activate_stop },           { "show-tab", activate_show_tab, "s" },
    { "zoom-in", activate_zoom },        { "zoom-out", activate_zoom },
    { "zoom-fit", activate_zoom },       { "export", activate_export },
    { "print", activate_export },        { "help", activate_help },
    { "shortcuts", activate_shortcuts }, { "about", activate_about },
  };
  const GSettingsBindFlags remembered =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->menu_button, attach_primary_menu, self, NULL);
  self->cancellable = g_cancellable_new ();
  tsr_window_init_files (self);
  tsr_window_init_clipboard (self);

  g_settings_bind (tsr_settings_get (), "window-width", self, "default-width", remembered);
  g_settings_bind (tsr_settings_get (), "window-height", self, "default-height", remembered);
  g_settings_bind (tsr_settings_get (), "window-maximized", self, "maximized", remembered);
}
