"""Training: the data mix, the loop and calibration."""
