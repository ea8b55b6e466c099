/* SPDX-License-Identifier: MIT */

#include "app/compat/tsr-tabs-title.h"
#include "app/document/tsr-workspace.h"
#include "app/export/tsr-export-dialog.h"
#include "app/widgets/tsr-announce.h"
#include "core/tsr-i18n.h"
#include "puzzles/tsr-registry.h"
#include "tsr-help.h"
#include "tsr-preferences.h"
#include "tsr-settings.h"
#include "tsr-window-private.h"

#define ZOOM_STEP 1.5

G_DEFINE_FINAL_TYPE (TsrWindow, tsr_window, ADW_TYPE_APPLICATION_WINDOW)

TsrPage *
tsr_window_get_page (TsrWindow *self)
{
  return tsr_workspace_get_page (
      TSR_WORKSPACE (adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->tabs)))));
}

TsrSession *
tsr_window_get_session (TsrWindow *self)
{
  return self->session;
}

static const TsrPuzzle *
get_puzzle (TsrWindow *self)
{
  return tsr_registry_find (adw_view_stack_get_visible_child_name (self->tabs));
}

TsrDocument *
tsr_window_get_document (TsrWindow *self)
{
  return tsr_session_get_selected (self->session, get_puzzle (self));
}

TsrDocument *
tsr_window_commit (TsrWindow *self)
{
  tsr_page_commit (tsr_window_get_page (self));
  return tsr_window_get_document (self);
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
  g_autofree char *name = tsr_workspace_dup_title (self->session, document);
  g_autofree char *place = file != NULL ? g_file_get_parse_name (file) : NULL;
  g_autofree char *title = g_strconcat (name, " – Tessera", NULL);

  enable_action (self, "undo", tsr_history_get_position (history) > 0);
  enable_action (self, "redo",
                 tsr_history_get_position (history) + 1 < tsr_history_get_length (history));
  gtk_window_set_title (GTK_WINDOW (self), title);
  /* In a narrow window the name takes the switcher's place. */
  tsr_tabs_title_set (self->header, name);
  gtk_label_set_text (self->name_label,
                      adw_view_switcher_bar_get_reveal (self->switcher_bar) ? "" : name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name_label), place);
}

/* A tab is built when it is first shown, which keeps the start quick and small. */
static void
on_tab_changed (TsrWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->tabs));

  if (adw_bin_get_child (holder) == NULL)
    {
      TsrWorkspace *workspace = tsr_workspace_new (self->session, get_puzzle (self));

      g_signal_connect_swapped (workspace, "close-requested",
                                G_CALLBACK (tsr_window_close_document), self);
      adw_bin_set_child (holder, GTK_WIDGET (workspace));
    }
  g_settings_set_string (tsr_settings_get (), "tab", get_puzzle (self)->id);
  g_signal_group_set_target (self->document_signals, tsr_window_get_document (self));
  update_header (self);
}

static void
show_puzzle (TsrWindow *self, const TsrPuzzle *puzzle)
{
  adw_view_stack_set_visible_child_name (self->tabs, puzzle->id);
  on_tab_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (tsr_page_get_board (tsr_window_get_page (self))));
}

static void
on_document_selected (TsrWindow *self, TsrDocument *document)
{
  show_puzzle (self, tsr_document_get_puzzle (document));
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
  g_autofree char *warning = tsr_autosave_dup_warning (tsr_session_get_autosave (self->session));

  gtk_label_set_text (self->warning_label, warning != NULL ? warning : "");
  gtk_widget_set_visible (self->warning_bar, warning != NULL);
}

static void
dismiss_warning (TsrWindow *self)
{
  gtk_widget_set_visible (self->warning_bar, FALSE);
}

static void
activate_travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_document_travel (tsr_window_commit (self),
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
    show_puzzle (self, puzzle);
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
  TsrDocument *document = tsr_window_commit (self);
  g_autoptr (GPtrArray) choices =
      tsr_model_list_exports (tsr_page_get_model (tsr_window_get_page (self)));
  const gboolean is_print = g_str_equal (g_action_get_name (G_ACTION (action)), "print");

  tsr_export_dialog_open (self, document, choices, is_print ? TSR_FORMAT_PDF : 0);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_help_show_rules (self, get_puzzle (self));
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_preferences_show (self);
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

/* GTK can leave the focus in a submenu that is gone, where no key reaches the window. */
static void
on_menu_closed (TsrWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (tsr_page_get_board (tsr_window_get_page (self))));
}

static void
attach_primary_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (TSR_WINDOW (self)->primary_menu));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
add_tab (TsrWindow *self, const TsrPuzzle *puzzle, guint index)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  adw_view_stack_add_titled_with_icon (self->tabs, adw_bin_new (), puzzle->id, _ (puzzle->title),
                                       puzzle->icon_name);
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
  tsr_tabs_title_install (self->header, self->switcher_bar, GTK_WIDGET (self));
  g_signal_connect_swapped (self->switcher_bar, "notify::reveal", G_CALLBACK (update_header), self);
  show_puzzle (self, get_puzzle (self));

  /* After the workspace has switched pages. */
  g_signal_connect_object (session, "selected", G_CALLBACK (on_document_selected), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (tsr_session_get_autosave (session), "warned",
                           G_CALLBACK (on_warning_changed), self, G_CONNECT_SWAPPED);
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
      g_signal_handlers_disconnect_by_data (self->switcher_bar, self);
      g_signal_handlers_disconnect_by_data (self->session, self);
    }
  g_clear_object (&self->document_signals);
  g_clear_object (&self->being_saved);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->opener);
  g_clear_object (&self->paster);
  g_clear_object (&self->copier);
  g_clear_pointer (&self->pasted, g_free);
  g_queue_clear_full (&self->files_to_open, g_object_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tsr_window_parent_class)->dispose (object);
}

static void
tsr_window_class_init (TsrWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, name_label);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, warning_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, warning_label);
  gtk_widget_class_bind_template_child (widget_class, TsrWindow, copy_bar);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_warning);
}

static void
tsr_window_init (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", activate_travel },
    { "redo", activate_travel },
    { "stop", activate_stop },
    { "show-tab", activate_show_tab, "s" },
    { "zoom-in", activate_zoom },
    { "zoom-out", activate_zoom },
    { "zoom-fit", activate_zoom },
    { "export", activate_export },
    { "print", activate_export },
    { "help", activate_help },
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "about", activate_about },
  };
  const GSettingsBindFlags remembered =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->menu_button, attach_primary_menu, self, NULL);
  tsr_announce_changes (self->warning_label);
  self->cancellable = g_cancellable_new ();
  self->document_signals = g_signal_group_new (TSR_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (update_header),
                                  self);
  g_signal_group_connect_swapped (self->document_signals, "amended", G_CALLBACK (update_header),
                                  self);
  tsr_window_init_opening (self);
  tsr_window_init_saving (self);
  tsr_window_init_clipboard (self);

  g_settings_bind (tsr_settings_get (), "window-width", self, "default-width", remembered);
  g_settings_bind (tsr_settings_get (), "window-height", self, "default-height", remembered);
  g_settings_bind (tsr_settings_get (), "window-maximized", self, "maximized", remembered);
}
