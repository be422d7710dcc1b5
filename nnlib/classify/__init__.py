"""Classifiers: the vote of the k nearest neighbours, and Bayes' rule on estimated densities."""

from nnlib.classify.bayes import BayesClassifier

__all__ = [
    "BayesClassifier",
]
