/* SPDX-License-Identifier: MIT */

#include "tsr-application.h"

#include "app/widgets/tsr-widgets.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/tsr-registry.h"
#include "tsr-config.h"
#include "tsr-preferences.h"
#include "tsr-window.h"

#define STYLE_FOLDER "/org/tessera/Tessera/css/"

struct _TsrApplication
{
  AdwApplication parent_instance;

  TsrSession *session;
  gboolean is_restoring;
  GPtrArray *files_to_open; /* until there is a window */
};

G_DEFINE_FINAL_TYPE (TsrApplication, tsr_application, ADW_TYPE_APPLICATION)

static TsrWindow *
find_window (TsrApplication *self)
{
  for (const GList *window = gtk_application_get_windows (GTK_APPLICATION (self)); window != NULL;
       window = window->next)
    if (TSR_IS_WINDOW (window->data))
      return window->data;
  return NULL;
}

static void
present_window (TsrApplication *self, TsrWindow *window)
{
  gtk_window_present (GTK_WINDOW (window));
  for (guint i = 0; i < self->files_to_open->len; i++)
    tsr_window_open (window, g_ptr_array_index (self->files_to_open, i));
  g_ptr_array_set_size (self->files_to_open, 0);
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  TsrApplication *self = data;

  self->session = tsr_session_restore_finish (result);
  self->is_restoring = FALSE;
  present_window (self, tsr_window_new (GTK_APPLICATION (self), self->session));
  g_application_release (G_APPLICATION (self));
}

void
tsr_application_close_session (TsrApplication *self)
{
  g_autoptr (TsrSession) session = g_steal_pointer (&self->session);
  g_autofree char *warning = NULL;

  if (session == NULL || tsr_autosave_flush (tsr_session_get_autosave (session)))
    return;
  /* There is no window left to say it in. */
  warning = tsr_autosave_dup_warning (tsr_session_get_autosave (session));
  g_printerr ("%s\n", warning);
}

static void
tsr_application_activate (GApplication *application)
{
  TsrApplication *self = TSR_APPLICATION (application);

  if (find_window (self) != NULL)
    present_window (self, find_window (self));
  else if (!self->is_restoring)
    {
      self->is_restoring = TRUE;
      g_application_hold (application);
      tsr_application_close_session (self);
      tsr_session_restore_async (tsr_registry_list (), on_restored, self);
    }
}

static void
tsr_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (TSR_APPLICATION (application)->files_to_open, g_object_ref (files[i]));
  tsr_application_activate (application);
}

static void
load_styles (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (STYLE_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (STYLE_FOLDER, names[i], NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
tsr_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (tsr_application_parent_class)->startup (application);

  /* GTK asks its own translations, which may be missing or in another language than ours. */
  gtk_widget_set_default_direction (tsr_language_is_right_to_left () ? GTK_TEXT_DIR_RTL
                                                                     : GTK_TEXT_DIR_LTR);
  gtk_window_set_default_icon_name (TSR_APP_ID);
  tsr_preferences_follow_style ();
  load_styles ();
  tsr_widgets_init ();
}

static void
tsr_application_shutdown (GApplication *application)
{
  tsr_application_close_session (TSR_APPLICATION (application));

  G_APPLICATION_CLASS (tsr_application_parent_class)->shutdown (application);
}

static int
tsr_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("tessera %s\n", TSR_VERSION);
  return EXIT_SUCCESS;
}

void
tsr_application_terminate (TsrApplication *self)
{
  const GList *windows;

  /* Closing the windows, and not just the loop, lets the pages enter what was typed. */
  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (self)));
  if (find_window (self) == NULL)
    tsr_application_terminate (self);
}

static void
tsr_application_finalize (GObject *object)
{
  TsrApplication *self = TSR_APPLICATION (object);

  g_clear_object (&self->session);
  g_ptr_array_unref (self->files_to_open);

  G_OBJECT_CLASS (tsr_application_parent_class)->finalize (object);
}

static void
tsr_application_class_init (TsrApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tsr_application_finalize;
  application_class->startup = tsr_application_startup;
  application_class->shutdown = tsr_application_shutdown;
  application_class->activate = tsr_application_activate;
  application_class->open = tsr_application_open;
  application_class->handle_local_options = tsr_application_handle_local_options;
}

static void
tsr_application_init (TsrApplication *self)
{
  static const GActionEntry actions[] = { { "quit", activate_quit } };
  g_autofree char *synopsis = g_strdup_printf ("[%s…]", _ ("FILE"));

  self->files_to_open = g_ptr_array_new_with_free_func (g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), synopsis);
}

TsrApplication *
tsr_application_new (void)
{
  return g_object_new (TSR_TYPE_APPLICATION, "application-id", TSR_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
