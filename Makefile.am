AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(CURSES_CFLAGS) $(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(OPENMP_CFLAGS)
ARFLAGS = cr
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

## The program

bin_PROGRAMS = hounded
hounded_SOURCES = src/cli/main.c
hounded_LDADD = libhounded.a $(CURSES_LIBS)

noinst_LIBRARIES = libhounded.a
libhounded_a_SOURCES = \
	src/ai/enemy.h \
	src/ai/enemy_types.c \
	src/ai/mind.c src/ai/mind.h \
	src/ai/targeting.c src/ai/targeting.h \
	src/ai/territory.c src/ai/territory.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/field.c src/base/field.h \
	src/base/file.c src/base/file.h \
	src/base/hash.h \
	src/base/int_list.h \
	src/base/json.c src/base/json.h \
	src/base/lines.c src/base/lines.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.h \
	src/base/random.h \
	src/base/task.c src/base/task.h \
	src/base/text.c src/base/text.h \
	src/cli/bench.c \
	src/cli/check.c src/cli/check.h \
	src/cli/check_print.c \
	src/cli/check_table.c \
	src/cli/command.c src/cli/command.h \
	src/cli/convert.c \
	src/cli/edit.c \
	src/cli/gen.c \
	src/cli/install.c \
	src/cli/levels.c \
	src/cli/path.c src/cli/path.h \
	src/cli/path_custom.c \
	src/cli/path_draw.c \
	src/cli/path_goal.c \
	src/cli/path_scenario.c \
	src/cli/play.c \
	src/cli/replay.c \
	src/cli/scores.c \
	src/cli/sim.c src/cli/sim.h \
	src/cli/sim_run.c \
	src/cli/sim_table.c \
	src/cli/sim_trace.c \
	src/cli/slide.c \
	src/cli/title.c \
	src/cli/watch.c \
	src/cli/common/arguments.c src/cli/common/arguments.h \
	src/cli/common/expansions.c src/cli/common/expansions.h \
	src/cli/common/json.c src/cli/common/json.h \
	src/cli/common/load.c src/cli/common/load.h \
	src/cli/common/options.c src/cli/common/options.h \
	src/cli/common/output.c src/cli/common/output.h \
	src/cli/common/programs.c src/cli/common/programs.h \
	src/cli/common/report.c src/cli/common/report.h \
	src/cli/common/session.c src/cli/common/session.h \
	src/cli/common/wishes.c src/cli/common/wishes.h \
	src/game/board.c src/game/board.h \
	src/game/challenge.c src/game/challenge.h \
	src/game/edit_list.c src/game/edit_list.h \
	src/game/effects.c src/game/effects.h \
	src/game/fox.c src/game/fox.h \
	src/game/game.c src/game/game.h \
	src/game/hash.c src/game/hash.h \
	src/game/meddle.c src/game/meddle.h \
	src/game/pack.c src/game/pack.h \
	src/game/route_cache.c src/game/route_cache.h \
	src/game/rules.c src/game/rules.h \
	src/game/snapshot.c src/game/snapshot.h \
	src/game/traps.c src/game/traps.h \
	src/grid/grid.c src/grid/grid.h \
	src/grid/scale.h \
	src/input/bindings.c src/input/bindings.h \
	src/input/decode.c src/input/decode.h \
	src/input/key.c src/input/key.h \
	src/input/keyboard.c src/input/keyboard.h \
	src/input/pace.c src/input/pace.h \
	src/input/terminfo.c src/input/terminfo.h \
	src/learner/estimate_table.c src/learner/estimate_table.h \
	src/learner/judge.c src/learner/judge.h \
	src/learner/player.c src/learner/player.h \
	src/learner/process.c src/learner/process.h \
	src/learner/program.c src/learner/program.h \
	src/learner/question.c src/learner/question.h \
	src/level/check.c src/level/check.h \
	src/level/findings.c src/level/findings.h \
	src/level/gate_check.c src/level/gate_check.h \
	src/level/header.c src/level/header.h \
	src/level/inside.c src/level/inside.h \
	src/level/level.c src/level/level.h \
	src/level/movement.h \
	src/level/reach.c src/level/reach.h \
	src/level/syntax.c src/level/syntax.h \
	src/level/tile.c src/level/tile.h \
	src/level/edit/document.c src/level/edit/document.h \
	src/level/edit/header_edit.c src/level/edit/header_edit.h \
	src/level/edit/pack_edit.c src/level/edit/pack_edit.h \
	src/level/edit/paint.c src/level/edit/paint.h \
	src/level/edit/reshape.c src/level/edit/reshape.h \
	src/level/edit/starter.c src/level/edit/starter.h \
	src/level/edit/undo.c src/level/edit/undo.h \
	src/level/format/advice.c \
	src/level/format/detect.c src/level/format/detect.h \
	src/level/format/legend.c src/level/format/legend.h \
	src/level/format/marks.c \
	src/level/format/pack.c src/level/format/pack.h \
	src/level/format/read.c src/level/format/read.h \
	src/level/format/read_movingai.c \
	src/level/format/read_rows.c \
	src/level/format/read_table.c \
	src/level/format/reader.c src/level/format/reader.h \
	src/level/format/scenario.c src/level/format/scenario.h \
	src/level/format/shipped.c src/level/format/shipped.h \
	src/level/format/split.c src/level/format/split.h \
	src/level/format/write.c src/level/format/write.h \
	src/level/generate/carve.h \
	src/level/generate/carve_arena.c \
	src/level/generate/carve_caves.c \
	src/level/generate/carve_maze.c \
	src/level/generate/extras.c src/level/generate/extras.h \
	src/level/generate/generate.c src/level/generate/generate.h \
	src/level/generate/placement.c src/level/generate/placement.h \
	src/level/generate/placement_locks.c \
	src/path/algorithm.h \
	src/path/algorithms.c \
	src/path/cell_map.c src/path/cell_map.h \
	src/path/distance_field.c src/path/distance_field.h \
	src/path/event.h \
	src/path/facets.c src/path/facets.h \
	src/path/flood.c src/path/flood.h \
	src/path/heuristic.c src/path/heuristic.h \
	src/path/landmarks.c src/path/landmarks.h \
	src/path/planner.c src/path/planner.h \
	src/path/queue.c src/path/queue.h \
	src/path/regions.c src/path/regions.h \
	src/path/tree.c src/path/tree.h \
	src/path/bench/workload.c src/path/bench/workload.h \
	src/path/incremental/chase.c src/path/incremental/chase.h \
	src/path/incremental/corner_chase.c \
	src/path/incremental/corner_graph.c src/path/incremental/corner_graph.h \
	src/path/incremental/corner_landmarks.c src/path/incremental/corner_landmarks.h \
	src/path/incremental/corner_tree.c src/path/incremental/corner_tree.h \
	src/path/incremental/corner_upkeep.c src/path/incremental/corner_upkeep.h \
	src/path/incremental/incremental.c \
	src/path/incremental/line.h \
	src/path/incremental/rays.c src/path/incremental/rays.h \
	src/path/incremental/trail.c src/path/incremental/trail.h \
	src/path/textbook/astar.c \
	src/path/textbook/bidirectional.c \
	src/path/textbook/field.c \
	src/path/textbook/frontier.c src/path/textbook/frontier.h \
	src/path/textbook/graph_search.c \
	src/path/textbook/ida.c src/path/textbook/ida.h \
	src/path/textbook/indexed_heap.c src/path/textbook/indexed_heap.h \
	src/path/textbook/jps.c \
	src/path/textbook/lpa_star.c src/path/textbook/lpa_star.h \
	src/path/textbook/mtdlite.c \
	src/path/textbook/open_list.c src/path/textbook/open_list.h \
	src/replay/checkpoints.c src/replay/checkpoints.h \
	src/replay/entry.c src/replay/entry.h \
	src/replay/playback.c src/replay/playback.h \
	src/replay/record_file.c src/replay/record_file.h \
	src/replay/recorder.c src/replay/recorder.h \
	src/replay/recording.c src/replay/recording.h \
	src/replay/recording_read.c \
	src/slide/diagram.c src/slide/diagram.h \
	src/slide/markers.c src/slide/markers.h \
	src/slide/slide.c src/slide/slide.h \
	src/slide/storyboard.c src/slide/storyboard.h \
	src/slide/svg.c src/slide/svg.h \
	src/solve/autopilot.c src/solve/autopilot.h \
	src/solve/bot.c src/solve/bot.h \
	src/solve/estimates.c src/solve/estimates.h \
	src/solve/goal_map.c src/solve/goal_map.h \
	src/solve/lookahead.c src/solve/lookahead.h \
	src/solve/move.c src/solve/move.h \
	src/solve/puzzle.c src/solve/puzzle.h \
	src/solve/puzzle_generate.c src/solve/puzzle_generate.h \
	src/solve/puzzle_merit.c src/solve/puzzle_merit.h \
	src/solve/solver.c src/solve/solver.h \
	src/solve/human/human.c src/solve/human/human.h \
	src/solve/human/scene.c src/solve/human/scene.h \
	src/solve/human/win_rate.c src/solve/human/win_rate.h \
	src/solve/review/devices.c src/solve/review/devices.h \
	src/solve/review/needs.c src/solve/review/needs.h \
	src/solve/review/pieces.c src/solve/review/pieces.h \
	src/solve/review/rating.c src/solve/review/rating.h \
	src/solve/review/review.c src/solve/review/review.h \
	src/solve/review/words.c src/solve/review/words.h \
	src/store/drafts.c src/store/drafts.h \
	src/store/folders.c src/store/folders.h \
	src/store/reloader.c src/store/reloader.h \
	src/store/replays.c src/store/replays.h \
	src/store/scores.c src/store/scores.h \
	src/store/seen.c src/store/seen.h \
	src/store/settings.c src/store/settings.h \
	src/store/stored.c src/store/stored.h \
	src/trace/advice.c src/trace/advice.h \
	src/trace/demonstration.c src/trace/demonstration.h \
	src/trace/edit_log.c src/trace/edit_log.h \
	src/trace/history.c src/trace/history.h \
	src/trace/hunt.c src/trace/hunt.h \
	src/trace/narrate.c src/trace/narrate.h \
	src/trace/note_map.c src/trace/note_map.h \
	src/trace/picture.c src/trace/picture.h \
	src/trace/raster.c src/trace/raster.h \
	src/trace/round.c src/trace/round.h \
	src/trace/scene.c src/trace/scene.h \
	src/trace/setup.c src/trace/setup.h \
	src/trace/tracer.c src/trace/tracer.h \
	src/ui/editor/actions.c src/ui/editor/actions.h \
	src/ui/editor/choose.c \
	src/ui/editor/dialogs.c src/ui/editor/dialogs.h \
	src/ui/editor/editor.c src/ui/editor/editor.h \
	src/ui/editor/file.c src/ui/editor/file.h \
	src/ui/editor/message.h \
	src/ui/editor/pack_screen.c \
	src/ui/editor/pasted_rows.c src/ui/editor/pasted_rows.h \
	src/ui/editor/survey.c src/ui/editor/survey.h \
	src/ui/editor/tools.c src/ui/editor/tools.h \
	src/ui/editor/trial.c src/ui/editor/trial.h \
	src/ui/editor/view.c src/ui/editor/view.h \
	src/ui/map/feedback.c src/ui/map/feedback.h \
	src/ui/map/flourish.c src/ui/map/flourish.h \
	src/ui/map/ground.c src/ui/map/ground.h \
	src/ui/map/intentions.c src/ui/map/intentions.h \
	src/ui/map/large_tiles.c src/ui/map/large_tiles.h \
	src/ui/map/legend.c src/ui/map/legend.h \
	src/ui/map/look.c src/ui/map/look.h \
	src/ui/map/maze_view.c src/ui/map/maze_view.h \
	src/ui/map/minimap.c src/ui/map/minimap.h \
	src/ui/map/overlay.c src/ui/map/overlay.h \
	src/ui/map/search_paint.c src/ui/map/search_paint.h \
	src/ui/map/sprite_sheet.c src/ui/map/sprite_sheet.h \
	src/ui/map/sprites.c src/ui/map/sprites.h \
	src/ui/menus/backdrop.c src/ui/menus/backdrop.h \
	src/ui/menus/lessons.c \
	src/ui/menus/level_select.c \
	src/ui/menus/menus.h \
	src/ui/menus/replay_list.c \
	src/ui/menus/settings_screen.c \
	src/ui/menus/title_screen.c \
	src/ui/modes/campaign.c src/ui/modes/campaign.h \
	src/ui/modes/daily.c \
	src/ui/modes/daily_puzzle.c \
	src/ui/modes/days.c src/ui/modes/days.h \
	src/ui/modes/endless.c src/ui/modes/endless.h \
	src/ui/modes/introduction.c src/ui/modes/introduction.h \
	src/ui/modes/modes.c src/ui/modes/modes.h \
	src/ui/modes/perk_screen.c src/ui/modes/perk_screen.h \
	src/ui/modes/perks.c src/ui/modes/perks.h \
	src/ui/modes/playlist.c src/ui/modes/playlist.h \
	src/ui/modes/vignettes.c src/ui/modes/vignettes.h \
	src/ui/modes/winnable.c src/ui/modes/winnable.h \
	src/ui/play/attempt.c src/ui/play/attempt.h \
	src/ui/play/career.c src/ui/play/career.h \
	src/ui/play/game_status.c src/ui/play/game_status.h \
	src/ui/play/game_view.c src/ui/play/game_view.h \
	src/ui/play/mode.h \
	src/ui/play/play.c src/ui/play/play.h \
	src/ui/play/play_draw.c \
	src/ui/play/play_state.h \
	src/ui/play/replay_screen.c src/ui/play/replay_screen.h \
	src/ui/play/results.c src/ui/play/results.h \
	src/ui/term/canvas.c src/ui/term/canvas.h \
	src/ui/term/palette.c src/ui/term/palette.h \
	src/ui/term/screen.c src/ui/term/screen.h \
	src/ui/term/signals.c src/ui/term/signals.h \
	src/ui/term/snapshot.c src/ui/term/snapshot.h \
	src/ui/term/terminal.c src/ui/term/terminal.h \
	src/ui/term/theme.c src/ui/term/theme.h \
	src/ui/term/tile_looks.c src/ui/term/tile_looks.h \
	src/ui/turns/forecast.c src/ui/turns/forecast.h \
	src/ui/turns/hint.c src/ui/turns/hint.h \
	src/ui/turns/marks.c src/ui/turns/marks.h \
	src/ui/turns/sealed.c src/ui/turns/sealed.h \
	src/ui/turns/stride.c src/ui/turns/stride.h \
	src/ui/watch/brush.c src/ui/watch/brush.h \
	src/ui/watch/camera.c src/ui/watch/camera.h \
	src/ui/watch/clock.c src/ui/watch/clock.h \
	src/ui/watch/draw.c \
	src/ui/watch/gauge.c src/ui/watch/gauge.h \
	src/ui/watch/keys.c \
	src/ui/watch/layout.c src/ui/watch/layout.h \
	src/ui/watch/maps.c src/ui/watch/maps.h \
	src/ui/watch/panel.c src/ui/watch/panel.h \
	src/ui/watch/planners.c src/ui/watch/planners.h \
	src/ui/watch/save.c src/ui/watch/save.h \
	src/ui/watch/state.h \
	src/ui/watch/verdict.c src/ui/watch/verdict.h \
	src/ui/watch/watch.c src/ui/watch/watch.h \
	src/ui/watch/watched.c src/ui/watch/watched.h \
	src/ui/widget/banner.c src/ui/widget/banner.h \
	src/ui/widget/dialog.c src/ui/widget/dialog.h \
	src/ui/widget/help.c src/ui/widget/help.h \
	src/ui/widget/menu.c src/ui/widget/menu.h \
	src/ui/widget/wording.c src/ui/widget/wording.h

## The library: the game's planner compiled again, with pool.c in place of base/memory.c.

lib_LIBRARIES = lib/libhounded.a
include_HEADERS = src/path/library/hounded.h
pkgconfigdir = $(libdir)/pkgconfig
shared_library = libhounded.so.1
OBJCOPY = objcopy

noinst_LIBRARIES += lib/libparts.a
lib_libparts_a_CFLAGS = -std=c11 $(WARNING_CFLAGS) -fPIC -fvisibility=hidden
lib_libparts_a_SOURCES = \
	src/base/error.c \
	src/grid/grid.c \
	src/path/algorithms.c \
	src/path/cell_map.c \
	src/path/distance_field.c \
	src/path/facets.c \
	src/path/flood.c \
	src/path/heuristic.c \
	src/path/landmarks.c \
	src/path/planner.c \
	src/path/queue.c \
	src/path/regions.c \
	src/path/tree.c \
	src/path/incremental/chase.c \
	src/path/incremental/corner_chase.c \
	src/path/incremental/corner_graph.c \
	src/path/incremental/corner_landmarks.c \
	src/path/incremental/corner_tree.c \
	src/path/incremental/corner_upkeep.c \
	src/path/incremental/incremental.c \
	src/path/incremental/rays.c \
	src/path/incremental/trail.c \
	src/path/library/hounded.c src/path/library/hounded.h \
	src/path/library/pool.c src/path/library/pool.h \
	src/path/textbook/astar.c \
	src/path/textbook/bidirectional.c \
	src/path/textbook/field.c \
	src/path/textbook/frontier.c \
	src/path/textbook/graph_search.c \
	src/path/textbook/ida.c \
	src/path/textbook/indexed_heap.c \
	src/path/textbook/jps.c \
	src/path/textbook/lpa_star.c \
	src/path/textbook/mtdlite.c \
	src/path/textbook/open_list.c

# The parts become one object, so that even the static library can keep their names to itself.
# macOS's linker does that unasked. The run-time libraries of instrumented builds stay out of it.
lib/hounded.o: lib/libparts.a
	$(AM_V_GEN)$(CC) $$(echo '$(CFLAGS)' | sed 's/--coverage//') -fno-sanitize=all -r -nostdlib \
		-o $@.new $(lib_libparts_a_OBJECTS)
	$(AM_V_at)test "$$(uname)" = Darwin || $(OBJCOPY) --localize-hidden -R .group $@.new
	$(AM_V_at)mv $@.new $@
lib_libhounded_a_SOURCES =
lib_libhounded_a_LIBADD = lib/hounded.o

noinst_DATA = lib/$(shared_library)
lib/$(shared_library): lib/hounded.o
	$(AM_V_GEN)name=-soname,; test "$$(uname)" != Darwin || name='-install_name,$(libdir)/'; \
		$(CC) $(CFLAGS) $(LDFLAGS) -shared "-Wl,$${name}$(shared_library)" -o $@ lib/hounded.o -lm

# hounded.pc is written here, since `make install prefix=...` can change what it says.
install-exec-local: lib/$(shared_library)
	$(MKDIR_P) '$(DESTDIR)$(libdir)' '$(DESTDIR)$(pkgconfigdir)'
	$(INSTALL_PROGRAM) lib/$(shared_library) '$(DESTDIR)$(libdir)/$(shared_library)'
	ln -sf $(shared_library) '$(DESTDIR)$(libdir)/libhounded.so'
	sed -e 's|@''libdir@|$(libdir)|' -e 's|@''includedir@|$(includedir)|' \
		-e 's|@''VERSION@|$(VERSION)|' '$(srcdir)/src/path/library/hounded.pc.in' \
		>'$(DESTDIR)$(pkgconfigdir)/hounded.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/hounded.pc'
uninstall-local:
	rm -f '$(DESTDIR)$(libdir)/$(shared_library)' '$(DESTDIR)$(libdir)/libhounded.so' \
		'$(DESTDIR)$(pkgconfigdir)/hounded.pc'

# distcheck runs this, so the manual's example is built against an installed copy.
installcheck-local:
	CC='$(CC)' $(SHELL) '$(srcdir)/tests/packaging/library_test.sh' '$(pkgconfigdir)'

## The levels are built into the program, so it finds them from anywhere, installed or not.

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

nodist_libhounded_a_SOURCES = shipped_levels.c
shipped_levels.c: scripts/embed-levels $(level_files) Makefile
	$(AM_V_GEN)$(SHELL) '$(srcdir)/scripts/embed-levels' '$(srcdir)' $(level_files) >$@.new
	$(AM_V_at)mv $@.new $@

## What else is installed or distributed

dist_man6_MANS = docs/hounded.6
dist_doc_DATA = LICENSE NEWS.md README.md
manualdir = $(docdir)/docs
dist_manual_DATA = \
	docs/architecture.md \
	docs/authoring.md \
	docs/building.md \
	docs/campaign.md \
	docs/editor.md \
	docs/formats.md \
	docs/learning.md \
	docs/levels.md \
	docs/library.md \
	docs/looks.md \
	docs/modes.md \
	docs/packs.md \
	docs/performance.md \
	docs/planner.md \
	docs/playing.md \
	docs/programs.md \
	docs/puzzles.md \
	docs/replays.md \
	docs/routes.md \
	docs/rules.md \
	docs/slides.md \
	docs/storage.md
imagesdir = $(manualdir)/images
dist_images_DATA = docs/images/film.svg docs/images/play.svg \
	docs/images/repair.svg docs/images/slide.svg docs/images/watch.svg
startersdir = $(pkgdatadir)/starters
dist_starters_DATA = starters/fox.py starters/heuristic.py
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completions/hounded.bash
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = completions/_hounded

EXTRA_DIST = $(level_files) src/path/library/hounded.pc.in .ci/run .clang-format .clang-tidy .shellcheckrc scripts \
	tests/bench/boost_search.cpp tests/bench/boost_search.h \
	tests/fuzz/dictionaries tests/fuzz/seeds \
	tests/game/everything.maze tests/learner/model_fox.py tests/learner/model_heuristic.py \
	tests/packaging tests/released/1.0 tests/released/README.md tests/store/fixtures tests/wins
CLEANFILES = shipped_levels.c lib/hounded.o $(noinst_DATA) $(EXTRA_PROGRAMS) \
	tests/bench/boost_search.o tests/bench/rivals.o
DISTCLEANFILES = build.log configured-for hounded.6.new

## Tests. A program is built from the file of its name: tests/x/y_test from tests/x/y_test.c.

TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = \
	export HOUNDED='$(abs_top_builddir)/hounded' HOUNDED_SOURCE='$(abs_top_srcdir)';
LDADD = libtestsupport.a libhounded.a $(CURSES_LIBS) $(CMOCKA_LIBS) $(VTERM_LIBS) $(PTY_LIBS)

check_PROGRAMS = \
	tests/ai/mind_test \
	tests/base/field_test \
	tests/base/file_test \
	tests/base/system_test \
	tests/base/text_test \
	tests/cli/bench_test \
	tests/cli/install_test \
	tests/cli/levels_test \
	tests/cli/path_goal_test \
	tests/cli/path_picture_test \
	tests/cli/path_scenario_test \
	tests/cli/path_test \
	tests/cli/puzzle_test \
	tests/cli/results_test \
	tests/cli/review_test \
	tests/cli/scores_test \
	tests/cli/sim_test \
	tests/cli/slide_test \
	tests/cli/tiles_test \
	tests/cli/usage_test \
	tests/game/board_test \
	tests/game/challenge_test \
	tests/game/fox_test \
	tests/game/pack_test \
	tests/game/snapshot_test \
	tests/game/traps_test \
	tests/grid/grid_test \
	tests/input/input_test \
	tests/input/keyboard_test \
	tests/learner/heuristic_test \
	tests/learner/homework_test \
	tests/learner/judge_test \
	tests/learner/player_test \
	tests/learner/program_test \
	tests/level/check_test \
	tests/level/docs_test \
	tests/level/document_test \
	tests/level/formats_test \
	tests/level/gate_check_test \
	tests/level/generate_test \
	tests/level/import_test \
	tests/level/pack_test \
	tests/level/paint_test \
	tests/level/reach_test \
	tests/level/read_test \
	tests/level/scenario_test \
	tests/level/write_test \
	tests/levels/campaign_test \
	tests/levels/puzzles_test \
	tests/path/family_test \
	tests/path/heuristic_test \
	tests/path/incremental_test \
	tests/path/library_test \
	tests/path/order_test \
	tests/path/queue_test \
	tests/path/replanning_test \
	tests/path/workload_test \
	tests/released/released_test \
	tests/replay/recording_test \
	tests/solve/autopilot_test \
	tests/solve/human_test \
	tests/solve/puzzle_generate_test \
	tests/solve/puzzle_test \
	tests/solve/review_test \
	tests/solve/solver_test \
	tests/store/drafts_test \
	tests/store/reloader_test \
	tests/store/scores_test \
	tests/store/settings_test \
	tests/terminal/editor_file_test \
	tests/terminal/editor_pack_test \
	tests/terminal/editor_review_test \
	tests/terminal/editor_test \
	tests/terminal/faults_test \
	tests/terminal/level_select_test \
	tests/terminal/looks_test \
	tests/terminal/menus_test \
	tests/terminal/modes_test \
	tests/terminal/monkey_test \
	tests/terminal/packs_test \
	tests/terminal/play_test \
	tests/terminal/programs_test \
	tests/terminal/settings_test \
	tests/terminal/turn_based_test \
	tests/terminal/watch_numbers_test \
	tests/terminal/watch_picture_test \
	tests/terminal/watch_test \
	tests/trace/hunt_test \
	tests/trace/lessons_test \
	tests/trace/narrate_test \
	tests/trace/overlay_test \
	tests/trace/tracer_test \
	tests/ui/days_test \
	tests/ui/drawing_test \
	tests/ui/endless_test \
	tests/ui/playlist_test \
	tests/ui/still_ticks_test \
	tests/ui/survey_test \
	tests/ui/turns_test \
	tests/ui/vignettes_test

tests_path_library_test_LDADD = lib/libhounded.a $(LDADD) -lpthread

check_LIBRARIES = libtestsupport.a
libtestsupport_a_SOURCES = \
	tests/support/described.c tests/support/described.h \
	tests/support/editing.c tests/support/editing.h \
	tests/support/equal.h \
	tests/support/hunts.c tests/support/hunts.h \
	tests/support/job.c tests/support/job.h \
	tests/support/levels.c tests/support/levels.h \
	tests/support/maps.c tests/support/maps.h \
	tests/support/oracle.c tests/support/oracle.h \
	tests/support/playing.c tests/support/playing.h \
	tests/support/puzzles.c tests/support/puzzles.h \
	tests/support/run.c tests/support/run.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/screens.c tests/support/screens.h \
	tests/support/stored.c tests/support/stored.h \
	tests/support/terminal.c tests/support/terminal.h \
	tests/support/test.h \
	tests/support/title.c tests/support/title.h \
	tests/support/trials.c tests/support/trials.h \
	tests/support/worlds.c tests/support/worlds.h

if !HAVE_TEST_LIBRARIES
$(libtestsupport_a_OBJECTS): test-libraries
endif
.PHONY: test-libraries
test-libraries:
	@echo 'make check needs $(MISSING_TEST_LIBRARIES): run scripts/test, or install what is' \
		'missing and run configure again' >&2; exit 1

.PHONY: programs
programs: $(bin_PROGRAMS) $(check_PROGRAMS) $(EXTRA_PROGRAMS)

if FUZZERS
AM_LDFLAGS = -fsanitize=fuzzer
noinst_PROGRAMS = \
	tests/fuzz/layout_fuzz \
	tests/fuzz/matrix_fuzz \
	tests/fuzz/maze_fuzz \
	tests/fuzz/movingai_fuzz \
	tests/fuzz/replay_fuzz \
	tests/fuzz/scenario_fuzz \
	tests/fuzz/scores_fuzz \
	tests/fuzz/settings_fuzz
libtestsupport_a_SOURCES += tests/fuzz/fuzz.c tests/fuzz/fuzz.h
endif

## Benchmarks and the manual's pictures

EXTRA_PROGRAMS = \
	tests/bench/campaign_bench \
	tests/bench/commands_bench \
	tests/bench/editor_bench \
	tests/bench/feel_bench \
	tests/bench/levels_bench \
	tests/bench/planner_bench \
	tests/bench/ticks_bench \
	tests/bench/watch_bench \
	tests/picture/film tests/picture/picture
.PHONY: bench bench-campaign bench-commands bench-editor bench-feel bench-levels bench-ticks \
	bench-watch pictures

# make bench [MAPS=folder] [BENCH_FLAGS='--rows boost,field --ticks 1000']
# Only this needs Boost.Graph, libtcod and a C++ compiler, so configure looks for none of them.
tests_bench_planner_bench_SOURCES = \
	tests/bench/planner_bench.c \
	tests/bench/planner_maps.c tests/bench/planner_maps.h \
	tests/bench/planner_trial.c tests/bench/planner_trial.h \
	tests/bench/peer_boost.c tests/bench/peer_libtcod.c tests/bench/peers.h \
	tests/bench/planner_race.c tests/bench/planner_race.h tests/bench/rivals.h
tests_bench_planner_bench_LDADD = tests/bench/boost_search.o tests/bench/rivals.o libhounded.a -ltcod
tests_bench_planner_bench_LINK = $(CXX) $(OPENMP_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@

tests/bench/boost_search.o: tests/bench/boost_search.cpp tests/bench/boost_search.h
	$(AM_V_GEN)$(MKDIR_P) tests/bench && $(CXX) -std=c++17 -O3 -DNDEBUG $(CPPFLAGS) \
		-c -o $@ $(srcdir)/tests/bench/boost_search.cpp || \
		{ echo 'make bench needs g++, libboost-graph-dev and libtcod-dev' >&2; exit 1; }

# The rival is built for this very processor, which the game is not.
EXTRA_DIST += tests/bench/rivals.c
tests/bench/rivals.o: tests/bench/rivals.c tests/bench/rivals.h src/grid/grid.h src/path/planner.h
	$(AM_V_GEN)$(MKDIR_P) tests/bench && $(COMPILE) -O3 -march=native \
		-c -o $@ $(srcdir)/tests/bench/rivals.c

bench: tests/bench/planner_bench$(EXEEXT)
	@maps='$(MAPS)'; tests/bench/planner_bench $${maps:+"$$maps"} $(BENCH_FLAGS)

# make bench-campaign [LEVELS='a.maze b.maze'] [SEEDS=40]
SEEDS = 40
tests_bench_campaign_bench_SOURCES = tests/bench/campaign_bench.c tests/support/trials.c
tests_bench_campaign_bench_LDADD = libhounded.a
bench-campaign: tests/bench/campaign_bench$(EXEEXT)
	@tests/bench/campaign_bench$(EXEEXT) --seeds $(SEEDS) $(LEVELS)

# make bench-feel [PACMAN=path] [LEVELS='the-keep downriver']
PACMAN = /usr/games/pacman4console
tests_bench_feel_bench_SOURCES = tests/bench/feel_bench.c tests/bench/probe.c tests/bench/probe.h
bench-feel: hounded$(EXEEXT) tests/bench/feel_bench$(EXEEXT)
	@HOUNDED_SOURCE='$(srcdir)' tests/bench/feel_bench$(EXEEXT) ./hounded$(EXEEXT) '$(PACMAN)' \
		$(LEVELS)

# make bench-commands [COMMANDS='check path']
tests_bench_commands_bench_SOURCES = \
	tests/bench/commands_bench.c tests/bench/probe.c tests/bench/probe.h
bench-commands: hounded$(EXEEXT) tests/bench/commands_bench$(EXEEXT)
	@tests/bench/commands_bench$(EXEEXT) ./hounded$(EXEEXT) $(COMMANDS)

bench-editor: hounded$(EXEEXT) tests/bench/editor_bench$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) tests/bench/editor_bench$(EXEEXT)

tests_bench_levels_bench_LDADD = libhounded.a
bench-levels: tests/bench/levels_bench$(EXEEXT)
	@tests/bench/levels_bench$(EXEEXT)

tests_bench_ticks_bench_LDADD = libhounded.a
bench-ticks: tests/bench/ticks_bench$(EXEEXT)
	@tests/bench/ticks_bench$(EXEEXT)

# make bench-watch [MAP=file]
bench-watch: hounded$(EXEEXT) tests/bench/watch_bench$(EXEEXT)
	@tests/bench/watch_bench$(EXEEXT) $(MAP)

pictures: hounded$(EXEEXT) tests/picture/film$(EXEEXT) tests/picture/picture$(EXEEXT)
	$(SHELL) '$(srcdir)/scripts/pictures' '$(srcdir)/docs/images'
