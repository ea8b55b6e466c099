/* SPDX-License-Identifier: MIT */

#include "mills-ply.h"

MillsPly *
mills_ply_new (MillsMove move)
{
  MillsPly *self = g_new0 (MillsPly, 1);

  self->move = move;
  return self;
}

MillsPly *
mills_ply_copy (const MillsPly *self)
{
  MillsPly *copy = g_memdup2 (self, sizeof *self);

  copy->lead = g_strdup (self->lead);
  copy->comment = g_strdup (self->comment);
  copy->judgement = g_memdup2 (self->judgement, sizeof *self->judgement);
  return copy;
}

void
mills_ply_free (MillsPly *self)
{
  g_free (self->lead);
  g_free (self->comment);
  g_free (self->judgement);
  g_free (self);
}

gsize
mills_ply_get_weight (const MillsPly *self)
{
  return sizeof *self + (self->lead != NULL ? strlen (self->lead) : 0) +
         (self->comment != NULL ? strlen (self->comment) : 0) +
         (self->judgement != NULL ? sizeof *self->judgement : 0);
}

gboolean
mills_ply_has_notes (const MillsPly *self)
{
  return self->lead != NULL || self->comment != NULL || self->glyphs[0] != 0;
}

gboolean
mills_ply_add_glyph (MillsPly *self, guint8 glyph)
{
  for (guint i = 0; i < MILLS_MAX_GLYPHS; i++)
    if (self->glyphs[i] == 0 || self->glyphs[i] == glyph)
      {
        self->glyphs[i] = glyph;
        return TRUE;
      }
  return FALSE;
}

guint8
mills_ply_get_move_glyph (const MillsPly *self)
{
  return self->glyphs[0] <= MILLS_N_MOVE_GLYPHS ? self->glyphs[0] : 0;
}

void
mills_ply_set_move_glyph (MillsPly *self, guint8 glyph)
{
  const MillsPly before = *self;

  memset (self->glyphs, 0, sizeof self->glyphs);
  self->glyphs[0] = glyph;
  for (guint i = 0; i < MILLS_MAX_GLYPHS; i++)
    if (before.glyphs[i] > MILLS_N_MOVE_GLYPHS)
      mills_ply_add_glyph (self, before.glyphs[i]);
}

void
mills_ply_set_judgement (MillsPly *self, const MillsJudgement *judgement)
{
  g_free (self->judgement);
  self->judgement = g_memdup2 (judgement, sizeof *judgement);
}

const MillsJudgement *
mills_ply_get_mistake (const MillsPly *self)
{
  return self->judgement != NULL && self->judgement->mark != MILLS_SOUND ? self->judgement : NULL;
}

char *
mills_comment_tidy (const char *text)
{
  g_autofree char *tidy = g_strstrip (g_strdup (text));
  char *end = tidy;

  for (const char *next = tidy; *next != '\0'; next++)
    if (*next != '\r' || next[1] != '\n')
      *end++ = *next == '\r' ? '\n' : *next;
  *end = '\0';
  return end > tidy ? g_steal_pointer (&tidy) : NULL;
}

void
mills_comment_append (char **comment, const char *text)
{
  g_autofree char *before = g_steal_pointer (comment);
  g_autofree char *tidy = mills_comment_tidy (text);

  if (before != NULL && tidy != NULL)
    *comment = g_strjoin (" ", before, tidy, NULL);
  else
    *comment = before != NULL ? g_steal_pointer (&before) : g_steal_pointer (&tidy);
}
