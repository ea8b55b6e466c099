/* SPDX-License-Identifier: MIT */

#include "tsr-text-pane.h"

#include "core/tsr-i18n.h"
#include "tsr-load.h"

#define TYPING_PAUSE_MS 300
#define MAX_FITTED_LINES 14
/* A text view lays out every line on the main thread. */
#define MAX_SHOWN_BYTES 24000
/* The text of a heavier state is sure to be longer than that, and slow to write. */
#define MAX_SHOWN_WEIGHT TSR_MIB

struct _TsrTextPane
{
  AdwBin parent_instance;

  GtkWidget *text_frame;
  GtkTextView *puzzle_text;
  GtkLabel *help_label;
  GtkWidget *problem;

  TsrDocument *document;
  TsrRunner *reader;
  guint pause_source;
  gboolean is_echo; /* the text and the board are being brought into step */
};

G_DEFINE_FINAL_TYPE (TsrTextPane, tsr_text_pane, ADW_TYPE_BIN)

static void
show_note (TsrTextPane *self, const char *note)
{
  gtk_label_set_text (self->help_label,
                      note != NULL ? note
                                   : _ (tsr_document_get_puzzle (self->document)->input_help));
}

static void
show_error (TsrTextPane *self, const GError *error)
{
  g_object_set (self->problem, "text", error != NULL ? error->message : NULL, NULL);
}

/* NULL stands for a text that is too large. */
static void
show_text (TsrTextPane *self, const char *text)
{
  const gboolean fits = text != NULL;

  g_clear_handle_id (&self->pause_source, g_source_remove);
  tsr_runner_clear (self->reader);
  self->is_echo = TRUE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->puzzle_text), fits ? text : "", -1);
  self->is_echo = FALSE;
  gtk_widget_set_visible (self->text_frame, fits);
  show_note (
      self,
      fits ? NULL
           : _ ("This puzzle is too large to show as text. It can still be copied and exported."));
}

static void
on_document_changed (TsrTextPane *self)
{
  const TsrState *state = tsr_document_get_state (self->document);
  g_autofree char *text = NULL;

  if (self->is_echo || tsr_document_get_refused_text (self->document) != NULL)
    return;
  if (state->weight <= MAX_SHOWN_WEIGHT)
    text = state->puzzle->serialize_translated != NULL ? state->puzzle->serialize_translated (state)
                                                       : state->puzzle->serialize (state);
  show_text (self, text != NULL && strlen (text) <= MAX_SHOWN_BYTES ? text : NULL);
  show_error (self, NULL);
}

static char *
dup_text (TsrTextPane *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->puzzle_text), "text", &text, NULL);
  return text;
}

static void
on_read (TsrTextPane *self)
{
  const TsrLoaded *loaded = (const TsrLoaded *) tsr_runner_get_result (self->reader);
  const gboolean is_refused = loaded == NULL || loaded->input.items != NULL;
  g_autofree char *text = dup_text (self);

  tsr_document_set_refused_text (self->document, is_refused ? text : NULL, TRUE);
  show_error (self, tsr_runner_get_error (self->reader));
  show_note (self, NULL);
  if (loaded == NULL)
    return;
  if (loaded->input.document != NULL)
    {
      /* It may be for another tab. */
      gtk_widget_activate_action (GTK_WIDGET (self), "win.read-text", "s", text);
      on_document_changed (self);
      return;
    }

  /* A list to choose from would interrupt the typing. */
  if (loaded->input.items != NULL)
    {
      g_object_set (self->problem, "text",
                    _ ("This is more than one puzzle. To choose one, paste the text on the board."),
                    NULL);
      return;
    }

  show_note (self, loaded->input.note);
  self->is_echo = TRUE;
  tsr_document_edit_merging (self->document, tsr_state_ref (loaded->input.state), "text");
  self->is_echo = FALSE;
}

static gboolean
read_typed_text (gpointer data)
{
  TsrTextPane *self = data;
  char *text = dup_text (self);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  self->pause_source = 0;
  tsr_load_bytes (self->reader, bytes, tsr_document_get_state (self->document));
  return G_SOURCE_REMOVE;
}

void
tsr_text_pane_commit (TsrTextPane *self)
{
  if (self->pause_source != 0)
    {
      g_source_remove (self->pause_source);
      read_typed_text (self);
    }
  /* The text is short enough to be read within a frame or two. */
  if (self->reader != NULL)
    tsr_runner_await (self->reader, G_TIME_SPAN_MINUTE);
}

/* The box grows with its lines, up to a point, since it has no scrollbar to show that there are
 * more. */
static void
fit_height (TsrTextPane *self)
{
  const int n_lines = gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (self->puzzle_text));
  g_autoptr (PangoLayout) line =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->puzzle_text), "0");
  int height;

  pango_layout_get_pixel_size (line, NULL, &height);
  gtk_widget_set_size_request (self->text_frame, -1,
                               MIN (n_lines, MAX_FITTED_LINES) * (height + 1) +
                                   2 * gtk_text_view_get_top_margin (self->puzzle_text));
}

static void
on_text_changed (TsrTextPane *self)
{
  fit_height (self);
  if (self->is_echo || self->document == NULL)
    return;
  tsr_runner_clear (self->reader);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add (TYPING_PAUSE_MS, read_typed_text, self);
}

/* A huge paste goes straight to the board. */
static void
on_insert_text (TsrTextPane *self,
                const GtkTextIter *place,
                const char *text,
                int length,
                GtkTextBuffer *buffer)
{
  if (length <= MAX_SHOWN_BYTES)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  g_clear_handle_id (&self->pause_source, g_source_remove);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.read-text", "s", text);
}

void
tsr_text_pane_set_document (TsrTextPane *self, TsrDocument *document)
{
  g_set_object (&self->document, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  if (tsr_document_get_refused_text (document) == NULL)
    return;
  /* A draft keeps the text, but not the reason. */
  show_text (self, tsr_document_get_refused_text (document));
  read_typed_text (self);
}

gboolean
tsr_text_pane_can_show (const char *text)
{
  return *text != '\0' && strlen (text) <= MAX_SHOWN_BYTES;
}

void
tsr_text_pane_show_refused (TsrTextPane *self, const char *text, const GError *error)
{
  tsr_document_set_refused_text (self->document, text, FALSE);
  show_text (self, text);
  show_error (self, error);
}

static void
tsr_text_pane_dispose (GObject *object)
{
  TsrTextPane *self = TSR_TEXT_PANE (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_object (&self->reader);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (tsr_text_pane_parent_class)->dispose (object);
}

static void
tsr_text_pane_class_init (TsrTextPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_text_pane_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-text-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrTextPane, text_frame);
  gtk_widget_class_bind_template_child (widget_class, TsrTextPane, puzzle_text);
  gtk_widget_class_bind_template_child (widget_class, TsrTextPane, help_label);
  gtk_widget_class_bind_template_child (widget_class, TsrTextPane, problem);
  gtk_widget_class_bind_template_callback (widget_class, tsr_text_pane_commit);
}

static void
tsr_text_pane_init (TsrTextPane *self)
{
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->puzzle_text), GTK_TEXT_DIR_LTR);
  self->reader = tsr_runner_new ();
  buffer = gtk_text_view_get_buffer (self->puzzle_text);
  g_signal_connect_object (self->reader, "finished", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert_text), self,
                           G_CONNECT_SWAPPED);
}
