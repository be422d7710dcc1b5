# %% [markdown]
# # 00 · Start here
#
# [01 The k-nearest-neighbour classifier](01_knn.ipynb) →
#
# Things that are alike in what we can measure tend to be alike in what we cannot. This course builds
# that one idea into classifiers and density estimates, and shows where it breaks. You need some
# Python, vectors and matrices, and a first course in probability. The lessons follow a lecture on
# pattern recognition, and say where its notes go wrong, but you do not need those notes.
#
# *Time: about 35 minutes.*
#
# | Lesson | Its question |
# |:--|:--|
# | [01 The k-nearest-neighbour classifier](01_knn.ipynb) | Which species is this penguin? |
# | [02 Distance metrics](02_distance_metrics.ipynb) | What should "near" mean? |
# | [03 The curse of dimensionality](03_curse_of_dimensionality.ipynb) | Why can more features make things worse? |
# | [04 KD-trees](04_kd_trees.ipynb) | Can we find the nearest point without looking at them all? |
# | [05 Window density](05_window_density.ipynb) | How long does a geyser erupt? |
# | [06 Nearest-neighbour density](06_nearest_neighbour_density.ipynb) | Why does the vote work, and how well? |
# | [07 Sufficient statistics](07_sufficient_statistics.ipynb) | When can we throw the data away? |
# | [08 The exponential family](08_exponential_family.ipynb) | Which models allow that, and at what price? |
# | [09 Your own data](09_your_own_data.ipynb) | How do I do the course project? |
# | [10 Exam practice](10_exam_practice.ipynb) | Am I ready for the exam? |
#
# Lessons 01 to 09 start with a **core path** of about an hour, which ends in a summary. If time is
# short, stop there: later lessons build only on the core paths. The rest stands under **Going
# further**, with the longer derivations and more functions to write. Each section there needs only
# the core path, so take those that you want. The times are estimates, worked out from what a lesson
# holds.

# %% [markdown] tags=["notebook"]
# Click on the cell below and press **Shift+Enter** to run it and move on. These notebooks are your
# own copies, so change whatever you like.

# %%
import numpy as np

from nnlib import experiments, plots
from nnlib.exercises import check, hint, progress, solution

plots.use_style()

# %% [markdown]
# ## Notation
#
# | Symbol | In code | Meaning |
# |:--|:--|:--|
# | $n$, $d$ | `n, d = X.shape` | the number of samples (rows), and of features (the dimension) |
# | $\mathbf{x}_i$, $x_{ij}$ | `X[i]`, `X[i, j]` | sample $i$, and its feature $j$ |
# | $y_i$ | `y[i]` | the label of sample $i$: one of the $c$ classes $\omega_1, \dots, \omega_c$ |
# | $\mathbf{x}$ | `query`; several are `Q` | the new point that we ask about |
# | $D(\mathbf{x}, \mathbf{x}')$ | | the distance between two points |
# | $k$ | `k`, `n_neighbors` | the number of neighbours |
# | $p$, $P$ | | a density, and a probability; an estimate wears a hat, $\hat{p}$ |
# | $\mathrm{E}[u]$, $\mathrm{Var}[u]$ | | the expected value of $u$, and its variance |
# | $\ln$ | `np.log` | the natural logarithm |
#
# Formulas count from 1, and Python counts from 0.
#
# ## The NumPy you need
#
# **Axes.** A table has one row for each sample (axis 0) and one column for each feature (axis 1).
# When you sum along an axis, that axis goes away.

# %%
X = np.array([[1, 10], [2, 20], [6, 30]])  # n = 3 samples, d = 2 features

print("shape:      ", X.shape)
print("sum, axis 0:", X.sum(axis=0))
print("sum, axis 1:", X.sum(axis=1))

# %% [markdown]
# `axis=0` leaves one number for each of the two features. `axis=1` leaves one for each of the three
# samples.
#
# **Broadcasting.** Arithmetic works entry by entry. If one side is a single row, NumPy repeats it for
# every row of the other.

# %%
query = np.array([2, 10])

print(X - query)  # shape (3, 2) minus shape (2,)

# %% [markdown]
# The query was subtracted from each sample, with no loop. A single column is repeated in the same
# way, and `v[:, np.newaxis]` turns a vector `v` into one.
#
# **Slices.** `a:b` takes the entries from `a` up to, but not including, `b`. Leave out an end to go
# all the way. Rows come before the comma, and columns after it.

# %%
print("the first two rows:", X[:2].tolist())
print("the last column:   ", X[:, -1])
print("row 1 as a vector: ", X[1], "  as a table of one row:", X[1:2])

# %% [markdown]
# A single number drops its axis, and a slice keeps it: note the double brackets.
#
# **argsort.** `sort` gives the values in order. `argsort` gives their *positions*, which you can use
# to pick from another array.

# %%
mass = np.array([4200, 3100, 5500, 3700])  # four penguins, in grams
names = np.array(["A", "B", "C", "D"])

order = np.argsort(mass)
print("positions, lightest first:", order)
print("names in that order:      ", names[order])
print("position of the largest:  ", np.argmax(mass))

# %% [markdown]
# The smallest value, 3100, is at position 1, so the order starts with 1 and the names with B.
#
# **Masks and counts.** A comparison gives an array of `True` and `False`. It can pick rows, and its
# mean is the share that is true. `np.unique` counts each distinct value.

# %%
heavy = mass > 4000
print("mask:   ", heavy)
print("picked: ", names[heavy])
print("share:  ", heavy.mean())

values, counts = np.unique([5, 3, 5, 5, 8], return_counts=True)
print("values: ", values, " counts:", counts)

# %% [markdown]
# Two of the four are heavy, a share of 0.5. The value 5 occurs three times.
#
# **Several conditions.** With masks, write `&` for "and", `|` for "or" and `~` for "not". Each
# comparison needs its own brackets. `np.where(mask, a, b)` takes `a` where the mask is true, and
# `b` elsewhere. `np.all` asks whether every entry is true, and takes an `axis` as `sum` does.

# %%
print("between 3500 and 5000 g:", names[(mass > 3500) & (mass < 5000)])
print("heavy or light:         ", np.where(heavy, "heavy", "light"))
print("X > 1:                  ", (X > 1).tolist())
print("true in the whole row:  ", np.all(X > 1, axis=1))

# %% [markdown]
# In the last line only row 0 is false, since its first entry is not above 1.
#
# **Leaving a row out.** `np.delete` returns a copy without the row that you name.

# %%
print("without row 1:", np.delete(X, 1, axis=0).tolist())
print("X itself:     ", X.tolist())


# %% [markdown]
# `X` still has its three rows. Do not forget `axis=0`, or a single number is removed.
#
# ## How exercises work

# %% [markdown] tags=["book"]
# Work each exercise on paper, or in any Python that you have. Under it are its hints, from a nudge to
# nearly the answer, and then its solution. Unfold one at a time. Where there are options to choose
# from, the web book marks your choice and says why.

# %% [markdown] tags=["notebook"]
# You write a function, and `check` tries it on many inputs. Here is an attempt at the mean of each
# feature. It is wrong on purpose.

# %% tags=["notebook"]
def first_try(X):
    return X.mean(axis=1)


check("0.1", first_try)


# %% [markdown] tags=["notebook"]
# The feedback names the mistake, and shows the smallest input on which it matters. Where it can tell,
# it also shows which of your lines is at fault. It leaves the mending to you: answer the
# exercise below, and run its cell.

# %% [markdown]
# ### Exercise 0.1: The mean of each feature
#
# Return the mean of each feature. It takes one line, in place of the `...`, that starts with `return`.

# %%
def feature_means(X):
    """X has shape (n, d). Return the d means, one for each feature."""
    ...


check("0.1", feature_means)

# %% [markdown] tags=["notebook"]
# If you are stuck, ask for a hint. Each time you run the cell you get one more. `solution("0.1")`
# shows the answer, and why it works. In later lessons, press **Esc** and then **B** to get a new
# cell for these calls.

# %% tags=["notebook"]
hint("0.1")

# %% [markdown] tags=["notebook"]
# The lesson runs without your answers, so you can skip an exercise and come back. A few exercises
# build on earlier ones, and say so. Use NumPy freely. `check` does not accept an answer that hands
# the whole job to scikit-learn or to nnlib.
#
# ### When a cell does not finish
#
# A cell that is still running shows `[*]` on its left, and the cells after it wait. `check` stops an
# endless loop by itself, and tells you where it was. For any other cell, press the **stop button** ■ in
# the toolbar above the notebook. You lose nothing by it.
#
# If that does not help, choose **Kernel → Restart Kernel**. The kernel is the Python process behind
# the notebook. A restart keeps all that you typed but forgets the variables, so run the cells again
# from the top.

# %% [markdown]
# ## How experiments work
#
# Each experiment comes with a question. Answer it in your head first: you learn most when you turn
# out to be wrong.
#
# **Predict.** Each dot below is one row of a table. Move the star across, from the dot
# of row 2 to that of row 4. Where does its nearest point change?

# %% views=[{"up": 3.5}]
experiments.nearest_point()

# %% [markdown] tags=["book"]
# In the web book a slider moves the star. Some experiments also have a menu, with the other settings
# that their question asks about.

# %% [markdown] tags=["notebook"]
# Drag the star, or a dot. The sliders move the star too, and the box beside a slider takes a typed
# number. The **pointer** menu adds and removes dots, and **Reset** puts everything back.
#
# Every experiment that shows samples also takes your own, as `X=` and, for labels, `y=`. In
# `experiments.sandbox()` you can paint some.

# %% [markdown]
# **What to notice.** The change comes halfway, where the dotted circle touches both points. Each
# point owns the part of the plane that is nearer to it than to any other. Give the points labels,
# and you have a classifier.

# %% [markdown] tags=["notebook"]
# When you reopen a lesson, its experiments are still pictures. **Run → Run All Cells** brings them
# back to life.
#
# ## How you stand
#
# `progress()` shows the whole course, and `progress(0)` only this lesson. It remembers what you have
# solved, also after a restart. The record lies in your course folder, and is sent nowhere.

# %% tags=["notebook"]
progress()

# %% [markdown]
# Next: [01 The k-nearest-neighbour classifier](01_knn.ipynb) →
