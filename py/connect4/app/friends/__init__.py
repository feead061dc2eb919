"""Games with someone elsewhere."""
