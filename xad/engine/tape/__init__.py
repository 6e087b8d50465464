"""What becomes of pushes and pops: which are worth keeping, and where their values are put."""
