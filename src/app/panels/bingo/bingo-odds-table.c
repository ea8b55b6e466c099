/* SPDX-License-Identifier: MIT */

#include "bingo-odds-table.h"

#include "core/tsr-format.h"
#include "puzzles/bingo/model/bingo-calls.h"

struct _BingoOddsTable
{
  GtkBox parent_instance;

  GtkListBox *odds_table;
  GtkAdjustment *position;
  GtkSizeGroup *call_column;
  GtkWidget *star;

  struct
  {
    GtkBox *head;
    GtkLabel *on_call;
    GtkLabel *by_call;
  } rows[BINGO_MAX_BALLS];
  guint n_rows;
  guint best_call;
};

G_DEFINE_FINAL_TYPE (BingoOddsTable, bingo_odds_table, GTK_TYPE_BOX)

enum
{
  PROP_ROWS = 1,
  PROP_BEST_CALL,
  PROP_SELECTED,
};

static guint
get_selected (BingoOddsTable *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->odds_table);

  return row != NULL ? (guint) gtk_list_box_row_get_index (row) + 1 : 0;
}

static void
scroll (BingoOddsTable *self)
{
  const guint call = get_selected (self) != 0 ? get_selected (self) : self->best_call;
  const double row_height = gtk_adjustment_get_upper (self->position) / MAX (self->n_rows, 1);

  gtk_adjustment_clamp_page (self->position, (call - 2.0) * row_height, (call + 1.0) * row_height);
}

static void
on_row_selected (BingoOddsTable *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  scroll (self);
  g_object_notify (G_OBJECT (self), "selected");
}

static GtkLabel *
add_chance_label (GtkBox *box)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_RIGHT, "max-width-chars", 1, NULL);

  gtk_box_append (box, GTK_WIDGET (label));
  return label;
}

static void
add_row (BingoOddsTable *self, guint index)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  g_autofree char *number = tsr_format_count (index + 1);

  self->rows[index].head = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_box_append (self->rows[index].head, gtk_label_new (number));
  gtk_size_group_add_widget (self->call_column, GTK_WIDGET (self->rows[index].head));
  gtk_box_append (box, GTK_WIDGET (self->rows[index].head));
  self->rows[index].on_call = add_chance_label (box);
  self->rows[index].by_call = add_chance_label (box);
  /* The arrow keys step through the calls on the chart, so Tab need not stop at each. */
  gtk_list_box_append (self->odds_table, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box,
                                                       "focusable", FALSE, NULL));
}

static void
place_star (BingoOddsTable *self)
{
  if (gtk_widget_get_parent (self->star) != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->star)), self->star);
  if (self->best_call != 0 && self->best_call <= self->n_rows)
    gtk_box_append (self->rows[self->best_call - 1].head, self->star);
  scroll (self);
}

static void
set_rows (BingoOddsTable *self, const char *const *texts)
{
  GtkListBoxRow *row;

  for (self->n_rows = 0; texts != NULL && *texts != NULL; self->n_rows++, texts += 3)
    {
      if (self->rows[self->n_rows].head == NULL)
        add_row (self, self->n_rows);
      gtk_label_set_text (self->rows[self->n_rows].on_call, texts[0]);
      gtk_label_set_text (self->rows[self->n_rows].by_call, texts[1]);
      gtk_accessible_update_property (
          GTK_ACCESSIBLE (gtk_list_box_get_row_at_index (self->odds_table, (int) self->n_rows)),
          GTK_ACCESSIBLE_PROPERTY_LABEL, texts[2], -1);
    }
  for (guint i = 0; (row = gtk_list_box_get_row_at_index (self->odds_table, (int) i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), i < self->n_rows);
  place_star (self);
}

static void
set_best_call (BingoOddsTable *self, guint call)
{
  self->best_call = call;
  place_star (self);
}

static void
bingo_odds_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, get_selected (BINGO_ODDS_TABLE (object)));
}

static void
bingo_odds_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BingoOddsTable *self = BINGO_ODDS_TABLE (object);

  if (id == PROP_ROWS)
    set_rows (self, g_value_get_boxed (value));
  else if (id == PROP_BEST_CALL)
    set_best_call (self, g_value_get_uint (value));
  else
    gtk_list_box_select_row (
        self->odds_table,
        gtk_list_box_get_row_at_index (self->odds_table, (int) g_value_get_uint (value) - 1));
}

static void
bingo_odds_table_class_init (BingoOddsTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = bingo_odds_table_get_property;
  object_class->set_property = bingo_odds_table_set_property;
  g_object_class_install_property (object_class, PROP_ROWS,
                                   g_param_spec_boxed ("rows", NULL, NULL, G_TYPE_STRV,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_BEST_CALL,
                                   g_param_spec_uint ("best-call", NULL, NULL, 0, BINGO_MAX_BALLS,
                                                      0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_SELECTED,
      g_param_spec_uint ("selected", NULL, NULL, 0, BINGO_MAX_BALLS, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-odds-table.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoOddsTable, odds_table);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsTable, position);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsTable, call_column);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsTable, star);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, scroll);
}

static void
bingo_odds_table_init (BingoOddsTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
