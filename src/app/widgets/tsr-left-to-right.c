/* SPDX-License-Identifier: MIT */

#include "tsr-left-to-right.h"

struct _TsrLeftToRight
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TsrLeftToRight, tsr_left_to_right, ADW_TYPE_BIN)

static void
on_child_changed (AdwBin *self)
{
  if (adw_bin_get_child (self) != NULL)
    gtk_widget_set_direction (adw_bin_get_child (self), GTK_TEXT_DIR_LTR);
}

static void
tsr_left_to_right_class_init (TsrLeftToRightClass *klass)
{
}

static void
tsr_left_to_right_init (TsrLeftToRight *self)
{
  g_signal_connect (self, "notify::child", G_CALLBACK (on_child_changed), NULL);
}
