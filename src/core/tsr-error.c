/* SPDX-License-Identifier: MIT */

#include "tsr-error.h"

#include "tsr-i18n.h"

GQuark
tsr_error_quark (void)
{
  return g_quark_from_static_string ("tsr-error");
}

gboolean
tsr_fail_input (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TSR_ERROR, TSR_ERROR_INPUT, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
tsr_fail_check (GError **error, const char *rule)
{
  g_set_error (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER,
               /* Translators: %s is a technical note in English. */
               _ ("The answer failed its check and is not shown. This is a bug in Tessera: %s"),
               rule);
  return FALSE;
}
