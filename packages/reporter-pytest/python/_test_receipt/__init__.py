"""The pytest plugin of test-receipt. It needs pytest 7 and Python 3.8, and nothing else."""
