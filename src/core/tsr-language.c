/* SPDX-License-Identifier: MIT */

#include "tsr-language.h"

#include <glib/gi18n.h>
#include <locale.h>

static const TsrLanguage languages[] = {
  { "id", "Bahasa Indonesia" },
  { "cs", "Čeština" },
  { "de", "Deutsch" },
  { "en", "English" },
  { "es", "Español" },
  { "fr", "Français" },
  { "it", "Italiano" },
  { "hu", "Magyar" },
  { "nl", "Nederlands" },
  { "pl", "Polski" },
  { "pt", "Português" },
  { "pt_BR", "Português do Brasil" },
  { "ro", "Română" },
  { "sv", "Svenska" },
  { "tr", "Türkçe" },
  { "ru", "Русский" },
  { "uk", "Українська" },
  { "he", "עברית" },
  { "ar", "العربية" },
  { "fa", "فارسی" },
  { "hi", "हिन्दी" },
  { "ko", "한국어" },
  { "ja", "日本語" },
  { "zh_CN", "简体中文" },
  { NULL },
};

const TsrLanguage *
tsr_language_list (void)
{
  return languages;
}

const TsrLanguage *
tsr_language_find (const char *code)
{
  g_autofree char *locale = g_strdelimit (g_strdup (code), "-", '_');
  g_auto (GStrv) variants = g_get_locale_variants (locale);

  for (char **variant = variants; *variant != NULL; variant++)
    for (const TsrLanguage *language = languages; language->code != NULL; language++)
      if (g_ascii_strcasecmp (*variant, language->code) == 0)
        return language;
  return NULL;
}

void
tsr_language_use (const TsrLanguage *self)
{
  g_setenv ("LANGUAGE", self->code, TRUE);
  /* gettext ignores that variable in the plain C locale. */
  if (g_strcmp0 (setlocale (LC_MESSAGES, NULL), "C") == 0 &&
      setlocale (LC_MESSAGES, "en_US.UTF-8") == NULL)
    setlocale (LC_MESSAGES, "C.UTF-8");
  /* This makes it forget what it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}
