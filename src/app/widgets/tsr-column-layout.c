/* SPDX-License-Identifier: MIT */

#include "tsr-column-layout.h"

struct _TsrColumnLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TsrColumnLayout, tsr_column_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
tsr_column_layout_measure (GtkLayoutManager *manager,
                           GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (child != NULL)
    gtk_widget_measure (child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                        minimum, natural, NULL, NULL);
}

static void
tsr_column_layout_allocate (
    GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (child != NULL && gtk_widget_should_layout (child))
    gtk_widget_allocate (child, width, height, -1, NULL);
}

static void
tsr_column_layout_class_init (TsrColumnLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = tsr_column_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = tsr_column_layout_allocate;
}

static void
tsr_column_layout_init (TsrColumnLayout *self)
{
}
