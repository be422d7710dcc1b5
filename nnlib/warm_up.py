"""Call every compiled kernel once, so that no lesson has to wait: `python -m nnlib.warm_up`."""
