/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/reader/tsr-table.h"
#include "puzzles/mills/model/mills-tree.h"

G_BEGIN_DECLS

/* One reader for each family of notations, and the pieces that they share. A reader can leave
 * things in its MillsReading even when it fails. */

/* Not translated, so that a file reads the same whatever the language of the desktop. */
/* These four have the word of each catalogue's “mills text”, so that any user's text is read. */
#define MILLS_WHITE_WORDS                                                                          \
  "w|white|branco|branca|brancos|brancas|alb|albă|albe|blanco|blanca|blancos|blancas|weiß|"      \
  "weiss|أبيض|الأبيض|bílý|سفید|blancs|לבן|सफ़ेद|világos|putih|"      \
  "bianco|白|백|wit|białe|белые|vit|beyaz|білі"
#define MILLS_BLACK_WORDS                                                                          \
  "b|black|preto|preta|pretos|pretas|negru|neagră|negre|negro|negra|negros|negras|schwarz|"       \
  "أسود|الأسود|černý|سیاه|noirs|שחור|काला|sötét|hitam|nero|"         \
  "黒|흑|zwart|czarne|чёрные|svart|siyah|чорні|黑|черные"
#define MILLS_TURN_WORDS                                                                           \
  "turn|الدور|tah|zug|turno|نوبت|trait|תור|बारी|következik|giliran|"          \
  "手番|차례|beurt|ruch|vez|rând|ход|tur|sıra|хід|轮到"
#define MILLS_HAND_WORDS                                                                           \
  "hand|اليد|zásoba|vorrat|reserva|ذخیره|réserve|ביד|शेष|tartalék|"           \
  "cadangan|riserva|持ち駒|대기|voorraad|zapas|rezervă|запас|reserv|elde|手中"
#define MILLS_WIN_WORDS "wins|won|win|gewinnt|gana|ganan|vence|vencem|câștigă"
#define MILLS_LOSS_WORDS "resigns|resigned|resign|loses|lost|forfeits|gibt|abandona|abandonan"
#define MILLS_DRAW_WORDS "draw|drawn|remis|tablas|empate|remiză"
#define MILLS_ENDING_WORDS                                                                         \
  MILLS_WIN_WORDS "|" MILLS_LOSS_WORDS "|" MILLS_DRAW_WORDS "|resignation|forfeit|timeout|abandoned"

/* What has been read so far. */
typedef struct
{
  MillsRules rules;
  gboolean has_rules; /* something has named them */
  MillsGame *game;    /* the main line */
  MillsTree *tree;    /* only of a record */
  const GNode *shown; /* NULL for the end of the main line */
  guint n_side_lines;
} MillsReading;

/* Men by name, by key, or as three squares of numbers. @turn is a title's word for the side to
 * move, or NULL. */
gboolean
mills_read_position (TsrTable *table, const TsrToken *turn, MillsReading *reading, GError **error);
gboolean mills_read_record (TsrReader *reader, MillsReading *reading, GError **error);
/* Reads from @token to the end of its row or the word `moves`, and moves @token there. */
gboolean mills_read_sanmill (const TsrReader *reader,
                             const TsrToken **token,
                             MillsReading *reading,
                             GError **error);
/* The same for a string that is all of @span. */
gboolean
mills_read_lone_sanmill (TsrReader *reader, TsrSpan span, MillsReading *reading, GError **error);
/* Adds the moves of @table to the game and the tree, with their notes and side lines. */
gboolean mills_read_moves (TsrTable *table, MillsReading *reading, GError **error);
/* Adds the comment @token to @node, which @game ends with, and carries out the commands in it. */
void mills_read_comment (TsrReader *reader,
                         const TsrToken *token,
                         const MillsGame *game,
                         GNode *node,
                         MillsReading *reading);
/* The text of a comment or another @group, as it was written and without its brackets. */
char *mills_dup_prose (TsrReader *reader, const TsrToken *group);

/* For a tree that is past its limits. */
gboolean mills_refuse_size (TsrReader *reader, const char *place, GError **error);
/* Refuses a @name that is of no known rules, or of others than those named before. */
gboolean mills_read_rules (const TsrReader *reader,
                           const TsrToken *name,
                           MillsReading *reading,
                           GError **error);
/* Whether @token is a result such as 1-0, or the `*` that stands for none. */
gboolean mills_token_get_result (const TsrToken *token, MillsResult *result);
/* Gives @result to @node, the end of @game, unless the rules end the game there. */
void
mills_declare_result (TsrReader *reader, const MillsGame *game, GNode *node, MillsResult result);
gboolean mills_is_sanmill_board (const char *text);
/* Whether @text starts with `[Name "`. */
gboolean mills_is_tag (const char *text);
gboolean mills_token_get_side (const TsrToken *token, MillsSide *side);

/* Reads the point whose name is the letter @token and the number that touches it. */
gboolean
mills_read_point (const TsrReader *reader, const TsrToken *token, guint *point, GError **error);
gboolean mills_starts_point (const TsrToken *token);
/* Counts the points from 0 and from the left, row by row. MILLS_NO_POINT past the last. */
guint mills_find_nth_point (guint64 index, gboolean from_top);

gboolean mills_add_man (const TsrReader *reader,
                        const char *place,
                        MillsPosition *position,
                        guint point,
                        MillsSide side,
                        GError **error);
gboolean mills_set_hand (const TsrReader *reader,
                         const TsrToken *count,
                         MillsPosition *position,
                         MillsSide side,
                         GError **error);

/* A set-up whose text gave no men in hand: only the empty board then has any. */
MillsGame *mills_game_new_without_hands (const MillsPosition *position);

void mills_reading_clear (MillsReading *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MillsReading, mills_reading_clear)

G_END_DECLS
