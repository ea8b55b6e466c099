/* SPDX-License-Identifier: MIT */

#include "tsr-split-layout.h"

#define MIN_MAIN_WIDTH 340
#define MAIN_HEIGHT_SHARE 0.54
#define SIDE_WIDTH_SHARE 0.3
#define SIDE_WIDTH 372
#define MAX_SIDE_WIDTH 460

struct _TsrSplitLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TsrSplitLayout, tsr_split_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
tsr_split_layout_measure (GtkLayoutManager *manager,
                          GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  const int main_size = get_minimum (gtk_widget_get_first_child (widget), orientation, -1);
  const int side_size = get_minimum (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (main_size, side_size)
                                                                  : main_size + side_size;
}

static void
tsr_split_layout_allocate (
    GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *main_child = gtk_widget_get_first_child (widget);
  GtkWidget *side = gtk_widget_get_last_child (widget);
  const int wanted = CLAMP ((int) (width * SIDE_WIDTH_SHARE), SIDE_WIDTH, MAX_SIDE_WIDTH);
  const int side_width = MAX (wanted, get_minimum (side, GTK_ORIENTATION_HORIZONTAL, -1));
  const int main_width = width - side_width;

  if (main_width >= MAX (MIN_MAIN_WIDTH, get_minimum (main_child, GTK_ORIENTATION_HORIZONTAL, -1)))
    {
      const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      gtk_widget_size_allocate (
          main_child, &(GtkAllocation){ mirrored ? side_width : 0, 0, main_width, height }, -1);
      gtk_widget_size_allocate (
          side, &(GtkAllocation){ mirrored ? 0 : main_width, 0, side_width, height }, -1);
    }
  else
    {
      const int share = MIN ((int) (height * MAIN_HEIGHT_SHARE),
                             height - get_minimum (side, GTK_ORIENTATION_VERTICAL, width));
      const int main_height =
          MAX (share, get_minimum (main_child, GTK_ORIENTATION_VERTICAL, width));

      gtk_widget_size_allocate (main_child, &(GtkAllocation){ 0, 0, width, main_height }, -1);
      gtk_widget_size_allocate (
          side, &(GtkAllocation){ 0, main_height, width, MAX (height - main_height, 0) }, -1);
    }
}

static GtkSizeRequestMode
tsr_split_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
tsr_split_layout_class_init (TsrSplitLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tsr_split_layout_get_request_mode;
  layout_class->measure = tsr_split_layout_measure;
  layout_class->allocate = tsr_split_layout_allocate;
}

static void
tsr_split_layout_init (TsrSplitLayout *self)
{
}
