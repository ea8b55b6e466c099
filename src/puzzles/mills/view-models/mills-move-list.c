/* SPDX-License-Identifier: MIT */

#include "mills-move-list.h"

struct _MillsMoveList
{
  GObject parent_instance;

  GArray *cells;
  guint revealed;
};

G_DEFINE_FINAL_TYPE (MillsMoveList, mills_move_list, G_TYPE_OBJECT)

static guint changed_signal;
static guint revealed_signal;

void
mills_move_list_fill (MillsMoveList *self, guint length, MillsMoveCellFunc describe, gpointer data)
{
  g_array_set_size (self->cells, 0);
  for (guint i = 0; i < length; i++)
    {
      const MillsMoveCell cell = describe (data, i);

      g_array_append_val (self->cells, cell);
    }
  g_signal_emit (self, changed_signal, 0);
}

guint
mills_move_list_get_length (MillsMoveList *self)
{
  return self->cells->len;
}

const MillsMoveCell *
mills_move_list_get (MillsMoveList *self, guint index)
{
  return index < self->cells->len ? &g_array_index (self->cells, MillsMoveCell, index) : NULL;
}

void
mills_move_list_reveal (MillsMoveList *self, guint index)
{
  self->revealed = index;
  g_signal_emit (self, revealed_signal, 0);
}

guint
mills_move_list_get_revealed (MillsMoveList *self)
{
  return self->revealed;
}

static void
clear_cell (gpointer cell)
{
  g_free (((MillsMoveCell *) cell)->note);
}

static void
mills_move_list_finalize (GObject *object)
{
  g_array_unref (MILLS_MOVE_LIST (object)->cells);

  G_OBJECT_CLASS (mills_move_list_parent_class)->finalize (object);
}

static void
mills_move_list_class_init (MillsMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mills_move_list_finalize;
  changed_signal = g_signal_new ("changed", MILLS_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  revealed_signal = g_signal_new ("revealed", MILLS_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
mills_move_list_init (MillsMoveList *self)
{
  self->cells = g_array_new (FALSE, FALSE, sizeof (MillsMoveCell));
  g_array_set_clear_func (self->cells, clear_cell);
}
