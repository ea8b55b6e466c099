/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* An object for templates to bind to. A subclass lists its properties and actions, and puts all of
 * their values in update(), which runs after each action and each property that is set. Only the
 * values that have changed are notified, in the order of the list.
 *
 * A string property NAME comes with a boolean "has-NAME", and an action with "can-NAME". */
#define TSR_TYPE_BINDABLE (tsr_bindable_get_type ())
G_DECLARE_DERIVABLE_TYPE (TsrBindable, tsr_bindable, TSR, BINDABLE, GSimpleActionGroup)

struct _TsrBindableClass
{
  GSimpleActionGroupClass parent_class;

  void (*update) (TsrBindable *self);
};

typedef struct
{
  const char *name; /* NULL ends a table */
  GType type;       /* boolean, uint, double, string, strv or an object */
  /* void (Self *), called once the user has set it; NULL makes it read-only. If update() then puts
   * another value, the widget goes back to that. */
  GCallback on_set;
} TsrProperty;

typedef struct
{
  const char *name;   /* NULL ends a table */
  GCallback activate; /* void (Self *), or with a target void (Self *, guint) */
  gboolean has_target;
} TsrAction;

/* Either table can be NULL. */
void tsr_bindable_class_install (gpointer klass,
                                 const TsrProperty *properties,
                                 const TsrAction *actions);
/* The on_set() of a property that update() only reads. */
#define TSR_KEEP G_CALLBACK (tsr_bindable_update)

/* For changes from elsewhere, such as a timer. Inside an update it asks for another one. */
void tsr_bindable_update (gpointer self);

/* Does nothing while it is disabled. */
void tsr_bindable_activate (gpointer self, const char *action);
/* An action is disabled in any update that does not enable it. */
void tsr_bindable_enable (gpointer self, const char *action, gboolean enabled);

void tsr_bindable_put_boolean (gpointer self, const char *name, gboolean value);
void tsr_bindable_put_uint (gpointer self, const char *name, guint value);
void tsr_bindable_put_double (gpointer self, const char *name, double value);
/* NULL becomes the empty string. */
void tsr_bindable_put_string (gpointer self, const char *name, const char *value);
void tsr_bindable_take_string (gpointer self, const char *name, char *value);
void tsr_bindable_put_strv (gpointer self, const char *name, const char *const *value);
void tsr_bindable_put_object (gpointer self, const char *name, gpointer value);

gboolean tsr_bindable_get_boolean (gpointer self, const char *name);
guint tsr_bindable_get_uint (gpointer self, const char *name);
const char *tsr_bindable_get_string (gpointer self, const char *name);

G_END_DECLS
