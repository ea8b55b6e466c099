/* SPDX-License-Identifier: MIT */

#include "product-lesson-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/product/operations/product-range.h"

struct _ProductLessonModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (ProductLessonModel, product_lesson_model, TSR_TYPE_MODEL)

static void
export_range (ProductLessonModel *self, const char *title, const char *option)
{
  const guint first = tsr_bindable_get_uint (self, "first");
  g_autofree char *range =
      g_strdup_printf ("%u-%u", first, first + tsr_bindable_get_uint (self, "count") - 1);
  g_autoptr (TsrOptions) options = tsr_options_new ("range", range, NULL);

  if (option != NULL)
    tsr_options_set (options, option, "");
  tsr_model_commit (tsr_model_get_root (self));
  tsr_model_export (self, title,
                    &(TsrSubject){ .state = tsr_model_get_state (self),
                                   .operation = &product_range_operation,
                                   .options = options });
}

static void
export_worksheet (ProductLessonModel *self)
{
  export_range (self, _ ("Worksheet"),
                tsr_bindable_get_boolean (self, "with-steps") ? "steps" : NULL);
}

static void
export_table (ProductLessonModel *self)
{
  export_range (self, _ ("Table of Results"), "table");
}

static void
product_lesson_model_update (TsrModel *self)
{
  tsr_bindable_put_uint (self, "max-first", PRODUCT_MAX_N - PRODUCT_MAX_PRINTED_RANGE);
  tsr_bindable_put_uint (self, "max-count", PRODUCT_MAX_PRINTED_RANGE);
  tsr_bindable_enable (self, "worksheet", TRUE);
  tsr_bindable_enable (self, "table", TRUE);
}

static void
product_lesson_model_class_init (ProductLessonModelClass *klass)
{
  const TsrProperty properties[] = {
    { "max-first", G_TYPE_UINT },
    { "max-count", G_TYPE_UINT },
    { "first", G_TYPE_UINT, TSR_KEEP },
    { "count", G_TYPE_UINT, TSR_KEEP },
    { "with-steps", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "worksheet", G_CALLBACK (export_worksheet) },
    { "table", G_CALLBACK (export_table) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "product-lesson";
  model_class->update = product_lesson_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
product_lesson_model_init (ProductLessonModel *self)
{
}
