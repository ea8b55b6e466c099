/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *code; /* NULL ends the list */
  const char *name; /* in that language */
} TsrLanguage;

/* English and every catalogue, in the order of their names. */
const TsrLanguage *tsr_language_list (void);
/* The one for a @code such as "ja", "pt-BR" or "de_AT.UTF-8", or NULL. */
const TsrLanguage *tsr_language_find (const char *code);
/* Makes it the language of the whole process. No other thread may be translating. */
void tsr_language_use (const TsrLanguage *self);

G_END_DECLS
