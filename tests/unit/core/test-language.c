/* SPDX-License-Identifier: MIT */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "core/tsr-language.h"
#include "core/tsr-paths.h"
#include "support/test-support.h"

/* Between them, a language's forms differ in at least one of these. */
static const char *const counted[][2] = {
  { "%u mill", "%u mills" },
  { "%s solution", "%s solutions" },
  { "The claim is late by %u call.", "The claim is late by %u calls." },
};

static void
test_agrees_with_gettext (void)
{
  for (const TsrLanguage *language = tsr_language_list (); language->code != NULL; language++)
    {
      TSR_IN_LANGUAGE (language);

      tsr_language_use (language);
      g_assert_cmpstr (_ ("Solved"), ==, gettext ("Solved"));
      g_assert_cmpstr (C_ ("technique", "Pocket"), ==, g_dpgettext2 (NULL, "technique", "Pocket"));
      g_assert_cmpstr (_ ("No such message"), ==, "No such message");
      for (gsize i = 0; i < G_N_ELEMENTS (counted); i++)
        for (gulong n = 0; n < 230; n++)
          g_assert_cmpstr (ngettext (counted[i][0], counted[i][1], n), ==,
                           dngettext (NULL, counted[i][0], counted[i][1], n));
    }
  tsr_language_use (tsr_language_find ("en"));
}

static gpointer
format_a_count (gpointer data)
{
  return tsr_format_count (12345);
}

static void
test_scope (void)
{
  g_autofree char *inside = NULL;
  g_autofree char *elsewhere = NULL;
  g_autofree char *after = NULL;

  {
    TSR_IN_LANGUAGE (tsr_language_find ("de"));

    inside = format_a_count (NULL);
    elsewhere = g_thread_join (g_thread_new (NULL, format_a_count, NULL));
  }
  after = format_a_count (NULL);
  g_assert_cmpstr (inside, ==, "12.345");
  g_assert_cmpstr (elsewhere, ==, "12,345");
  g_assert_cmpstr (after, ==, "12,345");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  tsr_paths_init_locale ();
  g_test_add_func ("/language/agrees-with-gettext", test_agrees_with_gettext);
  g_test_add_func ("/language/scope", test_scope);
  return g_test_run ();
}
