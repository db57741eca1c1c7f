"""The two other systems of the paper's Table 5."""
