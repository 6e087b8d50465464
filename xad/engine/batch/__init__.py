"""The vectoriser, which serves both the width of a derivative and `ad.batch`."""
