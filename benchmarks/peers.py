"""The other libraries, each with the settings worth trying. A row takes the fastest of them.

pykdtree and faiss are imported only when called: scikit-learn slows down once faiss is loaded.
"""

from functools import partial

import numpy as np
from joblib import Parallel, cpu_count, delayed
from scipy.spatial import cKDTree
from scipy.stats import gaussian_kde
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KernelDensity, KNeighborsClassifier, NearestNeighbors

K, K_MAX = 10, 50


def pykdtree(X, Q, leaf_size):
    from pykdtree.kdtree import KDTree

    return KDTree(X, leafsize=leaf_size).query(Q, K)


def scipy_tree(X, Q, leaf_size):
    tree = cKDTree(X, leaf_size, compact_nodes=False, balanced_tree=False)
    return tree.query(Q, K, workers=-1)


def faiss_flat(X, Q, block):
    import faiss

    faiss.cvar.distance_compute_blas_database_bs = block
    faiss.cvar.distance_compute_blas_threshold = 20  # from this many queries, a matrix product
    return faiss.knn(Q.astype(np.float32), X.astype(np.float32), K)


def scikit_learn(X, Q, **options):
    return NearestNeighbors(n_neighbors=K, **options).fit(X).kneighbors(Q)


def scipy_density(X, Q):
    """`gaussian_kde` uses one core, so the queries are shared among processes."""
    pdf, cores = gaussian_kde(X.T).pdf, cpu_count()
    parts = Parallel(cores)(delayed(pdf)(part.T) for part in np.array_split(Q, cores))
    return np.concatenate(parts)


def grid_search(X, y, n_jobs):
    grid = {"n_neighbors": range(1, K_MAX + 1)}
    return GridSearchCV(KNeighborsClassifier(), grid, cv=10, n_jobs=n_jobs, refit=False).fit(X, y)


TREES = {
    f"{name}, leaves of {size}": partial(search, leaf_size=size)
    for name, search in [("pykdtree", pykdtree), ("SciPy", scipy_tree)]
    for size in (16, 32, 64)
}
FAISS = {f"faiss, blocks of {size}": partial(faiss_flat, block=size) for size in (256, 1024, 4096)}
SMALL_DENSITY = {"scikit-learn": lambda X, Q: KernelDensity().fit(X).score_samples(Q)}
DENSITY = {"SciPy gaussian_kde": scipy_density}
GRID = {f"GridSearchCV, n_jobs={jobs}": partial(grid_search, n_jobs=jobs) for jobs in (1, -1)}


def classifiers(k, labels_of):
    def predict(X, Q, n_jobs):
        return KNeighborsClassifier(k, n_jobs=n_jobs).fit(X, labels_of(X)).predict(Q)

    return {f"scikit-learn, n_jobs={jobs}": partial(predict, n_jobs=jobs) for jobs in (1, -1)}


def neighbours(**options):
    return {
        f"scikit-learn, n_jobs={jobs}": partial(scikit_learn, n_jobs=jobs, **options)
        for jobs in (1, -1)
    }
