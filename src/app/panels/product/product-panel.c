/* SPDX-License-Identifier: MIT */

#include "product-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "app/widgets/tsr-mode-switcher.h"
#include "product-hand.h"
#include "product-slider.h"
#include "puzzles/product/formats/product-text.h"
#include "puzzles/product/model/product-words.h"
#include "puzzles/product/operations/product-steps.h"

struct _ProductPanel
{
  TsrPanel parent_instance;

  TsrModeSwitcher *view_switcher;
  GtkEditable *n_entry;
  GtkRange *n_slider;
  GtkEditable *k_entry;
  GtkWidget *fewer_button;
  GtkSwitch *best_k_switch;
  GtkSwitch *unbounded_switch;
  GtkLabel *number_problem;
  GtkWidget *split_list;
  GtkEditable *split_entry;
  GtkWidget *restart_button;
  GtkWidget *step_row;
  GtkWidget *stride_row;
  GtkLabel *split_problem;
  TsrAnswerView *answer_view;
  GtkExpander *digits_expander;
  GtkLabel *digits_label;

  ProductHand hand;
  /* The state that the controls show, so that a late result does not undo what is being typed. */
  TsrState *shown;
  GtkEditable *typed_into; /* during an edit that comes from an entry */
  /* Each keystroke applies to this, and a refused number goes back to it, not to its last valid
   * beginning. */
  TsrState *before_typing;
  GtkEditable *last_typed_into;
};

G_DEFINE_FINAL_TYPE (ProductPanel, product_panel, TSR_TYPE_PANEL)

static const ProductState *
get_state (ProductPanel *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static TsrDocument *
get_document (ProductPanel *self)
{
  return tsr_panel_get_document (TSR_PANEL (self));
}

static const TsrResult *
get_result (ProductPanel *self)
{
  return tsr_runner_get_result (tsr_document_get_runner (get_document (self)));
}

static gboolean
is_echo (ProductPanel *self)
{
  return self->shown == NULL || tsr_panel_is_updating (TSR_PANEL (self));
}

static void
set_problem (ProductPanel *self, GtkEditable *entry, const char *message)
{
  GtkLabel *label = entry == self->split_entry ? self->split_problem : self->number_problem;

  gtk_label_set_text (label, message);
  gtk_widget_set_visible (GTK_WIDGET (label), message != NULL);
  if (message != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");

  /* The answer is to an earlier question than the one in the entry. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer_view),
                            !gtk_widget_get_visible (GTK_WIDGET (self->number_problem)));
}

static void
edit_field (ProductPanel *self,
            GtkEditable *entry,
            ProductField field,
            const char *text,
            const char *gesture)
{
  g_autoptr (GError) error = NULL;
  TsrState *next = product_text_edit (get_state (self), field, text, &error);

  if (next == NULL)
    set_problem (self, entry, error->message);
  else if (gesture != NULL)
    tsr_document_edit_merging (get_document (self), next, gesture);
  else
    tsr_document_edit (get_document (self), next);
}

static void
apply_typing (ProductPanel *self, GtkEditable *entry)
{
  ProductField field = entry == self->n_entry ? PRODUCT_FIELD_N : PRODUCT_FIELD_K;
  g_autoptr (GError) error = NULL;
  TsrState *next;

  if (self->before_typing == NULL)
    self->before_typing = tsr_state_ref (&get_state (self)->base);

  next = product_text_edit ((const ProductState *) self->before_typing, field,
                            gtk_editable_get_text (entry), &error);
  if (next == NULL && self->before_typing != &get_state (self)->base)
    next = tsr_state_ref (self->before_typing);

  self->typed_into = entry;
  if (next != NULL)
    tsr_document_edit_merging (get_document (self), next, "type");
  self->typed_into = NULL;

  if (error != NULL)
    set_problem (self, entry, error->message);
}

static void
finish_typing (ProductPanel *self)
{
  g_clear_pointer (&self->before_typing, tsr_state_unref);
}

static void
field_activated (ProductPanel *self, GtkEditable *entry)
{
  if (entry == self->split_entry)
    edit_field (self, entry, PRODUCT_FIELD_SPLIT, gtk_editable_get_text (entry), NULL);
  else
    apply_typing (self, entry);

  finish_typing (self);
}

static void
field_changed (ProductPanel *self, GtkEditable *entry)
{
  if (is_echo (self))
    return;

  if (entry != self->last_typed_into)
    finish_typing (self);
  self->last_typed_into = entry;

  /* An empty entry is on its way to another number. */
  if (*gtk_editable_get_text (entry) != '\0')
    apply_typing (self, entry);
}

static void
slider_moved (ProductPanel *self)
{
  g_autofree char *n = g_strdup_printf ("%u", product_slider_get_n (self->n_slider));

  if (!is_echo (self))
    edit_field (self, self->n_entry, PRODUCT_FIELD_N, n, "slide");
}

static void
k_stepped (ProductPanel *self, GtkWidget *button)
{
  g_autofree char *text = NULL;
  PRODUCT_INTEGER (k);

  mpz_set_si (k, button == self->fewer_button ? -1 : 1);
  mpz_add (k, k, get_state (self)->k);
  text = product_integer_to_string (k);
  edit_field (self, self->k_entry, PRODUCT_FIELD_K, text, NULL);
}

static void
best_k_switch_toggled (ProductPanel *self)
{
  if (is_echo (self))
    return;

  if (gtk_switch_get_active (self->best_k_switch))
    edit_field (self, self->k_entry, PRODUCT_FIELD_K, "any", NULL);
  else
    edit_field (self, self->k_entry, PRODUCT_FIELD_K, G_STRINGIFY (PRODUCT_DEFAULT_K), NULL);
}

static void
unbounded_switch_toggled (ProductPanel *self)
{
  gboolean active = gtk_switch_get_active (self->unbounded_switch);
  g_autofree char *typed = g_strdup (gtk_editable_get_text (self->n_entry));
  gboolean was_refused = gtk_widget_has_css_class (GTK_WIDGET (self->n_entry), "error");

  if (is_echo (self) || active == get_state (self)->unbounded)
    return;

  edit_field (self, self->n_entry, PRODUCT_FIELD_UNBOUNDED, active ? "true" : "false", NULL);
  gtk_switch_set_active (self->unbounded_switch, get_state (self)->unbounded);

  /* People type the long number first, and lift the limit when it is refused. */
  if (active && was_refused)
    gtk_editable_set_text (self->n_entry, typed);
}

static void
view_selected (ProductPanel *self)
{
  ProductState *next;

  if (is_echo (self))
    return;

  next = product_state_copy (get_state (self));
  next->view = tsr_mode_switcher_get_selected (self->view_switcher);
  tsr_document_amend (get_document (self), product_state_finish (next));
  tsr_panel_update (TSR_PANEL (self));
}

static void
restart_clicked (ProductPanel *self)
{
  tsr_document_edit (get_document (self),
                     product_state_with_start (get_state (self), &get_state (self)->start));
}

static void
step_clicked (ProductPanel *self)
{
  product_hand_step (&self->hand, FALSE);
}

static void
stride_clicked (ProductPanel *self)
{
  product_hand_step (&self->hand, TRUE);
}

static TsrSubject
get_worksheet (ProductPanel *self)
{
  return (TsrSubject){ .state = &get_state (self)->base, .operation = &product_steps_operation };
}

static void
worksheet_clicked (ProductPanel *self)
{
  TsrSubject subject = get_worksheet (self);

  tsr_panel_export (TSR_PANEL (self), _ ("Worked Solution"), &subject);
}

static void
target_activated (ProductPanel *self, guint target)
{
  product_hand_activate (&self->hand, target);
}

static void
target_erased (ProductPanel *self)
{
  product_hand_erase (&self->hand);
}

static gboolean
dragged (ProductPanel *self, const TsrDrag *drag)
{
  return product_hand_drag (&self->hand, drag);
}

static void
show_digits (ProductPanel *self)
{
  const ProductAnswer *answer = (const ProductAnswer *) get_result (self);
  g_autofree char *digits = answer != NULL ? product_answer_spell_out (answer) : NULL;

  if (answer == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->digits_expander), digits != NULL);
  gtk_label_set_text (self->digits_label,
                      gtk_expander_get_expanded (self->digits_expander) ? digits : NULL);
}

static void
show_text (ProductPanel *self, GtkEditable *entry, const char *text)
{
  set_problem (self, entry, NULL);
  if (entry != self->typed_into && !g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

static void
show_numbers (ProductPanel *self, const ProductState *state)
{
  g_autofree char *n = product_integer_to_string (state->n);
  g_autofree char *k = product_integer_to_string (state->k);

  tsr_mode_switcher_set_selected (self->view_switcher, state->view);
  show_text (self, self->n_entry, n);
  show_text (self, self->k_entry, k);
  product_slider_set_n (self->n_slider, state->n);
  gtk_widget_set_sensitive (self->fewer_button, mpz_cmp_ui (state->k, 1) > 0);
  gtk_switch_set_active (self->best_k_switch, state->best_k);
  gtk_switch_set_active (self->unbounded_switch, state->unbounded);
}

static void
show_split (ProductPanel *self, const ProductState *state)
{
  gboolean levelling = product_hand_is_levelling (&self->hand);
  gboolean comparing = state->split.n_parts > 0;
  g_autofree char *parts = NULL;
  g_autofree char *comparison = product_words_comparison (state);
  const char *status = comparison;
  gboolean uneven;
  PRODUCT_SPLIT (split);

  product_state_get_split (state, &split);
  uneven = product_split_find_move (&split, &(ProductMove){ 0 });
  parts = product_split_join (levelling ? &split : &state->split, " + ");
  show_text (self, self->split_entry, parts);
  gtk_widget_set_visible (self->split_list, state->view != PRODUCT_VIEW_PARTS && split.n_parts > 0);
  gtk_widget_set_visible (self->restart_button,
                          !product_split_equal (&state->start, &state->split));
  gtk_widget_set_visible (self->step_row, levelling);
  gtk_widget_set_visible (self->stride_row, levelling);
  gtk_widget_set_sensitive (self->step_row, uneven);
  gtk_widget_set_sensitive (self->stride_row, uneven);

  if (levelling && uneven && !comparing)
    status = _ ("Drag a unit from a larger part to a smaller one.");
  else if (state->view == PRODUCT_VIEW_PARTS || (state->view == PRODUCT_VIEW_ANSWER && !comparing))
    status = product_figure_get_active_pane (state) == &product_map_pane
                 ? _ ("Click the map to compare any other split.")
                 : _ ("Click the chart to choose the number of parts.");

  tsr_panel_set_status (TSR_PANEL (self),
                        levelling && !uneven ? TSR_STATUS_SUCCESS : TSR_STATUS_PLAIN, status);
}

static void
product_panel_update (TsrPanel *panel)
{
  ProductPanel *self = PRODUCT_PANEL (panel);
  const ProductState *state = get_state (self);

  show_digits (self);
  if (self->shown == &state->base)
    return;

  if (self->typed_into == NULL)
    finish_typing (self);

  g_clear_pointer (&self->shown, tsr_state_unref);
  self->shown = tsr_state_ref (&state->base);
  product_hand_reset (&self->hand);
  show_numbers (self, state);
  show_split (self, state);
}

static void
product_panel_attached (TsrPanel *panel)
{
  ProductPanel *self = PRODUCT_PANEL (panel);
  TsrBoard *board = tsr_panel_get_board (panel);

  tsr_answer_view_set_runner (self->answer_view, tsr_document_get_runner (get_document (self)));
  g_signal_connect_object (board, "target-activated", G_CALLBACK (target_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-erased", G_CALLBACK (target_erased), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dragged", G_CALLBACK (dragged), self, G_CONNECT_SWAPPED);
}

static void
product_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  ProductPanel *self = PRODUCT_PANEL (panel);
  TsrSubject answer = { .state = &get_state (self)->base, .operation = &product_solve_operation };
  TsrSubject worksheet = get_worksheet (self);

  tsr_export_choices_add (choices, C_ ("product view", "Answer"), &answer);
  tsr_export_choices_add (choices, _ ("Worked Solution"), &worksheet);
}

static void
product_panel_dispose (GObject *object)
{
  g_clear_pointer (&PRODUCT_PANEL (object)->shown, tsr_state_unref);
  finish_typing (PRODUCT_PANEL (object));
  G_OBJECT_CLASS (product_panel_parent_class)->dispose (object);
}

static void
product_panel_class_init (ProductPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = product_panel_dispose;
  panel_class->attached = product_panel_attached;
  panel_class->update = product_panel_update;
  panel_class->list_exports = product_panel_list_exports;

  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  g_type_ensure (TSR_TYPE_MODE_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/product/product-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, view_switcher);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, n_entry);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, n_slider);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, k_entry);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, fewer_button);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, best_k_switch);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, unbounded_switch);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, number_problem);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, split_list);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, split_entry);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, restart_button);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, step_row);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, stride_row);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, split_problem);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, answer_view);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, digits_expander);
  gtk_widget_class_bind_template_child (widget_class, ProductPanel, digits_label);
  gtk_widget_class_bind_template_callback (widget_class, view_selected);
  gtk_widget_class_bind_template_callback (widget_class, field_changed);
  gtk_widget_class_bind_template_callback (widget_class, field_activated);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, k_stepped);
  gtk_widget_class_bind_template_callback (widget_class, best_k_switch_toggled);
  gtk_widget_class_bind_template_callback (widget_class, unbounded_switch_toggled);
  gtk_widget_class_bind_template_callback (widget_class, restart_clicked);
  gtk_widget_class_bind_template_callback (widget_class, step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, stride_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_digits);
  gtk_widget_class_bind_template_callback (widget_class, worksheet_clicked);
}

static void
product_panel_init (ProductPanel *self)
{
  self->hand.panel = TSR_PANEL (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  product_slider_set_up (self->n_slider);
}
