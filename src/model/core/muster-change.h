/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-property.h"

G_BEGIN_DECLS

/**
 * MusterChangeKind:
 * @MUSTER_CHANGE_SET: the object's key went from one value to another
 * @MUSTER_CHANGE_SPLICE: at a position in the object's list, a record went or came
 * @MUSTER_CHANGE_MOVE: the object went from one `(isu)` of owner, key and position to another
 */
typedef enum /*< skip >*/
{
  MUSTER_CHANGE_SET,
  MUSTER_CHANGE_SPLICE,
  MUSTER_CHANGE_MOVE,
} MusterChangeKind;

/**
 * MusterChange:
 *
 * One edit as plain data. Swapping @before and @after gives its undo.
 */
typedef struct
{
  MusterChangeKind kind;
  MusterId id;
  const char *key;
  guint position;
  GVariant *before;
  GVariant *after;
} MusterChange;

G_END_DECLS
