/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/field/muster-battle-map.h"
#include "ui/map/muster-hex-map.h"
#include "ui/map/muster-picture-loader.h"

G_BEGIN_DECLS

struct _MusterBattleMap
{
  MusterView parent_instance;

  MusterHexMap *map;
  GtkLabel *readout;

  MusterBoardState state;
  MusterId selected;
  MusterId active;
  MusterHex active_hex;
  MusterBrush brush;
  gboolean is_pressed;
  gboolean is_gathering; /* a press with Shift or Ctrl is adding to the selection */
  int stroke; /* 1 while it marks or gathers, -1 while it undoes that, 0 until its first hex says
                 which */
  guint n_announced;

  MusterPictureLoader *picture;
};

static inline int
muster_battle_map_get_pointed_unit (MusterBattleMap *self)
{
  return muster_field_get_unit_at (self->state.field, muster_hex_map_get_cursor (self->map));
}

/* muster-battle-map-input.c. The class must have its template already. */
void muster_battle_map_class_init_input (MusterBattleMapClass *klass);
void muster_battle_map_init_input (MusterBattleMap *self);

G_END_DECLS
