/* SPDX-License-Identifier: MIT */

/* What the operations' text and JSON have in common. */

#include "mills-operations.h"
#include "puzzles/mills/formats/mills-notation.h"

static const char *const outcome_names[] = {
  [MILLS_UNKNOWN] = "unknown",
  [MILLS_WIN] = "win",
  [MILLS_DRAW] = "draw",
  [MILLS_LOSS] = "loss",
};

static gboolean
has_plies (MillsValue value)
{
  return value.outcome == MILLS_WIN || value.outcome == MILLS_LOSS;
}

static gboolean
has_estimate (MillsValue value)
{
  return value.outcome == MILLS_UNKNOWN && ABS (value.score) < MILLS_DECISIVE_SCORE;
}

JsonBuilder *
mills_json_begin (const TsrResult *result)
{
  const MillsState *state = (const MillsState *) result->state;
  g_autofree char *position = mills_write_position (state->game, state->ply);
  JsonBuilder *builder = json_builder_new ();

  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "position", position);
  return builder;
}

static void
add_int_or_null (JsonBuilder *builder, const char *name, gboolean known, int value)
{
  if (known)
    tsr_json_add_int (builder, name, value);
  else
    tsr_json_add_string (builder, name, NULL);
}

void
mills_json_add_value (JsonBuilder *builder, MillsValue value)
{
  tsr_json_add_string (builder, "result", outcome_names[value.outcome]);
  add_int_or_null (builder, "plies", has_plies (value), value.plies);
  add_int_or_null (builder, "score", has_estimate (value), value.score);
}

gboolean
mills_json_finish (JsonBuilder *builder, TsrOutput *output)
{
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
  return TRUE;
}

char *
mills_write_value (MillsValue value)
{
  int size = ABS (value.score);

  if (has_plies (value))
    return g_strdup_printf ("%s %u", outcome_names[value.outcome], value.plies);
  if (value.outcome == MILLS_DRAW)
    return g_strdup (outcome_names[value.outcome]);
  if (!has_estimate (value))
    return g_strdup (value.score > 0 ? "winning" : "losing");
  return g_strdup_printf ("%c%d.%02d", value.score < 0 ? '-' : '+', size / MILLS_MAN_SCORE,
                          size % MILLS_MAN_SCORE * 100 / MILLS_MAN_SCORE);
}
