"""The window and what is drawn, heard and touched in it. Nothing here knows any game."""
