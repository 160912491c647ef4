/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/storage/muster-encoder.h"

#include "io/format/muster-campaign-format.h"

/* The campaign's last key. No text can hold this, as a line break in one is escaped. */
#define PICTURES_KEY "\n  \"pictures\" : ["

struct _MusterEncoder
{
  /* The records of the pictures last encoded, and the file from their key to its end. */
  GPtrArray *pictures;
  GBytes *tail;
  char *tail_digest;
};

static gsize
measure_head (GBytes *file)
{
  gsize size;
  const char *text = g_bytes_get_data (file, &size);
  const char *key = size > 0 ? g_strstr_len (text, (gssize) size, PICTURES_KEY) : NULL;

  return key != NULL ? (gsize) (key - text) : size;
}

static char *
digest_tail (GBytes *file, gsize head_size)
{
  g_autoptr (GBytes) tail =
      g_bytes_new_from_bytes (file, head_size, g_bytes_get_size (file) - head_size);

  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, tail);
}

static char *
digest_whole (GBytes *file, gsize head_size, const char *tail_digest)
{
  g_autofree char *head_digest =
      g_compute_checksum_for_data (G_CHECKSUM_SHA1, g_bytes_get_data (file, NULL), head_size);

  return g_strconcat (head_digest, tail_digest, NULL);
}

/* Returns @picture with its ID alone, which is all that the rest of a campaign needs of it. */
static GVariant *
hollow_picture (GVariant *picture)
{
  g_autoptr (GVariant) id = g_variant_get_child_value (picture, 0);

  return g_variant_new_array (NULL, &id, 1);
}

/* Returns @record with hollow pictures, and adds the real ones to @pictures. It takes children one
 * by one, since a format string would flatten the record, which then shares nothing. */
static GVariant *
hollow_campaign (GVariant *record, GPtrArray *pictures)
{
  gsize n_entries = g_variant_n_children (record);
  g_autoptr (GVariant) last = g_variant_get_child_value (record, n_entries - 1);
  g_autoptr (GVariant) key = g_variant_get_child_value (last, 0);
  g_autoptr (GVariant) box = g_variant_get_child_value (last, 1);
  g_autoptr (GVariant) list = g_variant_get_variant (box);
  GVariantBuilder hollow;
  GVariantBuilder entries;

  if (!g_str_equal (g_variant_get_string (key, NULL), "pictures"))
    return g_variant_ref (record);

  g_variant_builder_init_static (&hollow, G_VARIANT_TYPE ("aa{sv}"));
  for (gsize i = 0; i < g_variant_n_children (list); i++)
    {
      g_ptr_array_add (pictures, g_variant_get_child_value (list, i));
      g_variant_builder_add_value (&hollow, hollow_picture (pictures->pdata[i]));
    }

  g_variant_builder_init_static (&entries, G_VARIANT_TYPE_VARDICT);
  for (gsize i = 0; i < n_entries - 1; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (record, i);

      g_variant_builder_add_value (&entries, entry);
    }
  g_variant_builder_add (&entries, "{sv}", "pictures", g_variant_builder_end (&hollow));

  return g_variant_ref_sink (g_variant_builder_end (&entries));
}

/* A record is replaced whenever its object changes, so comparing pointers is enough. */
static gboolean
has_encoded (MusterEncoder *self, GPtrArray *pictures)
{
  return pictures->len > 0 && self->pictures != NULL && pictures->len == self->pictures->len &&
         memcmp (pictures->pdata, self->pictures->pdata, pictures->len * sizeof (gpointer)) == 0;
}

static void
forget (MusterEncoder *self)
{
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->tail, g_bytes_unref);
  g_clear_pointer (&self->tail_digest, g_free);
}

static GBytes *
encode_with_pictures (MusterEncoder *self, GVariant *record, GPtrArray *pictures, GError **error)
{
  GBytes *file = muster_campaign_encode (record, error);
  gsize head_size;

  if (file == NULL)
    return NULL;

  head_size = measure_head (file);
  forget (self);
  self->pictures = g_ptr_array_ref (pictures);
  self->tail_digest = digest_tail (file, head_size);

  /* A copy, so that it does not keep the rest of the file in memory. */
  self->tail = g_bytes_new ((const char *) g_bytes_get_data (file, NULL) + head_size,
                            g_bytes_get_size (file) - head_size);

  return file;
}

/* Returns %NULL if anything is amiss, which encoding the whole will put into words. */
static GBytes *
encode_around_pictures (MusterEncoder *self, GVariant *hollow)
{
  g_autoptr (GBytes) head = muster_campaign_encode (hollow, NULL);
  gsize head_size = head != NULL ? measure_head (head) : 0;
  gsize tail_size = g_bytes_get_size (self->tail);
  char *file;

  if (head == NULL || head_size + tail_size > MUSTER_CAMPAIGN_MAX_SIZE)
    return NULL;

  file = g_malloc (head_size + tail_size);
  memcpy (file, g_bytes_get_data (head, NULL), head_size);
  memcpy (file + head_size, g_bytes_get_data (self->tail, NULL), tail_size);

  return g_bytes_new_take (file, head_size + tail_size);
}

MusterEncoder *
muster_encoder_new (void)
{
  return g_new0 (MusterEncoder, 1);
}

void
muster_encoder_free (MusterEncoder *self)
{
  g_return_if_fail (self != NULL);

  forget (self);
  g_free (self);
}

GBytes *
muster_encoder_encode (MusterEncoder *self, GVariant *record, char **digest, GError **error)
{
  g_autoptr (GPtrArray) pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) hollow = NULL;
  GBytes *file = NULL;

  g_return_val_if_fail (self != NULL && record != NULL, NULL);

  hollow = hollow_campaign (record, pictures);
  if (has_encoded (self, pictures))
    file = encode_around_pictures (self, hollow);
  if (file == NULL)
    file = encode_with_pictures (self, record, pictures, error);

  if (file != NULL && digest != NULL)
    *digest = digest_whole (file, measure_head (file), self->tail_digest);

  return file;
}

char *
muster_compute_digest (GBytes *file)
{
  gsize head_size = measure_head (file);
  g_autofree char *tail_digest = digest_tail (file, head_size);

  return digest_whole (file, head_size, tail_digest);
}
