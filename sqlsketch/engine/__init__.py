"""Running a model to answer: with torch on any device, or compiled for the CPU."""
