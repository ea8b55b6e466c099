/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *code;              /* NULL ends the list */
  const char *name;              /* in that language */
  guint (*pick_form) (gulong n); /* as the Plural-Forms of its catalogue does */
} TsrLanguage;

/* English and every catalogue, in the order of their names. */
const TsrLanguage *tsr_language_list (void);
/* The one for a @code such as "ja", "pt-BR" or "de_AT.UTF-8", or NULL. */
const TsrLanguage *tsr_language_find (const char *code);
/* Makes it the language of the whole process. No other thread may be translating. */
void tsr_language_use (const TsrLanguage *self);

typedef struct
{
  const TsrLanguage *outer;
} TsrLanguageScope;

/* This thread translates into @self, or into the process's language if that is NULL, until the
 * scope is left. */
TsrLanguageScope tsr_language_enter (const TsrLanguage *self);
void tsr_language_leave (TsrLanguageScope *scope);
const TsrLanguage *tsr_language_get_entered (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrLanguageScope, tsr_language_leave)

/* To the end of the block. */
#define TSR_IN_LANGUAGE(language)                                                                  \
  G_GNUC_UNUSED g_auto (TsrLanguageScope) language_scope = tsr_language_enter (language)

G_END_DECLS
