"""The networks that score a slot's options. Training and search call the same `forward`."""
