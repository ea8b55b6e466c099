/* SPDX-License-Identifier: MIT */

#include "mills-rules.h"

#define MAX_NAMES 10

static const struct
{
  const MillsBoard *board;
  guint n_men;
  MillsOption implied;
  const char *names[MAX_NAMES]; /* ours first, and all as squeeze() leaves them */
} presets[MILLS_N_PRESETS] = {
  [MILLS_NINE] = { &mills_standard_board,
                   MILLS_STANDARD_MEN,
                   0,
                   { "nine", "9", "9mm", "nmm", "standard", "normal", "mill", "mills", "mühle" } },
  [MILLS_TWELVE] = { &mills_diagonal_board, 12, 0, { "twelve", "12", "12mm" } },
  [MILLS_MORABARABA] = { &mills_diagonal_board, 12, 0, { "morabaraba", "umlabalaba" } },
  [MILLS_LASKER] = { &mills_standard_board, 10, 0, { "lasker", "ten", "10", "laskermühle" } },
  [MILLS_SIX] = { &mills_small_board, 6, MILLS_NO_FLYING, { "six", "6", "6mm" } },
};

static const char *const option_names[MILLS_N_OPTIONS] = {
  "no-flying",
  "take-from-mills",
  "double-takes-two",
};

MillsRules
mills_rules_make (MillsPreset preset, MillsOption options)
{
  return (MillsRules){ preset, options & ~presets[preset].implied };
}

gboolean
mills_rules_get_nth (guint index, MillsRules *rules)
{
  const MillsOption options = index % (1 << MILLS_N_OPTIONS);

  *rules = mills_rules_make (index >> MILLS_N_OPTIONS, options);
  return rules->options == options;
}

const MillsBoard *
mills_rules_get_board (MillsRules self)
{
  return presets[self.preset].board;
}

guint
mills_rules_count_men (MillsRules self)
{
  return presets[self.preset].n_men;
}

gboolean
mills_rules_allow_flying (MillsRules self)
{
  return ((self.options | presets[self.preset].implied) & MILLS_NO_FLYING) == 0;
}

char *
mills_rules_dup_name (MillsRules self)
{
  GString *name = g_string_new (presets[self.preset].names[0]);

  for (guint i = 0; i < MILLS_N_OPTIONS; i++)
    if (self.options & (1U << i))
      g_string_append_printf (name, ",%s", option_names[i]);
  return g_string_free (name, FALSE);
}

/* In lower case, with no spaces or punctuation. */
static GString *
squeeze (const char *text, gssize length)
{
  g_autofree char *lower = g_utf8_strdown (text, length);
  GString *squeezed = g_string_new (NULL);

  for (const char *next = lower; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_isalnum (g_utf8_get_char (next)))
      g_string_append_unichar (squeezed, g_utf8_get_char (next));
  return squeezed;
}

gboolean
mills_rules_parse (const char *text, gssize length, MillsRules *rules)
{
  static const char *const endings[] = { "morris", "mens", "men" };
  g_autoptr (GString) name = squeeze (text, length);
  MillsOption options = 0;

  for (guint i = 0; i < MILLS_N_OPTIONS; i++)
    {
      g_autoptr (GString) option = squeeze (option_names[i], -1);

      if (g_string_replace (name, option->str, "", 0) > 0)
        options |= 1U << i;
    }
  if (name->len == 0 && options != 0)
    g_string_assign (name, presets[MILLS_NINE].names[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (name->str, endings[i]))
      g_string_truncate (name, name->len - strlen (endings[i]));

  for (MillsPreset preset = 0; preset < MILLS_N_PRESETS; preset++)
    if (g_strv_contains (presets[preset].names, name->str))
      {
        *rules = mills_rules_make (preset, options);
        return TRUE;
      }
  return FALSE;
}
