# Files that the program reads through base/embedded.h.

# Sprites
embedded_files += %D%/sprites.txt

# The sample beside the settings, and the scenes
embedded_files += %D%/settings-sample.maze
embedded_files += \
	%D%/scenes/bale.maze \
	%D%/scenes/barricade.maze \
	%D%/scenes/flanker.maze \
	%D%/scenes/gate-timer.maze \
	%D%/scenes/ground.maze \
	%D%/scenes/horn.maze \
	%D%/scenes/key.maze \
	%D%/scenes/lever.maze \
	%D%/scenes/lurcher.maze \
	%D%/scenes/pen.maze \
	%D%/scenes/portal.maze \
	%D%/scenes/tripwire.maze \
	%D%/scenes/warden.maze

# The demonstration
embedded_files += \
	%D%/demonstration/large.maze \
	%D%/demonstration/medium.maze \
	%D%/demonstration/small.maze
