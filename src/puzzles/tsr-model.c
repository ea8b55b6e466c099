/* SPDX-License-Identifier: MIT */

#include "tsr-model.h"

#include "core/tsr-i18n.h"

typedef struct
{
  TsrDocument *document;
  TsrModel *root;
  GPtrArray *parts; /* which the root owns */
  gboolean is_orphan;

  const TsrFigure *figure;
  TsrScene scene;
  guint cursor;
  gboolean is_cursor_pinned;
  TsrModel *animated;
} TsrModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TsrModel, tsr_model, TSR_TYPE_BINDABLE)

static TsrModelPrivate *
get_private (gpointer self)
{
  return tsr_model_get_instance_private (self);
}

TsrModel *
tsr_model_get_root (gpointer self)
{
  return get_private (self)->root;
}

/* The model whose board it uses. */
static TsrModel *
get_host (gpointer self)
{
  return TSR_MODEL_GET_CLASS (self)->has_own_board ? self : tsr_model_get_root (self);
}

static gboolean
is_active (TsrModel *self)
{
  const guint modes = TSR_MODEL_GET_CLASS (self)->modes;

  if (get_private (self)->is_orphan)
    return FALSE;
  return modes == 0 || (modes >> tsr_document_get_mode (tsr_model_get_document (self)) & 1);
}

static void
start (TsrModel *self, TsrModel *root, TsrDocument *document)
{
  static const char *const changes[] = { "changed", "amended", "answered" };
  const TsrModelClass *klass = TSR_MODEL_GET_CLASS (self);

  get_private (self)->root = root;
  get_private (self)->document = g_object_ref (document);
  if (klass->reset != NULL)
    g_signal_connect_object (document, "changed", G_CALLBACK (klass->reset), self,
                             G_CONNECT_SWAPPED);
  /* After every part has been reset. */
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (document, changes[i], G_CALLBACK (tsr_bindable_update), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (klass->start != NULL)
    klass->start (self);
}

TsrModel *
tsr_model_new (TsrDocument *document)
{
  TsrModel *self = g_object_new (tsr_document_get_puzzle (document)->get_model_type (), NULL);
  g_autoptr (GPtrArray) parts = NULL;

  start (self, self, document);
  parts = tsr_model_list_parts (self);
  for (guint i = 0; i < parts->len; i++)
    tsr_bindable_update (g_ptr_array_index (parts, i));
  return self;
}

gpointer
tsr_model_add_part (gpointer self, GType type)
{
  TsrModel *part = g_object_new (type, NULL);

  g_ptr_array_add (get_private (tsr_model_get_root (self))->parts, part);
  start (part, tsr_model_get_root (self), tsr_model_get_document (self));
  return part;
}

GPtrArray *
tsr_model_list_parts (TsrModel *self)
{
  GPtrArray *all = g_ptr_array_new ();

  g_ptr_array_add (all, tsr_model_get_root (self));
  g_ptr_array_extend (all, get_private (tsr_model_get_root (self))->parts, NULL, NULL);
  return all;
}

gpointer
tsr_model_find_part (gpointer self, GType type)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self);

  for (guint i = 0; i < parts->len; i++)
    if (G_OBJECT_TYPE (g_ptr_array_index (parts, i)) == type)
      return g_ptr_array_index (parts, i);
  g_return_val_if_reached (NULL);
}

const char *
tsr_model_get_name (TsrModel *self)
{
  return TSR_MODEL_GET_CLASS (self)->name;
}

static gboolean
offer (TsrModel *self, const TsrEvent *event)
{
  if (TSR_MODEL_GET_CLASS (self)->handle == NULL || !is_active (self) ||
      !TSR_MODEL_GET_CLASS (self)->handle (self, event))
    return FALSE;
  tsr_bindable_update (self);
  return TRUE;
}

gboolean
tsr_model_handle (TsrModel *self, const TsrEvent *event)
{
  const GPtrArray *parts = get_private (self)->parts;

  for (guint i = 0; i < parts->len; i++)
    if (get_host (g_ptr_array_index (parts, i)) == self &&
        offer (g_ptr_array_index (parts, i), event))
      return TRUE;
  return offer (self, event);
}

void
tsr_model_commit (TsrModel *self)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self);

  for (guint i = 0; i < parts->len; i++)
    {
      TsrModel *part = g_ptr_array_index (parts, i);

      if (TSR_MODEL_GET_CLASS (part)->commit == NULL || !is_active (part))
        continue;
      TSR_MODEL_GET_CLASS (part)->commit (part);
      tsr_bindable_update (part);
    }
}

GPtrArray *
tsr_model_list_exports (TsrModel *self)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self);
  GPtrArray *choices = tsr_export_choices_new ();

  for (guint i = 0; i < parts->len; i++)
    {
      TsrModel *part = g_ptr_array_index (parts, i);

      if (TSR_MODEL_GET_CLASS (part)->list_exports != NULL && is_active (part))
        TSR_MODEL_GET_CLASS (part)->list_exports (part, choices);
    }
  if (choices->len == 0)
    tsr_export_choices_add (choices, _ ("Puzzle"),
                            &(TsrSubject){ .state = tsr_model_get_state (self) });
  return choices;
}

TsrDocument *
tsr_model_get_document (gpointer self)
{
  return get_private (self)->document;
}

gconstpointer
tsr_model_get_state (gpointer self)
{
  return tsr_document_get_state (tsr_model_get_document (self));
}

void
tsr_model_edit (gpointer self, TsrState *state)
{
  tsr_document_edit (tsr_model_get_document (self), state);
}

TsrRunner *
tsr_model_add_runner (gpointer self, GCallback on_finished)
{
  TsrRunner *runner = tsr_document_add_runner (tsr_model_get_document (self));

  if (on_finished != NULL)
    g_signal_connect_object (runner, "finished", on_finished, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "finished", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  return runner;
}

void
tsr_model_show (gpointer self, const TsrFigure *figure, const TsrScene *scene)
{
  TsrModelPrivate *host = get_private (get_host (self));

  /* What an overlay holds can have changed unseen. */
  if (figure == host->figure && scene->state == host->scene.state &&
      scene->result == host->scene.result && scene->step == host->scene.step &&
      scene->overlay == NULL && host->scene.overlay == NULL)
    return;

  host->figure = figure;
  tsr_scene_set (&host->scene, scene);
  if (host->cursor >= tsr_figure_count_targets (figure, scene))
    host->cursor = 0;
  g_signal_emit_by_name (get_host (self), "scene-changed");
}

const TsrFigure *
tsr_model_get_figure (gpointer self)
{
  return get_private (get_host (self))->figure;
}

const TsrScene *
tsr_model_get_scene (gpointer self)
{
  return &get_private (get_host (self))->scene;
}

guint
tsr_model_get_cursor (gpointer self)
{
  return get_private (get_host (self))->cursor;
}

void
tsr_model_set_cursor (gpointer self, guint target)
{
  TsrModelPrivate *host = get_private (get_host (self));

  if (host->figure == NULL || target >= tsr_figure_count_targets (host->figure, &host->scene))
    return;
  host->cursor = target;
  g_signal_emit_by_name (get_host (self), "cursor-moved");
}

gboolean
tsr_model_is_cursor_pinned (gpointer self)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self);

  for (guint i = 0; i < parts->len; i++)
    {
      TsrModel *part = g_ptr_array_index (parts, i);

      if (get_private (part)->is_cursor_pinned && is_active (part) &&
          get_host (part) == get_host (self))
        return TRUE;
    }
  return FALSE;
}

void
tsr_model_pin_cursor (gpointer self, gboolean pinned)
{
  if (get_private (self)->is_cursor_pinned == pinned)
    return;
  get_private (self)->is_cursor_pinned = pinned;
  g_signal_emit_by_name (get_host (self), "cursor-moved");
}

void
tsr_model_animate (gpointer self, guint milliseconds)
{
  g_signal_emit_by_name (get_host (self), "animate", 0);
  get_private (get_host (self))->animated = self;
  if (milliseconds > 0)
    g_signal_emit_by_name (get_host (self), "animate", milliseconds);
}

void
tsr_model_advance_animation (TsrModel *self, double progress)
{
  TsrModel *animated = get_private (self)->animated;

  if (animated != NULL)
    TSR_MODEL_GET_CLASS (animated)->animate (animated, progress);
}

void
tsr_model_focus_board (gpointer self)
{
  g_signal_emit_by_name (get_host (self), "focus");
}

void
tsr_model_ring_bell (gpointer self)
{
  g_signal_emit_by_name (get_host (self), "bell");
}

void
tsr_model_put_tone (gpointer self, const char *prefix, TsrTone tone)
{
  static const struct
  {
    const char *icon;
    const char *style[2];
  } looks[] = {
    [TSR_TONE_INFO] = { "dialog-information-symbolic", { "accent" } },
    [TSR_TONE_SUCCESS] = { "object-select-symbolic", { "success" } },
    [TSR_TONE_PROBLEM] = { "dialog-warning-symbolic", { "warning" } },
  };
  g_autofree char *icon = g_strconcat (prefix, "-icon", NULL);
  g_autofree char *style = g_strconcat (prefix, "-style", NULL);

  tsr_bindable_put_string (self, icon, looks[tone].icon);
  tsr_bindable_put_strv (self, style, looks[tone].style);
}

void
tsr_model_put_status (gpointer self, TsrTone tone, const char *text)
{
  tsr_bindable_put_string (tsr_model_get_root (self), "status", text);
  tsr_model_put_tone (tsr_model_get_root (self), "status", tone);
}

void
tsr_model_say (gpointer self, const char *text)
{
  g_signal_emit_by_name (tsr_model_get_root (self), "message", text);
}

void
tsr_model_confirm (gpointer self, const TsrQuestion *question)
{
  g_signal_emit_by_name (tsr_model_get_root (self), "confirm", question);
}

void
tsr_model_copy (gpointer self, const char *text)
{
  g_signal_emit_by_name (tsr_model_get_root (self), "copy", text);
}

void
tsr_model_export (gpointer self, const char *title, const TsrSubject *subject)
{
  g_autoptr (GPtrArray) choices = tsr_export_choices_new ();

  tsr_export_choices_add (choices, title, subject);
  g_signal_emit_by_name (tsr_model_get_root (self), "export", choices);
}

void
tsr_model_open (gpointer self, TsrState *state)
{
  g_signal_emit_by_name (tsr_model_get_root (self), "open", state);
  tsr_state_unref (state);
}

static void
on_mode_set (TsrModel *self)
{
  tsr_document_set_mode (tsr_model_get_document (self), tsr_bindable_get_uint (self, "mode"));
}

static void
tsr_model_update (TsrBindable *bindable)
{
  TsrModel *self = TSR_MODEL (bindable);

  tsr_bindable_put_uint (self, "mode", tsr_document_get_mode (tsr_model_get_document (self)));
  tsr_bindable_put_boolean (self, "active", is_active (self));
  if (TSR_MODEL_GET_CLASS (self)->update != NULL && is_active (self))
    TSR_MODEL_GET_CLASS (self)->update (self);
}

/* A widget can hold on to a part for longer than the root lives. It is left inactive for good. */
static void
tsr_model_dispose (GObject *object)
{
  GPtrArray *parts = get_private (object)->parts;

  for (guint i = 0; i < parts->len; i++)
    {
      TsrModel *part = g_ptr_array_index (parts, i);

      get_private (part)->root = part;
      get_private (part)->is_orphan = TRUE;
      g_signal_handlers_disconnect_by_data (tsr_model_get_document (part), part);
    }
  for (guint i = 0; i < parts->len; i++)
    tsr_bindable_update (g_ptr_array_index (parts, i));
  g_ptr_array_set_size (parts, 0);

  G_OBJECT_CLASS (tsr_model_parent_class)->dispose (object);
}

static void
tsr_model_finalize (GObject *object)
{
  TsrModelPrivate *priv = get_private (object);

  tsr_scene_set (&priv->scene, NULL);
  g_ptr_array_unref (priv->parts);
  g_object_unref (priv->document);

  G_OBJECT_CLASS (tsr_model_parent_class)->finalize (object);
}

static void
tsr_model_class_init (TsrModelClass *klass)
{
  const TsrProperty properties[] = {
    { "mode", G_TYPE_UINT, G_CALLBACK (on_mode_set) },
    { "active", G_TYPE_BOOLEAN },
    { "status", G_TYPE_STRING },
    { "status-icon", G_TYPE_STRING },
    { "status-style", G_TYPE_STRV },
    { "veiled", G_TYPE_BOOLEAN },
    { "away", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  static const struct
  {
    const char *name;
    GType parameter;
  } signals[] = {
    { "message", G_TYPE_STRING },
    { "copy", G_TYPE_STRING },
    { "export", G_TYPE_POINTER },
    { "confirm", G_TYPE_POINTER },
    { "open", G_TYPE_POINTER },
    { "scene-changed" },
    { "cursor-moved" },
    { "animate", G_TYPE_UINT },
    { "focus" },
    { "bell" },
  };

  G_OBJECT_CLASS (klass)->dispose = tsr_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = tsr_model_finalize;
  TSR_BINDABLE_CLASS (klass)->update = tsr_model_update;
  tsr_bindable_class_install (klass, properties, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i].name, TSR_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, signals[i].parameter != G_TYPE_INVALID, signals[i].parameter);
}

static void
tsr_model_init (TsrModel *self)
{
  get_private (self)->parts = g_ptr_array_new_with_free_func (g_object_unref);
}
