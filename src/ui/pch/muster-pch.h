/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled, since reading these is most of the time that a screen's file takes to compile. */

#include <adwaita.h>
