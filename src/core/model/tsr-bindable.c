/* SPDX-License-Identifier: MIT */

#include "tsr-bindable.h"

#include <stdlib.h>

/* On a GParamSpec: its place in the list, and the TsrProperty or TsrAction that it stands for. */
#define ORDER g_quark_from_static_string ("tsr-bindable-order")
#define ENTRY g_quark_from_static_string ("tsr-bindable-entry")

typedef struct
{
  GHashTable *values;  /* a GValue for each GParamSpec */
  GHashTable *enabled; /* the actions that this update has enabled */
  gboolean is_updating;
  gboolean is_stale;
  guint notify_depth;
} TsrBindablePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TsrBindable, tsr_bindable, G_TYPE_SIMPLE_ACTION_GROUP)

typedef struct
{
  GObject *object;
  GParamSpec *pspec;
} Refusal;

static void
value_free (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static GParamSpec *
find_property (gpointer self, const char *name)
{
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (self), name);

  if (pspec == NULL)
    g_error ("%s has no property %s", G_OBJECT_TYPE_NAME (self), name);
  return pspec;
}

static GValue *
get_value (gpointer self, GParamSpec *pspec)
{
  const TsrBindablePrivate *priv = tsr_bindable_get_instance_private (self);
  GValue *value = g_hash_table_lookup (priv->values, pspec);

  if (value == NULL)
    {
      value = g_value_init (g_new0 (GValue, 1), pspec->value_type);
      g_param_value_set_default (pspec, value);
      g_hash_table_insert (priv->values, pspec, value);
    }
  return value;
}

static gboolean
has_value (gpointer self, GParamSpec *pspec, const GValue *value)
{
  const GValue *held = get_value (self, pspec);

  if (G_VALUE_HOLDS (value, G_TYPE_STRV) && g_value_get_boxed (held) != NULL &&
      g_value_get_boxed (value) != NULL)
    return g_strv_equal (g_value_get_boxed (held), g_value_get_boxed (value));
  return g_param_values_cmp (pspec, held, value) == 0;
}

static void
put (gpointer self, const char *name, const GValue *value)
{
  GParamSpec *pspec = find_property (self, name);

  if (has_value (self, pspec, value))
    return;
  g_value_copy (value, get_value (self, pspec));
  g_object_notify_by_pspec (self, pspec);

  if (G_VALUE_HOLDS_STRING (value))
    {
      g_autofree char *has_name = g_strconcat ("has-", name, NULL);

      tsr_bindable_put_boolean (self, has_name, *g_value_get_string (value) != '\0');
    }
}

void
tsr_bindable_put_boolean (gpointer self, const char *name, gboolean value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_set_boolean (g_value_init (&boxed, G_TYPE_BOOLEAN), value);
  put (self, name, &boxed);
}

void
tsr_bindable_put_uint (gpointer self, const char *name, guint value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_set_uint (g_value_init (&boxed, G_TYPE_UINT), value);
  put (self, name, &boxed);
}

void
tsr_bindable_put_double (gpointer self, const char *name, double value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_set_double (g_value_init (&boxed, G_TYPE_DOUBLE), value);
  put (self, name, &boxed);
}

void
tsr_bindable_put_string (gpointer self, const char *name, const char *value)
{
  tsr_bindable_take_string (self, name, g_strdup (value));
}

void
tsr_bindable_take_string (gpointer self, const char *name, char *value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_take_string (g_value_init (&boxed, G_TYPE_STRING), value != NULL ? value : g_strdup (""));
  put (self, name, &boxed);
}

void
tsr_bindable_put_strv (gpointer self, const char *name, const char *const *value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_set_boxed (g_value_init (&boxed, G_TYPE_STRV), value);
  put (self, name, &boxed);
}

void
tsr_bindable_put_object (gpointer self, const char *name, gpointer value)
{
  g_auto (GValue) boxed = G_VALUE_INIT;

  g_value_set_object (g_value_init (&boxed, find_property (self, name)->value_type), value);
  put (self, name, &boxed);
}

gboolean
tsr_bindable_get_boolean (gpointer self, const char *name)
{
  return g_value_get_boolean (get_value (self, find_property (self, name)));
}

guint
tsr_bindable_get_uint (gpointer self, const char *name)
{
  return g_value_get_uint (get_value (self, find_property (self, name)));
}

const char *
tsr_bindable_get_string (gpointer self, const char *name)
{
  return g_value_get_string (get_value (self, find_property (self, name)));
}

void
tsr_bindable_activate (gpointer self, const char *action)
{
  g_action_activate (g_action_map_lookup_action (self, action), NULL);
}

void
tsr_bindable_enable (gpointer self, const char *action, gboolean enabled)
{
  const TsrBindablePrivate *priv = tsr_bindable_get_instance_private (self);
  GAction *found = g_action_map_lookup_action (self, action);

  g_return_if_fail (found != NULL);
  if (enabled)
    g_hash_table_add (priv->enabled, found);
}

static void
put_enabled_actions (TsrBindable *self)
{
  const TsrBindablePrivate *priv = tsr_bindable_get_instance_private (self);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *can_name = g_strconcat ("can-", names[i], NULL);

      tsr_bindable_put_boolean (
          self, can_name,
          g_hash_table_contains (priv->enabled,
                                 g_action_map_lookup_action (G_ACTION_MAP (self), names[i])));
    }
}

void
tsr_bindable_update (gpointer self)
{
  TsrBindablePrivate *priv = tsr_bindable_get_instance_private (self);

  priv->is_stale = TRUE;
  if (priv->is_updating)
    return;

  priv->is_updating = TRUE;
  g_object_freeze_notify (g_object_ref (self));
  while (priv->is_stale)
    {
      priv->is_stale = FALSE;
      g_hash_table_remove_all (priv->enabled);
      TSR_BINDABLE_GET_CLASS (self)->update (self);
    }
  put_enabled_actions (self);
  priv->is_updating = FALSE;
  g_object_thaw_notify (self);
  g_object_unref (self);
}

static void
notify_refusal (gpointer data)
{
  g_autofree Refusal *refusal = data;

  g_object_notify_by_pspec (refusal->object, refusal->pspec);
  g_object_unref (refusal->object);
}

static void
tsr_bindable_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const TsrBindablePrivate *priv = tsr_bindable_get_instance_private (TSR_BINDABLE (object));
  const TsrProperty *property = g_param_spec_get_qdata (pspec, ENTRY);

  /* A widget that takes on a new range or list passes through values that nobody chose. */
  if (priv->notify_depth > 0 || has_value (object, pspec, value))
    return;

  put (object, pspec->name, value);
  ((void (*) (gpointer)) property->on_set) (object);
  tsr_bindable_update (object);

  /* Later, since the binding that brought the value does not listen until it is done. */
  if (!has_value (object, pspec, value))
    g_idle_add_once (notify_refusal,
                     g_memdup2 (&(Refusal){ g_object_ref (object), pspec }, sizeof (Refusal)));
}

static void
tsr_bindable_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (get_value (object, pspec), value);
}

static int
compare_order (const void *a, const void *b)
{
  return GPOINTER_TO_INT (g_param_spec_get_qdata (*(GParamSpec *const *) a, ORDER)) -
         GPOINTER_TO_INT (g_param_spec_get_qdata (*(GParamSpec *const *) b, ORDER));
}

static void
tsr_bindable_dispatch_properties_changed (GObject *object, guint n_pspecs, GParamSpec **pspecs)
{
  TsrBindablePrivate *priv = tsr_bindable_get_instance_private (TSR_BINDABLE (object));

  qsort (pspecs, n_pspecs, sizeof *pspecs, compare_order);
  priv->notify_depth++;
  G_OBJECT_CLASS (tsr_bindable_parent_class)
      ->dispatch_properties_changed (object, n_pspecs, pspecs);
  priv->notify_depth--;
}

static GParamSpec *
create_pspec (const char *name, GType type, GParamFlags flags)
{
  if (type == G_TYPE_BOOLEAN)
    return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
  if (type == G_TYPE_UINT)
    return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
  if (type == G_TYPE_DOUBLE)
    return g_param_spec_double (name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
  if (type == G_TYPE_STRING)
    return g_param_spec_string (name, NULL, NULL, "", flags);
  if (type == G_TYPE_STRV)
    return g_param_spec_boxed (name, NULL, NULL, type, flags);
  return g_param_spec_object (name, NULL, NULL, type, flags);
}

static GParamSpec *
install (GObjectClass *klass, const char *prefix, const char *name, GType type, gboolean writable)
{
  static int last_id;
  const int id = g_atomic_int_add (&last_id, 1) + 1;
  g_autofree char *full_name = g_strconcat (prefix, name, NULL);
  GParamSpec *pspec =
      create_pspec (full_name, type,
                    G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | (writable ? G_PARAM_WRITABLE : 0));

  g_param_spec_set_qdata (pspec, ORDER, GINT_TO_POINTER (id));
  g_object_class_install_property (klass, (guint) id, pspec);
  return pspec;
}

void
tsr_bindable_class_install (gpointer klass, const TsrProperty *properties, const TsrAction *actions)
{
  G_OBJECT_CLASS (klass)->get_property = tsr_bindable_get_property;
  G_OBJECT_CLASS (klass)->set_property = tsr_bindable_set_property;

  for (const TsrProperty *each = properties; each != NULL && each->name != NULL; each++)
    {
      g_param_spec_set_qdata_full (
          install (klass, "", each->name, each->type, each->on_set != NULL), ENTRY,
          g_memdup2 (each, sizeof *each), g_free);
      if (each->type == G_TYPE_STRING)
        install (klass, "has-", each->name, G_TYPE_BOOLEAN, FALSE);
    }
  for (const TsrAction *each = actions; each != NULL && each->name != NULL; each++)
    g_param_spec_set_qdata_full (install (klass, "can-", each->name, G_TYPE_BOOLEAN, FALSE), ENTRY,
                                 g_memdup2 (each, sizeof *each), g_free);
}

static void
on_activated (GAction *action, GVariant *target, gpointer data)
{
  g_autoptr (TsrBindable) self = g_object_ref (data);
  g_autofree char *can_name = g_strconcat ("can-", g_action_get_name (action), NULL);
  const TsrAction *entry = g_param_spec_get_qdata (find_property (self, can_name), ENTRY);

  if (target != NULL)
    ((void (*) (gpointer, guint)) entry->activate) (self, g_variant_get_uint32 (target));
  else
    ((void (*) (gpointer)) entry->activate) (self);
  tsr_bindable_update (self);
}

static void
tsr_bindable_constructed (GObject *object)
{
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_pspecs);

  G_OBJECT_CLASS (tsr_bindable_parent_class)->constructed (object);

  for (guint i = 0; i < n_pspecs; i++)
    {
      const TsrAction *entry = g_param_spec_get_qdata (pspecs[i], ENTRY);
      g_autoptr (GSimpleAction) action = NULL;

      if (!g_str_has_prefix (pspecs[i]->name, "can-"))
        continue;
      action = g_simple_action_new (entry->name, entry->has_target ? G_VARIANT_TYPE_UINT32 : NULL);
      g_signal_connect_object (action, "activate", G_CALLBACK (on_activated), object,
                               G_CONNECT_DEFAULT);
      g_object_bind_property (object, pspecs[i]->name, action, "enabled", G_BINDING_SYNC_CREATE);
      g_action_map_add_action (G_ACTION_MAP (object), G_ACTION (action));
    }
}

static void
tsr_bindable_finalize (GObject *object)
{
  const TsrBindablePrivate *priv = tsr_bindable_get_instance_private (TSR_BINDABLE (object));

  g_hash_table_unref (priv->values);
  g_hash_table_unref (priv->enabled);

  G_OBJECT_CLASS (tsr_bindable_parent_class)->finalize (object);
}

static void
tsr_bindable_class_init (TsrBindableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = tsr_bindable_constructed;
  object_class->dispatch_properties_changed = tsr_bindable_dispatch_properties_changed;
  object_class->finalize = tsr_bindable_finalize;
}

static void
tsr_bindable_init (TsrBindable *self)
{
  TsrBindablePrivate *priv = tsr_bindable_get_instance_private (self);

  priv->values = g_hash_table_new_full (NULL, NULL, NULL, value_free);
  priv->enabled = g_hash_table_new (NULL, NULL);
}
