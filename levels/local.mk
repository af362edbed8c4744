# The levels are built into the program, so it finds them from anywhere, installed or not.

level_files = \
	levels/campaign/01-first-scent.maze \
	levels/campaign/02-windfalls.maze \
	levels/campaign/03-the-wallow.maze \
	levels/campaign/04-the-ford.maze \
	levels/campaign/05-sheepfold.maze \
	levels/campaign/06-five-fields.maze \
	levels/campaign/07-skeleton-key.maze \
	levels/campaign/08-view-halloo.maze \
	levels/campaign/09-fallen-leaf.maze \
	levels/campaign/10-the-warren.maze \
	levels/campaign/11-cobweb.maze \
	levels/campaign/12-the-great-oak.maze \
	levels/campaign/13-night-watch.maze \
	levels/campaign/14-bowling-green.maze \
	levels/campaign/15-pocket-watch.maze \
	levels/campaign/16-knot-garden.maze \
	levels/campaign/17-wine-cellar.maze \
	levels/campaign/18-the-keep.maze \
	levels/campaign/19-hourglass.maze \
	levels/campaign/20-maelstrom.maze \
	levels/campaign/21-spring-tide.maze \
	levels/campaign/22-downriver.maze \
	levels/campaign/23-the-mask.maze \
	levels/campaign/24-gone-to-earth.maze \
	levels/lessons/01-breadth-first.maze \
	levels/lessons/02-dijkstra-astar.maze \
	levels/lessons/03-ties.maze \
	levels/lessons/04-greedy-trap.maze \
	levels/lessons/05-overestimate.maze \
	levels/lessons/06-terrain-weight.maze \
	levels/lessons/07-both-ends.maze \
	levels/lessons/08-replanning.maze \
	levels/lessons/09-d-star-lite.maze \
	levels/puzzles/01-round-the-tree.maze \
	levels/puzzles/02-dog-in-the-manger.maze \
	levels/puzzles/03-the-feint.maze \
	levels/puzzles/04-no-turning-back.maze \
	levels/puzzles/05-overshoot.maze \
	levels/puzzles/06-head-start.maze \
	levels/puzzles/07-heads-or-tails.maze \
	levels/puzzles/08-right-of-way.maze \
	levels/puzzles/09-watershed.maze \
	levels/puzzles/10-turntable.maze \
	levels/puzzles/11-second-thoughts.maze \
	levels/puzzles/12-catherine-wheel.maze \
	levels/puzzles/13-wet-feet.maze \
	levels/puzzles/14-the-far-bank.maze \
	levels/puzzles/15-short-cut.maze \
	levels/puzzles/16-one-puddle.maze \
	levels/puzzles/17-dragonfly.maze \
	levels/puzzles/18-pendulum.maze \
	levels/puzzles/19-the-stopper.maze \
	levels/puzzles/20-snowplough.maze \
	levels/puzzles/21-put-away.maze \
	levels/puzzles/22-diversion.maze \
	levels/puzzles/23-time-out.maze \
	levels/puzzles/24-stop-and-go.maze \
	levels/puzzles/25-shut-the-gate.maze \
	levels/puzzles/26-about-turn.maze \
	levels/puzzles/27-the-porch.maze \
	levels/puzzles/28-airlock.maze \
	levels/puzzles/29-lock-in.maze \
	levels/puzzles/30-signal-box.maze \
	levels/puzzles/31-the-doorman.maze \
	levels/puzzles/32-change-of-plan.maze \
	levels/puzzles/33-foot-in-the-door.maze \
	levels/puzzles/34-after-you.maze \
	levels/puzzles/35-fools-errand.maze \
	levels/puzzles/36-treadmill.maze \
	levels/puzzles/37-down-the-hole.maze \
	levels/puzzles/38-back-door.maze \
	levels/puzzles/39-both-sides.maze \
	levels/puzzles/40-priest-hole.maze \
	levels/puzzles/41-elbow-room.maze \
	levels/puzzles/42-open-house.maze \
	levels/puzzles/43-single-file.maze \
	levels/puzzles/44-two-into-one.maze \
	levels/puzzles/45-round-up.maze \
	levels/puzzles/46-cross-purposes.maze \
	levels/puzzles/47-figure-of-eight.maze \
	levels/puzzles/48-shell-game.maze \
	levels/puzzles/49-mousetrap.maze \
	levels/puzzles/50-bolt-hole.maze \
	levels/puzzles/51-tucked-in.maze \
	levels/puzzles/52-cornered.maze \
	levels/puzzles/53-a-brace.maze \
	levels/puzzles/54-changing-places.maze \
	levels/puzzles/55-grand-tour.maze \
	levels/puzzles/56-relay.maze \
	levels/puzzles/57-shuttle.maze \
	levels/puzzles/58-outfoxed.maze \
	levels/puzzles/59-oubliette.maze \
	levels/puzzles/60-reynard.maze

nodist_libhounded_a_SOURCES += shipped_levels.c
shipped_levels.c: scripts/embed-levels $(level_files) Makefile
	$(AM_V_GEN)$(SHELL) '$(srcdir)/scripts/embed-levels' '$(srcdir)' $(level_files) >$@.new
	$(AM_V_at)mv $@.new $@

EXTRA_DIST += $(level_files)
CLEANFILES += shipped_levels.c
