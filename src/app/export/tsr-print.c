/* SPDX-License-Identifier: MIT */

#include "tsr-print.h"

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const TsrBooklet *booklet)
{
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (gtk_print_context_get_cairo_context (context),
                                                 tsr_palette_get (FALSE, FALSE));

  canvas->vector = TRUE;
  tsr_booklet_draw_page (
      booklet, (guint) page, canvas,
      (TsrSize){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) });
}

static void
free_booklet (gpointer booklet, GClosure *closure)
{
  tsr_booklet_free (booklet);
}

GtkPrintOperation *
tsr_print_operation_new (const TsrSubject *subject, const TsrPageSetup *setup)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  TsrBooklet *booklet = tsr_subject_paginate (subject, setup);
  g_autoptr (GtkPageSetup) page_setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      setup->paper == TSR_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (page_setup, paper);
  gtk_print_operation_set_default_page_setup (operation, page_setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_n_pages (operation, (int) tsr_booklet_count_pages (booklet));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  /* GTK then draws one page at a time between events, under a dialog with a Cancel button. */
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), booklet, free_booklet,
                         0);
  return operation;
}
