// QR, LQ and least squares, for tall, wide and square matrices.
#include "fortran.h"
#define COUNT 3
#define OPTIONS 16
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  LOCALS;
  int rank = m < k ? m : k;
  switch (which) {
  CASE(0)
    dgeqrf_(&m, &k, b, &ld, u, work, &lwork, &info);
    dormqr_(BIT(3) ? "R" : "L", TRANS, BIT(3) ? &two : &m, BIT(3) ? &m : &two, &rank, b, &ld, u, c, &ld, work, &lwork, &info);
    if (BIT(1)) dorgqr_(&m, &m, &rank, b, &ld, u, work, &lwork, &info);
    break;
  CASE(1) dgels_(TRANS, &m, &k, &two, a, &ld, b, &ld, work, &lwork, &info); break;
  CASE(2)
    dgelqf_(&k, &m, b, &ld, u, work, &lwork, &info);
    dormlq_(BIT(3) ? "R" : "L", TRANS, BIT(3) ? &two : &m, BIT(3) ? &m : &two, &rank, b, &ld, u, c, &ld, work, &lwork, &info);
    if (BIT(1)) dorglq_(&m, &m, &rank, b, &ld, u, work, &lwork, &info);
  }
}
