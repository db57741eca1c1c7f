"""The `Query` tree, and SQL into it and out of it."""
