/* SPDX-License-Identifier: MIT */

#include "tsr-preferences.h"

#include "app/compat/tsr-dialog.h"
#include "core/tsr-i18n.h"
#include "core/tsr-language.h"
#include "core/tsr-paths.h"
#include "tsr-settings.h"

struct _TsrPreferences
{
  AdwPreferencesPage parent_instance;

  AdwComboRow *language_row;
  AdwComboRow *style_row;
  AdwComboRow *default_paper_row;
  AdwActionRow *tables_row;
  GtkWidget *delete_tables;
};

G_DEFINE_FINAL_TYPE (TsrPreferences, tsr_preferences, ADW_TYPE_PREFERENCES_PAGE)

void
tsr_preferences_apply_language (void)
{
  g_autofree char *code = g_settings_get_string (tsr_settings_get (), "language");

  if (tsr_language_find (code) != NULL)
    tsr_language_use (tsr_language_find (code));
}

static gboolean
get_color_scheme (GValue *value, GVariant *variant, gpointer data)
{
  const char *style = g_variant_get_string (variant, NULL);

  g_value_set_enum (value, *style == '\0'                ? ADW_COLOR_SCHEME_DEFAULT
                           : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                         : ADW_COLOR_SCHEME_FORCE_LIGHT);
  return TRUE;
}

void
tsr_preferences_follow_style (void)
{
  g_settings_bind_with_mapping (tsr_settings_get (), "style", adw_style_manager_get_default (),
                                "color-scheme", G_SETTINGS_BIND_GET, get_color_scheme, NULL, NULL,
                                NULL);
}

static gboolean
get_position (GValue *value, GVariant *variant, gpointer choices)
{
  guint position = 0;

  for (guint i = 0; ((GStrv) choices)[i] != NULL; i++)
    if (g_str_equal (((GStrv) choices)[i], g_variant_get_string (variant, NULL)))
      position = i;
  g_value_set_uint (value, position);
  return TRUE;
}

static GVariant *
get_choice (const GValue *value, const GVariantType *type, gpointer choices)
{
  const guint position = g_value_get_uint (value);

  return position < g_strv_length (choices) ? g_variant_new_string (((GStrv) choices)[position])
                                            : NULL;
}

/* Takes the @choices, which are the key's value for each item of the row. */
static void
bind_row (AdwComboRow *row, const char *key, GStrv choices)
{
  g_settings_bind_with_mapping (tsr_settings_get (), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                get_position, get_choice, choices, (GDestroyNotify) g_strfreev);
}

static void
fill_languages (TsrPreferences *self)
{
  GtkStringList *names = GTK_STRING_LIST (adw_combo_row_get_model (self->language_row));
  g_autoptr (GStrvBuilder) codes = g_strv_builder_new ();

  g_strv_builder_add (codes, "");
  for (const TsrLanguage *language = tsr_language_list (); language->code != NULL; language++)
    {
      gtk_string_list_append (names, language->name);
      g_strv_builder_add (codes, language->code);
    }
  bind_row (self->language_row, "language", g_strv_builder_end (codes));
}

/* Returns the bytes that are left in @folder. */
static gint64
sweep (GFile *folder, gboolean deletes)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type,standard::size",
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info = NULL;
  GFile *child = NULL;
  gint64 size = 0;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, NULL) &&
         info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
      size += sweep (child, deletes);
    else if (!deletes || !g_file_delete (child, NULL, NULL))
      size += g_file_info_get_size (info);
  return size;
}

static void
sweep_in_thread (GTask *task, gpointer source, gpointer deletes, GCancellable *cancellable)
{
  g_autofree char *path = tsr_paths_dup_cache ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  const gint64 size = sweep (folder, GPOINTER_TO_INT (deletes));

  g_task_return_pointer (task, size > 0 ? g_format_size (size) : NULL, g_free);
}

static void
on_swept (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TsrPreferences) self = data;
  g_autofree char *size = g_task_propagate_pointer (G_TASK (result), NULL);

  if (self->tables_row == NULL)
    return;
  adw_action_row_set_subtitle (self->tables_row, size != NULL ? size : _ ("None on this computer"));
  /* Or the keyboard would be left on a dead button, where not even Escape works. */
  if (size == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self->tables_row)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->default_paper_row));
  gtk_widget_set_sensitive (self->delete_tables, size != NULL);
}

static void
start_sweep (TsrPreferences *self, gboolean deletes)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_swept, g_object_ref (self));

  g_task_set_task_data (task, GINT_TO_POINTER (deletes), NULL);
  g_task_run_in_thread (task, sweep_in_thread);
}

static void
delete_tables (TsrPreferences *self)
{
  start_sweep (self, TRUE);
}

static void
ask_to_delete (TsrPreferences *self)
{
  GtkWidget *dialog = tsr_dialog_new_question (
      _ ("Delete the Mills Tables?"),
      _ ("Small ones build themselves again when needed. The whole game would have to be solved again."));

  tsr_dialog_add_response (dialog, "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::delete", G_CALLBACK (delete_tables), self,
                           G_CONNECT_SWAPPED);
  tsr_dialog_present (dialog, GTK_WIDGET (self));
}

static void
tsr_preferences_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TSR_TYPE_PREFERENCES);
  G_OBJECT_CLASS (tsr_preferences_parent_class)->dispose (object);
}

static void
tsr_preferences_class_init (TsrPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_preferences_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrPreferences, language_row);
  gtk_widget_class_bind_template_child (widget_class, TsrPreferences, style_row);
  gtk_widget_class_bind_template_child (widget_class, TsrPreferences, default_paper_row);
  gtk_widget_class_bind_template_child (widget_class, TsrPreferences, tables_row);
  gtk_widget_class_bind_template_child (widget_class, TsrPreferences, delete_tables);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_delete);
}

static void
tsr_preferences_init (TsrPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_languages (self);
  bind_row (self->style_row, "style", g_strsplit (",light,dark", ",", -1));
  bind_row (self->default_paper_row, "paper", g_strsplit (",a4,letter", ",", -1));
  start_sweep (self, FALSE);
}

void
tsr_preferences_show (GtkWidget *parent)
{
  GtkWidget *dialog = tsr_dialog_new_with_pages (_ ("Preferences"), 520, 460);

  tsr_dialog_add_page (dialog, g_object_new (TSR_TYPE_PREFERENCES, NULL));
  tsr_dialog_present (dialog, parent);
}
