"""How a classifier's score becomes a decision, in plain NumPy.

One rule holds everywhere: a case is flagged when `score >= threshold`.
"""
