"""Her garden, where the stickers live."""
