/* Builds for Enzyme include its run-time code for lower precision from here. xad needs none, since
 * it writes the rounding into the truncated functions. */
