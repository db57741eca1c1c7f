"""Speed, memory and the figures that `sqlsketch eval` does not give. See docs/results.md."""
