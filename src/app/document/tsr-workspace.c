/* SPDX-License-Identifier: MIT */

#include "tsr-workspace.h"

#define DOCUMENT_KEY "tsr-document"
/* The workspace of a tab, wherever it has been dragged to, until its document is closed. */
#define HOME_KEY "tsr-home"

struct _TsrWorkspace
{
  AdwBin parent_instance;

  AdwTabView *view;

  TsrSession *session;
  const TsrPuzzle *puzzle;
  gboolean is_following; /* the tabs are changing because the session has */
  GHashTable *tabs;      /* by document, even one that is being dragged and so is in no view */
  gboolean is_returning; /* the next tab to arrive goes back to its old place */
  guint settle_source;
};

G_DEFINE_FINAL_TYPE (TsrWorkspace, tsr_workspace, ADW_TYPE_BIN)

static guint close_requested_signal;

static TsrDocument *
get_document (AdwTabPage *tab)
{
  return g_object_get_data (G_OBJECT (tab), DOCUMENT_KEY);
}

static TsrWorkspace *
get_home (AdwTabPage *tab)
{
  return g_object_get_data (G_OBJECT (tab), HOME_KEY);
}

static AdwTabPage *
find_tab (TsrWorkspace *self, TsrDocument *document)
{
  return g_hash_table_lookup (self->tabs, document);
}

static gboolean
is_in_view (TsrWorkspace *self, AdwTabPage *tab)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    if (adw_tab_view_get_nth_page (self->view, i) == tab)
      return TRUE;
  return FALSE;
}

TsrPage *
tsr_workspace_get_page (TsrWorkspace *self)
{
  AdwTabPage *tab = find_tab (self, tsr_session_get_selected (self->session, self->puzzle));
  AdwBin *holder = ADW_BIN (adw_tab_page_get_child (tab));

  /* A page is built when it is first shown, which keeps the start quick and small. */
  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, GTK_WIDGET (tsr_page_new (self->session, get_document (tab))));
  return TSR_PAGE (adw_bin_get_child (holder));
}

char *
tsr_workspace_dup_title (TsrSession *session, TsrDocument *document)
{
  g_autofree char *name = tsr_session_dup_name (session, document);

  return g_strconcat (tsr_document_is_modified (document) ? "• " : "", name, NULL);
}

static void
show_title (TsrWorkspace *self, TsrDocument *document)
{
  AdwTabPage *tab = find_tab (self, document);
  GFile *file = tsr_document_get_file (document);
  g_autofree char *title = tsr_workspace_dup_title (self->session, document);
  g_autofree char *place = file != NULL ? g_file_get_parse_name (file) : g_strdup ("");
  g_autofree char *tooltip = g_markup_escape_text (place, -1);

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_tooltip (tab, tooltip);
}

static void
on_added (TsrWorkspace *self, TsrDocument *document)
{
  AdwTabPage *tab;

  if (tsr_document_get_puzzle (document) != self->puzzle)
    return;

  self->is_following = TRUE;
  tab = adw_tab_view_append (self->view, adw_bin_new ());
  self->is_following = FALSE;
  g_object_set_data_full (G_OBJECT (tab), DOCUMENT_KEY, g_object_ref (document), g_object_unref);
  g_object_set_data (G_OBJECT (tab), HOME_KEY, self);
  g_hash_table_insert (self->tabs, document, g_object_ref (tab));
  g_signal_connect_object (document, "changed", G_CALLBACK (show_title), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "amended", G_CALLBACK (show_title), self, G_CONNECT_SWAPPED);
  show_title (self, document);
}

static void
on_selected (TsrWorkspace *self, TsrDocument *document)
{
  AdwTabPage *tab = find_tab (self, document);

  if (!is_in_view (self, tab))
    return;

  self->is_following = TRUE;
  adw_tab_view_set_selected_page (self->view, tab);
  self->is_following = FALSE;
  tsr_workspace_get_page (self);
}

/* The toolkit can hold on to a tab that has been dragged, but need not keep its content. */
static void
release_tab (gpointer tab)
{
  g_object_set_data (tab, HOME_KEY, NULL);
  adw_bin_set_child (ADW_BIN (adw_tab_page_get_child (tab)), NULL);
  g_object_set_data (tab, DOCUMENT_KEY, NULL);
  g_object_unref (tab);
}

static void
on_removed (TsrWorkspace *self, TsrDocument *document)
{
  AdwTabPage *tab = find_tab (self, document);

  if (tab == NULL)
    return;

  g_signal_handlers_disconnect_by_data (document, self);
  self->is_following = TRUE;
  if (is_in_view (self, tab))
    adw_tab_view_close_page (self->view, tab);
  self->is_following = FALSE;
  g_hash_table_remove (self->tabs, document);
}

/* Whether the session has to hear of what happened to @tab. */
static gboolean
is_news (TsrWorkspace *self, AdwTabPage *tab)
{
  return !self->is_following && self->session != NULL && tab != NULL && get_home (tab) == self;
}

static void
on_page_selected (TsrWorkspace *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->view);

  if (is_news (self, tab))
    tsr_session_select (self->session, get_document (tab));
}

static void
on_page_reordered (TsrWorkspace *self, AdwTabPage *tab, int position)
{
  if (is_news (self, tab))
    tsr_session_move (self->session, get_document (tab), (guint) position);
}

/* Brings the view back into step with the session after a drop. */
static gboolean
settle (gpointer data)
{
  TsrWorkspace *self = data;
  g_autoptr (GPtrArray) documents = tsr_session_list (self->session, self->puzzle);
  int place = 0;

  self->settle_source = 0;
  on_selected (self, tsr_session_get_selected (self->session, self->puzzle));

  self->is_following = TRUE;
  for (guint i = 0; i < documents->len; i++)
    if (is_in_view (self, find_tab (self, documents->pdata[i])))
      adw_tab_view_reorder_page (self->view, find_tab (self, documents->pdata[i]), place++);

  /* Any that are left belong to another puzzle, or were closed during the drag. */
  for (int i = adw_tab_view_get_n_pages (self->view) - 1; i >= place; i--)
    {
      AdwTabPage *tab = adw_tab_view_get_nth_page (self->view, i);
      TsrWorkspace *home = get_home (tab);

      if (home == NULL)
        adw_tab_view_close_page (self->view, tab);
      else
        {
          home->is_returning = TRUE;
          adw_tab_view_transfer_page (self->view, tab, home->view, 0);
        }
    }
  self->is_following = FALSE;
  return G_SOURCE_REMOVE;
}

/* A view takes any tab that is dropped on it, and must not change until the drop is over. */
static void
on_page_attached (TsrWorkspace *self, AdwTabPage *tab, int position)
{
  if (self->is_following)
    return;
  if (!self->is_returning)
    on_page_reordered (self, tab, position);
  self->is_returning = FALSE;
  if (self->settle_source == 0)
    self->settle_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, settle, self, NULL);
}

/* There is only one window, so a tab that is dropped outside it comes back. */
static AdwTabView *
on_create_window (TsrWorkspace *self)
{
  self->is_returning = TRUE;
  return self->view;
}

static gboolean
on_close_page (TsrWorkspace *self, AdwTabPage *tab)
{
  g_autoptr (TsrDocument) document = is_news (self, tab) ? g_object_ref (get_document (tab)) : NULL;

  adw_tab_view_close_page_finish (self->view, tab, self->is_following);
  if (document != NULL)
    g_signal_emit (self, close_requested_signal, 0, document);
  return GDK_EVENT_STOP;
}

TsrWorkspace *
tsr_workspace_new (TsrSession *session, const TsrPuzzle *puzzle)
{
  TsrWorkspace *self = g_object_new (TSR_TYPE_WORKSPACE, NULL);
  g_autoptr (GPtrArray) documents = tsr_session_list (session, puzzle);

  self->session = g_object_ref (session);
  self->puzzle = puzzle;
  for (guint i = 0; i < documents->len; i++)
    on_added (self, g_ptr_array_index (documents, i));
  on_selected (self, tsr_session_get_selected (session, puzzle));

  g_signal_connect_object (session, "added", G_CALLBACK (on_added), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "removed", G_CALLBACK (on_removed), self, G_CONNECT_SWAPPED);
  return self;
}

static void
tsr_workspace_dispose (GObject *object)
{
  TsrWorkspace *self = TSR_WORKSPACE (object);

  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_object (&self->session);
  g_clear_pointer (&self->tabs, g_hash_table_unref);

  G_OBJECT_CLASS (tsr_workspace_parent_class)->dispose (object);
}

static void
tsr_workspace_class_init (TsrWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_workspace_dispose;
  close_requested_signal = g_signal_new ("close-requested", TSR_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, TSR_TYPE_DOCUMENT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-workspace.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrWorkspace, view);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_page_reordered);
  gtk_widget_class_bind_template_callback (widget_class, on_page_attached);
  gtk_widget_class_bind_template_callback (widget_class, on_create_window);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
}

static void
tsr_workspace_init (TsrWorkspace *self)
{
  self->tabs = g_hash_table_new_full (NULL, NULL, NULL, release_tab);
  gtk_widget_init_template (GTK_WIDGET (self));
}
