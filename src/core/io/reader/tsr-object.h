/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-table.h"

G_BEGIN_DECLS

/* The members of an object, as JSON, Python or JavaScript write one. A value stays text until it
 * is asked for, which keeps its place, and lets a grid have more cells than a JsonNode tree could
 * hold. */

typedef struct
{
  TsrToken name;
  TsrToken value; /* without its quotes; a GROUP for a list or an object, and an END for null */
  guint depth;    /* of objects within the object */
  gboolean used;
} TsrMember;

typedef struct
{
  TsrReader *reader;
  GArray *members;
  TsrSpan rest;             /* what follows the object */
  const TsrToken *repeated; /* the name of a second member where one was wanted, or NULL */
} TsrObject;

typedef gboolean (*TsrMemberFilter) (const TsrToken *value);

/* Whether the body is an object, alone or in a list. Braces can also hold plain lists, as in C. */
gboolean tsr_reader_has_object (const TsrReader *reader);
gboolean tsr_object_read (TsrObject *self, TsrReader *reader, GError **error);
/* The cells of @row, named by the table's header. */
void tsr_object_init_from_row (TsrObject *self, const TsrTable *table, const TsrToken *row);
void tsr_object_clear (TsrObject *self);

gboolean tsr_object_has (const TsrObject *self, const char *names);
/* Uses the outermost member with one of @names that @filter, if any, passes. NULL if there is none
 * or it is null. A second such member is left for tsr_object_finish() to refuse. */
const TsrToken *tsr_object_take (TsrObject *self, const char *names, TsrMemberFilter filter);
/* Sets aside the members that are left, and refuses text after the object. @derived names those
 * that Tessera writes beside a puzzle, which are not worth a note. */
gboolean tsr_object_finish (TsrObject *self, const char *derived, GError **error);

gboolean tsr_value_is_list (const TsrToken *value);
gboolean tsr_value_is_scalar (const TsrToken *value);
/* Its text with escapes resolved. */
char *tsr_value_dup_string (const TsrToken *value);
/* The first of the objects that follow one another in @rest; failing that, what is left of it. */
TsrSpan tsr_find_object (TsrSpan rest);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrObject, tsr_object_clear)

G_END_DECLS
