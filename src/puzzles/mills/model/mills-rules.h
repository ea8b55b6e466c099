/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-board.h"

G_BEGIN_DECLS

/* docs/mills.md describes each preset and option. The headers of tables hold these numbers. */
typedef enum
{
  MILLS_NINE,
  MILLS_TWELVE,
  MILLS_MORABARABA,
  MILLS_LASKER,
  MILLS_SIX,
  MILLS_N_PRESETS
} MillsPreset;

typedef enum
{
  MILLS_NO_FLYING = 1 << 0,
  MILLS_TAKE_FROM_MILLS = 1 << 1,
  MILLS_DOUBLE_TAKES_TWO = 1 << 2,
} MillsOption;

#define MILLS_N_OPTIONS 3

/* Which game is played. All zeros is the standard one. */
typedef struct
{
  guint8 preset;  /* a MillsPreset */
  guint8 options; /* MillsOption flags, without any that the preset implies */
} MillsRules;

#define MILLS_STANDARD_RULES ((MillsRules){ MILLS_NINE, 0 })
#define MILLS_N_RULES (MILLS_N_PRESETS << MILLS_N_OPTIONS)

MillsRules mills_rules_make (MillsPreset preset, MillsOption options);
/* Goes through all rules, with @index below MILLS_N_RULES. FALSE for one that repeats another. */
gboolean mills_rules_get_nth (guint index, MillsRules *rules);

const MillsBoard *mills_rules_get_board (MillsRules self);
/* For each side. */
guint mills_rules_count_men (MillsRules self);
gboolean mills_rules_allow_flying (MillsRules self);

/* "twelve,no-flying": the same in every language. */
char *mills_rules_dup_name (MillsRules self);
/* Reads such a name, or a common one such as "Twelve Men's Morris". @length can be -1. */
gboolean mills_rules_parse (const char *text, gssize length, MillsRules *rules);

static inline gboolean
mills_rules_are_standard (MillsRules self)
{
  return (self.preset | self.options) == 0;
}

static inline gboolean
mills_rules_equal (MillsRules self, MillsRules other)
{
  return self.preset == other.preset && self.options == other.options;
}

G_END_DECLS
