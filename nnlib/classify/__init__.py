"""Classifiers: the vote of the k nearest neighbours, and Bayes' rule on estimated densities."""

from nnlib.classify.bayes import BayesClassifier
from nnlib.classify.knn import KNNClassifier

__all__ = [
    "BayesClassifier",
    "KNNClassifier",
]
