dist_man6_MANS = docs/hounded.6
dist_doc_DATA = LICENSE NEWS.md README.md
manualdir = $(docdir)/docs
dist_manual_DATA = \
	%D%/architecture.md \
	%D%/authoring.md \
	%D%/figures.md \
	%D%/files.md \
	%D%/learning.md \
	%D%/library.md \
	%D%/planner.md \
	%D%/playing.md \
	%D%/routes.md \
	%D%/rules.md
imagesdir = $(manualdir)/images
dist_images_DATA = docs/images/film.svg docs/images/play.svg \
	docs/images/repair.svg docs/images/shading.svg docs/images/slide.svg docs/images/watch.svg
