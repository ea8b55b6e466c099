/* SPDX-License-Identifier: MIT */

#include "bingo-calls.h"

#include <string.h>

BingoCalls
bingo_calls_shuffled (const BingoFormat *format, TsrRandom *random)
{
  BingoCalls calls = { .n_balls = format->n_balls };

  for (guint i = 0; i < format->n_balls; i++)
    {
      const guint place = tsr_random_below (random, i + 1);

      calls.balls[i] = calls.balls[place];
      calls.balls[place] = i + 1;
    }
  return calls;
}

BingoCalls
bingo_calls_until (const BingoCalls *self, guint n_calls)
{
  BingoCalls calls = *self;

  calls.n_balls = MIN (self->n_balls, n_calls);
  return calls;
}

BingoSchedule
bingo_calls_get_schedule (const BingoCalls *self)
{
  BingoSchedule schedule = { 0 };

  for (guint i = 0; i < self->n_balls; i++)
    schedule.call[self->balls[i]] = i + 1;
  return schedule;
}

guint
bingo_calls_find (const BingoCalls *self, guint ball)
{
  const guint8 *found = memchr (self->balls, ball, self->n_balls);

  return found != NULL ? found - self->balls + 1 : 0;
}

void
bingo_calls_count_pools (const BingoFormat *format,
                         const BingoCalls *self,
                         guint counts[BINGO_MAX_COLUMNS])
{
  memset (counts, 0, BINGO_MAX_COLUMNS * sizeof *counts);
  for (guint i = 0; i < self->n_balls; i++)
    counts[bingo_ball_get_pool (format, self->balls[i])]++;
}

gboolean
bingo_calls_append (BingoCalls *self, guint ball)
{
  g_assert (ball >= 1 && ball <= BINGO_MAX_BALLS);

  if (bingo_calls_find (self, ball) != 0)
    return FALSE;
  self->balls[self->n_balls++] = ball;
  return TRUE;
}

void
bingo_calls_extend (BingoCalls *self, const BingoCalls *more)
{
  for (guint i = 0; i < more->n_balls; i++)
    bingo_calls_append (self, more->balls[i]);
}

void
bingo_calls_remove (BingoCalls *self, guint call)
{
  bingo_calls_move (self, call, self->n_balls);
  self->n_balls--;
}

void
bingo_calls_move (BingoCalls *self, guint from, guint to)
{
  guint8 ball;

  g_assert (from >= 1 && from <= self->n_balls && to >= 1 && to <= self->n_balls);

  ball = self->balls[from - 1];
  if (from < to)
    memmove (&self->balls[from - 1], &self->balls[from], to - from);
  else
    memmove (&self->balls[to], &self->balls[to - 1], from - to);
  self->balls[to - 1] = ball;
}

char *
bingo_calls_to_string (const BingoFormat *format, const BingoCalls *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_balls; i++)
    g_string_append_printf (text, "%s%s",
                            i == 0                  ? ""
                            : format->words != NULL ? ", "
                                                    : " ",
                            bingo_ball_get_name (format, self->balls[i]).text);
  return g_string_free (text, FALSE);
}

void
bingo_calls_add_to_json (const BingoCalls *self, JsonBuilder *builder, const char *name)
{
  json_builder_set_member_name (builder, name);
  json_builder_begin_array (builder);
  for (guint i = 0; i < self->n_balls; i++)
    json_builder_add_int_value (builder, self->balls[i]);
  json_builder_end_array (builder);
}

void
bingo_call_add_to_json (guint call, JsonBuilder *builder)
{
  if (call != 0)
    json_builder_add_int_value (builder, call);
  else
    json_builder_add_null_value (builder);
}
