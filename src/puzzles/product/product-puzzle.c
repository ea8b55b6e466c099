/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "puzzles/product/figures/product-figure.h"
#include "puzzles/product/formats/product-text.h"
#include "puzzles/product/operations/product-range.h"
#include "puzzles/product/operations/product-steps.h"
#include "puzzles/product/view-models/product-model.h"

static const TsrExample examples[] = {
  { N_ ("Thirteen in three parts"), "13; parts 3; bounded" },
  { N_ ("The largest n"), "1000000000; parts 3; bounded" },
  { N_ ("Five parts"), "32; parts 5; bounded" },
  { N_ ("The best number of parts"), "20; parts any; bounded" },
  /* Translators: a googol is 1 followed by 100 zeros. */
  { N_ ("A googol"), "10^100; parts any; unbounded" },
  { NULL },
};

static const TsrOption options[] = {
  { "parts", "K|any", N_ ("The number of parts, or “any” for the best number; 3 by default") },
  { "unbounded", NULL, N_ ("Let n have up to 1,000 digits") },
  { "steps", NULL, N_ ("Level a split step by step; as a picture, a worked solution") },
  { "split", "A+B+C", N_ ("The split to compare with the best, or to start the steps from") },
  { "range", N_ ("FROM-TO"),
    N_ ("Answer for each n of a range; as a PDF, a worksheet with its key") },
  { "table", NULL, N_ ("Make the PDF of a range a table of its results") },
  { "picture", "answer|levelling|parts", N_ ("Which picture to draw") },
  { NULL },
};

static const TsrOperation *
follow_edit (const TsrState *state)
{
  return &product_solve_operation;
}

static guint
get_mode (const TsrState *state)
{
  return ((const ProductState *) state)->view;
}

static TsrState *
with_mode (const TsrState *state, guint mode)
{
  ProductState *next = product_state_copy ((const ProductState *) state);

  next->view = MIN (mode, PRODUCT_VIEW_PARTS);
  return product_state_finish (next);
}

const TsrPuzzle product_puzzle = {
  .id = "product",
  .icon_name = "tessera-product-symbolic",
  /* Translators: the result of a multiplication. */
  .title = N_ ("Product"),
  .summary = N_ ("Split a number into parts with the largest product."),
  .rules = N_ (
      "Write a whole number n, from 1 to 1,000,000,000, as a sum of three whole numbers, so that their product is as large as it can be. A part may be 0. For 13, the best is 4 + 4 + 5, with a product of 80.\n\n"
      "You can also choose the number of parts k, or ask for the best one. To see why the answer is right, start from any split and move units from larger parts to smaller ones."),
  /* Translators: leave the words in the example as they are. */
  .input_help = N_ (
      "A whole number, such as 13, 1 000 or 10^9. Settings can follow it: “20; parts any; unbounded”."),
  .usage = "13\n"
           "--format json 1000000000\n"
           "--parts any 20\n"
           "--parts any --unbounded 10^100\n"
           "--range 10-29 --steps --output lesson.pdf\n"
           "--steps --split 1+2+10 --output solution.pdf 13",
  .examples = examples,
  .options = options,
  .operations = (const TsrOperation *const[]){ &product_solve_operation, &product_steps_operation,
                                               &product_range_operation, NULL },
  .figure = &product_figure,
  .notation = &product_notation,
  .parse = product_text_parse,
  .serialize = product_text_serialize,
  .save = product_state_save,
  .load = product_state_load,
  .clear = product_state_clear,
  .get_mode = get_mode,
  .with_mode = with_mode,
  .get_model_type = product_model_get_type,
  .follow_edit = follow_edit,
};
