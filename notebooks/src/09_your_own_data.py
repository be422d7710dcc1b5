# %% [markdown]
# # 09 · Your own data
#
# ← [08 The exponential family](08_exponential_family.ipynb) · [00 Start here](00_start_here.ipynb)
#
# You are handed a table of measurements, each row with its class, and a report is due. **Which
# features should you use, which classifier, and how far can you trust the error that you report?**
#
# This lesson is that project, from the file to the figures. It runs on the penguins until you give
# it a file of your own. By the end of this lesson you can
#
# - rank the subsets of the features, and compare classifiers on the winners,
# - put an interval around an error, and tell a real difference from luck,
# - say why the best of many errors is too low, and get one that is not,
# - segment a photo by colour.
#
# *Time: about 60 minutes on the penguins. Work through it on them first.*

# %%
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nnlib import (
    BayesClassifier,
    KNNClassifier,
    ParametricDensity,
    ParzenDensity,
    datasets,
    experiments,
    families,
    forward_selection,
    loo_error_by_k,
    plots,
    project,
    rank_feature_subsets,
    read_table,
)
from nnlib.exercises import check, hint, progress, solution
from nnlib.plots import project as figures

plots.use_style()

# %% [markdown]
# ## 1. The table
#
# **This is the one cell to change.** Put your file beside this notebook. In the `read_table` line,
# delete the `#` and the space after it, and type the file's name. Then choose **Run → Run All Cells**.
# A whole path will do too. Keep the `r` before it, or Python misreads the `\` of a Windows path.
#
# `label` is the column that holds the classes: a name, or a position counted from 0. The course's
# own files have no header and the class first, so they need `label=0`. CSV files and Excel
# workbooks work too, with decimal points or decimal commas. `features=[...]` picks columns, and
# `missing="drop"` leaves out rows with gaps.

# %%
data = datasets.load("penguins")
# data = read_table(r"my_table.txt", label=0)

split = "stratified"  # or "odd-even", if your assignment asks for it: see section 2
report_folder = None  # a name such as "report" saves the figures and tables: see section 8

data

# %% [markdown]
# Read this output before you go on. Are these the rows, features and classes that you expected?
# Anything that was left out of your file is listed last.
#
# Now look at the numbers themselves. A feature that has one value in every row cannot tell classes
# apart, so we set it aside.

# %%
y = project.require_classes(data)  # stops here if there is nothing to classify
X = pd.DataFrame(data.X, columns=data.feature_names)  # X[name] is a column, X.iloc[i] a row
constant = [name for name in X if X[name].nunique() == 1]
X = X.drop(columns=constant)
d = X.shape[1]
assert d > 0, "Every feature is constant. Check the columns that were read."
print(f"features in use: {d}; constant: {', '.join(constant) or 'none'}")

ranges = [[name, *(f"{v:g}" for v in (x.iloc[0], x.min(), x.median(), x.max()))] for name, x in X.items()]
project.Table(["feature", "first row", "smallest", "median", "largest"], ranges)

# %% [markdown]
# Hold the first row against your file. Then look for a value that cannot be, such as −999 for "not
# measured": empty that cell, and pass `missing="drop"`. Leave out any column that is no measurement,
# such as a serial number. In a table sorted by class, it would pass for the best feature of all.
#
# Remarks that begin with **On the penguins** are about the table and the split as shipped. Everything
# else holds for yours too.

# %%
# What the text says about the penguins is checked only while `shipped` is true.
penguins = datasets.load("penguins")
shipped = repr(data) == repr(penguins) and np.array_equal(data.X, penguins.X) and split == "stratified"
report = {}  # figures and tables, by name

# %% [markdown]
# ## 2. Training rows and test rows
#
# We learn from one half of the rows and count errors on the other. There are two common ways to
# halve a table.
#
# - **Odd-even.** Rows 1, 3, 5, … train, and rows 2, 4, 6, … test. Everyone gets the same halves, so
#   assignments like it. Python counts from 0, so the odd rows are `0::2`.
# - **Stratified.** Shuffle each class, and deal its rows to the two halves in turn.
#
# Either copes with a table that is sorted by class, which cutting it in the middle would not. If
# both are fair, they should give much the same error.

# %%
rows = np.arange(len(y))
halves = {"odd-even": (rows[0::2], rows[1::2]), "stratified": project.stratified_halves(y, seed=0)}

split_error = {}
for name, (train, test) in halves.items():
    nearest = KNNClassifier(1).fit(X.iloc[train], y[train])
    split_error[name] = np.mean(nearest.predict(X.iloc[test]) != y[test])
    print(f"{name:10}  1-NN error with all features: {split_error[name]:.1%}")
if shipped:
    assert split_error["odd-even"] > 2 * split_error["stratified"]
    # Two rows of a pair differ more in mass than rows that are two apart.
    assert X.body_mass_g.diff()[1::2].abs().mean() > 1.3 * X.body_mass_g.diff(2).abs().mean()

# %% [markdown]
# **On the penguins** they are far apart. The birds were measured in breeding pairs, so males and
# females take turns down the table. Odd-even then learns mostly from one sex and is tested on the
# other. The order of a file is seldom random: if your two errors differ a lot, find out why.
#
# We go on with the split chosen in section 1.

# %%
assert split in halves, 'split must be "stratified" or "odd-even".'
train, test = halves[split]
if set(y[train]) != set(y) or len(set(y[test])) == 1:
    print("Odd-even leaves a half without some class, so the split is stratified instead.")
    train, test = halves["stratified"]
X_train, y_train, X_test, y_test = X.iloc[train], y[train], X.iloc[test], y[test]

classes, counts = np.unique(y_train, return_counts=True)
baseline = np.mean(y_test != classes[np.argmax(counts)])
print(f"always naming the largest class: test error {baseline:.1%}")
sizes = [(name, count, np.sum(y_test == name)) for name, count in zip(classes, counts, strict=True)]
project.Table(["class", "training rows", "test rows"], sizes)

# %% [markdown]
# Always naming the largest class is the majority baseline, and its error is the one to beat. Look out for a class with only a few
# rows. It is hard to learn, and getting all of it wrong hardly shows in the error.
#
# ## 3. Rank the features
#
# The usual recipe is to try every subset of the features with the 1-NN rule, and rank the
# subsets of each size by their test error. There are $2^d - 1$ of them:
# 15 for $d = 4$, but a million for $d = 20$. Past ten features we use the forward
# selection of lesson 03 instead, and stop at eight. Raise these limits if you have time to wait.
#
# We rank twice: on the raw numbers, as assignments usually ask, and standardised as in lesson 02.

# %%
search, max_size = (rank_feature_subsets, d) if d <= 10 else (forward_selection, 8)
rankings = {
    name: search(X_train, y_train, test=(X_test, y_test), standardize=scaled, max_size=max_size)
    for name, scaled in (("raw", False), ("standardised", True))
}
for name, ranking in rankings.items():
    report[f"ranking_{name}"] = project.Table(ranking.columns, ranking.to_numpy())

print(f"by {search.__name__}: the best four of each size, on the raw numbers")
project.Table(["size", "features", "test error"], rankings["raw"].groupby("size").head(4).to_numpy())

# %% [markdown]
# Within each size the best subset stands first; equal errors keep the order of the columns. (Forward
# selection gives one subset of each size.) The whole list is `report["ranking_raw"]`. Now the winners of the two rankings, side by side.

# %%
raw, scaled = (ranking.groupby("size").first() for ranking in rankings.values())
heading = ["size", "best raw", "error", "best standardised", "error"]
report["winners"] = project.Table(heading, [(i, *raw.loc[i], *scaled.loc[i]) for i in raw.index])
report["winners"]

# %% [markdown]
# The winners need not agree. **On the penguins** the best subsets of size 3 differ: only the
# standardised ranking takes body mass. A picture of all the subsets shows why.

# %%
report["errors_by_size"], ax = plt.subplots()
figures.errors_by_size(ax, rankings)
plt.show()

if shipped:
    with_mass = rankings["raw"][["body_mass_g" in subset for subset in rankings["raw"].features]]
    assert with_mass.error.min() > 0.1 and raw.error[4] > 3 * raw.error[3]
    assert scaled.error[4] < 0.03 and "body_mass_g" in set(scaled.features[3]) - set(raw.features[3])

# %% [markdown]
# Each mark is a subset, and the lines join the winners. A gap between the two lines is the work
# of the units of measurement alone.
#
# **On the penguins**, the raw error leaps when the fourth feature joins. That is body mass, whose
# differences in grams drown those in millimetres: no raw subset that holds it gets below 10%.
# Standardised, all four features together do well. So a raw ranking does not say that a feature is
# useless. It says that the feature is useless *in these units*.
#
# ## 4. How sure is an error?
#
# Say that a classifier's **true error**, on all the samples there could ever be, is $e$. Each of $n$
# independent test rows is then wrong with probability $e$, like the toss of a bent coin. One toss has
# variance $e(1-e)$, and $n$ tosses have $n$ times that. Dividing the count by $n$ divides its variance
# by $n^2$, so the counted error $\hat{e}$ has
#
# $$\mathrm{Var}[\hat{e}] = \frac{e(1-e)}{n}.$$
#
# The square root of this is the **standard error**. A sum of many tosses is nearly normal, so in about
# 95% of all test sets $\hat{e}$ lies within $z = 1.96$ standard errors of $e$:
#
# $$(\hat{e} - e)^2 \le z^2 \, \frac{e(1-e)}{n}.$$
#
# The quick way on is to put $\hat{e}$ for $e$ on the right, which gives
# $\hat{e} \pm z \sqrt{\hat{e}(1-\hat{e})/n}$. That fails just where good classifiers are: with no row
# wrong it claims $0 \pm 0$. It is better to keep $e$, multiply out, and collect its powers:
#
# $$\Big(1 + \frac{z^2}{n}\Big)\, e^2 - \Big(2\hat{e} + \frac{z^2}{n}\Big)\, e + \hat{e}^2 \le 0 .$$
#
# The left side is a parabola in $e$, and lies below 0 between its two roots. That stretch is
# **Wilson's 95% interval**: the true errors under which our count would be no surprise.
# For $\hat{e} = 0$ it runs from 0 to $z^2/(n + z^2)$. SciPy has it built in.

# %%
for wrong, n in [(0, 20), (5, 100), (20, 400), (500, 10_000)]:
    low, high = stats.binomtest(wrong, n).proportion_ci(method="wilson")
    print(f"{wrong:3} of {n:5} wrong: {wrong / n:.1%}, true error {abs(low):.1%} to {high:.1%}")
    assert wrong > 0 or round(high, 2) == round(1.96**2 / (n + 1.96**2), 2) == 0.16

# %% [markdown]
# A perfect score on 20 rows leaves room for a true error of 16%. And the width falls only as
# $1/\sqrt{n}$: to halve it, you need four times the test rows.
#
# ### Exercise 9.1: An interval for the true error
#
# Solve the inequality for $e$, and return the two ends of Wilson's interval as shares, not in
# per cent. Use $z = 1.96$, and NumPy alone.


# %%
def error_interval(wrong, n):
    """Of n test rows, `wrong` were misclassified. Return (low, high), with z = 1.96."""
    ...


check("9.1", error_interval)

# %% [markdown]
# ## 5. Compare the classifiers
#
# We try four. They all see standardised features, with the means and deviations of the training rows.
# That matters only to the first two: the last two give the same answers in any units.
#
# | Classifier | It assumes that | Its boundary |
# |:--|:--|:--|
# | kNN (lesson 01), with $k$ by leave-one-out | near samples share a class | any shape |
# | Parzen–Bayes (05, 06): Gaussian windows, with Scott's $h = n^{-1/(d+4)}$ for all classes | each class has a smooth density | any shape |
# | normal Bayes (08), also called the minimum-error classifier | each class is one normal cloud | quadratic |
# | least squares | planes part the classes | straight |
#
# **Least squares** is new. For each class it fits a linear function $w_0 + \mathbf{w}^\top\mathbf{x}$
# that comes as near as it can, in the sum of squares, to $+1$ on that class and $-1$ on all others. A
# query goes to the class whose function is largest. scikit-learn's `RidgeClassifier` does this when
# its penalty `alpha` is next to nothing. Its weakness is a class that lies between two others: a straight
# function cannot peak in the middle, so that class may never win.


# %%
def best_k(features):
    """The k with the lowest leave-one-out error on these columns of the training rows."""
    known = StandardScaler().fit_transform(X_train[list(features)])
    return int(np.argmin(loo_error_by_k(known, y_train, k_max=min(25, len(known) - 1)))) + 1


def compare(features):
    """Test the four classifiers on these columns. Return their scores, by name."""
    known, unseen = X_train[list(features)], X_test[list(features)]
    n, size = known.shape
    classifiers = {
        "kNN": KNNClassifier(best_k(features)),
        "Parzen–Bayes": BayesClassifier(ParzenDensity(n ** (-1 / (size + 4)))),
        "normal Bayes": BayesClassifier(ParametricDensity(families.MultivariateNormal())),
        "least squares": RidgeClassifier(alpha=1e-8, solver="svd"),
    }
    scaler = StandardScaler().set_output(transform="pandas")  # keeps the columns' names
    pipelines = {name: make_pipeline(scaler, each) for name, each in classifiers.items()}
    return project.score_classifiers(pipelines, (known, y_train), (unseen, y_test))


# %% [markdown]
# To add a classifier of your own, add it to that dictionary. Now we run them on the winner of each
# size.

# %%
winners = scaled.features  # or raw.features, if your assignment wants the raw winners
results = {features: compare(features) for features in winners}
names = list(results[winners[1]])
shipped = shipped and len(names) == 4  # the text knows nothing of a classifier that you add
if shipped:
    one, two = ([score.error for score in results[winners[i]].values()] for i in (1, 2))
    assert np.median(one) - np.median(two) > max(np.ptp(one), np.ptp(two))

lines = [[features, best_k(features), *scores.values()] for features, scores in results.items()]
report["comparison"] = project.Table(["features", "k", *names], lines)
report["comparison"]

# %% [markdown]
# Each test error has its 95% interval in brackets, and $k$ is the one that kNN chose.
# **On the penguins**, the step from one feature to
# two gains more than any choice of classifier does.
#
# If your table has *cannot be fitted* under normal Bayes, some class has a covariance with no
# inverse. It may have no more training rows than there are features, say, or a feature may be constant
# within it. That is a finding for the report, and no fault of yours.
#
# ## 6. The best of many is too good
#
# It is tempting to report the smallest number in that table. But we picked the subsets *because* they
# did well on the test rows, and now we would pick the classifier in the same way. Each counted error is
# the true error plus luck, and picking the lowest picks good luck too.
#
# How much? Take $m$ candidates with the same true error $e$, and independent luck. The lowest count
# of wrong rows exceeds $w$ only if all $m$ counts do:
#
# $$P(\text{lowest count} > w) = P(\text{one count} > w)^m .$$
#
# A number below 1 shrinks when raised to a power, so the lowest count sinks as $m$ grows.
#
# ### Experiment: a contest of equals
#
# Every candidate here has a true error of exactly 20%. The one that does best on the test rows wins,
# and is then tried on fresh rows.
#
# **Predict.** With 15 candidates and 100 test rows, what error will the winner show? And what will it
# show on the fresh rows? Does it help more to try fewer candidates, or to have more rows?

# %%
experiments.best_of_many()

# %% [markdown]
# **What to notice.** The star is always the leftmost dot, and on average it shows 13%. Step through
# the runs: on fresh rows it is as often above the others as below. Nothing was gained but a flattering
# number. More rows are the stronger cure: the best of 1000 on 1000 rows flatters less than the best of
# 15 on 100. Real subsets share features, and so share their luck. That makes the effect smaller than
# here, but it points the same way.
#
# The curve comes from the formula above. A count's mean is $P(\text{count} > 0) + P(\text{count} > 1) + \dots$,
# since a count of 3, say, is above 0, 1 and 2, and so is counted three times.

# %%
shown = {}
for m, n in [(1, 100), (15, 100), (1000, 1000)]:
    above = stats.binom.sf(np.arange(n), n, 0.2)  # P(one count > w), for w = 0, 1, ...
    shown[m] = np.sum(above**m) / n
    print(f"the best of {m:4} on {n:4} rows shows {shown[m]:.1%} on average")
assert np.isclose(shown[1], 0.2) and round(shown[15], 2) == 0.13 and shown[1000] > shown[15]

# %% [markdown]
# With one candidate there is no choice, and the counted error is right on average.
#
# ## 7. The errors to report
#
# The cure is that of lesson 03: **make every choice on the training rows**. So we rank once more, now
# by leave-one-out, and take the best subset of all. Of equally good ones we take the smallest. Only
# then do the test rows come in.

# %%
by_loo = search(X_train, y_train, standardize=True, max_size=max_size)  # no test rows here
chosen = by_loo.features[by_loo.error.idxmin()]
if d > max_size:  # the search stopped early, so all the features together get a chance too
    with_all = loo_error_by_k(StandardScaler().fit_transform(X_train), y_train, k_max=1)[0]
    chosen = tuple(X) if with_all < by_loo.error.min() else chosen
outcomes = compare(chosen)
scores = {name: each for name, each in outcomes.items() if isinstance(each, project.Score)}

print(f"chosen on the training rows: {', '.join(chosen) if len(chosen) <= max_size else 'all features'}")
print(f"and for kNN, k = {best_k(chosen)}\n")
for name, each in outcomes.items():
    detail = f"{each.wrong.sum()} of {len(y_test)} wrong" if name in scores else each.reason
    print(f"{name:14} {each}: {detail}")
report["final_errors"] = project.Table(["classifier", "test error"], outcomes.items())

# %% [markdown]
# The subset may differ from the winners of section 3, which had the test rows' help, and its errors
# may be higher. Here are the same errors as a figure.

# %%
report["error_bars"], ax = plt.subplots(figsize=(6.4, 2.6))
figures.error_bars(ax, scores, baseline)
plt.show()

if shipped:
    lows, highs = np.transpose([score.interval for score in scores.values()])
    assert lows.max() < highs.min() and highs.max() < baseline / 5

# %% [markdown]
# These errors are honest, as long as you report all of them and do not go back to try again. The
# intervals cover the luck of the test rows, not that of the training rows. **On the penguins** they
# all overlap, and all lie far below the baseline.
#
# ### Is one classifier really better?
#
# Overlapping intervals do not settle that, because the classifiers met the *same* rows. A row on which
# both are right, or both wrong, says nothing about which is better. Say that $a$ rows are wrong for
# the first alone, and $b$ for the second alone. If the two are equally good, each of those $a + b$
# rows falls to either side like a fair coin. **McNemar's test** asks how often a fair coin would split
# them at least as unevenly. Take $a = 1$ and $b = 7$. Eight tosses can fall in $2^8$ ways, and those with
# 0, 1, 7 or 8 heads are at least as uneven:
#
# $$\frac{\binom{8}{0} + \binom{8}{1} + \binom{8}{7} + \binom{8}{8}}{2^8} = \frac{1 + 8 + 8 + 1}{256} \approx 0.07 .$$
#
# This chance is the **p-value**. By custom, a difference counts as shown when the p-value is below 0.05.

# %%
assert np.isclose(stats.binomtest(1, 8).pvalue, 18 / 256)
duels = []
for first, second in combinations(scores, 2):
    a, b, p = scores[first].against(scores[second])
    duels.append([first, second, a, b, f"{p:.3f}" if p >= 0.001 else "below 0.001"])
    assert not shipped or p > 0.05

report["pairs"] = project.Table(["first", "second", "a", "b", "p-value"], duels)
report["pairs"]

# %% [markdown]
# **On the penguins** no pair differs by more than chance. "These data cannot tell the four apart" is
# then the right conclusion, and the simplest classifier is a good choice. On your own table, remember
# section 6: of six p-values, one may well be small by luck.
#
# ### Exercise 9.2: The rows that tell two classifiers apart
#
# `y` holds the true labels, and `first` and `second` are the labels that two classifiers gave. Return
# the counts $(a, b)$. There may be more than two classes.


# %%
def disagreements(y, first, second):
    """All have shape (n,). Return (rows only `first` gets wrong, rows only `second` gets wrong)."""
    ...


check("9.2", disagreements)

# %% [markdown]
# ## 8. Figures for the report
#
# A reader wants to see the data, and to see which classes get mixed up. Here are the training rows in
# the best pair of features by leave-one-out, and the confusion matrix of kNN on the chosen subset.

# %%
pair = by_loo.features[by_loo["size"] == min(d, 2)].iloc[0]
report["best_pair"], ax = plt.subplots(figsize=(7, 3.8))
figures.feature_view(ax, X_train[list(pair)], y_train)
plt.show()

side = min(2.6 + 0.3 * len(classes), 12)
report["confusion"], ax = plt.subplots(figsize=(side + 0.5, side))
plots.confusion_matrix(ax, y_test, scores["kNN"].predicted)
ax.tick_params("x", labelrotation=90 * (len(classes) > 3))
plt.show()

# %% [markdown]
# Classes whose clouds touch in the first figure tend to trade rows in the second, unless another
# chosen feature parts them.
#
# If you named a `report_folder` in section 1, the next cell saves every figure so far as PNG and PDF,
# and every table as CSV. Each run makes a new folder (`report`, `report-2`, …), so no file of yours is
# ever overwritten.

# %%
if report_folder:
    print(f"saved in {project.save_report(report_folder, report)}")
else:
    print(f"{len(report)} figures and tables are ready, but report_folder names no folder.")

# %% [markdown]
# In the report, say how you split the rows, whether you standardised, how you chose the features and
# $k$, and how many test rows there were. Give each error with its interval, beside the baseline.
#
# ## 9. Segment a photo
#
# A photo is a table too. Each pixel is a sample with three features: its red, green and blue, from 0
# to 255. To **segment** the photo is to give every pixel a class. We label a few rectangles, and let a
# classifier do the rest.
#
# For a photo of your own, give its path and run the cell. Then read your rectangles off the axes, type
# them in, and run it again. A class may have a list of rectangles.

# %%
photo = datasets.load_photo()  # or datasets.load_photo(r"my_photo.jpg")
rectangles = {  # left, top, right, bottom, in per cent
    "sky": [(2, 3, 12, 30), (55, 5, 90, 42)],
    "pagoda": (18, 44, 48, 76),
    "trees": (3, 85, 30, 98),
    "lake": (57, 58, 78, 66),
}

photo_report = {}
photo_report["rectangles"], ax = plt.subplots(figsize=(7, 4.2))
figures.photo_with_rectangles(ax, photo, rectangles)
figures.show_as_jpeg(photo_report["rectangles"])

# %% [markdown]
# The sample photo is by [danielbuechele](https://www.flickr.com/photos/danielbuechele/), under
# [CC BY 2.0](https://creativecommons.org/licenses/by/2.0/), and comes with scikit-learn. We take up
# to 500 pixels of each class to learn from, so that a large rectangle does not outvote a small one.
#
# Brightness can mislead. A leaf in the shade has about the same mix of colours as a leaf in the sun,
# but all three numbers are smaller. **Normalised RGB** divides the brightness out:
#
# $$r = \frac{R}{R+G+B}, \qquad g = \frac{G}{R+G+B}, \qquad b = \frac{B}{R+G+B}.$$
#
# Halve $R$, $G$ and $B$, and these stay as they are. Let us fit the normal Bayes classifier to them.

# %%
shares = project.normalised_rgb(photo)  # shape (height, width, 3)
pixels, labels = project.training_pixels(shares, rectangles)
normal_bayes = BayesClassifier(ParametricDensity(families.MultivariateNormal()))

try:
    normal_bayes.fit(pd.DataFrame(pixels, columns=["r", "g", "b"]), labels)
except ValueError as error:
    print(str(error).partition(". ")[0])  # only the start: the rest would give the answer away
else:
    raise AssertionError("The covariance should have been singular.")

# %% [markdown]
# It cannot be done. The normal density needs the inverse of the class's covariance, and this
# covariance is **singular**: it has none.
#
# ### Exercise 9.3: A covariance with no inverse
#
# The same would happen with any photo. Why?
#
# - **(a)** Five hundred pixels are too few to estimate a covariance in three dimensions.
# - **(b)** Any one of the three features can be worked out from the other two.
# - **(c)** The features lie between 0 and 1, so their variances are too small to invert.
# - **(d)** Without their brightness, some of the classes have the same colours and overlap.

# %%
reason = ...  # one letter, such as "a"

check("9.3", reason)

# %% [markdown]
# Now we segment the photo with two classifiers, each on two kinds of feature: plain RGB, and the
# normalised pair $(r, g)$ that assignments usually ask for.

# %%
kinds = {"RGB": photo, "(r, g)": shares[..., :2]}
classifiers = {"normal Bayes": normal_bayes, "kNN": KNNClassifier(15)}

maps = {}
for kind, features in kinds.items():
    pixels, labels = project.training_pixels(features, rectangles)
    for name, classifier in classifiers.items():
        try:
            maps[f"{name} on {kind}"] = project.segment(classifier.fit(pixels, labels), features)
        except ValueError as error:  # a grey photo, say, or a rectangle of one flat colour
            maps[f"{name} on {kind}"] = None
            print(f"{name} on {kind}: {error}")

# %%
photo_report["segments"], axes = plt.subplots(2, 2, figsize=(8, 6))
for ax, (title, labels) in zip(axes.flat, maps.items(), strict=True):
    figures.segments(ax, labels, list(rectangles), title)
patches = figures.class_patches(list(rectangles))
photo_report["segments"].legend(handles=patches, loc="outside lower center", ncols=4)
plt.show()

if report_folder:
    print(f"saved in {project.save_report(f'{report_folder}-photo', photo_report)}")

# %% [markdown]
# There are no true labels outside the rectangles, so judge by eye. **On the sample photo**, look at
# the dark tree on the right, and at the far end of the lake. The next cell checks kNN's labels in those two
# places.

# %%
boxes = [[(2, 3, 12, 30), (55, 5, 90, 42)], (18, 44, 48, 76), (3, 85, 30, 98), (57, 58, 78, 66)]
as_shipped = dict(zip(["sky", "pagoda", "trees", "lake"], boxes, strict=True))
if rectangles == as_shipped and np.array_equal(photo, datasets.load_photo()):
    places = {"trees": np.s_[250:400, 580:635], "lake": np.s_[225:245, 370:530]}
    right = {
        name: [np.mean(maps[f"kNN on {kind}"][place] == name) for kind in kinds]
        for name, place in places.items()
    }
    for name, (rgb, normalised) in right.items():
        print(f"{name}: kNN gets {'most' if rgb > 0.5 else 'under half'} right in RGB,", end=" ")
        print(f"and {'most' if normalised > 0.5 else 'under half'} in (r, g)")
    assert right["trees"][0] < 0.5 < right["trees"][1] and right["lake"][0] > 0.5 > right["lake"][1]

# %% [markdown]
# The sample photo's training trees stood in the sun, so in RGB the dark tree is mostly taken for the
# dark pagoda. Dividing out the brightness mends much of that. But brightness also set the grey lake apart from the white
# sky, and that help is now gone. A feature that misleads for one class may be needed for another.
#
# ## The same in scikit-learn
#
# scikit-learn calls the normal Bayes classifier *quadratic discriminant analysis*, and has a stratified
# split of its own. Here both run on the penguins, whatever your table is.

# %%
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.model_selection import train_test_split

known, unseen, labels, _ = train_test_split(
    penguins.X, penguins.y, test_size=0.5, stratify=penguins.y, random_state=0
)
theirs = QuadraticDiscriminantAnalysis().fit(known, labels).predict(unseen)
ours = normal_bayes.fit(known, labels).predict(unseen)
print(f"the two agree on {np.sum(theirs == ours)} of {len(unseen)} test rows")
assert np.array_equal(theirs, ours)

# %% [markdown]
# They give the same answers. For forward selection scikit-learn has `SequentialFeatureSelector`; it
# has no ranking of all subsets.
#
# ## Summary
#
# - Check what was read, and how it was split. The order of a file is seldom random.
# - A ranking by 1-NN depends on the units. Rank raw and standardised, and say which you report.
# - A test error is a count of coin tosses. Give Wilson's interval with it, and compare two classifiers
#   on the rows where only one of them is wrong.
# - The best of many test errors is too low. Choose on the training rows, and test once.
# - Features that are tied together by a linear equation have a singular covariance. Drop one of them.
#
# | English | German | Norwegian |
# |:--|:--|:--|
# | stratified split | geschichtete Aufteilung | stratifisert oppdeling |
# | standard error | Standardfehler | standardfeil |
# | confidence interval | Konfidenzintervall | konfidensintervall |
# | least squares | Methode der kleinsten Quadrate | minste kvadraters metode |
# | minimum-error classifier | Klassifikator mit minimaler Fehlerrate | minimum feilrate-klassifikator |
# | segmentation | Segmentierung | segmentering |
# | singular covariance matrix | singuläre Kovarianzmatrix | singulær kovariansmatrise |

# %%
progress(9)

# %% [markdown]
# That is the end of the course. The drills in lessons 01 to 08 pose new problems for as long as you
# like.
#
# ← [08 The exponential family](08_exponential_family.ipynb) · [00 Start here](00_start_here.ipynb)
