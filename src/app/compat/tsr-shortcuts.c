/* SPDX-License-Identifier: MIT */

#include "tsr-shortcuts.h"

#include "core/tsr-i18n.h"
#include "tsr-dialog.h"

static char *
dup_attribute (GMenuModel *menu, int index, const char *name)
{
  char *value = NULL;

  g_menu_model_get_item_attribute (menu, index, name, "s", &value);
  return value;
}

#if ADW_CHECK_VERSION(1, 8, 0)

#define KEY_LABEL_TYPE ADW_TYPE_SHORTCUT_LABEL

GtkWidget *
tsr_shortcuts_create_dialog (GMenuModel *sections)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (int i = 0; i < g_menu_model_get_n_items (sections); i++)
    {
      g_autoptr (GMenuModel) keys = g_menu_model_get_item_link (sections, i, G_MENU_LINK_SECTION);
      g_autofree char *heading = dup_attribute (sections, i, G_MENU_ATTRIBUTE_LABEL);
      AdwShortcutsSection *section = adw_shortcuts_section_new (heading);

      for (int key = 0; key < g_menu_model_get_n_items (keys); key++)
        {
          g_autofree char *title = dup_attribute (keys, key, G_MENU_ATTRIBUTE_LABEL);
          g_autofree char *accelerator = dup_attribute (keys, key, "accel");

          adw_shortcuts_section_add (section, adw_shortcuts_item_new (title, accelerator));
        }
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }
  return GTK_WIDGET (dialog);
}

#else

#define KEY_LABEL_TYPE GTK_TYPE_SHORTCUT_LABEL

GtkWidget *
tsr_shortcuts_create_dialog (GMenuModel *sections)
{
  GtkWidget *dialog = tsr_dialog_new_with_pages (_ ("Keyboard Shortcuts"), 560, 640);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (int i = 0; i < g_menu_model_get_n_items (sections); i++)
    {
      g_autoptr (GMenuModel) keys = g_menu_model_get_item_link (sections, i, G_MENU_LINK_SECTION);
      g_autofree char *heading = dup_attribute (sections, i, G_MENU_ATTRIBUTE_LABEL);
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, NULL);

      tsr_shortcuts_add_rows (group, keys);
      adw_preferences_page_add (page, group);
    }
  tsr_dialog_add_page (dialog, page);
  return dialog;
}

#endif

void
tsr_shortcuts_add_rows (AdwPreferencesGroup *group, GMenuModel *keys)
{
  for (int key = 0; key < g_menu_model_get_n_items (keys); key++)
    {
      g_autofree char *title = dup_attribute (keys, key, G_MENU_ATTRIBUTE_LABEL);
      g_autofree char *accelerator = dup_attribute (keys, key, "accel");
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

      adw_action_row_add_suffix (row, g_object_new (KEY_LABEL_TYPE, "accelerator", accelerator,
                                                    "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
}
