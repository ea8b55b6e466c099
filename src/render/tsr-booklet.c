/* SPDX-License-Identifier: MIT */

#include "tsr-booklet.h"

#include <langinfo.h>
#include <math.h>

#include "core/tsr-i18n.h"

#define MARGIN 40.0
#define GAP 20.0
#define TITLE_HEIGHT 44.0
#define FOOTER_HEIGHT 20.0
#define CAPTION_HEIGHT 60.0
#define LETTER_WIDTH_MM 216

struct _TsrBooklet
{
  TsrScene scene;
  const TsrFigure *figure; /* in place of sections */
  GArray *sections;
  guint per_page;
  char *title;
  char *author;
  const TsrLanguage *language;
};

static void
clear_section (gpointer data)
{
  g_free ((char *) ((TsrSection *) data)->heading);
}

static TsrBooklet *
booklet_new (const TsrScene *scene, const TsrPageSetup *setup)
{
  TsrBooklet *self = g_new0 (TsrBooklet, 1);

  tsr_scene_set (&self->scene, scene);
  self->sections = g_array_new (FALSE, FALSE, sizeof (TsrSection));
  g_array_set_clear_func (self->sections, clear_section);
  self->language = setup->language;
  self->per_page = MAX (setup->per_page, 1);
  if (setup->title != NULL && *setup->title != '\0')
    self->title = g_utf8_make_valid (setup->title, -1);
  return self;
}

TsrBooklet *
tsr_booklet_new (const TsrResult *result, const TsrPageSetup *setup)
{
  TsrBooklet *self = booklet_new (&(TsrScene){ .result = result }, setup);

  result->operation->paginate (result, self);
  return self;
}

TsrBooklet *
tsr_booklet_new_for_figure (const TsrFigure *figure,
                            const TsrScene *scene,
                            const TsrPageSetup *setup)
{
  TsrBooklet *self = booklet_new (scene, setup);

  self->figure = figure;
  return self;
}

void
tsr_booklet_free (TsrBooklet *self)
{
  tsr_scene_set (&self->scene, NULL);
  g_array_unref (self->sections);
  g_free (self->title);
  g_free (self->author);
  g_free (self);
}

void
tsr_booklet_add_section (TsrBooklet *self, const TsrSection *section)
{
  TsrSection copy = *section;

  copy.heading = g_strdup (section->heading);
  if (copy.per_page == 0)
    copy.per_page = self->per_page;
  g_array_append_val (self->sections, copy);
}

void
tsr_booklet_set_default_title (TsrBooklet *self, const char *title)
{
  if (self->title == NULL)
    self->title = g_strdup (title);
}

void
tsr_booklet_set_author (TsrBooklet *self, const char *author)
{
  g_free (self->author);
  self->author = *author != '\0' ? g_strdup (author) : NULL;
}

static guint
count_section_pages (const TsrSection *section)
{
  return (section->n_items + section->per_page - 1) / section->per_page;
}

guint
tsr_booklet_count_pages (const TsrBooklet *self)
{
  guint n_pages = self->figure != NULL ? 1 : 0;

  for (guint i = 0; i < self->sections->len; i++)
    n_pages += count_section_pages (&g_array_index (self->sections, TsrSection, i));
  return n_pages;
}

TsrPaper
tsr_paper_get_default (void)
{
#ifdef __GLIBC__
  /* The C library hands this number over in the place of a string. */
  const union
  {
    const char *string;
    guint millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return TSR_PAPER_LETTER;
#endif
  return TSR_PAPER_A4;
}

TsrSize
tsr_paper_get_size (TsrPaper paper)
{
  return paper == TSR_PAPER_LETTER ? (TsrSize){ 612, 792 } : (TsrSize){ 595.276, 841.89 };
}

/* Draws @text across the top of @area, and takes that strip from it. */
static void
draw_heading (TsrCanvas *canvas, TsrRect *area, const TsrTextStyle *style, const char *text)
{
  double height;

  if (text == NULL)
    return;
  height = tsr_canvas_paragraph (canvas, (TsrRect){ area->x, area->y, area->width, TITLE_HEIGHT },
                                 style, text) +
           8;
  area->y += height;
  area->height -= height;
}

static void
draw_figure_page (const TsrBooklet *self, TsrCanvas *canvas, TsrRect area)
{
  const TsrTextStyle style = { .size = 13, .color = canvas->palette->ink };
  g_autofree char *caption = tsr_figure_dup_caption (self->figure, &self->scene);
  TsrScene scene = self->scene;
  TsrRect place;
  double scale;

  if (caption != NULL)
    area.height -= CAPTION_HEIGHT;
  place = tsr_figure_fit (self->figure, &scene, area, &scale);
  place.y = area.y;
  tsr_figure_draw_in (self->figure, &scene, canvas, place);
  if (caption != NULL)
    tsr_canvas_paragraph (
        canvas, (TsrRect){ area.x, place.y + place.height + 12, area.width, CAPTION_HEIGHT - 12 },
        &style, caption);
}

static void
draw_items (
    const TsrBooklet *self, const TsrSection *section, guint page, TsrCanvas *canvas, TsrRect area)
{
  /* Paper is about two thirds as wide as it is tall. */
  const guint n_columns =
      section->per_page < 4 ? 1 : (guint) ceil (sqrt (section->per_page * 0.66));
  const guint n_rows = (section->per_page + n_columns - 1) / n_columns;
  const TsrSize pitch = { (area.width + GAP) / n_columns, (area.height + GAP) / n_rows };
  const guint first = page * section->per_page;

  for (guint slot = 0; slot < section->per_page && first + slot < section->n_items; slot++)
    {
      const guint row = slot / n_columns;
      const guint column = slot % n_columns;

      cairo_save (canvas->cr);
      section->draw (self->scene.result, first + slot, canvas,
                     (TsrRect){ area.x + column * pitch.width, area.y + row * pitch.height,
                                pitch.width - GAP, pitch.height - GAP });
      cairo_restore (canvas->cr);
    }
}

void
tsr_booklet_draw_page (const TsrBooklet *self, guint page, TsrCanvas *canvas, TsrSize size)
{
  TSR_IN_LANGUAGE (self->language);
  const TsrPalette *palette = canvas->palette;
  const guint n_pages = tsr_booklet_count_pages (self);
  TsrRect area = tsr_rect_inset ((TsrRect){ 0, 0, size.width, size.height }, MARGIN);
  const TsrSection *section;

  draw_heading (canvas, &area, &(TsrTextStyle){ .size = 20, .color = palette->ink, .bold = TRUE },
                self->title);
  draw_heading (canvas, &area, &(TsrTextStyle){ .size = 12, .color = palette->ink }, self->author);
  if (self->figure != NULL)
    {
      draw_figure_page (self, canvas, area);
      return;
    }

  g_return_if_fail (page < n_pages);
  area.height -= FOOTER_HEIGHT;
  tsr_canvas_labelf (canvas, (TsrPoint){ size.width / 2, size.height - MARGIN },
                     &(TsrTextStyle){ .size = 9, .color = palette->dim_ink },
                     /* Translators: the foot of a printed page. */
                     _ ("Page %1$u of %2$u"), page + 1, n_pages);

  for (section = &g_array_index (self->sections, TsrSection, 0);
       page >= count_section_pages (section); section++)
    page -= count_section_pages (section);
  draw_heading (canvas, &area,
                &(TsrTextStyle){ .size = 13, .color = palette->dim_ink, .bold = TRUE },
                section->heading);
  draw_items (self, section, page, canvas, area);
}
