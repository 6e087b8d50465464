/* Sparse Jacobians and Hessians for C and C++, with a pattern that is found from the code.
 * docs/sparse.md is the manual, and describes the search. */
#ifndef XAD_SPARSE_H
#define XAD_SPARSE_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Sets `image`, which starts as zeros, to the matrix times `v`. It is called many times at a point,
 * and is usually one request for forward mode. */
typedef void xad_product(double *image, const double *v, void *data);

/* A matrix in compressed rows. Set its first two members, and leave the rest zero. */
typedef struct {
  size_t rows, columns;
  size_t *starts;  /* Row i has the entries from starts[i] up to starts[i + 1]. */
  size_t *indices; /* The column of each entry. */
  double *values;
  size_t colours;  /* How many products the values take. */
  size_t *colour;  /* That of each column. */
  double noise;    /* How far a row's product may be off by rounding, as a fraction of its size. */
} xad_sparse;

static inline void xad_sparse_free(xad_sparse *m) {
  free(m->starts), free(m->indices), free(m->values), free(m->colour);
  m->starts = m->indices = m->colour = NULL, m->values = NULL, m->colours = 0;
}

typedef struct {
  xad_product *product;
  void *data;
  double *v, *image;
  uint64_t random;
} xad_prober_;

#define XAD_NEW_(type, count) ((type *)xad_allocate_(count, sizeof(type)))
#define XAD_EACH_ENTRY_(m, i, k) \
  for (size_t i = 0; i < (m)->rows; i++) for (size_t k = (m)->starts[i]; k < (m)->starts[i + 1]; k++)

static inline void *xad_allocate_(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  if (!memory) abort();
  return memory;
}

static inline uint32_t xad_random_(xad_prober_ *p) { /* Knuth's 64-bit congruential generator. */
  return (uint32_t)((p->random = p->random * 6364136223846793005u + 1442695040888963407u) >> 32);
}

/* These go by bits, since fast maths lets a compiler assume that there is no NaN. */
static inline uint64_t xad_magnitude_(const double *x) {
  uint64_t bits;
  memcpy(&bits, x, sizeof bits);
  return bits << 1;
}

static inline int xad_is_finite_(const double *x) { return xad_magnitude_(x) >> 53 != 0x7ff; }

static inline void xad_multiply_(const xad_sparse *m, xad_prober_ *p) {
  memset(p->image, 0, m->rows * sizeof(double));
  p->product(p->image, p->v, p->data);
}

/* One round of the search. Splits each block of `m` into `parts` of `size` columns, and keeps those
 * whose lane reaches their row. Returns how many were dropped. */
static inline size_t xad_sift_(xad_sparse *m, xad_prober_ *p, size_t parts, size_t size, int by_nan) {
  const uint64_t nan = (uint64_t)0x7ff8 << 48;
  size_t count = (m->columns + size - 1) / size, total = m->starts[m->rows] * parts, lanes = 0;
  for (size_t i = 0; i < m->rows; i++)
    if (4 * (m->starts[i + 1] - m->starts[i]) > lanes) lanes = 4 * (m->starts[i + 1] - m->starts[i]);
  if (lanes > count) lanes = count;
  size_t *lane_of = XAD_NEW_(size_t, count), *kept = XAD_NEW_(size_t, total), end = 0;
  for (size_t b = 0; b < count && lanes; b++) { /* A shuffle of equally many blocks for each lane. */
    size_t other = xad_random_(p) % (b + 1);
    lane_of[b] = lane_of[other], lane_of[other] = b % lanes;
  }
  for (size_t lane = 0; lane < lanes; lane++) {
    for (size_t j = 0; j < m->columns; j++)
      if (lane_of[j / size] != lane) p->v[j] = 0;
      else if (by_nan) memcpy(p->v + j, &nan, sizeof nan);
      else p->v[j] = 1 + xad_random_(p) / 4294967296.0;
    xad_multiply_(m, p);
    XAD_EACH_ENTRY_(m, i, k) for (size_t part = 0; part < parts; part++) {
      size_t block = m->indices[k] * parts + part;
      if (block < count && lane_of[block] == lane && xad_magnitude_(p->image + i))
        kept[k * parts + part] = block + 1;
    }
  }
  for (size_t i = 0, k = 0; i < m->rows; m->starts[++i] = end)
    for (; k < m->starts[i + 1] * parts; k++)
      if (kept[k]) kept[end++] = kept[k] - 1;
  free(lane_of), free(m->indices);
  m->indices = kept;
  return total - end;
}

/* Gives each column the lowest colour that no earlier column has in any of its rows. */
static inline void xad_colour_(xad_sparse *m) {
  size_t total = m->starts[m->rows], *taken = XAD_NEW_(size_t, m->columns);
  /* A list of each column's entries, which counts them from 1. */
  size_t *first = XAD_NEW_(size_t, m->columns), *next = XAD_NEW_(size_t, total);
  size_t *row = XAD_NEW_(size_t, total);
  XAD_EACH_ENTRY_(m, i, k) row[k] = i, next[k] = first[m->indices[k]], first[m->indices[k]] = k + 1;
  m->colour = XAD_NEW_(size_t, m->columns);
  for (size_t j = 0; j < m->columns; j++) {
    for (size_t entry = first[j]; entry; entry = next[entry - 1])
      for (size_t k = m->starts[row[entry - 1]]; k < entry - 1; k++)
        taken[m->colour[m->indices[k]]] = j + 1;
    while (taken[m->colour[j]] == j + 1) m->colour[j]++;
    if (m->colour[j] >= m->colours) m->colours = m->colour[j] + 1;
  }
  free(taken), free(first), free(next), free(row);
}

/* Adds to the pattern of `m` the entries at the present point. */
static inline void xad_extend_(xad_sparse *m, xad_prober_ *p, int by_nan) {
  xad_sparse found = *m, both = *m;
  found.starts = XAD_NEW_(size_t, m->rows + 1), found.indices = XAD_NEW_(size_t, m->rows);
  for (size_t i = 0; i <= m->rows; i++) found.starts[i] = i;
  size_t size = 1, end = 0;
  while (4 * size < m->columns) size *= 4;
  for (; size; size /= 4) xad_sift_(&found, p, 4, size, by_nan);
  for (int quiet = 0; quiet < 2;) quiet = xad_sift_(&found, p, 1, 1, by_nan) ? 0 : quiet + 1;

  if (!m->starts) m->starts = XAD_NEW_(size_t, m->rows + 1);
  both.starts = XAD_NEW_(size_t, m->rows + 1);
  both.indices = XAD_NEW_(size_t, m->starts[m->rows] + found.starts[m->rows]);
  for (size_t i = 0, a = 0, b = 0; i < m->rows; both.starts[++i] = end)
    while (a < m->starts[i + 1] || b < found.starts[i + 1]) {
      size_t old = a < m->starts[i + 1] ? m->indices[a] : SIZE_MAX;
      size_t fresh = b < found.starts[i + 1] ? found.indices[b] : SIZE_MAX;
      both.indices[end++] = old < fresh ? old : fresh;
      if (old <= fresh) a++;
      if (fresh <= old) b++;
    }
  free(found.starts), free(found.indices), xad_sparse_free(m);
  m->starts = both.starts, m->indices = both.indices, m->values = XAD_NEW_(double, end);
  xad_colour_(m);
}

/* Computes the values, and returns whether they agree with a product with a random vector. Just
 * after a search no entry is missing, so the errors then show how large rounding is. */
static inline int xad_evaluate_(xad_sparse *m, xad_prober_ *p, int has_searched) {
  for (size_t c = 0; c < m->colours; c++) {
    for (size_t j = 0; j < m->columns; j++) p->v[j] = m->colour[j] == c;
    xad_multiply_(m, p);
    XAD_EACH_ENTRY_(m, i, k) if (m->colour[m->indices[k]] == c) m->values[k] = p->image[i];
  }
  for (size_t j = 0; j < m->columns; j++) p->v[j] = 1 + xad_random_(p) / 4294967296.0;
  xad_multiply_(m, p);
  double largest = 0, worst = 0, noise = m->noise > 1.4e-14 ? m->noise : 1.4e-14;
  for (size_t i = 0; i < m->rows; i++) {
    double error = p->image[i], size = 0;
    for (size_t k = m->starts[i]; k < m->starts[i + 1]; k++) {
      double term = m->values[k] * p->v[m->indices[k]];
      error -= term, size += __builtin_fabs(term);
    }
    if (!xad_is_finite_(&size)) continue;
    if (!xad_is_finite_(&error)) return 0;
    if (__builtin_fabs(error) > noise * size) {
      if (!has_searched) return 0;
      m->noise = noise = size > __builtin_fabs(error) ? 8 * __builtin_fabs(error) / size : 8;
    }
    error = __builtin_fabs(error) - 1.5e-8 * size;
    largest = size > largest ? size : largest, worst = error > worst ? error : worst;
  }
  return worst <= 2.2e-14 * largest;
}

/* Sets `m` to the matrix by which `product` multiplies. The pattern is found on the first call, and
 * grows whenever it is seen to lack an entry. The program stops if `product` is not linear. */
static inline void xad_sparse_update(xad_sparse *m, xad_product *product, void *data) {
  xad_prober_ p = {product, data, XAD_NEW_(double, m->columns), XAD_NEW_(double, m->rows), 1};
  /* A custom rule may not pass NaN on, so the second search uses numbers. */
  for (int searches = 0; !(m->starts && xad_evaluate_(m, &p, searches)); searches++) {
    if (searches == 2) {
      fputs("error: the products given to xad_sparse_update are not those of one matrix\n"
            "  help: the function must start from the same point and state each time\n", stderr);
      abort();
    }
    xad_extend_(m, &p, searches == 0);
  }
  free(p.v), free(p.image);
}

#endif
