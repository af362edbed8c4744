# Files that the program reads through base/embedded.h.

# Sprites

# Scenes

# The demonstration
