/* SPDX-License-Identifier: MIT */

#include "core/model/tsr-bindable.h"
#include "support/test-support.h"

/* A number from 0 to 9, with a button that counts up. */
G_DECLARE_FINAL_TYPE (TestDigit, test_digit, TEST, DIGIT, TsrBindable)

struct _TestDigit
{
  TsrBindable parent_instance;

  guint value;
};

G_DEFINE_FINAL_TYPE (TestDigit, test_digit, TSR_TYPE_BINDABLE)

static void
on_value_set (TestDigit *self)
{
  if (tsr_bindable_get_uint (self, "value") <= 9)
    self->value = tsr_bindable_get_uint (self, "value");
}

static void
count_up (TestDigit *self)
{
  self->value++;
}

static void
test_digit_update (TsrBindable *self)
{
  tsr_bindable_put_string (self, "note", TEST_DIGIT (self)->value == 9 ? "last" : NULL);
  tsr_bindable_put_uint (self, "value", TEST_DIGIT (self)->value);
  if (TEST_DIGIT (self)->value < 9)
    tsr_bindable_enable (self, "up", TRUE);
}

static void
test_digit_class_init (TestDigitClass *klass)
{
  const TsrProperty properties[] = { { "value", G_TYPE_UINT, G_CALLBACK (on_value_set) },
                                     { "note", G_TYPE_STRING },
                                     { "field", G_TYPE_UINT, TSR_KEEP },
                                     { NULL } };
  const TsrAction actions[] = { { "up", G_CALLBACK (count_up) }, { NULL } };

  TSR_BINDABLE_CLASS (klass)->update = test_digit_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
test_digit_init (TestDigit *self)
{
}

static void
log_name (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_changes_come_in_order (void)
{
  g_autoptr (TestDigit) digit = g_object_new (test_digit_get_type (), NULL);
  g_autoptr (GString) log = g_string_new (NULL);

  g_object_set (digit, "value", 8, NULL);
  g_signal_connect_swapped (digit, "notify", G_CALLBACK (log_name), log);
  tsr_bindable_update (digit);
  g_assert_cmpstr (log->str, ==, "");

  tsr_bindable_activate (digit, "up");
  tsr_bindable_activate (digit, "up");
  g_assert_cmpuint (digit->value, ==, 9);
  g_assert_cmpstr (log->str, ==, "value note has-note can-up ");
}

static void
test_refused_value_goes_back (void)
{
  g_autoptr (TestDigit) digit = g_object_new (test_digit_get_type (), NULL);
  g_autoptr (TestDigit) widget = g_object_new (test_digit_get_type (), NULL);

  g_object_bind_property (digit, "value", widget, "field", G_BINDING_BIDIRECTIONAL);
  g_object_set (widget, "field", 4, NULL);
  g_object_set (widget, "field", 12, NULL);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_cmpuint (digit->value, ==, 4);
  g_assert_cmpuint (tsr_bindable_get_uint (widget, "field"), ==, 4);
}

static void
echo (TestDigit *digit)
{
  g_object_set (digit, "value", 0, NULL);
}

static void
test_echo_is_no_edit (void)
{
  g_autoptr (TestDigit) digit = g_object_new (test_digit_get_type (), NULL);

  g_signal_connect (digit, "notify::note", G_CALLBACK (echo), NULL);
  g_object_set (digit, "value", 9, NULL);
  g_assert_cmpuint (digit->value, ==, 9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bindable/changes-come-in-order", test_changes_come_in_order);
  g_test_add_func ("/bindable/refused-value-goes-back", test_refused_value_goes_back);
  g_test_add_func ("/bindable/echo-is-no-edit", test_echo_is_no_edit);
  return g_test_run ();
}
