"""What is true of a program: where data flows, what is active, and what is overwritten."""
