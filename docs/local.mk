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
