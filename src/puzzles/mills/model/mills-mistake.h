/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-judgement.h"

G_BEGIN_DECLS

/* What is wrong with a move, as a player would put it. The first that fits is the one given. */
typedef enum
{
  MILLS_TAKES_WRONG_MAN,
  MILLS_GETS_BLOCKED,
  MILLS_OPENS_MILL_EARLY,
  MILLS_ALLOWS_DOUBLE_MILL,
  MILLS_MISSES_MILL,
  MILLS_ALLOWS_MILL,
  MILLS_ALLOWS_TWO_THREATS,
  MILLS_LOSES_MEN,
  MILLS_LETS_WIN_SLIP,
  MILLS_LOSES_LATER,
} MillsFlaw;

/* Read from the better move and the refutation of @judgement, for @move made in @position. */
MillsFlaw
mills_flaw_find (const MillsPosition *position, MillsMove move, const MillsJudgement *judgement);
/* "gets-blocked" and so on. */
const char *mills_flaw_get_name (MillsFlaw flaw);

G_END_DECLS
