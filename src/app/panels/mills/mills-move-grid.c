/* SPDX-License-Identifier: MIT */

#include "mills-move-grid.h"

#include "mills-move-button.h"

/* A row that is new has no place until the frame after, so one scroll can fall short. */
#define REVEAL_FRAMES 3

struct _MillsMoveGrid
{
  AdwBin parent_instance;

  GtkWidget *view;
  /* One blank item for each cell. They stay when the text changes, and so do focus and scrolling.
   */
  GtkStringList *slots;

  MillsMoveList *moves;
  char *action;
  guint reveal_tick;
  guint frames_left;
};

G_DEFINE_FINAL_TYPE (MillsMoveGrid, mills_move_grid, ADW_TYPE_BIN)

enum
{
  PROP_MOVES = 1,
  PROP_ACTION,
};

static void
show_cell (MillsMoveList *moves, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);
  const MillsMoveCell *cell = mills_move_list_get (moves, index);

  if (cell != NULL)
    mills_move_button_show (MILLS_MOVE_BUTTON (gtk_list_item_get_child (item)), index, cell);
}

static void
on_setup (MillsMoveGrid *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, mills_move_button_new (self->action));
  g_signal_connect_object (self->moves, "changed", G_CALLBACK (show_cell), item, G_CONNECT_DEFAULT);
}

static void
on_bind (MillsMoveGrid *self, GtkListItem *item)
{
  show_cell (self->moves, item);
}

static void
resize (MillsMoveGrid *self)
{
  const guint before = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
  const guint after = mills_move_list_get_length (self->moves);
  const guint kept = MIN (before, after);
  g_autofree const char **added = g_new0 (const char *, after - kept + 1);

  for (guint i = 0; i < after - kept; i++)
    added[i] = "";
  gtk_string_list_splice (self->slots, kept, before - kept, added);
}

static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MillsMoveGrid *self = MILLS_MOVE_GRID (widget);
  const guint index = mills_move_list_get_revealed (self->moves);

  /* The view cannot scroll until it has been laid out. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (self->view) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_mapped (widget) && index < mills_move_list_get_length (self->moves))
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", index);
  if (--self->frames_left > 0)
    return G_SOURCE_CONTINUE;

  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_reveal (MillsMoveGrid *self)
{
  self->frames_left = REVEAL_FRAMES;
  if (self->reveal_tick == 0)
    self->reveal_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal, NULL, NULL);
}

/* The whole list is one stop for the Tab key. */
static gboolean
mills_move_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (mills_move_grid_parent_class)->focus (widget, direction);
}

static void
mills_move_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MillsMoveGrid *self = MILLS_MOVE_GRID (object);

  if (id == PROP_ACTION)
    self->action = g_value_dup_string (value);
  else if (g_set_object (&self->moves, g_value_get_object (value)))
    {
      g_signal_connect_object (self->moves, "changed", G_CALLBACK (resize), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->moves, "revealed", G_CALLBACK (queue_reveal), self,
                               G_CONNECT_SWAPPED);
      resize (self);
    }
}

static void
mills_move_grid_finalize (GObject *object)
{
  MillsMoveGrid *self = MILLS_MOVE_GRID (object);

  g_clear_object (&self->moves);
  g_free (self->action);

  G_OBJECT_CLASS (mills_move_grid_parent_class)->finalize (object);
}

static void
mills_move_grid_class_init (MillsMoveGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mills_move_grid_set_property;
  object_class->finalize = mills_move_grid_finalize;
  widget_class->focus = mills_move_grid_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (object_class, PROP_MOVES,
                                   g_param_spec_object ("moves", NULL, NULL, MILLS_TYPE_MOVE_LIST,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_ACTION,
      g_param_spec_string ("action", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-move-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsMoveGrid, view);
  gtk_widget_class_bind_template_child (widget_class, MillsMoveGrid, slots);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, queue_reveal);
}

static void
mills_move_grid_init (MillsMoveGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
