"""Times scikit-learn on job.json and data.bin in the current folder, at its default tolerances."""
import json
import time
import warnings

import numpy as np
from sklearn.linear_model import ElasticNetCV, enet_path, lars_path, ridge_regression
from sklearn.model_selection import PredefinedSplit

warnings.simplefilter("ignore")
with open("job.json") as file:
    job = json.load(file)
data = np.fromfile("data.bin").reshape(-1, job["rows"]).T
x, y = np.asfortranarray(data[:, :-1]), data[:, -1].copy()
alphas, l1_ratio = np.array(job["alphas"]), job["l1Ratio"]
folds = PredefinedSplit(np.arange(len(y)) % job["folds"]) if job["folds"] else None


def path(x, y):
    """One column of weights for each alpha, by the library's quickest way."""
    x, y = x - x.mean(0), y - y.mean()
    if l1_ratio == 0:
        return ridge_regression(x, np.tile(y[:, None], len(alphas)), len(y) * alphas, solver="svd").T
    if l1_ratio == 1 and not folds:
        knots, _, weights = lars_path(x, y, method="lasso", alpha_min=alphas[-1])
        return np.array([np.interp(alphas, knots[::-1], row[::-1]) for row in weights])
    return enet_path(x, y, alphas=alphas, l1_ratio=l1_ratio)[1]


def work():
    if folds and l1_ratio > 0:
        return ElasticNetCV(alphas=alphas, l1_ratio=l1_ratio, cv=folds).fit(x, y)
    # RidgeCV would fit each alpha in each fold separately, which is far slower.
    errors = []
    for kept, held in folds.split() if folds else []:
        scores = (x[held] - x[kept].mean(0)) @ path(x[kept], y[kept]) + y[kept].mean()
        errors.append(((scores - y[held, None]) ** 2).mean(0))
    return path(x, y), errors


times = []
while len(times) < 2 or sum(times) < job["seconds"]:
    start = time.perf_counter()
    work()
    times.append(time.perf_counter() - start)
print(json.dumps({"seconds": min(times), "weights": path(x, y).T.tolist()}))
