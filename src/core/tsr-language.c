/* SPDX-License-Identifier: MIT */

#include "tsr-language.h"

#include <glib/gi18n.h>
#include <locale.h>

static _Thread_local const TsrLanguage *entered;

static guint
pick_single (gulong n)
{
  return 0;
}

static guint
pick_english (gulong n)
{
  return n != 1;
}

static guint
pick_french (gulong n)
{
  return n > 1;
}

static guint
pick_czech (gulong n)
{
  return n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2;
}

static guint
pick_polish (gulong n)
{
  return n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && n % 100 / 10 != 1 ? 1 : 2;
}

static guint
pick_russian (gulong n)
{
  return n % 10 == 1 && n % 100 != 11 ? 0 : pick_polish (n);
}

static guint
pick_romanian (gulong n)
{
  return n == 1 ? 0 : n == 0 || (n % 100 > 0 && n % 100 < 20) ? 1 : 2;
}

static guint
pick_arabic (gulong n)
{
  return n <= 2 ? (guint) n : n % 100 < 3 ? 5 : n % 100 <= 10 ? 3 : 4;
}

static const TsrLanguage languages[] = {
  { "id", "Bahasa Indonesia", pick_single },
  { "cs", "Čeština", pick_czech },
  { "de", "Deutsch", pick_english },
  { "en", "English", pick_english },
  { "es", "Español", pick_english },
  { "fr", "Français", pick_french },
  { "it", "Italiano", pick_english },
  { "hu", "Magyar", pick_english },
  { "nl", "Nederlands", pick_english },
  { "pl", "Polski", pick_polish },
  { "pt", "Português", pick_english },
  { "pt_BR", "Português do Brasil", pick_french },
  { "ro", "Română", pick_romanian },
  { "sv", "Svenska", pick_english },
  { "tr", "Türkçe", pick_english },
  { "ru", "Русский", pick_russian },
  { "uk", "Українська", pick_russian },
  { "he", "עברית", pick_english },
  { "ar", "العربية", pick_arabic },
  { "fa", "فارسی", pick_french },
  { "hi", "हिन्दी", pick_french },
  { "ko", "한국어", pick_single },
  { "ja", "日本語", pick_single },
  { "zh_CN", "简体中文", pick_single },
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

TsrLanguageScope
tsr_language_enter (const TsrLanguage *self)
{
  const TsrLanguageScope scope = { entered };

  entered = self;
  return scope;
}

void
tsr_language_leave (TsrLanguageScope *scope)
{
  entered = scope->outer;
}

const TsrLanguage *
tsr_language_get_entered (void)
{
  return entered;
}
