/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/reader/tsr-reader.h"
#include "puzzles/product/model/product-integer.h"

G_BEGIN_DECLS

/* What may separate groups of digits, beside the marks that can mean nothing else. */
typedef enum
{
  PRODUCT_GROUP_BY_SPACE = 1 << 0,
  PRODUCT_GROUP_BY_COMMA = 1 << 1,
} ProductGrouping;

/* Reads the whole number that starts at @token, and moves past it: `13`, `+1 000`, `-4`, `13.0`,
 * `1.5e9`, `10^9`, `10⁹`. One that is too long for any limit is not worked out, and gives some
 * value that is too long as well. */
gboolean product_number_read (const TsrReader *reader,
                              const TsrToken **token,
                              ProductGrouping grouping,
                              mpz_ptr value,
                              GError **error);

G_END_DECLS
