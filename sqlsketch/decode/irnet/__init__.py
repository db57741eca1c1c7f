"""IRNet: grow a SemQL tree, skeleton first."""
