"""Each algorithm as the lecture states it, in a few lines of NumPy.

The lessons show these, and the tests hold the fast code against them. They do not check their
input. Import them by module, as in `from nnlib.textbook.knn import classify`.
"""
