"""Uses of NumPy that xad follows, by topic. Each takes `X`, and returns real numbers."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special

X = 0.9 + 0.6 * np.sin(1.7 * np.arange(12) + 0.4)
DATA = np.cos(np.arange(12.0))
KNOTS = np.array([0.4, 0.7, 1.0, 1.3])


def matrix(x):
    return x.reshape(3, 4)


def square(x):
    return x[:9].reshape(3, 3) + np.eye(3)[::-1]


def positive(x):
    return matrix(x) @ matrix(x).T + np.eye(3)


def parts(z):
    return np.stack([z.real, z.imag])


def stencil(x):
    u = matrix(x).copy()
    for _ in range(2):
        u[1:-1, 1:-1] += 0.1 * u[1:-1, 1:-1] * (u[2:, 1:-1] - u[1:-1, :-2])
        u[0], u[:, -1] = u[-1] ** 2, 0.5
    diagonal = np.diag(u)
    u.T[::-2] = u[:, :2].T * 3
    np.einsum("ii->i", np.asarray(u, like=u)[:, :3])[:] += x[:3] ** 2
    return u * diagonal[:, None]


def filled(x):
    d = np.zeros_like(x)
    d[1:] = x[1:] - x[:-1]
    d[0] = x[0] * x[-1]
    d[[3, 7, 3]] = x[:3]
    d[d < 0] = 0.25
    e = np.ones((2, 3), like=x)
    e[1] *= x[:3]
    e[0, np.argmax(x[:3])] = x[5]
    np.fill_diagonal(e, x[7:9])
    np.add.at(d, [1, 1, 4], x[:3] ** 2)
    np.add.at(d, np.argsort(x)[:2], 2 * x[0])
    return np.concatenate([d, e.ravel()])


def gappy(x):
    return matrix(np.where(np.arange(12) % 5, x, np.nan))


def waves(x):
    z = np.zeros_like(x, dtype=complex)
    z.real, z.imag = x, x * DATA
    return z


def filtered(x):
    spectrum = np.fft.rfft(x)
    spectrum[3:] = 0
    spectrum *= np.exp(1j * x[0] * np.fft.rfftfreq(12))
    return np.fft.irfft(spectrum)


CASES = {
    "elementwise": [
        lambda x: np.exp(x) + np.exp2(x) * np.expm1(x) - np.log(x) / np.log1p(x) + np.log2(x),
        lambda x: np.sin(x) * np.cos(x) + np.tan(x) + np.sinh(x) / np.cosh(x) * np.tanh(x),
        lambda x: np.arcsin(x / 2) * np.arccos(x / 2) + np.arctan(x) + np.arctan2(x, x[::-1]),
        lambda x: np.arcsinh(x) + np.arccosh(1 + x) + np.arctanh(x / 2) + np.hypot(x, x[0]),
        lambda x: np.sqrt(x) + np.cbrt(x) + x**x + 2**x + x**-2 + x**3 + x**1.5 + np.log10(x),
        lambda x: abs(x - 1) * np.sign(x - 1) + np.maximum(x, 1) + np.fmin(x, 1) - np.negative(x),
        lambda x: np.clip(x, 0.5, 1.2) + x.clip(min=1) + np.copysign(x, DATA) + np.square(x),
        lambda x: x * (np.floor(3 * x) + np.ceil(x) + np.round(x, 1) + np.heaviside(x - 1, 0.5)),
        lambda x: (x - 1) % 0.35 + x * ((x - 1) // 0.35) + np.fmod(x, x[2]),
        lambda x: np.logaddexp(x, x[3]) + np.sinc(x - x[2]) + np.deg2rad(x) + np.reciprocal(x),
        lambda x: special.expit(x - 1) + special.erf(x) + special.erfc(x) * special.xlogy(x, x),
        lambda x: np.where((x > 1) & ~(x > 1.3) | np.isnan(x), x * x, -x) * np.isfinite(x),
        lambda x: np.select([x < 0.6, x < 1], [x, x * x], 2.0) + np.polyval(x[:3], x),
        lambda x: x * ((7 * (x - 1)).astype(int) // 2 + (7 * (x - 1)).astype(np.int32) % 3),
        lambda x: np.subtract.outer(x[:3], x[3:5]) ** 2 + np.linspace(x[0], x[1], 2),
        lambda x: np.sin(np.array([[x[0] * x[1], x[2]], [x[4], x[3]]])) * x[:2],
        lambda x: np.array([x[0] * x[1], 2.0, -x[2]]),
    ],
    "arranging": [
        stencil,
        filled,
        lambda x: matrix(x).T[::-1, None, 1:] * x[10:1:-4, None],
        lambda x: matrix(x)[[0, 2, 2], 1:3] + matrix(x)[np.ix_([1, 0, 1], [3, 0])],
        lambda x: x[DATA > 0] * x[-1],
        lambda x: np.roll(matrix(x), 1, 0) * np.roll(matrix(x), (-1, 2), (0, 1)) + x[:4],
        lambda x: np.pad(matrix(x), 1) + np.pad(matrix(x), ((2, 0), (1, 1)), "reflect") ** 2,
        lambda x: np.tile(x[:3], 2) * np.repeat(x[:2], 3) * np.delete(x[:7], 2),
        lambda x: np.diag(x[:3]) + np.triu(square(x), 1) * np.diag(square(x)) + np.rot90(square(x)),
        lambda x: np.hstack([*np.split(x, 3)[::-1], x[0], 1.0]) * np.append(x, x[:2]),
        lambda x: np.vstack([x, DATA]).T * np.column_stack([x, np.flip(x)]),
        lambda x: np.stack(np.meshgrid(x[:2], x[2:5]), -1).swapaxes(0, 2).squeeze(),
        lambda x: sliding_window_view(x, 3).prod(-1) + np.broadcast_to(x[0], (2, 10)),
        lambda x: np.roll(np.full_like(x, x[3]), 5) * np.concatenate([x[:0], x]) + x[:0].sum(),
        lambda x: matrix(x)[:, np.argsort(x[:4])] * matrix(x)[np.argmin(x[:3])],
        lambda x: np.take_along_axis(matrix(x), matrix(x).argmax(1, keepdims=True), 1),
        lambda x: x.reshape(2, 3, 2)[np.argsort(x[:2]), :, 1] + x[np.argsort(x)[0]],
    ],
    "reductions": [
        lambda x: matrix(x).sum(0) * matrix(x).mean(1, keepdims=True) + x.prod() + (x > 1).mean(),
        lambda x: matrix(x).max(0) * matrix(x).min() + np.ptp(x) + np.add.reduce(matrix(x)),
        lambda x: matrix(x).std(0, ddof=1) + x.var() + np.average(matrix(x), 0, x[:3]),
        lambda x: x * np.any(x > 1) + x**2 * np.all(x > 1) + np.nanmean(x),
        lambda x: matrix(x).cumsum(0) * np.cumprod(matrix(x), 1) + np.cumsum(x)[5],
        lambda x: np.maximum.accumulate(x) + np.diff(x, prepend=0) + np.gradient(x**2, 0.5),
        lambda x: np.gradient(x[:4], KNOTS**2) + np.trapezoid(x**2, x) + np.diff(x, 2)[:4],
        lambda x: np.sum((np.hstack([np.outer(x, x), x[:, None] ** 2]) - np.arange(13)) ** 2, 1),
        lambda x: np.cov(matrix(x)) + np.corrcoef(matrix(x)),
        lambda x: np.bincount([0, 2, 2, 1], x[:4] ** 2),
        lambda x: np.sort(x) * DATA + np.sort(matrix(x), 0).ravel(),
        lambda x: np.median(matrix(x), 1) + np.percentile(x, [10, 50, 99]),
        lambda x: np.interp(x, KNOTS, x[:4]) + np.interp(KNOTS[1], np.sort(x), DATA),
    ],
    "products": [
        lambda x: matrix(x) @ matrix(x).T @ x[:3] + x[:4] @ matrix(DATA).T + x @ x,
        lambda x: x.reshape(2, 2, 3) @ x[:6].reshape(3, 2) + np.dot(x[0], x[:2]),
        lambda x: np.einsum("ij,kj,k->i", matrix(x), np.sin(matrix(x)), x[:3]),
        lambda x: np.einsum("ii", square(x)) * np.einsum("...j,j", matrix(x), x[:4]),
        lambda x: np.einsum("ij,i->ji", matrix(x), x[:3]) + np.tensordot(x, DATA, 1),
        lambda x: np.outer(x[:2], x[:6]) + np.kron(x[:2, None], x[6:]) + np.trace(square(x)),
        lambda x: np.cross(x[:3], x[3:6]) * np.inner(x, x) * np.vdot(matrix(x), x),
        lambda x: np.convolve(x, x[:4], "same") + np.convolve(x[:3], x)[:12],
        lambda x: np.correlate(x, x[:3]) + np.correlate(x[:2], x[:10], "same"),
        lambda x: np.linalg.norm(x) + np.linalg.norm(matrix(x), 1) + np.linalg.norm(x, 3),
    ],
    "linalg": [
        lambda x: np.linalg.solve(square(x), x[9:]),
        lambda x: np.linalg.inv(square(x)) + np.linalg.matrix_power(square(x), 3),
        lambda x: np.linalg.solve(x.reshape(3, 2, 2), x[:4].reshape(2, 2)),
        lambda x: np.linalg.det(square(x)) * np.linalg.slogdet(square(x))[1],
        lambda x: np.linalg.det(np.outer(x[:4], x[4:8]) + np.diag(x[8:])[::-1]),
        lambda x: np.linalg.cholesky(positive(x)),
    ],
    "idioms": [
        lambda x: matrix(x).reshape(2, 6, order="F").T.flatten("F") * matrix(x).T.ravel("K"),
        lambda x: np.block([[square(x), x[:3, None]], [x[:4]]]) * np.insert(x[:3], 1, x[5]),
        lambda x: np.dstack([x, DATA]) * np.pad(x[:1], (1, 0), constant_values=(x[2], 0)),
        lambda x: np.apply_along_axis(lambda row: row[:2] * row.sum(), 0, matrix(x)),
        lambda x: np.piecewise(x, [x < 0.6, x < 1], [np.sin, 2.0, np.exp]) * ~np.isclose(x, x[0]),
        lambda x: np.vander(x[:4], 3) @ np.polyder(x[4:8]) + np.logspace(x[0], x[1], 4),
        lambda x: np.nanstd(gappy(x), 0) + np.nanmax(gappy(x), 0) + np.nan_to_num(gappy(x)),
        lambda x: np.unwrap(9 * x) + np.gradient(x**3, np.arange(12.0) ** 2, edge_order=2),
        lambda x: np.histogram(DATA, 3, weights=x**2)[0] * np.take(x, [1, -20, 30], mode="wrap"),
        lambda x: np.partition(x, 3)[3] * np.quantile(x, [0.3, 0.8], method="hazen"),
        lambda x: np.interp(3 * x, KNOTS, x[:4], period=0.95) + special.ndtr(x) * x.item(3),
        lambda x: np.divide(1, x, out=x * x, where=x > 1) * np.einsum(matrix(x), [0, 1], [1])[0],
        lambda x: x * (-2) ** (4 * x).astype(int),
        lambda x: parts(np.sin(waves(x)) * np.cos(waves(x)) + np.polyval(x[:3], waves(x))),
        lambda x: parts(np.einsum("i,j,i", waves(x), x, waves(x))) * np.var(waves(x)),
        lambda x: np.angle(waves(x).astype(complex), deg=True) * waves(x).std() / waves(x).var(),
        lambda x: parts(np.pad(waves(x), 1, constant_values=(2, 3j)) * np.pad(waves(x), 1, "wrap")),
        lambda x: parts(np.diff(waves(x), prepend=1.0, append=x[0] * 2j)),
        lambda x: square(x)[np.triu_indices_from(square(x), 1)][np.diag_indices_from(square(x))[0]],
    ],
    "decompositions": [
        lambda x: np.vstack(np.linalg.eigh(square(x))) + np.linalg.eigvalsh(square(x), "U"),
        lambda x: np.hstack([y.ravel() for y in np.linalg.svd(matrix(x), full_matrices=False)]),
        lambda x: np.linalg.svdvals(x.reshape(2, 3, 2)) * np.linalg.norm(matrix(x), 2),
        lambda x: np.hstack([*np.linalg.qr(matrix(x)), np.linalg.qr(matrix(x).T, "r")]),
        lambda x: np.hstack(np.linalg.qr(np.sin(x * x).reshape(4, 3), "complete")),
        lambda x: np.hstack(np.linalg.lstsq(matrix(x**3).T, np.cos(x[:4]))),
        lambda x: np.linalg.pinv(np.outer(x[:3], x[3:7]), 1e-9) + np.linalg.pinv(matrix(x**3)),
        lambda x: np.polyfit(DATA, x**2, 2, w=1 + DATA**2) + np.polyfit(x, DATA, 2),
        lambda x: parts(np.linalg.solve(square(x) + 1j * np.eye(3), x[9:])),
        lambda x: special.gammaln(x) + special.gamma(x) * special.j0(x) + special.j1(x),
    ],
    "fourier": [
        filtered,
        lambda x: np.abs(np.fft.rfft(x))[1:] ** 3,
        lambda x: parts(np.fft.fft(x, 70, norm="ortho") / (2 + 1j * x[0])),
        lambda x: parts(np.fft.ifft(x + 1j * x**2, 263))[:, ::40],
        lambda x: parts(np.fft.fftshift(np.fft.fft2(matrix(x))).conj() ** 2),
        lambda x: np.fft.irfft2(np.fft.rfft2(matrix(x)) * x[:3]),
        lambda x: np.fft.irfft2(np.fft.fft2(matrix(x), (-1, 5)), np.array([2, -1])),
        lambda x: parts(np.fft.fft2(x.reshape(2, 3, 2), axes=None)),
        lambda x: np.fft.irfftn(matrix(x), axes=(1, 1)),
        lambda x: np.fft.irfft(x, 7) + np.angle(np.sqrt(x[:7] - 1j)).sum(),
    ],
}
